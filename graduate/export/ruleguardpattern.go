package export

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/lore/lore/analyzers/pattern"
	"github.com/lore/lore/rules"
)

// A guardGroup is one convention on its way into a function of the rules file.
type guardGroup struct {
	rule    *rules.Rule
	read    []string          // the holes that its condition reads
	imports map[string]string // paths, by the name that the patterns use
	byName  []string          // the members that are matched by their package's usual name

	// Of the pattern at hand:
	text    string
	uses    map[string]int
	edits   []guardEdit
	filters []string
}

// A guardEdit replaces a part of a pattern. With several choices, it makes several patterns.
type guardEdit struct {
	start, end int
	choices    []string
}

// maxVariants bounds the patterns that one pattern becomes.
const maxVariants = 64

// variants returns the patterns that together say to ruleguard what one says to lore.
func (g *guardGroup) variants(text string, root *pattern.Node) ([]string, error) {
	g.text, g.uses, g.edits = strings.TrimRight(text, " \t\r\n;"), uses(root), nil
	if err := g.root(root); err != nil {
		return nil, err
	}
	for n := range walk(root) {
		if err := g.runs(n); err != nil {
			return nil, err
		}
	}
	g.names(root, false)
	slices.SortFunc(g.edits, func(a, b guardEdit) int { return b.start - a.start })
	variants := []string{g.text}
	for _, edit := range g.edits {
		var next []string
		for _, variant := range variants {
			for _, choice := range edit.choices {
				next = append(next, variant[:edit.start]+choice+variant[edit.end:])
			}
		}
		if variants = next; len(variants) > maxVariants {
			return nil, fmt.Errorf("it would take more than %d of ruleguard's patterns", maxVariants)
		}
	}
	return variants, nil
}

// root deals with what ruleguard reads differently at the top of a pattern.
func (g *guardGroup) root(n *pattern.Node) error {
	notGeneric := func(start string) {
		g.filters = append(g.filters, "!m[\"$$\"].Text.Matches(`^"+start+`\s+\w+\[`+"`)")
	}
	switch k := n.Children; {
	case n.Kind == "case":
		return errors.New("ruleguard cannot match a case without its switch")
	case n.Kind == "literal" || n.Kind == "ident" || n.Kind == "decl" && n.Text == "import":
		return errors.New("ruleguard never stops at an import, or at a name or a literal by itself")
	case n.Kind == "index" && (len(k[1].Children) > 1 || onlyRuns(k[1].Children)):
		return errors.New("ruleguard never stops at a list of type arguments")
	case n.Kind == "unary" || n.Kind == "binary":
		g.endInLiteral(n)
	case n.Kind == "interface": // To ruleguard, any is interface{} too.
		g.filters = append(g.filters, `m["$$"].Node.Is("InterfaceType")`)
	case n.Kind == "func":
		if len(k[5].Children) == 0 {
			g.text += " { $*_ }"
		}
		if len(k[2].Children) == 0 {
			notGeneric("func")
		}
	case n.Kind == "decl" && len(k[0].Children) == 1:
		if spec := k[0].Children[0]; spec.Kind == "typespec" && len(spec.Children[1].Children) == 0 {
			notGeneric("type")
		}
	}
	return nil
}

// endInLiteral keeps ruleguard from reading &T{} as the end of an if's header,
// and a block. A comma before the last brace does that, after an empty run if need be.
func (g *guardGroup) endInLiteral(n *pattern.Node) {
	for n.Kind == "unary" || n.Kind == "binary" {
		n = n.Children[len(n.Children)-1]
	}
	inside := strings.TrimRight(strings.TrimSuffix(g.text, "}"), " \t\r\n")
	switch {
	case n.Kind != "composite" || strings.IndexAny(strings.TrimSpace(g.text), "-+*&^<(") != 0 || strings.HasSuffix(inside, ","):
	case len(n.Children[1].Children) > 0:
		g.text = inside + ",}"
	default:
		g.text = inside + "$*none_,}"
		g.filters = append(g.filters, `m["none_"].Text == ""`)
	}
}
