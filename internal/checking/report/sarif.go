package report

import (
	"cmp"
	"fmt"
	"net/url"
	"strings"

	"github.com/owenrumney/go-sarif/v3/pkg/report/v210/sarif"

	"github.com/lore/lore/check"
	"github.com/lore/lore/internal/platform/escape"
	"github.com/lore/lore/rules"
)

// GitHub refuses a run of over 25,000 results or 10 MB gzipped, and shows this many.
const (
	maxSARIFResults     = 5000
	maxSARIFDescription = 1024
)

func (v view) sarif() *sarif.Report {
	driver := sarif.NewToolComponent().WithName("lore")
	if v.Version != "" {
		driver.WithVersion(v.Version)
	}
	gaps := v.gaps()
	invocation := sarif.NewInvocation().WithExecutionSuccessful(len(gaps) == 0)
	notify := func(level, text string) {
		invocation.AddToolExecutionNotification(sarif.NewNotification().WithLevel(level).WithMessage(sarifMessage(text)))
	}
	for _, g := range v.skips() {
		if g.blocks {
			notify("error", g.String())
		} else {
			notify("note", fmt.Sprintf("skipped %s: %s (%s)", g.what(), g.why(), g.code))
		}
	}
	if v.idle() {
		notify("warning", v.summary())
	}

	// Code scanning passes a run without results, whatever its invocation says.
	var findings []check.Finding
	for _, g := range gaps {
		findings = append(findings, check.Finding{Convention: incompleteID, Blocks: true, Path: v.gapFile(g), Message: g.String()})
	}
	if findings = append(findings, v.gravestFirst()...); len(findings) > maxSARIFResults {
		notify("warning", fmt.Sprintf("%d more findings did not fit; --format json has them all", len(findings)-maxSARIFResults))
		findings = findings[:maxSARIFResults]
	}

	run := sarif.NewRun().WithTool(sarif.NewTool().WithDriver(driver)).WithColumnKind("unicodeCodePoints").AddInvocation(invocation)
	index, taken := map[string]int{}, names{}
	for _, f := range findings {
		if _, seen := index[f.Convention]; !seen {
			index[f.Convention] = len(driver.Rules)
			driver.Rules = append(driver.Rules, v.sarifRule(f))
		}
		result := v.sarifResult(f).WithRuleIndex(index[f.Convention])
		result.PartialFingerprints = map[string]string{"primaryLocationLineHash": taken.unique(fingerprint(f))}
		run.Results = append(run.Results, result)
	}
	report := sarif.NewReport()
	report.Runs = append(report.Runs, run)
	return report
}

func (v view) sarifRule(f check.Finding) *sarif.ReportingDescriptor {
	c := v.byID[f.Convention]
	if f.Convention == incompleteID {
		c = rules.Convention{Summary: "A convention that blocks could not be checked."}
	}
	text := func(s string) *sarif.MultiformatMessageString {
		return sarif.NewMultiformatMessageString().WithText(escape.Cut(escape.Text(s), maxSARIFDescription))
	}
	summary := cmp.Or(strings.TrimSpace(c.Summary), f.Convention)
	full := strings.TrimSpace(summary + " " + why(c))
	help := full
	for _, more := range []string{strings.TrimSpace(c.Advice), taughtBy(c)} {
		if more != "" {
			help += "\n\n" + more
		}
	}
	rule := sarif.NewReportingDescriptor().WithID(f.Convention).
		WithShortDescription(text(summary)).WithFullDescription(text(full)).WithHelp(text(help)).
		WithDefaultConfiguration(sarif.NewReportingConfiguration().WithLevel(string(level(f))))
	if len(c.Evidence) > 0 && escape.URL(c.Evidence[0].URL) != "" {
		rule.WithHelpURI(escape.URL(c.Evidence[0].URL))
	}
	return rule
}

func (v view) sarifResult(f check.Finding) *sarif.Result {
	text := v.headline(f)
	for _, field := range v.fields(f, false) {
		text += "\n" + field.label + ": " + field.text
	}
	// String, unlike EscapedPath, keeps a first segment with a colon from reading as a scheme.
	file := sarif.NewArtifactLocation().WithURI((&url.URL{Path: v.file(f.Path, f.Convention)}).String())
	region := sarif.NewRegion().WithStartLine(max(f.Line, 1))
	if f.Path != "" && f.Line > 0 {
		region.WithEndLine(max(f.EndLine, f.Line))
		if f.Column > 0 {
			region.WithStartColumn(f.Column)
		}
		if f.EndColumn > 0 {
			region.WithEndColumn(f.EndColumn)
		}
	}
	result := sarif.NewResult().WithRuleID(f.Convention).WithLevel(string(level(f))).WithMessage(sarifMessage(text)).
		AddLocation(sarif.NewLocation().WithPhysicalLocation(sarif.NewPhysicalLocation().WithArtifactLocation(file).WithRegion(region)))
	if f.Fix != nil && len(f.Fix.Edits) > 0 {
		edits := sarif.NewArtifactChange().WithArtifactLocation(file)
		for _, e := range f.Fix.Edits {
			replacement := sarif.NewReplacement().WithDeletedRegion(sarif.NewRegion().WithByteOffset(e.Start).WithByteLength(e.End - e.Start))
			if e.Text != "" {
				replacement.WithInsertedContent(sarif.NewArtifactContent().WithText(e.Text))
			}
			edits.AddReplacement(replacement)
		}
		result.Fixes = append(result.Fixes, sarif.NewFix().AddArtifactChange(edits))
	}
	return result
}

// sarifMessage breaks what SARIF would read as an embedded link.
func sarifMessage(text string) *sarif.Message {
	return sarif.NewMessage().WithText(strings.ReplaceAll(escape.Text(text), "](", `\](`))
}
