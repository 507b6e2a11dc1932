package check

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestCursorAgreesWithCountingAfresh(t *testing.T) {
	const text = "\ufeffpackage p // é\r\n\nvar a, 世界 = f(1), f(\"ü\")\nlast"
	offsets := []int{len(text)}
	for i := range text {
		offsets = append(offsets, i)
	}
	random := rand.New(rand.NewPCG(1, 1))
	var c cursor
	for range 2000 {
		offset := offsets[random.IntN(len(offsets))]
		c.move([]byte(text), offset)
		start := strings.LastIndex(text[:offset], "\n") + 1
		line, _, _ := strings.Cut(text[start:], "\n")
		if want := column(text[start:offset]); c.line != line || c.column != want {
			t.Fatalf("at %d: column %d of %q; want %d of %q", offset, c.column, c.line, want, line)
		}
	}
}
