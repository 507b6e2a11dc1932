package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/lore/lore/internal/platform/git/gittest"
)

// Each case is just past a limit in docs/limits.md.
func TestPastALimit(t *testing.T) {
	const (
		head       = "id: c\nsummary: S.\n"
		convention = ".lore/conventions/c.yaml"
		lineRule   = head + "rule: {each: line, forbid: 'line.text == \"x\"'}\n"
	)
	aliases := head + "rule:\n  require: 'true'\n  options:\n    a0: &a0 [x, x, x, x, x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 6; i++ {
		aliases += fmt.Sprintf("    a%d: &a%d [%sx]\n", i, i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 30))
	}
	tests := []struct {
		name    string
		files   map[string]string
		command string
		code    exitCode
		want    string
	}{
		{"convention size", map[string]string{convention: lineRule + "#" + strings.Repeat("x", 1<<20)}, "check", exitUsage, "larger than 1 MiB"},
		{"aliases", map[string]string{convention: aliases}, "check", exitUsage, "aliases expanded"},
		{"nesting", map[string]string{convention: lineRule + "why: " + strings.Repeat("[", 10_001)}, "check", exitUsage, "depth"},
		{"option nesting", map[string]string{convention: head + "rule: {require: 'true', options: {a: [[[[[[[[1]]]]]]]]}}"}, "check", exitUsage, "nest"},
		{"pattern size", map[string]string{convention: head + "rule: {pattern: 'f(" + strings.Repeat("a, ", 1400) + ")'}"}, "check", exitUsage, "4096"},
		{"pattern steps", map[string]string{
			convention: head + "rule: {pattern: 'f($*a, $*b, $*c, $*d, $*e, $x, $x)'}",
			"a.go":     "package a\n\nvar _ = f(" + strings.Repeat("1, 2, ", 100) + ")\n",
		}, "check", exitIncomplete, "could_not_check"},
		{"expression memory", map[string]string{convention: head + "rule: {require: 'len(1..9000000) > 0'}"}, "check", exitIncomplete, "could_not_check"},
		{"expression work", map[string]string{
			convention: head + "rule: {pattern: f($x), where: 'all(1..2000, all(1..2000, # > 0))'}",
			"a.go":     "package a\n\nvar _ = f(1)\n",
		}, "check", exitIncomplete, "too much work"},
		{"file size", map[string]string{convention: lineRule, "a.txt": strings.Repeat("a", 16<<20+1)}, "check", exitIncomplete, "16 MiB"},
		{"dismissals size", map[string]string{".lore/dismissals.jsonl": strings.Repeat("\n", 16<<20+1)}, "list", exitUsage, "larger than 16 MiB"},
		{"history lines", map[string]string{"h.jsonl": strings.Repeat("\n", 1_000_001)}, "discover --history h.jsonl", exitUsage, "a million lines"},
		{"history line", map[string]string{"h.jsonl": "{" + strings.Repeat(" ", 16<<20)}, "discover --history h.jsonl", exitUsage, "limit of 16 MiB"},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			t.Parallel()
			repo := gittest.New(t)
			repo.Commit("Start", map[string]string{"README": "\n"})
			repo.Write(tt.files)
			if out, code := runLore(t, repo.Dir, strings.Fields(tt.command)...); code != int(tt.code) || !strings.Contains(out, tt.want) {
				t.Errorf("exit %d; want %d and %q\n%.1000s", code, tt.code, tt.want, out)
			}
		})
	}
}
