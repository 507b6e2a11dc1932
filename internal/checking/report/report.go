// Package report writes the result of a check for people and for forges.
//
// Every format keeps untrusted text inert, stays within its reader's limits,
// and shows an incomplete check as a failure. The same report gives the same bytes.
package report

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/lore/lore/check"
	"github.com/lore/lore/internal/platform/escape"
	"github.com/lore/lore/rules"
)

// A Report is a settled result with what it takes to explain it.
type Report struct {
	Result      *check.Result
	Conventions []rules.Convention
	Footer      []string // how to clear a finding; shown only if there is one. `Code spans` are kept.
	Version     string   // of lore, if known
}

// Options adjust a format to where it is going.
type Options struct {
	Color    bool // for text
	MaxBytes int  // for markdown; the default fits a GitHub job summary
}

// Format is the name of an output format.
type Format string

// The formats.
const (
	Text        Format = "text"
	JSON        Format = "json"
	SARIF       Format = "sarif"
	CodeQuality Format = "codequality"
	JUnit       Format = "junit"
	GitHub      Format = "github"
	Markdown    Format = "markdown"
)

// Formats lists the names of the formats.
func Formats() []string {
	return []string{string(Text), string(JSON), string(SARIF), string(CodeQuality), string(JUnit), string(GitHub), string(Markdown)}
}

// ParseFormat returns the format of a name, in any letter case.
func ParseFormat(name string) (Format, error) {
	if lower := strings.ToLower(name); slices.Contains(Formats(), lower) {
		return Format(lower), nil
	}
	return "", unknownFormat(name)
}

func unknownFormat(name string) error {
	return fmt.Errorf("unknown format %q; want one of %s", name, strings.Join(Formats(), ", "))
}

// Write writes the report in one format.
func Write(w io.Writer, format Format, r Report, o Options) (err error) {
	var out string
	switch v := newView(r); format {
	case Text:
		out = v.text(o.Color)
	case JSON:
		return writeJSON(w, v.json())
	case SARIF:
		return writeJSON(w, v.sarif())
	case CodeQuality:
		return writeJSON(w, v.codeQuality())
	case JUnit:
		out, err = v.junit()
	case GitHub:
		out = v.github()
	case Markdown:
		out = v.markdown(o.MaxBytes)
	default:
		err = unknownFormat(string(format))
	}
	if err == nil {
		_, err = io.WriteString(w, out)
	}
	return err
}

// writeJSON writes any value as indented JSON that is safe in a CI log.
func writeJSON[T any](w io.Writer, value T) error {
	data, err := escape.MarshalJSON(value)
	if err != nil {
		return err
	}
	// "a < b" stays readable, and a tag cannot open if the file is pasted into a page.
	safe := make([]byte, 0, len(data))
	for i, c := range data {
		if c == '<' && !strings.ContainsRune(" =-<", rune(data[i+1])) {
			safe = append(safe, `\u003c`...)
		} else {
			safe = append(safe, c)
		}
	}
	_, err = w.Write(safe)
	return err
}

func (v view) json() check.Result {
	result := *v.Result
	if v.idle() {
		result.Notes = append(slices.Clip(result.Notes), nothingRan)
	}
	return result
}
