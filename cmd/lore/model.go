package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/lore/lore/internal/checking/judge"
	"github.com/lore/lore/internal/platform/llm"
	"github.com/lore/lore/rules"
)

// model returns the client that the environment names, under the budget in
// settings. With no model it is still a client, whose calls fail with [llm.ErrNoModel].
//
// Addresses come only from the environment, never from a repository's files.
func (a *app) model(settings rules.Model, checkout string) *llm.Client {
	env := func(name string) string { return strings.TrimSpace(a.getenv(name)) }
	config := llm.Config{Model: settings, Cache: llm.CacheConfig{Checkout: checkout, Secret: env("LORE_CACHE_KEY")}}
	config.Model.Name = cmp.Or(env("LORE_MODEL"), settings.Name)
	switch {
	case env("LORE_MODEL_URL") != "":
		config.Protocol, config.URL, config.Key = llm.OpenAI, env("LORE_MODEL_URL"), env("LORE_MODEL_KEY")
	case env("LORE_VERTEX_PROJECT") != "":
		config.Protocol, config.Project, config.Key = llm.Vertex, env("LORE_VERTEX_PROJECT"), env("LORE_VERTEX_TOKEN")
		config.Location = cmp.Or(env("LORE_VERTEX_LOCATION"), "global")
		config.URL = cmp.Or(env("GOOGLE_VERTEX_BASE_URL"), llm.VertexURL(config.Location))
	case env("GEMINI_API_KEY") != "":
		config.Protocol, config.URL, config.Key = llm.Gemini, cmp.Or(env("GOOGLE_GEMINI_BASE_URL"), llm.GeminiURL), env("GEMINI_API_KEY")
	}
	if seconds, err := strconv.ParseUint(strings.TrimSuffix(env("LORE_MODEL_TIMEOUT"), "s"), 10, 24); err == nil {
		config.Timeout = time.Duration(seconds) * time.Second
	} else if timeout, err := time.ParseDuration(env("LORE_MODEL_TIMEOUT")); err == nil && timeout > 0 {
		config.Timeout = timeout
	} else if text := env("LORE_MODEL_TIMEOUT"); text != "" {
		a.note([]string{fmt.Sprintf("LORE_MODEL_TIMEOUT is %q, and was ignored; want a time such as 90s or 5m", text)})
	}
	for _, name := range []string{"LORE_TOKEN", "LORE_WRITE_TOKEN", "GITLAB_TOKEN", "GITHUB_TOKEN", "CI_JOB_TOKEN", "GEMINI_API_KEY"} {
		config.Secrets = append(config.Secrets, env(name))
	}

	config.Cache.Dir, _ = filepath.Abs(a.cacheDir()) // Without a folder, nothing is cached.
	// A job's home is thrown away, or shared with other people's jobs.
	if dir, err := os.UserConfigDir(); err == nil && env("CI") == "" {
		config.Cache.SecretFile = filepath.Join(dir, "lore", "cache-key")
	}
	return llm.New(config)
}

// judge returns a judge whose client is made when it first has a case.
func (a *app) judge(settings rules.Model, checkout string) judge.Judge {
	return judge.Judge{Client: sync.OnceValue(func() *llm.Client { return a.model(settings, checkout) }), DryRun: a.dryRun}
}

// rehearse makes judges print their requests in place of sending them: beside
// the result if that is text, and otherwise where they cannot corrupt it.
func (a *app) rehearse(format string) {
	a.dryRun = a.stderr
	if format == "text" {
		a.dryRun = a.stdout
	}
}
