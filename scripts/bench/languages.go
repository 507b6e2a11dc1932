//go:build unix

package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"
)

// timedPatterns is how many of a language's patterns are timed.
const timedPatterns = 10

// A patternSet is a language's entry in rules/patterns.yaml.
type patternSet struct {
	Extension string
	Patterns  [][]string // lore's pattern, and perhaps ast-grep's rule
}

func readPatterns() (map[string]patternSet, error) {
	data, err := peerRules.ReadFile("rules/patterns.yaml")
	if err != nil {
		return nil, err
	}
	var sets map[string]patternSet
	err = yaml.Unmarshal(data, &sets)
	return sets, err
}

// write gives both tools the first n patterns, under the names that the Go patterns have.
func (s patternSet) write(dir, language string, n int) error {
	var errs []error
	var astGrep []string
	for i, p := range s.Patterns[:min(n, len(s.Patterns))] {
		convention := fmt.Sprintf("id: p%d\nsummary: A rule of the benchmark.\ninclude: [generated, vendored]\npaths: ['**/*.%s']\nrule: {pattern: %q}\n", i, s.Extension, p[0])
		errs = append(errs, writeFile(filepath.Join(dir, "patterns", "conventions", fmt.Sprintf("p%d.yaml", i)), convention))
		rule := fmt.Sprintf("{pattern: %q}", regexp.MustCompile(`\$[a-z]+`).ReplaceAllStringFunc(strings.ReplaceAll(p[0], "$*_", "$$$"), strings.ToUpper))
		if len(p) > 1 {
			rule = p[1]
		}
		astGrep = append(astGrep, fmt.Sprintf("id: p%d\nlanguage: %s\nfiles: ['**/*.%s']\nrule: %s\n", i, language, s.Extension, rule))
	}
	return errors.Join(append(errs, writeFile(filepath.Join(dir, "ast-grep.yml"), strings.Join(astGrep, "---\n")))...)
}

// A place is where a pattern matched.
type place struct {
	id, path  string
	line, end int
}

// comparePlaces prints, for each pattern, how many places both tools find in the whole tree, and those that only one finds.
func (w *workspace) comparePlaces(ctx context.Context, set patternSet, out io.Writer) error {
	_, ours, err := w.once(ctx, w.loreCheck("patterns", "--all"))
	if err != nil {
		return err
	}
	_, theirs, err := w.once(ctx, w.astGrep("."))
	if err != nil {
		return err
	}
	var result struct {
		Findings []struct {
			Convention, Path, Text string
			Line                   int
			EndLine                int `json:"end_line"`
		}
		Skipped []struct{ Convention, Code, Path, Reason string }
	}
	if err := json.Unmarshal(ours, &result); err != nil {
		return err
	}
	surplus, texts, both := map[place]int{}, map[place]string{}, map[string]int{} // lore's over ast-grep's
	for _, f := range result.Findings {
		p := place{f.Convention, f.Path, f.Line, f.EndLine}
		surplus[p]++
		texts[p] = f.Text
	}
	for line := range bytes.Lines(theirs) {
		var m struct {
			RuleID, File, Text string
			Range              struct{ Start, End struct{ Line int } }
		}
		if err := json.Unmarshal(line, &m); err != nil {
			return err
		}
		p := place{m.RuleID, filepath.Clean(m.File), m.Range.Start.Line + 1, m.Range.End.Line + 1}
		if surplus[p] > 0 {
			both[p.id]++
		}
		surplus[p]--
		texts[p] = m.Text
	}
	places := slices.SortedFunc(maps.Keys(surplus), func(a, b place) int { return strings.Compare(fmt.Sprint(a), fmt.Sprint(b)) })
	for i, pattern := range set.Patterns {
		id := fmt.Sprintf("p%d", i)
		fmt.Fprintf(out, "%s: %d in both\n", pattern[0], both[id])
		for _, p := range places {
			if n := surplus[p]; p.id == id && n != 0 {
				fmt.Fprintf(out, "  only %s: %s:%d: %.80q\n", map[bool]string{true: "lore", false: "ast-grep"}[n > 0], p.path, p.line, texts[p])
			}
		}
		for _, s := range result.Skipped {
			if s.Convention == id {
				fmt.Fprintf(out, "  skipped: %s: %s\n", s.Path, s.Reason)
			}
		}
	}
	return nil
}
