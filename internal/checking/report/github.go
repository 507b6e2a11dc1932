package report

import (
	"fmt"
	"strings"

	"github.com/lore/lore/check"
	"github.com/lore/lore/internal/platform/english"
	"github.com/lore/lore/internal/platform/escape"
	"github.com/lore/lore/rules"
)

// GitHub shows this many annotations of each level for a step, and cuts their messages.
const (
	maxAnnotations       = 10
	maxAnnotationMessage = 2000 // Code points; the runner counts 4096 UTF-16 units.
)

type annotation struct {
	title, message string
	at             check.Finding // only its place
	plain          string        // its line in the log, if it is one too many
}

func (v view) github() string {
	byLevel := map[rules.Severity][]annotation{}
	add := func(level rules.Severity, a annotation) { byLevel[level] = append(byLevel[level], a) }
	if v.idle() {
		add(rules.Warning, annotation{title: "lore", message: v.summary()})
	}
	// A broken file can cause many gaps, which must not crowd out the findings.
	if gaps := v.gaps(); len(gaps) > 0 {
		var lines []string
		for _, g := range gaps {
			lines = append(lines, g.String())
		}
		add(rules.Error, annotation{title: "lore: incomplete", message: strings.Join(lines, "\n")})
	}
	for _, f := range v.Result.Findings {
		plain := fmt.Sprintf("%s: %s [%s]", place(f), v.message(f), f.Convention)
		add(level(f), annotation{title: f.Convention, message: v.details(f), at: f, plain: plain})
	}

	var out strings.Builder
	for _, l := range []struct {
		level   rules.Severity
		command string
	}{{rules.Error, "error"}, {rules.Warning, "warning"}, {rules.Note, "notice"}} {
		shown, rest := byLevel[l.level], []annotation(nil)
		if len(shown) > maxAnnotations {
			shown, rest = shown[:maxAnnotations-1:maxAnnotations-1], shown[maxAnnotations-1:]
			shown = append(shown, annotation{title: "lore", message: english.Count(len(rest), "more "+string(l.level)) + " in the job's log"})
		}
		for _, a := range shown {
			out.WriteString(a.command(l.command))
		}
		for _, a := range rest {
			out.WriteString(escape.Line(a.plain) + "\n")
		}
	}
	return out.String() + v.summary() + "\n"
}

func (a annotation) command(name string) string {
	data := strings.NewReplacer("%", "%25", "\n", "%0A")
	property := strings.NewReplacer("%", "%25", "\n", "%0A", ":", "%3A", ",", "%2C")
	var properties string
	if f := a.at; f.Path != "" {
		properties = "file=" + property.Replace(escape.Text(f.Path)) + ","
		if f.Line > 0 {
			properties += fmt.Sprintf("line=%d,endLine=%d,", f.Line, max(f.EndLine, f.Line))
		}
		// GitHub takes columns only within one line.
		if f.Line > 0 && f.Column > 0 && f.EndLine <= f.Line {
			properties += fmt.Sprintf("col=%d,endColumn=%d,", f.Column, max(f.EndColumn-1, f.Column))
		}
	}
	message := escape.Cut(escape.Text(a.message), maxAnnotationMessage)
	return fmt.Sprintf("::%s %stitle=%s::%s\n", name, properties, property.Replace(escape.Line(a.title)), data.Replace(message))
}
