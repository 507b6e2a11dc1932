package discover

import (
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/lore/lore/rules"
)

// merge adds what the git log shows to what reviewers ask for. Where both name
// one convention, the log's rule wins, since it was fitted to what was merged,
// and the threads are its evidence. But a habit holds only in the files that keep it
// unasked, so a proven rule for the files in which reviewers do ask for it stays.
func merge(asked, habitual []Proposal) []Proposal {
	// What is asked of a commit's subject is asked of the title that it becomes.
	subject := strings.NewReplacer("commit-subject-", "", "commit-", "", "title-", "")
	for _, h := range habitual {
		i := slices.IndexFunc(asked, func(p Proposal) bool {
			sameID := subject.Replace(p.ID) == subject.Replace(h.ID) && sameTrailer(p.Convention, h.Convention)
			return p.Source != Habit && p.Source != Migration && (sameID || sameRule(p.Convention, h.Convention))
		})
		if i < 0 {
			asked = append(asked, h)
			continue
		}
		p := &asked[i]
		p.score = max(p.score, h.score) + min(p.score, h.score)/4
		if p.Judge == nil && p.Support.Caught > 1 && h.Paths != nil && !sameRule(p.Convention, h.Convention) {
			continue
		}
		h.Evidence = slices.Concat(p.Evidence, h.Evidence)
		p.Convention, p.Source, p.Basis = h.Convention, h.Source, h.Basis+"; "+p.Basis
		p.Kept = h.Kept
		p.Support.Tried, p.Support.Caught, p.Support.Replayed, p.Support.Flagged = 0, 0, 0, 0 // They were of the other rule.
	}
	return asked
}

func sameRule(a, b rules.Convention) bool {
	return a.Rule != nil && reflect.DeepEqual(a.Rule, b.Rule) && slices.Equal(a.Paths, b.Paths)
}

// sameTrailer is false for two rules that ask for different trailers. They come with one id, and a project may want both.
func sameTrailer(a, b rules.Convention) bool {
	return a.Rule == nil || b.Rule == nil || string(a.Rule.Options["trailer"]) == string(b.Rule.Options["trailer"])
}

// reconcile sets proposals against the project's conventions. One that the
// project has takes its keys from there, one that it retired is dropped, and
// the rest get ids that nothing else has.
func reconcile(proposals []Proposal, existing []rules.Convention) []Proposal {
	twins := make([]*rules.Convention, len(proposals))
	taken := map[string]bool{}
	// Ids drift as clusters grow and people rename files, so the evidence speaks first.
	for _, same := range []func(Proposal, rules.Convention) bool{
		func(p Proposal, c rules.Convention) bool { return p.ID == c.ID && sameEvidence(p, c) },
		sameEvidence,
		func(p Proposal, c rules.Convention) bool {
			return p.ID == c.ID && sameTrailer(p.Convention, c) || sameRule(p.Convention, c)
		},
	} {
		for j, c := range existing {
			for i, p := range proposals {
				if twins[i] == nil && (!taken[c.ID] || c.Status == rules.Retired && p.ID == c.ID) && same(p, c) {
					twins[i], taken[c.ID] = &existing[j], true
				}
			}
		}
	}
	for _, c := range existing {
		taken[c.ID] = true
	}
	var kept []Proposal
	for i, p := range proposals {
		switch twin := twins[i]; {
		case twin == nil:
			base := p.ID
			for n := 2; taken[p.ID]; n++ {
				p.ID = base + "-" + strconv.Itoa(n)
			}
			taken[p.ID] = true
			p.Version, p.Status, p.Origin = rules.Version, rules.Proposed, rules.Origin{}
		case twin.Status == rules.Retired:
			continue
		default:
			found := p.Evidence
			p.Convention, p.Saved = *twin, true
			p.Evidence, p.onFile = found, twin.Evidence
		}
		kept = append(kept, p)
	}
	return kept
}

// sameEvidence reports whether a proposal cites most of the threads that a convention does.
func sameEvidence(p Proposal, c rules.Convention) bool {
	shared, cited := 0, 0
	for _, e := range c.Evidence {
		if e.Thread != "" {
			cited++
		}
		if cites(p.Evidence, e) >= 0 {
			shared++
		}
	}
	return shared >= 2 && 2*shared > cited
}

// cites returns where evidence has the thread of e, or -1.
func cites(evidence []rules.Evidence, e rules.Evidence) int {
	return slices.IndexFunc(evidence, func(other rules.Evidence) bool { return e.Thread != "" && other.Thread == e.Thread })
}
