package ask

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/lore/lore/internal/platform/markdown"
	"github.com/lore/lore/internal/serving/documents"
)

// A shelf searches sections of prose. A long section has most words of any
// question somewhere, so it asks how close together they stand.
type shelf struct {
	sections []section
	having   map[string]int // by stem, the sections that have it
}

type section struct {
	heading, above []string // the stems of its own heading, and of its path and the headings that it stands under
	sentences      []sentence
	forUs          bool              // it is written for contributors
	main           bool              // it is in a guide at the root, where contributors look first
	cite           func(int) Passage // the passage that starts at one of its blocks
	outdated       bool
}

type sentence struct {
	stems []string
	block int
	code  bool
	apart bool // its block is an item or a row, which does not continue the one before
}

var sentenceEnd = regexp.MustCompile(`[.!?]\s+`)

func (s *shelf) add(x *index, next section, headings []string, blocks []markdown.Block) {
	if last := len(headings) - 1; last >= 0 {
		next.heading, next.above = x.terms(headings[last]), x.terms(strings.Join(headings[:last], " "))
	}
	all := slices.Clone(next.heading)
	for i, block := range blocks {
		parts := sentenceEnd.Split(block.Text, -1)
		if block.Kind == markdown.Code {
			parts = strings.Split(block.Text, "\n")
		}
		for _, part := range parts {
			stems := x.terms(part)
			next.sentences = append(next.sentences, sentence{stems: stems, block: i, code: block.Kind == markdown.Code, apart: block.Kind == markdown.Item || block.Kind == markdown.Row})
			all = append(all, stems...)
		}
	}
	if s.having == nil {
		s.having = map[string]int{}
	}
	slices.Sort(all)
	for _, stem := range slices.Compact(all) {
		s.having[stem]++
	}
	s.sections = append(s.sections, next)
}

// maxQuote is in bytes. A quote takes in the blocks that follow, while they fit.
const maxQuote = 700

// addDocument shelves each section. Its passages start as a copy of origin.
func (s *shelf) addDocument(x *index, d *documents.Document, origin Passage) {
	for _, part := range d.Sections {
		cite := func(first int) Passage {
			// A command or a list means little without the sentence that leads in to it.
			if first > 0 && (part.Blocks[first].Kind == markdown.Code || strings.HasSuffix(part.Blocks[first-1].Text, ":")) {
				first--
			}
			start, end := part.Blocks[first].Line, part.Blocks[first].EndLine
			for _, block := range part.Blocks[first+1:] {
				if len(d.Quote(start, block.EndLine)) > maxQuote {
					break
				}
				end = block.EndLine
			}
			p := origin
			p.Kind, p.Path, p.Line, p.Superseded = OfDocument, d.Path, start, d.Superseded
			p.Section, p.Quote = strings.Join(part.Headings, " > "), shorten(d.Quote(start, end))
			return p
		}
		headings := part.Headings
		if len(headings) == 0 || headings[0] != d.Title {
			headings = append([]string{d.Title}, headings...)
		}
		next := section{cite: cite, forUs: isForContributors(d), main: d.Role == documents.Guide && !strings.Contains(d.Path, "/"), outdated: d.Superseded != ""}
		s.add(x, next, append([]string{strings.TrimSuffix(d.Path, path.Ext(d.Path))}, headings...), part.Blocks)
	}
}

// aboutTheProject matches a README, and a file at the root or in a forge's folder, such as SECURITY.md.
var aboutTheProject = regexp.MustCompile(`(?i)/readme|^(\.git(hub|lab)/)?[^/]+$`)

// isForContributors tells a document for contributors from a page of the product's manual.
func isForContributors(d *documents.Document) bool {
	return d.Role != documents.Other || aboutTheProject.MatchString(d.Path)
}

// shorten cuts a very long block at the end of a line.
func shorten(quote string) string {
	if len(quote) > 2*maxQuote {
		if end := strings.IndexByte(quote[2*maxQuote:], '\n'); end >= 0 {
			return quote[:2*maxQuote+end]
		}
	}
	return quote
}
