package learn

import (
	"cmp"
	"context"
	"fmt"
	"go/parser"
	"go/token"
	"io/fs"
	"slices"
	"strings"

	"github.com/lore/lore/analyzers/source"
	"github.com/lore/lore/check"
	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/rules"
)

// An example must be short enough to read in a convention's file.
const (
	maxExampleBytes = 2000
	maxExampleFiles = 20
)

// exampleOf cuts a dismissed finding out of its change. Where the convention has
// a rule, the piece must show that one finding again, or it would prove nothing.
func exampleOf(ctx context.Context, c rules.Convention, ch *change.Change, f check.Finding, options check.Options) (rules.Example, bool) {
	c.Judge, c.Status, c.Examples = nil, rules.Active, nil
	for _, sample := range samplesOf(c, ch, f) {
		example := rules.Example{Good: &sample}
		if sample.Snippet != "" {
			example.Path = f.Path
		}
		if len(fmt.Sprint(sample)) <= maxExampleBytes && (c.Rule == nil || firesOnce(ctx, c, example, options)) {
			return example, true
		}
	}
	return rules.Example{}, false
}

func firesOnce(ctx context.Context, c rules.Convention, example rules.Example, options check.Options) bool {
	ch, err := check.SampleChange(c, *example.Good, example.Path)
	if err != nil {
		return false
	}
	set, err := check.Compile([]rules.Convention{c})
	if err != nil {
		return false
	}
	result, err := set.Run(ctx, ch, options)
	return err == nil && len(result.Findings) == 1 && len(result.Skipped) == 0
}

// samplesOf returns the ways to show a finding, the most telling first.
func samplesOf(c rules.Convention, ch *change.Change, f check.Finding) []rules.Sample {
	content, _ := fs.ReadFile(ch.Head, f.Path) // A finding with no file has no content.
	switch {
	case f.Line > 0 && c.Rule != nil && c.Rule.Kind() != rules.ExprRule:
		return goSamples(content, f)
	case f.Line > 0 && c.Rule == nil && lang.Go.Has(f.Path):
		// It has to parse, or no pattern could ever be proved against it.
		return append(goSamples(content, f), rules.Sample{Snippet: cmp.Or(f.Source, f.Text)})
	case f.Line > 0:
		return []rules.Sample{{Snippet: cmp.Or(f.Source, f.Text)}}
	case f.Path != "":
		return []rules.Sample{{Files: map[string]string{f.Path: string(content)}, Year: ch.Year}, {Files: map[string]string{f.Path: "\n"}}}
	case f.Part == "":
		return nil
	}
	var part rules.Sample
	switch f.Part {
	case "title":
		part.Title, _ = ch.BareTitle()
	case "description":
		part.Description = ch.Description
	case "labels":
		part.Labels = ch.Labels
	}
	whole := rules.Sample{Title: ch.Title, Labels: ch.Labels, Description: part.Description, Files: map[string]string{}}
	for _, commit := range ch.Commits {
		if commit.SHA == f.Commit {
			part.Commits = []string{commit.Message()}
			whole.Commits = part.Commits
		}
	}
	for _, file := range ch.Files[:min(len(ch.Files), maxExampleFiles)] {
		whole.Files[file.Path] = "\n"
	}
	if f.Part == "change" {
		return []rules.Sample{whole}
	}
	return []rules.Sample{part, whole}
}

// goSamples returns a finding in its declaration, and then alone, each with the imports that it names.
func goSamples(content []byte, f check.Finding) []rules.Sample {
	fset := token.NewFileSet()
	syntax, err := parser.ParseFile(fset, "", content, parser.ParseComments|parser.SkipObjectResolution)
	if err != nil || f.Line > fset.File(syntax.Pos()).LineCount() {
		return nil
	}
	file := &source.File{Fset: fset, Syntax: syntax, Content: content}
	at := fset.File(syntax.Pos()).LineStart(f.Line)
	bodies := []string{fmt.Sprintf("func %s() {\n\t%s\n}", cmp.Or(file.Func(at).Name, "_"), f.Text)}
	if decl := file.Decl(at); decl != nil {
		bodies = slices.Insert(bodies, 0, string(content[file.Offset(min(at, decl.Pos())):file.Offset(decl.End())]))
	}
	var samples []rules.Sample
	for _, body := range bodies {
		head := "package " + syntax.Name.Name + "\n\n"
		for _, spec := range syntax.Imports {
			if strings.Contains(body, source.ImportName(spec)+".") {
				head += "import " + file.Text(spec) + "\n\n"
			}
		}
		snippet := strings.ReplaceAll(head+body, "\r\n", "\n") + "\n"
		if _, err := parser.ParseFile(fset, "", snippet, parser.SkipObjectResolution); err == nil {
			samples = append(samples, rules.Sample{Snippet: snippet})
		}
	}
	return samples
}
