package habits

import (
	"bytes"
	"cmp"
	"go/parser"
	"go/scanner"
	"go/token"
	"regexp"
	"slices"
	"strings"

	"github.com/lore/lore/analyzers/source"
	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/platform/lazy"
)

// An api is a name that a module exports, or with no name the module as a whole.
type api struct {
	language   lang.Language
	path, name string
}

func (a api) whole() api { return api{a.language, a.path, ""} }

func (a api) String() string {
	switch {
	case a.name == "":
		return a.path
	case a.language == lang.Go:
		return source.PackageName(a.path) + "." + a.name
	}
	return a.path + "." + a.name
}

// A use is one mention of an API.
type use struct {
	api
	qualifier string // empty in an import
	line      int
}

// written returns a use as its line spells it.
func (u use) written() string {
	if u.qualifier == "" {
		return u.String()
	}
	return u.qualifier + "." + u.name
}

// uses lists what one revision of a file imports and uses.
type uses []use

func (all uses) count(a api) int {
	n := 0
	for _, u := range all {
		if u.api == a || u.whole() == a {
			n++
		}
	}
	return n
}

// family returns the language of a file, with those that share their modules taken as one.
func family(name string) lang.Language {
	switch l := lang.Of(name); l {
	case lang.TypeScript:
		return lang.JavaScript
	case lang.CPP:
		return lang.C
	default:
		return l
	}
}

func members(family lang.Language) []lang.Language {
	switch family {
	case lang.JavaScript:
		return []lang.Language{lang.JavaScript, lang.TypeScript}
	case lang.C:
		return []lang.Language{lang.CPP, lang.C}
	}
	return []lang.Language{family}
}

// scan reads a file by its tokens or lines. A census reads thousands of
// revisions, and parsing them would take several times as long. A generated file has nothing.
func scan(name string, data []byte) uses {
	if header, _, _ := bytes.Cut(data[:min(len(data), 1500)], []byte("package ")); generated().Match(header) {
		return nil
	}
	if l := family(name); l != lang.Go {
		return scanLines(l, string(data))
	}
	return scanGo(data)
}

func scanGo(data []byte) uses {
	files := token.NewFileSet()
	head, _ := parser.ParseFile(files, "", data, parser.ImportsOnly|parser.SkipObjectResolution) // What does not parse imports nothing.
	if head == nil {
		return nil
	}
	imports := map[string]string{}
	for _, spec := range head.Imports {
		imports[source.ImportName(spec)] = source.ImportPath(spec)
	}
	var (
		found     uses
		s         scanner.Scanner
		qualifier string
		previous  token.Token
	)
	file := files.AddFile("", -1, len(data))
	s.Init(file, data, nil, 0)
	for pos, tok, text := s.Scan(); tok != token.EOF; pos, tok, text = s.Scan() {
		switch {
		case tok == token.IDENT && previous != token.PERIOD:
			qualifier = text
		case tok == token.IDENT && imports[qualifier] != "" && token.IsExported(text):
			found = append(found, use{api{lang.Go, imports[qualifier], text}, qualifier, file.PositionFor(pos, false).Line})
			qualifier = ""
		case tok != token.PERIOD:
			qualifier = ""
		}
		previous = tok
	}
	return found
}

// importLines gives, for each family, words that an import has, and its form. The
// groups are the module, a name that is taken from it, and the qualifier that it is given. Relative imports do not match.
var importLines = map[lang.Language]struct {
	words []string
	form  *regexp.Regexp
}{
	lang.Python: {[]string{"import "}, regexp.MustCompile(`^\s*(?:from (?P<module>\w[\w.]*) import (?P<name>\w+)?|import (?P<module>[\w.]+)(?: as (?P<qualifier>\w+))?)`)},
	lang.JavaScript: {[]string{"from ", "require(", "import '", `import "`},
		regexp.MustCompile(`(?:^\s*(?:import|export|\})[^'"]*|\brequire\()['"](?P<module>(?:@\w|\w)[\w./:-]*)['"]`)},
	lang.Java: {[]string{"import "}, regexp.MustCompile(`^import (?:static )?(?P<module>[a-z]\w*(?:\.[a-z]\w*)*)\.(?P<name>[A-Z][\w.]*\w)?`)},
	lang.C:    {[]string{"include"}, regexp.MustCompile(`^\s*#\s*include\s*<(?P<module>[^>]+)>`)},
	lang.Rust: {[]string{"use "}, regexp.MustCompile(`^\s*(?:pub )?use (?P<module>\w+)`)},
	lang.Ruby: {[]string{"require "}, regexp.MustCompile(`^\s*require ['"](?P<module>[^'"]+)`)},
}

var qualified = lazy.Regexp(`(?:^|[^.\w])(\w+)\.(\w+)`)

func scanLines(l lang.Language, text string) uses {
	var found uses
	imports, qualifiers, number := importLines[l], map[string]string{}, 0
	for line := range strings.Lines(text) {
		number++
		if u, qualifier, ok := importIn(line, imports.words, imports.form); ok {
			u.language, u.line = l, number
			found = append(found, u)
			if l == lang.Python && qualifier != "" {
				qualifiers[qualifier] = u.path
			}
			continue
		}
		for qualifier, module := range qualifiers {
			if !strings.Contains(line, qualifier+".") {
				continue
			}
			for _, m := range qualified().FindAllStringSubmatch(line, -1) {
				if m[1] == qualifier {
					found = append(found, use{api{l, module, strings.Clone(m[2])}, qualifier, number})
				}
			}
		}
	}
	return found
}

func importIn(line string, words []string, form *regexp.Regexp) (u use, qualifier string, ok bool) {
	if !slices.ContainsFunc(words, func(word string) bool { return strings.Contains(line, word) }) {
		return u, "", false
	}
	m := form.FindStringSubmatch(line)
	if m == nil {
		return u, "", false
	}
	groups := map[string]string{}
	for i, group := range form.SubexpNames() {
		groups[group] += m[i]
	}
	u.path, u.name = strings.Clone(groups["module"]), strings.Clone(groups["name"])
	if strings.HasPrefix(strings.TrimSpace(line), "import ") {
		qualifier = cmp.Or(groups["qualifier"], u.path)
	}
	return u, qualifier, true
}
