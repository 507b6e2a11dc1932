package export

import (
	"bytes"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"github.com/lore/lore/internal/platform/lazy"
	"github.com/lore/lore/rules"
)

// safeID lets an id stand in file names and code. Conventions built in memory have not been through package rules.
var safeID = lazy.Regexp(`^[a-z0-9]+(-[a-z0-9]+)*$`)

// oneLine returns text with single spaces in place of line ends and of all that does not print.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(strings.ToValidUTF8(text, "\ufffd"), func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) }), " ")
}

// directive matches the words that mean something to a tool at the start of a comment.
var directive = lazy.Regexp(`^/*(\+build|nolint|lore:ignore|ast-grep-ignore)`)

// comment writes lines as comments that start with leader. An indented line is
// kept whole; others are wrapped. Nothing in them can end the comment, act as a
// directive, or be expanded by a CI service.
func comment(leader string, lines ...string) string {
	defuse := strings.NewReplacer("${{", "$ {{", "$[[", "$ [[")
	var out strings.Builder
	for _, line := range lines {
		indent := line[:len(line)-len(strings.TrimLeft(line, " "))]
		text, hang := leader+" "+indent, ""
		if strings.HasPrefix(line, "- ") {
			hang = "  "
		}
		for i, word := range strings.Fields(defuse.Replace(oneLine(line))) {
			if i > 0 && indent == "" && len(text)+len(word) > 110 {
				out.WriteString(strings.TrimRight(text, " ") + "\n")
				text = leader + " " + hang
			}
			if strings.TrimSpace(text) == strings.TrimSpace(leader) && directive().MatchString(word) {
				text += "> "
			}
			text += word + " "
		}
		out.WriteString(strings.TrimRight(text, " ") + "\n")
	}
	return out.String()
}

// header opens a file with the mark, how to use it, and where the tool differs from lore.
func (t Target) header(leader string, r *Result) string {
	lines := slices.Concat([]string{t.mark(), ""}, r.Usage)
	if len(r.Differences) > 0 {
		lines = append(lines, "", "Unlike lore check:")
		for _, difference := range r.Differences {
			lines = append(lines, "- "+difference)
		}
	}
	return comment(leader, lines...) + "\n"
}

// story tells a convention's summary, reason and evidence, for a comment.
func story(c rules.Convention) []string {
	lines := []string{c.ID + ": " + c.Summary}
	if c.Why != "" {
		lines = append(lines, "Why: "+c.Why)
	}
	for _, e := range c.Evidence {
		var parts []string
		if e.URL != "" {
			parts = append(parts, e.URL)
		} else if e.Change != 0 {
			parts = append(parts, fmt.Sprint("change ", e.Change))
		}
		if e.Quote != "" {
			parts = append(parts, `"`+e.Quote+`"`)
		}
		if len(parts) > 0 {
			lines = append(lines, "From: "+strings.Join(parts, " "))
		}
	}
	return lines
}

// message is the one line that a tool prints for a finding.
func message(c rules.Convention) string { return oneLine(c.Summary) + " [" + c.ID + "]" }

// level is a convention's severity in a tool that has no trials: only what blocks is an error.
func level(c rules.Convention) rules.Severity {
	if severity := c.EffectiveSeverity(); severity != rules.Error || c.Blocks() {
		return severity
	}
	return rules.Warning
}

// camel turns errors-is into errorsIs, and 2fa-only into rule2faOnly.
func camel(id string) string {
	words := strings.Split(id, "-")
	for i, word := range words {
		switch {
		case word[0] <= '9' && i == 0:
			words[i] = "rule" + word
		case word[0] <= '9':
			words[i] = "_" + word // keeps a-1 apart from a1
		case i > 0:
			words[i] = strings.ToUpper(word[:1]) + word[1:]
		}
	}
	return strings.Join(words, "")
}

// jsString quotes text for JavaScript. No $ is left where a CI service would expand it.
func jsString(text string) string {
	var out strings.Builder
	for i, r := range text {
		switch _, size := utf8.DecodeRuneInString(text[i:]); {
		case r == utf8.RuneError && size == 1:
			fmt.Fprintf(&out, `\udc%02x`, text[i])
		case r == '$' && strings.IndexAny(text[i+1:], "{[") == 0:
			out.WriteString(`\x24`)
		case r > unicode.MaxASCII && unicode.IsPrint(r):
			out.WriteRune(r)
		default:
			out.WriteString(escapeRune(r, `\"`))
		}
	}
	return `"` + out.String() + `"`
}

func quoteAll(texts []string, quote func(string) string) string {
	quoted := make([]string, len(texts))
	for i, text := range texts {
		quoted[i] = quote(text)
	}
	return strings.Join(quoted, ", ")
}

// addYAML adds a file that has a value under a header of comments.
func addYAML[T any](r *Result, path, header string, value T) error {
	out := bytes.NewBufferString(header)
	encoder := yaml.NewEncoder(out)
	encoder.SetIndent(2)
	err := encoder.Encode(value)
	r.Files = append(r.Files, File{Path: path, Data: out.Bytes()})
	return err
}

// links lists the web addresses of a convention's evidence.
func links(c rules.Convention) []string {
	var urls []string
	for _, e := range c.Evidence {
		// go vet drops a package's findings if a link does not parse.
		if link, err := url.Parse(oneLine(e.URL)); err == nil && (link.Scheme == "https" || link.Scheme == "http") {
			urls = append(urls, link.String())
		}
	}
	return slices.Compact(urls)
}

// included lists the kinds of file that a convention looks at though others do not: generated and vendored.
func included(c rules.Convention) []string {
	var kinds []string
	for _, kind := range c.Include {
		kinds = append(kinds, string(kind))
	}
	return kinds
}
