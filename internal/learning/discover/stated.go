package discover

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/lore/lore/check"
	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/learning/guides"
	"github.com/lore/lore/internal/learning/teach"
	"github.com/lore/lore/rules"
)

// Guides counts the rules that a project's guides state, by what became of them.
type Guides struct {
	Rules     int `json:"rules"`
	NeedModel int `json:"need_model"`
	Enforced  int `json:"enforced"` // by a linter or by CI
}

// A written rule with no rule of lore's ranks below anything that the project was seen to do.
const judgedGuideScore = guideScore / 100

// fromStated takes each rule that the guides state the way of a taught sentence.
// One that is proposed already is cited there; the rest become proposals.
func (d *discovery) fromStated(ctx context.Context, proposals []Proposal, statements []guides.Statement, tree fs.FS) ([]Proposal, error) {
	statements = slices.DeleteFunc(slices.Clone(statements), func(s guides.Statement) bool { return !s.IsRule() })
	if len(statements) == 0 {
		return proposals, nil
	}
	project, err := d.project()
	if err != nil {
		return nil, err
	}
	readings, err := teach.Interpret(ctx, statements, project)
	if err != nil {
		return nil, err
	}
	linters, _ := guides.ReadLinters(tree) // markWritten reports a file that cannot be read.
	counted := map[string]bool{}
	for i, r := range readings {
		c, s := r.Convention, statements[i]
		if !counted[c.ID] {
			counted[c.ID] = true
			d.result.Guides.count(c, len(linters.Enforcing(c, guides.Ban{})) > 0)
		}
		twin := slices.IndexFunc(proposals, func(p Proposal) bool { return slices.ContainsFunc(p.Documented, s.Is) || p.says(r) })
		if twin < 0 {
			twin, proposals = len(proposals), append(proposals, stated(r, s))
		} else if p := &proposals[twin]; p.Source != Guide && len(p.Documented) == 0 {
			p.score += guideScore / 4
		}
		proposals[twin].document(s)
	}
	return proposals, nil
}

func (g *Guides) count(c rules.Convention, enforced bool) {
	switch {
	case enforced:
		g.Enforced++
	case c.Judge == nil:
		g.Rules++
	default:
		g.NeedModel++
	}
}

func stated(r teach.Reading, s guides.Statement) Proposal {
	c := r.Convention
	p := Proposal{Convention: c, Source: Guide, score: guideScore, Basis: fmt.Sprintf("written in %s:%d", s.File, s.Line)}
	p.Evidence = []rules.Evidence{{Quote: s.Text}}
	p.Why = cmp.Or(p.Why, fmt.Sprintf("The project's guide says so, in %s:%d.", s.File, s.Line))
	// A rule that the code is seen to break will come up again.
	if slices.ContainsFunc(r.Hits, func(f check.Finding) bool { return lang.Of(f.Path) != lang.None }) {
		p.score *= 1.5
	}
	if c.Rule == nil {
		p.score, p.Preview.sentence = judgedGuideScore, true
	} else if c.EffectiveSeverity() == rules.Error {
		p.Severity = rules.Warning
	}
	return p
}

// says reports whether a proposal asks for what a statement does. What is asked of a commit's subject is asked of the title too.
func (p Proposal) says(r teach.Reading) bool {
	c := r.Convention
	if r.Catalogued {
		subject := strings.NewReplacer("commit-subject-", "", "commit-", "", "title-", "")
		limit := func(c rules.Convention) string {
			if c.Rule == nil {
				return ""
			}
			return string(c.Rule.Options["width"])
		}
		return subject.Replace(p.ID) == subject.Replace(c.ID) && limit(p.Convention) == limit(c)
	}
	ours, theirs := guides.BannedBy(p.Convention), guides.BannedBy(c)
	banned := func(name string) bool {
		return slices.ContainsFunc(slices.Concat(ours.Modules, ours.Names), func(own string) bool { return own == name || strings.HasSuffix(own, "/"+name) })
	}
	names := slices.Concat(theirs.Modules, theirs.Names)
	return p.ID == c.ID || sameRule(p.Convention, c) || len(names) == 1 && banned(names[0])
}
