package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/lore/lore/check"
	"github.com/lore/lore/internal/platform/forge"
	"github.com/lore/lore/internal/platform/forge/forgetest"
	"github.com/lore/lore/internal/platform/git/gittest"
	"github.com/lore/lore/internal/platform/llm"
	"github.com/lore/lore/internal/platform/llm/llmtest"
	"github.com/lore/lore/rules"
)

// A shop is a project on a fake forge, with real git behind it.
type shop struct {
	t      *testing.T
	kind   forge.Kind
	origin *gittest.Repo
	job    *gittest.Repo // the clone that CI works in
	forge  *forgetest.Server
	env    map[string]string
	number int // of the latest merge request
}

func newShop(t *testing.T, kind forge.Kind, files map[string]string) *shop {
	s := &shop{t: t, kind: kind, origin: gittest.New(t)}
	s.origin.Commit("Open the shop", files)
	s.job = s.origin.Clone()
	s.forge = forgetest.New(t, kind, forgetest.State{Roles: map[string]string{
		"maintainer-1": "maintain", "maintainer-2": "maintain", "author-1": "write",
	}})
	s.env = map[string]string{"LORE_TOKEN": forgetest.Token, "LORE_FORGE_URL": s.forge.URL, "LORE_CACHE_DIR": t.TempDir(), "CI": "true"}
	return s
}

func (s *shop) tick() time.Time {
	s.origin.Now = s.origin.Now.Add(time.Hour)
	return s.origin.Now
}

func (s *shop) request(edit func(*forgetest.State, *forge.MergeRequest)) {
	s.forge.Update(func(state *forgetest.State) {
		m := &state.MergeRequests[slices.IndexFunc(state.MergeRequests, func(m forge.MergeRequest) bool { return m.Number == s.number })]
		edit(state, m)
		m.UpdatedAt, state.Now = s.tick(), s.origin.Now
	})
}

// open starts a merge request, some weeks after the last.
func (s *shop) open(title string, files map[string]string) {
	s.origin.Now = s.origin.Now.AddDate(0, 0, 15)
	s.forge.Update(func(state *forgetest.State) {
		s.number = len(state.MergeRequests) + 1
		state.MergeRequests = append(state.MergeRequests, forge.MergeRequest{
			Number: s.number, Title: title, Author: forge.User{Login: "author-1"}, State: forge.Open, CreatedAt: s.tick(),
			SourceBranch: fmt.Sprint("topic-", s.number), TargetBranch: "main", BaseSHA: s.origin.Git("rev-parse", "main"),
		})
	})
	s.origin.Git("checkout", "--quiet", "-b", fmt.Sprint("topic-", s.number), "main")
	s.push(files)
}

func (s *shop) push(files map[string]string) {
	sha := s.origin.Commit("Work", files)
	s.request(func(state *forgetest.State, m *forge.MergeRequest) {
		m.HeadSHA, state.Pushes = sha, append(state.Pushes, forgetest.Push{Number: m.Number, SHA: sha, Base: m.BaseSHA, At: s.tick()})
	})
}

// say comments on the merge request, or with a path on a line of it.
func (s *shop) say(who, body, path string, line int) {
	s.request(func(state *forgetest.State, m *forge.MergeRequest) {
		c := forge.Comment{ID: int64(100 + len(state.Comments)), Number: m.Number, Author: forge.User{Login: who}, Body: body, CreatedAt: s.tick()}
		if path != "" {
			c.Position = &forge.Position{Commit: m.HeadSHA, Path: path, Line: line}
		}
		state.Comments = append(state.Comments, c)
	})
}

func (s *shop) merge() {
	s.request(func(_ *forgetest.State, m *forge.MergeRequest) {
		s.origin.Git("checkout", "--quiet", "main")
		s.origin.Git("merge", "--quiet", "--no-ff", "--no-edit", m.SourceBranch)
		m.State, m.MergedAt = forge.Merged, s.tick()
	})
}

