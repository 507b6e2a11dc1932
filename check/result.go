package check

import (
	"cmp"
	"slices"

	"github.com/lore/lore/rules"
)

// A Result is the outcome of one check. Its JSON form is `lore check --format json`.
type Result struct {
	Version    int         `json:"version"`
	Verdict    Verdict     `json:"result"`
	Score      int         `json:"score"`
	Findings   []Finding   `json:"findings"`
	Skipped    []Skip      `json:"skipped"`
	Dismissed  []Dismissed `json:"dismissed"`
	Exemptions []Exemption `json:"exemptions"`
	Passed     []string    `json:"passed"` // the conventions that ran in full and found nothing
	Notes      []string    `json:"notes"`  // what the reader should know about the run itself
	Model      Usage       `json:"model"`
}

// Verdict is the result of a check in one word.
type Verdict string

// The verdicts. Incomplete means that nothing that blocks was found, but not all of it was checked.
const (
	Pass       Verdict = "pass"
	Fail       Verdict = "fail"
	Incomplete Verdict = "incomplete"
)

// A Finding is one violation that a change introduced.
type Finding struct {
	Convention string         `json:"convention"`
	Severity   rules.Severity `json:"severity"`
	Tier       rules.Tier     `json:"tier"`
	Blocks     bool           `json:"blocks"`

	// A finding on a title or a commit has no Path, and one on a whole file has
	// no Line. Columns count code points from 1; the end is exclusive.
	Path      string `json:"path,omitempty"`
	Line      int    `json:"line,omitempty"`
	Column    int    `json:"column,omitempty"`
	EndLine   int    `json:"end_line,omitempty"`
	EndColumn int    `json:"end_column,omitempty"`
	Commit    string `json:"commit,omitempty"` // the commit whose message it is about
	Part      string `json:"part,omitempty"`   // without a Path: title, description, labels, commit or change

	Message     string `json:"message"`
	Fingerprint string `json:"fingerprint"`
	Text        string `json:"text,omitempty"`        // what is objected to
	Source      string `json:"source,omitempty"`      // the whole of Line, or the title or subject
	Declaration string `json:"declaration,omitempty"` // the enclosing Go declaration
	Fix         *Fix   `json:"fix,omitempty"`
	Model       string `json:"model,omitempty"` // the model that raised or confirmed it
}

// A Fix mends a finding.
type Fix struct {
	Text  string `json:"text"`  // the replacement code, or the fix in words
	Edits []Edit `json:"edits"` // empty if it cannot be applied safely

	Unsafe bool `json:"unsafe,omitempty"` // the edits can change what the program does
}

// An Edit replaces the bytes from Start up to End of the file at head.
type Edit struct {
	Start int    `json:"start"`
	End   int    `json:"end"`
	Text  string `json:"text"`
}

// A Skip says that a convention was not checked, on one file or at all.
type Skip struct {
	Convention string   `json:"convention"`
	Code       SkipCode `json:"code"`
	Reason     string   `json:"reason"`
	Path       string   `json:"path,omitempty"`
	Blocks     bool     `json:"blocks"` // it makes the check incomplete
}

// SkipCode is the kind of reason for a skip.
type SkipCode string

// The skip codes. Only CouldNotCheck can make a check incomplete.
const (
	CouldNotCheck SkipCode = "could_not_check"
	NotApplicable SkipCode = "not_applicable"
	Muted         SkipCode = "muted"
	NoModel       SkipCode = "no_model"
)

// Dismissed is a finding that a maintainer cleared.
type Dismissed struct {
	Finding
	Command string `json:"command"` // skip, dismiss or retire
	By      string `json:"by"`
	Reason  string `json:"reason"`
	URL     string `json:"url,omitempty"`
}

// An Exemption is something that the change added and that keeps code from being checked.
type Exemption struct {
	Kind       ExemptionKind `json:"kind"`
	Path       string        `json:"path"`
	Line       int           `json:"line,omitempty"`
	Convention string        `json:"convention,omitempty"`
	Reason     string        `json:"reason"`
}

// ExemptionKind says how code was exempted.
type ExemptionKind string

// The kinds of exemption: a lore:ignore comment, a generated marker, a move
// into vendored code and a move to an excluded path.
const (
	Ignored   ExemptionKind = "ignore"
	Generated ExemptionKind = "generated"
	Vendored  ExemptionKind = "vendored"
	Excluded  ExemptionKind = "excluded"
)

var penalties = map[rules.Severity]int{rules.Error: 10, rules.Warning: 3, rules.Note: 1}

// Settle sorts the lists and derives Verdict and Score from them. Call it after changing a result.
func (r *Result) Settle() {
	r.Version, r.Verdict, r.Score = 1, Pass, 100
	unclean := map[string]bool{}
	for _, s := range r.Skipped {
		if s.Code != NotApplicable || s.Path == "" { // A file that it does not apply to leaves no gap.
			unclean[s.Convention] = true
		}
		if s.Blocks {
			r.Verdict = Incomplete
		}
	}
	for _, f := range r.Findings {
		unclean[f.Convention] = true
		r.Score = max(r.Score-penalties[f.Severity], 0)
		if f.Blocks {
			r.Verdict = Fail
		}
	}
	r.Passed = slices.DeleteFunc(r.Passed, func(id string) bool { return unclean[id] })

	slices.Sort(r.Passed)
	slices.SortStableFunc(r.Findings, func(a, b Finding) int {
		return cmp.Or(cmp.Compare(a.Path, b.Path), cmp.Compare(a.Line, b.Line),
			cmp.Compare(a.Column, b.Column), cmp.Compare(a.Convention, b.Convention))
	})
	slices.SortStableFunc(r.Skipped, func(a, b Skip) int {
		return cmp.Or(cmp.Compare(a.Convention, b.Convention), cmp.Compare(a.Path, b.Path), cmp.Compare(a.Reason, b.Reason))
	})
	slices.SortStableFunc(r.Exemptions, func(a, b Exemption) int {
		return cmp.Or(cmp.Compare(a.Path, b.Path), cmp.Compare(a.Line, b.Line))
	})
	r.Findings, r.Skipped, r.Dismissed = orEmpty(r.Findings), orEmpty(slices.Compact(r.Skipped)), orEmpty(r.Dismissed)
	r.Exemptions, r.Passed, r.Notes = orEmpty(r.Exemptions), orEmpty(r.Passed), orEmpty(r.Notes)
	r.Model.Conventions = orEmpty(r.Model.Conventions)
}

// orEmpty keeps null out of the JSON.
func orEmpty[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}
