package checking

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"

	"gopkg.in/yaml.v3"

	"github.com/lore/lore/check"
	"github.com/lore/lore/internal/checking/pack"
	"github.com/lore/lore/internal/platform/disk"
	"github.com/lore/lore/rules"
)

// A Repin is what moving the pins of some packs would do.
type Repin struct {
	Moves   []Move
	Effects []Effect
	Resaved bool // the configuration becomes UTF-8 with plain line ends, as it could not be edited otherwise

	file    string // the configuration, by its name in the conventions' folder
	content []byte
}

// A Move takes one pack to another commit.
type Move struct{ From, To rules.Pack }

// An Effect is what becomes of one convention.
type Effect struct {
	Convention rules.Convention
	Kind       string // "added", "changed" or "removed"

	Findings  []check.Finding // in the working tree, and not there before
	Unchecked string          // why the tree could not tell
}

// PlanRepin finds the newest commit of each git pack that chosen accepts, and loads the project as it would be with those.
// ref is a tag or a branch; with none, each pack's own ref, or else its default branch.
func (p *Project) PlanRepin(ctx context.Context, book *Rulebook, chosen func(rules.Pack) bool, ref string, services Services) (*Repin, error) {
	plan := &Repin{file: path.Base(book.Problem("", "").File)}
	var err error
	if plan.content, err = fs.ReadFile(book.Folder, plan.file); err != nil {
		return nil, err
	}
	for i, from := range book.Config.Extends {
		if from.Git == "" || !chosen(from) {
			continue
		}
		to := from
		if to.Commit, err = p.Packs.Tip(ctx, from, cmp.Or(ref, from.Ref)); err != nil {
			return nil, fmt.Errorf("%s: %w", pack.Name(from), err)
		}
		if to.Commit == from.Commit {
			continue
		}
		plan.Moves = append(plan.Moves, Move{from, to})
		if !plan.move(book.Problem(fmt.Sprintf("extends.%d.commit", i), "").Line, from.Commit, to.Commit) {
			return nil, rules.Problems{book.Problem(fmt.Sprintf("extends.%d", i), "the commit is not written out here; set it to "+to.Commit+" by hand")}
		}
	}
	if len(plan.Moves) == 0 {
		return plan, nil
	}
	next, err := p.withConfig(ctx, book, plan)
	if err != nil {
		return nil, fmt.Errorf("nothing was changed, since the project would not load with the new commit:\n%w", err)
	}
	plan.Effects = effects(book, next)
	return plan, p.preview(ctx, plan.Effects, book, next, services)
}

// move puts a new commit on a line. In UTF-16, or with lone CRs, only the decoded text has that line.
func (r *Repin) move(line int, old, next string) bool {
	if r.replace(line, old, next) {
		return true
	}
	r.content, _ = rules.Text(r.content) // The rulebook was loaded from it.
	r.Resaved = true
	return r.replace(line, old, next)
}

// replace edits one line of the configuration, and leaves the rest as it was typed.
func (r *Repin) replace(line int, old, next string) bool {
	lines := bytes.SplitAfter(r.content, []byte("\n"))
	if line < 1 || line > len(lines) || !bytes.Contains(lines[line-1], []byte(old)) {
		return false
	}
	lines[line-1] = bytes.Replace(lines[line-1], []byte(old), []byte(next), 1)
	r.content = bytes.Join(lines, nil)
	return true
}

// withConfig loads a copy of the conventions' folder that has the plan's configuration.
func (p *Project) withConfig(ctx context.Context, book *Rulebook, plan *Repin) (*Rulebook, error) {
	dir, remove, err := disk.Scratch("")
	if err != nil {
		return nil, err
	}
	defer remove()
	copied := filepath.Join(dir, rules.Folder)
	if err := os.CopyFS(copied, os.DirFS(p.Dir)); err != nil {
		return nil, err
	}
	if err := disk.Write(copied, plan.file, plan.content, 0o644); err != nil {
		return nil, err
	}
	next, err := p.load(ctx, os.DirFS(p.Root), os.DirFS(copied), path.Dir(book.Problem("", "").File))
	if err != nil {
		return nil, err
	}
	return next, next.Whole()
}

func effects(before, after *Rulebook) []Effect {
	var list []Effect
	for _, c := range after.Conventions {
		old, err := before.Find(c.ID)
		was, _ := yaml.Marshal(old) // A convention always encodes.
		is, _ := yaml.Marshal(c)
		if err != nil {
			list = append(list, Effect{Convention: c, Kind: "added"})
		} else if !bytes.Equal(was, is) {
			list = append(list, Effect{Convention: c, Kind: "changed"})
		}
	}
	for _, c := range before.Conventions {
		if _, err := after.Find(c.ID); err != nil {
			list = append(list, Effect{Convention: c, Kind: "removed"})
		}
	}
	return list
}

// preview fills in what each added or changed rule finds in the tree, beyond what the old one did. It asks no model.
func (p *Project) preview(ctx context.Context, list []Effect, before, after *Rulebook, services Services) error {
	tree, err := p.Change(ctx, Request{All: true})
	if err != nil {
		return err
	}
	run := func(book *Rulebook) (*check.Result, error) {
		affected := slices.DeleteFunc(slices.Clone(book.Conventions), func(c rules.Convention) bool {
			return !slices.ContainsFunc(list, func(e Effect) bool { return e.Convention.ID == c.ID })
		})
		set, err := check.Compile(affected)
		if err != nil {
			return nil, err
		}
		return set.Run(ctx, tree, book.Options(Services{Types: services.Types}))
	}
	old, err := run(before)
	if err != nil {
		return err
	}
	next, err := run(after)
	if err != nil {
		return err
	}
	type place struct {
		id, path string
		line     int
	}
	known := map[place]bool{}
	for _, f := range old.Findings {
		known[place{f.Convention, f.Path, f.Line}] = true
	}
	for i := range list {
		e := &list[i]
		for _, f := range next.Findings {
			if f.Convention == e.Convention.ID && !known[place{f.Convention, f.Path, f.Line}] {
				e.Findings = append(e.Findings, f)
			}
		}
		if k := slices.IndexFunc(next.Skipped, func(s check.Skip) bool { return s.Convention == e.Convention.ID }); k >= 0 {
			e.Unchecked = next.Skipped[k].Reason
		}
	}
	return nil
}

// Repin writes the new pins into the configuration.
func (p *Project) Repin(plan *Repin) error { return disk.Write(p.Dir, plan.file, plan.content, 0o644) }
