// Package checking is the main job from end to end: load a project's conventions,
// work out the change, check it, and publish the result. Local runs, CI and the
// MCP server differ only in where the conventions and the change come from.
package checking

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/lore/lore/internal/checking/pack"
	"github.com/lore/lore/internal/platform/disk"
	"github.com/lore/lore/internal/platform/git"
	"github.com/lore/lore/rules"
)

// A Project is a repository and the folder that holds its conventions.
type Project struct {
	Repo *git.Repo // nil outside a repository, where conventions can still be listed and tested
	Root string    // the working tree, or outside a repository the folder that was opened
	Dir  string    // the conventions' folder on disk; it may not exist yet

	Packs pack.Store // where the packs that the conventions extend come from

	named   string // Dir as the user gave it with --rules, or ""
	start   string // the folder that lore was started in, from Root
	repoErr error  // why Repo is nil
}

// Open finds the project around dir. rulesDir, if not empty, stands in for
// .lore and is relative to dir. The caller must close the project.
func Open(ctx context.Context, dir, rulesDir string) (*Project, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	p := &Project{Root: dir, named: rulesDir}
	switch p.Repo, p.repoErr = git.Open(ctx, dir); {
	case p.repoErr == nil:
		p.Root = cmp.Or(p.Repo.Root, dir)
	case !errors.Is(p.repoErr, git.ErrNotRepository):
		return nil, p.repoErr
	}
	p.start = "."
	if resolved, err := filepath.EvalSymlinks(dir); err == nil { // Git resolves the links in Root.
		if rel, err := filepath.Rel(p.Root, resolved); err == nil && filepath.IsLocal(rel) {
			p.start = filepath.ToSlash(rel)
		}
	}
	switch {
	case rulesDir == "":
		p.Dir = filepath.Join(p.Root, rules.Folder)
	case filepath.IsAbs(rulesDir):
		p.Dir = rulesDir
	default:
		p.Dir = filepath.Join(dir, rulesDir)
	}
	return p, nil
}

// Close releases the repository.
func (p *Project) Close() error {
	if p.Repo == nil {
		return nil
	}
	return p.Repo.Close()
}

// Git returns the repository, or the reason why there is none.
func (p *Project) Git() (*git.Repo, error) { return p.Repo, p.repoErr }

// In returns the project with its conventions in another folder. Only the original is to be closed.
func (p *Project) In(dir string) *Project {
	other := *p
	other.Dir, other.named = dir, dir
	return &other
}

// KeepStarter saves the starter conventions if they are what runs, since the first file under .lore would end that.
func (p *Project) KeepStarter(book *Rulebook) error {
	for i := 0; book.Starter && i < len(book.Conventions); i++ {
		if _, err := p.Save(book.Conventions[i]); err != nil {
			return err
		}
	}
	return nil
}

// Named reports whether the conventions' folder was given in place of .lore.
func (p *Project) Named() bool { return p.named != "" }

// Rulebook loads the conventions as they are on disk.
func (p *Project) Rulebook(ctx context.Context) (*Rulebook, error) {
	tree := os.DirFS(p.Root)
	if p.Repo != nil && p.Repo.Root != "" {
		tree = p.Repo.WorkTree()
	}
	if !p.Named() {
		book, err := p.RulebookAt(ctx, tree)
		if err == nil && book.Starter && p.leftOutSparsely(ctx) {
			return nil, rules.Problems{{File: rules.Folder, Message: "this sparse checkout leaves it out; run `git sparse-checkout add " + rules.Folder + "`"}}
		}
		if err == nil {
			book.nested = nestedFolders(tree, p.start)
		}
		return book, err
	}
	if info, err := os.Stat(p.Dir); err != nil || !info.IsDir() {
		return nil, rules.Problems{{File: p.named, Message: "no such folder; --rules takes one laid out like .lore, with conventions/ID.yaml in it"}}
	}
	return p.load(ctx, tree, os.DirFS(p.Dir), filepath.ToSlash(p.named))
}

// leftOutSparsely reports whether git tracks a .lore folder, and keeps it out of the working tree.
func (p *Project) leftOutSparsely(ctx context.Context) bool {
	if p.Repo == nil || p.Repo.Root == "" {
		return false
	}
	out, err := p.Repo.Output(ctx, "ls-files", "-t", "--", rules.Folder)
	return err == nil && strings.HasPrefix(string(out), "S ")
}

// RulebookAt loads the .lore folder of a tree, such as a commit's. Without one, the result is the starter set.
func (p *Project) RulebookAt(ctx context.Context, tree fs.FS) (*Rulebook, error) {
	info, err := fs.Lstat(tree, rules.Folder)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return starter()
	case err != nil:
		return nil, fmt.Errorf("read %s: %w", rules.Folder, err)
	case !info.IsDir():
		return nil, rules.Problems{{File: rules.Folder, Message: "not a folder; lore follows no links, so move the conventions here"}}
	}
	folder, err := fs.Sub(tree, rules.Folder)
	if err != nil {
		return nil, err
	}
	return p.load(ctx, tree, folder, rules.Folder)
}

// Save writes a convention into the project, and returns its path for a message.
func (p *Project) Save(c rules.Convention) (string, error) {
	name, err := rules.Save(p.Dir, c)
	if rel, relErr := filepath.Rel(p.Root, name); relErr == nil && filepath.IsLocal(rel) {
		name = filepath.ToSlash(rel)
	}
	return name, err
}

// Lock waits until no other process is updating the project, as [disk.Lock] does.
func (p *Project) Lock(ctx context.Context, progress io.Writer) (unlock func(), err error) {
	repo, err := p.Git()
	if err != nil {
		return nil, err
	}
	dir, err := repo.Output(ctx, "rev-parse", "--absolute-git-dir")
	if err != nil {
		return nil, err
	}
	return disk.Lock(ctx, filepath.Join(strings.TrimSpace(string(dir)), "lore.lock"), func() { fmt.Fprintln(progress, "Waiting for another lore to finish") })
}
