package graduate

import (
	"bytes"
	"context"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"

	"github.com/lore/lore/analyzers/pattern"
	"github.com/lore/lore/analyzers/source"
	"github.com/lore/lore/check"
	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/rules"
)

// symbolsExist checks each pkg.Name in a pattern rule and its fix.
func (g *graduation) symbolsExist(ctx context.Context, p *proof) *objection {
	if !p.onGo() || p.exact || p.measured.Comments > 0 {
		return nil
	}
	compiled, err := compilePattern(*p.Rule)
	if err != nil {
		return p.object(gateCompiles, "does not compile: %v", err)
	}
	for i := range p.Rule.Pattern {
		inPattern, inFix := compiled.Qualifiers(i)
		for j, use := range slices.Concat(inPattern, inFix) {
			if use.Member != "" && !g.exists(use, j >= len(inPattern)) {
				return p.object(gateSymbols, "names %s.%s, which neither the standard library nor the project has", use.Name, use.Member)
			}
		}
	}
	if p.source != byModel {
		return nil
	}
	// A derived pattern is anchored and shown by construction; a model's is not.
	for i, text := range p.Rule.Pattern {
		if !compiled.Anchored(i) {
			return p.object(gateSymbols, "has nothing concrete in `%s`; name the function, type or literal that the convention is about", text)
		}
		if len(p.Rule.Pattern) > 1 && !g.needed(text, p.Rule.Imports) {
			return p.object(gateSymbols, "has the pattern `%s`, which fits no bad case; leave it out", text)
		}
	}
	return g.fixesAsShown(ctx, p)
}

// onGo reports whether a candidate is a pattern for Go alone.
func (e candidate) onGo() bool {
	return e.Rule.Kind() == rules.PatternRule && slices.Equal(lang.ForRule(e.Rule.Language, e.Paths), []lang.Language{lang.Go})
}

// needed reports whether a pattern fits something that is known to be bad.
func (g *graduation) needed(text string, imports map[string]string) bool {
	// An import that only another pattern uses would be an error.
	imports = maps.Clone(imports)
	maps.DeleteFunc(imports, func(name, _ string) bool { return !strings.Contains(text, name+".") })
	alone, err := compilePattern(rules.Rule{Pattern: rules.Strings{text}, Imports: imports})
	if err != nil {
		return false
	}
	fits := func(code string) bool { return len(alone.Find(pattern.Fragment{Code: code})) > 0 }
	return slices.ContainsFunc(g.convention.Examples, func(e rules.Example) bool {
		return e.Bad != nil && slices.ContainsFunc(codeOf(*e.Bad), fits)
	}) || slices.ContainsFunc(g.Comments, func(c Comment) bool { return c.Pair != nil && fits(c.Pair.Before) })
}

func (g *graduation) exists(use pattern.Use, inFix bool) bool {
	standard := source.StandardPaths(use.Name)
	for _, importPath := range use.Paths {
		if slices.Contains(source.StandardPaths(source.PackageName(importPath)), importPath) {
			return source.StandardExports(importPath, use.Member) || g.treeUses(use)
		}
		if declared, known := g.treeDeclares(importPath, use.Member); known {
			return declared || !inFix && g.shown(use) // What a convention forbids may be gone by now.
		}
	}
	// An example can vouch for a dependency, but not for a replacement that the standard package of that name lacks.
	return g.shown(use) && (!inFix || len(use.Paths) > 0 || len(standard) == 0) || g.treeUses(use)
}

func usage(use pattern.Use) *regexp.Regexp {
	return regexp.MustCompile(`\b` + regexp.QuoteMeta(use.Name+"."+use.Member) + `\b`)
}

// shown reports whether the examples or the reviewed code have a symbol, under any import name.
func (g *graduation) shown(use pattern.Use) bool {
	var texts []string
	for _, e := range g.convention.Examples {
		for _, sample := range []*rules.Sample{e.Bad, e.Good} {
			if sample != nil {
				texts = append(texts, sampleText(*sample))
			}
		}
	}
	for _, comment := range g.Comments {
		if p := comment.Pair; p != nil {
			texts = append(texts, p.Before, p.After)
		}
	}
	if len(use.Paths) > 0 {
		use.Name = ""
	}
	return slices.ContainsFunc(texts, usage(use).MatchString)
}

func (g *graduation) treeUses(use pattern.Use) bool {
	if g.Tree == nil {
		return false
	}
	re := usage(use)
	for _, f := range g.Tree.Files {
		if !lang.Go.Has(f.Path) {
			continue
		}
		if data, err := fs.ReadFile(g.Tree.Head, f.Path); err == nil && bytes.Contains(data, []byte(use.Member)) && re.Match(data) {
			return true
		}
	}
	return false
}

// treeDeclares looks a name up in a package whose source is in the tree, as the project's own or vendored.
func (g *graduation) treeDeclares(importPath, name string) (declared, known bool) {
	if g.Tree == nil {
		return false, false
	}
	dir := "vendor/" + importPath
	if data, err := fs.ReadFile(g.Tree.Head, "go.mod"); err == nil {
		if rest, own := strings.CutPrefix(importPath+"/", modfile.ModulePath(data)+"/"); own {
			dir, known = path.Clean(rest), true
		}
	}
	declaration := regexp.MustCompile(fmt.Sprintf(`(?m)^(func |type |var |const |\t)(\w+, )*%s\b`, regexp.QuoteMeta(name)))
	for _, f := range g.Tree.Files {
		if path.Dir(f.Path) != dir || !lang.Go.Has(f.Path) {
			continue
		}
		if data, err := fs.ReadFile(g.Tree.Head, f.Path); err == nil && declaration.Match(data) {
			return true, true
		}
		known = true
	}
	return false, known
}

// fixesAsShown checks that a model's fix turns each bad snippet into what its good side has.
func (g *graduation) fixesAsShown(ctx context.Context, p *proof) *objection {
	if len(p.Rule.Fix) == 0 {
		return nil
	}
	confirmed := 0
	for i, e := range p.Examples {
		if e.Bad == nil || e.Good == nil {
			continue
		}
		ch, err := check.SampleChange(p.Convention, *e.Bad, e.Path)
		if err != nil {
			continue
		}
		found, _ := g.findings(ctx, p.set, ch)
		for _, f := range found {
			if f.Fix == nil || !strings.Contains(squeeze(strings.Join(codeOf(*e.Good), "")), squeeze(f.Fix.Text)) {
				o := p.object(gateSymbols, "has a fix that does not give the good side of example %d; mend the fix or leave it out", i+1)
				o.example, o.text = i, sampleText(*e.Good)
				return o
			}
			confirmed++
		}
	}
	if confirmed == 0 {
		return p.object(gateSymbols, "has a fix that no example shows; leave it out")
	}
	return nil
}

// codeOf returns a sample's snippet and files.
func codeOf(s rules.Sample) []string {
	code := []string{s.Snippet}
	for _, name := range slices.Sorted(maps.Keys(s.Files)) {
		code = append(code, s.Files[name])
	}
	return code
}
