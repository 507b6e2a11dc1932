package history

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
)

const clean = `{"number":1,"author":"author-1","state":"merged","threads":[{"id":"a","comments":[{"author":"ci","role":"bot","body":"naïve"}]}]}
{"number":2,"later":true,"threads":[]}
`

func readAll(text string) ([]Change, error) {
	var changes []Change
	err := read(context.Background(), strings.NewReader(text), "h", 2*MaxLine, func(c Change) error {
		changes = append(changes, c)
		return nil
	})
	return changes, err
}

func zip(text string) string {
	var out bytes.Buffer
	w, _ := gzip.NewWriterLevel(&out, gzip.BestSpeed)
	_, _ = w.Write([]byte(text))
	_ = w.Close()
	return out.String()
}

func utf16(order unicode.Endianness, bom unicode.BOMPolicy) string {
	text, _ := unicode.UTF16(order, bom).NewEncoder().String(clean)
	return text
}

func TestOrdinaryFilesReadAlike(t *testing.T) {
	want, err := readAll(clean)
	if err != nil || len(want) != 2 {
		t.Fatalf("clean file: %d changes, %v", len(want), err)
	}
	first, second, _ := strings.Cut(clean, "\n")
	for name, text := range map[string]string{
		"BOM":              "\ufeff" + clean,
		"CRLF":             strings.ReplaceAll(clean, "\n", "\r\n"),
		"blank lines":      "\n" + strings.ReplaceAll(clean, "\n", "\n \n"),
		"no last line end": strings.TrimSpace(clean),
		"letter case":      strings.NewReplacer(`"state":"merged"`, `"State":"MERGED"`, `"bot"`, `"Bot"`).Replace(clean),
		"UTF-16LE":         utf16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE, bare":   utf16(unicode.BigEndian, unicode.IgnoreBOM),
		"gzipped UTF-16":   zip(utf16(unicode.LittleEndian, unicode.UseBOM)),
		"joined gzips":     zip(first+"\n") + zip("\ufeff"+second),
	} {
		got, err := readAll(text)
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: error %v, difference:\n%s", name, err, diff)
		}
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	for want, text := range map[string]string{
		"h:3: the history is of version 2":      clean + `{"version":2,"number":"x","created_at":"then"}`,
		"h:1: number is a JSON string":          `{"number":"1"}`,
		`h:1: "yesterday" is not a time`:        `{"number":1,"created_at":"yesterday"}`,
		"h:1: not a JSON object":                `[{"number":1}]`,
		"h:2: unexpected end of JSON":           "\n{\"number\":1",
		"this is not a review history":          `{"id":"a label"}`,
		"the compressed file is cut short":      zip(clean)[:90],
		"the limit of 500,000 values":           `{"threads":[` + strings.Repeat("{},", maxValues+1) + "{}]}",
		"h:1: the line is over the limit":       strings.Repeat(" ", MaxLine+1),
		"the history is over the limit of 32 M": strings.Repeat(zip(strings.Repeat(" ", 1<<20)+"\n"), 40),
	} {
		if _, err := readAll(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got error %v, want %q", err, want)
		}
	}
}

func TestALargeFileIsMeasuredFirst(t *testing.T) {
	text := strings.Repeat("{}\n", 100)
	for _, content := range []string{text, zip(text)} {
		path := filepath.Join(t.TempDir(), "h")
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		file, err := os.Open(path)
		if err != nil {
			t.Fatal(err)
		}
		defer file.Close()
		if at, past := exceeds(file, 300), exceeds(file, 299); at || !past {
			t.Errorf("300 bytes exceed 300: %v, and 299: %v", at, past)
		}
	}
}

func TestSaveThenLoad(t *testing.T) {
	want, _ := readAll(clean)
	for i := range want {
		want[i].Version = Version
	}
	for _, path := range []string{DefaultPath(t.TempDir(), "/clone"), filepath.Join(t.TempDir(), "h.jsonl")} {
		if _, err := Load(t.Context(), path); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("before saving: got %v, want fs.ErrNotExist", err)
		}
		if err := Save(path, want); err != nil {
			t.Fatal(err)
		}
		if err := Save(path, []Change{{Number: 3, Title: strings.Repeat("x", MaxLine)}}); err == nil {
			t.Error("a change that cannot be read back was saved")
		}
		got, err := Load(t.Context(), path)
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: error %v, difference:\n%s", path, err, diff)
		}
	}
}

func TestRequestSkipsBotsAndTheAuthor(t *testing.T) {
	change := Change{Author: "author-1"}
	thread := Thread{Comments: []Comment{
		{Author: "Author-1", Body: "a note to self"},
		{Author: "ci", Role: Bot, Body: "lint"},
		{Author: "deps[bot]", Body: "bump"},
		{Author: "reviewer-1", Body: " "},
		{Author: "reviewer-1", Body: "/lore dismiss wrap-errors sentinels stay bare"},
	}}
	if got, ok := change.Request(thread); ok {
		t.Errorf("got %+v, want nothing", got)
	}
	thread.Comments = append(thread.Comments, Comment{Author: "reviewer-1", Body: "Wrap it."})
	if got, _ := change.Request(thread); got.Body != "Wrap it." {
		t.Errorf("got %+v, want the reviewer's comment", got)
	}
	thread.Comments[0] = Comment{Author: "maintainer-1", Body: OwnMark + "finding -->\nWrap errors."}
	if got, ok := change.Request(thread); ok {
		t.Errorf("in lore's own thread, got %+v, want nothing", got)
	}
}

// Whatever is read must survive being written and read again.
func FuzzRead(f *testing.F) {
	for _, seed := range []string{clean, zip(clean), utf16(unicode.BigEndian, unicode.UseBOM), "{", "\x1f\x8b", ""} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		changes, err := readAll(text)
		var out bytes.Buffer
		if err != nil || Write(&out, changes...) != nil {
			return
		}
		if again, err := readAll(out.String()); err != nil || len(again) != len(changes) {
			t.Errorf("read %d changes, then %d with error %v", len(changes), len(again), err)
		}
	})
}
