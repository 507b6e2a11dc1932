// Package setup gets a project started with lore.
//
// [Init] writes .lore and the CI job, and never overwrites a file. [Diagnose]
// tries each thing that lore depends on, and changes nothing. [Demo] takes a
// sample repository through the whole loop, with the real commands.
package setup

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/lore/lore/internal/platform/disk"
	"github.com/lore/lore/internal/platform/forge"
	"github.com/lore/lore/rules"
	"github.com/lore/lore/rules/catalog"
)

// Options say what to set up.
type Options struct {
	Root   string       // the working tree
	Forge  forge.Kind   // empty to go by the CI files that the project has
	Origin forge.Remote // the project's own place, if known
	Branch string       // its default branch, if known
	Route  Route        // how the job gets lore
	HasGo  bool         // without it, the starter conventions for Go code are left out
	Out    io.Writer
}

const (
	configFile = rules.Folder + "/config.yaml"
	gitLabCI   = ".gitlab-ci.yml"
	gitLabJob  = ".gitlab/lore.yml"
	workflow   = ".github/workflows/lore.yml"
)

const config = `# Every key is optional, and these are the defaults.
version: 1
exclude: [] # globs of the files that are never checked
publish: {status: true, comments: false, labels: false}
`

// Init writes the files that are missing, and says what it did and what is left to do.
func Init(o Options) error {
	s := &setup{Options: o}
	dir, err := disk.Join(o.Root, rules.Folder)
	if err != nil {
		return err
	}
	own, _ := rules.Load(os.DirFS(dir), rules.Folder) // Its mistakes are for lore check to report.
	configured := s.exists(configFile) || s.exists(rules.Folder+"/config.yml")
	// Once a project is set up, a starter convention that is absent was removed on purpose.
	if len(own.Conventions) == 0 || !configured {
		s.starter(own)
	}
	if !configured {
		s.create(configFile, config)
	}
	switch {
	case o.Forge == forge.GitLab, o.Forge == "" && s.exists(gitLabCI) && !s.exists(".github/workflows"):
		s.gitLab()
	case o.Forge == forge.GitHub, o.Forge == "" && s.exists(".github/workflows") && !s.exists(gitLabCI):
		s.gitHub()
	default:
		s.todo = append(s.todo, "No remote names a forge. For the CI job, run `lore init --forge gitlab` or `lore init --forge github`.")
	}
	if s.err != nil {
		return s.err
	}
	for _, text := range s.todo {
		fmt.Fprintf(o.Out, "\n%s\n", strings.TrimSpace(text))
	}
	return nil
}

// A setup stops writing at its first error.
type setup struct {
	Options
	todo []string
	err  error
}

func (s *setup) starter(own *rules.Book) {
	for _, c := range catalog.Starter() {
		if _, err := own.Find(c.ID); err == nil || !s.HasGo && c.Rule.Kind() != rules.ExprRule {
			continue
		}
		data, err := rules.Format(c, nil)
		s.err = errors.Join(s.err, err)
		s.create(rules.Folder+"/conventions/"+c.ID+".yaml", string(data))
	}
}

func (s *setup) exists(rel string) bool {
	_, err := os.Lstat(filepath.Join(s.Root, filepath.FromSlash(rel)))
	return err == nil
}

// create writes a file if there is none, and reports whether it did.
func (s *setup) create(rel, text string) bool {
	if s.err != nil {
		return false
	}
	if s.exists(rel) {
		fmt.Fprintln(s.Out, "Kept   ", rel)
		return false
	}
	if s.err = disk.Write(s.Root, rel, []byte(text), 0o644); s.err == nil {
		fmt.Fprintln(s.Out, "Created", rel)
	}
	return s.err == nil
}
