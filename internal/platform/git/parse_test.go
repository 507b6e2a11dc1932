package git

import (
	"bufio"
	"bytes"
	"strconv"
	"strings"
	"testing"
)

func reader(data []byte) *bufio.Reader { return bufio.NewReader(bytes.NewReader(data)) }

func FuzzReadDiff(f *testing.F) {
	f.Add([]byte(":100644 100644 a b R090\x00a b\x00c\x00\x00diff --git a/a b b/c\n@@ -1,0 +2,3 @@ x\n+a\nBinary files a\n"))
	f.Add([]byte(":000000 120000 0 b A\x00\xe9\x00\x00diff --git \"a/\\351\" \"b/\\351\"\n@@ -0,0 +1 @@\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		deltas, _ := readDiff(reader(data))
		for _, d := range deltas {
			for _, h := range d.Hunks {
				if h.OldStart < 1 || h.NewStart < 1 || h.OldLines < 0 || h.NewLines < 0 {
					t.Errorf("impossible hunk %v", h)
				}
			}
		}
	})
}

func FuzzReadLog(f *testing.F) {
	f.Add([]byte("a\x00b c\x00n\x002025-03-04T12:00:00+00:00\x00\x00subject\n\x00\n:100644 000000 a 0 D\x00f\x00"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if commits, _ := readLog(reader(data)); len(commits) > bytes.Count(data, []byte{0})/6 {
			t.Errorf("%d commits out of too few fields", len(commits))
		}
	})
}

func FuzzObjects(f *testing.F) {
	f.Add([]byte("a blob 2\nab\n"))
	f.Add([]byte("100644 a\x00ab40000 ..\x00cd"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if obj, err := readObject(reader(data)); err == nil && int64(len(obj.data)) != obj.size {
			t.Errorf("%d bytes for an object of %d", len(obj.data), obj.size)
		}
		entries, _ := parseTree(data, 2)
		for _, e := range entries {
			if e.name == ".." || strings.Contains(e.name, "/") {
				t.Errorf("entry %q leaves its folder", e.name)
			}
		}
	})
}

func FuzzQuotePath(f *testing.F) {
	f.Add("a b\t\"\\\xe9日")
	f.Fuzz(func(t *testing.T, path string) {
		if quoted := quotePath(path); quoted != path {
			if back, err := strconv.Unquote(quoted); back != path {
				t.Errorf("%q became %s, which reads as %q, %v", path, quoted, back, err)
			}
		}
	})
}
