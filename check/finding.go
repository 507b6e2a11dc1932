package check

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"go/scanner"
	"go/token"
	"slices"
	"strings"
	"unicode/utf8"
)

// Longer text is cut from a finding, after its fingerprint is made.
const (
	maxText   = 1000
	maxSource = 4000
)

// found is a finding with what is needed to recognise it at another revision.
type found struct {
	Finding
	convention *convention
	normal     string // Text without its layout
	start, end int    // the offsets of Text
	objection  string // of a line rule: the parts of the line that it searched for
	forgiven   bool   // it was there before the change
}

// finding starts a finding of the convention.
func (c *convention) finding() Finding {
	return Finding{Convention: c.ID, Severity: c.EffectiveSeverity(), Tier: c.Tier(), Blocks: c.Blocks(), Message: c.Summary}
}

// A fingerprinter numbers equal findings in the order that it sees them.
type fingerprinter map[[4]string]int

func (seen fingerprinter) mark(f *Finding, normal string) {
	key := [4]string{f.Convention, f.Path, f.Declaration, normal}
	f.Fingerprint = digest(fmt.Sprintf("%q %d", key, seen[key]))
	seen[key]++
}

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:16])
}

// normalText removes differences of white space.
func normalText(text string) string { return strings.Join(strings.Fields(text), " ") }

// normalCode also removes comments and optional punctuation, unless comments are all there is.
func normalCode(code string) string {
	var (
		s   scanner.Scanner
		out []string
	)
	s.Init(token.NewFileSet().AddFile("", -1, len(code)), []byte(code), nil, 0)
	for _, tok, literal := s.Scan(); tok != token.EOF; _, tok, literal = s.Scan() {
		if closes := tok == token.RPAREN || tok == token.RBRACE || tok == token.RBRACK; closes && len(out) > 0 && out[len(out)-1] == "," {
			out = out[:len(out)-1]
		}
		if tok != token.SEMICOLON {
			out = append(out, cmp.Or(literal, tok.String()))
		}
	}
	if len(out) > 1 && slices.Contains([]string{"import", "var", "const", "type"}, out[0]) {
		out = out[1:] // A declaration is the same alone and as a line of a block.
	}
	if len(out) == 0 {
		return normalText(code)
	}
	return strings.Join(out, " ")
}

// tidy makes a finding's text valid UTF-8 of a bounded length.
func (f *Finding) tidy() {
	f.Message, f.Text, f.Source = valid(f.Message), valid(cut(f.Text, maxText)), valid(cut(f.Source, maxSource))
}

// valid replaces each stray byte on its own, so that columns stay right.
func valid(text string) string {
	if utf8.ValidString(text) {
		return text
	}
	return string([]rune(text))
}

func cut(text string, limit int) string {
	for i := range text {
		if limit--; limit < 0 {
			return text[:i] + "…"
		}
	}
	return strings.Clone(text) // It may be a small part of a large file.
}

// column returns the column, in code points from 1, that follows the start of a line.
func column(start string) int { return utf8.RuneCountInString(strings.TrimPrefix(start, "\ufeff")) + 1 }

// bareLine removes a line's end, and the byte order mark of a first line.
func bareLine(line string) string {
	return strings.TrimPrefix(strings.TrimSuffix(strings.TrimSuffix(line, "\n"), "\r"), "\ufeff")
}
