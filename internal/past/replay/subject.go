package replay

import (
	"io/fs"
	"slices"
	"strings"

	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/platform/lazy"
	"github.com/lore/lore/rules"
)

// A subject is what code must mention to be the kind of code that a rule is
// about: all the words of any one list. With no list, any code could break the rule.
type subject [][]string

var (
	hole = lazy.Regexp(`\$\*?\w+`)
	word = lazy.Regexp(`[A-Za-z_]\w*`)
)

// subjectOf returns a rule's subject. For a pattern that is the pattern itself,
// which its conditions may have let pass, and its replacement. A plain ban has none.
func subjectOf(r *rules.Rule) subject {
	if r == nil || r.Kind() == rules.ExprRule {
		return nil
	}
	forms := slices.Concat(r.Pattern, r.Fix)
	if r.Kind() == rules.AnalyzerRule {
		forms = examinedBy(r.Analyzer)
	} else if r.Where == "" && len(r.Fix) == 0 {
		return nil
	}
	var s subject
	for _, form := range forms {
		s = append(s, word().FindAllString(hole().ReplaceAllString(form, " "), -1))
	}
	return s
}

// examinedBy returns words that mark the code an analyzer examines, if it does not examine all code.
func examinedBy(analyzer string) []string {
	switch analyzer {
	case "commentedcode", "commenttext", "deprecation", "docempty", "doclinks", "docname", "docperiod":
		return []string{comment}
	case "doccomment", "untestedapi":
		return []string{"func", "type", "var", "const", "def", "class", "function", "public", "pub"}
	case "alwaysnil", "helperorder", "paramorder", "receivername", "testhelper":
		return []string{"func"}
	case "earlyreturn", "elseafterreturn", "nestedif":
		return []string{"if"}
	case "logandreturn", "nakedreturn", "swallowederror":
		return []string{"return"}
	case "contextinscope":
		return []string{"ctx", "context"}
	case "deferunlock":
		return []string{"Lock", "RLock"}
	case "switchdefault":
		return []string{"switch"}
	}
	return nil
}

// comment is the word that stands for a line comment.
const comment = "_comment_"

// writtenCode holds the words on the lines that a change wrote. A file is read on first use.
type writtenCode struct {
	change  *change.Change
	exclude []string
	words   map[string]map[string]bool // by path
}

// mentions reports whether the change wrote about a subject, in a file that the convention covers.
func (w *writtenCode) mentions(c rules.Convention, s subject) bool {
	for _, f := range w.change.Files {
		wrote := f.Added > 0 || f.Status == change.Added
		if !wrote || f.Special || !looksAt(c, f.Path) || rules.Match(w.exclude, f.Path) {
			continue
		}
		if len(s) == 0 {
			return true
		}
		written := w.wordsOf(f)
		missing := func(word string) bool { return !written[word] }
		if slices.ContainsFunc(s, func(words []string) bool { return !slices.ContainsFunc(words, missing) }) {
			return true
		}
	}
	return false
}

func looksAt(c rules.Convention, path string) bool {
	return c.Covers(path) && (c.Rule.Kind() == rules.ExprRule || lang.Of(path) != lang.None)
}

func (w *writtenCode) wordsOf(f change.File) map[string]bool {
	if words, ok := w.words[f.Path]; ok {
		return words
	}
	content, _ := fs.ReadFile(w.change.Head, f.Path) // The check has reported a file that cannot be read.
	words, number := map[string]bool{}, 0
	for line := range strings.Lines(string(content)) {
		number++
		if !f.Wrote(number) {
			continue
		}
		for _, name := range word().FindAllString(line, -1) {
			words[name] = true
		}
		words[comment] = words[comment] || strings.Contains(line, "//") || strings.Contains(line, "# ")
	}
	if w.words == nil {
		w.words = map[string]map[string]bool{}
	}
	w.words[f.Path] = words
	return words
}
