// Package export turns conventions into files that other tools run with no lore at all.
//
// A target that cannot express a rule refuses it, and names the targets that
// can. Where a tool cannot follow lore in some respect, the result says so. The
// package does no I/O, and the same conventions always give the same bytes.
package export

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/lore/lore/rules"
)

// A Target is a tool that conventions can be exported to.
type Target string

// The targets.
const (
	Analyzer      Target = "analyzer"
	Ruleguard     Target = "ruleguard"
	Golangci      Target = "golangci"
	ASTGrep       Target = "ast-grep"
	Danger        Target = "danger"
	PreReceive    Target = "pre-receive"
	GitLabCI      Target = "gitlab-ci"
	GitHubActions Target = "github-actions"
)

// Targets returns every target.
func Targets() []Target {
	return []Target{Analyzer, Ruleguard, Golangci, ASTGrep, Danger, PreReceive, GitLabCI, GitHubActions}
}

// A Result is what one target makes of a set of conventions.
type Result struct {
	Files []File // sorted by path

	// Folders lists where an earlier export to this target may have left files that are no longer wanted.
	Folders []string

	Usage       []string // how to run the files, a line at a time
	Differences []string // where the tool cannot follow lore; the files say the same
}

// A File is one generated file.
type File struct {
	Path       string // slash-separated, from the folder that is exported to
	Data       []byte
	Executable bool
}

// A Refusal says why a target cannot take a convention.
type Refusal struct {
	ID      string
	Target  Target
	Reason  string
	Instead []Target // the targets that can
}

func (r *Refusal) Error() string {
	instead := "no target takes it, so it stays with lore check"
	if len(r.Instead) > 0 {
		instead = "use --to " + either(r.Instead)
	}
	return fmt.Sprintf("%s cannot go to %s: %s; %s", r.ID, r.Target, r.Reason, instead)
}

// A writer gathers conventions for one target.
type writer interface {
	// add takes a convention, or says why it cannot.
	add(c rules.Convention) error
	result() (*Result, error)
}

// keys lists the keys of a rule that a target's writer reads. A rule with any other is
// refused, so that a key that rules gain later is never dropped unseen.
func (t Target) keys() []string {
	code := []string{"language", "pattern", "imports", "where", "fix", "unsafe_fix", "analyzer", "options"}
	expr := []string{"each", "when", "require", "forbid", "at"}
	relations := []string{"inside", "not_inside", "has", "lacks", "followed_by", "not_followed_by"}
	if t == Analyzer || t == ASTGrep {
		return slices.Concat(code, expr, relations)
	}
	return slices.Concat(code, expr)
}

// unreadKey returns a key that the rule has and the target does not read, or "".
func (t Target) unreadKey(r rules.Rule) string {
	for field, value := range reflect.ValueOf(r).Fields() {
		key, _, _ := strings.Cut(field.Tag.Get("yaml"), ",")
		isEmpty := value.IsZero() || value.Kind() == reflect.Slice && value.Len() == 0
		if !isEmpty && !slices.Contains(t.keys(), key) {
			return key
		}
	}
	return ""
}

func (t Target) writer(exclude []string) (writer, error) {
	switch t {
	case Analyzer:
		return &module{exclude: exclude}, nil
	case Ruleguard:
		return &ruleguard{exclude: exclude}, nil
	case Golangci:
		return &golangci{exclude: exclude}, nil
	case ASTGrep:
		return &astGrep{exclude: exclude}, nil
	case Danger, PreReceive, GitLabCI, GitHubActions:
		return &script{target: t, exclude: exclude}, nil
	}
	return nil, fmt.Errorf("unknown target %q; want %s", t, either(Targets()))
}

// Export translates conventions, which package check must have compiled. exclude
// holds the globs of the files that are never checked. If the target refuses
// any convention, the error joins a [*Refusal] for each.
func (t Target) Export(conventions []rules.Convention, exclude []string) (*Result, error) {
	w, err := t.writer(exclude)
	if err != nil {
		return nil, err
	}
	var refusals []error
	for _, c := range slices.SortedFunc(slices.Values(conventions), func(a, b rules.Convention) int { return cmp.Compare(a.ID, b.ID) }) {
		if err := t.add(w, c); err != nil {
			refusals = append(refusals, t.refusal(c, err))
		}
	}
	if len(refusals) > 0 {
		return nil, errors.Join(refusals...)
	}
	result, err := w.result()
	if err != nil {
		return nil, fmt.Errorf("export to %s: %w", t, err)
	}
	slices.SortFunc(result.Files, func(a, b File) int { return cmp.Compare(a.Path, b.Path) })
	return result, nil
}

// Accept returns nil if the target can take a convention, and otherwise a [*Refusal].
func (t Target) Accept(c rules.Convention) error {
	w, err := t.writer(nil)
	if err != nil {
		return err
	}
	if err := t.add(w, c); err != nil {
		return t.refusal(c, err)
	}
	return nil
}

func (t Target) add(w writer, c rules.Convention) error {
	switch {
	case !safeID().MatchString(c.ID):
		return errors.New("its id is not lower-case words joined by hyphens")
	case c.Tier() == rules.Judgment:
		return errors.New("a model judges it, until lore graduate finds it a rule")
	case c.Tier() == rules.Structural:
		return errors.New("its rule only finds candidates for a model to confirm")
	case !c.Runs():
		return fmt.Errorf("it is %s, and only a trial or active convention runs", c.EffectiveStatus())
	case c.Rule.Kind() == rules.AnalyzerRule && len(c.Rule.Language) > 0 && !slices.Contains(c.Rule.Language, "go"):
		return errors.New("its analyzer is for languages other than Go, and runs only inside lore")
	}
	if key := t.unreadKey(*c.Rule); key != "" {
		return fmt.Errorf("it has %q, which this target cannot express", key)
	}
	return w.add(c)
}

func (t Target) refusal(c rules.Convention, reason error) *Refusal {
	refusal := &Refusal{ID: c.ID, Target: t, Reason: reason.Error()}
	for _, other := range Targets() {
		if w, _ := other.writer(nil); other != t && other.add(w, c) == nil {
			refusal.Instead = append(refusal.Instead, other)
		}
	}
	return refusal
}

// Wrote reports whether a file's content bears the mark of an export to this target.
func (t Target) Wrote(data []byte) bool {
	top := strings.SplitN(string(data[:min(len(data), 256)]), "\n", 3)
	return slices.ContainsFunc(top[:min(len(top), 2)], func(line string) bool {
		return strings.TrimSpace(strings.TrimLeft(line, "/#")) == t.mark()
	})
}

// mark follows Go's rule for generated files, which other tools know too.
func (t Target) mark() string {
	return "Code generated by lore graduate --to " + string(t) + "; DO NOT EDIT."
}

func either(targets []Target) string {
	names := make([]string, len(targets))
	for i, t := range targets {
		names[i] = string(t)
	}
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " or " + names[last]
	}
	return names[0]
}
