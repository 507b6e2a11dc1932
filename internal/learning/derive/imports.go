package derive

import (
	"go/token"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/rules"
)

// An Import says how to find the imports of a module.
type Import struct {
	Condition string // on a line
	Example   string // a line that imports it
}

var (
	identifier  = regexp.MustCompile(`^[A-Za-z_]\w*$`)
	dotted      = regexp.MustCompile(`^[A-Za-z_]\w*(\.[A-Za-z_]\w*)+$`)
	scoped      = regexp.MustCompile(`^\w+(::\w+)+$`)
	pathSegment = regexp.MustCompile(`[A-Za-z][\w-]*`)
	importWord  = regexp.MustCompile(`\b(import|from|require|include|use)\b`)
	modulePath  = regexp.MustCompile(`^[<@]?\w[\w./:-]*>?$`)
)

func inCode(expression string) string { return "line.code matches `" + expression + "`" }

// ImportOf finds the imports of some modules, or of any part of them. Go has an analyzer for that.
func ImportOf(l lang.Language, module string, more ...string) (Import, bool) {
	if !modulePath.MatchString(module) {
		return Import{}, false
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
		return Import{Condition: inCode(expression + ")"), Example: "import " + module}, isName
	case lang.JavaScript, lang.TypeScript:
		const keyword = `\b(from|import|require)[ (]*["']`
		return Import{Condition: inString(keyword, keyword+quoted+`["'/]`), Example: "import x from '" + module + "'"}, true
	case lang.Java:
		conditions := []string{inCode(`(^|[^.\w])` + quoted + `\b`)}
		for _, name := range append([]string{module}, more...) {
			if i := strings.LastIndexByte(name, '.'); i > 0 && token.IsExported(name[i+1:]) {
				// A wildcard brings the class in without naming it, so there its uses count.
				conditions = append(conditions, inCode(`(^|[^.\w])`+name[i+1:]+`\b`)+" && file.content contains "+Quote("import "+name[:i]+".*;"))
			}
		}
		return Import{Condition: strings.Join(conditions, " || "), Example: "import " + module + ".Example;"}, dotted.MatchString(module)
	case lang.C, lang.CPP:
		if l == lang.C && !strings.HasSuffix(module, ".h") {
			return Import{}, false
		}
		return Import{Condition: inString(`^\s*# *include`, `include *[<"]`+quoted+`[>"/]`), Example: "#include <" + module + ">"}, true
	case lang.Rust:
		crate := strings.ReplaceAll(module, "-", "_")
		quoted = strings.ReplaceAll(quoted, "-", "_")
		return Import{Condition: inCode(`(^|[^\w:])` + quoted + `::|\b(use|extern crate) +` + quoted + `\b`), Example: "use " + crate + "::example;"},
			identifier.MatchString(crate) || scoped.MatchString(crate)
	case lang.Ruby:
		return Import{Condition: inString(`^\s*require\b`, `require[ (]*["']`+quoted+`["'/]`), Example: "require '" + module + "'"}, true
	}
	return Import{}, false
}

// OtherNames returns the other names of some modules of Node.js: fs is node:fs too.
func OtherNames(l lang.Language, modules ...string) []string {
	const builtIn = "assert buffer child_process cluster crypto dns events fs http http2 https module net os path process querystring " +
		"readline stream timers tls url util vm worker_threads zlib"
	var names []string
	for _, module := range modules {
		bare, prefixed := strings.CutPrefix(module, "node:")
		switch first, _, _ := strings.Cut(bare, "/"); {
		case l != lang.JavaScript && l != lang.TypeScript || !has(builtIn, first):
		case prefixed:
			names = append(names, bare)
		default:
			names = append(names, "node:"+bare)
		}
	}
	return names
}

// importBans derives a ban on the modules that the edits stopped importing. Any edit may
// happen to remove the last use of a module, so the summary must forbid it, or every edit drop it.
func (l Lesson) importBans(mends []*mend) []Candidate {
	edits := map[string][]int{}
	for _, m := range mends {
		for _, module := range m.droppedModules() {
			if banned := l.Words.bannedPart(module); banned != "" {
				module = banned
			}
			edits[module] = appendNew(edits[module], m.index)
		}
	}
	var modules []string
	var behind []int
	for _, module := range slices.Sorted(maps.Keys(edits)) {
		if l.Words.bannedPart(module) != "" || len(edits[module]) == len(mends) {
			modules, behind = append(modules, module), appendNew(behind, edits[module]...)
		}
	}
	if l.occasions(behind) < 2 {
		return nil
	}
	tokens := tokensOf(modules...)
	language, banned := mends[0].old.language, appendNew(modules, l.Words.listedWith(tokens)...)
	for _, name := range OtherNames(language, banned...) {
		// The other name may be just what the edits asked for.
		if !slices.ContainsFunc(mends, func(m *mend) bool { return strings.Contains(m.After, name) }) {
			banned = appendNew(banned, name)
		}
	}
	found, ok := ImportOf(language, banned[0], banned[1:]...)
	if !ok {
		return nil
	}
	named := l.Words.bannedPart(modules[0]) != ""
	rule := rules.Rule{Each: rules.EachLine, Forbid: found.Condition}
	return []Candidate{{Rule: rule, Paths: l.pathsOf(behind), Edits: behind, Named: named, Plain: named && l.Words.bansPlainly(tokens)}}
}

// droppedModules returns the modules that the objected lines import, and the new text does not.
func (m *mend) droppedModules() []string {
	if m.old.language == lang.Go || m.Unknown || !slices.ContainsFunc(m.objected, func(l *line) bool { return importWord.MatchString(l.text) }) {
		return nil
	}
	old, err := m.old.language.Parse("", m.old.Content)
	if err != nil {
		return nil
	}
	now, err := m.old.language.Parse("", []byte(m.After))
	if err != nil {
		return nil
	}
	var dropped []string
	for _, module := range old.Modules {
		number := m.old.lines.At(module.Start) - m.old.offset
		objected := slices.ContainsFunc(m.objected, func(l *line) bool { return l.number == number })
		if objected && !slices.ContainsFunc(now.Modules, func(kept lang.Module) bool { return kept.Path == module.Path }) {
			dropped = append(dropped, module.Path)
		}
	}
	return dropped
}

// bannedPart returns the longest start of a module's path that ends in a name which the summary forbids, or "".
func (w *Words) bannedPart(module string) string {
	part := ""
	for _, at := range pathSegment.FindAllStringIndex(module, -1) {
		segment := module[at[0]:at[1]]
		if all(subwords(segment), w.bans) || w.bans(segment) {
			part = module[:at[1]]
		}
	}
	if part+".h" == module {
		return module
	}
	return part
}
