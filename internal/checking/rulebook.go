package checking

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/lore/lore/check"
	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/learning/memory"
	"github.com/lore/lore/rules"
	"github.com/lore/lore/rules/catalog"
)

// A Rulebook is one revision of a project's conventions, compiled.
type Rulebook struct {
	*rules.Book
	Set     *check.Set
	Memory  *memory.Memory
	Folder  fs.FS // the .lore folder, for the other files that it holds; nil for the starter set
	Starter bool  // the project has no conventions of its own yet

	// Missing has a skip for each pack that could not be fetched. Any makes a check incomplete.
	Missing []check.Skip

	named  bool     // its folder was given in place of .lore
	nested []string // the .lore folders around the one that lore was started in
}

// load reads a conventions' folder and compiles it, reporting the mistakes of both steps at once.
func (p *Project) load(ctx context.Context, tree, folder fs.FS, label string) (*Rulebook, error) {
	book, err := rules.Load(folder, label)
	problems, _ := errors.AsType[rules.Problems](err)
	remembered, inMemory := memory.Load(folder, label)
	problems = append(problems, inMemory...)
	var missing []check.Skip
	// A configuration with mistakes may not mean the addresses that it holds.
	if !slices.ContainsFunc(problems, func(p rules.Problem) bool { return p.File == book.Problem("", "").File }) {
		var inPacks rules.Problems
		missing, inPacks = p.extend(ctx, tree, book)
		problems = append(problems, inPacks...)
	}
	set, err := Compile(book.Conventions)
	more, _ := errors.AsType[rules.Problems](err)
	if err := append(problems, more...).Err(); err != nil {
		return nil, err
	}
	return &Rulebook{Book: book, Set: set, Memory: remembered, Folder: folder, Missing: missing, named: p.Named()}, ctx.Err()
}

// Compile makes every check of conventions that loading them does, once their files have been parsed.
func Compile(conventions []rules.Convention) (*check.Set, error) {
	set, err := check.Compile(conventions)
	problems, _ := errors.AsType[rules.Problems](err)
	return set, append(neverRun(conventions), problems...).Err()
}

// neverRun finds the patterns and analyzers whose paths name no file in their languages.
func neverRun(conventions []rules.Convention) (problems rules.Problems) {
	for _, c := range conventions {
		if c.Rule == nil || c.Rule.Kind() == rules.ExprRule {
			continue
		}
		languages, reader := []lang.Language{lang.Go}, "analyzers read"
		if c.Rule.Kind() == rules.PatternRule {
			languages, reader = lang.ForRule(c.Rule.Language, c.Paths), "this pattern reads"
		} else if len(c.Rule.Language) > 0 {
			languages, reader = lang.ForRule(c.Rule.Language, nil), "this analyzer reads"
		}
		if slices.ContainsFunc(languages, func(l lang.Language) bool { return l.MayMatch(c.Paths) }) {
			continue
		}
		var titles []string
		for _, l := range languages {
			titles = append(titles, l.Title())
		}
		problems = append(problems, c.Problem("paths", "", fmt.Sprintf(
			"%s only %s, and these paths have none; for other files, use a rule such as {each: line, forbid: 'line.text contains \"TEXT\"'}", reader, strings.Join(titles, " and "))))
	}
	return problems
}

func starter() (*Rulebook, error) {
	book := &rules.Book{Config: rules.DefaultConfig(), Conventions: catalog.Starter()}
	set, err := check.Compile(book.Conventions)
	return &Rulebook{Book: book, Set: set, Memory: &memory.Memory{}, Starter: true}, err
}

// Whole returns an error if a pack could not be fetched. It is for a command that
// would otherwise take the pack's conventions to be gone, or to be in order.
func (b *Rulebook) Whole() error {
	if len(b.Missing) == 0 {
		return nil
	}
	return fmt.Errorf("the conventions of %s are needed, and %s", b.Missing[0].Convention, b.Missing[0].Reason)
}

// Services are what a check may call on. Each is optional, and costs nothing until a convention needs it.
type Services struct {
	Judge func(*Rulebook) check.Judge
	Types check.Types
}

// Options returns the engine's settings for these conventions.
func (b *Rulebook) Options(services Services) check.Options {
	options := check.Options{ModelRequired: b.Config.Model.Required, Types: services.Types}
	// Conventions, notes and dismissals quote what is forbidden, so they are not held to the rules.
	options.Exclude = append([]string{rules.Folder + "/conventions", rules.Folder + "/notes", rules.Folder + "/*.jsonl"}, b.Config.Exclude...)
	for _, shared := range b.Conventions {
		if shared.Origin.Pack != "" { // Only a local pack's file can match a path.
			options.Exclude = append(options.Exclude, shared.Origin.File)
		}
	}
	if services.Judge != nil {
		options.Judge = services.Judge(b)
	}
	return options
}

// Check runs the conventions on a change, with what the project remembers of them.
func (b *Rulebook) Check(ctx context.Context, c *change.Change, services Services) (*check.Result, error) {
	options := b.Options(services)
	options.Muted = map[string]string{}
	for _, convention := range b.Conventions {
		if reason, muted := b.Memory.Muted(convention, b.Config.Feedback.MuteBelow); muted {
			options.Muted[convention.ID] = reason
		}
	}
	result, err := b.Set.Run(ctx, c, options)
	if err != nil {
		return nil, err
	}
	result.Skipped = append(result.Skipped, b.Missing...)
	b.Memory.Clear(result)
	result.Settle()
	passedOver := b.PassedOver(c)
	result.Notes = append(result.Notes, passedOver...)
	if b.Starter && len(passedOver) > 0 {
		result.Notes = append(result.Notes, "the starter conventions ran instead, as warnings")
	} else if b.Starter {
		result.Notes = append(result.Notes, "this project has no .lore folder, so the starter conventions ran, as warnings; `lore init` sets up its own")
	}
	return result, nil
}

// unchecked is the result when there is no change to run the conventions on.
func (b *Rulebook) unchecked(reason string) *check.Result {
	result := b.Set.Unchecked(reason)
	result.Skipped = append(result.Skipped, b.Missing...)
	result.Settle()
	return result
}
