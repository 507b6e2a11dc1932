package analyzers

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

type docPeriodOptions struct {
	Kinds      []string `json:"kinds" of:"package func method interface-method type const var field" doc:"The kinds of declaration to look at."`
	Unexported bool     `json:"unexported" doc:"Also look at unexported names."`
}

func docPeriod() kind {
	const doc = `Reports doc comments whose last sentence has no period, and adds it.

A comment that ends in code, a list, an address, a note or punctuation is let off.`
	return define("docperiod", doc, docPeriodOptions{Kinds: []string{"package", "func", "method", "type"}, Unexported: true}, docPeriodOptions.check)
}

func (o docPeriodOptions) check(f *file) {
	for _, d := range f.declared(o.Kinds, o.Unexported) {
		lines := slices.DeleteFunc(f.commentLines(d.doc), func(l commentLine) bool { return l.trimmed() == "" })
		if len(lines) == 0 || d.sharesComment() || slices.ContainsFunc(lines, func(l commentLine) bool { return isNote(l.trimmed()) }) {
			continue
		}
		if len(lines) > 1 && strings.HasSuffix(lines[len(lines)-2].text, ":") {
			continue
		}
		last := lines[len(lines)-1]
		words := strings.Fields(last.text)
		word := words[len(words)-1]
		end := rune(word[len(word)-1])
		if last.indented() || strings.ContainsAny(words[0][:1], "-*#@[0123456789") || strings.ContainsAny(word, "/:=") ||
			strings.Contains(strings.TrimSuffix(words[0], ":"), ":") || // an annotation, such as swagger:model

			len(lines) == 1 && len(words) < 3 || end > unicode.MaxASCII || !unicode.IsLetter(end) && !unicode.IsDigit(end) {
			continue
		}
		at := last.slice(len(last.text)-len(word), len(last.text))
		f.reportFix(at, fmt.Sprintf("the comment on %s %s does not end with a period", d.noun(), d.Name), "add a period", replace(span{at.end, at.end}, "."))
	}
}
