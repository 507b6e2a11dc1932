// Package guides reads the rules that a project has already written down: its
// guides for contributors and agents, and its golangci-lint configuration.
package guides

import (
	"io"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/lore/lore/rules"
)

// A Statement is one sentence of a guide.
type Statement struct {
	File string `json:"file"`
	Line int    `json:"line"` // where its paragraph or list item starts
	Text string `json:"text"`
}

// maxFile is as much of a guide or a configuration as is read.
const maxFile = 256 << 10

// Statements returns the sentences of CONTRIBUTING, AGENTS.md and CLAUDE.md, wherever the forges look for them.
func Statements(tree fs.FS) []Statement {
	names := []string{"contributing.md", "contributing.rst", "contributing", "agents.md", "claude.md"}
	var statements []Statement
	for _, dir := range []string{".", ".github", ".gitlab", "docs", "doc"} {
		entries, _ := fs.ReadDir(tree, dir) // Most projects lack most of these.
		for _, entry := range entries {
			if file := path.Join(dir, entry.Name()); entry.Type().IsRegular() && slices.Contains(names, strings.ToLower(entry.Name())) {
				statements = append(statements, split(file, read(tree, file))...)
			}
		}
	}
	return statements
}

// read returns the text of a file, or "" if it has none to give.
func read(tree fs.FS, name string) string {
	file, err := tree.Open(name)
	if err != nil {
		return ""
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxFile))
	if err != nil {
		return ""
	}
	if text, err := rules.Text(data); err == nil {
		return string(text)
	}
	return strings.ToValidUTF8(string(data), "")
}

var (
	listItem    = regexp.MustCompile(`^\s*([-*+]|\d+[.)])\s+`)
	sentenceEnd = regexp.MustCompile(`[.!?]\s+[A-Z]`)
)

func split(file, text string) []Statement {
	var statements []Statement
	var block []string
	start, fenced := 0, false
	flush := func() {
		rest := strings.Join(block, " ")
		for block = nil; rest != ""; {
			end := len(rest)
			if at := sentenceEnd.FindStringIndex(rest); at != nil {
				end = at[1] - 1
			}
			if sentence := strings.TrimSpace(rest[:end]); strings.Count(sentence, " ") >= 2 {
				statements = append(statements, Statement{file, start, sentence})
			}
			rest = rest[end:]
		}
	}
	for i, line := range strings.Split(text, "\n") {
		line = strings.TrimSpace(line)
		isFence := strings.HasPrefix(line, "```") || strings.HasPrefix(line, "~~~")
		fenced = fenced != isFence
		if isFence || fenced || line == "" || line[0] == '#' {
			flush()
			continue
		}
		if marker := listItem.FindString(line); marker != "" {
			flush()
			line = line[len(marker):]
		}
		if block == nil {
			start = i + 1
		}
		block = append(block, line)
	}
	flush()
	return statements
}
