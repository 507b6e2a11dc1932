package mcp

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/lore/lore/internal/checking"
	"github.com/lore/lore/internal/checking/describe"
	"github.com/lore/lore/internal/checking/report"
	"github.com/lore/lore/internal/learning/notes"
	"github.com/lore/lore/internal/platform/escape"
	"github.com/lore/lore/internal/serving/ask"
	"github.com/lore/lore/internal/serving/guidance"
	"github.com/lore/lore/rules"
)

type contextInput struct {
	Paths  []string `json:"paths,omitempty" jsonschema:"files or folders, from the repository's root; the default is the current change"`
	Budget int      `json:"budget,omitempty" jsonschema:"the most tokens to return"`
}

func (h Host) context(ctx context.Context, c call, in contextInput) (reply, error) {
	paths, err := guidance.Paths(c.project, c.project.Root, in.Paths)
	if err != nil {
		return reply{}, err
	}
	if len(paths) == 0 {
		paths = guidance.ChangedPaths(ctx, c.project)
	}
	history, err := h.History(c.project)
	if err != nil {
		return reply{}, err
	}
	around, err := guidance.Survey(ctx, c.project, c.book, paths, history)
	if err != nil {
		return reply{}, err
	}
	// Text alone: the conventions as data would undo the budget.
	text := guidance.New(c.book.Book, guidance.Options{Paths: paths, Around: around, Budget: cmp.Or(max(in.Budget, 0), guidance.DefaultBudget)}).Markdown
	if err := c.book.Whole(); err != nil {
		text += "\nThis is incomplete: " + escape.Line(err.Error()) + "\n"
	}
	return reply{text: text}, nil
}

type noteInput struct {
	Text     string   `json:"text" jsonschema:"what was decided or found out, and why, in a few sentences"`
	Paths    []string `json:"paths,omitempty" jsonschema:"globs of the files that it concerns, from the repository's root; none means the whole project"`
	Replaces string   `json:"replaces,omitempty" jsonschema:"the id of a note that no longer holds"`
}

func (h Host) note(ctx context.Context, c call, in noteInput) (reply, error) {
	for i, typed := range in.Paths {
		in.Paths[i] = guidance.Glob(c.project, c.project.Root, typed)
	}
	note, err := c.project.AddNote(ctx, c.book, notes.Note{Text: in.Text, Paths: in.Paths, Replaces: in.Replaces, Agent: true, Date: rules.DateOf(h.Now())})
	if err != nil {
		return reply{}, err
	}
	return replyWith(strings.Join(guidance.NoteSaved(ctx, c.project, c.book, note), "\n")+"\nIts id is "+note.ID+".", note)
}

type searchInput struct {
	Query   string `json:"query" jsonschema:"a few words"`
	Retired bool   `json:"retired,omitempty" jsonschema:"search retired conventions too"`
}

func (h Host) search(ctx context.Context, c call, in searchInput) (reply, error) {
	library, err := h.Library(ctx, c.project, c.book, in.Retired)
	if err != nil {
		return reply{}, err
	}
	found := library.Search(ctx, in.Query)
	return replyWith(ask.Answer{Answer: fmt.Sprintf("Matches: %d.", len(found)), Citations: found}.String(), struct {
		Results []ask.Passage `json:"results"`
	}{found})
}

type askInput struct {
	Question string `json:"question"`
	Retired  bool   `json:"retired,omitempty" jsonschema:"answer from retired conventions too"`
}

func (h Host) ask(ctx context.Context, c call, in askInput) (reply, error) {
	library, err := h.Library(ctx, c.project, c.book, in.Retired)
	if err != nil {
		return reply{}, err
	}
	answer, err := library.Ask(ctx, in.Question)
	if err != nil {
		return reply{}, err
	}
	return replyWith(answer.String(), answer)
}

type explainInput struct {
	ID string `json:"id" jsonschema:"the convention's id"`
}

func (Host) explain(_ context.Context, c call, in explainInput) (reply, error) {
	convention, err := c.book.Find(in.ID)
	if err != nil {
		return reply{}, err
	}
	return replyWith(describe.Explain(convention, c.book.Memory), convention)
}

type checkInput struct {
	Base        string   `json:"base,omitempty" jsonschema:"the branch to compare with; the default is the default branch"`
	Title       *string  `json:"title,omitempty" jsonschema:"the title that the merge request will have"`
	Description *string  `json:"description,omitempty" jsonschema:"its description"`
	Labels      []string `json:"labels,omitempty" jsonschema:"its labels"`
}

func (h Host) check(ctx context.Context, c call, in checkInput) (reply, error) {
	request := checking.Request{Base: in.Base, Title: in.Title, Description: in.Description, Labels: in.Labels}
	outcome, err := c.project.Check(ctx, request, h.Services(c.project))
	if err != nil {
		return reply{}, err
	}
	var text strings.Builder
	if err := report.Write(&text, report.Text, report.Report{Result: outcome.Result, Conventions: outcome.Rulebook.Conventions}, report.Options{}); err != nil {
		return reply{}, err
	}
	return replyWith(text.String(), outcome.Result)
}
