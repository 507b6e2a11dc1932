package derive

import (
	"regexp"
	"slices"
	"strings"

	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/platform/lazy"
	"github.com/lore/lore/rules"
)

// ScriptFunctions are the global functions of JavaScript that a project may rule out.
const ScriptFunctions = "eval alert confirm prompt require fetch escape unescape parseInt parseFloat isNaN isFinite setTimeout setInterval"

// cLibrary matches the functions of C that C++ has under std too.
const cLibrary = `(?:str|mem|ato)[a-z]+|[a-z]*(?:printf|scanf|time|rand|gets|puts)|(?:m|c|re)alloc|free|fopen|getenv|exit|abort|system|signal`

// A synonym is another way in which some languages write what a pattern finds. Two edits will rarely show them all.
type synonym struct {
	languages string
	pattern   func() *regexp.Regexp
	as        string // what the match of pattern becomes
	inFix     bool   // a fix must be rewritten in the same way
}

var (
	windowNames = strings.NewReplacer(" require", "", " ", "|").Replace(ScriptFunctions) + "|document|localStorage|sessionStorage|location|navigator"
	onWindow    = lazy.Regexp(`^(` + windowNames + `)\b`)
)

var synonyms = []synonym{
	{"go", lazy.Regexp(`^[$\w.]+\{\$\*_, (\w+): (\w+), \$\*_\}$`), "$$_.$1 = $2", true},
	{"java", lazy.Regexp(`^([$\w.]+)\.(\w+)\(\$\*\w+\)$`), "$1::$2", true},
	{"java", lazy.Regexp(`^([A-Z]\w*\.|assert[A-Z])\w`), "$$_.$0", false},
	{"java", lazy.Regexp(`^new ([A-Z]\w*[(<])`), "new $$_.$1", false},
	{"javascript typescript", lazy.Regexp(`^for \((?:const|let|var) \$_ (in|of) \$_\) \{ \$\*_ \}$`), "for ($$*_ $1 $$_) $$_", true},
	{"javascript typescript", lazy.Regexp(`^use[A-Z]\w*\(`), "React.$0", false},
	{"javascript typescript", lazy.Regexp(`^React\.`), "react.", false}, // as imported by name
	{"javascript typescript", onWindow, "window.$1", false},
	{"javascript typescript", onWindow, "globalThis.$1", false},
	{"javascript typescript", lazy.Regexp(`^window\.(` + windowNames + `)\b`), "$1", false},
	{"javascript typescript", lazy.Regexp(`^(\$\w+)\.(\w+(\([^=]*\))?)$`), "$1?.$2", true},
	{"typescript", lazy.Regexp(`^enum `), "const enum ", false},
	{"ruby", lazy.Regexp(`^(\$\w+)\.(\w)`), "$1&.$2", true},
	{"ruby", lazy.Regexp(`^\$\w+\.([a-z]+_\w+[!?]?\(\$\*\w+\))$`), "$1", true}, // on self
	{"ruby", lazy.Regexp(`^(\$_\.\w+)(\.\w+)$`), "$1($$*_)$2", true},
	{"ruby", lazy.Regexp(`^([a-z]+_\w+)\(\$\*_\)$`), "$1 { $$*_ }", true},
	{"python javascript typescript java", lazy.Regexp(`^(log|logger|session|db|page|client|cursor|conn|cache|app)\.`), "$$_.$0", false}, // as often a field
	{"ruby", lazy.Regexp(`^[A-Z]\w*\.`), "::$0", false},
	{"python", lazy.Regexp(`^np\.`), "numpy.", true},
	{"python", lazy.Regexp(`^pd\.`), "pandas.", true},
	{"python", lazy.Regexp(`^(\w+\(.*["'])\)$`), "$1, $$_=$$_, $$*_)", true},
	{"python", lazy.Regexp(`^@(\w+($|\())`), "@$$_.$1", false},
	{"python", lazy.Regexp(`^[A-Z][a-z]\w*($|[(\[])`), "$$_.$0", false},
	{"python", lazy.Regexp(`^(datetime|date)\.(utc\w+|now|today|from\w+|strptime)\b`), "datetime.$0", false},
	{"c cpp", lazy.Regexp(`^\$_ (\$\w+\(.*\) \{ \$\*_ \})$`), "$$_ *$1", true},
	{"cpp", lazy.Regexp(`^(` + cLibrary + `)\(`), "std::$0", false},
	{"c cpp", lazy.Regexp(`^(\$\w+)\.(\w)`), "$1->$2", true},
	{"c cpp", lazy.Regexp(`^(\$\w+)->(\w)`), "$1.$2", true},
	{"c cpp", lazy.Regexp(`\((\$\w+)\[0\]\)`), "(*$1)", false},
	{"cpp", lazy.Regexp(`^enum \$_ \$_$`), "enum $$_ : $$_ $$_", true},
	{"cpp", lazy.Regexp(`^([\w:]+)<\$\*\w+>$`), "$1", true},
	{"cpp", lazy.Regexp(`^std::make_\w+$`), "$0<$$*_>", true},
	{"rust", lazy.Regexp(`\bdyn ([A-Z])`), "dyn $$_::$1", false},
	{"rust", lazy.Regexp(`^([A-Z]\w*|[a-rt-z]\w*|s[a-su-z]\w*)::[\w$]|^[A-Z]\w*($|<)`), "$$_::$0", false}, // Nothing stands before std.
	{"rust", lazy.Regexp(`^#\[(\w+)\(([\w:]+)\)\]$`), "#[$1($$*_, $2, $$*_)]", true},
}

