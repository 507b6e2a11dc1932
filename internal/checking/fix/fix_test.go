package fix_test

import (
	"context"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/lore/lore/check"
	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/checking/fix"
	"github.com/lore/lore/internal/lang/gotypes"
	"github.com/lore/lore/rules"
)

// plan fixes a new file p.go, with rules written as in a convention. They are named a, b and so on.
func plan(t rapid.TB, content string, bodies ...string) *fix.Outcome {
	t.Helper()
	var conventions []rules.Convention
	for i, body := range bodies {
		id := string(rune('a' + i))
		c, err := rules.Parse(id+".yaml", fmt.Appendf(nil, "id: %s\nsummary: s\nrule: {%s}\n", id, body))
		if err != nil {
			t.Fatal(err)
		}
		conventions = append(conventions, c)
	}
	set, err := check.Compile(conventions)
	if err != nil {
		t.Fatal(err)
	}
	options := check.Options{Types: gotypes.New(gotypes.Options{Env: os.Environ()})}
	run := func(ctx context.Context, c *change.Change) (*check.Result, error) { return set.Run(ctx, c, options) }
	c := change.Between(nil, map[string]string{"p.go": content})
	result, err := run(context.Background(), c)
	if err != nil {
		t.Fatal(err)
	}
	outcome, err := fix.Plan(context.Background(), c, result, fix.Options{Recheck: run})
	if err != nil {
		t.Fatal(err)
	}
	return outcome
}

const (
	rename = `pattern: 'old($x)', fix: 'fresh($x)'`
	upper  = `pattern: 'bytes.ToUpper($x)', fix: 'strings.ToUpper($x)'`
)

func TestPlan(t *testing.T) {
	tests := []struct {
		name         string
		rules        []string
		before, want string // after the package clause
		note         string
	}{
		{"nested findings", []string{rename}, "var v = old(old(old(1)))\n", "var v = fresh(fresh(fresh(1)))\n", ""},
		{"one rule feeds another", []string{`pattern: 'older($x)', fix: 'old($x)'`, rename}, "var v = older(1)\n", "var v = fresh(1)\n", ""},
		{"two rules on one place", []string{rename, `pattern: 'old($x)', fix: 'other($x)'`}, "var v = old(1)\n", "var v = fresh(1)\n", ""},
		{"precedence", []string{`pattern: 'twice($x)', fix: '$x * 2'`}, "var v = -twice(a + b)\n", "var v = -((a + b) * 2)\n", ""},
		{"formatting", []string{rename}, "var v =   old( 1 )\n", "var v = fresh(1)\n", ""},
		{"the only import gives way", []string{upper},
			"import \"bytes\" // for case\n\nvar a, b = bytes.ToUpper(x), bytes.ToUpper(y)\n",
			"import \"strings\"\n\nvar a, b = strings.ToUpper(x), strings.ToUpper(y)\n", ""},
		{"an import that is still used, and those that never were", []string{upper},
			"import (\n\t\"bytes\"\n\t_ \"embed\"\n\t\"example.com/odd-name\"\n)\n\nvar a, b = bytes.ToUpper(x), bytes.ToLower(name.Y)\n",
			"import (\n\t\"bytes\"\n\t_ \"embed\"\n\t\"example.com/odd-name\"\n\t\"strings\"\n)\n\nvar a, b = strings.ToUpper(x), bytes.ToLower(name.Y)\n", ""},
		{"a local variable is no use of an import", []string{upper},
			"import (\n\t\"bytes\"\n\t\"strings\"\n)\n\nvar a = bytes.ToUpper(x)\n\nfunc f(bytes T) { bytes.Len() }\n",
			"import (\n\t\"strings\"\n)\n\nvar a = strings.ToUpper(x)\n\nfunc f(bytes T) { bytes.Len() }\n", ""},
		{"two packages of one name", []string{
			`pattern: 'a()', fix: 'rand.Int()', imports: {rand: math/rand}`, `pattern: 'b()', fix: 'rand.Text()', imports: {rand: crypto/rand}`},
			"var x, y = a(), b()\n", "import \"math/rand\"\n\nvar x, y = rand.Int(), b()\n", ""},
		{"an analyzer of x/tools", []string{`analyzer: modernize`}, "var v interface{}\n", "var v any\n", ""},
		{"a fix that feeds itself", []string{`pattern: 'grow($x)', fix: 'grow($x + $x + $x + $x)'`, rename},
			"var v = grow(1) + old(1)\n", "var v = grow(1) + fresh(1)\n", "the fix of a was not applied"},
		{"two fixes that undo each other", []string{rename, `pattern: 'fresh($x)', fix: 'old($x)'`, `pattern: 'x', fix: 'y'`},
			"var v = old(1) + x\n", "var v = old(1) + y\n", "the fix of a was not applied"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			outcome := plan(t, "package p\n\n"+test.before, test.rules...)
			if len(outcome.Files) != 1 {
				t.Fatalf("nothing was fixed: %+v", outcome)
			}
			if diff := cmp.Diff("package p\n\n"+test.want, string(outcome.Files[0].After)); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
			notes := strings.Join(outcome.Notes, "\n")
			if !strings.Contains(notes, test.note) || test.note == "" && notes != "" {
				t.Errorf("notes = %q, want %q", notes, test.note)
			}
		})
	}
}

func TestKeepsLineEndsAndByteOrderMark(t *testing.T) {
	windows := func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") }
	outcome := plan(t, windows("package p\n\nimport (\n\t\"bytes\"\n)\n\n// v is loud.\nvar v = bytes.ToUpper(`a\nb`)\n"), upper)
	want := windows("package p\n\nimport (\n\t\"strings\"\n)\n\n// v is loud.\nvar v = strings.ToUpper(`a\nb`)\n")
	if diff := cmp.Diff(want, string(outcome.Files[0].After)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestFixesConverge(t *testing.T) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	bodies := []string{rename, upper, `pattern: 'twice($x)', fix: 'old($x) * 2'`}
	rapid.Check(t, func(t *rapid.T) {
		code := "package p\n\nimport \"bytes\"\n\nvar _ bytes.Buffer\n"
		for range rapid.IntRange(1, 3).Draw(t, "declarations") {
			expr := "old(1)"
			for _, form := range rapid.SliceOfN(rapid.SampledFrom([]string{"old(%s)", "twice(%s)", "bytes.ToUpper(%s)", "f(%s /* c */)", "-(%s + 1)"}), 0, 4).Draw(t, "forms") {
				expr = fmt.Sprintf(form, expr)
			}
			code += "\nvar _ = " + expr + "\n"
		}
		fixed := string(plan(t, code, bodies...).Files[0].After)
		again := plan(t, fixed, bodies...)
		if len(again.Result.Findings)+len(again.Result.Skipped)+len(again.Files) > 0 || strings.Count(fixed, "/* c */") != strings.Count(code, "/* c */") {
			t.Fatalf("%s\nbecame\n%s\nwith %+v", code, fixed, again.Result)
		}
	})
}

func TestWriteLeavesAnEditedFileAlone(t *testing.T) {
	root := t.TempDir()
	const edited = "package p // saved meanwhile\n"
	if err := os.WriteFile(filepath.Join(root, "p.go"), []byte(edited), 0o644); err != nil {
		t.Fatal(err)
	}
	err := plan(t, "package p\n\nvar v = old(1)\n", rename).Write(root)
	if got, _ := os.ReadFile(filepath.Join(root, "p.go")); err == nil || string(got) != edited {
		t.Errorf("error %v, and the file is now %q", err, got)
	}
}
