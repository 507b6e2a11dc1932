package export

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/lore/lore/analyzers/pattern"
)

// To lore a run also stands for whatever Go lets one leave out. To ruleguard
// each form of such a place is a pattern of its own.
var (
	ifHeaders     = []string{"$*_; $_"}
	forHeaders    = []string{"$*_; $*_; $*_", "range $_", "$_ := range $_", "$_, $_ := range $_", "$_ = range $_", "$_, $_ = range $_"}
	switchHeaders = []string{"$*_; $*_", "$*_; $_.(type)", "$*_; $_ := $_.(type)"}
)

// runs spells out the runs just below a node that ruleguard would misread, or refuses them.
func (g *guardGroup) runs(n *pattern.Node) error {
	switch k := n.Children; n.Kind {
	case "if":
		if onlyRuns(k[2].Children) {
			return errors.New("ruleguard has no hole for an else")
		}
		if onlyRuns(k[0].Children) {
			return g.spell(k[0], "", "", ifHeaders...)
		}
	case "for":
		if onlyRuns(k[0].Children) {
			return g.spell(k[0], "", "", forHeaders...)
		}
	case "switch":
		if onlyRuns(k[0].Children) {
			return g.spell(k[0], "", "", switchHeaders...)
		}
	case "range":
		return g.spell(k[0], "", "", "$_", "$_, $_")
	case "keyword":
		if n.Text != "return" {
			return g.spell(k[0], "", "", "", "$_")
		}
	case "array":
		return g.spell(k[0], "", "", "", "$_")
	case "index":
		return g.spell(k[1], "", "", "$_", "$_, $_, $*_")
	case "valuespec":
		if onlyRuns(k[2].Children) && len(k[1].Children) > 0 {
			return g.spell(k[2], "=", "", "", "= $*_")
		}
	case "typespec":
		return g.spell(k[1], "[", "]", "")
	case "functype":
		return mixesParameters(k...)
	case "func":
		return cmp.Or(mixesParameters(k[3], k[4]), g.spell(k[0], "(", ")", "", "($*_)"), g.spell(k[2], "[", "]", ""))
	case "field":
		if len(k[2].Children) > 0 {
			return errors.New("ruleguard does not see a field's tag")
		}
	case "assert":
		return g.spell(k[1], "", "", "$_", "type")
	case "composite", "ellipsis":
		if onlyRuns(k[0].Children) {
			return errors.New("ruleguard cannot have a run for a type that may be left out")
		}
	case "decl":
		if n.Text != "const" && slices.ContainsFunc(k[0].Children, isRun) {
			return fmt.Errorf("ruleguard cannot have a run for the lines of a %s block", n.Text)
		}
	}
	return nil
}

// spell replaces a list that is one run, and the tokens around it, with each of the choices.
func (g *guardGroup) spell(list *pattern.Node, before, after string, choices ...string) error {
	i := slices.IndexFunc(list.Children, isRun)
	if i < 0 {
		return nil
	}
	run := list.Children[i]
	if len(list.Children) > 1 || g.uses[run.Text] > 1 || slices.Contains(g.read, run.Text) {
		return fmt.Errorf("ruleguard has no hole for the place of $*%s, so that must stand alone there and be used nowhere else", run.Text)
	}
	start, end := extent(run)
	g.edits = append(g.edits, guardEdit{strings.LastIndex(g.text[:start], before), end + strings.Index(g.text[end:], after) + len(after), choices})
	return nil
}

func (g *guardGroup) edited(n *pattern.Node) bool {
	return slices.ContainsFunc(g.edits, func(e guardEdit) bool { return e.start <= n.Offset && n.Offset < e.end })
}

// extent returns where a hole is written.
func extent(hole *pattern.Node) (start, end int) {
	if isRun(hole) {
		return hole.Offset, hole.Offset + len("$*"+hole.Text)
	}
	return hole.Offset, hole.Offset + len("$"+hole.Text)
}

func mixesParameters(lists ...*pattern.Node) error {
	for _, list := range lists {
		if slices.ContainsFunc(list.Children, isRun) && slices.ContainsFunc(list.Children, func(n *pattern.Node) bool { return n.Kind == "field" }) {
			return errors.New("ruleguard cannot have a run beside a named parameter")
		}
	}
	return nil
}