// A rewrite is a pattern with its fix, if it has one.
type rewrite struct{ pattern, fix string }

func (r rewrite) synonyms(language lang.Language) []rewrite {
	var others []rewrite
	for _, s := range synonyms {
		if !has(s.languages, string(language)) || !s.pattern().MatchString(r.pattern) {
			continue
		}
		if strings.HasPrefix(s.as, "$$_.") && language.IsBuiltin(wordOrMark().FindString(r.pattern)) {
			continue // It is in no module that could qualify it.
		}
		other := rewrite{pattern: s.pattern().ReplaceAllString(r.pattern, s.as)}
		if !s.inFix {
			other.fix = r.fix
		} else if s.pattern().MatchString(r.fix) {
			other.fix = s.pattern().ReplaceAllString(r.fix, s.as)
		}
		others = append(others, other)
	}
	return others
}

// OtherSpellings returns the patterns for the same thing under another syntax: Java's System::exit, a browser's window.alert.
func OtherSpellings(language lang.Language, pattern string) []string {
	var patterns []string
	for _, other := range (rewrite{pattern: pattern}).synonyms(language) {
		patterns = append(patterns, other.pattern)
	}
	return patterns
}

var (
	comparison = lazy.Regexp(`^([$\w.:*, ()]+) (===?|!==?|>) ([$\w.:*, ()"'-]+)$`)
	receiver   = lazy.Regexp(`^\w+\.`)
	measure    = lazy.Regexp(`(?i)len|size|count|index|find`)
	wholeCall  = lazy.Regexp(`^(!|not )?([$\w.:]+\([^()]*\))$`)
)

// comparisons returns a comparison with the other operators that ask the same question, or its opposite.
func (r rewrite) comparisons(language lang.Language) []rewrite {
	m := comparison().FindStringSubmatch(r.pattern)
	if m == nil || m[2] == ">" && !has("0 -1", m[3]) {
		return nil
	}
	operators := []string{"==", "!="}
	if language == lang.JavaScript || language == lang.TypeScript {
		operators = append(operators, "===", "!==")
	}
	if has("0 -1", m[3]) && measure().MatchString(m[1]) {
		operators = append(operators, ">") // A length or an index is never less.
	}
	var others []rewrite
	for _, operator := range operators {
		other := rewrite{m[1] + " " + operator + " " + m[3], r.fix}
		if (operator[0] == '=') != (m[2][0] == '=') {
			other.fix = negated(r.fix, language)
		}
		others = append(others, other)
	}
	return others
}

// negated returns the opposite of a fix that is one call, or else "".
func negated(fix string, language lang.Language) string {
	switch m := wholeCall().FindStringSubmatch(fix); {
	case m == nil:
		return ""
	case m[1] != "":
		return m[2]
	case language == lang.Python:
		return "not " + fix
	}
	return "!" + fix
}

// Completed returns a rule with what its language is known to add to two edits.
func (w *Words) Completed(r rules.Rule, language lang.Language) rules.Rule {
	if language == lang.Python && slices.Equal(r.Pattern, rules.Strings{"open($*_)"}) && r.Where == "" && slices.ContainsFunc(r.Lacks, isForText) {
		r.Pattern, r.Where = rules.Strings{"open($*args)"}, "not (args.text matches `[\"'][rwax+]*b[rwax+]*[\"']`)"
	}
	if known := r.Pattern; len(r.Fix) == 0 { // $_.json takes in response.json.
		r.Pattern = slices.DeleteFunc(slices.Clone(known), func(pattern string) bool {
			return receiver().MatchString(pattern) && slices.Contains(known, receiver().ReplaceAllString(pattern, "$$_."))
		})
	}
	r = inAsyncItself(withExcuses(withAnyCatch(r), language), language)
	// A reference has no arguments to test.
	if language == lang.Java && (r.Where != "" || len(r.Lacks)+len(r.Has)+len(r.NotFollowedBy)+len(r.NotInside) > 0) {
		return r
	}
	// "Do not compare with nil" is about either operator, and "not size() == 0" about one.
	anyOperator := w.saysAny("compare comparison") && !slices.ContainsFunc(strings.Fields("== === != !== >"), func(o string) bool { return strings.Contains(w.text, o) })
	rewrites := make([]rewrite, len(r.Pattern))
	for i, pattern := range r.Pattern {
		rewrites[i].pattern = pattern
		if len(r.Fix) > 0 {
			rewrites[i].fix = r.Fix[min(i, len(r.Fix)-1)]
		}
	}
	for _, one := range slices.Clone(rewrites) {
		others := one.synonyms(language)
		if anyOperator {
			others = append(others, one.comparisons(language)...)
		}
		for _, other := range others {
			if !slices.ContainsFunc(rewrites, func(known rewrite) bool { return known.pattern == other.pattern }) {
				rewrites = append(rewrites, other)
			}
		}
	}
	if len(rewrites) == len(r.Pattern) {
		return r
	}
	r.Pattern, r.Fix = nil, nil
	for _, one := range rewrites {
		r.Pattern, r.Fix = append(r.Pattern, one.pattern), append(r.Fix, one.fix)
	}
	if slices.Contains(r.Fix, "") {
		r.Fix, r.UnsafeFix = nil, false
	}
	return r
}

