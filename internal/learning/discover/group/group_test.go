package group

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/lore/lore/internal/past/review"
)

// comment is on a change and an occasion of its own.
func comment(n int, body, before, after string) *review.Comment {
	return &review.Comment{
		Change: n, Occasion: n, Thread: fmt.Sprint(n), Reviewer: fmt.Sprint("reviewer-", n%3), Body: body, Prose: strings.ToLower(body),
		Words: len(strings.Fields(body)), Place: review.OnCode, Path: fmt.Sprint("src/", n, ".java"), Start: 20, End: 20, Lines: before, Complied: true,
		Edit: review.Edit{Known: true, Aligned: true, Before: before, After: after, Became: after},
	}
}

// oneOffs returns comments of random words on random code.
func oneOffs(n int) []*review.Comment {
	random := rand.New(rand.NewPCG(1, 2))
	text := func(words int) string {
		var out []string
		for range words {
			out = append(out, fmt.Sprintf("w%x", random.IntN(5000)))
		}
		return strings.Join(out, " ")
	}
	var comments []*review.Comment
	for i := range n {
		comments = append(comments, comment(100+i, text(12), text(5), text(5)))
	}
	return comments
}

func find(t testing.TB, comments []*review.Comment, hints map[*review.Comment]Hints) []*Group {
	t.Helper()
	weights, err := Fitted()
	if err != nil {
		t.Fatal(err)
	}
	return NewSpace(comments, review.NewVocabulary(), hints).With(weights).Find()
}

func TestTheEditGroupsWhatTheWordsDoNot(t *testing.T) {
	comments := []*review.Comment{
		comment(1, "guard against null", "this.name = name;", "this.name = requireNonNull(name);"),
		comment(2, "requireNonNull", "this.clock = clock;", "this.clock = requireNonNull(clock);"),
		comment(3, "ditto", "this.store = store;", "this.store = requireNonNull(store);"),
		comment(4, "requireNonNull?", "this.owner = owner;", "this.owner = requireNonNull(owner);"),
		comment(5, "ditto", "LOG.info(reason);", "LOG.debug(reason);"),
	}
	groups := find(t, append(comments, oneOffs(300)...), nil)
	if len(groups) == 0 || !slices.Equal(groups[0].Members, []int{0, 1, 2, 3}) {
		t.Errorf("got %+v; want the first four comments as the best group", groups)
	}
}

func TestAPhraseFindsNoGroup(t *testing.T) {
	comments, hints := oneOffs(50), map[*review.Comment]Hints{}
	without := len(find(t, comments, nil))
	for _, r := range comments[:5] {
		hints[r] = Hints{Phrases: []string{"add-a-test"}}
	}
	if with := len(find(t, comments, hints)); with > without {
		t.Errorf("got %d groups with the phrase, and %d without", with, without)
	}
}

func TestLinkageTakesTheMeanOfAllPairs(t *testing.T) {
	// 2 is near 1 but not 0, so it is only half as near to the two together.
	pairs := []edge{{0, 1, 0.9}, {1, 2, 0.6}}
	for least, want := range map[float32]string{0.5: "[[2] [0 1]]", 0.25: "[[2 0 1]]"} {
		if got := fmt.Sprint(link(3, pairs, least)); got != want {
			t.Errorf("at %v: got %s; want %s", least, got, want)
		}
	}
}

// A renamed feature would silently lose its weight.
func TestEveryWeightHasItsFeature(t *testing.T) {
	weights, err := Fitted()
	if err != nil || weights.String() != table {
		t.Fatalf("the table does not read back: %v", err)
	}
	g := NewSpace(oneOffs(2), review.NewVocabulary(), nil).With(weights)
	both := g.newGroup([]int{0, 1})
	for question, features := range map[Question][]Feature{
		Pair: g.PairFeatures(nil, 0, 1), Twin: g.TwinFeatures(both, both), Convention: g.ConventionFeatures(both), Quote: g.QuoteFeatures(both, 0),
	} {
		for name := range weights[question] {
			if name != Bias && name != Output && !slices.ContainsFunc(features, func(f Feature) bool { return f.Name == name }) {
				t.Errorf("%s has a weight for %q, which is no feature; run scripts/fit", question, name)
			}
		}
	}
}

func BenchmarkFind(b *testing.B) {
	for _, n := range []int{5_000, 50_000} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			comments := oneOffs(n)
			for b.Loop() {
				find(b, comments, nil)
			}
		})
	}
}
