package main

import (
	"bytes"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/lore/lore/internal/checking/feedback"
	"github.com/lore/lore/internal/platform/forge"
	"github.com/lore/lore/internal/platform/forge/forgetest"
	"github.com/lore/lore/rules"
)

// propose runs lore learn --open, and returns the states of lore's merge requests.
func (s *shop) propose() (states string) {
	s.lore(map[string]string{"LORE_WRITE_TOKEN": forgetest.Token}, append(s.learnArgs(), "--open")...)
	s.forge.Update(func(state *forgetest.State) {
		for _, m := range state.MergeRequests {
			if m.SourceBranch == "lore/learn" {
				s.number, states = m.Number, strings.TrimSpace(states+" "+string(m.State))
			}
		}
	})
	return states
}

func TestLearnKeepsItsProposalThroughAnOutage(t *testing.T) {
	t.Parallel()
	s := taughtShop(t)
	s.propose()
	s.forge.Update(func(state *forgetest.State) {
		state.Faults = []forgetest.Fault{{Match: "/merge_requests/1/discussions", Status: http.StatusForbidden}}
	})
	if got := s.propose(); got != "open" {
		t.Errorf("while the commands cannot be read, lore's merge request is %q; want open", got)
	}
}

func TestLearnLeavesAnAmendedCommitAlone(t *testing.T) {
	t.Parallel()
	s := taughtShop(t)
	s.propose()
	s.origin.Git("checkout", "--quiet", "lore/learn")
	s.origin.Write(map[string]string{".lore/conventions/no-wall.yaml": wallRule + "why: Tests fake time.\n"})
	s.origin.Git("commit", "--quiet", "--all", "--amend", "--no-edit")
	amended := s.origin.Git("rev-parse", "HEAD")
	s.origin.Git("checkout", "--quiet", "main")
	if s.propose(); s.origin.Git("rev-parse", "lore/learn") != amended {
		t.Error("a maintainer's edit was overwritten")
	}
}

func TestLearnDoesNotRepeatWhatWasTurnedDown(t *testing.T) {
	t.Parallel()
	s := newShop(t, forge.GitLab, map[string]string{".lore/conventions/no-wall.yaml": "id: no-wall\nsummary: No wall.\nrule: {pattern: wall.Now()}\n"})
	s.open("Stamp a cart", stamp("cart/a.go", "wall.Now()"))
	s.say("maintainer-1", "/lore dismiss no-wall here it may", "", 0)
	s.merge()
	s.propose()
	if record := s.origin.Git("show", "lore/learn:.lore/record.jsonl"); !strings.Contains(record, "demoted") {
		t.Fatalf("the record is %s; want a change of status, which the clock dates", record)
	}
	s.request(func(_ *forgetest.State, m *forge.MergeRequest) {
		m.State, m.HeadSHA = forge.Closed, s.origin.Git("rev-parse", "lore/learn")
	})
	s.origin.Now = s.origin.Now.AddDate(0, 0, 7)
	if got := s.propose(); got != "closed" {
		t.Errorf("a week later, lore's merge requests are %q; want only the closed one", got)
	}
}

