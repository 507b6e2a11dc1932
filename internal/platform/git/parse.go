package git

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strings"

	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/platform/unidiff"
)

// A delta is one record of git's raw diff format, with what the patch said about it.
type delta struct {
	change.File
	oldMode, newMode mode
	oldID, newID     string // all zeros for an absent side, or one that is only on disk

	patched bool // the patch mentions it
	binary  bool // git would not show its lines
}

// readField reads up to a NUL.
func readField(in *bufio.Reader) (string, error) {
	field, err := in.ReadString(0)
	if errors.Is(err, io.EOF) {
		err = io.ErrUnexpectedEOF
	}
	return strings.TrimSuffix(field, "\x00"), err
}

// readRaw reads the records of --raw -z, up to whatever follows them.
func readRaw(in *bufio.Reader) ([]delta, error) {
	var deltas []delta
	for skipByte(in, ':') {
		header, err := readField(in)
		if err != nil {
			return nil, err
		}
		fields := strings.Fields(header)
		if len(fields) != 5 {
			return nil, unexpected(header)
		}
		oldMode, oldErr := parseMode(fields[0])
		newMode, newErr := parseMode(fields[1])
		if oldErr != nil || newErr != nil {
			return nil, unexpected(header)
		}
		d := delta{oldMode: oldMode, newMode: newMode, oldID: fields[2], newID: fields[3]}
		if d.Path, err = readField(in); err != nil {
			return nil, err
		}
		d.OldPath, d.Status, d.Special = d.Path, change.Modified, newMode.special()
		switch fields[4][0] {
		case 'A':
			d.OldPath, d.Status = "", change.Added
		case 'D':
			d.Status, d.Special = change.Deleted, oldMode.special()
		case 'R':
			d.Status = change.Renamed
			if d.Path, err = readField(in); err != nil {
				return nil, err
			}
		}
		deltas = append(deltas, d)
	}
	return deltas, nil
}

func skipByte(in *bufio.Reader, want byte) bool {
	next, err := in.Peek(1)
	if err != nil || next[0] != want {
		return false
	}
	_, _ = in.Discard(1)
	return true
}

// readDiff reads the output of --raw -z --patch -U0.
func readDiff(in *bufio.Reader) ([]delta, error) {
	deltas, err := readRaw(in)
	if err != nil {
		return nil, err
	}
	return deltas, readPatch(in, deltas)
}

// readPatch adds the hunks to the records that preceded them. It keeps no line
// of content, so its memory does not grow with the size of the files.
func readPatch(in *bufio.Reader, deltas []delta) error {
	skipByte(in, 0)
	// A header can be ambiguous to parse, but is easy to predict.
	byHeader := map[string][]*delta{}
	for i := range deltas {
		d := &deltas[i]
		from := d.OldPath
		if from == "" {
			from = d.Path
		}
		header := "diff --git " + quotePath("a/"+from) + " " + quotePath("b/"+d.Path) + "\n"
		byHeader[header] = append(byHeader[header], d)
	}
	var current *delta
	for {
		line, err := readLine(in)
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return err
		case bytes.HasPrefix(line, []byte("diff --git ")):
			same := byHeader[string(line)]
			if len(same) == 0 {
				return unexpected(string(line))
			}
			current, same[0].patched = same[0], true
			if len(same) > 1 {
				byHeader[string(line)] = same[1:]
			}
		case current == nil:
		case bytes.HasPrefix(line, []byte("Binary files ")):
			current.binary = true
		case bytes.HasPrefix(line, []byte("@@ -")):
			h, ok := unidiff.Header(string(line))
			if !ok || h.OldStart == 0 || h.NewStart == 0 {
				return unexpected(string(line))
			}
			current.Hunks = append(current.Hunks, h)
		}
	}
}

// readLine returns the next line, or nothing for one too long to be a header.
func readLine(in *bufio.Reader) ([]byte, error) {
	line, err := in.ReadSlice('\n')
	for errors.Is(err, bufio.ErrBufferFull) {
		line = nil
		_, err = in.ReadSlice('\n')
	}
	return line, err
}

// quotePath spells a path as git does under core.quotePath.
func quotePath(path string) string {
	var out []byte
	for _, c := range []byte(path) {
		switch i := strings.IndexByte("\a\b\t\n\v\f\r\"\\", c); {
		case i >= 0:
			out = append(out, '\\', `abtnvfr"\`[i])
		case c < ' ' || c > '~':
			out = append(out, '\\', '0'+c>>6, '0'+c>>3&7, '0'+c&7)
		default:
			out = append(out, c)
		}
	}
	if len(out) == len(path) {
		return path
	}
	return `"` + string(out) + `"`
}
