package codetext

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestNeedlesNeverHideAMatch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pick := func(most int, from ...string) string {
		var text strings.Builder
		for range 1 + random.IntN(most) {
			text.WriteString(from[random.IntN(len(from))])
		}
		return text.String()
	}
	spared := 0
	for range 3000 {
		source := pick(6, "a", "ab", "B", " ", "|", "(a|bc)", "(ab|)", "(?i:b)", "b?", "(ab)*", "(bc)+", "c{0,2}", "[ab]", `\b`, "^", "$", `\x{FFFD}`)
		compiled, err := Compile(source)
		if err != nil {
			t.Fatal(err)
		}
		for range 20 {
			text := pick(5, "a", "b", "B", "c", " ", "\xff")
			if !compiled.MayMatch(text) {
				spared++
			}
			if want := compiled.Regexp.MatchString(text); compiled.MatchString(text) != want {
				t.Fatalf("%q on %q: want %t, with the needles %q", source, text, want, compiled.needles)
			}
		}
	}
	if spared < 10_000 {
		t.Errorf("the needles spared only %d of 60,000 matches", spared)
	}
}
