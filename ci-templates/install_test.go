//go:build realtools

package citemplates

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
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

	"github.com/lore/lore/internal/platform/git/gittest"
)

// release serves an archive of a program under GoReleaser's name for version 1.2.3, and returns its folder and checksum.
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
	mux.HandleFunc(fmt.Sprintf("GET /v1.2.3/lore_1.2.3_%s_%s.tar.gz", runtime.GOOS, runtime.GOARCH), func(w http.ResponseWriter, _ *http.Request) {
		_, _ = w.Write(archive.Bytes())
	})
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	return server.URL + "/v1.2.3/", fmt.Sprintf("%x", sha256.Sum256(archive.Bytes()))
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
		{nil, 2, "lore is not on PATH"},
	}
	for _, tt := range tests {
		out, exit := tool(t, t.TempDir(), tt.env, "sh", "-ec", installer(t, "gitlab/lore.yml")+"install_lore; lore")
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