func (s *shop) lore(extra map[string]string, args ...string) (stdout string, exit int) {
	env := maps.Clone(s.env)
	maps.Copy(env, extra)
	var out, errs bytes.Buffer
	a := &app{stdout: &out, stderr: &errs, now: func() time.Time { return s.origin.Now }, getenv: func(name string) string { return env[name] }}
	if exit = a.run(s.t.Context(), append([]string{"-C", s.job.Dir}, args...)); exit > 1 {
		s.t.Fatalf("lore %v exited with %d:\n%s%s", args, exit, &out, &errs)
	}
	return out.String(), exit
}

// check runs the CI job of the latest merge request, and compares its outline.
func (s *shop) check(want string) check.Result {
	s.t.Helper()
	env, err := s.forge.Job(s.number, s.t.TempDir())
	if err != nil {
		s.t.Fatal(err)
	}
	out, _ := s.lore(env, "check", "--format", "json")
	var r check.Result
	if err := json.Unmarshal([]byte(out), &r); err != nil {
		s.t.Fatal(err)
	}
	if got := fmt.Sprintf("%s, %d found, %d dismissed, model %v", r.Verdict, len(r.Findings), len(r.Dismissed), r.Model.Calls > 0); got != want {
		s.t.Fatalf("merge request %d: got %q; want %q\n%s", s.number, got, want, out)
	}
	return r
}

func (s *shop) learnArgs() []string {
	return []string{"learn", "--forge", string(s.kind), "--project", forgetest.Path}
}

// learn runs the scheduled job, expects some words in its merge request, and merges that.
func (s *shop) learn(want ...string) {
	s.t.Helper()
	run := func() (m forge.MergeRequest) {
		out, _ := s.lore(map[string]string{"LORE_WRITE_TOKEN": forgetest.Token}, append(s.learnArgs(), "--open")...)
		s.forge.Update(func(state *forgetest.State) {
			open := slices.DeleteFunc(slices.Clone(state.MergeRequests), func(m forge.MergeRequest) bool { return m.State != forge.Open })
			if len(open) != min(len(want), 1) {
				s.t.Fatalf("%d merge requests are open; want one only for %q\n%s", len(open), want, out)
			} else if len(open) > 0 {
				m = open[0]
			}
		})
		return m
	}
	main := s.origin.Git("rev-parse", "main")
	m := run()
	for _, text := range want {
		if !strings.Contains(m.Description, text) {
			s.t.Fatalf("the merge request lacks %q:\n%s", text, m.Description)
		}
	}
	if len(want) == 0 {
		return
	}
	pushed := s.origin.Git("rev-parse", m.SourceBranch)
	if run().Number != m.Number || s.origin.Git("rev-parse", m.SourceBranch) != pushed || s.origin.Git("rev-parse", "main") != main {
		s.t.Fatal("a second run opened or pushed something more, or main moved")
	}
	s.number = m.Number
	s.request(func(_ *forgetest.State, m *forge.MergeRequest) { m.BaseSHA, m.HeadSHA = main, pushed })
	s.merge()
}

func (s *shop) convention(id string) rules.Convention {
	s.t.Helper()
	c, err := rules.Parse(id, []byte(s.origin.Git("show", "main:.lore/conventions/"+id+".yaml")+"\n"))
	if err != nil {
		s.t.Fatal(err)
	}
	return c
}

// stamp is a file whose fourth line has a call.
func stamp(path, call string) map[string]string {
	name := strings.TrimSuffix(filepath.Base(path), ".go")
	return map[string]string{path: fmt.Sprintf("package shop\n\nfunc %s() {\n\t%sAt = %s\n}\n", name, name, call)}
}

// objector is a model that objects to every wall.Now that it is shown.
func objector(id string) func(llmtest.Call) llmtest.Reply {
	return func(c llmtest.Call) llmtest.Reply {
		switch flagged := strings.Contains(c.Prompt, "wall.Now()"); {
		case c.Texts != nil:
			return llmtest.Reply{}
		case strings.Contains(c.Body, `"objections"`):
			return llmtest.Reply{Text: `{"objections": [{"quote": "wall.Now()", "reason": "the wall clock"}], "answer": "no"}`}
		default:
			return llmtest.JSON(map[string]string{id: map[bool]string{true: "no", false: "yes"}[flagged]})
		}
	}
}

