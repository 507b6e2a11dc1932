package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var (
	link      = regexp.MustCompile(`\]\(([^)\s]+)\)`)
	heading   = regexp.MustCompile(`(?m)^#+ (.*)$`)
	notInSlug = regexp.MustCompile(`[^\pL\pN_ -]`)
)

func TestManualLinks(t *testing.T) {
	headings := map[string]map[string]bool{}
	for _, p := range readManual(t) {
		for _, m := range link.FindAllStringSubmatch(p.prose, -1) {
			if strings.Contains(m[1], "://") {
				continue
			}
			path, anchor, _ := strings.Cut(m[1], "#")
			target := p.name
			if path != "" {
				target = filepath.Join(filepath.Dir(p.name), path)
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: the link to %s leads to no file", p.name, m[1])
				continue
			}
			if anchor != "" && headings[target] == nil {
				headings[target] = anchors(readText(t, target))
			}
			if anchor != "" && !headings[target][anchor] {
				t.Errorf("%s: the link to %s leads to no heading", p.name, m[1])
			}
		}
	}
}

// anchors returns the ids that GitHub gives a page's headings.
func anchors(text string) map[string]bool {
	ids := map[string]bool{}
	for _, m := range heading.FindAllStringSubmatch(codeBlock.ReplaceAllString(text, ""), -1) {
		slug := strings.ReplaceAll(notInSlug.ReplaceAllString(strings.ToLower(m[1]), ""), " ", "-")
		id := slug
		for n := 1; ids[id]; n++ {
			id = fmt.Sprintf("%s-%d", slug, n)
		}
		ids[id] = true
	}
	return ids
}
