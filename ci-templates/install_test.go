//go:build realtools

package citemplates

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/pem"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"

	"github.com/lore/lore/internal/platform/forge/forgetest"
	"github.com/lore/lore/internal/platform/git/gittest"
)

var archiveName = fmt.Sprintf("lore_1.2.3_%s_%s.tar.gz", runtime.GOOS, runtime.GOARCH)

// release serves an archive of a program, on a host that must get no token, under GoReleaser's name for version 1.2.3, and returns its folder and checksum.
func release(t *testing.T, binary []byte) (url, sum string) {
	t.Helper()
	var archive bytes.Buffer
	zipped, _ := gzip.NewWriterLevel(&archive, gzip.NoCompression)
	files := tar.NewWriter(zipped)
	err := files.WriteHeader(&tar.Header{Name: "lore", Mode: 0o755, Size: int64(len(binary))})
	_, writeErr := files.Write(binary)
	if err := errors.Join(err, writeErr, files.Close(), zipped.Close()); err != nil {
		t.Fatal(err)
	}
	mux := http.NewServeMux()
	sum = fmt.Sprintf("%x", sha256.Sum256(archive.Bytes()))
	for _, folder := range []string{"/v1.2.3/", "/hub/releases/download/v1.2.3/", "/lab/-/releases/v1.2.3/downloads/"} {
		mux.HandleFunc(folder+archiveName, func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(archive.Bytes()) })
		mux.HandleFunc(folder+"checksums.txt", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, sum, archiveName) })
	}
	mux.HandleFunc("/private.git/", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("WWW-Authenticate", "Basic")
		w.WriteHeader(http.StatusUnauthorized)
	})
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if token := bearer(r); token != "" {
			t.Errorf("%s got the token %s", r.URL, token)
		}
		mux.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	return server.URL + "/v1.2.3/", sum
}

func TestRealInstallRoutes(t *testing.T) {
	url, sum := release(t, []byte("#!/bin/sh\necho from the archive\n"))
	wrong := strings.Repeat("0", 64)
	onPath := t.TempDir()
	if err := os.WriteFile(filepath.Join(onPath, "lore"), []byte("#!/bin/sh\necho from PATH\n"), 0o755); err != nil {
		t.Fatal(err)
	}
	source := gittest.New(t)
	pinned := source.Commit("first", program("from the pinned commit"))
	source.Commit("second", program("from the source"))

	archive := []string{"LORE_RELEASE_URL=" + url, "LORE_VERSION=v1.2.3", "LORE_SOURCE=" + source.Dir}
	other := strings.TrimSuffix(url, "v1.2.3/")
	// The job's forge has an address that the other's starts with.
	setUp := "server=" + other[:len(other)-2] + " token=job-token\n"
	tests := []struct {
		env  []string
		exit int
		want string
	}{
		{append([]string{"PATH=" + onPath + ":" + pathWithoutLore(), "LORE_SHA256=" + sum}, archive...), 0, "from PATH"},
		{append([]string{"LORE_SHA256=" + wrong + " " + strings.ToUpper(sum)}, archive...), 0, "from the archive"},
		{append([]string{"LORE_SHA256=" + wrong}, archive...), 3, "wrong checksum"},
		{archive, 2, "needs version and sha256"},
		{[]string{"LORE_RELEASE_URL=" + url, "LORE_VERSION=9", "LORE_SHA256=" + sum}, 3, "could not download"},
		{[]string{"LORE_SOURCE=" + source.Dir, "GOFLAGS=-mod=vendor", "GOOS=plan9"}, 0, "from the source"},
		{[]string{"LORE_SOURCE=file://" + source.Dir, "LORE_SOURCE_REF=" + pinned}, 0, "from the pinned commit"},
		{[]string{"LORE_RELEASE=" + other + "hub", "LORE_VERSION=1.2.3"}, 0, "from the archive"},
		{[]string{"LORE_RELEASE=" + other + "lab/", "LORE_VERSION=1.2.3"}, 0, "from the archive"},
		{[]string{"LORE_RELEASE=" + other + "hub", "LORE_VERSION=1.2.3", "LORE_SHA256=" + wrong}, 3, "wrong checksum"},
		{[]string{"LORE_RELEASE=" + other + "hub"}, 2, "needs version"},
		{[]string{"LORE_SOURCE=" + other + "private.git"}, 3, "could not fetch lore's source"},
		{[]string{"LORE_SOURCE=" + source.Dir, "PATH=" + withoutCompiler(t)}, 0, "no C compiler"},
		{nil, 2, "lore is not on PATH"},
	}
	for _, tt := range tests {
		out, exit := tool(t, t.TempDir(), tt.env, "sh", "-ec", setUp+installer(t, "gitlab/lore.yml")+"install_lore; lore")
		if exit != tt.exit || !strings.Contains(out, tt.want) || exit != 0 && strings.Contains(out, "from the") {
			t.Errorf("with %q: exit %d, want %d and %q\n%s", tt.env, exit, tt.exit, tt.want, out)
		}
	}
}

