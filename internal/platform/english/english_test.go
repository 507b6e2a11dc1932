package english

import (
	"strings"
	"testing"
)

func TestStemsOfWords(t *testing.T) {
	var s Stemmer
	var stems []string
	for _, word := range Words("Wrapped the errors; wrap UTF8-errors.") {
		if !IsStopWord(word) {
			stems = append(stems, s.Stem(word))
		}
	}
	if got, want := strings.Join(stems, " "), "wrap error wrap utf8 error"; got != want {
		t.Errorf("got %q; want %q", got, want)
	}
}

func TestStemsLeaveOutFiller(t *testing.T) {
	got := new(Stemmer).Stems("Nit: please don't wrap 2 'wrapped' errors in my_func")
	if want := "wrap error my_func"; strings.Join(got, " ") != want {
		t.Errorf("got %q; want %q", got, want)
	}
}

func TestID(t *testing.T) {
	for want, got := range map[string]string{
		"no-ioutil-readall":   ID("no", "ioutil.ReadAll"),
		"use-read-all":        ID(SplitHumps("Use ReadAll.")),
		"convention-d0b4d0b0": ID("да"),
	} {
		if got != want {
			t.Errorf("got %q; want %q", got, want)
		}
	}
}

func TestCount(t *testing.T) {
	if got, want := Count(1, "fix")+", "+Count(2, "fix")+", "+Count(0, "file"), "1 fix, 2 fixes, 0 files"; got != want {
		t.Errorf("got %q; want %q", got, want)
	}
}

func TestQuotesFrom(t *testing.T) {
	const source = "Please don't call fetch\ndirectly, use the client."
	for text, want := range map[string]bool{
		`It says "call fetch directly." and “use the client”.`:      true,
		`It says 'don't call fetch', and that's the authors' rule.`: true,
		"Write `get(\"/users\")` instead.":                          true,
		`Never test err.Error() == "not found".`:                    true,
		`It says "don’t call fetch".`:                               true,
		`It says "fetch is banned".`:                                false,
		`It says: 'I'll revert that'`:                               false,
	} {
		if got := QuotesFrom(text, source); got != want {
			t.Errorf("%s: got %t", text, got)
		}
	}
}
