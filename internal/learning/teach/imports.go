package teach

import (
	"regexp"
	"strings"

	"github.com/lore/lore/internal/lang"
)

// ImportCondition returns a condition on a line that holds where one of some modules, or any part of it, is imported. Go has an analyzer for that.
func ImportCondition(l lang.Language, modules []string) (string, bool) {
	s, ok := importOf(l, modules[0], modules[1:]...)
	return s.line, ok
}

func importOf(l lang.Language, module string, more ...string) (spelling, bool) {
	if !modulePath.MatchString(module) {
		return spelling{}, false
	}
	module = strings.TrimRight(strings.Trim(module, "<>"), ".")
	quoted, isName := regexp.QuoteMeta(module), identifier.MatchString(module) || dotted.MatchString(module)
	for _, other := range more {
		quoted += "|" + regexp.QuoteMeta(other)
	}
	if len(more) > 0 {
		quoted = "(" + quoted + ")"
	}
	// The name of the module is in a string, which line.code has blanked.
	inString := func(code, text string) string { return inCode(code) + " && line.text matches `" + text + "`" }
	switch l {
	case lang.Python:
		expression := `^\s*(from +` + quoted + `\b|import +([\w.]+( as \w+)?, *)*` + quoted + `\b`
		if i := strings.LastIndexByte(module, '.'); i > 0 {
			expression += `|from +` + regexp.QuoteMeta(module[:i]) + ` +import +\(?(\w+( as \w+)?, *)*` + module[i+1:] + `\b`
		}
		return spelling{line: inCode(expression + ")"), example: "import " + module}, isName
	case lang.JavaScript, lang.TypeScript:
		const keyword = `\b(from|import|require)[ (]*["']`
		return spelling{line: inString(keyword, keyword+quoted+`["'/]`), example: "import x from '" + module + "'"}, true
	case lang.Java:
		return spelling{line: inCode(`(^|[^.\w])` + quoted + `\b`), example: "import " + module + ".Example;"}, dotted.MatchString(module)
	case lang.C, lang.CPP:
		if l == lang.C && !strings.HasSuffix(module, ".h") {
			return spelling{}, false
		}
		return spelling{line: inString(`^\s*# *include`, `include *[<"]`+quoted+`[>"/]`), example: "#include <" + module + ">"}, true
	case lang.Rust:
		crate := strings.ReplaceAll(module, "-", "_")
		quoted = strings.ReplaceAll(quoted, "-", "_")
		return spelling{line: inCode(`(^|[^\w:])` + quoted + `::|\b(use|extern crate) +` + quoted + `\b`), example: "use " + crate + "::example;"},
			identifier.MatchString(crate) || scoped.MatchString(crate)
	case lang.Ruby:
		return spelling{line: inString(`^\s*require\b`, `require[ (]*["']`+quoted+`["'/]`), example: "require '" + module + "'"}, true
	}
	return spelling{}, false
}
