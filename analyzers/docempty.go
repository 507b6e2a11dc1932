package analyzers

import (
	"slices"
	"strings"
	"unicode"
)

type docEmptyOptions struct {
	Filler []string `json:"filler" doc:"Words that say nothing, in lower case."`
}

func docEmpty() kind {
	const doc = `Reports doc comments that hold nothing but the declared name, punctuation and filler words.`
	filler := strings.Fields("todo tbd fixme a an the is this function func method type struct structure interface comment exported export")
	return define("docempty", doc, docEmptyOptions{Filler: filler}, docEmptyOptions.check)
}

func (o docEmptyOptions) check(f *file) {
	for _, d := range f.declared([]string{"func", "method", "type", "const", "var"}, true) {
		words := strings.FieldsFunc(d.doc.Text(), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' })
		informative := func(word string) bool { return word != d.Name && !slices.Contains(o.Filler, strings.ToLower(word)) }
		if slices.Contains(words, d.Name) && !slices.ContainsFunc(words, informative) {
			f.report(d, "the comment on %s %s only repeats its name", d.noun(), d.Name)
		}
	}
}
