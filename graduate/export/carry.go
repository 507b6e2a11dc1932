package export

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/lore/lore"
	"github.com/lore/lore/rules"
)

// carry returns the source of lore's that these conventions need, by its path in the exported module.
func carry(conventions []rules.Convention) (map[string]string, error) {
	var named []string
	folders := map[string][]string{"analyzers/cond": nil, "analyzers/source": nil} // with the files to start from; nil is all
	for _, c := range conventions {
		if c.Rule.Kind() == rules.PatternRule {
			folders["analyzers/pattern"] = []string{"pattern.go", "analyzer.go"}
		} else {
			folders["analyzers"], named = []string{"analyzers.go"}, append(named, c.Rule.Analyzer)
		}
	}
	licence, err := fs.ReadFile(lore.Source(), "LICENSE")
	if err != nil {
		return nil, err
	}
	carried := map[string]string{"internal/doc.go": "// Package internal holds, in the folders below, code that is copied from lore.\n//\n" +
		comment("//", strings.Split(strings.TrimSpace(string(licence)), "\n")...) + "package internal\n"}
	for folder, roots := range folders {
		files, err := readPackage(folder)
		if err != nil {
			return nil, err
		}
		if folder == "analyzers" {
			keepAnalyzers(files, named)
		}
		if files, err = reachable(files, roots); err != nil {
			return nil, err
		}
		for name, text := range files {
			carried["internal/"+folder+"/"+name] = strings.ReplaceAll(text, `"github.com/lore/lore/`, `"conventions/internal/`)
		}
	}
	return carried, nil
}

func readPackage(folder string) (map[string]string, error) {
	names, err := fs.Glob(lore.Source(), folder+"/*.go")
	files := map[string]string{}
	for _, name := range names {
		if strings.HasSuffix(name, "_test.go") {
			continue
		}
		data, err := fs.ReadFile(lore.Source(), name)
		if err != nil {
			return nil, err
		}
		files[name[len(folder)+1:]] = strings.ReplaceAll(string(data), "\r\n", "\n")
	}
	return files, err
}

// keepAnalyzers strikes the built-in analyzers that are not named from the package's list of them.
func keepAnalyzers(files map[string]string, named []string) {
	constructor := regexp.MustCompile(`(?s)func (\w+)\(\) kind \{.*?\bdefine\(("\w+")`)
	unwanted, external := map[string]bool{}, slices.Clone(named)
	for _, text := range files {
		for _, m := range constructor.FindAllStringSubmatch(text, -1) {
			name, _ := strconv.Unquote(m[2])
			unwanted[m[1]] = !slices.Contains(named, name)
			external = slices.DeleteFunc(external, func(other string) bool { return other == name })
		}
	}
	files["analyzers.go"] = regexp.MustCompile(`\w+\(\),\s*`).ReplaceAllStringFunc(files["analyzers.go"], func(call string) string {
		if name, _, _ := strings.Cut(call, "("); unwanted[name] {
			return ""
		}
		return call
	})
	if len(external) == 0 {
		files["passes.go"] = "package analyzers\n\nimport \"golang.org/x/tools/go/analysis\"\n\nfunc passes() []*analysis.Analyzer { return nil }\n"
	}
}

// reachable returns the roots, and the files that declare a name which those mention, and so on.
func reachable(files map[string]string, roots []string) (map[string]string, error) {
	if roots == nil {
		return files, nil
	}
	syntax := map[string]*ast.File{}
	for name, text := range files {
		var err error
		if syntax[name], err = parser.ParseFile(token.NewFileSet(), name, text, parser.SkipObjectResolution); err != nil {
			return nil, fmt.Errorf("read lore's own source: %w", err)
		}
	}
	kept, mentioned := map[string]string{}, map[string]bool{}
	for queue := roots; len(queue) > 0; {
		for _, name := range queue {
			kept[name] = files[name]
			ast.PreorderStack(syntax[name], nil, func(node ast.Node, stack []ast.Node) bool {
				if id, ok := node.(*ast.Ident); ok {
					if selector, ok := stack[len(stack)-1].(*ast.SelectorExpr); ok && selector.Sel == id {
						mentioned["."+id.Name] = true
					} else {
						mentioned[id.Name] = true
					}
				}
				return true
			})
		}
		queue = slices.DeleteFunc(slices.Collect(maps.Keys(files)), func(name string) bool {
			return kept[name] != "" || !slices.ContainsFunc(syntax[name].Decls, func(decl ast.Decl) bool { return needed(decl, mentioned) })
		})
	}
	return kept, nil
}

func needed(decl ast.Decl, mentioned map[string]bool) bool {
	if f, ok := decl.(*ast.FuncDecl); ok {
		if f.Recv == nil {
			return mentioned[f.Name.Name]
		}
		for node := range ast.Preorder(f.Recv.List[0].Type) {
			if receiver, ok := node.(*ast.Ident); ok { // An exported method may be there for an interface.
				return mentioned[receiver.Name] && (mentioned["."+f.Name.Name] || f.Name.IsExported())
			}
		}
		return false
	}
	return slices.ContainsFunc(decl.(*ast.GenDecl).Specs, func(spec ast.Spec) bool {
		switch s := spec.(type) {
		case *ast.TypeSpec:
			return mentioned[s.Name.Name]
		case *ast.ValueSpec:
			return slices.ContainsFunc(s.Names, func(id *ast.Ident) bool { return id.Name != "_" && mentioned[id.Name] })
		}
		return false
	})
}
