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
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	citemplates "github.com/lore/lore/ci-templates"
	"github.com/lore/lore/internal/platform/disk"
	"github.com/lore/lore/internal/platform/forge"
	"github.com/lore/lore/rules"
	"github.com/lore/lore/rules/catalog"
)

// Options say what to set up.
type Options struct {
	Root   string     // the working tree
	Forge  forge.Kind // empty to go by the CI files that the project has
	Source string     // where the job builds lore from, if known
	HasGo  bool       // without it, the starter conventions for Go code are left out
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
		s.create(".github/actions/lore/action.yml", s.template("github/action.yml"))
		if s.create(workflow, s.snippet("github/workflow.yml")) {
			s.needsSource(workflow)
			s.create(".github/workflows/lore-retry.yml", s.template("github/retry.yml"))
		}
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

func (s *setup) gitLab() {
	s.create(gitLabJob, s.template("gitlab/lore.yml"))
	snippet := s.snippet("gitlab/snippet.yml")
	if s.create(gitLabCI, snippet) {
		s.needsSource(gitLabCI)
		s.todo = append(s.todo, "If this project's pipelines come from Auto DevOps or another file, delete "+gitLabCI+"\nand include "+gitLabJob+" there.")
		return
	}
	var existing []byte
	if path, err := disk.Join(s.Root, gitLabCI); err == nil {
		existing, _ = os.ReadFile(path) // If it cannot be read, the advice still holds.
	}
	has := func(text string) bool { return strings.Contains("\n"+string(existing), text) }
	if has("lore.yml") {
		return
	}
	// New workflow rules would take jobs that are tied to branches, here or in
	// an included file, out of every merge request's pipeline.
	if has("\nworkflow:") || has("only:") || has("CI_COMMIT_BRANCH") || has("\ninclude:") {
		_, include, _ := strings.Cut(snippet, "\n\n")
		s.todo = append(s.todo, "Add this to "+gitLabCI+":\n\n"+include)
		if !has("\nworkflow:") {
			s.todo = append(s.todo, "Without workflow:rules, the job runs in branch pipelines. If your tests run in merge\n"+
				"request pipelines, give the job `lore` the same rules, or merge requests will ignore it.")
		}
	} else {
		s.todo = append(s.todo, "Add this to "+gitLabCI+":\n\n"+snippet)
	}
	s.needsSource(gitLabCI)
}

func (s *setup) needsSource(file string) {
	if s.Source == "" {
		s.todo = append(s.todo, "The job has to get lore from somewhere. Unless its runner has lore on PATH, set the input\n"+
			"`source` (a git URL), or `release-url`, `version` and `sha256`, in "+file+".")
	}
}

func (s *setup) template(name string) string {
	data, err := fs.ReadFile(citemplates.Files(), name)
	s.err = errors.Join(s.err, err)
	return string(data)
}

func (s *setup) snippet(name string) string {
	return strings.ReplaceAll(s.template(name), `source: ""`, "source: "+strconv.Quote(s.Source))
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
