package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/lore/lore/check"
	"github.com/lore/lore/graduate/export"
	"github.com/lore/lore/internal/checking"
	"github.com/lore/lore/internal/learning/guides"
	"github.com/lore/lore/internal/platform/disk"
	"github.com/lore/lore/internal/platform/english"
	"github.com/lore/lore/internal/platform/escape"
	"github.com/lore/lore/internal/platform/exportdir"
	"github.com/lore/lore/rules"
)

// ownGolangci returns the name and the text of a project's golangci-lint file. Without one, it gives the usual name.
func ownGolangci(root string) (name, text string, err error) {
	for _, name := range []string{".golangci.yml", ".golangci.yaml", ".golangci.toml", ".golangci.json"} {
		full, err := disk.Join(root, name)
		if err != nil {
			return name, "", err
		}
		data, err := os.ReadFile(full)
		if !errors.Is(err, fs.ErrNotExist) {
			return name, string(data), err
		}
	}
	return ".golangci.yml", "", nil
}

// mergeGolangci adds an export's settings to the project's own file.
func (a *app) mergeGolangci(root string, conventions []rules.Convention, result *export.Result, onlyCheck bool) error {
	name, own, err := ownGolangci(root)
	if err != nil {
		return err
	}
	if !strings.HasPrefix(name, ".golangci.y") {
		return usagef("--merge edits only YAML, and the project has %s; use --out-dir, and copy the settings by hand", name)
	}
	merged, err := exportdir.MergeGolangci(own, result.Files[0].Data)
	switch {
	case err != nil:
		return usagef("cannot merge into %s: %w\nNothing was written", name, err)
	case merged == own:
		fmt.Fprintln(a.stdout, name+" is up to date.")
		return nil
	case onlyCheck:
		fmt.Fprintln(a.stdout, name+" lacks some settings; run the same command without --check.")
		return exitViolated
	}
	if err := disk.Write(root, name, []byte(merged), 0o644); err != nil {
		return err
	}
	a.printExport(result, fmt.Sprintf("Merged into %s: %s.", name, idsOf(conventions)))
	return nil
}

// nameOwnLinters says which of the conventions the project's linters check already.
func (a *app) nameOwnLinters(root string, conventions []rules.Convention) {
	linters, _ := guides.ReadLinters(os.DirFS(root)) // Settings that cannot be read name no linter.
	name, text, _ := ownGolangci(root)
	for _, c := range conventions {
		for _, linter := range linters.Enforcing(c, guides.Ban{}) {
			if line := exportdir.LineOfLinter(text, linter); line > 0 {
				linter += fmt.Sprintf(" (%s:%d)", name, line)
			}
			fmt.Fprintln(a.stderr, escape.Line(c.ID+" is already checked by "+linter))
		}
	}
}

// warnOfViolations counts what a tool that reads the whole tree will report on its first run.
func (a *app) warnOfViolations(ctx context.Context, project *checking.Project, book *checking.Rulebook, conventions []rules.Convention) error {
	conventions = slices.DeleteFunc(slices.Clone(conventions), func(c rules.Convention) bool { return c.Rule.Kind() == rules.ExprRule })
	if len(conventions) == 0 {
		return nil // The scripts report only what is new.
	}
	set, err := check.Compile(conventions)
	if err != nil {
		return err
	}
	tree, err := project.Change(ctx, checking.Request{All: true})
	if err != nil {
		fmt.Fprintln(a.stderr, escape.Line("warning: today's violations were not counted: "+err.Error()))
		return ctx.Err()
	}
	result, err := set.Run(ctx, tree, book.Options(checking.Services{Types: a.services(project).Types}))
	if err != nil {
		return err
	}
	for _, c := range conventions {
		found := slices.DeleteFunc(slices.Clone(result.Findings), func(f check.Finding) bool { return f.Convention != c.ID })
		unchecked := slices.IndexFunc(result.Skipped, func(s check.Skip) bool { return s.Convention == c.ID && s.Code == check.CouldNotCheck })
		switch {
		case len(found) > 0:
			fmt.Fprintln(a.stderr, escape.Line(fmt.Sprintf("warning: %s already has %s, starting at %s:%d. The tool will report each on every run; `lore check --all` lists them.",
				c.ID, english.Count(len(found), "violation"), found[0].Path, found[0].Line)))
		case unchecked >= 0:
			fmt.Fprintln(a.stderr, escape.Line(fmt.Sprintf("warning: %s may already have violations, which could not be counted: %s", c.ID, result.Skipped[unchecked].Reason)))
		}
	}
	return nil
}
