package derive

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/rules"
)

// A vote is a guess with all the edits that made it.
type vote struct {
	guess
	edits []int
	fixes map[[2]string]int
	order int
}

// maxPatterns bounds the pattern rules that are returned for one language.
const maxPatterns = 12

// patterns derives pattern rules for the language that most edits are in. It reports whether most of the edits parsed.
func (l Lesson) patterns(touches []*touch) (candidates []Candidate, parsed bool) {
	language := commonestLanguage(touches)
	var mends []*mend
	for _, t := range touches {
		if t.Part != InFile || language == lang.None || lang.Of(t.Path) != language {
			continue
		}
		if m := newMend(t, language); m != nil {
			mends = append(mends, m)
		}
	}
	votes := l.votes(mends)
	votes = append(votes, l.unions(votes)...)
	votes = slices.DeleteFunc(votes, func(v *vote) bool {
		// Reviewed code is often rewritten or left as it was, so one clear edit may speak for the others. The gates will tell.
		return l.occasions(v.edits) < 2 && (v.bare || !v.named || len(v.rule.Relations()) > 0 || !l.Edits[v.edits[0]].Reviewed)
	})
	most := 0
	for _, v := range votes {
		most = max(most, len(v.edits))
	}
	// Real edits are noisy, so a likelier reading may explain somewhat fewer of them.
	lags := func(v *vote) int { return 4 * (most - len(v.edits)) / most }
	slices.SortStableFunc(votes, func(a, b *vote) int { return cmp.Or(lags(a)-lags(b), int(a.reading-b.reading), a.order-b.order) })
	bans := l.importBans(mends)
	if len(bans) > 0 && bans[0].Plain {
		candidates, bans = bans, nil
	}
	for _, v := range votes[:min(len(votes), maxPatterns)] {
		for _, c := range l.candidatesOf(v, language, mends[0]) {
			c.Rule = l.Words.Completed(c.Rule, language)
			candidates = append(candidates, c)
		}
	}
	return append(candidates, bans...), 4*len(mends) >= 3*len(touches)
}

func commonestLanguage(touches []*touch) lang.Language {
	edits := map[lang.Language]int{}
	best := lang.None
	for _, t := range touches {
		language := lang.Of(t.Path)
		edits[language]++
		if t.Part == InFile && language != lang.None && (best == lang.None || edits[language] > edits[best]) {
			best = language
		}
	}
	return best
}

func (l Lesson) votes(mends []*mend) []*vote {
	shared := l.sharedTokens(mends, func(m *mend) []string { return normals(m.old, m.leaves()) })
	sharedNew := l.sharedTokens(mends, func(m *mend) []string { return normals(m.now, m.added()) })
	var votes []*vote
	byRule := map[string]*vote{}
	for _, m := range mends {
		g := &guesser{mend: m, words: l.Words, shared: shared, sharedNew: sharedNew}
		for _, one := range g.guessAll() {
			v := byRule[Key(one.rule)]
			if v == nil {
				v = &vote{guess: one, fixes: map[[2]string]int{}, order: len(votes)}
				byRule[Key(one.rule)], votes = v, append(votes, v)
			}
			v.reading = min(v.reading, one.reading)
			if !slices.Contains(v.edits, m.index) {
				v.edits = append(v.edits, m.index)
				v.fixes[one.fixed]++
			}
		}
	}
	return votes
}

// sharedTokens returns the tokens that two occasions have, and among many edits a good part of them.
func (l Lesson) sharedTokens(mends []*mend, tokens func(*mend) []string) map[string]bool {
	edits := map[string][]int{}
	for _, m := range mends {
		for _, token := range tokens(m) {
			edits[token] = appendNew(edits[token], m.index)
		}
	}
	shared := map[string]bool{}
	for token, in := range edits {
		shared[token] = l.occasions(in) >= 2 && (5*len(in) >= 2*len(mends) || token != "" && l.Words.Names(token))
	}
	return shared
}

