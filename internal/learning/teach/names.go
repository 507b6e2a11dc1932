package teach

import (
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strings"

	"github.com/lore/lore/analyzers/source"
	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/learning/derive"
	"github.com/lore/lore/internal/platform/lazy"
)

// A spelling is how a name shows in the code of one language. A pattern follows
// imports and line breaks, so it is preferred; a line's condition is there for every name.
type spelling struct {
	patterns []string
	line     string
	goImport string
	example  string
}

var (
	identifier = lazy.Regexp(`^[A-Za-z_]\w*$`)
	dotted     = lazy.Regexp(`^[A-Za-z_]\w*(\.[A-Za-z_]\w*)+$`)
	scoped     = lazy.Regexp(`^\w+(::\w+)+!?$`)
	annotation = lazy.Regexp(`^@[A-Za-z_][\w.]*$`)
	withDollar = lazy.Regexp(`^(\w+\.)?\$[a-z]\w+$`) // as Vue's this.$set
	modulePath = lazy.Regexp(`^[<@]?\w[\w./:-]*>?$`)
	// A method that is named after its class is called on a value, and only types could tell which.
	viaClass = lazy.Regexp(`\.prototype\.|^(Optional|Throwable|Exception|Stream|List|Map|Future|Option|Result|String|str|dict|list)(\.|::)` +
		`(get|unwrap|expect|print|forEach|add|put|to|replace|format$|has_key|append)`)
)

// builtins are the plain words that name a function of a language, and keywords those that are part of its syntax.
var builtins, keywords = map[lang.Language]string{
	lang.Python:     "print eval exec input open exit quit breakpoint globals locals compile",
	lang.JavaScript: derive.ScriptFunctions, lang.TypeScript: derive.ScriptFunctions,
	lang.C: cFunctions, lang.CPP: cFunctions,
	lang.Rust: "unwrap expect transmute",
}, map[lang.Language]string{
	lang.Go: "goto fallthrough", lang.Python: "global nonlocal assert lambda",
	lang.JavaScript: "var debugger", lang.TypeScript: "var debugger enum namespace",
	lang.Java: "var synchronized assert", lang.C: "goto register", lang.CPP: "goto register typedef NULL",
	lang.Rust: "unsafe", lang.Ruby: "puts eval print pp sleep byebug",
}

// libraries are the modules whose names look like words, and in a rule for programmers mean nothing else.
var libraries = map[lang.Language]string{
	lang.Python:     "pickle marshal urllib urllib2 optparse distutils pytz pdb ipdb subprocess unittest numpy pandas simplejson",
	lang.JavaScript: scriptLibraries, lang.TypeScript: scriptLibraries,
}

const scriptLibraries = "lodash moment jquery axios bluebird"

const cFunctions = "gets strcpy strncpy strcat strncat sprintf vsprintf printf scanf sscanf strtok atoi atol atof malloc calloc realloc alloca system rand assert abort"

func listed(table map[lang.Language]string, l lang.Language, word string) bool {
	return slices.Contains(strings.Fields(table[l]), word)
}

// spell returns how a name shows in a language, or false if it cannot be a name of that language.
func (n name) spell(l lang.Language) (spelling, bool) {
	text := n.text
	switch {
	case viaClass().MatchString(text):
		return spelling{}, false
	case l == lang.TypeScript && text == "any":
		return spelling{line: inCode(`([:<|&]|\bas|\bextends|=>) *any\b|, *any *[>\]]`), example: "let x: any"}, true
	case listed(keywords, l, text) && n.kind != module:
		return spelling{line: inCode(`(^|[^.\w$:#])` + text + `($|[^\w(:?]|\((\s|$))`), example: text + " x"}.orCall(l, text), true
	case l == lang.Go:
		return n.inGo()
	case annotation().MatchString(text) && (l == lang.Java || l == lang.Python || l == lang.TypeScript && token.IsExported(text[1:])):
		return spelling{line: inCode(`@(\w+\.)*` + regexp.QuoteMeta(text[1:]) + `($|[^\w.])`), example: text}, n.kind != module
	case withDollar().MatchString(text) && (l == lang.JavaScript || l == lang.TypeScript):
		return spelling{line: inCode(regexp.QuoteMeta(text) + `\b`), example: text + "(x);"}, true
	case n.kind == module, n.kind == unsaid && listed(libraries, l, text):
		return n.imported(l)
	case strings.HasSuffix(text, "!"), strings.Contains(text, "::"):
		return n.scopedIn(l)
	case dotted().MatchString(text):
		return n.dottedIn(l)
	case !identifier().MatchString(text):
		if s, ok := n.imported(l); n.marked && n.kind == unsaid {
			return s, ok
		}
		return spelling{}, false
	case !n.marked && n.kind == unsaid && !listed(builtins, l, text):
		return spelling{}, false // It may be plain English, as in "Do not use globals."
	}
	return n.plainIn(l)
}

