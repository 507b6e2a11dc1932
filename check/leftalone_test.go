package check_test

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/lore/lore/check"
	"github.com/lore/lore/check/change"
	"github.com/lore/lore/rules"
)

// A rule that reads file.content turns the shortcut off, which gives the answer to compare with.
func TestPassingOverFunctionsChangesNoFinding(t *testing.T) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	findings := func(t *rapid.T, where string, c *change.Change) []check.Finding {
		set, err := check.Compile([]rules.Convention{{ID: "r", Summary: "s", Rule: &rules.Rule{Pattern: []string{"panic($_)", "fmt.Println($*_)"}, Where: where}}})
		if err != nil {
			t.Fatal(err)
		}
		result, err := set.Run(t.Context(), c, check.Options{})
		if err != nil || len(result.Skipped) > 0 {
			t.Fatal(err, result.Skipped)
		}
		return result.Findings
	}
	slots := [][]string{
		{`import "fmt"`, `import fmt "log"`, "import \"fmt\"\nimport \"os\""},
		{"", "func panic(int) {}", "func extra() {\n\tpanic(9)\n}", "var v = 1", "func init() { panic(1) }", "func init() { panic(1) }\nfunc init() { panic(1) }"},
		{"", "// lore:ignore r reason", "// a does."},
		{"func a() { panic(1) }", "func a() { panic(1) } // lore:ignore r reason", "func a() { panic(1); panic(1) }", "func a() { panic(1) }; func z() { panic(2) }"},
		{"\nfunc b() {\n\tfmt.Println()\n}", "\nfunc b() {\n\tfmt.Println()\n\tfmt.Println()\n}", "/*\n\nfunc b() {\n\tfmt.Println()\n}\n*/"},
		{"\nfunc c() {\n\tpanic(3)\n}", "\nfunc c() {\n\t// lore:ignore r reason\n\tpanic(3)\n}", "\nfunc c(fmt T) {\n\tpanic(3)\n}"},
	}
	rapid.Check(t, func(t *rapid.T) {
		base := []string{"package p"}
		for _, slot := range slots {
			base = append(base, rapid.SampledFrom(slot).Draw(t, "base"))
		}
		head := slices.Clone(base)
		for _, i := range rapid.SliceOfN(rapid.IntRange(0, len(slots)-1), 1, 3).Draw(t, "edited") {
			head[i+1] = rapid.SampledFrom(slots[i]).Draw(t, "head")
		}
		if slices.Equal(base, head) {
			head = append(head, "// The end.")
		}
		c := change.Between(map[string]string{"p.go": strings.Join(base, "\n")}, map[string]string{"p.go": strings.Join(head, "\n")})
		if diff := cmp.Diff(findings(t, `file.content != ""`, c), findings(t, "", c)); diff != "" {
			t.Fatalf("(-in full +passing over):\n%s", diff)
		}
	})
}
