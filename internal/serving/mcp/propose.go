package mcp

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/lore/lore/check"
	"github.com/lore/lore/internal/checking"
	"github.com/lore/lore/internal/checking/describe"
	"github.com/lore/lore/rules"
)

// proposeInput has no status and no evidence: both are the maintainers' to give.
type proposeInput struct {
	ID       string   `json:"id" jsonschema:"lower-case words joined by hyphens"`
	Summary  string   `json:"summary" jsonschema:"what to do, in one sentence"`
	Why      string   `json:"why,omitempty"`
	Paths    []string `json:"paths,omitempty" jsonschema:"globs of the files that it applies to"`
	Question string   `json:"question,omitempty" jsonschema:"for a model, where no rule can decide; yes means that the convention is kept"`
	Pattern  string   `json:"pattern,omitempty" jsonschema:"the code to flag, in the language of paths or else Go, with holes: $x is one node and $*xs a run of them"`
	Fix      string   `json:"fix,omitempty" jsonschema:"the replacement for pattern"`
	Line     string   `json:"line,omitempty" jsonschema:"in place of pattern, a regular expression for the added lines to flag, in any language"`
	Bad      string   `json:"bad,omitempty" jsonschema:"a snippet that breaks the convention"`
	Good     string   `json:"good,omitempty" jsonschema:"the same snippet, mended"`
}

func (in proposeInput) convention() rules.Convention {
	c := rules.Convention{ID: in.ID, Summary: in.Summary, Why: in.Why, Paths: in.Paths, Status: rules.Proposed}
	switch {
	case in.Pattern != "":
		if c.Rule = (&rules.Rule{Pattern: rules.Strings{in.Pattern}}); in.Fix != "" {
			c.Rule.Fix = rules.Strings{in.Fix}
		}
	case in.Line != "":
		c.Rule = &rules.Rule{Each: rules.EachLine, Forbid: "line.text matches options.line", Options: rules.SetOption(nil, "line", in.Line)}
	case in.Question == "":
		in.Question = "Does the change keep this convention? " + in.Summary
	}
	if in.Question != "" {
		c.Judge = &rules.Judge{Question: in.Question}
	}
	sample := func(snippet string) *rules.Sample {
		if snippet == "" {
			return nil
		}
		return &rules.Sample{Snippet: snippet}
	}
	if in.Bad+in.Good != "" {
		c.Examples = []rules.Example{{Bad: sample(in.Bad), Good: sample(in.Good)}}
	}
	return c
}

func (h Host) propose(ctx context.Context, c call, in proposeInput) (reply, error) {
	if existing, err := c.book.Find(in.ID); err == nil {
		return reply{}, fmt.Errorf("the project already has %s (%s), and only a maintainer can change it; choose another id", in.ID, existing.EffectiveStatus())
	}
	if err := c.book.Whole(); err != nil { // The pack may have the id.
		return reply{}, err
	}
	if in.Pattern != "" && in.Line != "" || in.Pattern == "" && in.Fix != "" {
		return reply{}, errors.New("give pattern or line, not both, and fix only with pattern")
	}
	proposal := []rules.Convention{in.convention()}
	if _, err := rules.Format(proposal[0], nil); err != nil {
		return reply{}, err
	}
	set, err := checking.Compile(proposal) // A file that does not load would stop every check.
	if err != nil {
		return reply{}, err
	}
	trials, err := set.Test(ctx, check.Options{Types: h.Services(c.project).Types})
	if err != nil {
		return reply{}, err
	}
	if slices.ContainsFunc(trials, describe.Failed) {
		return reply{}, fmt.Errorf("nothing was saved:\n%s", describe.Trials(proposal, trials))
	}
	if err := c.project.KeepStarter(c.book); err != nil {
		return reply{}, err
	}
	path, err := c.project.Save(proposal[0])
	if err != nil {
		return reply{}, err
	}
	return reply{text: "Saved " + path + " as proposed. It has no effect until a maintainer accepts it."}, nil
}
