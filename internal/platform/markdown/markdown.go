// Package markdown splits a project's documents into sections and blocks that
// can be cited by line, with their words as they were written.
//
// It reads Markdown, and the headings and paragraphs of reStructuredText,
// AsciiDoc and plain text. It does no I/O.
package markdown

import (
	"bytes"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"gopkg.in/yaml.v3"

	"github.com/lore/lore/internal/platform/lazy"
)

// A Document is one file.
type Document struct {
	Title    string // from the front matter, or else the first heading
	Status   string // from the front matter, as decision records have it
	Sections []Section
}

// A Section is a heading, and what follows it up to the next heading of any level.
type Section struct {
	Headings []string // the outermost first; none for the text above the first heading
	Line     int
	Blocks   []Block
}

// Kind says what a [Block] is.
type Kind int

// The kinds of block.
const (
	Paragraph Kind = iota
	Item           // the first paragraph of a list item
	Row            // a line of a table
	Code
	HTML // comments too, where templates keep their instructions
)

// A Block is a run of lines.
type Block struct {
	Kind          Kind
	Line, EndLine int
	Text          string // verbatim; it starts after a list's marker, and code is without its fences
	Info          string // the language that a code fence names
	Depth         int    // the number of lists around it
}

// Reads reports whether a path names a file of prose.
func Reads(name string) bool {
	return slices.Contains([]string{".md", ".mdx", ".mdc", ".markdown", ".rst", ".adoc"}, strings.ToLower(path.Ext(name)))
}

// Parse splits a document. Any text is a document, so there is no error.
func Parse(name string, content []byte) Document {
	content = bytes.TrimPrefix(content, []byte("\ufeff"))
	var document Document
	// The parser reads a copy in which every byte stays at its offset, so that blocks can be cut from the original.
	plain := bytes.Clone(content)
	if matter := frontMatter().FindSubmatchIndex(plain); matter != nil {
		var keys struct{ Title, Status string }
		if yaml.Unmarshal(plain[matter[2]:matter[3]], &keys) == nil {
			document.Title, document.Status = keys.Title, keys.Status
		}
		blank(plain[:matter[1]])
	}
	asMarkdown(name, plain)
	blocks := parser.NewParser(parser.WithBlockParsers(parser.DefaultBlockParsers()...))
	document.Sections = sections(blocks.Parse(text.NewReader(plain)), content)
	for _, s := range document.Sections {
		if document.Title == "" && len(s.Headings) > 0 {
			document.Title = s.Headings[0]
		}
	}
	return document
}

var (
	frontMatter  = lazy.Regexp(`(?s)\A---\r?\n(.*?\n)---\r?\n`)
	rstUnderline = lazy.Regexp("(?m)^(?:~{3,}|\\^{3,}|`{3,}|\\*{3,}|#{3,}|\\+{3,}|\"{3,})\r?$")
	adocHeading  = lazy.Regexp(`(?m)^={1,6} `)
	adocListing  = lazy.Regexp(`(?m)^-{4,}\r?$`)
)

// asMarkdown respells the headings of another format, in place.
func asMarkdown(name string, content []byte) {
	respell := func(re *regexp.Regexp, mark byte) {
		for _, found := range re.FindAll(content, -1) {
			fill(bytes.TrimSpace(found), mark)
		}
	}
	switch strings.ToLower(path.Ext(name)) {
	case ".rst":
		respell(rstUnderline(), '-')
	case ".adoc":
		respell(adocHeading(), '#')
		respell(adocListing(), '`')
	}
}

func fill(part []byte, mark byte) {
	for i := range part {
		part[i] = mark
	}
}

func blank(part []byte) {
	for line := range bytes.SplitSeq(part, []byte("\n")) {
		fill(line, ' ')
	}
}