// Used from a copy of lore's repository, the action builds that copy and puts it on the next step's PATH.
func TestRealActionBuildsItsOwnCopy(t *testing.T) {
	own := gittest.New(t)
	own.Write(program("from the action's copy"))
	own.Write(map[string]string{"ci-templates/github/action.yml": template(t, "github/action.yml")})
	var action struct {
		Runs struct{ Steps []struct{ Run string } }
	}
	if err := yaml.Unmarshal([]byte(template(t, "github/action.yml")), &action); err != nil {
		t.Fatal(err)
	}
	env := []string{"GITHUB_ACTION_PATH=" + filepath.Join(own.Dir, "ci-templates", "github"), "GITHUB_PATH=path.txt"}
	out := must(t, t.TempDir(), env, "bash", "-eo", "pipefail", "-c", action.Runs.Steps[0].Run+`"$(cat path.txt)/lore"`)
	if !strings.Contains(out, "from the action's copy") {
		t.Error(out)
	}
}

// program is the source of a stand-in for lore that prints a text.
func program(text string) map[string]string {
	return map[string]string{"go.mod": "module example.test/lore\n", "cmd/lore/main.go": "package main\n\nfunc main() { println(\"" + text + "\") }\n"}
}

// withoutCompiler returns a PATH with Go and what the installer needs, and no C compiler.
func withoutCompiler(t *testing.T) string {
	dir := t.TempDir()
	must(t, dir, nil, "sh", "-ec", `for name in go mktemp uname; do ln -s "$(command -v $name)" .; done`)
	return dir
}

func TestRealReleasePipelines(t *testing.T) {
	must(t, "..", nil, "actionlint", ".github/workflows/release.yml")
	project := gittest.New(t)
	project.Commit("Start", map[string]string{".gitlab-ci.yml": string(readFile(t, "../.gitlab-ci.yml"))})
	out := must(t, project.Dir, nil, "gitlab-ci-local", "--list", "--variable", "CI_COMMIT_TAG=v1.2.3", "--variable", "CI_REGISTRY=registry.example.test")
	if !strings.Contains(out, "archives") || !strings.Contains(out, "container") {
		t.Errorf("a tag's jobs are:\n%s", out)
	}
}

// The runner gives a job its forge's private CA in a file, which git and curl know nothing of.
func TestRealInstallUnderAPrivateCA(t *testing.T) {
	source := gittest.New(t)
	source.Commit("first", program("from the source"))
	h := newHost(t, source.Dir)
	server := httptest.NewTLSServer(h.mux)
	defer server.Close()
	dir := t.TempDir()
	ca := filepath.Join(dir, "ca.pem")
	if err := os.WriteFile(ca, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw}), 0o600); err != nil {
		t.Fatal(err)
	}
	sums := must(t, dir, nil, "sh", "-ec", `echo 'echo from the archive' >lore; chmod +x lore; tar -czf "$0" lore; sha256sum "$0"`, archiveName)
	h.put("package/1.2.3/"+archiveName, readFile(t, dir, archiveName))
	h.put("package/1.2.3/checksums.txt", []byte(sums))

	setUp := documents(t, template(t, "gitlab/lore.yml"))[1][".lore-setup"].(map[string]any)["before_script"].([]any)[1].(string)
	for input, want := range map[string]string{
		"LORE_RELEASE=" + server.URL + "/" + lorePath:         "from the archive",
		"LORE_SOURCE=" + server.URL + "/" + lorePath + ".git": "from the source",
	} {
		env := []string{
			input, "LORE_VERSION=1.2.3", "CI_SERVER_TLS_CA_FILE=" + ca,
			"CI_SERVER_URL=" + server.URL, "CI_API_V4_URL=" + server.URL + "/api/v4", "CI_JOB_TOKEN=" + forgetest.JobToken,
		}
		if out := must(t, t.TempDir(), env, "sh", "-ec", setUp+"install_lore; lore"); !strings.Contains(out, want) {
			t.Errorf("with %s: want %q in\n%s", input, want, out)
		}
	}
}
