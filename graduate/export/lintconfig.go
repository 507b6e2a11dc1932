package export

import (
	"errors"
	"regexp"
	"slices"

	"github.com/lore/lore/rules"
)

// A lintConfig is a golangci-lint configuration of version 2.
type lintConfig struct {
	Version string `yaml:"version"`
	Run     struct {
		RelativePathMode string `yaml:"relative-path-mode"`
	} `yaml:"run"`
	Linters struct {
		Default    string       `yaml:"default"`
		Enable     []string     `yaml:"enable,flow"`
		Settings   lintSettings `yaml:"settings,omitempty"`
		Exclusions struct {
			Generated string          `yaml:"generated"`
			Paths     []string        `yaml:"paths,omitempty"`
			Rules     []lintExclusion `yaml:"rules,omitempty"`
		} `yaml:"exclusions"`
	} `yaml:"linters"`
	Issues struct {
		MaxIssuesPerLinter int  `yaml:"max-issues-per-linter"`
		MaxSameIssues      int  `yaml:"max-same-issues"`
		UniqByLine         bool `yaml:"uniq-by-line"`
	} `yaml:"issues"`
}

type lintSettings struct {
	Depguard struct {
		Rules map[string]depguardRule `yaml:"rules"`
	} `yaml:"depguard,omitempty"`
	Errorlint map[string]bool `yaml:"errorlint,omitempty"`
	Forbidigo struct {
		AnalyzeTypes         bool        `yaml:"analyze-types"`
		ExcludeGodocExamples bool        `yaml:"exclude-godoc-examples"`
		Forbid               []forbidden `yaml:"forbid"`
	} `yaml:"forbidigo,omitempty"`
	Gocritic struct {
		DisableAll    bool                         `yaml:"disable-all"`
		EnabledChecks []string                     `yaml:"enabled-checks,flow"`
		Settings      map[string]map[string]string `yaml:"settings"`
	} `yaml:"gocritic,omitempty"`
	Govet struct {
		DisableAll bool     `yaml:"disable-all"`
		Enable     []string `yaml:"enable,flow"`
	} `yaml:"govet,omitempty"`
}

// A lintExclusion drops a linter's findings by their path and text.
type lintExclusion struct {
	Linters    []string `yaml:"linters,flow"`
	Text       string   `yaml:"text,omitempty"`
	Path       string   `yaml:"path,omitempty"`
	PathExcept string   `yaml:"path-except,omitempty"`
}

const lintIgnores = "It knows //nolint, not lore's ignore comments, and sees only the files of the current build."

// enable turns a linter on for the files that a convention covers. text tells that convention's findings from others.
func (l *lintConfig) enable(linter, text string, c rules.Convention) error {
	if len(c.Include) > 0 {
		return errors.New("it includes generated or vendored files, which golangci-lint leaves out for all rules or none")
	}
	if !slices.Contains(l.Linters.Enable, linter) {
		l.Linters.Enable = append(l.Linters.Enable, linter)
	}
	if len(c.Paths) > 0 && !slices.Contains(c.Paths, "**/*.go") {
		l.Linters.Exclusions.Rules = append(l.Linters.Exclusions.Rules, lintExclusion{Linters: []string{linter}, Text: text, PathExcept: pathRegexp(c.Paths)})
	}
	if len(c.Exclude) > 0 {
		l.Linters.Exclusions.Rules = append(l.Linters.Exclusions.Rules, lintExclusion{Linters: []string{linter}, Text: text, Path: pathRegexp(c.Exclude)})
	}
	return nil
}

// tagged matches the findings whose text has [message] in it.
func tagged(c rules.Convention) string { return regexp.QuoteMeta("["+c.ID+"]") + `"?$` }

func (l lintConfig) addTo(r *Result, header string, exclude []string) error {
	l.Version, l.Run.RelativePathMode, l.Linters.Default, l.Linters.Exclusions.Generated = "2", "gitroot", "none", "strict"
	l.Linters.Exclusions.Paths = []string{`(^|/)node_modules/`}
	if len(exclude) > 0 {
		l.Linters.Exclusions.Paths = append(l.Linters.Exclusions.Paths, pathRegexp(exclude))
	}
	return addYAML(r, "golangci.yml", header, l)
}