// unions joins patterns that explain different edits in the same way. One that only a single edit shows must be named.
func (l Lesson) unions(votes []*vote) []*vote {
	var unions []*vote
	for i, first := range votes {
		joined := *first
		for _, other := range votes[i+1:] {
			sure := func(v *vote) bool { return !v.bare && (l.occasions(v.edits) >= 2 || v.named && v.reading <= readAdded) }
			overlaps := slices.ContainsFunc(other.edits, func(e int) bool { return slices.Contains(joined.edits, e) })
			if overlaps || !sure(first) || !sure(other) || other.reading != first.reading || Key(withoutPatterns(other.rule)) != Key(withoutPatterns(first.rule)) {
				continue
			}
			joined.rule.Pattern, joined.edits = slices.Concat(joined.rule.Pattern, other.rule.Pattern), slices.Concat(joined.edits, other.edits)
			joined.anchors, joined.fixes, joined.wider = slices.Concat(joined.anchors, other.anchors), nil, nil
			joined.rule.Imports = merge(joined.rule.Imports, other.rule.Imports)
		}
		if len(joined.edits) > len(first.edits) && len(joined.rule.Pattern) <= maxJoined && !slices.ContainsFunc(votes, joined.isMatchedBy) {
			unions = append(unions, &joined)
		}
	}
	return unions
}

// isMatchedBy reports whether a single pattern explains as much as a union, and as well.
func (v *vote) isMatchedBy(single *vote) bool {
	return single.reading <= v.reading && !single.bare && len(single.edits) >= len(v.edits)
}

// maxJoined bounds the patterns of one rule. One that needs more has learned the edits by heart.
const maxJoined = 6

func withoutPatterns(r rules.Rule) rules.Rule {
	r.Pattern, r.Imports = nil, nil
	return r
}

func merge[K comparable](a, b map[K]string) map[K]string {
	if len(a)+len(b) == 0 {
		return nil
	}
	merged := map[K]string{}
	maps.Copy(merged, a)
	maps.Copy(merged, b)
	return merged
}

// candidatesOf returns a vote's rule with the fix that all its edits agree on, if there is one, and then without.
func (l Lesson) candidatesOf(v *vote, language lang.Language, sample *mend) []Candidate {
	plain := Candidate{Rule: v.rule, Paths: l.pathsOf(v.edits), Edits: v.edits, Named: v.named, Bare: v.bare, Wider: v.wider, Plain: v.reading <= readAdded}
	plain.Rule.Pattern = l.withListed(v)
	plain.Language = language
	for fixed, n := range v.fixes {
		if fixed[1] == "" || n < 2 || 3*n < 2*len(v.edits) || len(plain.Rule.Pattern) > 1 {
			continue
		}
		fixing := plain
		fixing.Rule.Pattern, fixing.Rule.Fix = rules.Strings{fixed[0]}, rules.Strings{fixed[1]}
		// Only Go's fixes bring their imports with them.
		fixing.Rule.UnsafeFix = language != lang.Go
		if language == lang.Go {
			fixing.Rule.Imports = (&guesser{mend: sample}).goImports(fixed[0] + " " + fixed[1])
		}
		return []Candidate{fixing, plain}
	}
	return []Candidate{plain}
}

// withListed adds a pattern for each name that the summary lists beside those that the edits show.
func (l Lesson) withListed(v *vote) rules.Strings {
	patterns := slices.Clone(v.rule.Pattern)
	listed := l.Words.listedWith(v.anchors)
	shown := slices.IndexFunc(listed, func(name string) bool { return wholeName(name).MatchString(patterns[0]) })
	if shown < 0 {
		return patterns
	}
	for _, name := range listed {
		isArgument := has("true false none nil null", strings.ToLower(name)) || strings.Contains(l.Words.text, ", "+name+")")
		if !isArgument && !slices.ContainsFunc(patterns, wholeName(name).MatchString) {
			patterns = append(patterns, strings.Replace(patterns[0], listed[shown], name, 1))
		}
	}
	return patterns
}

func wholeName(name string) *regexp.Regexp {
	return regexp.MustCompile(`\b` + regexp.QuoteMeta(name) + `\b`)
}
