package lexical_test

import (
	"testing"

	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/lang/lexical"
)

func TestEveryParsedLanguageHasComments(t *testing.T) {
	for _, language := range lang.All() {
		for _, extension := range language.Extensions() {
			if len(lexical.Spans("a"+extension, "// a\n# b\n<!-- c -->\n")) != 1 {
				t.Errorf("in a %s file, want one kind of comment; add it to fileType", extension)
			}
		}
	}
}
