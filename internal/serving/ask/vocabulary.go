package ask

import (
	"strings"
	"sync"
)

// everyday are the words of plain English with which people ask about anything. That a passage lacks one says little.
const everyday = " new add change changes code file files work working own another several particular specific mean call start send take" +
	" line lines source local locally person people library tool tools process step steps kind sort part place time times" +
	" big small little much many often long last next old different same whole real actual normal usual easy hard quick quickly" +
	" worth able possible necessary mandatory enough ready sure wrong still already first else without" +
	" try find found come give see show pick choose decide happen happens handle follow help ask say think understand" +
	" open opening create set turn bring move hit pass touch touching editing edit making writing adding sending getting using "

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
mock fake fakes stub stubs
generate regenerate regenerated regenerating
update upgrade upgrading bump bumping
remove delete deleting
build compile compiling rebuild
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
