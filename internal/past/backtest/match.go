package backtest

import (
	"slices"
	"strings"

	"github.com/lore/lore/check"
	"github.com/lore/lore/internal/learning/discover/phrases"
	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/internal/platform/lazy"
	"github.com/lore/lore/rules"
)

// Grounds say why a comment at a finding's place is taken to be about that finding.
type Grounds string

// The grounds, strongest first. The last two also need the finding to be gone at the merge.
const (
	ByEvidence Grounds = "evidence" // the convention cites the thread
	ByRequest  Grounds = "request"  // it is one of the ways in which reviewers ask for this catalogue convention
	ByName     Grounds = "name"     // it names the replacement
	ByWords    Grounds = "words"    // it is in the convention's words
	ByRepeat   Grounds = "repeat"   // "ditto", from a reviewer who asked for it elsewhere in the change
)

// A matcher decides whether a comment and a finding say the same. It is not safe for concurrent use.
type matcher struct {
	vocabulary *review.Vocabulary
	matcher    *phrases.Matcher
	topics     map[string]topic
}

// A topic is what is known of how reviewers ask for one convention.
type topic struct {
	evidence map[threadKey]bool
	stems    map[string]bool
}

func newMatcher(conventions []rules.Convention) (*matcher, error) {
	m := &matcher{vocabulary: review.NewVocabulary(), topics: map[string]topic{}}
	for _, c := range conventions {
		t := topic{map[threadKey]bool{}, map[string]bool{}}
		quoted := map[string]int{}
		for _, e := range c.Evidence {
			t.evidence[keyOf(e)] = e.Thread != ""
			for _, stem := range m.vocabulary.Stems(strings.ToLower(e.Quote)) {
				quoted[stem]++
				t.stems[stem] = quoted[stem] >= max(2, len(c.Evidence)/3)
			}
		}
		for _, stem := range m.vocabulary.Stems(strings.ToLower(c.Summary)) {
			t.stems[stem] = true
		}
		for _, stem := range m.vocabulary.Stems(review.PlaceWords) {
			delete(t.stems, stem)
		}
		m.topics[c.ID] = t
	}
	var err error
	m.matcher, err = phrases.NewMatcher(m.vocabulary.Stem)
	return m, err
}

func (m *matcher) cites(id string, change int, thread string) bool {
	evidence := m.topics[id].evidence
	return evidence[threadKey{change, thread}] || evidence[threadKey{0, thread}]
}

var qualifiedName = lazy.Regexp(`\b[a-z]\w+\.[A-Z]\w+`)

// grounds returns why a comment is about a finding, or "" if there is no good reason to think so.
func (m *matcher) grounds(id string, r *review.Comment, f check.Finding, mended, askedElsewhere bool) Grounds {
	if m.cites(id, r.Change, r.Thread) {
		// Evidence is known to be about the convention, so a comment on the change as a whole may mean any place.
		if r.Place == review.OnChange || f.Path == "" || near(r, f, max(f.Line, f.EndLine)) {
			return ByEvidence
		}
		return ""
	}
	switch {
	case f.Path == "" && r.Path != "", f.Path != "" && !near(r, f, f.Line):
		return ""
	case slices.Contains(m.matcher.Asks(r), id):
		return ByRequest
	case f.Fix != nil && slices.ContainsFunc(qualifiedName().FindAllString(f.Fix.Text, -1), func(name string) bool {
		return !strings.Contains(f.Text+f.Source, name) && slices.Contains(qualifiedName().FindAllString(r.Said(), -1), name)
	}):
		return ByName
	case !mended:
		return ""
	case m.sharesWords(id, r):
		return ByWords
	case askedElsewhere && f.Line > 0 && r.Prose == review.Ditto:
		return ByRepeat
	}
	return ""
}

// Reviewers often comment on the line before or after the one that they mean.
const slack = 2

// near reports whether a comment is on a finding's lines, up to last. Either may be on the file as a whole.
func near(r *review.Comment, f check.Finding, last int) bool {
	if r.Path != f.Path {
		return false
	}
	if r.Start == 0 {
		return r.Commit != "" || f.Line == 0 // Without a commit, it is on lines that the change removed.
	}
	return f.Line == 0 || f.Line <= r.End+slack && r.Start-slack <= last
}

// sharesWords reports whether the convention's words make up much of a comment: a third, and two unless it has no other.
func (m *matcher) sharesWords(id string, r *review.Comment) bool {
	stems, shared := m.vocabulary.Stems(r.Prose), 0
	for _, stem := range stems {
		if m.topics[id].stems[stem] {
			shared++
		}
	}
	return shared > 0 && shared >= min(2, len(stems)) && 3*shared >= len(stems)
}