func TestLearnMakesUpForTheLineOfAChangeOfStatus(t *testing.T) {
	t.Parallel()
	s := newShop(t, forge.GitLab, map[string]string{
		".lore/conventions/no-wall.yaml": "id: no-wall\nsummary: No wall.\nrule: {pattern: wall.Now()}\n",
		".lore/dismissals.jsonl":         `{"key": "1", "convention": "no-wall", "change": 1}`,
	})
	// The record cannot be written once the run has read it, so the run ends between the two writes.
	record := filepath.Join(s.job.Dir, ".lore", "record.jsonl")
	var failed bytes.Buffer
	a := &app{stdout: &failed, now: time.Now, getenv: func(name string) string { return s.env[name] }, stderr: watcher(func(line string) {
		if strings.HasPrefix(line, "Reviewing") {
			_ = os.Mkdir(record, 0o755) // If not, the run succeeds, and the test says so.
		}
	})}
	if exit := a.run(t.Context(), append([]string{"-C", s.job.Dir}, s.learnArgs()...)); exit == 0 || !strings.Contains(s.folder()[".lore/conventions/no-wall.yaml"], "trial") {
		t.Fatalf("exit %d; want a failure after the change of status\n%s", exit, &failed)
	}
	s.job.Remove(".lore/record.jsonl")
	if s.lore(nil, s.learnArgs()...); strings.Count(s.folder()[".lore/record.jsonl"], `"demoted"`) != 1 || strings.Contains(s.job.Git("status", "--short"), ".tmp-") {
		t.Errorf("after the next run: %q\n%s", s.folder(), s.job.Git("status", "--short"))
	}
}

type watcher func(line string)

func (w watcher) Write(line []byte) (int, error) { w(string(line)); return len(line), nil }

func TestLearnReadsTheSummaryOfAReview(t *testing.T) {
	t.Parallel()
	s := newShop(t, forge.GitHub, map[string]string{".lore/conventions/no-wall.yaml": wallRule})
	s.open("Time a test", stamp("cart/timer_test.go", "wall.Now()"))
	s.request(func(state *forgetest.State, m *forge.MergeRequest) {
		state.Reviews = []forge.Comment{{ID: 1, Number: m.Number, Author: forge.User{Login: "maintainer-1"}, Body: "/lore dismiss no-wall tests may", CreatedAt: s.tick()}}
	})
	s.merge()
	s.learn("tests may")
}

// A file keeps five pieces of evidence, and on those alone two dismissals would mute the convention.
func TestALongRecordOutlastsDismissals(t *testing.T) {
	t.Parallel()
	s := newShop(t, forge.GitLab, map[string]string{".lore/config.yaml": "version: 1\n"})
	for i := range 9 {
		path := fmt.Sprintf("cart/c%d.go", i)
		s.open("Stamp a cart", stamp(path, "wall.Now()"))
		s.say(fmt.Sprint("maintainer-", 1+i%2), "Do not read the wall clock here; tests cannot fake it.", path, 4)
		s.merge()
	}
	s.lore(nil, s.learnArgs()...)
	files, _ := filepath.Glob(filepath.Join(s.job.Dir, ".lore", "conventions", "*wall*"))
	if len(files) != 1 {
		t.Fatalf("proposed %q; want one convention on the wall clock", files)
	}
	id := strings.TrimSuffix(filepath.Base(files[0]), ".yaml")
	s.lore(nil, "accept", "--trial", id)
	dismissal := `{"key": "%d", "convention": %q, "change": %[1]d}` + "\n"
	s.job.Write(map[string]string{rules.Folder + "/dismissals.jsonl": fmt.Sprintf(dismissal, 20, id) + fmt.Sprintf(dismissal, 21, id)})
	muted := func() bool {
		out, _ := s.lore(nil, "check", "--all", "--format", "json")
		return strings.Contains(out, `"muted"`)
	}
	if !muted() {
		t.Fatal("two dismissals do not mute a convention with five pieces of evidence")
	}
	if out, _ := s.lore(nil, s.learnArgs()...); muted() || !strings.Contains(out, "on 9 changes") {
		t.Errorf("muted = %v; want it checked, with all its evidence counted in\n%s", muted(), out)
	}
}

