package documents

import (
	"net/url"
	"path"
	"strings"

	"github.com/lore/lore/internal/platform/lazy"
	"github.com/lore/lore/internal/platform/markdown"
)

// CitationKind says what a document cites.
type CitationKind string

// The kinds of thing that a document can cite.
const (
	File CitationKind = "file"
	Flag CitationKind = "flag"
	Name CitationKind = "name"
)

// A Citation is a file, a flag or a name in the code that a document mentions.
type Citation struct {
	Kind CitationKind
	Text string // as it was written
	Path string // of the document
	Line int

	// Targets are the paths from the root that a file may be: beside the document, or from the root.
	Targets []string
	// Link says that it is a Markdown link, and so surely meant as a file of the project.
	Link bool
}

var (
	codeSpan   = lazy.Regexp("`+([^`\n]+)`+")
	linkTarget = lazy.Regexp(`\]\(<?([^)\s>#?]+)`)
	flagWord   = lazy.Regexp(`(?:^|[\s\[(|])(--[a-zA-Z][\w.-]*\w)`)
	pathWord   = lazy.Regexp(`^[\w@+./-]*(/[\w@+.-]*|\w\.[a-zA-Z]\w*|file)$`)
	nameWord   = lazy.Regexp(`^(?:[*&@]|~\.?)?((?:\w+(?:\.|::|#))*[A-Za-z]\w+)(?:\(.*\))?$`)
)

// Citations returns what a document cites, in the order of its lines.
func (d *Document) Citations() []Citation {
	var all []Citation
	for _, section := range d.Sections {
		for _, block := range section.Blocks {
			all = append(all, Cited(d.Path, block)...)
		}
	}
	return all
}

// Cited returns what one block of the file at some path cites. Only links and what is set as code count.
func Cited(document string, block markdown.Block) []Citation {
	var all []Citation
	for i, line := range strings.Split(block.Text, "\n") {
		add := func(c Citation) {
			c.Path, c.Line = document, block.Line+i
			all = append(all, c)
		}
		if block.Kind == markdown.Code {
			inCode(document, line, add)
			continue
		}
		for _, span := range codeSpan().FindAllStringSubmatch(line, -1) {
			inCode(document, span[1], add)
			if name := nameWord().FindStringSubmatch(span[1]); name != nil {
				add(Citation{Kind: Name, Text: name[1]})
			}
		}
		for _, link := range linkTarget().FindAllStringSubmatch(codeSpan().ReplaceAllString(line, ""), -1) {
			if target, err := url.Parse(link[1]); err == nil && target.Scheme == "" && target.Host == "" {
				add(Citation{Kind: File, Text: link[1], Targets: targets(document, target.Path), Link: true})
			}
		}
	}
	return all
}

// NoteCitations returns what a note cites. People type a note without backticks, so each of its words is tried.
func NoteCitations(file string, line int, text string) []Citation {
	var all []Citation
	for i, row := range strings.Split(text, "\n") {
		for word := range strings.FieldsSeq(row) {
			word = strings.TrimRight(strings.Trim(word, "`\"'(),;:"), "`).!?")
			for _, c := range Cited("", markdown.Block{Line: line + i, Text: "`" + word + "`"}) {
				c.Path = file
				if c.Kind != Name || Distinctive(word) || strings.Contains(row, "`"+word) {
					all = append(all, c)
				}
			}
		}
	}
	return all
}

var compound = lazy.Regexp(`[a-z0-9][A-Z]|[A-Z]{2}[a-z]{2}|\w_\w`)

// Distinctive reports whether a name is made of several words, as OpenStore is, and so is no word of plain English.
func Distinctive(name string) bool { return compound().MatchString(name) }

func inCode(document, code string, add func(Citation)) {
	for _, flag := range flagWord().FindAllStringSubmatch(code, -1) {
		add(Citation{Kind: Flag, Text: flag[1]})
	}
	for word := range strings.FieldsSeq(code) {
		if word = strings.Trim(word, `"'(),;`); pathWord().MatchString(word) && strings.Trim(word, "./") != "" {
			add(Citation{Kind: File, Text: word, Targets: targets(document, word)})
		}
	}
}

func targets(document, name string) []string {
	fromRoot := path.Clean(strings.TrimPrefix(name, "/"))
	if beside := path.Join(path.Dir(document), name); beside != fromRoot && !path.IsAbs(name) {
		return []string{beside, fromRoot}
	}
	return []string{fromRoot}
}
