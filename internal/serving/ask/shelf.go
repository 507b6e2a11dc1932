package ask

import (
	"path"
	"slices"
	"strings"

	"github.com/lore/lore/internal/platform/lazy"
	"github.com/lore/lore/internal/platform/markdown"
	"github.com/lore/lore/internal/serving/documents"
)

// A shelf searches prose. A long section has most words of any question
// somewhere, so it ranks blocks, each with what stands around it.
type shelf struct {
	lexicon
	sections []section
	having   map[string]int // by stem, the sections that have it
	uses     map[string]int // by stem, how often they do
}

type section struct {
	heading, above text // its own heading; its path and the headings that it stands under
	blocks         []block
	length         int               // in stems
	forUs          bool              // it is written for contributors
	readme, past   bool              // it is in a README; in a document on what was, or was planned
	depth          int               // the folders in its path
	first          bool              // others follow it, so it is likely to introduce them
	cite           func(int) Passage // the passage that starts at one of its blocks
	outdated       bool
}

type block struct {
	markdown.Block
	sentences []text
	length    int // in stems
	lead      int // the block that leads in to its list, table or code, or -1
	onlyLinks bool
	showsCode bool // it is code, has some, or leads in to some
}

// says reports whether the block has one of some words.
func (b *block) says(words ...string) bool {
	return slices.ContainsFunc(b.sentences, func(t text) bool { return hasAny(t.words, words...) })
}

var (
	sentenceEnd = lazy.Regexp(`[.!?]\s+`)
	bareLink    = lazy.Regexp(`^(\[[^\]]*\](\([^)]*\)\W*$|: )|\.\. _)`)
)

func (s *shelf) add(next section, headings []string, blocks []markdown.Block) {
	last := len(headings) - 1
	next.heading, next.above = s.read(headings[last]), s.read(strings.Join(headings[:last], " "))
	all := slices.Clone(next.heading.stems)
	for i := range blocks {
		b := block{Block: blocks[i], lead: leadIn(blocks, i), onlyLinks: bareLink().MatchString(blocks[i].Text)}
		b.showsCode = strings.Contains(b.Text, "`") || slices.ContainsFunc(blocks[i:min(i+2, len(blocks))], isCode)
		parts := strings.Split(b.Text, "\n")
		if b.Kind != markdown.Code {
			parts = sentenceEnd().Split(b.Text, -1)
		}
		for _, part := range parts {
			sentence := s.read(part)
			b.sentences, b.length = append(b.sentences, sentence), b.length+len(sentence.stems)
			all = append(all, sentence.stems...)
		}
		next.blocks, next.length = append(next.blocks, b), next.length+b.length
	}
	if s.having == nil {
		s.having, s.uses = map[string]int{}, map[string]int{}
	}
	for _, stem := range all {
		s.uses[stem]++
	}
	slices.Sort(all)
	for _, stem := range slices.Compact(all) {
		s.having[stem]++
	}
	s.sections = append(s.sections, next)
}

func isCode(b markdown.Block) bool { return b.Kind == markdown.Code }

// leadIn returns the block that introduces another: the text before a list or some code, or a table's first row.
func leadIn(blocks []markdown.Block, at int) int {
	b := blocks[at]
	if b.Depth == 0 && b.Kind != markdown.Row && b.Kind != markdown.Code {
		return -1
	}
	for i := at - 1; i >= 0; i-- {
		switch before := blocks[i]; {
		case b.Kind == markdown.Row:
			if before.Kind == markdown.Row && (i == 0 || blocks[i-1].Kind != markdown.Row) {
				return i
			}
		case before.Kind == markdown.Code:
		case b.Kind == markdown.Code, before.Depth < b.Depth:
			return i
		}
	}
	return -1
}

// maxQuote is in bytes. A quote takes in the blocks that follow, while they fit.
const maxQuote = 700

// addDocument shelves each section. Its passages start as a copy of origin.
func (s *shelf) addDocument(d *documents.Document, origin Passage) {
	for nth, part := range d.Sections {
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
		next := section{cite: cite, forUs: isForContributors(d), depth: strings.Count(d.Path, "/"), first: nth == 0 && len(d.Sections) > 1, outdated: d.Superseded != ""}
		next.readme, next.past = strings.Contains(strings.ToLower(d.Path), "readme"), d.Role != documents.Decision && pastOrPlan().MatchString(d.Path)
		s.add(next, append([]string{strings.TrimSuffix(d.Path, path.Ext(d.Path))}, headings...), part.Blocks)
	}
}

// aboutTheProject matches a README, and a file at the root or in a forge's folder, such as SECURITY.md.
var aboutTheProject = lazy.Regexp(`(?i)/readme|^(\.git(hub|lab)/)?[^/]+$`)

var pastOrPlan = lazy.Regexp(`(?i)migrat|deprecat|histor|design|proposal|legacy`)

// isForContributors tells a document for contributors from a page of the product's manual.
func isForContributors(d *documents.Document) bool {
	return d.Role != documents.Other || aboutTheProject().MatchString(d.Path)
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