func TestLifeOfAConvention(t *testing.T) {
	for _, kind := range []forge.Kind{forge.GitLab, forge.GitHub} {
		t.Run(string(kind), func(t *testing.T) {
			t.Parallel()
			s := newShop(t, kind, map[string]string{".lore/config.yaml": "version: 1\n"})
			// Reviewers ask three times.
			for i := range 3 {
				path := fmt.Sprintf("cart/c%d.go", i)
				s.open("Stamp a cart", stamp(path, "wall.Now()"))
				s.say(fmt.Sprint("maintainer-", 1+i%2), "Do not read the wall clock here; tests cannot fake it.", path, 4)
				s.push(stamp(path, "clock.Now()"))
				s.merge()
			}
			s.learn("proposed", "wall")
			id := strings.TrimSuffix(s.origin.Git("ls-tree", "--name-only", "main:.lore/conventions"), ".yaml")
			c := s.convention(id)
			// The maintainers accept it, and would rather have a model judge it than trust the rule yet.
			c.Status, c.Severity, c.Rule = rules.Trial, rules.Error, nil
			c.Judge = &rules.Judge{Question: "Does the change keep off the wall clock?"}
			if _, err := rules.Save(filepath.Join(s.origin.Dir, ".lore"), c); err != nil {
				t.Fatal(err)
			}
			s.origin.Commit("Accept a convention", nil)
			maps.Copy(s.env, llmtest.New(t, objector(id)).Env(llm.OpenAI))

			// Judged, and dismissed: by an outsider to no effect, then by a maintainer.
			s.open("Time the benchmark", stamp("bench/timer.go", "wall.Now()"))
			s.check("pass, 1 found, 0 dismissed, model true")
			s.say("outsider-1", "/lore dismiss "+id+" it is fine", "", 0)
			s.check("pass, 1 found, 0 dismissed, model false")
			s.say("maintainer-1", "/lore dismiss "+id+" benchmarks measure real time", "", 0)
			s.check("pass, 0 found, 1 dismissed, model false")
			s.merge()

			// It graduates into a rule that is narrow enough to leave the dismissed case alone.
			s.learn("dismissed", "benchmarks measure real time", "graduated", "Scorecard")
			if c = s.convention(id); c.Tier() != rules.Mechanical {
				t.Fatalf("after graduating: %+v", c)
			}
			s.learn()
			s.open("Time another benchmark", stamp("bench/other.go", "wall.Now()"))
			s.check("pass, 0 found, 0 dismissed, model false")
			s.merge()

			// Authors mend its findings, so it is promoted and blocks.
			for i := range 3 {
				path := fmt.Sprintf("cart/d%d.go", i)
				s.open("Stamp a cart", stamp(path, "wall.Now()"))
				s.check("pass, 1 found, 0 dismissed, model false")
				s.push(stamp(path, "given"))
				s.merge()
			}
			s.learn("promoted")

			// The project lets it slide, and then drops it.
			for i := range 3 {
				s.open("Stamp a cart", stamp(fmt.Sprintf("cart/e%d.go", i), "wall.Now()"))
				s.check("fail, 1 found, 0 dismissed, model false")
				s.say("maintainer-1", "/lore skip "+id+" in a hurry", "", 0)
				s.check("pass, 0 found, 1 dismissed, model false")
				s.merge()
			}
			s.learn("Drift", "3 of")
			s.open("Stamp a cart", stamp("cart/f.go", "wall.Now()"))
			s.say("maintainer-2", "/lore retire "+id+" the tests no longer fake time", "", 0)
			s.merge()
			s.learn("retired")
			if r := s.convention(id).Retired; r == nil || r.By != "maintainer-2" || r.Since == "" || r.Until <= r.Since {
				t.Errorf("retired as %+v; want who, and when it held", r)
			}
			s.open("Stamp a cart", stamp("cart/g.go", "wall.Now()"))
			s.check("pass, 0 found, 0 dismissed, model false")
		})
	}
}

