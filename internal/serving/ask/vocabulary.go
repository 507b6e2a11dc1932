package ask

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
)

// everyday are the words of plain English with which people ask about anything. That a passage lacks one says little.
//
//go:embed words/everyday.txt
var everyday string

// isEveryday goes by endings and not by stems, which would take "container" for "contain".
func isEveryday(word string) bool {
	forms := []string{word}
	for _, ending := range []string{"s", "es", "ed", "ing", "ly"} {
		if root, ok := strings.CutSuffix(word, ending); ok && len(root) > 2 {
			forms = append(forms, root, root+"e", root[:len(root)-1]) // as in asked, moved and stopped
		}
	}
	return slices.ContainsFunc(strings.Fields(everyday), func(known string) bool { return slices.Contains(forms, known) })
}

// relatedWords has, on each line, words of which a document may use one where a question uses another.
// Unlike synonyms they are not the same thing, so one earns only part of the credit for another.
//
//go:embed words/related.txt
var relatedWords string

// related returns the other stems of the lines that have a stem.
func (x *index) related(stem string) []string {
	var all []string
	for line := range strings.Lines(relatedWords) {
		if stems := x.terms(line); slices.Contains(stems, stem) {
			all = append(all, stems...)
		}
	}
	slices.Sort(all)
	return slices.DeleteFunc(slices.Compact(all), func(other string) bool { return other == stem })
}

// synonyms are the words that programmers use for one thing. The first of each line stands for the others.
const synonyms = `pr mr mrs prs cl cls
dependency dep deps
documentation doc docs documents
development dev
configuration config configs settings
environment env
license licence licences
lint linter linters linting
log logger loggers
performance perf
directory folder folders dir dirs
temporary temp tmp
maximum max
minimum min
ai llm llms copilot chatgpt
large huge
mock fake fakes faked stub stubs stubbed
generate regenerate regenerates regenerated regenerating
update upgrade upgrades upgraded upgrading bump bumps bumped bumping
remove delete deletes deleted deleting
build compile compiles compiled compiling built rebuild rebuilds rebuilding rebuilt
vulnerability vulnerabilities hole exploit
approve approval approvals
issue ticket tickets
protobuf proto
kubernetes k8s
ci pipeline pipelines
app application applications`

var standsFor = sync.OnceValue(func() map[string]string {
	table := map[string]string{}
	for line := range strings.Lines(synonyms) {
		words := strings.Fields(line)
		for _, word := range words {
			table[word] = words[0]
		}
	}
	return table
})

// sameAs returns the word that stands for a word and its synonyms.
func sameAs(word string) string {
	if first, known := standsFor()[word]; known {
		return first
	}
	return word
}
