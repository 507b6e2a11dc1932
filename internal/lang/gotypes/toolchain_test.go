package gotypes_test

import (
	"archive/zip"
	"bytes"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/mod/sumdb/dirhash"

	"github.com/lore/lore/internal/lang/gotypes"
)

// A proxy serves modules at v1.0.0, each with one package lib.
type proxy struct {
	env   []string
	goSum string

	mu         sync.Mutex
	downloaded []string
}

func newProxy(t *testing.T, modules map[string]files) *proxy {
	p := &proxy{}
	replies := map[string][]byte{}
	for path, content := range modules {
		var archive bytes.Buffer
		w := zip.NewWriter(&archive)
		named := files{}
		for name, text := range content {
			named[path+"@v1.0.0/"+name] = text
			if f, err := w.Create(path + "@v1.0.0/" + name); err == nil {
				_, _ = io.WriteString(f, text)
			}
		}
		if err := w.Close(); err != nil {
			t.Fatal(err)
		}
		p.goSum += path + " v1.0.0 " + hash(named) + "\n" + path + " v1.0.0/go.mod " + hash(files{"go.mod": content["go.mod"]}) + "\n"
		at := "/" + path + "/@v/v1.0.0"
		replies[at+".zip"], replies[at+".mod"], replies[at+".info"] = archive.Bytes(), []byte(content["go.mod"]), []byte(`{"Version":"v1.0.0"}`)
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if path, ok := strings.CutSuffix(r.URL.Path[1:], "/@v/v1.0.0.zip"); ok {
			p.mu.Lock()
			defer p.mu.Unlock()
			p.downloaded = append(p.downloaded, path)
		}
		if reply, ok := replies[r.URL.Path]; ok {
			_, _ = w.Write(reply)
		} else {
			http.NotFound(w, r)
		}
	}))
	p.env = append(os.Environ(), "GOENV=off", "GOPROXY="+server.URL, "GOSUMDB=off", "GOPRIVATE=", "GONOPROXY=", "GOMODCACHE="+t.TempDir())
	t.Cleanup(func() {
		server.Close()
		clean := exec.Command("go", "clean", "-modcache") // Its files are read-only.
		clean.Env = p.env
		if out, err := clean.CombinedOutput(); err != nil {
			t.Errorf("%v: %s", err, out)
		}
	})
	return p
}

func hash(content files) string {
	sum, _ := dirhash.Hash1(slices.Collect(maps.Keys(content)), func(name string) (io.ReadCloser, error) {
		return io.NopCloser(strings.NewReader(content[name])), nil
	})
	return sum
}

func TestDownloads(t *testing.T) {
	p := newProxy(t, map[string]files{
		"x.example/lib":    {"go.mod": "module x.example/lib\n", "lib.go": "package lib\nimport \"x.example/deep\"\nvar V deep.T"},
		"x.example/deep":   {"go.mod": "module x.example/deep\n", "deep.go": "package deep\ntype T int"},
		"x.example/unused": {"go.mod": "module x.example/unused\n", "unused.go": "package unused\nvar V int"},
		"x.example/back":   {"go.mod": "module x.example/back\nrequire m v0.0.0\n", "lib.go": "package lib\nimport \"m/own\"\nvar V own.T"},
	})
	project := func(goSum, imported string) files {
		return files{
			// Before Go 1.17, go.mod need not list x.example/deep. The toolchain must be left alone.
			"go.mod": "module m\ngo 1.16\ntoolchain go1.999.0\nrequire (\nx.example/lib v1.0.0\nx.example/unused v1.0.0\nx.example/back v1.0.0\n)\n",
			"go.sum": goSum, "own/own.go": "package own\ntype T int",
			"p.go": "package p\nimport (lib \"" + imported + "\"; \"x.example/unused\")\nfunc f() { _ = lib.V }\nvar other = unused.V",
		}
	}
	check := func(f files, want string, env ...string) {
		t.Helper()
		expect(t, gotypes.New(gotypes.Options{Env: slices.Concat(p.env, env)}), f.tree(), "p.go", want)
	}
	forged := "x.example/lib v1.0.0 " + hash(files{"other": ""}) + "\n"

	check(project("", "x.example/lib"), "error: go.sum has no hash")
	check(project(p.goSum, "x.example/lib"), "error: GOPROXY=off", "GOPROXY=off")
	if len(p.downloaded) > 0 {
		t.Errorf("downloaded %v without a hash or a proxy", p.downloaded)
	}
	check(project(forged, "x.example/lib"), "error: checksum mismatch")

	p.downloaded = nil
	check(project(p.goSum, "x.example/lib"), "x.example/deep.T", "GOTOOLCHAIN=go1.999.0", "GOFLAGS=-mod=vendor")
	check(project(p.goSum, "x.example/lib"), "x.example/deep.T")
	if want := []string{"x.example/lib", "x.example/deep"}; !slices.Equal(p.downloaded, want) {
		t.Errorf("downloaded %v, want %v", p.downloaded, want)
	}
	check(project(forged, "x.example/lib"), "error: does not match go.sum")
	check(project(p.goSum, "x.example/back"), "m/own.T")
}
