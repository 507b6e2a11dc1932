package report

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/lore/lore/check"
	"github.com/lore/lore/internal/platform/escape"
	"github.com/lore/lore/rules"
)

// incompleteID names the entries that stand for what was not checked. No convention's id has a slash.
const incompleteID = "lore/incomplete"

// An issue is one item of GitLab's Code Quality report.
type issue struct {
	Description string `json:"description"`
	CheckName   string `json:"check_name"`
	Fingerprint string `json:"fingerprint"`
	Severity    string `json:"severity"`
	Location    struct {
		Path  string `json:"path"`
		Lines struct {
			Begin int `json:"begin"`
		} `json:"lines"`
	} `json:"location"`
}

func (v view) codeQuality() []issue {
	issues, taken := []issue{}, names{}
	add := func(id, severity, description, fingerprint, path string, line int) {
		item := issue{Description: escape.Line(description), CheckName: id, Fingerprint: taken.unique(fingerprint), Severity: severity}
		item.Location.Path, item.Location.Lines.Begin = path, max(line, 1)
		issues = append(issues, item)
	}
	for _, g := range v.gaps() {
		add(incompleteID, "critical", g.String(), hash(g.String()), v.gapFile(g), 1)
	}
	// That no convention applies to a change is no issue; that none could run is.
	if v.idle() && !slices.ContainsFunc(v.Result.Skipped, func(s check.Skip) bool { return s.Code == check.NotApplicable }) {
		add(incompleteID, "info", v.summary(), hash(nothingRan), v.file("", ""), 1)
	}
	severities := map[rules.Severity]string{rules.Error: "major", rules.Warning: "minor", rules.Note: "info"}
	for _, f := range v.Result.Findings {
		description := v.headline(f)
		if f.Model != "" {
			description += " (" + byModel(f) + ")"
		}
		add(f.Convention, severities[level(f)], description, fingerprint(f), v.file(f.Path, f.Convention), f.Line)
	}
	return issues
}

func fingerprint(f check.Finding) string {
	if f.Fingerprint == "" {
		return hash(f.Convention + "\x00" + f.Path + "\x00" + f.Message)
	}
	return f.Fingerprint
}

func hash(text string) string { return fmt.Sprintf("%.16x", sha256.Sum256([]byte(text))) }

// names hands out distinct names, for readers that keep only the first of equals.
type names map[string]int

func (n names) unique(name string) string {
	if n[name]++; n[name] == 1 {
		return name
	}
	return n.unique(fmt.Sprintf("%s-%d", name, n[name]))
}
