// Package derive lists the rules that might explain a set of edits, in any
// language and in plain text.
//
// It starts from what each edit did: it removed, replaced, wrapped or added
// something. What the edits share is kept, and so is what the convention's words
// name; the rest becomes holes. The result is only a list of guesses, the
// likeliest first. Package graduate runs them, and decides.
package derive

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/rules"
)

// Part is the part of a change that an edit was made to.
type Part int

// The parts of a change.
const (
	InFile Part = iota
	InTitle
	InCommit // a whole commit message
	InDescription
)

// An Edit is a text that somebody objected to, and what it became. The text
// may be a whole file or be cut from one, and may hold unrelated edits too.
type Edit struct {
	Part          Part
	Path          string // decides the language, even if it is made up
	Placed        bool   // Path is the file's real one
	Before, After string
	Reviewed      bool // it followed a comment, and was not written as an example
	Whole         bool // both are whole files
	Unknown       bool // what became of it is not known, and After is empty
	Start, End    int  // the lines of Before that were objected to; 0 for all that changed
	Occasion      int  // the edits of one occasion count as one
	Imports       map[string]string
}

// A Lesson is all that is known of one convention.
type Lesson struct {
	Words *Words
	Edits []Edit
	Good  []Edit // texts that no rule may fire on, each in After

	twins []int // by edit, the first edit of the same text
}

// A Candidate is a rule that has yet to be proven.
type Candidate struct {
	Rule     rules.Rule
	Language lang.Language // of a pattern
	Paths    []string      // the kinds of file that its edits were in, if those are known
	Edits    []int         // the indices of the edits that it explains

	Named bool // the words name what it looks for
	Plain bool // it says just what the words or the additions do, and is not merely what the edits had in common
	Bare  bool // it holds nothing but keywords and punctuation
	// Wider is the rule without the context that sets this one apart, if it has any. What only Wider finds are near misses.
	Wider *rules.Rule
}

// Candidates returns the rules that at least two occasions bear out, the likeliest first.
func Candidates(l Lesson) []Candidate {
	l.twins = twinsOf(l.Edits)
	touches := make([]*touch, len(l.Edits))
	for i, e := range l.Edits {
		touches[i] = newTouch(i, e)
	}
	patterns, parsed := l.patterns(touches)
	candidates := slices.Concat(patterns, l.flags(touches), l.textRules(touches, parsed), l.openings(touches))
	seen := map[string]bool{}
	return slices.DeleteFunc(candidates, func(c Candidate) bool {
		key := Key(c.Rule)
		repeated := seen[key]
		seen[key] = true
		return repeated
	})
}

// Key is the same for two rules if they are written the same.
func Key(r rules.Rule) string {
	data, _ := json.Marshal(r) // Its options were read as JSON.
	return string(data)
}

// Quote writes a string for an expression, in backquotes where that spares escapes.
func Quote(text string) string {
	if strings.ContainsAny(text, `\"`) && strconv.CanBackquote(text) {
		return "`" + text + "`"
	}
	return strconv.Quote(text)
}

// occasions counts the separate occasions among some edits. Edits of the very same text are one.
func (l Lesson) occasions(edits []int) int {
	if len(edits) < 2 {
		return len(edits)
	}
	var occasions, texts []int
	for _, i := range edits {
		occasions = appendNew(occasions, l.Edits[i].Occasion)
		texts = appendNew(texts, l.twins[i])
	}
	return min(len(occasions), len(texts))
}

func twinsOf(edits []Edit) []int {
	var texts []string
	twins := make([]int, len(edits))
	for i, e := range edits {
		texts = append(texts, strings.Join(strings.Fields(e.Before), " "))
		twins[i] = slices.Index(texts, texts[i])
	}
	return twins
}

func squeeze(text string) string { return strings.Join(strings.Fields(text), "") }

func count[T any](items []T, ok func(T) bool) int {
	n := 0
	for _, item := range items {
		if ok(item) {
			n++
		}
	}
	return n
}

func all[T any](items []T, ok func(T) bool) bool { return count(items, ok) == len(items) }

// appendNew adds the items that a list lacks.
func appendNew[T comparable](list []T, items ...T) []T {
	for _, item := range items {
		if !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}
