package cond

import (
	"encoding/json"
	"errors"
	"fmt"
	"go/constant"
	"strings"
	"testing"
)

type code struct {
	text  string
	value constant.Value
}

var errNoTypes = errors.New("no types")

func (c code) Text() string                    { return c.text }
func (c code) Kind() string                    { return "Ident" }
func (c code) Value() constant.Value           { return c.value }
func (c code) Type() (string, error)           { return "", errNoTypes }
func (c code) Implements(string) (bool, error) { return true, nil }

func sample() *Env {
	readme := File{Path: "docs/é.md", Status: "added", Added: 2, Read: func() (string, error) { return "a\nb\n", nil }}
	return &Env{
		Title: "Añadir", Labels: []string{"type::bug"}, Year: 2024, File: readme, Files: []File{readme},
		Commits: []Commit{{Subject: "one", Kind: "normal"}},
		Exists:  func(glob string) (bool, error) { return glob == "go.mod", nil },
		Holes: map[string]Hole{
			"x": code{text: "name"}, "n": code{"0x10", constant.MakeInt64(16)}, "s": code{`"key"`, constant.MakeString("key")},
			"values": code{text: "v"},
		},
	}
}

func spec(source string) Spec {
	return Spec{Source: source, Scope: OnMatch, Holes: []string{"x", "n", "s", "values"}, Options: map[string]json.RawMessage{
		"width": []byte(`6`), "kinds": []byte(`["type::"]`), "shape": []byte(`"^A"`),
	}}
}

func TestEval(t *testing.T) {
	for source, want := range map[string]bool{
		`len(title) == options.width`:                                             true,
		`title matches options.shape`:                                             true,
		`title not matches options.shape + "x"`:                                   true,
		`any(labels, let l = #; any(options.kinds, l startsWith #))`:              true,
		`any(files, glob(.path, "docs/**") && .content contains "b")`:             true,
		`len(split(file.content, "\n")) == 3 && files[0].added + 1 > 2`:           true,
		`count(commits, .kind == "normal") == 1`:                                  true,
		`len(uniq(map(commits, .subject))) == len(commits)`:                       true,
		`exists("go.mod") && !exists("Cargo.toml")`:                               true,
		`"type::bug" in labels && string(year) == "2024"`:                         true,
		`n.value > 15 && n.value == 16 && n.value == "16"`:                        true,
		`s.value matches "^k" && len(s.value) == 3`:                               true,
		`x.value > 1 || x.value == "" || x.value matches ""`:                      false,
		`n.value == "1" + "6" && n.value != s.text`:                               true,
		`find(files, .added > 2)?.content == nil && first(files)?.content != nil`: true,
		`findLast(labels, # == "x") == "x" || (draft ? "x" : nil) == "x"`:         false,
		`x.value == nil && values.text == "v"`:                                    true,
		`implements(x, "error") && x.kind == "Ident"`:                             true,
		`x.text == "other" && x.type == "int"`:                                    false,
	} {
		p, err := Compile(spec(source))
		if err != nil {
			t.Errorf("Compile(%s): %v", source, err)
			continue
		}
		if got, err := p.Eval(sample()); got != want || err != nil {
			t.Errorf("Eval(%s) = %v, %v; want %v", source, got, err, want)
		}
	}
}

func TestEvalPassesOnTheCause(t *testing.T) {
	p, err := Compile(spec(`x.type == "int"`))
	if err != nil {
		t.Fatal(err)
	}
	if _, err := p.Eval(sample()); !errors.Is(err, errNoTypes) || !p.NeedsTypes() {
		t.Errorf("Eval error = %v, NeedsTypes = %v; want %v, true", err, p.NeedsTypes(), errNoTypes)
	}
}

func TestCompileErrors(t *testing.T) {
	for _, test := range []struct{ source, at, want string }{
		{`"é" == titel`, "titel", `did you mean "title"?`},
		{`commit.subject == ""`, "commit", "each: commit"},
		{`file.name == ""`, "name", "want one of path, old_path"},
		{`any(files, .status == "new")`, `"new"`, `want one of "added"`},
		{`x.kind in ["Ident", "CallExp"]`, `"CallExp"`, `did you mean "CallExpr"?`},
		{`now().Year() > 1`, "now", "clock"},
		{`len(keys({a: 1})) > 0`, "keys", "order of a map"},
		{`$x.text == ""`, "$x", "without the $"},
		{`x == n`, "x", "x.text"},
		{`title`, "title", "not true or false"},
		{`len(title) < options.widht`, "widht", `did you mean "width"?`},
		{`glob(file.path, "[a")`, `"[a"`, "bad glob"},
		{`glob(file.path, "/docs/**")`, `"/docs`, `write "docs/**"`},
		{`glob("**/*.go", file.path)`, `"**`, "swap them"},
		{`exists("./go.mod")`, `"./go`, `write "go.mod"`},
		{`title matches "("`, "matches", "missing closing )"},
		{`title matches "\bWIP"`, `"\b`, "backticks"},
		{`title > 3`, ">", "mismatched types"},
	} {
		_, err := Compile(spec(test.source))
		failure, ok := errors.AsType[*Error](err)
		if !ok || !strings.Contains(failure.Message, test.want) || !strings.HasPrefix(test.source[failure.Offset:], test.at) {
			t.Errorf("Compile(%s) = %#v; want %q at %s", test.source, err, test.want, test.at)
		}
	}
}

