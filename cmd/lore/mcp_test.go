package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/lore/lore/internal/platform/git/gittest"
)

// TestMCP drives the real command with the SDK's client.
func TestMCP(t *testing.T) {
	repo := gittest.New(t)
	repo.Commit("Start", map[string]string{".lore/conventions/no-panic.yaml": "id: no-panic\nsummary: Return an error, do not panic.\n" +
		"paths: [store]\nrule: {pattern: panic($_)}\nevidence: [{quote: no panics in the store, url: 'https://example.com/7'}]\n"})
	cmd := exec.Command("lore", "-C", repo.Dir, "mcp")
	cmd.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + t.TempDir()}
	session, err := sdk.NewClient(&sdk.Implementation{Name: "test"}, nil).Connect(t.Context(), &sdk.CommandTransport{Command: cmd}, nil)
	if err != nil {
		t.Fatal(err)
	}
	defer session.Close()
	call := func(tool, arguments string, fails bool, want string) string {
		t.Helper()
		result, err := session.CallTool(t.Context(), &sdk.CallToolParams{Name: tool, Arguments: json.RawMessage(arguments)})
		got, _ := json.Marshal(result)
		if err != nil {
			got = []byte(err.Error())
		}
		if (err != nil || result.IsError) != fails || !strings.Contains(string(got), want) {
			t.Errorf("%s(%s) = %s; want failure = %v, with %q", tool, arguments, got, fails, want)
		}
		return string(got)
	}

	call("context", `{"paths": ["store/user.go"]}`, false, "Return an error")
	call("context", `{"paths": ["main.go"]}`, false, "No accepted convention")
	call("context", `{"paths": ["../secret"]}`, true, "outside the repository")
	if link := filepath.Join(t.TempDir(), "link"); os.Symlink(repo.Dir, link) == nil {
		call("context", fmt.Sprintf(`{"paths": [%q]}`, filepath.Join(link, "store", "new.go")), false, "Return an error")
	}
	call("search", `{"query": "panic"}`, false, "https://example.com/7")
	call("ask", `{"question": "May I panic?"}`, false, `"answered":true`)
	call("explain", `{"id": "no-panic"}`, false, "no panics in the store")
	call("check", `{}`, false, `"result":"pass"`)
	if err := os.CopyFS(repo.Dir, fstest.MapFS{"store/a.go": {Data: []byte("package store\n\nfunc f() { panic(1); println() }\n")}}); err != nil {
		t.Fatal(err)
	}
	call("check", `{}`, false, `"result":"fail"`)
	call("check", `{"base": "--output=x"}`, true, "no such commit")

	const pool = `{"text": "A pool made uploads slower.", "paths": ["store/**"]}`
	call("note", pool, false, `"agent":true`)
	call("note", pool, true, "says that already")
	call("note", `{"text": "Look here.", "paths": ["../**"]}`, true, "no glob")
	call("context", `{"paths": ["store/user.go"]}`, false, "A pool made uploads slower.")
	call("context", `{"paths": ["store/user.go"]}`, false, "by an agent")
	saved, _ := filepath.Glob(filepath.Join(repo.Dir, ".lore/notes/*.yaml"))
	if len(saved) != 1 {
		t.Fatalf("saved the notes %q; want one", saved)
	}
	call("note", fmt.Sprintf(`{"text": "The pool is back, with a limit.", "replaces": %q}`, strings.TrimSuffix(filepath.Base(saved[0]), ".yaml")), false, "Its id is pool-back")
	if served := call("context", `{"paths": ["store/user.go"]}`, false, "The pool is back"); strings.Contains(served, "slower") {
		t.Errorf("context still serves the note that was replaced: %s", served)
	}
	if served := call("context", `{"paths": ["main.go"]}`, false, ""); strings.Contains(served, "pool") {
		t.Errorf("context serves a note on other files: %s", served)
	}

	const proposal = `"summary": "Do not print.", "pattern": "println($*_)", "bad": "println(1)"`
	call("propose", `{"id": "no-println", "status": "active", `+proposal+`}`, true, "status")
	call("propose", `{"id": "../../x", `+proposal+`}`, true, "bad id")
	call("propose", `{"id": "no-panic", `+proposal+`}`, true, "only a maintainer")
	call("propose", `{"id": "no-println", "good": "println()", `+proposal+`}`, true, "noisy")
	call("propose", `{"id": "no-println", "line": "print", `+proposal+`}`, true, "not both")
	call("propose", `{"id": "no-println", "summary": "Do not print.", "pattern": "print($*_)", "paths": ["**/*.md"]}`, true, "paths")
	call("propose", `{"id": "no-println", `+proposal+`}`, false, "as proposed")
	if saved, _ := os.ReadFile(filepath.Join(repo.Dir, ".lore/conventions/no-println.yaml")); !strings.Contains(string(saved), "status: proposed") {
		t.Errorf("saved %q; want status: proposed", saved)
	}
	call("check", `{}`, false, `"score":90`)
}