// orCall widens a word of Ruby, which is called with or without parentheses, and Python's assert.
func (s spelling) orCall(l lang.Language, word string) spelling {
	if l == lang.Ruby {
		s.line = inCode(`(^|[^.\w$:@]|\bKernel\.)` + word + `($|[^\w:?])`)
	} else if word == "assert" || word == "synchronized" {
		s.line = inCode(`(^|[^.\w$:@])` + word + `($|[^\w:?])`)
	}
	return s
}

func (n name) inGo() (spelling, bool) {
	qualifier, member, _ := strings.Cut(n.text, ".")
	_, builtin := types.Universe.Lookup(n.text).(*types.Builtin)
	standard := slices.Contains(source.StandardPaths(n.text), n.text)
	switch {
	case n.kind == module && modulePath().MatchString(n.text) && !strings.ContainsAny(n.text, "<@:"), n.kind == unsaid && standard && (n.marked || n.text == "unsafe" || n.text == "reflect"):
		path := n.text
		if paths := source.StandardPaths(path); len(paths) == 1 {
			path = paths[0]
		} else if len(paths) == 0 && len(source.StandardNames(path)) == 0 && !strings.Contains(strings.Split(path, "/")[0], ".") {
			return spelling{goImport: ".../" + path + "/...", example: `import "example.com/` + path + `"`}, true
		}
		return spelling{goImport: path + wholeModule(path), example: `import "` + path + `"`}, true
	case identifier().MatchString(qualifier) && !token.IsExported(qualifier) && identifier().MatchString(member) && token.IsExported(member):
		return spelling{patterns: []string{n.text}, example: n.text + "(x)"}, true
	case n.kind == method && token.IsExported(n.text) && identifier().MatchString(n.text):
		return spelling{patterns: []string{"$_." + n.text + "($*_)"}, example: "v." + n.text + "(x)"}, true
	case builtin && (n.marked || n.kind == function || n.text == "panic" || n.text == "println"):
		return spelling{patterns: []string{n.text + "($*_)"}, example: n.text + "(x)"}, true
	}
	return spelling{}, false
}

// wholeModule bans the packages of a module with it. A standard package stands alone: math/rand/v2 replaces math/rand.
func wholeModule(path string) string {
	if len(source.StandardNames(path)) > 0 {
		return ""
	}
	return "/..."
}

// scopedIn spells a macro of Rust, or a name with "::".
func (n name) scopedIn(l lang.Language) (spelling, bool) {
	macro := strings.HasSuffix(n.text, "!")
	if !scoped().MatchString(n.text) && !identifier().MatchString(strings.TrimSuffix(n.text, "!")) || l != lang.Rust && (macro || l != lang.CPP && l != lang.Ruby) {
		return spelling{}, false
	}
	if macro {
		return spelling{line: inCode(`\b` + n.text + ` *[(\[{]`), example: n.text + "(x);"}, true
	}
	parts := strings.Split(n.text, "::")
	expression := `\b` + n.text + `\b`
	if last := len(parts) - 1; l == lang.Rust && last > 1 {
		// The last module is often imported by itself, and several names may be imported at once.
		// Another crate may have a module of that name, as tokio has sync.
		above := strings.Replace(parts[last-2], "std", "(std|core|alloc)", 1)
		expression = `(^|[^\w:]|\b` + above + `::)` + parts[last-1] + `::(\{([^}]*[ ,])?)?` + parts[last] + `\b`
	}
	line := inCode(expression)
	if last := len(parts) - 1; l == lang.CPP {
		line += " || " + inCode(`(^|[^\w:.>])`+parts[last]+`\b`) + ` && file.content contains "using namespace ` + strings.Join(parts[:last], "::") + `;"`
	}
	return spelling{line: line, example: n.text + "(x);"}, true
}

