package feedback

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"
)

func TestParse(t *testing.T) {
	const command, obeyed = "/lore skip a-b why", "skip|a-b|why"
	for body, want := range map[string]string{
		command:                                   obeyed,
		"Thanks.\r\n  " + command + " \r\nMore.":  obeyed,
		"/lore Dismiss `A-B`: never wrapped":      "dismiss|a-b|never wrapped",
		"/lore retire [a-b] dropped\n" + command:  "retire|a-b|dropped " + obeyed,
		"/lore teach Use `errors.Is`, not ==.":    "teach||Use `errors.Is`, not ==.",
		"> Is it right?\n\n" + command:            obeyed,
		"```go\nx\n```\n" + command:               obeyed,
		"<pre>x</pre> `<pre>` \\`\n" + command:    obeyed,
		"<!-- x -->\n" + command:                  obeyed,
		"- ```\n  x\n  ```\n" + command:           obeyed,
		"/lore skip a-b":                          "problem",
		"/lore skip a-b ...\nthe reason":          "problem",
		"/lore teach":                             "problem",
		"/lore":                                   "problem",
		"/lore ignore a-b why":                    "problem",
		"> Someone wrote:\n" + command:            "problem",
		"Type `\n" + command + "\n` to clear it.": "problem",
		"/lorem ipsum":                            "",
		"Try " + command:                          "",
		"> " + command:                            "",
		"`" + command + "`":                       "",
		"    " + command:                          "",
		"\t" + command:                            "",
		"```\n" + command + "\n```":               "",
		"~~~\n```\n" + command:                    "",
		"````\n```\n" + command:                   "",
		"```\n    ```\n" + command:                "",
		"1. ```\n   " + command:                   "",
		">>>\n\n" + command + "\n>>>":             "",
		"<!--\n\n" + command + "\n-->":            "",
		"<BLOCKQUOTE cite=x>\n\n" + command:       "",
		"> <pre>\n\n<pre>\n" + command:            "",
	} {
		var got []string
		for _, l := range parse(body) {
			if l.problem != "" {
				got = append(got, "problem")
			} else {
				got = append(got, fmt.Sprintf("%s|%s|%s", l.verb, l.convention, l.reason))
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("parse(%q) = %q; want %q", body, got, want)
		}
	}
}

func TestMarks(t *testing.T) {
	for _, want := range []Mark{{}, {Convention: "a-b", Fingerprint: "0f", Revision: "abc", Closed: true}} {
		if got, ok := ReadMark(want.String() + "\r\ntext"); !ok || got != want {
			t.Errorf("ReadMark(%q) = %+v, %v", want, got, ok)
		}
		if _, ok := ReadMark("Someone wrote:\n" + want.String()); ok {
			t.Errorf("%q counts below the first line", want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"/lore skip a b", "/lore teach \xff x\r/lore retire a b", "```\n> `<pre>\n/lore dismiss a b", summaryMark} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, body string) {
		for _, l := range parse(body) {
			if l.problem == "" && (l.reason == "" || !utf8.ValidString(l.reason) || strings.ContainsAny(l.reason, "\r\n") || (l.convention == "") != (l.verb == Teach)) {
				t.Errorf("parse(%q) has %+v", body, l)
			}
		}
		quoted := "> " + strings.NewReplacer("\n", "\n> ", "\r", "\r> ").Replace(body)
		fenced := strings.Repeat("`", len(body)+3) + "\n" + body
		if len(parse(quoted)) > 0 || len(parse(fenced)) > 0 {
			t.Errorf("%q has a command when it is quoted or fenced", body)
		}
		if mark, ok := ReadMark(body); ok && !strings.HasPrefix(body, mark.String()) {
			t.Errorf("ReadMark(%q) = %+v", body, mark)
		}
	})
}
