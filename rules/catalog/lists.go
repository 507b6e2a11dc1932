package catalog

import (
	"bytes"
	"slices"
	"strings"
	"sync"

	"github.com/lore/lore/internal/lang"
)

// withLists fills in the lists that the catalogue's files share, so that none forgets an extension:
//
//	%code%      the extensions of every language, as in '**/*.{%code%,sh}'
//	%python%    those of one language; %script% is JavaScript and TypeScript
//	%tests%     the globs of tests and their data, as items of a list
//	%programs%  likewise for examples, scripts and tools
func withLists(data []byte) []byte {
	if !bytes.Contains(data, []byte("%")) {
		return data
	}
	return []byte(lists().Replace(string(data)))
}

var lists = sync.OnceValue(func() *strings.Replacer {
	pairs := []string{
		"%code%", extensions(lang.All()),
		"%script%", extensions([]lang.Language{lang.JavaScript, lang.TypeScript}),
		"%tests%", `'**/{test,tests,testdata,__tests__,fixtures}/**', '**/{*_test.*,*.test.*,*.spec.*,*_spec.*,test_*,tests.*,conftest.py}'`,
		"%programs%", `'**/{example,examples,samples,demo,playground,docs,scripts,tools,bin,bench,benchmarks}/**'`,
	}
	for _, l := range lang.All() {
		pairs = append(pairs, "%"+string(l)+"%", extensions([]lang.Language{l}))
	}
	return strings.NewReplacer(pairs...)
})

// extensions spells the endings of some languages' files for a glob: "c,h".
func extensions(languages []lang.Language) string {
	var all []string
	for _, l := range languages {
		for _, extension := range l.Extensions() {
			if !slices.Contains(all, extension[1:]) {
				all = append(all, extension[1:])
			}
		}
	}
	return strings.Join(all, ",")
}

func globOf(languages []lang.Language) string {
	if len(languages) == 1 {
		return languages[0].Glob()
	}
	return "**/*.{" + extensions(languages) + "}"
}
