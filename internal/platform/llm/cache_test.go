package llm_test

import (
	"bytes"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/lore/lore/internal/platform/llm"
	"github.com/lore/lore/internal/platform/llm/llmtest"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// fresh asks with a new client, as a new job would, and reports whether that took a request.
func fresh(t *testing.T, config llm.Config, prompt string) bool {
	t.Helper()
	client := llm.New(config)
	got, err := ask(t.Context(), client, prompt)
	if err != nil || !got.Kept {
		t.Fatalf("got %+v, %v; want the server's answer", got, err)
	}
	return client.Spent().Calls > 0
}

func entries(config llm.Config) []string {
	names, _ := filepath.Glob(filepath.Join(config.Cache.Dir, "answers", "*.json"))
	return names
}

func TestCacheRebuildsWhatItCannotTrust(t *testing.T) {
	config := serve(t, llmtest.Reply{Text: `{"quote":"a < b","kept":true}`}).Config(llm.Gemini)
	config.Cache.Dir = t.TempDir()
	fresh(t, config, "x")
	name := entries(config)[0]
	genuine, err := os.ReadFile(name)
	must(t, err)
	must(t, os.Remove(name))
	fresh(t, config, "y")
	another, err := os.ReadFile(entries(config)[0])
	must(t, err)

	for kind, data := range map[string][]byte{
		"edited":          bytes.Replace(genuine, []byte("true"), []byte("false"), 1),
		"another's entry": another,
		"cut":             genuine[:len(genuine)/2],
		"empty":           {},
		"without a MAC":   []byte(`{"version":1,"value":{"kept":false}}`),
		"newer":           bytes.Replace(genuine, []byte(`"version":1`), []byte(`"version":2`), 1),
	} {
		must(t, os.WriteFile(name, data, 0o644))
		if !fresh(t, config, "x") || fresh(t, config, "x") {
			t.Errorf("%s: want one request, and then none", kind)
		}
	}
	if config.Model.Name = "gemini-3.8-flash"; !fresh(t, config, "x") {
		t.Error("one model's answer was taken for another's")
	}
}

func TestKeylessCacheNeedsASecret(t *testing.T) {
	config := serve(t, llmtest.Reply{Text: kept}).Config(llm.OpenAI)
	config.Key = ""
	checkout := t.TempDir()
	for _, test := range []struct {
		name   string
		cache  llm.CacheConfig
		cached bool
	}{
		{"none", llm.CacheConfig{}, false},
		{"placeholder", llm.CacheConfig{Secret: "EMPTY"}, false},
		{"variable", llm.CacheConfig{Secret: "twenty or more characters"}, true},
		{"file at home", llm.CacheConfig{SecretFile: filepath.Join(t.TempDir(), "lore", "key")}, true},
		{"file in the checkout", llm.CacheConfig{SecretFile: filepath.Join(checkout, "key")}, false},
	} {
		config.Cache = test.cache
		config.Cache.Checkout, config.Cache.Dir = checkout, filepath.Join(checkout, test.name)
		fresh(t, config, "x")
		if got := !fresh(t, config, "x"); got != test.cached {
			t.Errorf("%s: cached is %t", test.name, got)
		}
	}
}

func TestCacheStaysInTheCheckout(t *testing.T) {
	config := serve(t, llmtest.Reply{Text: kept}).Config(llm.Gemini)
	checkout, outside := t.TempDir(), t.TempDir()
	must(t, os.Symlink(outside, filepath.Join(checkout, ".cache")))
	config.Cache = llm.CacheConfig{Checkout: checkout, Dir: filepath.Join(checkout, ".cache", "lore")}
	fresh(t, config, "x")
	if files, _ := os.ReadDir(outside); len(files) > 0 {
		t.Errorf("wrote %v through a link", files)
	}
}

func TestCacheDropsOldEntries(t *testing.T) {
	config := serve(t, llmtest.Reply{Text: kept}).Config(llm.Gemini)
	config.Cache.Dir = t.TempDir()
	fresh(t, config, "old")
	must(t, os.Chtimes(entries(config)[0], time.Time{}, time.Now().AddDate(-1, 0, 0)))
	fresh(t, config, "new")
	if got := entries(config); len(got) != 1 {
		t.Errorf("kept %v", got)
	}
}

func TestEqualRequestsAtOnceGetOneAnswer(t *testing.T) {
	server := serve(t, llmtest.Reply{Text: kept})
	config := server.Config(llm.OpenAI)
	config.Cache.Dir = t.TempDir()
	client := llm.New(config)
	var askers sync.WaitGroup
	for range 8 {
		askers.Go(func() {
			if _, err := ask(t.Context(), client, "x"); err != nil {
				t.Error(err)
			}
		})
	}
	askers.Wait()
	if n := len(server.Calls()); n != 1 {
		t.Errorf("the model was asked %d times; want once", n)
	}
}
