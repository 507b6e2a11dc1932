package syntax

import (
	"maps"
	"slices"
	"strings"
)

// An Entry is one item of [Roles], taken apart. What is empty may be anything.
type Entry struct {
	Parent, Field string
	Kind, Token   string // a named node, or a keyword or punctuation
}

// Name returns the name of the grammar, which is also tree-sitter's.
func (g *Grammar) Name() string { return g.name }

// Entries lists the nodes that have any of the roles, leaving out the kinds that the grammar does not have.
func (g *Grammar) Entries(roles Role) []Entry {
	kinds := g.Kinds()
	known := func(kind string) bool { return kind == "" || slices.Contains(kinds, kind) }
	var entries []Entry
	for _, role := range slices.Sorted(maps.Keys(g.roles)) {
		for text := range strings.FieldsSeq(g.roles[role]) {
			if e := parseEntry(text); role&roles != 0 && known(e.Parent) && known(e.Kind) && !slices.Contains(entries, e) {
				entries = append(entries, e)
			}
		}
	}
	return entries
}

func parseEntry(text string) Entry {
	var e Entry
	if text[0] != '\'' {
		if parent, field, ok := strings.Cut(text, "."); ok && !strings.Contains(parent, ">") {
			return Entry{Parent: parent, Field: field}
		}
		if parent, child, ok := strings.Cut(text, ">"); ok {
			e.Parent, text = parent, child
		}
	}
	if text[0] == '\'' {
		e.Token = text[1 : len(text)-1]
	} else if text != "*" {
		e.Kind = text
	}
	return e
}
