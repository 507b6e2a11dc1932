package forgetest

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
	"gopkg.in/yaml.v3"

	"github.com/lore/lore/internal/platform/forge"
)

// Setup prepares a test script for [Command].
func Setup(env *testscript.Env) {
	env.Values[scriptKey{}] = &script{env: env}
}

type scriptKey struct{}

// script is the fake of one test script.
type script struct {
	env    *testscript.Env
	server *Server
	errors []string // guarded by the server's lock
}

func (s *script) Errorf(format string, args ...any) {
	s.errors = append(s.errors, fmt.Sprintf(format, args...))
}

func (s *script) Cleanup(stop func()) {
	s.env.Defer(func() {
		if stop(); len(s.errors) > 0 {
			s.env.T().Fatal(s.errors)
		}
	})
}

// Command is the "forge" command of test scripts:
//
//	forge start gitlab|github [FILE]  start a fake; set $FORGE_URL, $FORGE_TOKEN, $FORGE_READ_TOKEN
//	forge load FILE                   replace the parts of the [State] that a YAML file names; $VARS are expanded
//	forge add FILE                    the same, but append to lists
//	forge let NAME                    set $NAME to what the last command printed, such as a commit id
//	forge expand FILE                 expand the $VARS in a file, such as an event's payload
//	forge job NUMBER                  set the environment of a CI job for a merge request as it is now, with no token
//	forge await TEXT                  wait for a request whose "METHOD PATH" has the text
//	forge statuses                    print "STATE SHA NAME DESCRIPTION" for each status
//	forge comments                    print "ID AUTHOR PATH:LINE open|resolved" and the text of each comment
//	forge merge-requests              print "NUMBER STATE BRANCH [LABELS] TITLE" and the description of each
//	forge requests                    print the requests since the last call
func Command(ts *testscript.TestScript, neg bool, args []string) {
	s, ok := ts.Value(scriptKey{}).(*script)
	if !ok || neg || len(args) == 0 || s.server == nil && args[0] != "start" {
		ts.Fatalf("usage: forge start|load|add|let|expand|job|await|statuses|comments|merge-requests|requests, after forgetest.Setup and forge start")
	}
	switch {
	case args[0] == "start" && len(args) >= 2:
		kind, err := forge.ParseKind(args[1])
		ts.Check(err)
		s.server = New(s, kind, State{})
		ts.Setenv("FORGE_URL", s.server.URL)
		ts.Setenv("FORGE_TOKEN", Token)
		ts.Setenv("FORGE_READ_TOKEN", ReadOnlyToken)
		for _, file := range args[2:] {
			s.load(ts, file, false)
		}
	case (args[0] == "load" || args[0] == "add") && len(args) == 2:
		s.load(ts, args[1], args[0] == "add")
	case args[0] == "let" && len(args) == 2:
		ts.Setenv(args[1], strings.TrimSpace(ts.ReadFile("stdout")))
	case args[0] == "expand" && len(args) == 2:
		ts.Check(os.WriteFile(ts.MkAbs(args[1]), []byte(expand(ts, args[1])), 0o600))
	case args[0] == "job" && len(args) == 2:
		number, err := strconv.Atoi(args[1])
		ts.Check(err)
		env, err := s.server.Job(number, ts.Getenv("WORK"))
		ts.Check(err)
		for name, value := range env {
			ts.Setenv(name, value)
		}
	case args[0] == "await" && len(args) == 2:
		for begun := time.Now(); !strings.Contains(strings.Join(s.server.Requests(), "\n"), args[1]); time.Sleep(10 * time.Millisecond) {
			if time.Since(begun) > time.Minute {
				ts.Fatalf("no request had %q", args[1])
			}
		}
	case args[0] == "statuses":
		out := ts.Stdout()
		for _, st := range s.server.Statuses() {
			fmt.Fprintln(out, st.State, st.SHA, st.Name, st.Description)
		}
	case args[0] == "comments":
		out := ts.Stdout()
		for _, c := range s.server.Comments() {
			at, state := cmp.Or(c.Position, &forge.Position{}), "open"
			if c.Resolved != nil && *c.Resolved {
				state = "resolved"
			}
			fmt.Fprintf(out, "%d %s %s:%d %s\n%s\n", c.ID, c.Author.Login, at.Path, at.Line, state, c.Body)
		}
	case args[0] == "merge-requests":
		out := ts.Stdout()
		s.server.Update(func(state *State) {
			for _, m := range state.MergeRequests {
				fmt.Fprintf(out, "%d %s %s %v %s\n%s\n", m.Number, cmp.Or(m.State, forge.Open), m.SourceBranch, m.Labels, m.Title, m.Description)
			}
		})
	case args[0] == "requests":
		out := ts.Stdout()
		for _, line := range s.server.Requests() {
			fmt.Fprintln(out, line)
		}
	default:
		ts.Fatalf("forge: unknown command %q", args)
	}
}

// expand returns a file with the variables that are set filled in.
func expand(ts *testscript.TestScript, file string) string {
	return os.Expand(ts.ReadFile(file), func(name string) string { return cmp.Or(ts.Getenv(name), "$"+name) })
}

// load goes through JSON, whose tags the records have.
func (s *script) load(ts *testscript.TestScript, file string, add bool) {
	var given, merged object
	ts.Check(yaml.Unmarshal([]byte(expand(ts, file)), &given))
	s.server.Update(func(state *State) {
		old, err := json.Marshal(state)
		ts.Check(err)
		ts.Check(json.Unmarshal(old, &merged))
		for key, value := range given {
			had, _ := merged[key].([]any)
			if more, ok := value.([]any); ok && add {
				value = append(had, more...)
			}
			merged[key] = value
		}
		data, err := json.Marshal(merged)
		ts.Check(err)
		decoder := json.NewDecoder(bytes.NewReader(data))
		decoder.DisallowUnknownFields()
		*state = State{}
		ts.Check(decoder.Decode(state))
	})
}
