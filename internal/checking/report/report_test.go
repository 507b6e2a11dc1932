package report_test

import (
	"encoding/json"
	"encoding/xml"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/lore/lore/check"
	"github.com/lore/lore/internal/checking/report"
	"github.com/lore/lore/rules"
)

var update = flag.Bool("update", false, "rewrite the golden files")

func settled(r check.Result, conventions ...rules.Convention) report.Report {
	r.Settle()
	return report.Report{Result: &r, Conventions: conventions}
}

func write(t testing.TB, format report.Format, r report.Report) string {
	t.Helper()
	var out strings.Builder
	if err := report.Write(&out, format, r, report.Options{}); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func sample() report.Report {
	errorsIs := check.Finding{
		Convention: "errors-is", Severity: rules.Error, Tier: rules.Mechanical, Blocks: true, Fingerprint: "f1",
		Path: "store/user.go", Line: 42, Column: 5, EndLine: 42, EndColumn: 18,
		Message: "Compare errors with errors.Is, not ==.", Source: "\tif err == io.EOF {",
		Fix: &check.Fix{Text: "errors.Is(err, io.EOF)", Edits: []check.Edit{{Start: 900, End: 913, Text: "errors.Is(err, io.EOF)"}}},
	}
	again := errorsIs
	again.Path, again.Fingerprint = "store/ü, v.go", "f2"
	spend := check.Spend{Calls: 2, InputTokens: 1800, OutputTokens: 90, CostUSD: 0.0012}
	r := settled(check.Result{
		Findings: []check.Finding{errorsIs, again, {
			Convention: "clear-title", Severity: rules.Warning, Tier: rules.Judgment, Fingerprint: "f3",
			Part: "title", Source: "Fix stuff", Message: "The title does not say what changes.", Model: "model-1",
		}, {
			Convention: "short-subject", Severity: rules.Error, Tier: rules.Mechanical, Fingerprint: "f4",
			Part: "commit", Commit: "0123456789abcdef", Source: "A long subject", Message: "Keep subjects short.",
		}, {
			Convention: "header", Severity: rules.Note, Tier: rules.Mechanical, Fingerprint: "f5", Path: "new.go", Message: "Start with the licence.",
		}},
		Skipped: []check.Skip{
			{Convention: "errors-is", Code: check.CouldNotCheck, Path: "bad.go", Reason: "does not parse", Blocks: true},
			{Convention: "wrap-errors", Code: check.CouldNotCheck, Path: "bad.go", Reason: "does not parse", Blocks: true},
			{Convention: "type-label", Code: check.NotApplicable, Reason: "there are no labels yet"},
		},
		Dismissed:  []check.Dismissed{{Finding: errorsIs, Command: "dismiss", By: "reviewer-2", Reason: "never wrapped", URL: "https://example.com/1"}},
		Exemptions: []check.Exemption{{Kind: check.Ignored, Path: "a.go", Line: 7, Convention: "errors-is", Reason: "the reader's contract"}},
		Passed:     []string{"no-print"},
		Notes:      []string{"The title comes from the event, and may be stale."},
		Model:      check.Usage{Spend: spend, Conventions: []check.ConventionSpend{{Convention: "clear-title", Spend: spend}}},
	}, rules.Convention{
		ID: "errors-is", Summary: errorsIs.Message, Why: "A wrapped error never equals its sentinel.",
		Evidence: []rules.Evidence{{
			Change: 318, Reviewer: "reviewer-1", Date: "2025-03-04", Quote: "This one can be\nwrapped.",
			URL: "https://gitlab.example.com/a/b/-/merge_requests/318#note_1",
		}, {Change: 344}},
	}, rules.Convention{ID: "clear-title", Summary: "Say what changes.", Advice: "Name the part and its new behaviour."})
	r.Footer = []string{"A maintainer can clear a finding with `/lore dismiss ID reason`."}
	return r
}

// hostile has the same text in every field that comes from outside.
func hostile(text string) report.Report {
	f := check.Finding{
		Convention: "a", Severity: rules.Error, Blocks: true, Path: text, Line: 1, Column: 3, EndColumn: 9,
		Message: text, Source: text, Model: text, Fix: &check.Fix{Text: text, Edits: []check.Edit{{Text: text}}},
	}
	title := f
	title.Path = ""
	return settled(check.Result{
		Findings:   []check.Finding{f, f, title},
		Skipped:    []check.Skip{{Convention: "b", Code: check.CouldNotCheck, Path: text, Reason: text, Blocks: true}},
		Dismissed:  []check.Dismissed{{Finding: f, By: text, Reason: text, URL: text}},
		Exemptions: []check.Exemption{{Path: text, Convention: text, Reason: text}},
		Notes:      []string{text},
	}, rules.Convention{ID: "a", Summary: text, Why: text, Evidence: []rules.Evidence{{URL: text, Reviewer: text, Quote: text}}})
}

const attack = "::error::x ##[error]y \x1b[2J\u202e\xff\n/merge\n  ::stop-commands::z\n```\n@everyone <script> ]]> 100%\r😀"

func TestGolden(t *testing.T) {
	for _, format := range report.Formats() {
		got, path := write(t, report.Format(format), sample()), filepath.Join("testdata", format+".golden")
		if *update {
			if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		want, _ := os.ReadFile(path)
		if diff := cmp.Diff(string(want), got); diff != "" {
			t.Errorf("%s (-want +got); run go test ./internal/checking/report -update:\n%s", format, diff)
		}
	}
}

func TestSchemas(t *testing.T) {
	data := os.Getenv("LORE_TEST_DATA")
	if data == "" {
		t.Skip("LORE_TEST_DATA is not set")
	}
	compiler := jsonschema.NewCompiler()
	compiler.AssertFormat()
	for format, file := range map[report.Format]string{report.SARIF: "sarif-2.1.0.json", report.CodeQuality: "gitlab-codequality-item.json"} {
		schema := compiler.MustCompile(filepath.Join(data, "schemas", file))
		for _, r := range []report.Report{sample(), hostile(attack), settled(check.Result{})} {
			out := write(t, format, r)
			value, err := jsonschema.UnmarshalJSON(strings.NewReader(out))
			items, isList := value.([]any)
			if !isList {
				items = []any{value}
			}
			for _, item := range items {
				if invalid := schema.Validate(item); err != nil || invalid != nil || strings.Contains(out, `: ""`) {
					t.Errorf("%s is invalid or has an empty string: %v %v\n%s", format, err, invalid, out)
				}
			}
		}
	}
}

func TestNeverGreenUnchecked(t *testing.T) {
	gap := settled(check.Result{Passed: []string{"a"}, Skipped: []check.Skip{{Convention: "b", Code: check.CouldNotCheck, Reason: "r", Blocks: true}}})
	unexplained := settled(check.Result{})
	unexplained.Result.Verdict = check.Incomplete
	idle, clean := settled(check.Result{}), settled(check.Result{Passed: []string{"a"}})
	for format, mark := range map[report.Format]string{
		report.Text: "Incomplete", report.JSON: `"incomplete"`, report.SARIF: `"ruleId": "lore/incomplete"`,
		report.CodeQuality: `"critical"`, report.JUnit: "<error ", report.GitHub: "::error ", report.Markdown: "Incomplete",
	} {
		for _, r := range []report.Report{gap, unexplained} {
			if out := write(t, format, r); !strings.Contains(out, mark) || strings.Contains(out, "Passed") {
				t.Errorf("%s of an incomplete check lacks %s:\n%s", format, mark, out)
			}
		}
		if out := write(t, format, idle); !strings.Contains(out, "No convention ran") || strings.Contains(out, "Passed") {
			t.Errorf("%s does not say that nothing ran:\n%s", format, out)
		}
		if out := write(t, format, clean); strings.Contains(out, mark) || strings.Contains(out, "No convention") || strings.Contains(out, "null") {
			t.Errorf("%s of a clean check:\n%s", format, out)
		}
	}
}

func TestStatus(t *testing.T) {
	long := settled(check.Result{Skipped: []check.Skip{{Code: check.CouldNotCheck, Blocks: true, Reason: "😀\n" + strings.Repeat("é", 200)}}})
	for want, r := range map[string]report.Report{
		"Failed: 2 errors, 1 warning, 1 note, 1 on trial, 1 dismissed, 1 exemption. 6 conventions ran, 3 skipped. Score 66/100. See errors-is": sample(),
		"Passed: no findings. 1 convention ran. Score 100/100.":                                                                                settled(check.Result{Passed: []string{"a"}}),
		"No convention ran, so nothing was checked (1 skipped).":                                                                               settled(check.Result{Skipped: []check.Skip{{Convention: "a", Code: check.NoModel}}}),
		"Incomplete: no convention ran. \ufffd " + strings.Repeat("é", 106) + "…":                                                              long,
	} {
		if got := report.Status(r); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestMarker(t *testing.T) {
	x := strings.Repeat
	for _, c := range []struct {
		source                     string
		column, endLine, endColumn int
		line, marker               string
	}{
		{"\ta\t:= bad", 7, 1, 10, "    a    := bad", "            ^^^"},
		{"日本 e\u0301 語語 x\r", 7, 1, 9, "日本 e\u0301 語語 x", "       ^^^^"},
		{"\x1b\xe9 ##[ bad", 8, 1, 11, `\x1b\xe9 ##\[ bad`, "              ^^^"},
		{"  whole line", 0, 0, 0, "  whole line", "  ^^^^^^^^^^"},
		{"f(func() {", 3, 4, 2, "f(func() {", "  ^^^^^^^^"},
		{"point", 2, 0, 0, "point", " ^"},
		{"cut…", 99, 1, 102, "…bad…", " ^^^"},
		{"short", 99, 1, 200, "short", "     ^"},
		{x("a", 5000) + "bad" + x("z", 5000), 5001, 1, 5004, "…" + x("a", 40) + "bad" + x("z", 76) + "…", x(" ", 41) + "^^^"},
	} {
		f := check.Finding{Path: "a", Line: 1, Severity: rules.Note, Text: "bad", Source: c.source, Column: c.column, EndLine: c.endLine, EndColumn: c.endColumn}
		want := "   1 | " + c.line + "\n     | " + c.marker + " note\n"
		if got := write(t, report.Text, settled(check.Result{Findings: []check.Finding{f}})); !strings.Contains(got, want) {
			t.Errorf("got\n%swant\n%s", got, want)
		}
	}
}

func TestColorOnlyAddsColor(t *testing.T) {
	var out strings.Builder
	if err := report.Write(&out, report.Text, sample(), report.Options{Color: true}); err != nil {
		t.Fatal(err)
	}
	stripped := regexp.MustCompile("\x1b\\[[0-9;]+m").ReplaceAllString(out.String(), "")
	if diff := cmp.Diff(write(t, report.Text, sample()), stripped); diff != "" || stripped == out.String() {
		t.Errorf("no colour, or more than colour:\n%s", diff)
	}
}

func TestLimits(t *testing.T) {
	var findings []check.Finding
	for i := range 6000 {
		findings = append(findings, check.Finding{Convention: "a", Severity: rules.Warning, Path: "a.go", Line: i + 1, Message: strings.Repeat("&", 400)})
	}
	r := settled(check.Result{Findings: append(findings, check.Finding{Convention: "gravest", Severity: rules.Error, Blocks: true, Path: "z.go"})})
	for format, fits := range map[report.Format]func(string) bool{
		report.Markdown: func(out string) bool { return len(out) < 1<<20 },
		report.JUnit:    func(out string) bool { return len(out) < 30e6 && strings.Count(out, "<testcase") < 6000 },
		report.SARIF:    func(out string) bool { return strings.Count(out, `"ruleId"`) == 5000 },
		report.GitHub: func(out string) bool {
			return strings.Count(out, "::warning ") == 10 && strings.Contains(out, "a.go:6000")
		},
	} {
		if out := write(t, format, r); !fits(out) || !strings.Contains(out, "gravest") || !strings.Contains(out, " more ") {
			t.Errorf("%s of %d bytes is over its limit, lost the error, or does not say what it left out", format, len(out))
		}
	}
}

func TestRepeatsStayApart(t *testing.T) {
	for format, name := range map[report.Format]string{
		report.CodeQuality: `"fingerprint": ".*"`, report.SARIF: `"primaryLocationLineHash": ".*"`, report.JUnit: `classname="[^"]*" name="[^"]*"`,
	} {
		seen := map[string]bool{}
		for _, match := range regexp.MustCompile(name).FindAllString(write(t, format, hostile("same")), -1) {
			seen[match] = true
		}
		if len(seen) != 4 {
			t.Errorf("%s: three findings and a gap have the names %v", format, seen)
		}
	}
}

func FuzzTextStaysText(f *testing.F) {
	for _, seed := range []string{attack, ":", "##", "", "\t::a", "/merge"} {
		f.Add(seed)
	}
	command := regexp.MustCompile(`(?m)^\s*::|##\[|^/merge|[\x00-\x08\x0b-\x1f\x{202e}]`)
	own := regexp.MustCompile(`(?m)^::error (file=[^:,]*,[a-zA-Z0-9=,]*)?title=(a|lore%3A incomplete)::`)
	f.Fuzz(func(t *testing.T, text string) {
		r := hostile(text)
		for _, format := range report.Formats() {
			out := write(t, report.Format(format), r)
			if format == "github" {
				out = own.ReplaceAllString(out, "annotation ")
			}
			if format == "text" { // A path starts a line there, and a log has no quick actions.
				out = strings.ReplaceAll(out, "/merge", "merge")
			}
			if !utf8.ValidString(out) || command.MatchString(out) {
				t.Errorf("%s lets %q act:\n%s", format, command.FindString(out), out)
			}
		}
		var decoded check.Result
		if err := json.Unmarshal([]byte(write(t, report.JSON, r)), &decoded); err != nil || decoded.Notes[0] != string([]rune(text)) {
			t.Errorf("JSON is not faithful: %v, %q", err, decoded.Notes)
		}
		if err := xml.Unmarshal([]byte(write(t, report.JUnit, r)), new(struct{})); err != nil {
			t.Error(err)
		}
	})
}

func ExampleParseFormat() {
	fmt.Println(report.ParseFormat("SARIF"))
	_, err := report.ParseFormat("xml")
	fmt.Println(err)
	// Output:
	// sarif <nil>
	// unknown format "xml"; want one of text, json, sarif, codequality, junit, github, markdown
}

func TestManualShowsRealOutput(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/output.md")
	_, shown, _ := strings.Cut(string(manual), "```text\n")
	shown, _, _ = strings.Cut(shown, "```")
	if err != nil || shown == "" || !strings.Contains(write(t, report.Text, sample()), shown) {
		t.Errorf("the sample in docs/output.md is not in testdata/text.golden (%v):\n%s", err, shown)
	}
}
