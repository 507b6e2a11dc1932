package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/lore/lore/internal/lang/syntax"
	"github.com/lore/lore/internal/platform/git/gittest"
	"github.com/lore/lore/internal/platform/markdown"
)

// TestWalkthrough runs the page's shell blocks in order. Each line of a text block must be in the output of the one before it.
func TestWalkthrough(t *testing.T) {
	name := filepath.Join(repository, "docs", "walkthrough.md")
	sections := markdown.Parse(name, []byte(readText(t, name))).Sections
	for language, files := range map[string]map[string]string{
		"Go": {
			"go.mod":         "module example.com/shop\n\ngo 1.25\n",
			"clock/clock.go": "package clock\n\nimport \"time\"\n\nfunc Now() time.Time { return time.Now() }\n",
		},
		"Python": {"clock.py": "import time\n\n\ndef now():\n    return time.time()\n"},
	} {
		t.Run(language, func(t *testing.T) {
			if language != "Go" && !syntax.Available {
				t.Skip("this build reads only Go")
			}
			repo := gittest.New(t)
			repo.Commit("Start", files)
			run := shellIn(t, repo.Dir)
			run("git remote add origin https://gitlab.com/team/shop.git")
			output := ""
			for _, section := range sections {
				if other, isVariant := strings.CutPrefix(section.Headings[len(section.Headings)-1], "In "); isVariant && other != language {
					continue
				}
				for _, block := range section.Blocks {
					if block.Info == "sh" {
						output = run(block.Text)
					}
					for line := range strings.SplitSeq(block.Text, "\n") {
						if block.Info == "text" && !strings.Contains(output, line) {
							t.Errorf("line %d shows %q, and the output is:\n%s", block.Line, line, output)
						}
					}
				}
			}
			if strings.Count(output, "[our-clock]") != 1 {
				t.Errorf("want one finding, and none in the old code:\n%s", output)
			}
			if job := run("cat .gitlab-ci.yml"); !strings.Contains(job, "https://git.example.com/tools/lore.git") {
				t.Errorf("the CI job does not know where lore is:\n%s", job)
			}
		})
	}
}

// shellIn returns a function that runs a script in a folder, as a user with no settings, and returns its output.
func shellIn(t *testing.T, dir string) func(script string) string {
	env := []string{"PATH=" + os.Getenv("PATH"), "HOME=" + t.TempDir(), "GIT_CONFIG_NOSYSTEM=1", "GOPROXY=off"}
	for _, role := range []string{"GIT_AUTHOR_", "GIT_COMMITTER_"} {
		env = append(env, role+"NAME=author-1", role+"EMAIL=author-1@example.com")
	}
	return func(script string) string {
		t.Helper()
		cmd := exec.CommandContext(t.Context(), "sh", "-ec", script)
		cmd.Dir, cmd.Env = dir, env
		out, err := cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("%s\n%v\n%s", script, err, out)
		}
		return string(out)
	}
}
