package teach

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/lore/lore/graduate"
	"github.com/lore/lore/internal/learning/guides"
	"github.com/lore/lore/internal/platform/english"
	"github.com/lore/lore/internal/platform/lazy"
	"github.com/lore/lore/rules"
)

// convention returns the project's convention that says a sentence, or a new one.
func convention(ctx context.Context, sentence string, book *rules.Book, project graduate.Options) (Reading, error) {
	for _, c := range book.Conventions {
		said := func(e rules.Evidence) bool { return c.Taught != nil && e.Quote == sentence }
		if c.Origin.Pack == "" && (strings.EqualFold(strings.TrimSuffix(c.Summary, "."), strings.TrimSuffix(sentence, ".")) || slices.ContainsFunc(c.Evidence, said)) {
			return Reading{Convention: c}, nil
		}
	}
	readings, err := Interpret(ctx, []guides.Statement{{Text: sentence, Context: &guides.Context{}}}, project)
	if err != nil {
		return Reading{}, err
	}
	r := readings[0]
	c := &r.Convention
	if old, err := book.Find(c.ID); err == nil && (!r.Catalogued || old.Status != rules.Proposed || old.Origin.Pack != "") {
		c.ID = fmt.Sprintf("%s-%.3x", c.ID, sha256.Sum256([]byte(sentence)))
	}
	return r, nil
}

// turning are the common words without which an id could say the opposite of its sentence.
const turning = " not no never use instead over before after only "

func idOf(sentence string) string {
	plain := strings.NewReplacer("don't", "not", "don’t", "not").Replace(strings.ToLower(link().ReplaceAllString(sentence, "$1")))
	words := slices.DeleteFunc(english.Words(plain), func(w string) bool {
		return english.IsFiller(w) && !strings.Contains(turning, " "+w+" ") || len(w) > 15
	})
	return cmp.Or(english.ID(words[:min(len(words), 5)]...), fmt.Sprintf("taught-%.3x", sha256.Sum256([]byte(sentence))))
}

var speaksOf = []struct {
	words func() *regexp.Regexp
	sight rules.Sight
}{
	{lazy.Regexp(`(?i)\b(merge|pull) request('s)? titles?\b|\b(MR|PR) titles?\b|^(the |every )?titles?\b|\bin (the )?titles?\b`), rules.SeesTitle},
	{lazy.Regexp(`(?i)\b((merge|pull) request('s)?|MR|PR) descriptions?\b|^(the )?descriptions?\b|\bin the description\b`), rules.SeesDescription},
	{lazy.Regexp(`(?i)\bcommit('s)? (message|subject|bod|title)|\bsign(ed)?[ -]off\b`), rules.SeesCommits},
}

// mayBeCommits matches a commit that could be git's, or a transaction's.
var mayBeCommits = lazy.Regexp(`(?i)\bcommits\b|\b(a|an|any|each|every|the|one|per|single|separate|fixup|merge) commit\b`)

// unseen matches a sentence on what no judge is shown. Labels may also be a metric's, so it must name the request.
var unseen = lazy.Regexp(`(?i)^(\w+ )?branch names?\b|^name \w+ branch|^(feature|topic|release) branches\b|^label (each|every|all|your) change|` + request + `.*\blabel|\blabel.*` + request)

const request = `\b((merge|pull) requests?|(MR|PR)s?)\b`

// sights returns the parts of a change that a sentence speaks of; none stands for the diff.
func sights(sentence string) (sees []rules.Sight) {
	for _, part := range speaksOf {
		if part.words().MatchString(sentence) {
			sees = append(sees, part.sight)
		}
	}
	if len(sees) == 0 && mayBeCommits().MatchString(sentence) {
		return []rules.Sight{rules.SeesCommits, rules.SeesDiff}
	}
	return sees
}
