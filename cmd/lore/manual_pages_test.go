package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// A page is a Markdown file of the manual, with its code set apart.
type page struct {
	name, text string
	prose      string // without blocks and spans of code
	code       string // each block and span, on lines of its own
}

var (
	codeBlock = regexp.MustCompile("(?ms)^ *```[^\n]*\n(.*?)^ *```+$|^    ([^\n]*)$")
	codeSpan  = regexp.MustCompile("``(.+?)``|`([^`\n]+)`")
	quotation = regexp.MustCompile("(?s)<!-- Tested against (\\S+)\\. -->\n```[^\n]*\n(.*?)```")
)

func readText(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

func readManual(t *testing.T) (pages []page) {
	t.Helper()
	names, err := filepath.Glob(filepath.Join(repository, "docs", "*.md"))
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range append(names, filepath.Join(repository, "README.md")) {
		pages = append(pages, splitPage(name, readText(t, name)))
	}
	return pages
}

func splitPage(name, text string) page {
	p := page{name: name, text: text, prose: text}
	for _, code := range []*regexp.Regexp{codeBlock, codeSpan} {
		for _, m := range code.FindAllStringSubmatch(p.prose, -1) {
			p.code += m[1] + m[2] + "\n"
		}
		p.prose = code.ReplaceAllString(p.prose, "")
	}
	return p
}

// TestManualSamples checks each block that follows <!-- Tested against PATH. -->, where PATH is a
// template or holds a test's expected output. The block must be part of it; a line "…" stands for a cut.
func TestManualSamples(t *testing.T) {
	for _, p := range readManual(t) {
		samples := quotation.FindAllStringSubmatch(p.text, -1)
		if len(samples) != strings.Count(p.prose, "<!-- Tested against") {
			t.Errorf("%s: a <!-- Tested against PATH. --> is not directly above a block", p.name)
		}
		for _, sample := range samples {
			rest := readText(t, filepath.Join(repository, sample[1]))
			for part := range strings.SplitSeq(sample[2], "…\n") {
				var found bool
				if _, rest, found = strings.Cut(rest, part); !found {
					t.Errorf("%s shows what %s does not have:\n%s", p.name, sample[1], part)
				}
			}
		}
	}
}
