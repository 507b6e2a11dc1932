package check

import (
	"context"
	"slices"

	"github.com/lore/lore/rules"
)

// consultJudge puts the judgment conventions, and the candidates of the structural ones, to the judge.
func (r *run) consultJudge(ctx context.Context) {
	cases := r.takeCases()
	if len(cases) == 0 || ctx.Err() != nil {
		return
	}
	ruling := r.ask(ctx, cases)
	r.result.Model = ruling.Usage
	r.result.Notes = append(r.result.Notes, ruling.Notes...)
	for _, s := range ruling.Skipped {
		if s.Code == NoModel && r.ModelRequired {
			s.Code = CouldNotCheck
		}
		if c := r.byID(s.Convention); c != nil {
			r.skip(c, s.Code, s.Path, s.Reason)
		}
	}
	files := map[string]*file{}
	for _, f := range r.files {
		files[f.Path] = f
	}
	seen := fingerprinter{}
	for _, f := range ruling.Findings {
		c := r.byID(f.Convention)
		if c == nil || c.Judge == nil {
			continue
		}
		f.Severity, f.Tier, f.Blocks = c.EffectiveSeverity(), c.Tier(), c.Blocks()
		if f.Fingerprint == "" {
			seen.mark(&f, normalText(f.Text))
		}
		if file := files[f.Path]; file == nil || !file.ignores.silence(c, f.Line) {
			r.result.Findings = append(r.result.Findings, f)
		}
	}
}

// takeCases lists what the judge must decide. Candidates leave the result: they are not findings until confirmed.
func (r *run) takeCases() []Case {
	candidates := map[string][]Finding{}
	r.result.Findings = slices.DeleteFunc(r.result.Findings, func(f Finding) bool {
		if f.Tier == rules.Structural {
			candidates[f.Convention] = append(candidates[f.Convention], f)
		}
		return f.Tier == rules.Structural
	})
	var cases []Case
	for _, c := range r.conventions {
		if c.Tier() != rules.Judgment && len(candidates[c.ID]) == 0 {
			continue
		}
		next := Case{Convention: c.Convention, Candidates: candidates[c.ID]}
		for _, f := range r.files {
			if c.applies(f) && !f.landed {
				next.Files = append(next.Files, r.shownTo(c, f))
			}
		}
		cases = append(cases, next)
	}
	return cases
}

func (r *run) ask(ctx context.Context, cases []Case) Ruling {
	reason := "no model is set up; set GEMINI_API_KEY or LORE_MODEL_URL"
	var ruling Ruling
	if r.Judge != nil {
		answer, err := r.Judge.Judge(ctx, r.change, cases)
		if err == nil {
			return answer
		}
		ruling.Usage, reason = answer.Usage, err.Error()
	}
	for _, c := range cases {
		ruling.Skipped = append(ruling.Skipped, Skip{Convention: c.Convention.ID, Code: NoModel, Reason: reason})
	}
	return ruling
}
