package unidiff

import (
	"strings"
	"testing"

	"github.com/lore/lore/check/change"
)

func TestHeader(t *testing.T) {
	for line, want := range map[string]change.Hunk{
		"@@ -3,2 +4,5 @@ func f() {": {OldStart: 3, OldLines: 2, NewStart: 4, NewLines: 5},
		"@@ -0,0 +1 @@":              {OldStart: 1, NewStart: 1, NewLines: 1},
		"@@ -x +1 @@":                {},
	} {
		if got, _ := Header(line); got != want {
			t.Errorf("%s: got %+v; want %+v", line, got, want)
		}
	}
}

func TestAHunkThatWasCutShort(t *testing.T) {
	h, _ := Last("--- a/f\n+++ b/f\n@@ -7,9 +8,9 @@\r\n a\r\n\r\n-b\r\n\\ No newline at end of file\r\n+c\r\n")
	if lines, first := h.Side(Old); strings.Join(lines, "|") != "a||b" || first != 7 {
		t.Errorf("the old side is %q from line %d", lines, first)
	}
	if got := h.LastLine(New); got != 10 {
		t.Errorf("the new side ends at %d; want 10", got)
	}
	if cut, ok := h.UpTo(New, 9); !ok || len(cut.Lines) != 2 {
		t.Errorf("up to line 9: got %q", cut.Lines)
	}
}
