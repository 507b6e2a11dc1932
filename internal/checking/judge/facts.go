package judge

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"sort"
	"strings"

	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/platform/escape"
	"github.com/lore/lore/rules"
)

const (
	maxDeclLines = 80 // of a longer declaration, only the head is shown
	maxHeadLines = 30
	maxNames     = 60 // in one list of files or of exported names
	maxFolders   = 10
	maxOutlined  = 256 << 10 // bytes; outside Go, a larger file is a bundle and takes seconds to parse
)

type span struct{ first, last int }

// An outline is the declarations of a file, in order. A file that does not parse has none.
type outline struct {
	decls    []decl
	exported []string
	inGo     bool
}

type decl struct {
	span        // with its doc comment
	opening int // the line on which its body starts
	name    string
}

func outlineOf(name, text string) (o outline) {
	if len(text) > maxOutlined && !lang.Go.Has(name) {
		return o
	}
	file, err := lang.Parse(name, []byte(text))
	if err != nil {
		return o
	}
	o.inGo = file.Language == lang.Go
	lines := lang.LinesOf(file.Content)
	for _, d := range file.Declarations {
		o.decls = append(o.decls, decl{span: span{lines.At(d.Doc), lines.At(d.End)}, opening: lines.At(d.Body), name: d.Name})
		o.exported = append(o.exported, d.Exported...)
	}
	return o
}

// at returns the innermost declaration around a line.
func (o outline) at(line int) (decl, bool) {
	for i := sort.Search(len(o.decls), func(i int) bool { return o.decls[i].first > line }) - 1; i >= 0; i-- {
		if o.decls[i].last >= line {
			return o.decls[i], true
		}
	}
	return decl{}, false
}

// name is part of a finding's fingerprint. Outside Go it is empty, as it is in the dismissals that users have stored.
func (o outline) name(line int) string {
	if !o.inGo {
		return ""
	}
	d, _ := o.at(line)
	return d.name
}

// around returns the lines to show of the declarations that an edit starts and ends in.
func (o outline) around(first, last int) (spans []span) {
	for _, line := range []int{first, last} {
		if d, ok := o.at(line); ok && d.last-d.first < maxDeclLines {
			spans = append(spans, d.span)
		} else if ok {
			spans = append(spans, span{max(d.first, d.opening-maxHeadLines), d.opening})
		}
	}
	return spans
}

func exportsPart(name string, before, after outline) []*part {
	old := map[string]bool{}
	for _, name := range before.exported {
		old[name] = true
	}
	names := slices.DeleteFunc(slices.Clone(after.exported), func(name string) bool { return old[name] })
	if len(names) == 0 || strings.HasSuffix(name, "_test.go") {
		return nil
	}
	return []*part{listPart("Fact: names newly exported by "+name, names)}
}

// folderParts lists what stands beside the files at head, such as their tests.
func (h *hearing) folderParts(files []change.File) (parts []*part) {
	for _, f := range files {
		folder := path.Dir(f.Path)
		if _, done := h.folders[folder]; !done {
			h.folders[folder] = h.folderPart(folder)
		}
		if p := h.folders[folder]; p != nil {
			if parts = union(parts, []*part{p}); len(parts) == maxFolders {
				break
			}
		}
	}
	return parts
}

func (h *hearing) folderPart(folder string) *part {
	entries, err := fs.ReadDir(h.change.Head, folder)
	if err != nil {
		return nil // The change deleted it.
	}
	var stems []string
	for _, f := range h.change.Files {
		if path.Dir(f.Path) == folder && len(stems) < maxNames {
			stems = append(stems, strings.TrimSuffix(path.Base(f.Path), path.Ext(f.Path)))
		}
	}
	// If the list must be cut, the changed files' namesakes are what matters.
	var namesakes, others []string
	for _, entry := range entries {
		name := entry.Name()
		if rules.Match(h.client.Model().Exclude, path.Join(folder, name)) {
			continue
		}
		if entry.IsDir() {
			name += "/"
		}
		if len(entries) > maxNames && slices.ContainsFunc(stems, func(stem string) bool { return strings.Contains(name, stem) }) {
			namesakes = append(namesakes, name)
		} else {
			others = append(others, name)
		}
	}
	return listPart("Fact: files in the folder "+folder, append(namesakes, others...))
}

func listPart(heading string, names []string) *part {
	text := strings.Join(names[:min(len(names), maxNames)], ", ")
	if len(names) > maxNames {
		text += fmt.Sprintf(" and %d more", len(names)-maxNames)
	}
	return &part{heading: heading, lines: []line{{mark: prose, text: escape.Cut(escape.Line(text), 4*maxLineLength)}}}
}
