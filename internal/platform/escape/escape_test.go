package escape_test

import (
	"encoding/json"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/lore/lore/internal/platform/escape"
)

func table(t *testing.T, f func(string) string, pairs ...string) {
	t.Helper()
	for i := 0; i < len(pairs); i += 2 {
		if got := f(pairs[i]); got != pairs[i+1] {
			t.Errorf("%q: got %q, want %q", pairs[i], got, pairs[i+1])
		}
	}
}

func TestText(t *testing.T) {
	table(t, escape.Text,
		"type::bug\tstays\r\nsö 日本 👩\u200d💻", "type::bug\tstays\nsö 日本 👩\u200d💻",
		"\x1b[2J\rover\x00", `\x1b[2J\x0dover\x00`,
		"a\u202eb\u009b\U000e0041", `a\u202eb\u009b\U000e0041`,
		"caf\xe9", `caf\xe9`,
		"a\n \u00a0::error::x", "a\n \u00a0\\::error::x",
		"x ###[error]y", `x ###\[error]y`,
		"section_start:1:a\r\x1b[0K", `section_start\:1:a\x0d\x1b[0K`)
	table(t, escape.Line, "a\r\n\n  b\n", "a b", "\n::stop-commands::x", `\::stop-commands::x`)
}

func TestMarkdown(t *testing.T) {
	table(t, escape.Markdown,
		"Use `errors.Is`, not == (see max_len).", "Use `errors.Is`, not == (see max_len).",
		"<script>&amp;", "&lt;script&gt;&amp;amp;",
		"@everyone #12 !3", `@&#8203;everyone \#&#8203;12 !&#8203;3`,
		"/merge", `\/merge`,
		"ok\n/merge\n", "ok /merge",
		"![x](https://example.com) www.example.com", `!\[x\](https:&#8203;//example.com) www&#8203;.example.com`,
		"a | `b|c` `open", "a \\| \\`b\\|c` `open",
		"    # *big*", `\# \*big\*`,
		"1. item", `1\. item`,
		"::error::x", `\::error::x`)
}

func TestCode(t *testing.T) {
	table(t, escape.Code, "a|b", "`a|b`", "`a``", "``` `a`` ```", "a\n\n/merge", "`a /merge`", "", "")
	table(t, func(s string) string { return escape.Fence("go", s) },
		"// a\n\tb\n", "```go\n// a\n\tb\n```\n",
		"```\n/merge", " ````go\n ```\n /merge\n ````\n")
}

func TestLink(t *testing.T) {
	table(t, func(s string) string { return escape.Link("a]", s) },
		"https://user:secret@example.com/a)b?c=<d> e#note_1", `[a\]](https://example.com/a%29b?c=%3Cd%3E%20e#note_1)`,
		"javascript:alert(1)", `a\]`,
		"//example.com", `a\]`)
}

func TestCut(t *testing.T) {
	table(t, func(s string) string { return escape.Cut(s, 4) },
		"日本語で", "日本語で", "日本語です", "日本語…", "abe\u0301f", "ab…", "a👩\u200d💻bc", "a…")
}

func FuzzInert(f *testing.F) {
	for _, seed := range []string{"##[a]\n ::b", "\x1b]8;;\a\xff\u202e\x7f\U000e0041", "`@a` <b> |\n/c", "```\n/close\r", `\##[`} {
		f.Add(seed, 5)
	}
	command := regexp.MustCompile(`(?m)^[\s\pZ]*::|##\[|[\x00-\x08\x0b-\x1f\x7f-\x{9f}\x{202a}-\x{202e}]`)
	markup := regexp.MustCompile(`<|\n|^/|@[^&]|(^|[^\\])\|`)
	f.Fuzz(func(t *testing.T, s string, limit int) {
		encoded, _ := json.Marshal(s)
		for _, out := range []string{escape.Text(s), escape.Line(s), escape.Markdown(s), escape.Code(s), escape.Fence("", s), escape.URL(s), string(escape.JSON(encoded))} {
			if !utf8.ValidString(out) || command.MatchString(out) {
				t.Errorf("%q became %q, which acts in a log", s, out)
			}
		}
		if once := escape.Text(s); escape.Text(once) != once {
			t.Errorf("Text(%q) changes when applied again", s)
		}
		if out := escape.Markdown(s); markup.MatchString(out) || strings.Contains(escape.Fence("", s), "\n/close") {
			t.Errorf("%q became %q, which acts in Markdown", s, out)
		}
		var decoded string
		if err := json.Unmarshal(escape.JSON(encoded), &decoded); err != nil || utf8.ValidString(s) && decoded != s {
			t.Errorf("%q came back from JSON as %q, %v", s, decoded, err)
		}
		if out := escape.Cut(s, limit); utf8.RuneCountInString(out) > max(limit, 0) {
			t.Errorf("Cut(%q, %d) = %q", s, limit, out)
		}
	})
}
