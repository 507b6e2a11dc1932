package teach

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/lore/lore/internal/platform/english"
	"github.com/lore/lore/internal/platform/lazy"
)

// A ban is a sentence that rules out some names, and says nothing more than why or what to use instead.
type ban struct {
	names   []name
	instead []name
	// described says that the replacement is put in words, as in `Use descriptive link text, not "here"`.
	described bool
}

// A name is something that a sentence names.
type name struct {
	text   string
	kind   nameKind
	marked bool // it is in backticks or spelled as code, so it is no English word
	quoted bool
	global bool // it is not the member of anything
	exact  bool // another name of the same module is asked for
}

// A nameKind is what the sentence says that a name is.
type nameKind int

const (
	unsaid nameKind = iota
	module
	function
	method
)

// codeSpan matches what is in backticks or quotes, and the words that only code is spelled like.
var codeSpan = lazy.Regexp("`[^`]+`" + `|"[^"]+"|“[^”]+”|\B'[^' ]+'\B|<[\w./]+>|(?:\w+\.)?\$[a-z]\w+(?:\(\))?|\B@[A-Z]\w*\b|` +
	`(?:[@.]\b|\b)(?:[\w-]+(?:(?:[./#]|::?)[\w-]+)+|\w*(?:_|[a-z][A-Z])\w*)(?:!|\((?:\.\.\.)?\))?|\B\.\w+\(\)|\b\w+(?:!?\((?:\.\.\.)?\)|!\B)`)

// mask puts § and a number in the place of each name, so that the sentence's form can be matched.
func mask(sentence string) (string, []string) {
	var spans []string
	masked := codeSpan().ReplaceAllStringFunc(sentence, func(span string) string {
		spans = append(spans, span)
		return "§" + strconv.Itoa(len(spans)-1)
	})
	return masked, spans
}

const (
	moduleNouns = `module|package|library|crate|header|gem`
	nouns       = moduleNouns + `|function|method|macro|annotation|decorator|class|type|keyword|statement|call|builtin|built-in|import`
	oneName     = `(?:(?:the|a|an) )?(?:(?:deprecated|builtin|built-in|standard|global|` + nouns + `) )*(§\d+|[\w-]+)(?: (?:` + nouns + `)s?)*`
	banned      = `(?P<banned>` + oneName + `(?:(?:,| or| and| nor|, or|, and| /) ` + oneName + `)*)(?: directly| anywhere| at all| any ?more)?`
	instead     = `(?P<instead>[^;:]+?)`
	doNot       = `(?:(?:we|you|code) )?(?:never|do not|don't|(?:must|should|shall) (?:not|never)|avoid|stop|ban|forbid|disallow|no)`
	useVerb     = `(?P<verb>us(?:e|ing)|call(?:ing|s to)?|invok(?:e|ing)|import(?:ing|s of)?(?: from)?|#?(?:include|including)|requir(?:e|ing)|depend(?:ing)? on|writ(?:e|ing)|commit|leave|touch|access)`
	choose      = `(?:(?:we|you) )?(?:must |should )?(?:always )?(?P<verb>use|call|import|include|write|prefer|favou?r)`
	// The rest of the sentence may give a reason, or the replacement.
	reason = `(?:(?:[;:,.] | [-—–]+ | \()(?P<rest>(?:use|call|prefer|import|write|it|it's|they|this|that|as|so|which|we|instead)\b.*)|,? (?:because|since|so that) .*)?$`
)

var banForms = []func() *regexp.Regexp{
	form(doNot + `(?: ` + useVerb + `)? ` + banned),
	form(banned + ` (?:is|are) (?:banned|forbidden|prohibited|disallowed|not (?:allowed|permitted)|deprecated)`),
	form(banned + ` (?:must|should|shall) (?:not|never) be (?P<verb>used|called|imported|included)`),
	form(choose + ` ` + instead + `,? (?:and not|not|never|instead of|rather than|over|in place of) ` + banned),
	form(`prefer ` + instead + ` to ` + banned),
	form(`replace ` + banned + ` (?:with|by) ` + instead),
	form(`instead of ` + banned + `, use ` + instead),
	form(`(?P<instead>§\d+),? not ` + banned),
}

func form(words string) func() *regexp.Regexp {
	return lazy.Regexp(`(?i)^(?:please |for example, )?` + words + reason)
}

