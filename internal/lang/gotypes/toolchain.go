package gotypes

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/mod/module"

	"github.com/lore/lore/internal/platform/disk"
)

// commandTimeout bounds each run of the go command, and so each download.
const commandTimeout = 2 * time.Minute

// A toolchain is the Go installation on this machine. It is the only thing
// here that starts a process, and always outside the checked repository.
type toolchain struct {
	env       []string
	installed *outcome[installation]
	modules   map[pinned]outcome[string]
	stalled   error // a download timed out, so the others are not tried
}

// An installation is the answer of "go env".
type installation struct{ GOROOT, GOMODCACHE, GOVERSION, GOVCS string }

// A pinned module comes with its lines in go.sum.
type pinned struct {
	path, version string
	sum, modSum   string // of its files and of its go.mod; empty if go.sum has none
}

func (m pinned) String() string { return m.path + "@" + m.version }

func newToolchain(env []string) *toolchain {
	return &toolchain{env: env, modules: map[pinned]outcome[string]{}}
}

func (t *toolchain) installation(ctx context.Context) (installation, error) {
	if t.installed == nil {
		t.installed = &outcome[installation]{}
		out, err := t.run(ctx, os.TempDir(), nil, "env", "-json", "GOROOT", "GOMODCACHE", "GOVERSION", "GOVCS")
		if err == nil {
			err = json.Unmarshal(out, &t.installed.value)
		}
		t.installed.err = err
	}
	return t.installed.value, t.installed.err
}

// moduleDir returns a module's folder in the module cache, and downloads the
// module if it is missing.
func (t *toolchain) moduleDir(ctx context.Context, m pinned) (string, error) {
	return remember(t.modules, m, func() (string, error) {
		installed, err := t.installation(ctx)
		if err != nil {
			return "", err
		}
		if err := module.Check(m.path, m.version); err != nil {
			return "", err
		}
		path, _ := module.EscapePath(m.path) // Check has vouched for the path.
		version, err := module.EscapeVersion(m.version)
		if err != nil {
			return "", err
		}
		dir := filepath.Join(installed.GOMODCACHE, path+"@"+version)
		record := filepath.Join(installed.GOMODCACHE, "cache", "download", path, "@v", version)
		if !exists(dir) || exists(record+".partial") {
			if err := t.download(ctx, installed, m); err != nil {
				return "", err
			}
		}
		if hash, err := os.ReadFile(record + ".ziphash"); err == nil && m.sum != "" && strings.TrimSpace(string(hash)) != m.sum {
			return "", fmt.Errorf("%s in the module cache does not match go.sum; run `go mod verify`", m)
		}
		return dir, nil
	})
}

// download fetches one module from an empty module of our own, whose go.sum
// holds the hashes that the go command must verify.
func (t *toolchain) download(ctx context.Context, installed installation, m pinned) error {
	if m.sum == "" {
		return fmt.Errorf("%s is not downloaded and go.sum has no hash for it; run `go mod tidy`", m)
	}
	if t.stalled != nil {
		return t.stalled
	}
	dir, remove, err := disk.Scratch("")
	if err != nil {
		return err
	}
	defer remove()
	sums := fmt.Sprintln(m.path, m.version, m.sum)
	if m.modSum != "" {
		sums += fmt.Sprintln(m.path, m.version+"/go.mod", m.modSum)
	}
	if err := errors.Join(
		os.WriteFile(filepath.Join(dir, "go.mod"), []byte("module download\n\ngo 1.17\n"), 0o600),
		os.WriteFile(filepath.Join(dir, "go.sum"), []byte(sums), 0o600),
	); err != nil {
		return err
	}
	// A go.mod must not choose a version control command or its host, so only
	// what the user's GOPRIVATE names is fetched with git.
	vcs := "GOVCS=" + cmp.Or(installed.GOVCS, "private:git,public:off")
	_, err = t.run(ctx, dir, []string{vcs}, "mod", "download", m.String())
	if errors.Is(err, context.DeadlineExceeded) {
		t.stalled = fmt.Errorf("downloading modules timed out after %v; run `go mod download` first", commandTimeout)
		return t.stalled
	}
	return err
}

func (t *toolchain) run(ctx context.Context, dir string, env []string, args ...string) ([]byte, error) {
	program, err := t.program()
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, commandTimeout)
	defer cancel()
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir, cmd.WaitDelay = dir, time.Second
	// An empty GOFLAGS would give way to the one saved by "go env -w".
	cmd.Env = slices.Concat(t.env, env, []string{
		"GOTOOLCHAIN=local", "GOWORK=off", "GO111MODULE=on", "GOFLAGS=-buildvcs=false", "CGO_ENABLED=0", "GIT_TERMINAL_PROMPT=0",
	})
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if err != nil {
		message, _, _ := strings.Cut(strings.TrimSpace(stderr.String()), "\n")
		return nil, fmt.Errorf("go %s: %s", strings.Join(args[:2], " "), cmp.Or(strings.TrimPrefix(message, "go: "), err.Error()))
	}
	return out, nil
}

// program finds the go command. A relative entry of PATH could lead into the repository, and is passed over.
func (t *toolchain) program() (string, error) {
	for _, dir := range append(filepath.SplitList(t.getenv("PATH")), filepath.Join(t.getenv("GOROOT"), "bin")) {
		if filepath.IsAbs(dir) {
			if program, err := exec.LookPath(filepath.Join(dir, "go")); err == nil {
				return program, nil
			}
		}
	}
	return "", errors.New("typed rules need Go, and there is no go command on PATH; install Go or use an image that has it")
}

func (t *toolchain) getenv(name string) string {
	for _, entry := range slices.Backward(t.env) {
		if key, value, _ := strings.Cut(entry, "="); strings.EqualFold(key, name) { // Windows spells it Path.
			return value
		}
	}
	return ""
}

func exists(name string) bool {
	_, err := os.Stat(name)
	return err == nil
}
