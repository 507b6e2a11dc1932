package citemplates

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"gopkg.in/yaml.v3"
)

func template(t *testing.T, name string) string {
	t.Helper()
	data, err := fs.ReadFile(Files(), name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func documents(t *testing.T, text string) []map[string]any {
	t.Helper()
	var docs []map[string]any
	for decoder := yaml.NewDecoder(bytes.NewBufferString(text)); ; {
		var doc map[string]any
		if err := decoder.Decode(&doc); errors.Is(err, io.EOF) {
			return docs
		} else if err != nil {
			t.Fatal(err)
		}
		docs = append(docs, doc)
	}
}

// installer returns a template's install_lore function, without its indentation.
func installer(t *testing.T, name string) string {
	t.Helper()
	text := template(t, name)
	start := regexp.MustCompile(`(?m)^( +)install_lore\(\) \{`).FindStringSubmatchIndex(text)
	if start == nil {
		t.Fatalf("%s has no install_lore", name)
	}
	indent := text[start[2]:start[3]]
	body, _, _ := strings.Cut(strings.ReplaceAll(text[start[3]:], "\n"+indent, "\n"), "\n}\n")
	return body + "\n}\n"
}

// Each template has to stand alone, so each has a copy.
func TestOneInstaller(t *testing.T) {
	if gitlab, github := installer(t, "gitlab/lore.yml"), installer(t, "github/action.yml"); gitlab != github {
		t.Errorf("the templates install differently:\n%s\n%s", gitlab, github)
	}
}

// A job that asks for merge request pipelines makes one of its own, which can stand in for failing tests.
func TestCheckJobStartsNoPipeline(t *testing.T) {
	jobs := documents(t, template(t, "gitlab/lore.yml"))[1]
	for _, name := range []string{".lore-setup", "$[[ inputs.job-name ]]"} {
		job, ok := jobs[name].(map[string]any)
		if !ok || job["rules"] != nil || job["only"] != nil || jobs["workflow"] != nil {
			t.Errorf("%s is missing, or chooses its own pipelines", name)
		}
	}
}

func TestSchemas(t *testing.T) {
	data := os.Getenv("LORE_TEST_DATA")
	if data == "" {
		t.Skip("LORE_TEST_DATA is not set")
	}
	compiler := jsonschema.NewCompiler()
	for name, file := range map[string]string{
		"gitlab/lore.yml": "gitlab-ci.json", "gitlab/snippet.yml": "gitlab-ci.json",
		"github/action.yml": "github-action.json", "github/workflow.yml": "github-workflow.json",
		"github/retry.yml": "github-workflow.json", "github/learn.yml": "github-workflow.json", "github/build.yml": "github-workflow.json",
	} {
		schema, err := compiler.Compile(filepath.Join(data, "schemas", file))
		if err != nil {
			t.Fatal(err)
		}
		text := template(t, name)
		if spec, ok := documents(t, text)[0]["spec"].(map[string]any); ok {
			for input, about := range spec["inputs"].(map[string]any) {
				text = strings.ReplaceAll(text, "$[[ inputs."+input+" ]]", fmt.Sprint(about.(map[string]any)["default"]))
			}
		}
		if strings.Contains(text, "$[[") {
			t.Errorf("%s uses an input that it does not declare", name)
		}
		for _, doc := range documents(t, text) {
			if err := schema.Validate(doc); err != nil {
				t.Errorf("%s: %v", name, err)
			}
		}
	}
}
