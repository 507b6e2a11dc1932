package derive

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"
)

// A view is the part of a line that a rule reads.
type view string

const (
	viewText    view = "text"
	viewCode    view = "code"
	viewComment view = "comment"
)

func (v view) of(l *line) string {
	switch v {
	case viewCode:
		return l.Code
	case viewComment:
		return l.Comment
	default:
		return l.text
	}
}

// A phrase is a regular expression that an edit took out of a line, or put into a message.
type phrase struct {
	part     Part
	view     view
	expr     string
	required bool
}

// A sighting is a phrase in one edit.
type sighting struct {
	phrase
	merit   float64 // how likely it is to be what was meant, from the words and the edit alone
	touched bool    // the edit changed just this, and left the rest of the line
	named   bool
	link    bool
	loose   bool // it would be a poor way to read code
	bare    bool // it has no word
}

// Limits on what one line adds to the search.
const (
	maxPieces = 160
	maxWindow = 5 // pieces that are not blank
)

var piece = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\d+\b|[\pL\d_]+|[ \t]+|[=!<>]=+|&&|\|\||.`) })

// A cut is a line in pieces, with what an edit did to each.
type cut struct {
	*Lesson
	kind   phrase
	shared map[string]bool // the words that several occasions have
	pieces []string
	views  []view // where each piece lies

	prose     bool
	touchedUp bool
	changed   []bool   // by piece
	inserted  []string // by the piece that it stands before; one longer than pieces
	shapes    []string // by piece: how a name was respelled
}

func (l *Lesson) cutLine(kind phrase, from, to *line, shared map[string]bool) *cut {
	c := &cut{Lesson: l, kind: kind, shared: shared, pieces: piece().FindAllString(from.text, maxPieces), touchedUp: to != nil, prose: from.prose}
	n := len(c.pieces)
	c.changed, c.inserted, c.shapes = make([]bool, n), make([]string, n+1), make([]string, n)
	c.findViews(from)
	if to == nil {
		return c
	}
	other := piece().FindAllString(to.text, maxPieces)
	partners := append(align(c.pieces, other), len(other))
	next, run := 0, 0
	for i, j := range partners {
		if j < 0 {
			c.changed[i] = true
			run++
			continue
		}
		switch written := other[next:j]; {
		case run == 0:
			c.inserted[i] = strings.Join(written, "")
		case run == 1 && len(written) == 1:
			if shapes := respellings(c.pieces[i-1], written[0]); len(shapes) > 0 {
				c.shapes[i-1] = shapes[0]
			}
		}
		next, run = j+1, 0
	}
	return c
}

func (c *cut) findViews(l *line) {
	code, column := []rune(l.Code), 0
	comment := len(l.text)
	if l.Comment != "" {
		comment = strings.LastIndex(l.text, l.Comment)
	}
	offset := 0
	for _, p := range c.pieces {
		width := utf8.RuneCountInString(p)
		switch {
		case c.kind.part != InFile || c.prose:
			c.views = append(c.views, viewText)
		case comment >= 0 && offset >= comment && offset < comment+len(l.Comment):
			c.views = append(c.views, viewComment)
		case column+width <= len(code) && string(code[column:column+width]) == p:
			c.views = append(c.views, viewCode)
		default:
			c.views = append(c.views, viewText)
		}
		column, offset = column+width, offset+len(p)
	}
}

// sightings returns a phrase for each short run of pieces that the edit changed, or that the words name.
func (c *cut) sightings() []sighting {
	var found []sighting
	for i := range c.pieces {
		solid := 0
		for j := i + 1; j <= len(c.pieces) && solid < maxWindow; j++ {
			if !isBlank(c.pieces[j-1]) {
				solid++
			}
			for _, opens := range slices.Compact([]bool{false, c.opensAt(i)}) {
				for _, closes := range slices.Compact([]bool{false, j == len(c.pieces)}) {
					if s, ok := c.sight(window{i, j, opens, closes}); ok {
						found = append(found, s)
					}
				}
			}
		}
	}
	return found
}

func (c *cut) opensAt(i int) bool { return i == 0 || i == 1 && isBlank(c.pieces[0]) }

// A window is the pieces from one index up to another, and whether it is tied to the line's start and to its end.
type window struct {
	from, to      int
	opens, closes bool
}

// touches reports whether the edit changed something in the window, or put something into it.
func (c *cut) touches(w window) bool {
	inner := c.inserted[w.from+1 : w.to]
	for i := w.from; i < w.to; i++ {
		if p := c.pieces[i]; c.changed[i] && (!isWord(p) || c.shared[p] || c.shapes[i] != "") {
			return true
		}
	}
	return slices.ContainsFunc(inner, func(text string) bool { return text != "" }) ||
		w.opens && c.inserted[w.from] != "" || w.closes && c.inserted[w.to] != ""
}

// inString reports whether every word of the window lies outside the code.
func (c *cut) inString(w window) bool {
	for i := w.from; i < w.to; i++ {
		if isWord(c.pieces[i]) && c.views[i] == viewCode {
			return false
		}
	}
	return true
}

// onlyRespelled reports whether the edit replaced no word of the window by another.
func (c *cut) onlyRespelled(w window) bool {
	for i := w.from; i < w.to; i++ {
		if c.changed[i] && isWord(c.pieces[i]) && c.shapes[i] == "" && !has("public private protected static final abstract const volatile", c.pieces[i]) {
			return false
		}
	}
	return c.touches(w)
}

func (c *cut) sight(w window) (sighting, bool) {
	pieces := c.pieces[w.from:w.to]
	s := sighting{phrase: c.kind, touched: c.touches(w), bare: true}
	first, last := pieces[0], pieces[len(pieces)-1]
	banned := slices.ContainsFunc(pieces, func(p string) bool { return c.shared[p] && c.Words.onlyBans(p) })
	marked := !c.touchedUp && isMarker(strings.Join(pieces, ""), c.kind.required)
	looseBlank := isBlank(first) && !c.changed[w.from] && (len(pieces) > 1 && isWord(pieces[1]) || w.opens) || isBlank(last) && !c.changed[w.to-1] && (len(pieces) == 1 || isWord(pieces[len(pieces)-2]))
	if !s.touched && !marked && (!banned || c.kind.required) || looseBlank {
		return s, false
	}
	var expr strings.Builder
	concrete := false
	for i := w.from; i < w.to; i++ {
		text, literal := c.render(i, w)
		expr.WriteString(text)
		concrete = concrete || literal && (c.changed[i] || !isBlank(c.pieces[i]))
		if literal && isWord(c.pieces[i]) {
			s.bare = false
			s.named = s.named || c.Words.Names(c.pieces[i])
		}
	}
	s.named = s.named || banned
	// Code is more than its words. One of them is enough only if the summary forbids just that, or it is a modifier that went.
	s.loose = !s.bare && !c.inString(w) && !c.Words.bansPlainly(tokensOf(pieces...)) && !c.onlyRespelled(w)
	s.view, s.expr, s.merit = c.viewOf(w), c.anchored(expr.String(), w), c.merit(w)
	return s, concrete
}

// render writes one piece. A word that the edits do not share stands for any.
func (c *cut) render(i int, w window) (expr string, literal bool) {
	p := c.pieces[i]
	first, last := i == w.from && !w.opens, i == w.to-1 && !w.closes
	switch {
	case isBlank(p) && c.changed[i] && w.closes && i == w.to-1:
		return `[ \t]`, true
	case isBlank(p) && c.changed[i] && strings.Contains(p, "\t"):
		return ` *\t`, true
	case isBlank(p) && c.changed[i] && len(p) > 1 && i > 0:
		return ` {2,}`, true
	case isBlank(p) && len(p) > 1 || p == "\t":
		return `\s+`, i > 0
	case c.shapes[i] != "":
		shape := c.shapes[i]
		if last {
			shape = strings.TrimSuffix(shape, `\w*`)
		}
		if first && !strings.HasPrefix(shape, "_") && strings.HasPrefix(shape, "[") && !strings.Contains(shape, "+") {
			return `\b` + shape, false // That a word has a capital says nothing without its place.
		}
		return boundary(first, "a") + shape + boundary(last && shape == c.shapes[i], "a"), true
	case isNumber(p) && (!c.shared[p] || !c.Words.says(p)):
		return `\d+`, false
	case isWord(p) && !c.shared[p] && i == 0 && w.opens && c.kind.part != InFile:
		return `[^ :]+`, false // A prefix may be a path.
	case isWord(p) && !c.shared[p] && (first || last):
		return `\w`, false
	case isWord(p) && !c.shared[p]:
		return `\w+`, false
	}
	return boundary(first, p[:1]) + regexp.QuoteMeta(p) + boundary(last, p[len(p)-1:]), true
}

// boundary is \b at the edge of a phrase, beside the letters that \b knows.
func boundary(edge bool, letter string) string {
	if edge && letter[0] < utf8.RuneSelf && isWordByte(letter[0]) {
		return `\b`
	}
	return ""
}

func (c *cut) anchored(expr string, w window) string {
	switch {
	case !w.opens:
	case c.kind.part == InFile && !isBlank(c.pieces[w.from]):
		expr = `^\s*` + expr
	default:
		expr = "^" + expr
	}
	if w.closes {
		expr += "$"
	}
	return expr
}

func (c *cut) viewOf(w window) view {
	views := slices.Compact(slices.Clone(c.views[w.from:w.to]))
	// Comments are blanked in the code, so its blanks and its end are not the line's.
	blanks := w.closes || isBlank(c.pieces[w.to-1]) && c.changed[w.to-1] || isBlank(c.pieces[w.from]) && c.changed[w.from]
	if len(views) > 1 || blanks || views[0] == viewComment && w.opens {
		return viewText
	}
	return views[0]
}

// merit prefers a window that holds the whole of what changed, what the words
// name and what is attached to those, as :// is to http, and nothing else.
func (c *cut) merit(w window) float64 {
	merit := 0.0
	if ticket().MatchString(strings.Join(c.pieces[w.from:w.to], "")) {
		merit += 1.5
	}
	for i := w.from; i < w.to; i++ {
		switch p := c.pieces[i]; {
		case c.shared[p] && c.Words.onlyBans(p) && !slices.Contains(c.pieces[w.from:i], p):
			merit += 1.5
		case c.changed[i] && !isWord(p) && slices.Contains(c.changed[w.from:i], true):
			merit += 0.1
		case c.changed[i] && (!isWord(p) || c.shared[p] || c.shapes[i] != ""):
			merit += 0.6
		case isBlank(p):
			merit -= 0.1
		case isWord(p) && c.shared[p] && c.Words.says(p):
			merit += 0.3
		case c.attached(i, w):
			merit += 0.3
		default:
			merit -= 0.6
		}
	}
	if w.opens && c.kind.part != InFile && slices.ContainsFunc(c.shapes[w.from:w.to], func(shape string) bool { return shape != "" }) {
		merit += 2 // The case of a title's first word.
	}
	if w.opens && (c.views[w.from] == viewCode || c.kind.part != InFile) && (c.changed[w.from] || c.inserted[w.from] != "") && !c.isCalled(w.from) {
		merit += 0.2 // It is a command, a key or a title's first word.
	} else if w.opens {
		merit -= 0.3
	}
	if w.closes && c.changed[w.to-1] && !isWord(c.pieces[w.to-1]) {
		merit += 0.3
	} else if w.closes {
		merit -= 0.3
	}
	return merit
}

func (c *cut) isCalled(i int) bool { return i+1 < len(c.pieces) && has("( . [", c.pieces[i+1]) }

// attached reports whether a piece belongs to the name that was changed or is banned, with no blank between them.
func (c *cut) attached(i int, w window) bool {
	if p := c.pieces[i]; isWord(p) && !c.shared[p] || has(`; , ) " '`, p) {
		return false
	}
	for _, step := range []int{-1, 1} {
		for k := i + step; k >= w.from && k < w.to && !isBlank(c.pieces[k]) && (step > 0 || c.pieces[k] != "("); k += step {
			if c.changed[k] || c.Words.bans(c.pieces[k]) {
				return c.views[i] != viewText || k+1 < len(c.pieces) && i+1 < len(c.pieces) && !isBlank(c.pieces[i+1]) || isWord(c.pieces[i])
			}
		}
	}
	return false
}

func isBlank(p string) bool { return p[0] == ' ' || p[0] == '\t' }

func isNumber(p string) bool { return strings.Trim(p, "0123456789") == "" }

func isWord(p string) bool { return isWordByte(p[0]) && !isNumber(p) }

var (
	ticket = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(?:(?:[A-Z][A-Za-z]+: )?[A-Z]{2,}-\d+|(?:[A-Z][a-z]+:? )?#\d+|[A-Z][a-z]+(?:-[A-Za-z]+)+:)$`)
	})
	marker = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(?:XXX+|FIXME|HACK|WIP|DEBUG|TBD|TODO|DO NOT \w+|[a-zA-Z]{2,}\.[a-zA-Z]{2,}\(|[a-z]{2,} -[a-z]+)$`)
	})
)

// isMarker reports whether a text means something by itself, even in a line that was deleted or written whole: XXX, PROJ-123.
func isMarker(text string, required bool) bool {
	return ticket().MatchString(text) || !required && marker().MatchString(text)
}
