//go:build realtools

package citemplates

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/cgi"
	"net/http/httptest"
	"os/exec"
	"strings"
	"sync"
	"testing"

	"github.com/lore/lore/internal/platform/forge/forgetest"
)

const (
	lorePath     = "tools/lore"
	publishToken = "publish-token-0123456789" // of a job in lore's own repository
)

// A host is the rest of a forge: lore's private repository, with its git, releases and packages, and
// the project's artifacts. Like the real ones, it serves downloads by a redirect to another host.
type host struct {
	url     string // on localhost, so that containers.localhost is its registry
	storage string
	mux     *http.ServeMux

	mu        sync.Mutex
	files     map[string][]byte
	artifacts []artifact
}

// An artifact is a binary that a run on GitHub uploaded.
type artifact struct {
	name, event, branch string
	merged, fork        bool // its commit is on the default branch; its branch is a fork's
	binary              []byte
}

func newHost(t *testing.T, source string) *host {
	h := &host{mux: http.NewServeMux(), files: map[string][]byte{}}
	storage := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if token := bearer(r); token != "" {
			t.Errorf("the token %s left the forge", token)
		}
		if data := h.file(r.URL.Path[1:]); data != nil {
			_, _ = w.Write(data)
		} else {
			http.NotFound(w, r)
		}
	}))
	server := httptest.NewServer(h.mux)
	t.Cleanup(storage.Close)
	t.Cleanup(server.Close)
	h.url, h.storage = strings.Replace(server.URL, "127.0.0.1", "localhost", 1), storage.URL

	git, err := exec.LookPath("git")
	if err != nil {
		t.Fatal(err)
	}
	backend := &cgi.Handler{Path: git, Args: []string{"http-backend"}, Root: "/" + lorePath + ".git", Env: []string{"GIT_PROJECT_ROOT=" + source, "GIT_HTTP_EXPORT_ALL=1"}}
	h.route("/"+lorePath+".git/", forgetest.JobToken, backend.ServeHTTP)
	h.routeGitLab()
	h.routeGitHub()
	h.routeRegistry()
	return h
}

func bearer(r *http.Request) string {
	if _, password, ok := r.BasicAuth(); ok {
		return password
	}
	return strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ") + r.Header.Get("Job-Token") + r.Header.Get("Private-Token")
}

// route serves those who have the token.
func (h *host) route(pattern, token string, serve http.HandlerFunc) {
	h.mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
		switch bearer(r) {
		case token:
			serve(w, r)
		case "":
			w.Header().Set("WWW-Authenticate", "Basic")
			w.WriteHeader(http.StatusUnauthorized)
		default:
			http.NotFound(w, r)
		}
	})
}

func (h *host) file(key string) []byte {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.files[key]
}

func (h *host) put(key string, data []byte) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.files[key] = data
}

// keep stores a request's body under the values of some parts of its path.
func (h *host) keep(prefix string, parts ...string) http.HandlerFunc {
	return func(_ http.ResponseWriter, r *http.Request) {
		data, _ := io.ReadAll(r.Body)
		h.put(keyOf(r, prefix, parts), data)
	}
}

func (h *host) redirect(prefix string, parts ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if key := keyOf(r, prefix, parts); h.file(key) == nil {
			http.NotFound(w, r)
		} else {
			http.Redirect(w, r, h.storage+"/"+key, http.StatusFound)
		}
	}
}

func keyOf(r *http.Request, key string, parts []string) string {
	for _, part := range parts {
		key += "/" + r.PathValue(part) + r.URL.Query().Get(part)
	}
	return key
}

func (h *host) routeGitLab() {
	const files = "/packages/generic/lore/{version}/{file}"
	h.route("PUT /api/v4/projects/9"+files, publishToken, h.keep("package", "version", "file"))
	h.route("POST /api/v4/projects/9/releases", publishToken, h.keep("release"))
	h.route("GET /api/v4/projects/tools%2Flore"+files, forgetest.JobToken, h.redirect("package", "version", "file"))
	// As on GitLab Free, a job's token may not download artifacts.
	h.route("GET /api/v4/projects/"+forgetest.ProjectID+"/jobs/artifacts/{ref}/raw/{file...}", forgetest.Token, h.redirect("artifact", "ref", "job", "file"))
}

