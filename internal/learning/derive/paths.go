package derive

import (
	"path"
	"slices"
	"strings"

	"github.com/lore/lore/internal/lang"
)

// pathsOf returns globs for the kinds of file that some edits were in, if all are known.
// Where the summary speaks of tests and the edits were all in tests, they are for tests alone.
func (l Lesson) pathsOf(edits []int) []string {
	var kinds, tests []string
	for _, i := range edits {
		e := l.Edits[i]
		kind := kindOf(e.Path)
		if !e.Placed || e.Part != InFile || kind == "" {
			return nil
		}
		kinds, tests = appendNew(kinds, kind), appendNew(tests, testGlob(e.Path))
	}
	if l.Words.says("test") && !slices.Contains(tests, "") {
		kinds = tests
	}
	slices.Sort(kinds)
	return kinds
}

// Kinds returns a glob for each kind of file among some paths.
func Kinds(paths []string) []string {
	var kinds []string
	for _, name := range paths {
		if name != "" && kindOf(name) != "" {
			kinds = appendNew(kinds, kindOf(name))
		}
	}
	slices.Sort(kinds)
	return kinds
}

// Kinds returns a glob for each kind of file that the summary names, as in "lines of YAML and documentation".
func (w *Words) Kinds() []string {
	examples := map[string][]string{"yaml": {"a.yaml"}, "json": {"a.json"}, "xml": {"a.xml"}, "markdown": {"a.md"}, "documentation": {"a.md", "a.rst"}, "shell": {"a.sh"}}
	var names []string
	for _, x := range w.summary {
		names = append(names, examples[x.lower]...)
	}
	return Kinds(names)
}

// SaysEveryFile reports whether the summary speaks of files of any kind, as in "End every file with a newline".
func (w *Words) SaysEveryFile() bool {
	for i, x := range w.summary {
		if has("every each all", x.lower) && w.at(i+1).stem == "file" {
			return true
		}
	}
	return false
}

func kindOf(file string) string {
	name, ext := path.Base(file), path.Ext(file)
	switch {
	case strings.ContainsAny(name, `*?[]{}\`):
		return ""
	case lang.Of(file) != lang.None:
		return lang.Of(file).Glob()
	case ext == ".sh" || ext == ".bash":
		return "**/*.{sh,bash}"
	case ext == ".yml" || ext == ".yaml":
		return "**/*.{yml,yaml}"
	case ext != "" && ext != name:
		return "**/*" + ext
	}
	return "**/" + name
}

// testGlob returns a glob for the tests that are laid out as a file is, or "" if it is no test.
func testGlob(file string) string {
	ext := path.Ext(file)
	for _, folder := range []string{"test", "tests", "__tests__", "spec"} {
		if strings.Contains("/"+file, "/"+folder+"/") && ext != ".go" {
			return "**/" + folder + "/**/*" + ext
		}
	}
	for _, name := range []string{"*_test", "test_*", "*.test", "*.spec", "*_spec", "*Test"} {
		if ok, _ := path.Match(name+ext, path.Base(file)); ok {
			return "**/" + name + ext
		}
	}
	return ""
}
