//go:build realtools

package export

import (
	"encoding/json"
	"errors"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/lore/lore/internal/platform/git/gittest"
	"github.com/lore/lore/rules"
)

func TestRealScripts(t *testing.T) {
	t.Parallel()
	ts := makeTrials(t)
	for target, test := range map[Target]func(*testing.T, *trials, []rules.Convention){
		Danger: testDanger, PreReceive: testHook, GitLabCI: testGitLabJob, GitHubActions: testGitHubJob,
	} {
		t.Run(string(target), func(t *testing.T) {
			t.Parallel()
			test(t, ts, accepted(target, ts.conventions))
		})
	}
}

var (
	trialLine     = regexp.MustCompile(`refs/heads/head/(\S+):\s*$`)
	findingLine   = regexp.MustCompile(`^(commit \w{10}|.*?)(?: \(.*\))?: (error|warning|note): .* \[([a-z0-9-]+)\]\s*$`)
	uncheckedLine = regexp.MustCompile(`^([a-z0-9-]+) could not be checked`)
)

// readLog returns the findings by trial in a log whose lines each start with what prefix matches.
func readLog(log, prefix string) map[string][]string {
	found, name, start := map[string][]string{}, "", regexp.MustCompile(prefix)
	for line := range strings.Lines(log) {
		line = start.ReplaceAllString(line, "")
		if m := trialLine.FindStringSubmatch(line); m != nil {
			name = m[1]
		} else if m := findingLine.FindStringSubmatch(line); m != nil && !strings.HasPrefix(line, "  ") {
			found[name] = append(found[name], m[3]+" "+m[2]+" "+m[1])
		} else if m := uncheckedLine.FindStringSubmatch(line); m != nil {
			found[name] = append(found[name], m[1]+" unchecked")
		}
	}
	return found
}

// checkout returns a clone at a trial's head, with the trials as trials.json beside it.
func (ts *trials) checkout(t *testing.T, name string, flags ...string) string {
	dir := t.TempDir()
	must(t, dir, slices.Concat([]string{"git", "clone", "--quiet", "--branch", "head/" + name}, flags, []string{"file://" + ts.dir, "clone"})...)
	write(t, dir, "trials.json", toJSON(t, ts.all))
	return filepath.Join(dir, "clone")
}

