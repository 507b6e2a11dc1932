package accuracy

import (
	"math"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"github.com/lore/lore/rules"
)

func TestWilson(t *testing.T) {
	for _, test := range []struct {
		hits, total int
		low, high   float64
	}{{50, 100, 0.4038, 0.5962}, {0, 10, 0, 0.2775}, {9, 10, 0.5958, 0.9821}} {
		if got := wilson(test.hits, test.total); math.Abs(got.Low-test.low)+math.Abs(got.High-test.high) > 2e-4 {
			t.Errorf("got %+v; want %+v", got, test)
		}
	}
}

func TestRunsThatDisagreeAreCounted(t *testing.T) {
	label := Label{Violates: map[string]bool{"c": true}}
	hit, miss := map[string]outcome{"c": {flagged: true}}, map[string]outcome{}
	card := Options{Runs: 2}.score(rules.Convention{ID: "c", Judge: &rules.Judge{}}, []item{{Label: label}, {Label: label}},
		make([]variant, 3), [][]map[string]outcome{{hit, hit}, {hit, miss}, {miss, miss}})
	if card.Unstable != 1 || card.Runs[1].Recall.Value != 0.5 || card.Ablations[0].Precision != nil {
		t.Errorf("got %+v", card)
	}
}

func TestOrdinaryFilesReadAlike(t *testing.T) {
	want, err := parse("f", []byte(sampleLine))
	if err != nil {
		t.Fatal(err)
	}
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(sampleLine + "\r\n")
	for _, text := range []string{"\ufeff" + sampleLine + "\r\n\r\n", wide, `{"Change": {"Title": "Fix bug"}, "Violates": {"changelog-title": true}, "url": "x"}`} {
		if got, err := parse("f", []byte(text)); err != nil || !cmp.Equal(got, want) {
			t.Errorf("parse(%q) = %+v, %v", text, got, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(sampleLine + "\n" + `{"change": null, "violates": {"a": null}}`)
	f.Fuzz(func(t *testing.T, text string) {
		if labels, err := parse("f", []byte(text)); err == nil && len(labels) == 0 {
			t.Errorf("parse(%q) gave neither labels nor an error", text)
		}
	})
}
