// Package guides reads the rules that a project has already written down: its
// guides for contributors and agents, and the settings of its linters.
package guides

import (
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/lore/lore/internal/platform/lazy"
	"github.com/lore/lore/rules"
)

// maxFile is as much of a guide or a configuration as is read.
const maxFile = 256 << 10

// guideName matches the paths, in lower case, at which forges and agents look for a project's rules.
var guideName = lazy.Regexp(`(^|/)(agents|claude|gemini)\.md$|^(\.github/|\.gitlab/|docs?/)?(contributing(\.md|\.rst)?|pull_request_template\.md)$|` +
	`^\.github/(copilot-instructions\.md|instructions/.*\.md|pull_request_template/.*\.md)$|^\.cursor(rules|/rules/.*\.mdc?)$|` +
	`^\.gitlab/(merge_request_templates/default\.md|duo/(chat-rules\.md|mr-review-instructions\.ya?ml))$`)

// Files returns the paths of a project's guides, and of the style guides that they link to.
// Instructions for agents are looked for two folders deep.
func Files(tree fs.FS) []string {
	var files []string
	_ = fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error { // A folder that cannot be read has no guides.
		switch {
		case err != nil:
		case entry.IsDir() && (strings.Count(name, "/") >= 2 || slices.Contains([]string{".git", "vendor", "node_modules", "third_party", "testdata"}, entry.Name())):
			return fs.SkipDir
		case entry.Type().IsRegular() && guideName().MatchString(strings.ToLower(name)):
			files = append(files, name)
		}
		return nil
	})
	for _, file := range slices.Clone(files) {
		for _, m := range styleLink().FindAllStringSubmatch(read(tree, file), -1) {
			linked := path.Join(path.Dir(file), m[1])
			if info, err := fs.Lstat(tree, linked); err == nil && info.Mode().IsRegular() && !slices.Contains(files, linked) {
				files = append(files, linked)
			}
		}
	}
	return files
}

var styleLink = lazy.Regexp(`(?i)\]\(([\w./-]*(?:convention|style|standard|guideline)[\w.-]*\.md)[)#]`)

// Statements returns the sentences of a project's guides. A guide that is a copy of another is read once.
func Statements(tree fs.FS) []Statement {
	var statements []Statement
	seen := map[string]bool{}
	for _, file := range Files(tree) {
		text := read(tree, file)
		if seen[path.Dir(file)+"\n"+text] {
			continue
		}
		seen[path.Dir(file)+"\n"+text] = true
		if strings.HasPrefix(path.Ext(file), ".y") {
			statements = append(statements, splitDuo(file, text)...)
		} else {
			statements = append(statements, split(file, text, 0, reachOf(file, text))...)
		}
	}
	return statements
}

// A Reach is the part of the tree that a guide speaks for. The zero value is all of it.
type Reach struct {
	Folder         string
	Paths, Exclude []string
}

// reachOf reads the globs of a Cursor or Copilot file. An agent's guide speaks for its own folder.
func reachOf(file, text string) Reach {
	if folder := path.Dir(file); folder != "." && folder[0] != '.' && agentGuide().MatchString(file) {
		return Reach{Folder: folder}
	}
	// Cursor writes its globs without quotes, which is not always YAML.
	m := globsKey().FindStringSubmatch(frontMatter().FindString(text))
	if m == nil {
		return Reach{}
	}
	return reachOfGlobs(listedGlob().FindAllString(m[1], -1))
}

var (
	frontMatter = lazy.Regexp(`(?s)^---\r?\n.*?\n---`)
	agentGuide  = lazy.Regexp(`(?i)/(agents|claude|gemini)\.md$`)
	globsKey    = lazy.Regexp(`(?m)^(?:globs|applyTo):(.*(?:\n +- .*)*)`)
	listedGlob  = lazy.Regexp(`[\w*!.{](?:\{[^}]*\}|[^\s,"'\]{])*`)
)

func reachOfGlobs(globs []string) Reach {
	var r Reach
	for _, glob := range globs {
		glob, excluded := strings.CutPrefix(glob, "!")
		if !strings.Contains(glob, "/") {
			glob = "**/" + glob
		}
		if excluded {
			r.Exclude = append(r.Exclude, glob)
		} else {
			r.Paths = append(r.Paths, glob)
		}
	}
	return r
}

// splitDuo reads GitLab Duo's review instructions, which are Markdown inside YAML.
func splitDuo(file, text string) []Statement {
	var content struct {
		Instructions []struct {
			FileFilters  []string `yaml:"fileFilters"`
			Instructions yaml.Node
		}
	}
	_ = yaml.Unmarshal([]byte(text), &content) // What Duo cannot read states no rule.
	var statements []Statement
	for _, group := range content.Instructions {
		linesBefore := group.Instructions.Line - 1
		if group.Instructions.Style == yaml.LiteralStyle {
			linesBefore++
		}
		statements = append(statements, split(file, group.Instructions.Value, linesBefore, reachOfGlobs(group.FileFilters))...)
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
