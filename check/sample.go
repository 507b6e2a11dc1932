package check

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"strings"

	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/rules"
)

// SampleChange returns the change that one side of an example stands for.
//
// A snippet is Go code for a pattern or an analyzer, a commit message or a
// title for a convention that looks at those, and otherwise the text of a new
// file. It stands in path, or if that is empty in a file that the convention covers.
func SampleChange(c rules.Convention, sample rules.Sample, path string) (*change.Change, error) {
	if sample.Snippet != "" {
		var err error
		if sample, err = expand(c, sample.Snippet, cmp.Or(path, coveredPath(c))); err != nil {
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
		if mergeSubject.MatchString(message) {
			parents = 2
		}
		ch.Commits = append(ch.Commits, change.NewCommit(digest(message), sample.Author, message, parents))
	}
	return ch, nil
}

var mergeSubject = regexp.MustCompile(`^Merge (branch|remote-tracking branch|pull request|tag) `)

// expand puts a snippet where the convention looks.
func expand(c rules.Convention, snippet, path string) (rules.Sample, error) {
	var sample rules.Sample
	seen := &convention{Convention: c}
	switch rule := c.Rule; {
	case rule != nil && rule.Kind() != rules.ExprRule:
		file, err := lang.Go.Complete(lang.Fragment{Code: snippet, Imports: rule.Imports})
		sample.Files = map[string]string{path: file.Text}
		return sample, err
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

var globParts = regexp.MustCompile(`\*\*/|\*+|\?|\{([^,{}]*)[^{}]*\}|\[([^\]])[^\]]*\]`)

// coveredPath makes up the name of a file that the convention applies to.
func coveredPath(c rules.Convention) string {
	const plain = "example.go"
	for _, glob := range c.Paths {
		name := globParts.ReplaceAllStringFunc(glob, func(part string) string {
			switch part[0] {
			case '{', '[':
				return globParts.ReplaceAllString(part, "$1$2")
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
			candidates[0] += ".go"
		}
		for _, candidate := range candidates {
			if c.Covers(candidate) && (c.Rule == nil || c.Rule.Kind() == rules.ExprRule || lang.Go.Has(candidate)) {
				return candidate
			}
		}
	}
	return plain
}
