package analyzers

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/lore/lore/analyzers/source"
)

type forbiddenImportOptions struct {
	Imports []string          `json:"imports" doc:"Patterns of the packages that may not be imported."`
	Replace map[string]string `json:"replace" doc:"More import paths, each with the one to use instead."`
	Fix     bool              `json:"fix" doc:"The replacements have the same API, so the fix may swap the path."`
}

func forbiddenImport() kind {
	const doc = `Reports each import of a forbidden package.`
	return define("forbiddenimport", doc, forbiddenImportOptions{}, forbiddenImportOptions.check)
}

func (o forbiddenImportOptions) validate() error {
	if len(o.Imports)+len(o.Replace) == 0 {
		return optionError("imports", `nothing is forbidden; give imports or replace, such as imports: ["io/ioutil"]`)
	}
	return validPatterns("imports", o.Imports)
}

func (o forbiddenImportOptions) check(f *file) {
	for _, spec := range f.Syntax.Imports {
		from := source.ImportPath(spec)
		to := o.Replace[from]
		if _, listed := o.Replace[from]; !listed && !matchPackage(o.Imports, from) {
			continue
		}
		message := fmt.Sprintf("import of %s is forbidden here", from)
		if to != "" {
			message += "; use " + to
		}
		if to == "" || !o.Fix {
			f.report(spec.Path, "%s", message)
			continue
		}
		text := strconv.Quote(to)
		if spec.Name == nil && source.PackageName(to) != source.PackageName(from) {
			text = source.PackageName(from) + " " + text
		}
		f.reportFix(spec.Path, message, "import "+to, replace(spec.Path, text))
	}
}

// validPatterns refuses globs, which as package patterns would silently match nothing.
func validPatterns(option string, patterns []string) error {
	for _, pattern := range patterns {
		if pattern == "" || strings.ContainsAny(pattern, "*?[ ") {
			return optionError(option, `option %s: %q is not a package pattern; want a form such as "net/http" or "example.com/app/..."`, option, pattern)
		}
	}
	return nil
}

// matchPackage matches as the go command does: ... is any text, and a/... includes a.
func matchPackage(patterns []string, importPath string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		parent, subtree := strings.CutSuffix(pattern, "/...")
		return matchDots(pattern, importPath) || subtree && matchDots(parent, importPath)
	})
}

func matchDots(pattern, text string) bool {
	parts := strings.Split(pattern, "...")
	text, ok := strings.CutPrefix(text, parts[0])
	if len(parts) == 1 {
		return ok && text == ""
	}
	for _, part := range parts[1 : len(parts)-1] {
		if ok {
			_, text, ok = strings.Cut(text, part)
		}
	}
	return ok && strings.HasSuffix(text, parts[len(parts)-1])
}