const wallRule = `id: no-wall
summary: Do not read the wall clock.
rule: {pattern: wall.Now()}
examples: [{bad: x = wall.Now(), path: cart/a.go}]
evidence: [{change: 90}, {change: 91}, {change: 92}, {change: 93}, {change: 94}]
`

// taughtShop has a dismissal and a teaching waiting to be learned.
func taughtShop(t *testing.T) *shop {
	s := newShop(t, forge.GitLab, map[string]string{".lore/conventions/no-wall.yaml": wallRule})
	s.open("Time a test", stamp("cart/timer_test.go", "wall.Now()"))
	s.say("maintainer-1", "/lore dismiss no-wall tests may\n/lore teach Never call os.Exit.", "", 0)
	s.merge()
	s.job.Git("pull", "--quiet")
	return s
}

func (s *shop) folder() map[string]string {
	files := map[string]string{}
	for name := range strings.Lines(s.job.Git("ls-files", "--cached", "--others", "--exclude=.tmp-*", ".lore")) {
		data, _ := os.ReadFile(filepath.Join(s.job.Dir, strings.TrimSpace(name)))
		files[strings.TrimSpace(name)] = string(data)
	}
	return files
}

func TestLearningChangesLaterChecks(t *testing.T) {
	t.Parallel()
	s := taughtShop(t)
	s.learn("narrowed", "taught")
	s.open("Time another test", stamp("order/other_test.go", "wall.Now()"))
	s.check("pass, 0 found, 0 dismissed, model false")
	s.push(map[string]string{"cart/exit.go": "package shop\n\nimport \"os\"\n\nvar quit = os.Exit\n"})
	s.check("pass, 1 found, 0 dismissed, model false")
	s.push(stamp("cart/b.go", "wall.Now()"))
	s.check("fail, 2 found, 0 dismissed, model false")
}

func TestLearnLosesAndDoublesNothing(t *testing.T) {
	t.Parallel()
	s := taughtShop(t)
	s.lore(nil, s.learnArgs()...)
	want := s.folder()
	finish := func(after string) {
		t.Helper()
		s.lore(nil, s.learnArgs()...)
		if diff := cmp.Diff(want, s.folder()); diff != "" {
			t.Errorf("after %s (-want +got):\n%s", after, diff)
		}
	}
	reset := func() {
		s.job.Git("checkout", "--quiet", ".")
		s.job.Git("clean", "--quiet", "-fd")
	}
	finish("a whole run")
	// What a kill leaves before each write in turn: the narrowed rule, the teaching's line, the dismissal's line.
	const file = ".lore/conventions/no-wall.yaml"
	for _, unwritten := range [][]string{nil, {"record.jsonl"}, {"record.jsonl", "conventions/never-call-os-exit.yaml", "dismissals.jsonl"}} {
		s.job.Write(map[string]string{file: regexp.MustCompile(`exclude: .*\n`).ReplaceAllString(want[file], "")})
		for _, name := range unwritten {
			s.job.Remove(".lore/" + name)
		}
		finish(fmt.Sprint("a kill before the narrowing and ", unwritten))
	}

	command := func() *exec.Cmd {
		cmd := exec.Command("lore", append([]string{"-C", s.job.Dir}, s.learnArgs()...)...)
		cmd.Env = []string{"PATH=" + os.Getenv("PATH")}
		for name, value := range s.env {
			cmd.Env = append(cmd.Env, name+"="+value)
		}
		return cmd
	}
	for _, step := range []string{"Reading", "Counting", "Graduating"} {
		reset()
		cmd := command()
		progress, err := cmd.StderrPipe()
		if err = errors.Join(err, cmd.Start()); err != nil {
			t.Fatal(err)
		}
		for lines := bufio.NewScanner(progress); lines.Scan() && !strings.HasPrefix(lines.Text(), step); {
			continue
		}
		_, _ = cmd.Process.Kill(), cmd.Wait()
		finish("a kill at " + step)
	}

	reset()
	var both sync.WaitGroup
	for range 2 {
		both.Go(func() {
			if out, err := command().CombinedOutput(); err != nil {
				t.Errorf("%v: %s", err, out)
			}
		})
	}
	both.Wait()
	finish("two runs at once")
}
