package check

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/lore/lore/analyzers"
	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/lang/options"
	"github.com/lore/lore/internal/lang/style"
	"github.com/lore/lore/rules"
)

// compileAnalyzer makes Go's analyzer of that name, the other languages', or both.
func (c *convention) compileAnalyzer() rules.Problems {
	languages := languagesOf(c.Convention)
	info, known := style.Lookup(c.Rule.Analyzer)
	var err error
	if languages[0] == lang.Go {
		c.analyzer, err = analyzers.New(c.Rule.Analyzer, c.Rule.Options)
		languages = languages[1:]
	}
	if failure, ok := errors.AsType[*analyzers.Error](err); ok && failure.Option == "" && known {
		return c.wrongLanguage(info, lang.Go)
	}
	if err != nil || len(languages) == 0 {
		return c.analyzerProblems(err)
	}
	if !known {
		var names []string
		for _, info := range style.List() {
			names = append(names, info.Name)
		}
		message := fmt.Sprintf("there is no analyzer %q for %s; want %s", c.Rule.Analyzer, languages[0].Title(), options.OneOf(names))
		return rules.Problems{c.Problem("rule.analyzer", "", message)}
	}
	if i := slices.IndexFunc(languages, func(l lang.Language) bool { return !slices.Contains(info.Languages, l) }); i >= 0 {
		return c.wrongLanguage(info, languages[i])
	}
	c.treeAnalyzer, err = info.New(languages, c.Rule.Options)
	return c.analyzerProblems(err)
}

func (c *convention) wrongLanguage(info style.Info, language lang.Language) rules.Problems {
	var names []string
	for _, l := range info.Languages {
		names = append(names, string(l))
	}
	message := fmt.Sprintf("analyzer %q does not read %s; set language to some of [%s]", info.Name, language.Title(), strings.Join(names, ", "))
	return rules.Problems{c.Problem("rule.analyzer", "", message)}
}

func (c *convention) analyzerProblems(err error) rules.Problems {
	var problems rules.Problems
	for _, err := range flatten(err) {
		key := "rule.analyzer"
		if failure, ok := errors.AsType[*analyzers.Error](err); ok && failure.Option != "" {
			key = "rule.options." + failure.Option
		} else if failure, ok := errors.AsType[*options.Error](err); ok {
			key = "rule.options." + failure.Option
		}
		problems = append(problems, c.Problem(key, "", err.Error()))
	}
	return problems
}
