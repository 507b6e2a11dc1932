//go:build unix

package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/lore/lore/internal/platform/git/gittest"
)

const (
	forgeToken = "forge-token-0123456789abcdef"
	modelKey   = "model-key-0123456789abcdef"
)

// against returns lore as a process, in a project whose forge and model are both a server.
func against(t *testing.T, server *httptest.Server, config, command string) (cmd *exec.Cmd, out *bytes.Buffer) {
	repo := gittest.New(t)
	repo.Commit("Start", map[string]string{
		".lore/config.yaml":        config,
		".lore/conventions/c.yaml": "id: c\nsummary: Be clear.\njudge: {question: 'Is it clear?', sees: [title]}\n",
	})
	repo.Git("remote", "add", "origin", server.URL+"/acme/shop.git")
	cmd, out = exec.CommandContext(t.Context(), "lore", strings.Fields(command)...), &bytes.Buffer{}
	cmd.Dir, cmd.Stdout, cmd.Stderr = repo.Dir, out, out
	cmd.Env = []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + t.TempDir(), "GIT_CONFIG_NOSYSTEM=1",
		"LORE_FORGE_URL=" + server.URL, "LORE_TOKEN=" + forgeToken,
		"LORE_MODEL_URL=" + server.URL + "/v1", "LORE_MODEL=local", "LORE_MODEL_KEY=" + modelKey,
	}
	return cmd, out
}

func TestSecretsStayHome(t *testing.T) {
	elsewhere := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		t.Errorf("a redirect to another server was followed: %s", r.URL)
	}))
	t.Cleanup(elsewhere.Close)
	for name, reply := range map[string]func(w http.ResponseWriter, r *http.Request, credential string){
		"echo": func(w http.ResponseWriter, _ *http.Request, credential string) {
			w.WriteHeader(http.StatusBadRequest)
			_ = json.NewEncoder(w).Encode(map[string]any{"message": credential, "error": map[string]string{"message": credential}})
		},
		"redirect": func(w http.ResponseWriter, r *http.Request, credential string) {
			http.Redirect(w, r, elsewhere.URL+"/"+credential, http.StatusTemporaryRedirect)
		},
	} {
		for _, command := range []string{"check --title Fix --format json", "mine --forge github", "mine --forge gitlab"} {
			t.Run(name+" "+command, func(t *testing.T) {
				t.Parallel()
				sent := make(chan string, 100)
				server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
					credential := strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ") + r.Header.Get("Private-Token")
					sent <- credential
					reply(w, r, credential)
				}))
				defer server.Close()
				cmd, out := against(t, server, "", command)
				err := cmd.Run()
				if len(sent) == 0 || <-sent == "" || strings.Contains(out.String(), forgeToken) || strings.Contains(out.String(), modelKey) {
					t.Errorf("%v; want a credential sent, and none shown in\n%s", err, out)
				}
			})
		}
	}
}

// The server never answers, so only the interrupt can end a command before its own deadline.
func TestInterrupt(t *testing.T) {
	for _, command := range []string{"check --title Fix", "mine --forge github", "mine --forge gitlab", "list"} {
		t.Run(command, func(t *testing.T) {
			t.Parallel()
			asked := make(chan bool, 100)
			server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
				_, _ = io.Copy(io.Discard, r.Body) // Until then, the server does not notice a client leave.
				asked <- true
				<-r.Context().Done()
			}))
			defer server.Close()
			config := ""
			if command == "list" { // It waits for git, which fetches the pack.
				config = fmt.Sprintf("extends: [{git: %q, commit: %s}]", server.URL+"/pack.git", strings.Repeat("a", 40))
			}
			cmd, out := against(t, server, config, command)
			if err := cmd.Start(); err != nil {
				t.Fatal(err)
			}
			done := make(chan error)
			go func() { done <- cmd.Wait() }()
			select {
			case <-asked:
				_ = cmd.Process.Signal(os.Interrupt) // If it has ended, its output says how.
				<-done
			case <-done:
			}
			if code := cmd.ProcessState.ExitCode(); code != int(exitIncomplete) || !strings.Contains(out.String(), "interrupted") {
				t.Errorf("exit %d; want 3, and interrupted\n%s", code, out)
			}
		})
	}
}