func (h *host) routeGitHub() {
	const releases, project = "/api/v3/repos/" + lorePath + "/releases", "GET /api/v3/repos/" + forgetest.Path
	h.route("POST "+releases, publishToken, func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `{"id": 1, "upload_url": "%s/api/uploads/1{?name,label}"}`, h.url)
	})
	h.route("POST /api/uploads/1", publishToken, h.keep("asset", "name"))
	h.route("PATCH "+releases+"/1", publishToken, h.keep("release"))
	// No other repository's job may read these. An asset's id is its name.
	h.route("GET "+releases+"/tags/v1.2.3", publishToken, func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `{"assets": [{"id": %[1]q, "name": %[1]q}, {"id": %[2]q, "name": %[2]q}]}`, archiveName, "checksums.txt")
	})
	h.route("GET "+releases+"/assets/{name}", publishToken, func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Accept") == "application/octet-stream" {
			h.redirect("asset", "name")(w, r)
		}
	})

	h.route(project+"/actions/artifacts", forgetest.Token, func(w http.ResponseWriter, r *http.Request) {
		var items []string
		for id, a := range h.artifacts {
			if a.name == r.FormValue("name") {
				items = append(items, fmt.Sprintf(`{"id": %[1]d, "expired": false, "workflow_run": {"id": %[1]d, "head_sha": "%[2]t", "head_branch": %[3]q,
					"repository_id": 7, "head_repository_id": %[4]d}}`, id, a.merged, a.branch, map[bool]int{false: 7, true: 8}[a.fork]))
			}
		}
		fmt.Fprintf(w, `{"artifacts": [%s]}`, strings.Join(items, ","))
	})
	h.route(project+"/actions/runs/{id}", forgetest.Token, h.answer("run", "id"))
	h.route(project+"/actions/artifacts/{id}/zip", forgetest.Token, h.redirect("zip", "id"))
	h.route(project+"/compare/refs/heads/{range}", forgetest.Token, func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprintf(w, `{"status": %q}`, map[bool]string{true: "behind", false: "diverged"}[r.PathValue("range") == "main...true"])
	})
}

func (h *host) answer(prefix string, parts ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) { _, _ = w.Write(h.file(keyOf(r, prefix, parts))) }
}

// upload adds an artifact. No job may be running.
func (h *host) upload(t *testing.T, a artifact) {
	var zipped bytes.Buffer
	w := zip.NewWriter(&zipped)
	file, err := w.Create("lore")
	if err == nil {
		_, err = file.Write(a.binary)
	}
	if err != nil || w.Close() != nil {
		t.Fatal(err)
	}
	id := len(h.artifacts)
	h.put(fmt.Sprint("zip/", id), zipped.Bytes())
	h.put(fmt.Sprint("run/", id), fmt.Appendf(nil, `{"event": %q}`, a.event))
	h.artifacts = append(h.artifacts, a)
}

// routeRegistry serves the package lore-archives, which is shared with the project's jobs.
func (h *host) routeRegistry() {
	const at = " containers.localhost/v2/" + lorePath + "-archives"
	h.mux.HandleFunc("GET containers.localhost/token", func(w http.ResponseWriter, r *http.Request) {
		_ = json.NewEncoder(w).Encode(map[string]string{"token": map[string]string{publishToken: "push", forgetest.Token: "pull"}[bearer(r)]})
	})
	h.route("POST"+at+"/blobs/uploads/", "push", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Location", r.URL.Path+"1?state=x")
		w.WriteHeader(http.StatusAccepted)
	})
	h.route("PUT"+at+"/blobs/uploads/1", "push", func(w http.ResponseWriter, r *http.Request) {
		data, _ := io.ReadAll(r.Body)
		digest := fmt.Sprintf("sha256:%x", sha256.Sum256(data))
		if digest != r.URL.Query().Get("digest") {
			w.WriteHeader(http.StatusBadRequest)
		}
		h.put("blob/"+digest, data)
	})
	h.route("PUT"+at+"/manifests/{tag}", "push", h.keep("manifest", "tag"))
	h.route("GET"+at+"/manifests/{tag}", "pull", h.answer("manifest", "tag"))
	h.route("GET"+at+"/blobs/{digest}", "pull", h.redirect("blob", "digest"))
}
