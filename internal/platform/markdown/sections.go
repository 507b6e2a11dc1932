package markdown

import (
	"bytes"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/lore/lore/internal/platform/lazy"
)

// A splitter walks a parsed document from top to bottom.
type splitter struct {
	content  []byte
	sections []Section
	levels   []int // of the last section's headings

	offset, line int // how far lines have been counted
}

func sections(root ast.Node, content []byte) []Section {
	s := &splitter{content: content, line: 1, sections: []Section{{Line: 1}}}
	s.walk(root, 0)
	if len(s.sections[0].Blocks) == 0 {
		return s.sections[1:]
	}
	return s.sections
}

func (s *splitter) walk(parent ast.Node, depth int) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch node.Kind() {
		case ast.KindList:
			s.walk(node, depth+1)
		case ast.KindListItem, ast.KindBlockquote:
			s.walk(node, depth)
		default:
			s.leaf(node, depth)
		}
	}
}

func (s *splitter) leaf(node ast.Node, depth int) {
	lines := node.Lines()
	if lines.Len() == 0 {
		return
	}
	start, end := lines.At(0).Start, lines.At(lines.Len()-1).Stop
	block := Block{Depth: depth}
	switch node := node.(type) {
	case *ast.Heading:
		s.open(node.Level, start, end)
		return
	case *ast.FencedCodeBlock:
		block.Kind, block.Info = Code, string(node.Language(s.content))
	case *ast.CodeBlock:
		block.Kind = Code
	case *ast.HTMLBlock:
		block.Kind = HTML
		if node.HasClosure() {
			end = node.ClosureLine.Stop
		}
	default:
		if node.PreviousSibling() == nil && node.Parent().Kind() == ast.KindListItem {
			block.Kind = Item
		}
	}
	if block.Kind == Paragraph && s.content[start] == '|' {
		s.addRows(block, start, end)
		return
	}
	s.add(block, start, end)
}

// anchor is the id that some site generators take after a heading.
var anchor = lazy.Regexp(`\s*\{#[^}]*\}$`)

func (s *splitter) open(level, start, end int) {
	above := len(s.levels)
	for above > 0 && s.levels[above-1] >= level {
		above--
	}
	title := anchor().ReplaceAllString(strings.Join(strings.Fields(string(s.content[start:end])), " "), "")
	headings := slices.Clone(s.sections[len(s.sections)-1].Headings[:above])
	s.levels = append(s.levels[:above], level)
	s.sections = append(s.sections, Section{Headings: append(headings, title), Line: s.lineAt(start)})
}

func (s *splitter) addRows(block Block, start, end int) {
	block.Kind = Row
	for row := range bytes.Lines(s.content[start:end]) {
		if len(bytes.Trim(row, "|-: \t\r\n")) > 0 {
			s.add(block, start, start+len(row))
		}
		start += len(row)
	}
}

func (s *splitter) add(block Block, start, end int) {
	block.Text = strings.TrimRight(strings.ReplaceAll(string(s.content[start:end]), "\r\n", "\n"), " \t\r\n")
	block.Line = s.lineAt(start)
	block.EndLine = block.Line + strings.Count(block.Text, "\n")
	if block.Text != "" {
		last := &s.sections[len(s.sections)-1]
		last.Blocks = append(last.Blocks, block)
	}
}

// lineAt counts on from the offset that it was last given, which must not be greater.
func (s *splitter) lineAt(offset int) int {
	s.line += bytes.Count(s.content[s.offset:offset], []byte("\n"))
	s.offset = offset
	return s.line
}
