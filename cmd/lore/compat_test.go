package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"gopkg.in/yaml.v3"

	"github.com/lore/lore/internal/learning/memory"
	"github.com/lore/lore/internal/past/history"
	"github.com/lore/lore/internal/platform/git/gittest"
	"github.com/lore/lore/rules"
)

// frozen holds files of format version 1. When a test on them fails, mend lore and not the files.
const frozen = "../../testdata/v1"

func TestVersion1KeepsEveryKey(t *testing.T) {
	for _, dir := range []string{"base/.lore", "pinned"} {
		book, err := rules.Load(os.DirFS(filepath.Join(frozen, dir)), dir)
		if err != nil {
			t.Fatal(err)
		}
		keeps(t, dir, frozenText(t, dir+"/config.yaml"), book.Config)
		for name, text := range frozenTree(t, dir) {
			if id, ok := strings.CutPrefix(strings.TrimSuffix(name, ".yaml"), "conventions/"); ok {
				c, _ := book.Find(id) // A convention that is missing keeps no key.
				keeps(t, name, text, c)
			}
		}
	}
	list := func(name string) string {
		return "[" + strings.ReplaceAll(strings.TrimSpace(frozenText(t, name)), "\n", ",") + "]"
	}
	remembered, problems := memory.Load(os.DirFS(frozen+"/base/.lore"), ".lore")
	changes, err := history.Load(t.Context(), frozen+"/history.jsonl")
	if err != nil || len(problems) > 0 {
		t.Fatal(err, problems)
	}
	keeps(t, "dismissals", list("base/.lore/dismissals.jsonl"), remembered.Dismissals)
	keeps(t, "record", list("base/.lore/record.jsonl"), remembered.Events)
	keeps(t, "history", list("history.jsonl"), changes)
}

func TestVersion1GivesTheSameResult(t *testing.T) { wantFrozenResult(t, frozenChange(t, nil)) }

func wantFrozenResult(t *testing.T, dir string) {
	out, code := runLore(t, dir, "check", "--base", "main", "--title", "Read input", "--description", "Whole.", "--label", "api", "--format", "json")
	if code != int(exitViolated) {
		t.Fatalf("exit %d\n%s", code, out)
	}
	keeps(t, "result", frozenText(t, "result.json"), json.RawMessage(out))
}

func TestVersion1HistoryTeachesTheSame(t *testing.T) {
	repo := gittest.New(t)
	repo.Commit("Start", map[string]string{"history.jsonl": frozenText(t, "history.jsonl"), "a.go": "package a\n"})
	out, _ := runLore(t, repo.Dir, "discover", "--history", "history.jsonl", "--format", "json")
	var found struct{ Conventions []rules.Convention }
	if err := json.Unmarshal([]byte(out), &found); err != nil || len(found.Conventions) == 0 {
		t.Fatalf("%v\n%s", err, out)
	}
	var threads []string
	for _, e := range found.Conventions[0].Evidence {
		threads = append(threads, e.Thread)
	}
	if slices.Sort(threads); !slices.Equal(threads, []string{"t1", "t2", "t3"}) {
		t.Errorf("the best proposal cites %q; want the three reviewers, and not the bot\n%s", threads, out)
	}
}

func TestNewerVersionsAreNamed(t *testing.T) {
	dir := frozenChange(t, func(_, text string) string {
		return strings.NewReplacer("version: 1", "version: 2\nfuture: true", `"version":1`, `"version":2,"change":[]`).Replace(text)
	})
	if err := os.WriteFile(filepath.Join(dir, "newer.jsonl"), []byte(`{"version":2,"number":"x"}`), 0o644); err != nil {
		t.Fatal(err)
	}
	for command, files := range map[string][]string{
		"check": {"config.yaml", "no-ioutil.yaml", "dismissals.jsonl", "record.jsonl"},
		"discover --rules team --history newer.jsonl": {"newer.jsonl"},
		"backtest --rules team --truth newer.jsonl":   {"newer.jsonl"},
	} {
		out, code := runLore(t, dir, strings.Fields(command)...)
		for _, name := range files {
			named := slices.ContainsFunc(strings.Split(out, "\n"), func(line string) bool {
				return strings.Contains(line, name) && strings.Contains(line, "version 2") && strings.Contains(line, "upgrade lore")
			})
			if code != int(exitUsage) || !named || strings.Contains(out, "future") {
				t.Errorf("lore %s: exit %d; want 2, and only that %s is too new\n%s", command, code, name, out)
			}
		}
	}
}

// frozenChange makes a repository with the frozen change on a branch. resave, if set, rewrites the files under .lore.
func frozenChange(t *testing.T, resave func(name, text string) string) (dir string) {
	base := frozenTree(t, "base")
	for name, text := range base {
		if resave != nil && strings.HasPrefix(name, ".lore/") {
			base[name] = resave(name, text)
		}
	}
	repo := gittest.New(t)
	repo.Commit("Start", base)
	repo.Git("checkout", "-qb", "topic")
	repo.Commit("Read the whole input at once, and note what is left to do", frozenTree(t, "head"))
	return repo.Dir
}

func frozenTree(t *testing.T, dir string) map[string]string {
	files := map[string]string{}
	err := fs.WalkDir(os.DirFS(filepath.Join(frozen, dir)), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name] = frozenText(t, dir+"/"+name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func frozenText(t *testing.T, name string) string {
	data, err := os.ReadFile(filepath.Join(frozen, name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// runLore runs a command line with no token or key. Standard error stands in for an empty output.
func runLore(t *testing.T, dir string, args ...string) (out string, code int) {
	var stdout, stderr bytes.Buffer
	env := map[string]string{"LORE_CACHE_DIR": t.TempDir()}
	a := &app{stdin: strings.NewReader(""), stdout: &stdout, stderr: &stderr, now: time.Now, getenv: func(name string) string { return env[name] }}
	if code = a.run(t.Context(), append([]string{"-C", dir}, args...)); stdout.Len() == 0 {
		return stderr.String(), code
	}
	return stdout.String(), code
}

// keeps checks that all that a YAML or JSON text says is in a value, which may have more fields.
func keeps[T any](t *testing.T, name, text string, value T) {
	t.Helper()
	var want, got any
	data, err := json.Marshal(value)
	if err != nil || yaml.Unmarshal([]byte(text), &want) != nil || yaml.Unmarshal(data, &got) != nil {
		t.Fatalf("%s cannot be compared: %v\n%s", name, err, data)
	}
	var compare func(path string, want, got any)
	compare = func(path string, want, got any) {
		switch want := want.(type) {
		case map[string]any:
			fields, _ := got.(map[string]any)
			for key := range want {
				compare(path+"."+key, want[key], fields[key])
			}
		case []any:
			items, ok := got.([]any)
			if !ok || len(items) != len(want) {
				t.Errorf("%s = %v; want %v", path, got, want)
				return
			}
			for i := range want {
				compare(fmt.Sprintf("%s[%d]", path, i), want[i], items[i])
			}
		default:
			// lore's own sentences may be reworded, but must be there.
			isProse := strings.HasSuffix(path, ".message") || strings.HasPrefix(path, "result.skipped") && strings.HasSuffix(path, ".reason")
			if got != want && (!isProse || got == nil) {
				t.Errorf("%s = %#v; want %#v", path, got, want)
			}
		}
	}
	compare(name, want, got)
}
