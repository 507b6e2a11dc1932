package lang

import (
	"slices"
	"strings"
)

// cutFrames returns the frames for lines that begin and end anywhere.
func (l Language) cutFrames(code string) []Frame {
	var frames []Frame
	for _, inner := range l.missingBrackets(code) {
		switch l {
		case Python:
			frames = append(frames, pythonBlocks(code, inner))
		case Ruby:
			frames = append(frames, rubyBlocks(inner)...)
		}
		for _, outer := range l.Frames() {
			frames = append(frames, Frame{outer.Before + inner.Before, inner.After + outer.After})
		}
	}
	return frames
}

// missingBrackets returns the ways to balance code. They differ in what the outermost stray "}" closes.
func (l Language) missingBrackets(code string) []Frame {
	comment := ""
	if shut := strings.Index(code, "*/"); shut >= 0 && l != Python && l != Ruby && !strings.Contains(code[:shut], "/*") {
		comment = "/*\n"
	}
	code = comment + code
	var openers, closers []string // innermost first, and innermost last
	outermost := -1
	tokens := l.Tokens(code)
	for i, t := range tokens {
		next := ""
		if i+1 < len(tokens) {
			next = tokens[i+1].Text
		}
		switch opens := strings.Index("([{", t.Text); {
		case t.Kind != Punctuation:
		case opens >= 0:
			closers = append(closers, ")]}"[opens:opens+1])
		case !strings.Contains(")]}", t.Text):
		case len(closers) > 0:
			closers = closers[:len(closers)-1]
		case t.Text == "}":
			outermost = len(openers)
			openers = append(openers, l.braceBefore(next))
		default:
			openers = append(openers, map[string]string{")": "_(\n", "]": "_ = [\n"}[t.Text])
		}
	}
	slices.Reverse(closers)
	after := ""
	if len(closers) > 0 {
		after = "\n" + strings.Join(closers, "")
	}
	var frames []Frame
	for i, opener := range slices.Concat([]string{""}, l.facts().openers) {
		chosen := slices.Clone(openers)
		if i > 0 && outermost < 0 {
			break
		} else if i > 0 {
			chosen[outermost] = opener
		}
		slices.Reverse(chosen)
		frames = append(frames, Frame{strings.Join(chosen, "") + comment, after})
	}
	return frames
}

// braceBefore guesses what a stray "}" closes from the token that follows it.
func (l Language) braceBefore(next string) string {
	switch script := l == JavaScript || l == TypeScript; {
	case l == Python || l == Ruby || script && (next == "," || next == "]"):
		return "_ = {\n"
	case next == "catch" || next == "finally":
		return "try {\n"
	case next == ")" && script:
		return "() => {\n"
	case next == ")" && l == Java:
		return "() -> {\n"
	}
	return "if (x) {\n"
}

// pythonBlocks opens the blocks that the code's indentation says it is in, and fills a last one that is empty.
func pythonBlocks(code string, brackets Frame) Frame {
	frame, depth, last := brackets, -1, ""
	for line := range strings.Lines(code) {
		text := strings.TrimSpace(line)
		if text == "" || text[0] == '#' {
			continue
		}
		last = strings.TrimRight(line, " \t\r\n")
		margin := line[:len(line)-len(strings.TrimLeft(line, " \t"))]
		if depth >= 0 && len(margin) >= depth || strings.Contains(")]}", text[:1]) {
			continue
		}
		header := "if _:"
		switch word, _, _ := strings.Cut(strings.ReplaceAll(text, ":", " "), " "); {
		case word == "except" || word == "finally":
			header = "try:"
		case word == "def" || word == "class" || text[0] == '@':
			header = "def _():"
		case word != "else" && word != "elif" && depth < 0:
			header = ""
		}
		if depth < 0 && header != "" {
			header += " pass"
		}
		if header != "" && (depth >= 0 || header != "def _(): pass") {
			frame.Before = margin + header + "\n" + frame.Before
		}
		depth = len(margin)
	}
	if depth > 0 {
		frame.Before = "def _():\n" + frame.Before
	}
	margin := last[:len(last)-len(strings.TrimLeft(last, " \t"))]
	switch {
	case frame.After != "":
	case strings.HasSuffix(last, ":"):
		frame.After = "\n" + margin + "    pass"
	case strings.HasPrefix(last[len(margin):], "@"):
		frame.After = "\n" + margin + "def _(): pass"
	}
	return frame
}

// rubyBlocks tries a few blocks at either end, since it takes a parser to tell which words need an end.
func rubyBlocks(brackets Frame) []Frame {
	const most = 4
	var frames []Frame
	for total := range 2*most + 1 {
		for before := max(total-most, 0); before <= min(total, most); before++ {
			frames = append(frames, Frame{strings.Repeat("if _\n", before) + brackets.Before, brackets.After + strings.Repeat("\nend", total-before)})
		}
	}
	return frames
}
