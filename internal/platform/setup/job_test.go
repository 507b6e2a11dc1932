package setup

import (
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/lore/lore/check"
	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/platform/forge"
	"github.com/lore/lore/rules"
	"github.com/lore/lore/rules/catalog"
)

func TestStageFor(t *testing.T) {
	for config, want := range map[string]string{
		"":                                  "test",
		"unit: {script: [make]}":            "test",
		"stages: [build, test]":             "test",
		"stages:\r\n- lint\r\n- ship\r\n":   "lint",
		"stages: [.pre]":                    ".post",
		".s: &s [a, b]\nstages: *s":         "a",
		"include: ci.yml":                   ".post",
		"include: ci.yml\nstages: [test]":   "test",
		"spec: {}\n---\nstages: [a]":        "a",
		"stages: ['$[[ inputs.stage ]]']":   ".post",
		"stages: [a]\nb: !reference [c, d]": "a",
		"stages: [a":                        ".post",
	} {
		if got := stageFor(config); got != want {
			t.Errorf("stageFor(%q) = %q; want %q", config, got, want)
		}
	}
}

func TestTheCatalogueAcceptsWhatInitWrites(t *testing.T) {
	root := t.TempDir()
	for _, kind := range []forge.Kind{forge.GitLab, forge.GitHub} {
		if err := Init(Options{Root: root, Forge: kind, Route: Route{Source: "https://example.test/lore.git"}, Out: io.Discard}); err != nil {
			t.Fatal(err)
		}
	}
	files := map[string]string{".github/workflows/lore-learn.yml": (&setup{}).template("github/learn.yml")}
	err := fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && strings.HasPrefix(name, ".git") {
			files[name] = read(root, name)
		}
		return err
	})
	if err != nil || len(files) != 7 {
		t.Fatalf("%d files: %v", len(files), err)
	}
	set, err := check.Compile(slices.DeleteFunc(catalog.All(), func(c rules.Convention) bool { return c.Rule == nil || c.Judge != nil }))
	if err != nil {
		t.Fatal(err)
	}
	result, err := set.Run(t.Context(), change.Between(nil, files), check.Options{})
	if err != nil || !slices.Contains(result.Passed, "actions-pinned") {
		t.Fatalf("%v; %+v", err, result)
	}
	for _, f := range result.Findings {
		if f.Path != "" {
			t.Errorf("%s:%d: %s [%s]", f.Path, f.Line, f.Message, f.Convention)
		}
	}
}