var (
	namePhrase = lazy.Regexp(`(?i)` + oneName)
	separator  = lazy.Regexp(`(?i),? (?:or|and|nor|/) |, `)
	onlyNames  = lazy.Regexp(`^(§\d+|,| |or|and)*$`)
	masks      = lazy.Regexp(`§\d+`)
	// "Use X for large files, not Y" bans Y only there.
	circumstance = lazy.Regexp(`(?i)\b(in|for|on|at|to|during|inside|within|after|before)\b`)
	label        = lazy.Regexp(`^([\w ]{1,30}): `)
	describes    = lazy.Regexp(`(?i)^an? | (` + nouns + `)e?s$|[\w-] (import|call)$`)
	saysModule   = lazy.Regexp(`(?i)\b(` + moduleNouns + `|import|include|including|requir|depend)`)
	saysFunction = lazy.Regexp(`(?i)\b(function|macro|call|invok)`)
	saysMethod   = lazy.Regexp(`(?i)\bmethod`)
)

// parseBan reads a sentence whose scope has been cut off.
func parseBan(sentence string) (ban, bool) {
	masked, spans := mask(strings.TrimRight(sentence, ". "))
	if m := label().FindStringSubmatch(masked); m != nil && isTopic(m[1], spans) {
		masked = masked[len(m[0]):]
	}
	if conditional().MatchString(masked) {
		return ban{}, false
	}
	for _, f := range banForms {
		m := f().FindStringSubmatch(masked)
		group := func(name string) string {
			if i := f().SubexpIndex(name); m != nil && i >= 0 {
				return m[i]
			}
			return ""
		}
		if m == nil || circumstance().MatchString(group("instead")) {
			continue
		}
		b := ban{described: !onlyNames().MatchString(group("instead"))}
		for _, part := range separator().Split(group("banned"), -1) {
			b.names = append(b.names, nameIn(part, group("verb"), spans))
		}
		for _, span := range masks().FindAllString(group("instead")+" "+group("rest"), -1) {
			b.instead = append(b.instead, nameIn(span, "", spans))
		}
		for i, n := range b.names {
			// "Use Number.parseInt, not parseInt" bans only the one that stands alone.
			b.names[i].global = slices.ContainsFunc(b.instead, func(other name) bool { return strings.HasSuffix(other.text, "."+n.text) })
			b.names[i].exact = slices.ContainsFunc(b.instead, func(other name) bool {
				return strings.HasSuffix(other.text, ":"+n.text) || strings.HasSuffix(n.text, ":"+other.text)
			})
		}
		return b, true
	}
	return ban{}, false
}

// isTopic reports whether a label, as in "Error wrapping: …", only repeats what the names are about. Any other may be a condition.
func isTopic(label string, spans []string) bool {
	var stemmer english.Stemmer
	about := stemmer.Stems(english.SplitHumps(strings.Join(spans, " ")) + " imports logging errors style note important")
	return !slices.ContainsFunc(stemmer.Stems(label), func(stem string) bool { return !slices.Contains(about, stem) })
}

func nameIn(words, verb string, spans []string) name {
	n := name{text: namePhrase().FindStringSubmatch(words)[1]}
	said := strings.Replace(words, n.text, "", 1)
	if number, isMask := strings.CutPrefix(n.text, "§"); isMask {
		if i, err := strconv.Atoi(number); err == nil && i < len(spans) {
			n.marked, n.quoted = true, strings.ContainsAny(spans[i][:1], `"`) || strings.HasPrefix(spans[i], "“")
			n.text = strings.Trim(spans[i], "`\"“”'")
		}
	}
	bare, called := strings.CutSuffix(strings.Replace(n.text, "(...)", "()", 1), "()")
	switch {
	case n.quoted:
		return n
	case !n.marked && describes().MatchString(words):
		return name{} // In "wildcard imports" or "a blocking call", the word is no name.
	case strings.HasPrefix(bare, ".") && !strings.Contains(bare, "/"), saysMethod().MatchString(said) && !strings.Contains(bare, "."):
		n.kind, bare = method, strings.TrimPrefix(bare, ".")
	case called, saysFunction().MatchString(said + " " + verb):
		n.kind = function
	case saysModule().MatchString(said + " " + verb), strings.ContainsAny(bare, "/<"):
		n.kind = module
	}
	n.text = bare
	return n
}
