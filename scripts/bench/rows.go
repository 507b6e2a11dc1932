//go:build unix

package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
)

// A row compares lore with a peer, or with itself on more work.
type row struct {
	work        string
	lore, other sample
	name        string // of the other
	equal       bool   // both must have the same number of matches
}

func run(ctx context.Context, o options, out io.Writer) error {
	dir, err := os.MkdirTemp("", "lore-bench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	sets, err := readPatterns()
	if err != nil {
		return err
	}
	set, known := sets[o.language]
	w := &workspace{dir: dir, extension: set.Extension}
	measures := []func(context.Context, options) (row, error){w.startUp, w.patterns, w.allFiles}
	switch {
	case o.older != "":
		w.extension, measures = "go", []func(context.Context, options) (row, error){w.backtest}
	case o.language == "go":
		w.extension, err = "go", writeRules(dir)
		measures = []func(context.Context, options) (row, error){w.metadata, w.patterns, w.allFiles, w.manyRules, w.largerChange, w.typed}
	case !known:
		err = fmt.Errorf("rules/patterns.yaml has no language %q", o.language)
	case o.places:
		err = set.write(dir, o.language, len(set.Patterns))
	default:
		err = set.write(dir, o.language, timedPatterns)
	}
	if err != nil {
		return err
	}
	if err := w.prepare(ctx, o); err != nil {
		return err
	}
	if o.places {
		return w.comparePlaces(ctx, set, out)
	}
	if len(w.changed) == 0 {
		return fmt.Errorf("no .%s file changes between %s and %s", w.extension, o.base, o.head)
	}
	fmt.Fprintf(out, "%.10s against %.10s, %d .%s files. Each cost is wall time, CPU time and memory.\n\n", w.head, w.base, len(w.changed), w.extension)
	fmt.Fprintln(out, "| Work | lore | Beside | Its cost | Ratio | Matches |\n|---|---|---|---|---|---|")
	var differences []error
	for _, measure := range measures {
		r, err := measure(ctx, o)
		if err != nil {
			return err
		}
		fmt.Fprintln(out, r)
		// Outside Go lore follows imports and ast-grep does not, so the two may differ. -places shows where.
		if r.equal && o.language == "go" && r.lore.matches != r.other.matches {
			differences = append(differences, fmt.Errorf("%s: lore has %d matches and %s has %d", r.work, r.lore.matches, r.name, r.other.matches))
		}
	}
	return errors.Join(differences...)
}

func (r row) String() string {
	if r.name == "" {
		return fmt.Sprintf("| %s | %v | | | | %d |", r.work, r.lore.cost, r.lore.matches)
	}
	return fmt.Sprintf("| %s | %v | %s | %v | %.1f×, %.1f×, %.1f× | %d, %d |", r.work, r.lore.cost, r.name, r.other.cost,
		r.other.wall.Seconds()/r.lore.wall.Seconds(), r.other.cpu.Seconds()/r.lore.cpu.Seconds(), float64(r.other.memory)/float64(r.lore.memory),
		r.lore.matches, r.other.matches)
}

// compare fills in a row's two samples.
func (w *workspace) compare(ctx context.Context, o options, r row, lore, other command) (row, error) {
	samples, err := w.measure(ctx, o.runs, lore, other)
	if err != nil {
		return r, err
	}
	r.lore, r.other = samples[0], samples[1]
	return r, nil
}

func (w *workspace) startUp(ctx context.Context, o options) (row, error) {
	samples, err := w.measure(ctx, o.runs, command{args: []string{w.lore, "--version"}, count: func([]byte) (int, error) { return 0, nil }})
	if err != nil {
		return row{}, err
	}
	return row{work: "`lore --version`", lore: samples[0]}, nil
}

func (w *workspace) metadata(ctx context.Context, o options) (row, error) {
	return w.compare(ctx, o, row{work: "Five metadata rules", name: "danger", equal: true}, w.loreChange("metadata"), w.danger())
}

func (w *workspace) patterns(ctx context.Context, o options) (row, error) {
	r, err := w.compare(ctx, o, row{work: "Ten patterns on the change", name: "ast-grep", equal: true}, w.loreChange("patterns"), w.astGrep(w.changed...))
	if err == nil {
		r.lore.matches, err = w.loreChangedFiles(ctx, "patterns")
	}
	return r, err
}

func (w *workspace) allFiles(ctx context.Context, o options) (row, error) {
	return w.compare(ctx, o, row{work: "Ten patterns, `--all`", name: "ast-grep", equal: true}, w.loreCheck("patterns", "--all"), w.astGrep("."))
}

func (w *workspace) manyRules(ctx context.Context, o options) (row, error) {
	return w.compare(ctx, o, row{work: "Ten patterns on the change", name: "lore, 200 patterns"}, w.loreChange("patterns"), w.loreChange("many"))
}

func (w *workspace) largerChange(ctx context.Context, o options) (row, error) {
	base, head, err := w.tenfold(ctx)
	if err != nil {
		return row{}, err
	}
	o.runs = 1 // It is long enough to be steady.
	return w.compare(ctx, o, row{work: "Patterns and typed rules", name: "lore, ten times the change"},
		w.loreChange("mixed"), w.loreCheck("mixed", "--base", base, "--head", head))
}

// typed comes last, because ruleguard needs an edit to go.mod.
func (w *workspace) typed(ctx context.Context, o options) (row, error) {
	r := row{work: "Four typed rules"}
	samples, err := w.measure(ctx, o.runs, w.loreChange("typed"))
	if err != nil {
		return r, err
	}
	r.lore = samples[0]
	if r.lore.matches, err = w.loreChangedFiles(ctx, "typed"); err != nil || !o.cold {
		return r, err
	}
	peer, err := w.golangci(ctx)
	if err != nil {
		return r, err
	}
	r.name, r.equal = "golangci-lint", true
	r.other.cost, r.other.matches, err = w.matches(ctx, peer)
	return r, err
}
