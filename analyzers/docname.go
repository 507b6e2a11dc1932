package analyzers

import (
	"fmt"
	"go/ast"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"
)

type docNameOptions struct {
	Kinds      []string `json:"kinds" of:"package func method interface-method type const var field" doc:"The kinds of declaration to look at."`
	Unexported bool     `json:"unexported" doc:"Also look at unexported names."`
}

func docName() kind {
	const doc = `Reports doc comments that do not start with the name of what they document.

An article may come first, and a comment that opens with a note such as TODO or Deprecated is let off. The fix mends a name that differs only in case.`
	return define("docname", doc, docNameOptions{Kinds: []string{"func", "method", "type"}}, docNameOptions.check)
}

func (o docNameOptions) check(f *file) {
	for _, d := range f.declared(o.Kinds, o.Unexported) {
		lines := f.prose(d.doc)
		if len(lines) == 0 || isNote(lines[0].trimmed()) || f.isTestEntry(d) || d.sharesComment() {
			continue
		}
		words := strings.Fields(lines[0].text)
		if d.kind == "package" {
			if !f.isMain() && !f.isTest() && !slices.ContainsFunc(lines, func(l commentLine) bool { return strings.HasPrefix(l.trimmed(), "Package "+d.Name) }) {
				f.report(d, `the package comment does not start with "Package %s"`, d.Name)
			}
			continue
		}
		if len(words) == 0 || firstName(words[0]) == d.Name {
			continue
		}
		if len(words) > 1 && slices.Contains([]string{"a", "an", "the"}, strings.ToLower(words[0])) && firstName(words[1]) == d.Name {
			continue
		}
		var edits []analysis.TextEdit
		if strings.EqualFold(words[0], d.Name) && len(words) > 1 && strings.HasSuffix(words[1], "s") {
			at := strings.Index(lines[0].text, words[0])
			edits = append(edits, replace(lines[0].slice(at, at+len(words[0])), d.Name))
		}
		f.reportFix(d, fmt.Sprintf("the comment on %s %s does not start with its name", d.noun(), d.Name), "spell the name as declared", edits...)
	}
}

// firstName returns the name in the word that opens a comment, such as [Set], Set's, Set[T] or T.Set.
func firstName(word string) string {
	word = strings.TrimLeft(word, "[`*")
	if i := strings.IndexAny(word, "[]`'(,:"); i >= 0 {
		word = word[:i]
	}
	return splitSymbol(strings.TrimSuffix(word, ".")).name
}

// sharesComment reports whether a declaration is one of several names under one comment.
func (d declaration) sharesComment() bool {
	switch n := d.node.(type) {
	case *ast.ValueSpec:
		return len(n.Names) > 1
	case *ast.Field:
		return len(n.Names) > 1
	}
	return false
}
