// Package documents finds a project's guides, decision records and other
// documents, and what they cite: files, flags and names in the code.
//
// It reads through an [fs.FS], so a working tree and a commit are alike.
package documents

import (
	"bytes"
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/lore/lore/internal/platform/lazy"
	"github.com/lore/lore/internal/platform/markdown"
	"github.com/lore/lore/rules"
)

// Role says what a document is for.
type Role int

// The roles. Guides and decisions speak to contributors; the rest may be for the product's users.
const (
	Guide Role = iota
	Decision
	Other
)

// A Document is one file of prose.
type Document struct {
	markdown.Document
	Path string
	Role Role

	// Superseded has the words that say so, if a decision no longer holds.
	Superseded string

	lines []string
}

var (
	// What others wrote, what tests read, and what tells of the past.
	foreignFolder = lazy.Regexp(`(?i)(^|/)(vendor|node_modules|third[_-]?party|testdata|_*fixtures_*|_*snapshots_*|\.lore|issue_templates?|blog|_posts|\.changeset|changelogs?(\.d)?|release-?notes|locales?|i18n|docs?-locale)/`)
	foreignName   = lazy.Regexp(`(?i)^(change(log|s)|history|news|release[-_]?notes|licen[cs]e|notice|authors|copying)\b`)

	// An agent's skills and commands each describe one chore, and not how to contribute.
	agentTask = lazy.Regexp(`(^|/)\.\w+/(skills|commands|agents|prompts)/`)

	decisionPath = lazy.Regexp(`(?i)(^|/)(adrs?|decisions?|decision[-_]records?|rfcs?)[/_.-]`)
	guidePath    = lazy.Regexp(`(?i)(^|[/_.-])(contribut\w*|agents|claude|gemini|copilot|cursor|duo|hacking|develop(ment|ing|ers?)|style|styleguide|conventions?|guidelines|process|releas(e|ing)|maintaining|runbooks?|playbooks?|(pull|merge)_request_templates?)([/_.-]|$)`)
)

// RoleOf returns the role of the file at a path, or false if it is not one of the project's documents.
func RoleOf(name string) (Role, bool) {
	base := path.Base(name)
	plain := base == "CONTRIBUTING" || base == "HACKING" || base == "README" || base == "CONTRIBUTING.txt"
	switch {
	case !markdown.Reads(name) && !plain || foreignFolder().MatchString(name) || foreignName().MatchString(base):
		return Other, false
	case decisionPath().MatchString(name):
		return Decision, true
	case guidePath().MatchString(name) && !agentTask().MatchString(name):
		return Guide, true
	}
	return Other, true
}

// maxSize is in bytes. A larger file was not written by hand.
const maxSize = 1 << 20

// Read returns the documents among some files of a tree: guides first, and of
// those the nearest to the root. A file that is missing or a copy of another is left out.
func Read(tree fs.FS, names []string) []Document {
	var all []Document
	for _, name := range names {
		if role, ok := RoleOf(name); ok {
			all = append(all, Document{Path: name, Role: role})
		}
	}
	slices.SortStableFunc(all, func(a, b Document) int {
		return cmp.Or(cmp.Compare(a.Role, b.Role), cmp.Compare(strings.Count(a.Path, "/"), strings.Count(b.Path, "/")))
	})
	var read []Document
	seen := map[string]bool{}
	for _, d := range all {
		content, err := fs.ReadFile(tree, d.Path)
		if err != nil || len(content) > maxSize {
			continue
		}
		content = Text(content)
		if seen[string(content)] {
			continue
		}
		seen[string(content)] = true
		content = generatedBlock().ReplaceAllFunc(content, func(block []byte) []byte {
			return bytes.Repeat([]byte("\n"), bytes.Count(block, []byte("\n")))
		})
		d.Document = markdown.Parse(d.Path, content)
		d.lines = strings.Split(string(content), "\n")
		read = append(read, d)
	}
	markSuperseded(read)
	return read
}

// Text is [rules.Text] for a file that is not lore's own, and so is never refused:
// a name in Latin-1 costs only its accented letters, and a stray NUL only itself.
func Text(content []byte) []byte {
	text, err := rules.Text(content)
	if err != nil {
		unknown := []byte("\ufffd")
		text, _ = rules.Text(bytes.ReplaceAll(bytes.ToValidUTF8(content, unknown), []byte{0}, unknown)) // Nothing is left to refuse.
	}
	return text
}

// generatedBlock is what `lore context --update` wrote. It only repeats the conventions.
var generatedBlock = lazy.Regexp(`(?s)<!-- lore:begin.*?<!-- lore:end -->`)

// Quote returns some lines of the document, from first to last, as they were written.
func (d *Document) Quote(first, last int) string {
	return strings.TrimSpace(strings.Join(d.lines[first-1:last], "\n"))
}
