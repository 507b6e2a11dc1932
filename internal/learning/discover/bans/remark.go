package bans

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/internal/platform/english"
)

// A remark is a comment on a few lines, with what it and its edit say of their terms.
type remark struct {
	*review.Comment
	terms, left []term   // before the edit, and after it
	said        []string // the comment's own words, less the filler
	offered     []string // those that the lines lack
	granted     []string // those that the edit then wrote
}

// controlWords ask for other logic, which suits some uses of a name and not the rest.
const controlWords = " return throw raise try catch except switch else continue break defer "

// newRemark returns nil for a comment on so many lines that it does not say which of their names it means.
func newRemark(r *review.Comment) *remark {
	const mostLines, mostWords = 5, 60
	if r.Path == "" || !utf8.ValidString(r.Lines) || strings.TrimSpace(r.Lines) == "" || strings.Count(r.Lines, "\n") >= mostLines {
		return nil
	}
	_, after := r.Edit.Narrow(r.Lines)
	m := &remark{Comment: r, terms: termsOf(r, r.Lines), left: termsOf(r, after)}
	words := english.Words(r.Prose)
	had, written := english.Words(r.Lines), english.Words(r.Edit.Became)
	for _, word := range words[:min(len(words), mostWords)] {
		if english.IsFiller(word) || slices.Contains(m.said, word) {
			continue
		}
		m.said = append(m.said, word)
		if slices.Contains(had, word) || strings.Contains(controlWords, " "+word+" ") {
			continue
		}
		m.offered = append(m.offered, word)
		if slices.Contains(written, word) {
			m.granted = append(m.granted, word)
		}
	}
	return m
}

// dropped reports whether the author's edit took a term out.
func (m *remark) dropped(t term) bool { return m.Edit.Known && !slices.Contains(m.left, t) }

// kept reports whether the author edited the lines and left a term in them, or refused.
func (m *remark) kept(t term) bool { return m.Declined || m.Edit.Aligned && slices.Contains(m.left, t) }

// objects reports whether the comment says in so many words that a term should go.
func (m *remark) objects(t term) bool {
	if t.line {
		return m.AsksToDelete() && m.dropped(t)
	}
	return slices.Contains(m.said, t.key()) && m.SpeaksAgainst(t.key())
}

type remarks []*remark

func (all remarks) only(has func(*remark) bool) remarks {
	return slices.DeleteFunc(slices.Clone(all), func(m *remark) bool { return !has(m) })
}

// with returns the remarks of two lists, each once.
func (all remarks) with(others remarks) remarks {
	return slices.Concat(all, others.only(func(m *remark) bool { return !slices.Contains(all, m) }))
}

func (all remarks) comments() []*review.Comment {
	comments := make([]*review.Comment, len(all))
	for i, m := range all {
		comments[i] = m.Comment
	}
	return comments
}

func (all remarks) changes() int { return review.Changes(all.comments()) }

// members counts the different names that follow a module's in the commented lines.
func (all remarks) members(module term) int {
	return review.Distinct(all.comments(), func(r *review.Comment) string {
		_, rest, _ := strings.Cut(r.Lines, module.text)
		return rest[:strings.IndexFunc(rest+" ", func(c rune) bool { return c != '_' && !unicode.IsLetter(c) })]
	})
}

// makeUp reports whether the remarks are on at least a share of the changes that some others are on.
func (all remarks) makeUp(share float64, of remarks) bool {
	return float64(all.changes()) >= share*float64(of.changes())
}
