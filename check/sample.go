package check

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/lang/syntax"
	"github.com/lore/lore/internal/platform/lazy"
	"github.com/lore/lore/rules"
)

// SampleChange returns the change that one side of an example stands for.
//
// A snippet is code for a pattern or an analyzer, a commit message or a
// title for a convention that looks at those, and otherwise the text of a new
// file. It stands in path, or if that is empty in a file that the convention covers.
func SampleChange(c rules.Convention, sample rules.Sample, path string) (*change.Change, error) {
	if sample.Snippet != "" {
		var err error
		if sample, err = expand(c, sample.Snippet, path); err != nil {
			return nil, err
		}
	}
	head := map[string]string{}
	maps.Copy(head, sample.Base)
	maps.Copy(head, sample.Files)
	for _, name := range sample.Deleted {
		if _, exists := sample.Base[name]; !exists {
			return nil, fmt.Errorf("deleted file %q is not under base; add it there", name)
		}
		delete(head, name)
	}
	ch := change.Between(sample.Base, head)
	if err := setModes(ch, sample.Modes); err != nil {
		return nil, err
	}
	ch.Title, ch.Description, ch.Labels, ch.Author = sample.Title, sample.Description, sample.Labels, sample.Author
	ch.SourceBranch, ch.TargetBranch, ch.Year = sample.SourceBranch, sample.TargetBranch, sample.Year
	if sample.Year == 0 {
		ch.Unknown = change.Year
	}
	for _, message := range sample.Commits {
		parents := 1
		if mergeSubject().MatchString(message) {
			parents = 2
		}
		ch.Commits = append(ch.Commits, change.NewCommit(digest(message), sample.Author, message, parents))
	}
	return ch, nil
}

var mergeSubject = lazy.Regexp(`^Merge (branch|remote-tracking branch|pull request|tag) `)

// expand puts a snippet where the convention looks.
func expand(c rules.Convention, snippet, path string) (rules.Sample, error) {
	var sample rules.Sample
	seen := &convention{Convention: c}
	if c.Rule != nil && c.Rule.Kind() != rules.ExprRule {
		return expandCode(c, snippet, path)
	}
	path = cmp.Or(path, coveredPath(c, ".go"))
	switch rule := c.Rule; {
	case rule != nil && (rule.Scope() == rules.EachFile || rule.Scope() == rules.EachLine), rule == nil && seen.sees(rules.SeesDiff):
		sample.Files = map[string]string{path: snippet}
		return sample, nil
	case len(c.Paths)+len(c.Exclude) > 0:
		sample.Files = map[string]string{path: "\n"} // so that the convention applies
	}
	title, rest, _ := strings.Cut(snippet, "\n")
	sample.Title, sample.Description, sample.Commits = title, strings.TrimSpace(rest), []string{snippet}
	if c.Rule != nil && !strings.Contains(c.Rule.Require+c.Rule.Forbid, "title") || c.Rule == nil && !seen.sees(rules.SeesTitle) {
		sample.Description = snippet
	}
	return sample, nil
}

// expandCode makes a file of a snippet. With no path, it takes the first of the rule's kinds of file in which the snippet parses.
func expandCode(c rules.Convention, snippet, path string) (rules.Sample, error) {
	var paths []string
	for _, language := range languagesOf(c) {
		for _, extension := range language.Extensions() {
			if name := cmp.Or(path, coveredPath(c, extension)); language.Has(name) && (path != "" || c.Covers(name)) {
				paths = append(paths, name)
			}
		}
	}
	if len(paths) == 0 { // The rule will not apply to the example, and its trial says so.
		first := languagesOf(c)[0]
		file, err := first.Complete(lang.Fragment{Code: snippet, Imports: c.Rule.Imports})
		return rules.Sample{Files: map[string]string{cmp.Or(path, "example"+first.Extensions()[0]): file.Text}}, err
	}
	var failure error
	for _, name := range slices.Compact(paths) {
		file, err := lang.CompleteAt(name, lang.Fragment{Code: snippet, Imports: c.Rule.Imports})
		if err == nil {
			return rules.Sample{Files: map[string]string{name: file.Text}}, nil
		}
		failure = cmp.Or(failure, err)
	}
	if errors.Is(failure, syntax.ErrNoParser) { // The example is not at fault. A check of it says what is missing.
		return rules.Sample{Files: map[string]string{paths[0]: snippet}}, nil
	}
	return rules.Sample{}, failure
}

var globParts = lazy.Regexp(`\*\*/|\*+|\?|\{([^,{}]*)[^{}]*\}|\[([^\]])[^\]]*\]`)

// coveredPath makes up the name of a file that the convention applies to. For a pattern or an analyzer, it has the extension.
func coveredPath(c rules.Convention, extension string) string {
	plain := "example" + extension
	for _, glob := range c.Paths {
		name := globParts().ReplaceAllStringFunc(glob, func(part string) string {
			switch part[0] {
			case '{', '[':
				return globParts().ReplaceAllString(part, "$1$2")
			case '?':
				return "x"
			}
			if part == "**/" {
				return ""
			}
			return "example"
		})
		name = strings.Trim(strings.TrimPrefix(name, "./"), "/")
		candidates := []string{name, name + "/" + plain}
		if strings.HasSuffix(glob, "*") {
			candidates[0] += extension
		}
		if strings.Contains(glob, ".{") { // *.{js,ts} has more choices than its first.
			candidates = slices.Insert(candidates, 1, strings.TrimSuffix(name, path.Ext(name))+extension)
		}
		for _, candidate := range candidates {
			if c.Covers(candidate) && (c.Rule == nil || c.Rule.Kind() == rules.ExprRule || path.Ext(candidate) == extension) {
				return candidate
			}
		}
	}
	return plain
}