var (
	keywordArgument = lazy.Regexp(`^(\w+)(?:=|: )(.+)$`)
	oneOption       = lazy.Regexp(`^\{ ?(\w+: [$\w]+) ?\}$`)
)

var catchesOne = lazy.Regexp(`^(?:catch \((\w+Exception) \$_\)|except (\w+)(?: as \$_)?:)`)

// withAnyCatch makes a rule on catching one exception find it in a list of several too.
func withAnyCatch(r rules.Rule) rules.Rule {
	var patterns rules.Strings
	var names []string
	for _, pattern := range r.Pattern {
		m := catchesOne().FindStringSubmatch(pattern)
		if m == nil || r.Where != "" || len(r.Fix) > 0 {
			return r
		}
		header := "catch ($caught $_)"
		if m[1] == "" {
			header = "except $*caught:"
		}
		patterns, names = appendNew(patterns, header+pattern[len(m[0]):]), appendNew(names, m[1]+m[2])
	}
	r.Pattern, r.Where = patterns, "caught.text matches "+Quote(`\b(`+strings.Join(names, "|")+`)\b`)
	return r
}

// promiseUses are the ways to wait for a call, or to leave that to the caller. "await $_" would also excuse a call in an awaited callback.
var promiseUses = []string{"await …", "await ….$_($*_)", "await $_($*_, …, $*_)", "await $_([$*_, …, $*_])", "return …", "$_ => …", "($*_) => …"}

// asyncFunction matches the pattern for any async function of Python or Rust, up to its name.
var asyncFunction = lazy.Regexp(`^(async (?:def|fn)) \$_\(`)

// inAsyncItself keeps a rule on async functions out of the plain functions and closures within them, which are handed to a thread.
func inAsyncItself(r rules.Rule, language lang.Language) rules.Rule {
	if len(r.Inside) != 1 || r.Where != "" || !asyncFunction().MatchString(r.Inside[0]) {
		return r
	}
	r.Inside, r.Where = rules.Strings{asyncFunction().ReplaceAllString(r.Inside[0], "$1 $$outer(")}, "fn.name == outer.text"
	closures := rules.Strings{"lambda: $_", "lambda $*_: $_"}
	if language == lang.Rust {
		closures = rules.Strings{"|| $_", "move || $_"}
	}
	r.NotInside = slices.Concat(r.NotInside, closures)
	return r
}

// withExcuses adds to what a rule demands the other ways to give it, or to leave it to the caller.
func withExcuses(r rules.Rule, language lang.Language) rules.Rule {
	if len(r.Lacks) == 1 && keywordArgument().MatchString(r.Lacks[0]) {
		switch language {
		case lang.Python:
			r.Lacks = rules.Strings{r.Lacks[0], "**$_"}
		case lang.Ruby:
			r.Lacks = rules.Strings{r.Lacks[0], keywordArgument().ReplaceAllString(r.Lacks[0], ":$1 => $2"), "**$_"}
		}
	}
	if len(r.Lacks) == 1 && oneOption().MatchString(r.Lacks[0]) {
		r.Lacks = rules.Strings{oneOption().ReplaceAllString(r.Lacks[0], "{ $$*_, $1, $$*_ }")}
	}
	if slices.Equal(r.NotInside, rules.Strings{"await $_"}) && language != lang.Python {
		r.NotInside = nil
		for _, call := range r.Pattern {
			for _, one := range append([]string{call}, OtherSpellings(language, call)...) {
				for _, use := range promiseUses {
					r.NotInside = appendNew(r.NotInside, strings.Replace(use, "…", one, 1))
				}
			}
		}
	}
	// Whoever is handed a file or a ticker closes it.
	if len(r.NotFollowedBy) == 1 && assignsLink().MatchString(r.Pattern[0]) {
		returned := "return $" + linkHole
		if language == lang.Go {
			returned = "return $*_, $" + linkHole + ", $*_"
		}
		r.NotFollowedBy = rules.Strings{r.NotFollowedBy[0], returned}
	}
	return r
}

var assignsLink = lazy.Regexp(`^[^(]*\$` + linkHole + `\b[^(]*= `)

// isForText reports whether an argument of Python's open is an error in binary mode.
func isForText(argument string) bool {
	name, _, _ := strings.Cut(argument, "=")
	return has("encoding errors newline", name)
}
