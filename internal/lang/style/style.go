// Package style holds the analyzers that a convention can name for the languages
// other than Go: the checks that need a syntax tree and that no pattern can say,
// such as indentation, unused imports and missing doc comments.
//
// Each is written once, over the facts of a grammar. They see one file and no
// types, so where that leaves a doubt they stay silent.
package style

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/lang/match"
	"github.com/lore/lore/internal/lang/options"
)

// An Analyzer is one check under its options. It is safe for concurrent use.
type Analyzer struct {
	name      string
	languages []lang.Language
	check     func(*file)
}

// An Info describes an analyzer.
type Info struct {
	Name, Doc string
	Languages []lang.Language

	defaults  reflect.Value
	construct func(map[string]json.RawMessage) (func(*file), error)
}

// Options describes the analyzer's settings.
func (i Info) Options() []options.Option { return options.Describe(i.defaults) }

// A Hit is a place where an analyzer fired.
type Hit struct {
	match.Match
	Message string
}

// List describes every analyzer, by name.
func List() []Info {
	all := []Info{
		blankLines(), braces(), closedByHand(), commentedCode(), debugPrint(), definitionSpacing(), docComment(), docParams(),
		docMood(), earlyReturn(), elseAfterReturn(), emptyCatch(), fieldGroups(), functionSize(), importGroups(), importOrder(), indentation(),
		localType(), memberOrder(), modifierOrder(), nameStyle(), needlessWrap(), nestedIf(), neverReassigned(), packageField(), parentheses(), qualifiedName(), quotes(),
		redundantModifier(), redundantThis(), returnVariable(), semicolons(), spacing(), unusedImport(), unusedName(), uselessReturn(), utilityClass(), wrapIndent(),
	}
	slices.SortFunc(all, func(a, b Info) int { return strings.Compare(a.Name, b.Name) })
	return all
}

// Lookup returns the analyzer of that name.
func Lookup(name string) (Info, bool) {
	for _, info := range List() {
		if info.Name == name {
			return info, true
		}
	}
	return Info{}, false
}

// New returns the analyzer for some of its languages, under the given options. Its errors are of type [*options.Error].
func (i Info) New(languages []lang.Language, raw map[string]json.RawMessage) (*Analyzer, error) {
	check, err := i.construct(raw)
	if err != nil {
		return nil, err
	}
	return &Analyzer{name: i.Name, languages: languages, check: check}, nil
}

// Runs reports whether a path is in one of the analyzer's languages.
func (a *Analyzer) Runs(path string) bool {
	return slices.ContainsFunc(a.languages, func(l lang.Language) bool { return l.Has(path) })
}

// MayMatch reports whether a file is worth parsing, which a minified one is not.
func (a *Analyzer) MayMatch(_ string, content []byte) bool {
	const longestAverage = 400 // bytes in a line
	return len(content) <= longestAverage*(bytes.Count(content, []byte("\n"))+1)
}

// MayMatchIn reports whether a part of a file that does not parse may hide a hit.
func (a *Analyzer) MayMatchIn(file *lang.File, start, end int) bool {
	text := file.Content[start:end]
	if a.name == "returnvariable" {
		return bytes.Contains(text, []byte("return")) || bytes.Contains(text, []byte("throw"))
	}
	return !strings.Contains(a.name, "import") || bytes.Contains(text, []byte("import")) || bytes.Contains(text, []byte("include")) || bytes.Contains(text, []byte("use "))
}

// Find runs the analyzer on a parsed file, and returns its hits in order.
// It passes over the code around a syntax error.
func (a *Analyzer) Find(source *lang.File) (hits []Hit, err error) {
	defer func() {
		if cause := recover(); cause != nil { // One rule must not end the check.
			err = fmt.Errorf("analyzer %s failed: %v", a.name, cause)
		}
	}()
	f := newFile(source)
	a.check(f)
	if len(f.hits) > 0 {
		f.dropBroken()
	}
	slices.SortStableFunc(f.hits, func(a, b Hit) int { return a.Start - b.Start })
	return f.hits, nil
}

// noOptions is the options struct of an analyzer that has none.
type noOptions struct{}

// define makes an analyzer from the defaults of its options and the check of one file.
func define[O any](name, doc string, languages []lang.Language, defaults O, check func(O, *file)) Info {
	construct := func(raw map[string]json.RawMessage) (func(*file), error) {
		settings := defaults
		err := options.Decode(raw, reflect.ValueOf(&settings).Elem())
		return func(f *file) { check(settings, f) }, err
	}
	return Info{Name: name, Doc: doc, Languages: languages, defaults: reflect.ValueOf(defaults), construct: construct}
}

func everyLanguage() []lang.Language {
	return slices.DeleteFunc(lang.All(), func(l lang.Language) bool { return l == lang.Go })
}

func only(languages ...lang.Language) []lang.Language { return languages }
