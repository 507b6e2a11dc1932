package setup

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/lore/lore/check"
	"github.com/lore/lore/internal/checking"
	"github.com/lore/lore/internal/lang/syntax"
	"github.com/lore/lore/internal/platform/escape"
	"github.com/lore/lore/internal/platform/forge"
	"github.com/lore/lore/internal/platform/llm"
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

// DoctorOptions are what there is to try. Each is built only when its turn comes.
type DoctorOptions struct {
	Open  func() (*checking.Project, error)
	Forge func(*checking.Project) (forge.Project, forge.Access, error)
	Model func(*checking.Project, rules.Model) *llm.Client
	Types func(*checking.Project) check.Types
	Nonce int // keeps the cache from answering for the model
}

// Diagnose tries everything that can be tried, whatever fails first.
func Diagnose(ctx context.Context, o DoctorOptions) []Probe {
	project, err := o.Open()
	if err != nil {
		return []Probe{{"git", Broken, err.Error(), "Install git 2.30 or later, and run lore in a clone."}}
	}
	defer project.Close()
	book, conventions := probeConventions(ctx, project)
	probes := append(probeGit(ctx, project), conventions, probeSnippet(project))
	if !syntax.Available {
		probes = append(probes, Probe{"languages", Missing, "this lore was built without cgo, and parses only Go", "For the others, use a release archive or the image, or build it with a C compiler."})
	}
	return append(probes,
		probeToken(ctx, project, o),
		probeModel(ctx, o.Model(project, book.Config.Model), book, o.Nonce),
		probeGo(ctx, o.Types(project), book),
	)
}

// WriteProbes prints a line for each probe, and under it the way to mend it.
func WriteProbes(w io.Writer, probes []Probe) error {
	const indent = "\n                      "
	var out strings.Builder
	for _, p := range probes {
		fmt.Fprintf(&out, "%-8s %-12s %s", p.State, p.Name, strings.ReplaceAll(p.Detail, "\n", indent))
		if p.Fix != "" {
			out.WriteString(indent + p.Fix)
		}
		out.WriteString("\n")
	}
	_, err := io.WriteString(w, escape.Text(out.String()))
	return err
}
