package export

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/lore/lore/rules"
)

func pieces(most int, choices ...string) *rapid.Generator[string] {
	return rapid.Map(rapid.SliceOfN(rapid.SampledFrom(choices), 0, most), func(parts []string) string { return strings.Join(parts, "") })
}

func TestLiteralRegexpMatchesSpellingsOfWhatMatches(t *testing.T) {
	sources := pieces(4, "a", "n", `\n`, `\\`, `"`, ".", "[^a]", "(?i:A)", "a*", "(a|n)", "|", "^", "$", `\s`)
	values := pieces(4, "a", "A", "n", "\n", `\`, `"`, "é")
	for seed := range 2000 {
		source, value := sources.Example(seed), values.Example(seed+1e6)
		spelled, err := literalRegexp(source, goQuotes)
		if err != nil {
			continue
		}
		for _, literal := range []string{strconv.Quote(value), "`" + value + "`"} {
			if got, want := regexp.MustCompile(spelled).MatchString(literal), regexp.MustCompile(source).MatchString(value); got != want {
				t.Errorf("%#q as %#q on %s: got %t, want %t", source, spelled, literal, got, want)
			}
		}
	}
}

func TestPathRegexpCoversWhatGlobsCover(t *testing.T) {
	globs := strings.Fields(`** * *.go **/*.go **/*_test.go a a/ ./a /a a/* a/** a/**/b **/b **/b/** {a,b}/*.go {a,b/{a,c}} a/?.go [!a]/x.go a**/x.go \*.go`)
	for _, glob := range globs {
		re := regexp.MustCompile(pathRegexp([]string{glob}))
		for path := range strings.FieldsSeq("x.go *.go x_test.go a/x.go ab/x.go a/b/x.go a/c/b/x_test.go b/x.go b/c/x.go") {
			if got, want := re.MatchString(path), rules.Match([]string{glob}, path); got != want {
				t.Errorf("%s as %s on %s: got %t, want %t", glob, re, path, got, want)
			}
		}
	}
}

func FuzzTranslateRegexp(f *testing.F) {
	for _, seed := range []string{`^a|(?i)[^b]$`, `\$\{\{|$[[]`, `(^|\.)x{2,}\b`, "[]a]\n"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, source string) {
		if js, err := jsRegexp(source); err == nil && (strings.ContainsAny(js, "\n\r\u2028") || strings.Contains(js, "${{") || strings.Contains(js, "$[[")) {
			t.Errorf("%q became %q", source, js)
		}
		_, _ = literalRegexp(source, goQuotes)
	})
}
