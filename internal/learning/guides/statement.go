package guides

import (
	"strings"

	"github.com/lore/lore/internal/platform/lazy"
	"github.com/lore/lore/internal/platform/markdown"
	"github.com/lore/lore/rules"
)

// A Statement is one sentence of a guide.
type Statement struct {
	File string `json:"file"`
	Line int    `json:"line"`
	Text string `json:"text"`

	Context *Context `json:"-"`
}

// Is reports whether two statements are the same sentence of the same guide.
func (s Statement) Is(other Statement) bool {
	return s.File == other.File && s.Line == other.Line && s.Text == other.Text
}

// A Context is what stands around a statement.
type Context struct {
	Reach
	Headings []string
	LeadIn   string // the line that introduces its list
	Next     string // the sentence after it in its paragraph, which may take some of it back
	Examples []rules.Example
	Language string // of the examples, as their fences name it
}

var (
	bullet      = lazy.Regexp(`(?m)^[ \t]*(?:[-*+]|\d+[.)])[ \t]+`)
	sentenceEnd = lazy.Regexp("[.!?][\"*]*\\s+[A-Z`*(]")
	abbreviated = lazy.Regexp(`(?i)\b(e\.g|i\.e|vs|u\.s|etc)$`)
	checkBox    = lazy.Regexp(`^\[[ xX]\] `)
)

func split(file, text string, linesBefore int, reach Reach) []Statement {
	var statements []Statement
	for _, section := range markdown.Parse(file, []byte(strings.ReplaceAll(text, "\r\n", "\n"))).Sections {
		for _, s := range splitSection(section) {
			s.File, s.Line, s.Context.Reach = file, s.Line+linesBefore, reach
			statements = append(statements, s)
		}
	}
	return statements
}

func splitSection(section markdown.Section) []Statement {
	var statements []Statement
	var leadIn, above string
	var owner *Context // of the rule that the next code block illustrates
	for _, b := range section.Blocks {
		if b.Kind == markdown.Code && owner != nil {
			owner.illustrate(b, above)
		}
		above = b.Text
		if b.Kind == markdown.Paragraph && b.Depth == 0 {
			leadIn = ""
		}
		for _, s := range sentences(b) {
			s.Context.Headings, s.Context.LeadIn = section.Headings, leadIn
			statements = append(statements, s)
			if s.IsRule() {
				owner = s.Context
			}
		}
		if b.Kind == markdown.Paragraph && strings.HasSuffix(strings.TrimSpace(b.Text), ":") {
			leadIn = b.Text
		}
	}
	return statements
}

// sentences splits a block. A comment in a template may hold several paragraphs, or a list.
func sentences(b markdown.Block) []Statement {
	if inside, ok := strings.CutPrefix(strings.TrimSpace(b.Text), "<!--"); ok && b.Kind == markdown.HTML {
		b.Text, _, _ = strings.Cut(inside, "-->")
	} else if b.Kind != markdown.Paragraph && b.Kind != markdown.Item {
		return nil
	}
	var found []Statement
	line := b.Line
	for paragraph := range strings.SplitSeq(bullet().ReplaceAllString(b.Text, "\x00"), "\x00") {
		for _, part := range strings.SplitAfter(paragraph, "\n\n") {
			for rest := part; rest != ""; {
				end := endOfSentence(rest)
				blank := rest[:len(rest)-len(strings.TrimLeft(rest, " \t\n"))]
				s := Statement{Line: line + strings.Count(blank, "\n"), Text: oneLine(rest[:end])}
				s.Context = &Context{Next: oneLine(rest[end:][:endOfSentence(rest[end:])])}
				if strings.Count(s.Text, " ") >= 1 {
					found = append(found, s)
				}
				line += strings.Count(rest[:end], "\n")
				rest = rest[end:]
			}
		}
	}
	return found
}

func oneLine(text string) string {
	return checkBox().ReplaceAllString(strings.Join(strings.Fields(text), " "), "")
}

func endOfSentence(text string) int {
	for _, at := range sentenceEnd().FindAllStringIndex(text, -1) {
		if inCode := strings.Count(text[:at[0]], "`")%2 == 1; !inCode && !abbreviated().MatchString(text[:at[0]]) {
			return at[1] - 1
		}
	}
	return len(text)
}

var (
	badLabel  = lazy.Regexp(`(?i)^\W*(bad|wrong|incorrect|avoid|don't|do not|before|not|instead of)\b[^\n]{0,40}$|^\W*(❌|👎)`)
	goodLabel = lazy.Regexp(`(?i)^\W*(good|right|correct|better|prefer(red)?|do|after|use|instead)\b[^\n]{0,40}$|^\W*(✅|👍)`)
	comment   = lazy.Regexp(`^\s*(//|#|/\*|--)`)
)

// illustrate takes the code that is labelled good or bad, above its block or by comments in it, as examples.
func (c *Context) illustrate(code markdown.Block, above string) {
	label, lines := above, []string{}
	flush := func() {
		sample := &rules.Sample{Snippet: strings.TrimSpace(strings.Join(lines, "\n"))}
		last := len(c.Examples) - 1
		switch bad := badLabel().MatchString(label); {
		case sample.Snippet == "" || !bad && !goodLabel().MatchString(label):
		case bad && last >= 0 && c.Examples[last].Bad == nil:
			c.Examples[last].Bad = sample
		case bad:
			c.Examples = append(c.Examples, rules.Example{Bad: sample})
		case last >= 0 && c.Examples[last].Good == nil:
			c.Examples[last].Good = sample
		default:
			c.Examples = append(c.Examples, rules.Example{Good: sample})
		}
	}
	for line := range strings.SplitSeq(code.Text, "\n") {
		if comment().MatchString(line) && (badLabel().MatchString(line) || goodLabel().MatchString(line)) {
			flush()
			label, lines = line, nil
		} else {
			lines = append(lines, line)
		}
	}
	flush()
	c.Language = code.Info
}

var (
	directive = lazy.Regexp(`(?i)\b(must|should|shall|never|always|do not|don't|avoid|prefer|instead of|rather than|require an?)\b|[\x60"],? not [\x60"]|` +
		`^\W*(please )?(use|keep|write|add|include|replace|wrap|sign|name|start|end|follow|return|document|update|no)\b`)
	// What a rule is about must show in a change.
	aboutChange = lazy.Regexp("(?i)`|\"|\\b(comments?|tests?|functions?|methods?|errors?|imports?|commits?|titles?|descriptions?|changelog|names?|types?|variables?|" +
		"fields?|logs?|logging|docs|documentation|lines?|code|apis?|dependenc(y|ies)|deps|spelling|letter|dot|period|imperative)\\b")
	// Sections on working with the project, and not on what it accepts.
	procedure = lazy.Regexp(`(?i)\b(set ?up|install\w*|debugging|releas(e|es|ing)$|publish\w*|triag\w*|verification|running|getting started|steps|` +
		`conduct|policy|licen[cs]e|certificate|overview|structure|deprecated|maintenance|prioriti[sz]e)\b`)
	command = lazy.Regexp("(?i)\\bthis comment\\b|\\brun\\b|`(make|go|npm|pnpm|yarn|mvn|cargo|pip|tox) ")
)

// IsRule reports whether a statement tells a contributor what a change must be like.
func (s Statement) IsRule() bool {
	return directive().MatchString(s.Text) && aboutChange().MatchString(s.Text) && !command().MatchString(s.Text) &&
		!strings.HasSuffix(s.Text, "?") && !procedure().MatchString(strings.Join(s.Context.Headings[min(1, len(s.Context.Headings)):], "\n"))
}