func (n name) dottedIn(l lang.Language) (spelling, bool) {
	parts := strings.Split(n.text, ".")
	last := parts[len(parts)-1]
	s := spelling{patterns: []string{n.text}, line: inCode(`(^|[^.\w])` + regexp.QuoteMeta(n.text) + `\b`), example: n.text + "(x)" + terminator(l)}
	switch {
	case l == lang.C || l == lang.CPP:
		return n.imported(l)
	case l == lang.Rust:
		return spelling{}, false
	case l == lang.Java && slices.Contains([]string{"java", "javax", "org", "com", "sun", "junit", "jakarta", "io", "net"}, parts[0]):
		if len(parts) > 2 && token.IsExported(parts[len(parts)-2]) && !token.IsExported(last) {
			return name{text: parts[len(parts)-2] + "." + last}.dottedIn(l)
		}
		return n.imported(l)
	case l == lang.Java && len(parts) == 2 && !token.IsExported(parts[0]):
		return name{text: last, kind: method}.plainIn(l) // As in e.printStackTrace, the variable is only an illustration.
	case l == lang.Java && !token.IsExported(last):
		s.patterns = append(s.patterns, n.text+"($*_)") // A method's name is no expression by itself.
	case l == lang.Ruby:
		s.patterns, s.line = nil, inCode(`(^|[^.\w])`+strings.Join(parts, `(\.|::)`)+`\b`)
	case l == lang.Python && (token.IsExported(parts[0]) || parts[0] == "mock"):
		s.patterns = append(s.patterns, "$_."+n.text) // It is reached through a module or an object as often as not.
	case l == lang.Python && n.kind == unsaid && n.text == strings.ToLower(n.text):
		s.patterns = append(s.patterns, "from "+n.text+" import $*_") // It may be a module, as os.path is.
	}
	return s, true
}

// plainIn spells one identifier. Where the sentence does not say what it names, it may be any of a function, a method and a module.
func (n name) plainIn(l lang.Language) (spelling, bool) {
	text := n.text
	call := spelling{patterns: []string{text + "($*_)"}, line: inCode(`(^|[^.\w])` + text + ` *\(`), example: text + "(x)" + terminator(l)}
	onValue := spelling{patterns: []string{"$_." + text + "($*_)"}, line: inCode(`\.` + text + ` *\(`), example: "v." + text + "(x)" + terminator(l)}
	// A name such as innerHTML is no common word, and is banned as a property or an attribute too.
	distinctive := text != strings.ToLower(text) || strings.Contains(text, "_")
	isC := l == lang.C || l == lang.CPP
	switch {
	case l == lang.Ruby && n.kind == method:
		return spelling{line: inCode(`\.` + text + `($|[^\w?!])`), example: "v." + text}, true
	case l == lang.Ruby, distinctive && n.kind == unsaid && !n.global && !listed(builtins, l, text):
		return spelling{line: inCode(`\b` + text + `\b`), example: call.example}, true
	case n.kind == method && (l == lang.Python || l == lang.JavaScript || l == lang.TypeScript):
		onValue.patterns = []string{"$_." + text}
		return onValue, true
	case n.kind == method:
		return onValue, l != lang.C
	case isC, n.global, listed(builtins, l, text) && l != lang.Rust:
		return call, true
	}
	either := spelling{patterns: slices.Concat(call.patterns, onValue.patterns), line: inCode(`\b` + text + ` *\(`), example: onValue.example}
	if imported, ok := n.imported(l); ok && n.kind == unsaid && l != lang.Java && text == strings.ToLower(text) && !listed(builtins, l, text) {
		return spelling{line: imported.line + " || " + either.line + " && not (" + inCode(`\b(def|fn|function) +`+text+`\b`) + ")", example: imported.example}, true
	}
	return either, true
}

func terminator(l lang.Language) string {
	if l == lang.Python || l == lang.Ruby {
		return ""
	}
	return ";"
}

func inCode(expression string) string { return "line.code matches `" + expression + "`" }
