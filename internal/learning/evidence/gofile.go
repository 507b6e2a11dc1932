package evidence

import (
	"go/parser"
	"go/scanner"
	"go/token"
	"io/fs"
	"slices"
	"strings"

	"github.com/lore/lore/check"
	"github.com/lore/lore/rules"
)

// goFile makes a Go file of a fragment that begins and ends anywhere, with as
// much of the context above as will parse. start is where lines begin in it.
func goFile(above, lines, below string) (source string, start int, ok bool) {
	for _, context := range contexts(above) {
		text, start := join(context, lines, below)
		opening, closing, ok := balance(text)
		if !ok {
			continue
		}
		if strings.HasPrefix(text, "package ") || strings.Contains(text, "\npackage ") {
			if parses(text + closing) {
				return text + closing, start, true
			}
			continue
		}
		for _, frame := range frames(opening, text) {
			if body := frame[0] + text + closing + frame[1]; parses("package p\n" + body) {
				// The engine's own wrapping of examples adds the standard imports.
				sample, err := check.SampleChange(rules.Convention{Rule: &rules.Rule{Analyzer: "any"}}, rules.Sample{Snippet: body}, "f.go")
				if err != nil {
					return "", 0, false
				}
				data, _ := fs.ReadFile(sample.Head, "f.go") // It is in memory.
				source = string(data)
				added := strings.Count(source, "\n") - strings.Count(strings.TrimRight(body, "\n")+"\n", "\n")
				return source, start + added + strings.Count(frame[0], "\n"), true
			}
		}
	}
	return "", 0, false
}

// contexts returns the tails of above that are worth trying, longest first.
func contexts(above string) []string {
	lines := strings.Split(above, "\n")
	from := 0
	for i, line := range lines {
		if strings.HasPrefix(line, "package ") {
			break
		}
		if line == "}" || line == ")" {
			from = i + 1 // An earlier declaration ends here.
		}
	}
	return slices.Compact([]string{
		strings.Join(lines[from:], "\n"),
		strings.Join(lines[max(from, len(lines)-4):], "\n"),
		"",
	})
}

// frames returns the ways to stand a fragment at the top level, given how many blocks it closes without opening.
func frames(opening int, text string) [][2]string {
	blocks := strings.Repeat("if _ {\n", opening)
	all := [][2]string{
		{"func _() (err error) {\n" + blocks, "}\n"},
		{"func _() (err error) {\nswitch {\ndefault:\n" + blocks, "}\n}\n"},
	}
	switch {
	case opening == 0 && !strings.HasPrefix(strings.TrimLeft(text, "\n"), "\t"):
		return append([][2]string{{"", ""}}, all...)
	case opening == 0:
		return append(all, [2]string{"type T struct {\n", "}\n"}, [2]string{"var _ = T{\n", "}\n"}, [2]string{"const (\n", ")\n"})
	}
	return all
}

// balance returns how many braces text closes without opening them, and what closes those that it leaves open.
func balance(text string) (opening int, closing string, ok bool) {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(text)), []byte(text), nil, 0)
	var open []string
	for {
		switch _, t, _ := s.Scan(); t {
		case token.EOF:
			slices.Reverse(open)
			closing = strings.ReplaceAll(strings.Join(open, ""), "\n)", ")")
			return opening, closing + "\n", s.ErrorCount == 0
		case token.LBRACE:
			open = append(open, "}\n")
		case token.LPAREN:
			open = append(open, ")\n")
		case token.RBRACE, token.RPAREN:
			switch {
			case len(open) > 0:
				open = open[:len(open)-1]
			case t == token.RBRACE:
				opening++
			default:
				return 0, "", false
			}
		default:
		}
	}
}

func parses(source string) bool {
	_, err := parser.ParseFile(token.NewFileSet(), "", source, parser.SkipObjectResolution)
	return err == nil
}
