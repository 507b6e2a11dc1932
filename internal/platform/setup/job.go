package setup

import (
	"cmp"
	"errors"
	"go/version"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	citemplates "github.com/lore/lore/ci-templates"
	"github.com/lore/lore/internal/platform/disk"
	"github.com/lore/lore/internal/platform/forge"
	"github.com/lore/lore/internal/platform/lazy"
)

const (
	defaultStage = "test"
	leastGo      = "go1.26" // what lore's own go.mod asks for

	// GitHub Enterprise Server cannot run the newer action, and github.com refuses a workflow that names the older.
	newUpload = "actions/upload-artifact@ea165f8d65b6e75b540449e92b4886f43607fa02 # v4.6.2"
	oldUpload = "actions/upload-artifact@ff15f0306b3f739f7b6fd43fb5d26cd321bd4de5 # v3.2.1"
)

func (s *setup) gitHub() {
	s.create(".github/actions/lore/action.yml", s.template("github/action.yml"))
	if !s.create(workflow, withInputs(s.template("github/workflow.yml"), s.Route.inputs())) {
		return
	}
	s.create(".github/workflows/lore-retry.yml", s.template("github/retry.yml"))
	if s.Route.fetchesSource() {
		build := withInputs(s.template("github/build.yml"), s.Route.inputs())
		build = strings.Replace(build, `["main"]`, "["+strconv.Quote(cmp.Or(s.Branch, "main"))+"]", 1)
		if host := s.Origin.Host; host != "" && host != "github.com" && !strings.HasSuffix(host, ".ghe.com") {
			build = strings.Replace(build, newUpload, oldUpload, 1)
		}
		s.create(".github/workflows/lore-build.yml", build)
	}
	s.todo = append(s.todo, s.Route.advice(forge.GitHub, s.Origin, workflow)...)
}

func (s *setup) gitLab() {
	s.create(gitLabJob, s.template("gitlab/lore.yml"))
	existing := read(s.Root, gitLabCI)
	inputs := s.Route.inputs()
	if stage := stageFor(existing); stage != defaultStage {
		inputs = append(inputs, "stage: "+strconv.Quote(stage))
	}
	switch image := goImage(read(s.Root, "go.mod")); {
	case image != "":
		inputs = append(inputs, "image: "+image+" # keep it as new as go.mod")
	case s.Route.Release != "" && !s.HasGo:
		inputs = append(inputs, "image: buildpack-deps:trixie-scm # any with git and curl")
	}
	snippet := withInputs(s.template("gitlab/snippet.yml"), inputs)
	has := func(text string) bool { return strings.Contains("\n"+existing, text) }
	switch {
	case s.create(gitLabCI, snippet):
		s.todo = append(s.todo, "If this project's pipelines come from Auto DevOps or another file, delete "+gitLabCI+"\nand include "+gitLabJob+" there.")
	case has("lore.yml"):
		return
	// New workflow rules would take jobs that are tied to branches, here or in
	// an included file, out of every merge request's pipeline.
	case has("\nworkflow:") || has("only:") || has("CI_COMMIT_BRANCH") || has("\ninclude:"):
		_, include, _ := strings.Cut(snippet, "\n\n")
		s.todo = append(s.todo, "Add this to "+gitLabCI+":\n\n"+include)
		if has("\ninclude:") {
			s.todo = append(s.todo, "The file has an include already. Put the entry in that list: a second include would replace it.")
		}
		if !has("\nworkflow:") {
			s.todo = append(s.todo, "Without workflow:rules, the job runs in branch pipelines. If your tests run in merge\n"+
				"request pipelines, give the job `lore` the same rules, or merge requests will ignore it.\n"+
				"In a branch pipeline, a blocking convention on titles fails the job until the merge\n"+
				"request is opened and the job retried.")
		}
	default:
		s.todo = append(s.todo, "Add this to "+gitLabCI+":\n\n"+snippet)
	}
	s.todo = append(s.todo, s.Route.advice(forge.GitLab, s.Origin, gitLabCI)...)
}

// FitStage returns a GitLab job's text with a stage that the project at root has. Any other makes its whole pipeline invalid.
func FitStage(root string, job []byte) []byte {
	stage := stageFor(read(root, gitLabCI))
	if stage == defaultStage {
		return job
	}
	return []byte(strings.Replace(string(job), "\n  stage: test\n", "\n  stage: "+strconv.Quote(stage)+"\n", 1))
}

// stageFor picks a stage for a job that needs no other, given the text of .gitlab-ci.yml.
func stageFor(config string) string {
	const always = ".post" // GitLab adds it to every list.
	var top map[string]yaml.Node
	// A file with inputs has its header in a document of its own.
	decoder := yaml.NewDecoder(strings.NewReader(config))
	for range 2 {
		_ = decoder.Decode(&top) // What does not parse has no stages that are sure.
	}
	listed, hasStages := top["stages"]
	_, includes := top["include"]
	if !hasStages && !includes && !strings.Contains(config, "stages") {
		return defaultStage
	}
	var stages []string
	_ = listed.Decode(&stages) // If they are elsewhere, or not a plain list, only .post is sure.
	stages = slices.DeleteFunc(stages, func(stage string) bool { return stage == ".pre" || strings.Contains(stage, "$[[") })
	if slices.Contains(stages, defaultStage) {
		return defaultStage
	}
	return append(stages, always)[0]
}

var goLine = lazy.Regexp(`(?m)^\s*(?:go\s+|toolchain\s+go)(1\.\d+)`)

// goImage returns the image whose Go reads the project's code and builds lore, or "" for a project without a go.mod.
func goImage(goMod string) string {
	newest := ""
	for _, match := range goLine().FindAllStringSubmatch(goMod, -1) {
		newest = slices.MaxFunc([]string{newest, leastGo, "go" + match[1]}, version.Compare)
	}
	return strings.Replace(newest, "go", "golang:", 1)
}

// withInputs puts inputs in the place of a template's empty source, and of the hint above it.
func withInputs(template string, inputs []string) string {
	place := regexp.MustCompile(`(?m)^( *# Unless .*\n)?( *)source: ""\n`).FindStringSubmatch(template)
	if place == nil {
		return template
	}
	var lines strings.Builder
	if inputs[0] == noRoute {
		lines.WriteString(place[1])
	}
	for _, input := range inputs {
		lines.WriteString(place[2] + input + "\n")
	}
	return strings.Replace(template, place[0], lines.String(), 1)
}

func (s *setup) template(name string) string {
	data, err := fs.ReadFile(citemplates.Files(), name)
	s.err = errors.Join(s.err, err)
	return string(data)
}

// read returns a project's file, or "" if it cannot be read: the advice then still holds.
func read(root, rel string) string {
	path, err := disk.Join(root, rel)
	if err != nil {
		return ""
	}
	data, _ := os.ReadFile(path)
	return strings.TrimPrefix(string(data), "\uFEFF")
}
