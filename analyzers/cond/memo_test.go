package cond

import (
	"strings"
	"testing"
)

func fileOf(content string) File {
	return File{Read: func() (string, error) { return content, nil }}
}

// Each of these would pass the limit of work if it read the whole file for each line.
func TestAFileIsSearchedOnce(t *testing.T) {
	const lines = 20_000
	content := strings.Repeat("a line of some forty characters, or so\n", lines)
	for _, source := range []string{
		`file.content not contains "absent"`,
		`file.content contains line.text + "\n"`,
		`not (file.content matches "absent$")`,
		`file.content matches line.text + "\n"`,
		`split(file.content, "\n")[line.number - 1] endsWith "so"`,
		`join(split(file.content, "\n")[line.number - 1:line.number + 3]) contains "forty"`,
		`"absent" not in captureAll(file.content, "abs(\\w+)")`,
	} {
		p, err := Compile(Spec{Scope: OnLine, Source: source})
		if err != nil {
			t.Fatal(err)
		}
		env := &Env{File: fileOf(content)}
		for n := range lines {
			env.Line = Line{Text: "or so", Number: n + 1}
			if got, err := p.Eval(env); !got || err != nil {
				t.Fatalf("%s on line %d = %v, %v; want true", source, n+1, got, err)
			}
		}
	}
}

func TestAnAnswerIsForOneQuestionInOneFile(t *testing.T) {
	for _, source := range []string{
		`file.content contains "b"`,
		`file.content matches "b" && file.content matches "." && file.content not contains "."`,
		`len(split(file.content, " ")) == 2 && split(file.content, "b")[0] == ""`,
		`captureAll(file.content, "[bc]") == ["b"] && captureAll(file.content, "a") == ["a"]`,
		`sort(split(file.content, " "))[0] == "a" && reverse(split(file.content, " "))[0] == "a" && split(file.content, " ")[0] == "b"`,
	} {
		p, err := Compile(Spec{Scope: OnFile, Source: source})
		if err != nil {
			t.Fatal(err)
		}
		env := &Env{}
		for _, content := range []string{"b a", "b a", "c a", "", "b a"} {
			env.File = fileOf(content)
			if got, err := p.Eval(env); got != (content == "b a") || err != nil {
				t.Errorf("%s on %q = %v, %v", source, content, got, err)
			}
		}
	}
}