func TestWorkIsBounded(t *testing.T) {
	doubling := "let a0 = [1, 1];"
	for i := range 60 {
		doubling += fmt.Sprintf("let a%d = [a%d, a%d];", i+1, i, i)
	}
	for _, source := range []string{
		`let r = 1..5000; all(r, all(r, all(r, true)))`,
		`repeat("a", 900000) matches "(a{1,30}){1,30}b"`,
		`len(uniq(1..900000)) > 0`,
		doubling + "a60 == a60",
	} {
		p, err := Compile(spec(source))
		if err != nil {
			t.Fatalf("Compile(%.50s): %v", source, err)
		}
		if _, err := p.Eval(sample()); !errors.Is(err, errTooCostly) {
			t.Errorf("Eval(%.50s) error = %v; want %v", source, err, errTooCostly)
		}
	}
}

func TestReads(t *testing.T) {
	p, err := Compile(spec(`title != "" && any(files, .status == "added") && options.width > 1`))
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]bool{"title": true, "file.status": true, "options.width": true, "labels": false, "file": false} {
		if p.Reads(name) != want {
			t.Errorf("Reads(%q) = %v", name, !want)
		}
	}
}

func TestMemoryIsBounded(t *testing.T) {
	const long = `let s = repeat("a", 1000000); `
	doubling := "let a0 = [1, 1];"
	for i := range 24 {
		doubling += fmt.Sprintf("let a%d = [a%d, a%d];", i+1, i, i)
	}
	for source, want := range map[string]error{
		long + `len(map(1..1000, s + "x")) > 0`:            errTooLarge,
		long + `len(map(1..1000, join([s, "x"]))) > 0`:     errTooLarge,
		long + `len(string(map(1..1000, s))) > 0`:          errTooLarge,
		`len(map(1..1000000, ({a: #}))) > 0`:               errTooLarge,
		`let r = 1..2000000; len(concat(r, r, r)) > 0`:     errTooLarge,
		doubling + "len(flatten(a24)) > 0":                 errTooLarge,
		`"a" matches title + repeat("a{1000}", 1000)`:      errHugeRegexp,
		long + `all(1..10, len(split(lower(s), "b")) > 0)`: nil,
	} {
		p, err := Compile(Spec{Source: source})
		if err != nil {
			t.Fatalf("Compile(%.70s): %v", source, err)
		}
		if _, err := p.Eval(sample()); !errors.Is(err, want) {
			t.Errorf("Eval(%.70s) error = %v; want %v", source, err, want)
		}
	}
	huge := "title matches `" + strings.Repeat("a{1000}", 200) + "`"
	if _, err := Compile(Spec{Source: huge + " || " + huge}); err == nil || !strings.Contains(err.Error(), "too large") {
		t.Errorf("Compile of huge regular expressions: %v; want a refusal", err)
	}
}

func TestAGlanceAtAWholeFileIsCheap(t *testing.T) {
	content, files := strings.Repeat("line\n", 100_000), make([]File, 10_000)
	env := &Env{Files: files, Line: Line{Text: "line"}, File: File{Read: func() (string, error) { return content, nil }}}
	p, err := Compile(Spec{Scope: OnLine, Source: `file.content endsWith line.text || file.content == "" || len(files) == 0 || !any(files, true)`})
	if err != nil {
		t.Fatal(err)
	}
	for n := range 20_000 {
		if got, err := p.Eval(env); got || err != nil {
			t.Fatalf("line %d: got %v, %v; want false", n, got, err)
		}
	}
}

func TestASieveChangesNoVerdict(t *testing.T) {
	for source, sieved := range map[string]bool{
		`line.text contains "a"`: true,
		`line.text startsWith "a" || line.text endsWith "b" || line.text matches "^c+$"`: true,
		`line.text contains "a" && len(line.text) > 1`:                                   true,
		`any(["a", "b"], line.text endsWith #)`:                                          true,
		`any([], line.text contains #)`:                                                  false,
		`all(["a", "b"], line.text contains #)`:                                          false,
		`line.text contains "a" || line.number == 0`:                                     false,
		`line.text not contains "a"`:                                                     false,
		`line.text matches "a{1000}"`:                                                    false,
	} {
		p, err := Compile(Spec{Scope: OnLine, Source: source})
		if err != nil || (len(p.sieve) > 0) != sieved {
			t.Fatalf("Compile(%s): %v; want it to have a sieve: %v", source, err, sieved)
		}
		plain := *p
		plain.sieve = nil
		for _, text := range []string{"", "a", "ab", "ba", "b", "cc", "ac"} {
			got, _ := p.Eval(&Env{Line: Line{Text: text}})
			if want, _ := plain.Eval(&Env{Line: Line{Text: text}}); got != want {
				t.Errorf("%s on %q = %v; want %v", source, text, got, want)
			}
		}
	}
}