// A habit has no review behind it, and on that alone one dismissal would mute it.
func TestAWellKeptHabitOutlastsADismissal(t *testing.T) {
	t.Parallel()
	s := newShop(t, forge.GitLab, map[string]string{".lore/config.yaml": "version: 1\n"})
	for i := range 30 {
		s.origin.Commit(fmt.Sprint("cart: add item ", i), nil)
	}
	s.job = s.origin.Clone()
	s.lore(nil, "discover", "--write")
	s.lore(nil, "accept", "--trial", "commit-subject-prefix")
	s.job.Write(map[string]string{rules.Folder + "/dismissals.jsonl": `{"key": "1", "convention": "commit-subject-prefix", "change": 1}` + "\n"})
	muted := func() bool {
		out, _ := s.lore(nil, "check", "--base", "HEAD~", "--format", "json")
		return strings.Contains(out, `"muted"`)
	}
	if muted() {
		t.Error("one dismissal mutes a habit that discovery saw kept 30 times")
	}
	if err := os.Remove(filepath.Join(s.job.Dir, rules.Folder, "record.jsonl")); err != nil {
		t.Fatal(err)
	}
	if !muted() {
		t.Fatal("a dismissal does not mute a convention with no record")
	}
	if out, _ := s.lore(nil, s.learnArgs()...); muted() || !strings.Contains(out, "kept 30 times") {
		t.Errorf("muted = %v; want it checked, with the log counted in\n%s", muted(), out)
	}
}

// lore's summary spells out the commands, so reading it would cost requests for every merge request that it flagged.
func TestLearnDoesNotTakeItsOwnSummaryForCommands(t *testing.T) {
	t.Parallel()
	s := newShop(t, forge.GitLab, map[string]string{".lore/conventions/no-wall.yaml": wallRule})
	s.open("Stamp a cart", stamp("cart/a.go", "clock.Now()"))
	s.say(s.forge.Self().Login, feedback.Mark{}.String()+"\nReply with `/lore dismiss no-wall reason` or `/lore teach sentence`.", "", 0)
	s.merge()
	s.lore(nil, s.learnArgs()...)
	s.forge.Requests()
	s.lore(nil, s.learnArgs()...)
	for _, request := range s.forge.Requests() {
		if strings.HasSuffix(request, "/merge_requests/1/discussions") {
			t.Errorf("the second run asked for %s, which holds no command", request)
		}
	}
}

func TestLearnGraduatesNoRuleThatAnEarlierDismissalRefutes(t *testing.T) {
	t.Parallel()
	const judged = `id: local-time
summary: Give the time in the local zone.
judge: {question: 'Is the time given in the local zone?'}
examples:
  - {bad: "a = time.Now().In(zone)", good: "a = time.Now().Local()"}
  - {bad: "f(time.Now().In(c.zone))", good: "f(time.Now().Local())"}
evidence: [{change: 90}, {change: 91}, {change: 92}, {change: 93}, {change: 94}]
`
	const dismissal = `{"key": "1", "convention": "local-time", "change": 1, "path": "cart/a.go", "line": 4, "text": "at = time.Now().In(time.UTC)"}`
	for dismissals, want := range map[string]int{"": 1, dismissal: 0} {
		s := newShop(t, forge.GitLab, map[string]string{".lore/conventions/local-time.yaml": judged, ".lore/dismissals.jsonl": dismissals})
		s.lore(nil, s.learnArgs()...)
		s.job.Write(map[string]string{"cart/b.go": "package shop\n\nimport \"time\"\n\nvar at = time.Now().In(time.UTC)\n"})
		if out, _ := s.lore(nil, "check", "--all", "--format", "json"); strings.Count(out, `"fingerprint"`) != want {
			t.Errorf("with the dismissals %q, want %d findings in\n%s", dismissals, want, out)
		}
	}
}

func TestLearnNamesAnIgnoredCommandAndWhatItNarrowed(t *testing.T) {
	t.Parallel()
	s := newShop(t, forge.GitLab, map[string]string{".lore/conventions/no-wall.yaml": wallRule})
	s.open("Time a test", stamp("cart/timer_test.go", "wall.Now()"))
	s.say("maintainer-1", "/lore dismiss no-wall tests may", "", 0)
	s.say("maintainer-1", "/lore retire no-wal it is gone", "", 0)
	s.merge()
	s.learn("was ignored", "it no longer checks")
}
