package bans

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/lang/lexical"
	"github.com/lore/lore/internal/learning/derive"
	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/internal/platform/english"
	"github.com/lore/lore/rules"
)

// convention says what is banned and no more, so that the rule which finds the term is the whole of it.
func (p plea) convention() rules.Convention {
	var c rules.Convention
	switch {
	case p.line:
		words := english.Words(p.text)
		c.ID, c.Summary = english.ID("no", strings.Join(words[:min(len(words), 4)], " ")), fmt.Sprintf("Do not write `%s`", p.text)
	case p.remedy == "":
		c.ID, c.Summary = english.ID("no", english.SplitHumps(p.name())), fmt.Sprintf("Do not use `%s`", p.name())
	default:
		remedy := p.spelledRemedy()
		c.ID, c.Summary = english.ID("use", english.SplitHumps(remedy)), fmt.Sprintf("Use `%s` instead of `%s`", remedy, p.name())
	}
	c.Paths = derive.Kinds([]string{p.asked[0].Path})
	if ending, ok := strings.CutPrefix(strings.Join(c.Paths, ""), "**/*"); ok && p.inTestsOnly() {
		c.Summary, c.Paths = c.Summary+" in tests", lang.TestGlobs(ending)
	}
	c.Summary += "."
	c.Rule = &rules.Rule{Each: rules.EachLine, Forbid: p.subject() + " matches " + derive.Quote(p.expression())}
	c.Examples = p.examples()
	return c
}

func (p plea) inTestsOnly() bool {
	return !slices.ContainsFunc(p.asked, func(m *remark) bool { return !rules.Match(lang.TestGlobs(""), m.Path) })
}

// subject returns the part of a line that the rule reads: its code alone, unless reviewers also objected in strings or comments.
func (p plea) subject() string {
	finder := regexp.MustCompile(p.expression())
	for _, m := range p.asked {
		if !slices.ContainsFunc(lexical.Lines(m.Path, m.Lines+"\n"), func(l lexical.Line) bool { return finder.MatchString(l.Code) }) {
			return "line.text"
		}
	}
	return "line.code"
}

// examples returns the first edit that mended a single line, or else a line that was objected to.
func (p plea) examples() []rules.Example {
	finder := regexp.MustCompile(p.expression())
	for _, m := range p.asked {
		before, after := strings.TrimSpace(m.Lines), strings.TrimSpace(m.Edit.Became)
		if after != "" && !strings.Contains(before+after, "\n") && !finder.MatchString(after) && slices.Contains(m.granted, p.remedy) {
			return []rules.Example{{Path: m.Path, Bad: &rules.Sample{Snippet: before}, Good: &rules.Sample{Snippet: after}}}
		}
	}
	return []rules.Example{{Path: p.asked[0].Path, Bad: &rules.Sample{Snippet: strings.TrimSpace(p.asked[0].Lines)}}}
}

// spelledRemedy returns the longest name around the remedy that reviewers wrote on two changes.
func (p plea) spelledRemedy() string {
	around := regexp.MustCompile(`(?i)((\w+(\.|::|-))?(@?\b` + regexp.QuoteMeta(p.remedy) + `\b))((\.|::|-)\w+)?`)
	spellings := review.Common(p.asked.comments(), func(r *review.Comment) []string {
		if m := around.FindStringSubmatch(r.Said()); m != nil {
			return []string{m[0], m[1], m[4] + m[5], m[4]}
		}
		return nil
	})
	if len(spellings) == 0 {
		return p.remedy
	}
	return slices.MaxFunc(spellings, func(a, b review.Tally) int { return len(a.Key) - len(b.Key) }).Key
}
