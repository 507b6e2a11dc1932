package assist

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/internal/platform/english"
	"github.com/lore/lore/internal/platform/llm"
	"github.com/lore/lore/rules"
)

const (
	wordBatch = 5  // groups in one request
	maxShown  = 10 // comments of one group
)

const wordSystem = `You turn groups of code review comments into a project's conventions. Answer once for each group.
Under "comments", list the numbers of the group's comments that ask for one and the same general convention. Leave it empty if they only share a subject, or are about the logic of one change.
Under "against", list those that ask for the opposite.
` + dataNotice

// A wording is a convention in the model's words.
type wording struct{ ID, Summary, Why, Question string }

func wordingFields() []llm.Field {
	return []llm.Field{
		llm.String("two to four lower-case words joined by hyphens").Max(48).Named("id"),
		llm.String("what to do, as an instruction in one sentence").Max(160).Named("summary"),
		llm.String("the reason, only if the text gives one").Max(200).Named("why"),
		llm.String(`a question about a change, to which "yes" means that the convention is kept`).Max(240).Named("question"),
	}
}

// convention returns the wording as a judgment convention, or false if a part is missing.
func (w wording) convention(sees []rules.Sight) (rules.Convention, bool) {
	c := rules.Convention{
		ID: english.ID(english.SplitHumps(w.ID)), Summary: line(w.Summary, 200), Why: line(w.Why, 300),
		Judge: &rules.Judge{Question: line(w.Question, 400), Sees: sees},
	}
	return c, c.ID != "" && c.Summary != "" && c.Judge.Question != ""
}

type groupAnswer struct {
	wording
	Group             int
	Comments, Against []int
}

func wordRequest(groups [][]*review.Comment) llm.Request {
	var prompt strings.Builder
	for i, group := range groups {
		fmt.Fprintf(&prompt, "Group %d\n", i+1)
		for j, r := range group {
			fmt.Fprintf(&prompt, "%d. %s\n", j+1, show(r))
		}
	}
	numbers := llm.List(llm.Int("a comment's number")).Max(maxShown)
	fields := append([]llm.Field{llm.Int("the group's number").Named("group"), numbers.Named("comments"), numbers.Named("against")}, wordingFields()...)
	return llm.Request{
		System: wordSystem, Prompt: prompt.String(), MaxTokens: 300 * wordBatch,
		Schema: llm.Object(llm.List(llm.Object(fields...)).Max(len(groups)).Named("groups")),
	}
}

// word has the model word each topic and sift its comments. A topic that it
// did not get to stays as it is, if it has words of its own.
func (a *Assistant) word(ctx context.Context, topics []review.Topic) ([]review.Topic, error) {
	var asked []*review.Topic
	for i := range topics {
		if review.Recurs(a.sendable(topics[i].For)) {
			asked = append(asked, &topics[i])
		}
	}
	for batch := range slices.Chunk(asked, wordBatch) {
		shown := make([][]*review.Comment, len(batch))
		for i, t := range batch {
			shown[i] = sample(a.sendable(t.For))
		}
		answer, _, err := llm.Ask[struct{ Groups []groupAnswer }](ctx, a.client, wordRequest(shown))
		if err != nil {
			if stop, err := a.failed(ctx, "wording the proposals", err); err != nil {
				return nil, err
			} else if stop {
				break
			}
		}
		for i, t := range batch {
			if j := slices.IndexFunc(answer.Groups, func(g groupAnswer) bool { return g.Group == i+1 }); j >= 0 {
				a.apply(t, shown[i], answer.Groups[j])
			}
		}
	}
	return slices.DeleteFunc(topics, func(t review.Topic) bool { return t.Convention.ID == "" || !review.Recurs(t.For) }), nil
}

// sample returns the comments to show: one of each change before any second.
func sample(comments []*review.Comment) []*review.Comment {
	var first, rest []*review.Comment
	for _, r := range comments {
		if slices.ContainsFunc(first, func(other *review.Comment) bool { return other.Change == r.Change }) {
			rest = append(rest, r)
		} else if first = append(first, r); len(first) == maxShown {
			break
		}
	}
	return append(first, rest...)[:min(len(comments), maxShown)]
}

func (a *Assistant) apply(t *review.Topic, shown []*review.Comment, answer groupAnswer) {
	var with []*review.Comment
	for i, r := range shown {
		if slices.Contains(answer.Against, i+1) {
			t.Against = append(t.Against, r)
		} else if slices.Contains(answer.Comments, i+1) {
			with = append(with, r)
		}
	}
	// The comments that were not shown stay only where the sample proved the group sound.
	agreement := float64(len(with)) / float64(len(shown))
	t.For = slices.DeleteFunc(t.For, func(r *review.Comment) bool {
		return !slices.Contains(with, r) && (agreement < 0.8 || slices.Contains(shown, r))
	})
	if c, ok := answer.convention(review.Judge("", t.For).Sees); ok {
		c.Paths = review.Paths(t.For, a.comments)
		// A group that the model vouches for is at least an even bet.
		t.Convention, t.Confidence = c, agreement*max(t.Confidence, 0.5)
	}
}
