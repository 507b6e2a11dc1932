package export

import (
	"fmt"
	"go/parser"
	"go/token"
	"io/fs"
	"slices"
	"strconv"
	"strings"
)

// Lore's package at lorePath+P stands in an exported module at carriedPath+P.
const (
	lorePath    = "github.com/lore/lore/"
	carriedPath = "conventions/internal/"
)

// carry copies the packages of lore's that the given Go files import, directly or
// not, and returns their files by their paths in the exported module.
//
// A package is copied whole and only its import paths change, so what compiles
// in lore compiles there.
func carry(source fs.FS, files map[string]string) (map[string]string, error) {
	licence, err := fs.ReadFile(source, "LICENSE")
	if err != nil {
		return nil, err
	}
	c := carrier{source: source, files: map[string]string{}}
	c.files["internal/doc.go"] = "// Package internal holds, in the folders below, code that is copied from lore.\n//\n" +
		comment("//", strings.Split(strings.TrimSpace(string(licence)), "\n")...) + "package internal\n"
	for name, text := range files {
		imports, err := importsOf(name, text)
		if err != nil {
			return nil, err
		}
		for _, imported := range imports {
			folder, isCarried := strings.CutPrefix(imported.path, carriedPath)
			if !isCarried || folder == "driver" { // The driver is the module's own.
				continue
			}
			if err := c.copyPackage(folder); err != nil {
				return nil, err
			}
		}
	}
	return c.files, nil
}

type carrier struct {
	source  fs.FS
	files   map[string]string
	folders []string // those already copied
}

func (c *carrier) copyPackage(folder string) error {
	if slices.Contains(c.folders, folder) {
		return nil
	}
	c.folders = append(c.folders, folder)
	names, err := fs.Glob(c.source, folder+"/*.go")
	if err != nil {
		return err
	}
	if len(names) == 0 {
		return fmt.Errorf("the export needs lore's package %s, which source.go does not embed", folder)
	}
	for _, name := range names {
		if strings.HasSuffix(name, "_test.go") {
			continue
		}
		if err := c.copyFile(name); err != nil {
			return err
		}
	}
	return nil
}

func (c *carrier) copyFile(name string) error {
	data, err := fs.ReadFile(c.source, name)
	if err != nil {
		return err
	}
	text := strings.ReplaceAll(string(data), "\r\n", "\n")
	imports, err := importsOf(name, text)
	if err != nil {
		return err
	}
	for _, imported := range slices.Backward(imports) { // From the end, so that offsets stay right.
		if imported.path == "embed" || imported.path == "C" {
			return fmt.Errorf("lore's %s imports %q, and an export carries only Go files", name, imported.path)
		}
		folder, isLores := strings.CutPrefix(imported.path, lorePath)
		if !isLores {
			continue
		}
		text = text[:imported.start] + strconv.Quote(carriedPath+folder) + text[imported.end:]
		if err := c.copyPackage(folder); err != nil {
			return err
		}
	}
	c.files["internal/"+name] = text
	return nil
}

// An importPath is an imported path, and the offsets of its literal.
type importPath struct {
	path       string
	start, end int
}

func importsOf(name, text string) ([]importPath, error) {
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, name, text, parser.ImportsOnly)
	if err != nil {
		return nil, fmt.Errorf("read the imports of an exported file: %w", err)
	}
	var imports []importPath
	for _, spec := range file.Imports {
		path, _ := strconv.Unquote(spec.Path.Value) // It parsed.
		imports = append(imports, importPath{path, fset.Position(spec.Path.Pos()).Offset, fset.Position(spec.Path.End()).Offset})
	}
	return imports, nil
}
