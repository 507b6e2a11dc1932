package syntax

import (
	"fmt"
	"slices"
	"sync"
)

// The bounds on one text. The parser's own work is bounded in parse.c.
const (
	maxSize  = 2 << 20
	maxDepth = 2000
)

// A Grammar parses one language. It is safe for concurrent use.
type Grammar struct {
	name    string
	roles   Roles
	symbols func() *symbols // made on first use, so that start-up costs nothing
}

// symbols is what a grammar's numbers mean.
type symbols struct {
	kinds  []kind   // by symbol; the last is for errors
	fields []string // by id; 0 is none
}

type kind struct {
	name, entry string // entry is how [Roles] spells it
	named       bool
	role        Role
	children    []placedRole
}

// NewGrammar returns the grammar of a name: python, typescript, tsx, java, c, cpp, rust or ruby.
func NewGrammar(name string, roles Roles) *Grammar {
	return &Grammar{name: name, roles: roles, symbols: sync.OnceValue(func() *symbols {
		s := readSymbols(name)
		s.kinds = append(s.kinds, kind{name: "ERROR", named: true})
		own, placed := roles.split()
		for i := range s.kinds {
			k := &s.kinds[i]
			k.entry = k.name
			if !k.named {
				k.entry = "'" + k.name + "'"
			}
			k.role, k.children = own[k.entry], placed[k.entry]
		}
		return s
	})}
}

// Kinds returns the kinds of named node, in order. A build without cgo knows none but ERROR.
func (g *Grammar) Kinds() []string {
	var names []string
	for _, k := range g.symbols().kinds {
		if k.named {
			names = append(names, k.name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// A record is a node as parse.c writes it.
type record struct {
	start, end, parent, after uint32
	symbol, field             uint16
	children                  uint32
	missing, damaged          bool
}

// Parse returns the tree of a text. It fails only past a bound, or without cgo.
func (g *Grammar) Parse(content []byte) (*Tree, error) {
	if len(content) > maxSize {
		return nil, fmt.Errorf("is larger than %d MiB; add it to exclude if it need not be checked", maxSize>>20)
	}
	tree := &Tree{Content: content}
	err := recall(g.name, content, func(records []record) { tree.Nodes = g.symbols().nodes(records) })
	if err != nil {
		return nil, err
	}
	return tree, nil
}

func (s *symbols) nodes(records []record) []Node {
	nodes, links := make([]Node, len(records)), make([]*Node, len(records))
	kindOf := func(r record) *kind { return &s.kinds[min(int(r.symbol), len(s.kinds)-1)] }
	for i, r := range records {
		k, n := kindOf(r), &nodes[i]
		n.Kind, n.Field, n.Named, n.Role = k.name, s.fields[r.field], k.named, k.role
		n.Start, n.End, n.Index, n.After = int(r.start), int(r.end), i, int(r.after)
		n.Damaged = r.damaged || r.missing || n.Is(Error)
		n.Children, links = links[:0:r.children], links[r.children:]
		if i == 0 {
			continue
		}
		n.Parent = &nodes[r.parent]
		n.Parent.Children = append(n.Parent.Children, n)
		for _, p := range kindOf(records[r.parent]).children {
			if p.kind == k.entry || p.kind == "*" || p.field != "" && p.field == n.Field {
				n.Role |= p.role
			}
		}
	}
	// A missing token may be one that the grammar hides. Its parent then stands for it.
	for i := range nodes {
		if n := &nodes[i]; n.Damaged && !slices.ContainsFunc(n.Children, func(c *Node) bool { return c.Damaged }) {
			n.Role |= Error
		}
	}
	return nodes
}
