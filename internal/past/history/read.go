package history

import (
	"bufio"
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"golang.org/x/text/encoding/unicode"

	"github.com/lore/lore/internal/platform/escape"
)

// Version is the newest format that this package reads, and the one it writes.
const Version = 1

// The limits of a history. The largest real change seen is under 1 MiB, and
// five years of a busy project are about 25 MiB.
const (
	MaxLine  = 16 << 20 // bytes in one change
	MaxBytes = 1 << 30  // bytes in the whole history, once decompressed
)

// These bound a file of many tiny lines or values, each of which costs far more than its bytes.
const (
	maxLines  = 1_000_000
	maxValues = 500_000 // in one line
)

// Load reads a whole history file. A missing file is an error that wraps fs.ErrNotExist.
func Load(ctx context.Context, path string) ([]Change, error) {
	var changes []Change
	err := Scan(ctx, path, func(c Change) error {
		changes = append(changes, c)
		return nil
	})
	if err != nil {
		return nil, err
	}
	return changes, nil
}

// Scan calls visit with each change of a history file, holding one at a time.
func Scan(ctx context.Context, path string, visit func(Change) error) error {
	file, err := os.Open(path)
	if err != nil {
		return fmt.Errorf("read history: %w", err)
	}
	defer file.Close() //nolint:errcheck // Only read.
	if exceeds(file, MaxBytes) {
		return tooLarge(path, 1, MaxBytes)
	}
	return Read(ctx, file, path, visit)
}

// exceeds tells that a file is over the limit before minutes of work go into its first
// part. A damaged file, and one too small to be a real history of that size, are left to [read].
func exceeds(file *os.File, limit int64) bool {
	const bestCompression = 32
	info, err := file.Stat()
	if err != nil || !info.Mode().IsRegular() || info.Size() < limit/bestCompression {
		return false
	}
	text, err := decode(io.NewSectionReader(file, 0, info.Size()))
	if err == nil {
		_, err = io.CopyN(io.Discard, text, limit+1)
	}
	return err == nil
}

func tooLarge(name string, line int, limit int64) error {
	return &FormatError{name, line, fmt.Sprintf("the history is over the limit of %d MiB once decompressed; keep only its newer lines", limit>>20)}
}

// Read is [Scan] for a stream, plain or gzipped, in UTF-8 or UTF-16. name stands in errors.
func Read(ctx context.Context, r io.Reader, name string, visit func(Change) error) error {
	return read(ctx, r, name, MaxBytes, visit)
}

// A FormatError says that a history is damaged, too large or too new.
type FormatError struct {
	Name    string
	Line    int
	Message string
}

func (e *FormatError) Error() string { return fmt.Sprintf("%s:%d: %s", e.Name, e.Line, e.Message) }

func read(ctx context.Context, r io.Reader, name string, limit int64, visit func(Change) error) error {
	text, err := decode(r)
	if err != nil {
		return &FormatError{name, 1, describeRead(err)}
	}
	bounded := &io.LimitedReader{R: text, N: limit + 1}
	lines := bufio.NewScanner(bounded)
	lines.Buffer(make([]byte, 64<<10), MaxLine)
	number := 1
	for ; lines.Scan(); number++ {
		if err := ctx.Err(); err != nil {
			return err
		}
		if bounded.N == 0 {
			return tooLarge(name, number, limit)
		}
		if number > maxLines {
			return &FormatError{name, number, "the history is over the limit of a million lines; keep only its newer lines"}
		}
		// Files joined with cat have a byte order mark on later lines too.
		line := bytes.TrimSpace(bytes.TrimPrefix(lines.Bytes(), []byte("\ufeff")))
		if len(line) == 0 {
			continue
		}
		change, problem := parse(line)
		if problem != "" {
			// A stream that breaks off leaves half a line, which is not the cause.
			if lines.Err() != nil {
				break
			}
			return &FormatError{name, number, problem}
		}
		if err := visit(change); err != nil {
			return err
		}
	}
	if err := lines.Err(); err != nil {
		return &FormatError{name, number, describeRead(err)}
	}
	return nil
}

// decode undoes gzip and UTF-16, which it tells by their first bytes.
func decode(r io.Reader) (io.Reader, error) {
	in := bufio.NewReader(r)
	if head, _ := in.Peek(2); string(head) == "\x1f\x8b" {
		unzipped, err := gzip.NewReader(in)
		if err != nil {
			return nil, err
		}
		in = bufio.NewReader(unzipped)
	}
	head, err := in.Peek(2)
	switch {
	case errors.Is(err, io.EOF):
		return in, nil
	case err != nil:
		return nil, err
	case string(head) == "\xff\xfe", head[0] != 0 && head[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder().Reader(in), nil
	case string(head) == "\xfe\xff", head[0] == 0 && head[1] != 0:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewDecoder().Reader(in), nil
	}
	return in, nil
}

func describeRead(err error) string {
	switch {
	case errors.Is(err, bufio.ErrTooLong):
		return fmt.Sprintf("the line is over the limit of %d MiB; a history has one change a line", MaxLine>>20)
	case errors.Is(err, io.ErrUnexpectedEOF):
		return "the compressed file is cut short; copy or mine it again"
	}
	return fmt.Sprintf("cannot read on: %v", err)
}

// parse reads one line, or says what is wrong with it.
func parse(line []byte) (c Change, problem string) {
	if line[0] != '{' {
		return c, "not a JSON object; a history is JSON Lines, one change a line, as lore mine writes it"
	}
	if escape.HasMoreValues(line, maxValues) {
		return c, "the line is over the limit of 500,000 values; a history has one change a line"
	}
	err := json.Unmarshal(line, &c)
	if err != nil {
		// A newer format may have changed any field, so its version is read apart.
		var head struct{ Version int }
		if json.Unmarshal(line, &head) == nil {
			c.Version = head.Version
		}
	}
	var wrongType *json.UnmarshalTypeError
	var wrongTime *time.ParseError
	switch {
	case c.Version > Version:
		return c, fmt.Sprintf("the history is of version %d, and this lore reads up to %d; upgrade lore", c.Version, Version)
	case errors.As(err, &wrongType):
		return c, fmt.Sprintf("%s is a JSON %s; want %s", wrongType.Field, wrongType.Value, wrongType.Type.Kind())
	case errors.As(err, &wrongTime):
		return c, fmt.Sprintf("%.40q is not a time; want the form 2025-03-04T10:00:00Z", wrongTime.Value)
	case err != nil:
		return c, fmt.Sprintf("%v; a history has one whole change a line", err)
	case c.Number == 0 && c.Threads == nil:
		return c, `neither "number" nor "threads"; this is not a review history`
	}
	c.normalise()
	return c, ""
}

// normalise folds the letter case of the fixed words, and gives every thread an id.
func (c *Change) normalise() {
	c.State = State(strings.ToLower(string(c.State)))
	for i := range c.Threads {
		thread := &c.Threads[i]
		for j := range thread.Comments {
			thread.Comments[j].Role = Role(strings.ToLower(string(thread.Comments[j].Role)))
		}
		if thread.ID == "" && len(thread.Comments) > 0 {
			thread.ID = cmp.Or(thread.Comments[0].ID, fmt.Sprintf("%d-%d", c.Number, i+1))
		}
	}
}
