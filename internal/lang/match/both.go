package match

import (
	"cmp"

	"github.com/lore/lore/analyzers/pattern"
	"github.com/lore/lore/internal/lang"
)

// CompileFor compiles a rule for the languages that it names, or else those of its
// paths: for Go with its own matcher, and for the others with this one. Either may be nil.
func CompileFor(spec pattern.Spec, names, paths []string) (inGo *pattern.Rule, inOthers *Rule, err error) {
	languages, implied := lang.ForRule(names, paths), len(names) == 0
	var goErr, othersErr error
	if languages[0] == lang.Go {
		inGo, goErr = pattern.Compile(spec)
		languages = languages[1:]
	}
	if len(languages) > 0 {
		inOthers, othersErr = Compile(Spec{Spec: spec, Languages: languages, Implied: implied})
	}
	// Paths may take in several languages, of which a pattern is in only some.
	if implied && (inGo != nil || inOthers != nil) {
		return inGo, inOthers, nil
	}
	return inGo, inOthers, cmp.Or(goErr, othersErr)
}
