package git

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// environmentFor is what git inherits for the repository around dir.
//
// Git sets GIT_DIR and GIT_INDEX_FILE for a hook that starts at the root. If the
// hook then changes folder, GIT_DIR would make that folder the root; and with -C
// the hook's index, which under git commit -a is not the usual one, must not be lost.
func environmentFor(ctx context.Context, dir string) []string {
	inherited, clean := environment(true), environment(false)
	named, index := lookup(inherited, "GIT_DIR"), lookup(inherited, "GIT_INDEX_FILE")
	here := sameFile(".", dir)
	if named == "" && (here || index == "") || filepath.IsAbs(lookup(inherited, "GIT_WORK_TREE")) {
		return environment(here)
	}
	out, err := (&Repo{dir: dir, env: clean}).Output(ctx, "rev-parse", "--absolute-git-dir")
	found := strings.TrimSuffix(string(out), "\n")
	_, missing := os.Stat(named)
	ours := sameFile(named, found) || sameFile(filepath.Dir(index), found) || here && named == ".git" && missing != nil
	if err != nil || !ours {
		return environment(here)
	}
	return slices.DeleteFunc(inherited, func(variable string) bool {
		return strings.HasPrefix(variable, "GIT_DIR=") || strings.HasPrefix(variable, "GIT_WORK_TREE=")
	})
}

// environment is what git inherits. The variables that locate a repository,
// which a hook depends on, describe the current folder and are kept only for it.
func environment(keepLocation bool) []string {
	env := slices.DeleteFunc(new(exec.Cmd).Environ(), func(variable string) bool {
		name, _, _ := strings.Cut(variable, "=")
		switch name {
		case "GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_OBJECT_DIRECTORY",
			"GIT_ALTERNATE_OBJECT_DIRECTORIES", "GIT_QUARANTINE_PATH":
			return !keepLocation
		case "GIT_DIFF_OPTS", "GIT_EXTERNAL_DIFF", "GIT_CONFIG", "GIT_CURL_VERBOSE", "GIT_FLUSH":
			return true
		}
		return strings.HasPrefix(name, "GIT_TRACE") || strings.HasPrefix(name, "GIT_") && strings.HasSuffix(name, "_PATHSPECS")
	})
	return append(env, "LC_ALL=C", "GIT_OPTIONAL_LOCKS=0", "GIT_NO_REPLACE_OBJECTS=1", "GIT_ATTR_NOSYSTEM=1",
		"GIT_TERMINAL_PROMPT=0", "GIT_ASKPASS=", "SSH_ASKPASS_REQUIRE=never", "GCM_INTERACTIVE=never")
}

func lookup(env []string, name string) string {
	for _, variable := range slices.Backward(env) {
		if value, ok := strings.CutPrefix(variable, name+"="); ok {
			return value
		}
	}
	return ""
}

func sameFile(a, b string) bool {
	first, err1 := os.Stat(a)
	second, err2 := os.Stat(b)
	return err1 == nil && err2 == nil && os.SameFile(first, second)
}
