package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/lore/lore/internal/lang/syntax"
	"github.com/lore/lore/internal/platform/forge/forgetest"
	"github.com/lore/lore/internal/platform/llm/llmtest"
)

var update = flag.Bool("update", false, "rewrite the expected output of scripts and the generated docs")

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"lore": main})
}

// TestScript runs the scenarios in testdata/script. Beside testscript's own commands, they have:
//
//	repo              make the current folder a repository on main, and commit what is in it
//	commit MESSAGE    commit everything
//	exits N CMD...    run a command that must end with that exit code
//	forge ...         see [forgetest.Command]
//	model ...         see [llmtest.Command]
func TestScript(t *testing.T) {
	testscript.Run(t, scriptParams(t, "script"))
}

func scriptParams(t *testing.T, folder string) testscript.Params {
	goEnv, err := exec.Command("go", "env", "GOCACHE", "GOMODCACHE").Output()
	if err != nil {
		t.Fatal(err)
	}
	caches := strings.Split(string(goEnv), "\n")
	return testscript.Params{
		Dir:                 filepath.Join("..", "..", "testdata", folder),
		UpdateScripts:       *update,
		RequireExplicitExec: true,
		Condition: func(name string) (bool, error) {
			if name != "cgo" {
				return false, fmt.Errorf("unknown condition %q", name)
			}
			return syntax.Available, nil
		},
		Setup: func(env *testscript.Env) error {
			// Outside the script's folder, which is usually the repository under test.
			private := t.TempDir()
			env.Vars = append(env.Vars,
				"HOME="+private, "LORE_CACHE_DIR="+filepath.Join(private, "cache"), "TMPDIR="+private,
				"GOCACHE="+caches[0], "GOMODCACHE="+caches[1], "GOPROXY=off", "GOTOOLCHAIN=local", "GOFLAGS=-buildvcs=false",
				"GIT_CONFIG_NOSYSTEM=1", "GIT_CEILING_DIRECTORIES="+filepath.Dir(env.WorkDir),
			)
			for _, role := range []string{"GIT_AUTHOR_", "GIT_COMMITTER_"} {
				env.Vars = append(env.Vars, role+"NAME=author-1", role+"EMAIL=author-1@example.com", role+"DATE=2025-03-04T12:00:00Z")
			}
			forgetest.Setup(env)
			// Go's telemetry would go on writing here after the script ends.
			telemetry := filepath.Join(private, ".config", "go", "telemetry")
			return errors.Join(os.MkdirAll(telemetry, 0o755), os.WriteFile(filepath.Join(telemetry, "mode"), []byte("off"), 0o644))
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"repo": func(ts *testscript.TestScript, _ bool, _ []string) {
				ts.Check(ts.Exec("git", "init", "--quiet", "--template=", "--initial-branch=main"))
				commit(ts, false, []string{"Start"})
			},
			"commit": commit,
			"exits":  exits,
			"forge":  forgetest.Command,
			"model":  llmtest.Command,
		},
	}
}

func commit(ts *testscript.TestScript, _ bool, args []string) {
	ts.Check(ts.Exec("git", "add", "--all"))
	ts.Check(ts.Exec("git", "-c", "maintenance.auto=false", "commit", "--quiet", "--allow-empty", "--message", strings.Join(args, "\n\n")))
}

func exits(ts *testscript.TestScript, _ bool, args []string) {
	err, got := ts.Exec(args[1], args[2:]...), 0
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		got, err = exit.ExitCode(), nil
	}
	ts.Check(err)
	if strconv.Itoa(got) != args[0] {
		ts.Fatalf("exit code %d; want %s", got, args[0])
	}
}
