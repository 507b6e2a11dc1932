// Package doctor tries each thing that lore depends on, and says how to mend
// what is missing. It changes nothing in the project or on the forge.
package doctor

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/lore/lore/check"
	"github.com/lore/lore/internal/forge"
	"github.com/lore/lore/internal/inert"
	"github.com/lore/lore/internal/llm"
	"github.com/lore/lore/internal/review"
	"github.com/lore/lore/rules"
)

// A Probe is the outcome of trying one thing.
type Probe struct {
	Name   string `json:"name"`
	State  State  `json:"state"`
	Detail string `json:"detail"`
	Fix    string `json:"fix,omitempty"`
}

// State says how much a probe's outcome matters.
type State string

// The states: it works; lore works without it, but does less; a check cannot do its job.
const (
	OK      State = "ok"
	Missing State = "missing"
	Broken  State = "broken"
)

// Options are what there is to try. Each is built only when its turn comes.
type Options struct {
	Open  func() (*review.Project, error)
	Forge func(*review.Project) (forge.Project, forge.Access, error)
	Model func(*review.Project, rules.Model) *llm.Client
	Types func(*review.Project) check.Types
	Nonce int // keeps the cache from answering for the model
}

// Run tries everything that can be tried, whatever fails first.
func Run(ctx context.Context, o Options) []Probe {
	project, err := o.Open()
	if err != nil {
		return []Probe{{"git", Broken, err.Error(), "Install git 2.30 or later, and run lore in a clone."}}
	}
	defer project.Close()
	book, conventions := probeConventions(ctx, project)
	probes := append(probeGit(ctx, project), conventions, probeSnippet(project))
	return append(probes,
		probeToken(ctx, project, o),
		probeModel(ctx, o.Model(project, book.Config.Model), book, o.Nonce),
		probeGo(ctx, o.Types(project), book),
	)
}

// Write prints a line for each probe, and under it the way to mend it.
func Write(w io.Writer, probes []Probe) error {
	const indent = "\n                      "
	var out strings.Builder
	for _, p := range probes {
		fmt.Fprintf(&out, "%-8s %-12s %s", p.State, p.Name, strings.ReplaceAll(p.Detail, "\n", indent))
		if p.Fix != "" {
			out.WriteString(indent + p.Fix)
		}
		out.WriteString("\n")
	}
	_, err := io.WriteString(w, inert.Text(out.String()))
	return err
}
