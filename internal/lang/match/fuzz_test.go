//go:build cgo

package match

import (
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/lore/lore/analyzers/pattern"
	"github.com/lore/lore/internal/lang"
)

func FuzzRule(f *testing.F) {
	f.Add(uint8(0), "f($x, $*r)", "g($*r, $x)", "f(a + b, c)  # d\n")
	f.Add(uint8(2), "import $*_ from '$m'", "import 'node:$m'", "import a from 'fs'\n")
	f.Add(uint8(3), "if ($c) $s", "if ($c) {\n  $s\n}", "class A { void f() { if (a) b(); } }")
	f.Add(uint8(7), "puts($*a)", "log $*a", "puts 1, 2\n")
	f.Fuzz(func(t *testing.T, which uint8, text, fix, code string) {
		language := lang.All()[1+int(which)%(len(lang.All())-1)]
		if rule, err := Compile(Spec{Spec: pattern.Spec{Patterns: []string{text}, Fixes: []string{fix}}, Languages: []lang.Language{language}}); err == nil {
			checkBounds(t, rule, "a"+language.Extensions()[0], code)
		}
	})
}

// The rules of testdata meet their code with pieces cut out of it and signs thrown in.
func TestMangledCode(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	signs := []string{"", "", "(", ")", "{", "}", "'", `"`, ":", ";", ",", "\n", ".", "$", "#", "\\", "\xff"}
	names, _ := filepath.Glob("testdata/*.txtar")
	for _, name := range names {
		archive, err := txtar.ParseFile(name)
		if err != nil {
			t.Fatal(err)
		}
		path := "a." + strings.TrimSuffix(filepath.Base(name), ".txtar")
		for _, section := range archive.Files {
			rule, err := compile(t, lang.Of(path), section.Name)
			if err != nil {
				t.Fatal(err)
			}
			code, _, _ := strings.Cut(strings.NewReplacer("«", "", "»", "").Replace(string(section.Data)), "=>\n")
			for range 15 {
				from := random.IntN(len(code))
				checkBounds(t, rule, path, code[:from]+signs[random.IntN(len(signs))]+code[min(from+random.IntN(12), len(code)):])
			}
		}
	}
}

func checkBounds(t *testing.T, rule *Rule, path, code string) {
	t.Helper()
	_, results, err := Scan([]*Rule{rule}, path, []byte(code), nil)
	if err != nil {
		return
	}
	for _, m := range results[0].Matches {
		if m.Start >= m.End || m.End > len(code) {
			t.Errorf("a match from %d to %d in %q", m.Start, m.End, code)
		}
	}
}
