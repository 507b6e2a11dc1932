package habits

import (
	"bytes"
	"context"
	"go/parser"
	"go/scanner"
	"go/token"
	"io/fs"
	"path"
	"strings"

	"golang.org/x/mod/modfile"

	"github.com/lore/lore/analyzers/source"
	"github.com/lore/lore/internal/lang"
)

// An api is an exported name of a Go package, or with no name the package as a whole.
type api struct{ path, name string }

func (a api) whole() api { return api{path: a.path} }

func (a api) String() string {
	if a.name == "" {
		return a.path
	}
	return source.PackageName(a.path) + "." + a.name
}

// A use is one mention of an API.
type use struct {
	api
	qualifier string
	line      int
}

// A goFile is what one revision of a file imports and uses.
type goFile struct {
	imports map[string]string // paths by qualifier
	uses    []use
}

// scan reads a file by its tokens, which is several times quicker than parsing it. A generated file has nothing.
func scan(data []byte) goFile {
	f := goFile{imports: map[string]string{}}
	if header, _, _ := bytes.Cut(data[:min(len(data), 1500)], []byte("package ")); generated.Match(header) {
		return f
	}
	files := token.NewFileSet()
	head, _ := parser.ParseFile(files, "", data, parser.ImportsOnly|parser.SkipObjectResolution) // What does not parse imports nothing.
	if head == nil {
		return f
	}
	for _, spec := range head.Imports {
		f.imports[strings.Clone(source.ImportName(spec))] = source.ImportPath(spec)
	}
	var (
		s         scanner.Scanner
		qualifier string
		previous  token.Token
	)
	file := files.AddFile("", -1, len(data))
	s.Init(file, data, nil, 0)
	for pos, tok, text := s.Scan(); tok != token.EOF; pos, tok, text = s.Scan() {
		switch {
		case tok == token.IDENT && previous != token.PERIOD:
			qualifier = text
		case tok == token.IDENT && f.imports[qualifier] != "" && token.IsExported(text):
			f.uses = append(f.uses, use{api{f.imports[qualifier], text}, qualifier, file.PositionFor(pos, false).Line})
			qualifier = ""
		case tok != token.PERIOD:
			qualifier = ""
		}
		previous = tok
	}
	return f
}

func (f goFile) count(a api) int {
	n := 0
	for _, u := range f.uses {
		if u.api == a || u.whole() == a {
			n++
		}
	}
	return n
}

// A census is the use of every API at one landing.
type census struct {
	landing int
	uses    map[api]int
	files   map[api][]string
	present map[string]bool // the Go files
	modules []module
}

type module struct{ path, dir string }

// A counter takes censuses, and reads no content twice.
type counter struct {
	*project
	blobs map[string]map[api]int
}

// maxGoFiles bounds a census of a very large repository.
const maxGoFiles = 20_000

func (c *counter) take(ctx context.Context, landing int) (*census, error) {
	commit := c.landings[landing].SHA
	listing, err := c.repo.Output(ctx, "ls-tree", "-r", "-z", "--full-tree", commit)
	if err != nil {
		return nil, err
	}
	tree := c.repo.Tree(ctx, commit)
	now := &census{landing: landing, uses: map[api]int{}, files: map[api][]string{}, present: map[string]bool{}}
	for entry := range strings.SplitSeq(string(listing), "\x00") {
		blob, name, _ := strings.Cut(entry, "\t")
		if path.Base(name) == "go.mod" && !borrowed(name) {
			data, _ := fs.ReadFile(tree, name) // Then its packages pass for someone else's.
			now.modules = append(now.modules, module{modfile.ModulePath(data), path.Dir(name)})
		}
		if !lang.Go.Has(name) || borrowed(name) {
			continue
		}
		if now.present[name] = true; len(now.present) > maxGoFiles {
			return nil, errTooLarge
		}
		if c.blobs[blob] == nil {
			data, _ := fs.ReadFile(tree, name) // Only huge files are missing, and those are generated.
			c.blobs[blob] = map[api]int{}
			for _, u := range scan(data).uses {
				c.blobs[blob][u.api]++
				c.blobs[blob][u.whole()]++
			}
		}
		for a, n := range c.blobs[blob] {
			now.uses[a] += n
			now.files[a] = append(now.files[a], name)
		}
	}
	return now, ctx.Err()
}

// folder returns where one of the project's own packages lies.
func (c *census) folder(importPath string) (dir string, own bool) {
	longest := 0
	for _, m := range c.modules {
		if rest, ok := strings.CutPrefix(importPath+"/", m.path+"/"); ok && len(m.path) > longest {
			dir, longest = path.Join(m.dir, rest), len(m.path)
		}
	}
	return dir, longest > 0
}