func toJSON[T any](t *testing.T, value T) string {
	data, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// few picks conventions that the trial "good" keeps and "bad" breaks.
func few(conventions []rules.Convention) []rules.Convention {
	return slices.DeleteFunc(slices.Clone(conventions), func(c rules.Convention) bool {
		return !slices.Contains([]string{"no-stop", "any-file", "title-length", "hostile-line"}, c.ID)
	})
}

// wantVerdict checks a run on the trial "good" or "bad".
func wantVerdict(t *testing.T, name, out string, code int) {
	t.Helper()
	if bad := name == "bad"; (code != 0) != bad || strings.Contains(out, "a.txt:2") != bad || strings.Contains(out, "could not be checked") {
		t.Errorf("the %s change ended with %d:\n%s", name, code, out)
	}
}

func testDanger(t *testing.T, ts *trials, conventions []rules.Convention) {
	for _, name := range []string{"good", "bad"} {
		dir := ts.checkout(t, name)
		writeAll(t, filepath.Join(dir, "lint"), mustExport(t, Danger, few(conventions)))
		out, code := run(t, dir, nil, "danger", "local", "--base", "origin/base/"+name, "--dangerfile", "lint/dangerfile.js", "--failOnErrors")
		wantVerdict(t, name, out, code)
		if !strings.Contains(out, "title-length does not apply") {
			t.Errorf("danger local did not say that it has no title:\n%s", out)
		}
	}
	// One run takes all the trials, as pull requests and merge requests in turn.
	dir := ts.checkout(t, "good")
	writeAll(t, dir, mustExport(t, Danger, conventions, neverChecked...))
	write(t, dir, "all.js", `
		const log = [];
		const say = (level) => (text) => {
			const [, place, id] = /^(commit \w{10}|.*?(?=: (?!:)))?.*?(?<!\\)\x60([a-z0-9-]+)\x60/.exec(text.replace(/^(.*?): :error: :/, "$1\0"));
			log.push(text[0] === "\x60" ? text.replaceAll("\x60", "") : place.replace("\0", ": :error: :").replace(/\\(.)/g, "$1") + ": " + level + ": x [" + id + "]");
		};
		require("../trials.json").forEach((t, i) => {
			log.push("refs/heads/head/" + t.Name + ":");
			const pr = { title: t.title, body: t.description, labels: t.labels.map((name) => ({ name })), head: { ref: t.source_branch }, base: { ref: t.target_branch } };
			const forge = i % 2 ? { github: { pr } } : { gitlab: { mr: t } };
			require("./conventions.cjs")({ danger: { git: { base: t.Base, head: t.Head }, ...forge }, fail: say("error"), warn: say("warning"), message: say("note") });
		});
		require("fs").writeFileSync("../log", log.join("\n"));`)
	must(t, dir, "danger", "local", "--base", "origin/base/good", "--dangerfile", "all.js", "--failOnErrors")
	ts.verify(t, conventions, readLog(must(t, dir, "cat", "../log"), "^"))
}

func testHook(t *testing.T, ts *trials, conventions []rules.Convention) {
	server := t.TempDir()
	must(t, server, "git", "init", "--quiet", "--bare")
	must(t, ts.dir, "git", "push", "--quiet", server, "refs/heads/base/*")
	writeAll(t, filepath.Join(server, "hooks"), mustExport(t, PreReceive, conventions, neverChecked...))
	out, code := run(t, ts.dir, nil, "git", "push", "--quiet", server, "refs/heads/head/*")
	if code == 0 {
		t.Error("the hook let every change in")
	}
	ts.verify(t, conventions, readLog(out, "^remote: "))

	writeAll(t, filepath.Join(server, "hooks"), mustExport(t, PreReceive, few(conventions)))
	for _, name := range []string{"good", "bad"} {
		out, code := run(t, ts.dir, nil, "git", "push", server, "head/"+name)
		wantVerdict(t, name, out, code)
	}
	// The branch base/edits has a violation. Merging it brings none, a first commit may, and a deletion has no commits.
	dir := ts.checkout(t, "good")
	git := []string{"git", "-c", "user.name=author-1", "-c", "user.email=a@example.com"}
	must(t, dir, append(git, "merge", "--quiet", "--allow-unrelated-histories", "--message=Merge", "origin/base/edits")...)
	must(t, dir, "git", "push", server, "head/good")
	must(t, dir, "git", "checkout", "--quiet", "--orphan", "first")
	must(t, dir, append(git, "commit", "--quiet", "--message=Start")...)
	if out, code := run(t, dir, nil, "git", "push", server, "first"); code == 0 || !strings.Contains(out, "kept.txt:1") {
		t.Errorf("a first commit with a violation ended with %d:\n%s", code, out)
	}
	must(t, dir, "git", "push", server, ":head/good")
}

// TestRealJobEvents runs the jobs' program on the events that the runners above do not make.
func TestRealJobEvents(t *testing.T) {
	t.Parallel()
	repo := gittest.New(t)
	base := repo.Commit("Start", map[string]string{"a.txt": "stop\n"})
	must(t, repo.Dir, "git", "update-ref", "refs/remotes/origin/main", base)
	head := repo.Commit("Go on", map[string]string{"a.txt": "stop\nstop\n"})
	write(t, repo.Dir, "event.json", `{"merge_group": {"base_sha": "`+base+`", "head_sha": "`+head+`"}}`)
	line := parse(t, "id: no-stop\nsummary: Go on.\nrule: {each: line, forbid: 'line.text == \"stop\"'}")
	described := parse(t, "id: described\nsummary: Say why.\nrule: {require: 'description != \"\"'}")
	const found = "a.txt:2: error: Go on. [no-stop]"
	for _, test := range []struct {
		target    Target
		env, want string
		code      int
	}{
		{GitLabCI, "CI_COMMIT_BRANCH=topic", found, 1},
		{GitLabCI, "CI_COMMIT_BRANCH=main CI_COMMIT_BEFORE_SHA=" + base, found, 1},
		{GitLabCI, "CI_COMMIT_BRANCH=main CI_COMMIT_BEFORE_SHA=0000", "described does not apply", 1},
		{GitLabCI, "CI_MERGE_REQUEST_IID=1 CI_MERGE_REQUEST_DESCRIPTION_IS_TRUNCATED=true CI_MERGE_REQUEST_DIFF_BASE_SHA=" + head, "described could not be checked", 3},
		{GitLabCI, "CI_MERGE_REQUEST_IID=1 CI_MERGE_REQUEST_TARGET_BRANCH_NAME=gone", "no merge base", 3},
		{GitHubActions, "GITHUB_EVENT_PATH=event.json", "::error title=no-stop,file=a.txt,line=2::Go on.", 1},
	} {
		job := &script{target: test.target}
		if err := errors.Join(job.add(line), job.add(described)); err != nil {
			t.Fatal(err)
		}
		write(t, repo.Dir, "job.cjs", job.program())
		out, code := run(t, repo.Dir, strings.Fields("CI_DEFAULT_BRANCH=main CI_COMMIT_SHA="+head+" "+test.env), "node", "job.cjs")
		if code != test.code || !strings.Contains(out, test.want) || strings.Contains(out, "a.txt:1") {
			t.Errorf("%s with %s ended with %d; want %d and %q:\n%s", test.target, test.env, code, test.code, test.want, out)
		}
	}
}

// everyTrial returns a PATH whose node runs the program that a job gives it once
// for each trial, after prepare. A real run of the job for each would take minutes.
func everyTrial(t *testing.T, clone, prepare string) string {
	node, err := exec.LookPath("node")
	if err != nil {
		t.Fatal(err)
	}
	bin := filepath.Dir(clone)
	write(t, bin, "every.js", `
		const fs = require("fs");
		const job = new Function("require", fs.readFileSync(0, "utf8"));
		const log = [];
		console.log = (line) => log.push(line);
		for (const t of require("./trials.json")) {
			log.push("refs/heads/head/" + t.Name + ":");
			`+prepare+`
			job(require);
		}
		fs.writeFileSync(__dirname + "/log", log.join("\n"));
		process.exitCode = 0;`)
	write(t, bin, "node", "#!/bin/sh\n[ \"$2\" = - ] && set -- "+bin+"/every.js\nexec "+node+" \"$@\"\n")
	return "PATH=" + bin + ":" + must(t, bin, "printenv", "PATH")
}

func testGitLabJob(t *testing.T, ts *trials, conventions []rules.Convention) {
	pipeline := func(dir string, conventions []rules.Convention, tr *trial, env ...string) (string, int) {
		writeAll(t, filepath.Join(dir, "ci"), mustExport(t, GitLabCI, conventions, neverChecked...))
		write(t, dir, ".gitlab-ci.yml", "include: [{local: ci/conventions.gitlab-ci.yml}]\n")
		must(t, dir, "git", "add", ".")
		command := []string{"gitlab-ci-local", "--force-shell-executor", "--home", t.TempDir()}
		for _, variable := range []string{"IID=1", "TITLE=" + tr.Title, "DIFF_BASE_SHA=" + tr.Base} {
			command = append(command, "--variable", "CI_MERGE_REQUEST_"+variable)
		}
		return run(t, dir, env, append(command, "--variable", "CI_PIPELINE_SOURCE=merge_request_event")...)
	}
	for _, name := range []string{"good", "bad"} {
		out, code := pipeline(ts.checkout(t, name, "--depth=1"), few(conventions), ts.named(name))
		wantVerdict(t, name, out, code)
	}
	dir := ts.checkout(t, "good")
	path := everyTrial(t, dir, `
		const variables = { DIFF_BASE_SHA: t.Base, SOURCE_BRANCH_SHA: t.Head, TITLE: t.title, DESCRIPTION: t.description,
			LABELS: t.labels.join(","), SOURCE_BRANCH_NAME: t.source_branch, TARGET_BRANCH_NAME: t.target_branch };
		for (const name in variables) process.env["CI_MERGE_REQUEST_" + name] = variables[name];`)
	if out, code := pipeline(dir, conventions, ts.named("good"), path); code != 0 {
		t.Fatal(out)
	}
	ts.verify(t, conventions, readLog(must(t, dir, "cat", "../log"), "^"))
}

func testGitHubJob(t *testing.T, ts *trials, conventions []rules.Convention) {
	workflow := func(dir string, conventions []rules.Convention, tr *trial, env ...string) (string, int) {
		writeAll(t, filepath.Join(dir, ".github", "workflows"), mustExport(t, GitHubActions, conventions, neverChecked...))
		must(t, dir, "actionlint", "-shellcheck=", "-pyflakes=")
		write(t, dir, "../event.json", `{"pull_request": {"title": `+toJSON(t, tr.Title)+`, "body": null,
			"base": {"ref": "main", "sha": "`+tr.Base+`"}, "head": {"ref": "topic", "sha": "`+tr.Head+`"}}}`)
		return run(t, dir, append(env, "ACT_DISABLE_VERSION_CHECK=1", "HOME="+t.TempDir()), "act", "pull_request", "--eventpath", "../event.json",
			"-P", "ubuntu-latest=-self-hosted", "--no-cache-server", "--action-offline-mode", "--cache-server-addr", "127.0.0.1", "--artifact-server-addr", "127.0.0.1")
	}
	for _, name := range []string{"good", "bad"} {
		out, code := workflow(ts.checkout(t, name, "--depth=1"), few(conventions), ts.named(name))
		wantVerdict(t, name, out, code)
	}
	dir := ts.checkout(t, "good")
	path := everyTrial(t, dir, `
		fs.writeFileSync(process.env.GITHUB_EVENT_PATH, JSON.stringify({ pull_request: { title: t.title, body: t.description,
			labels: t.labels.map((name) => ({ name })), base: { ref: t.target_branch, sha: t.Base }, head: { ref: t.source_branch, sha: t.Head } } }));`)
	if out, code := workflow(dir, conventions, ts.named("good"), path); code != 0 {
		t.Fatal(out)
	}
	log := must(t, dir, "cat", "../log")
	for line := range strings.Lines(log) {
		if strings.Contains(line, "##[") || strings.HasPrefix(strings.TrimSpace(line), "::") && !regexp.MustCompile(`^::\w+ title=[a-z0-9-]+(,file=[^:,]+,line=\d+)?::`).MatchString(line) {
			t.Errorf("text became a workflow command: %s", line)
		}
	}
	ts.verify(t, conventions, readLog(log, "^::.*"))
}
