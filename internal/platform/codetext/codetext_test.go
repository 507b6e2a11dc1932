package codetext

import (
	"strings"
	"testing"
)

func TestSplitting(t *testing.T) {
	const line = "é_1 := f((2))"
	gone, come := Difference(Tokens("a + a"), Tokens("a - b"))
	for want, got := range map[string][]string{
		"é_1|:=|f|(|(|2|)|)": Tokens(line),
		"a|+":                gone,
		"-|b":                come,
	} {
		if strings.Join(got, "|") != want {
			t.Errorf("got %q; want %s", got, want)
		}
	}
}
