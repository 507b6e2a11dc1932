package llmtest

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/lore/lore/internal/platform/llm"
)

// Command is a script's "model" command:
//
//	model serve gemini|openai FILE    start a server, and point lore at it
//	model calls N                     it has had N requests since it started or was last asked
//
// Each line of FILE is "TEXT => ANSWER". The first line whose TEXT is in a request's
// instructions or prompt answers it; an ANSWER that is a number is an HTTP status.
// A request that matches no line is refused. All are appended to the file $MODEL_LOG.
func Command(ts *testscript.TestScript, negated bool, args []string) {
	switch {
	case !negated && len(args) == 3 && args[0] == "serve":
		log := filepath.Join(ts.Getenv("HOME"), "model.log")
		ts.Check(os.WriteFile(log, nil, 0o644))
		server := New(cleaner{ts}, scripted(ts.ReadFile(args[2]), log))
		for _, name := range []string{"LORE_MODEL_URL", "GEMINI_API_KEY", "MODEL_SEEN"} {
			ts.Setenv(name, "")
		}
		for name, value := range server.Env(llm.Protocol(args[1])) {
			ts.Setenv(name, value)
		}
		ts.Setenv("MODEL_LOG", log)
	case !negated && len(args) == 2 && args[0] == "calls":
		log := ts.ReadFile(ts.Getenv("MODEL_LOG"))
		seen, _ := strconv.Atoi(ts.Getenv("MODEL_SEEN"))
		total := strings.Count(log, logMark)
		if got := strconv.Itoa(total - seen); got != args[1] {
			ts.Fatalf("the model had %s requests; want %s. All of them:\n%s", got, args[1], log)
		}
		ts.Setenv("MODEL_SEEN", strconv.Itoa(total))
	default:
		ts.Fatalf("usage: model serve gemini|openai FILE, or model calls N")
	}
}

const logMark = "=== request to "

type cleaner struct{ *testscript.TestScript }

func (c cleaner) Cleanup(f func()) { c.Defer(f) }

func scripted(lines, log string) func(Call) Reply {
	return func(call Call) Reply {
		text := call.System + "\n" + call.Prompt + strings.Join(call.Texts, "\n")
		if file, err := os.OpenFile(log, os.O_APPEND|os.O_WRONLY, 0); err == nil {
			fmt.Fprintf(file, "%s%s\n%s\n", logMark, call.Model, text)
			file.Close()
		}
		if call.Texts != nil {
			return Reply{}
		}
		for line := range strings.Lines(lines) {
			if match, answer, ok := strings.Cut(line, "=>"); ok && strings.Contains(text, strings.TrimSpace(match)) {
				status, _ := strconv.Atoi(strings.TrimSpace(answer))
				return Reply{Text: strings.TrimSpace(answer), Status: status, RetryAfter: time.Millisecond}
			}
		}
		return Reply{Status: 400, Text: "the script has no answer to this request"}
	}
}
