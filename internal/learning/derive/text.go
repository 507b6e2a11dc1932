package derive

import (
	"cmp"
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/lore/lore/internal/platform/codetext"
	"github.com/lore/lore/rules"
)

// A tally is what all the edits say of one phrase.
type tally struct {
	sighting
	re       *codetext.Regexp
	sighted  []int   // the edits that it was found in
	touchUps []int   // those that changed just this
	fires    []int   // the edits whose objected lines it matches, and that did not write it again
	alone    bool    // only one edit singled it out, and the others merely have it
	usual    float64 // its hits in a thousand lines of merged code
	score    float64
}

// Bounds on the phrases that are tried on the objected lines, on all the lines around them, and that are returned.
const (
	maxTried     = 400
	maxSurveyed  = 40
	maxTextRules = 6
)

// The weights of a phrase's score, beside its merit. A phrase that explains
// a fifth more of the edits is worth about as much as a word of the summary.
const (
	weightExplained   = 10.0 // of the share of the occasions that it explains
	weightContradicts = 10.0 // of the share of the edits that wrote it again
	weightCommon      = 0.8  // of each doubling of its hits in a thousand lines of merged code
	tooCommon         = 50   // hits in a thousand lines
	rare              = 5    // the same, for a phrase that only one edit singled out
)

// textRules derives rules that forbid what the edits took out of a line, or require what they added to a message.
// parsed says that patterns were tried on the edits.
func (l Lesson) textRules(touches []*touch, parsed bool) []Candidate {
	tallies := l.tallies(touches)
	for _, t := range tallies {
		l.weigh(t, touches)
	}
	tallies = slices.DeleteFunc(tallies, func(t *tally) bool {
		// On examples alone, a regular expression would mistake code that a pattern can read.
		misreads := parsed && t.view != viewComment && t.part == InFile && all(touches, func(e *touch) bool { return e.Start == 0 && e.changedCode() })
		// Nor can it see which parenthesis closes one that the examples took out.
		unclosed := strings.Count(t.expr, `\(`) != strings.Count(t.expr, `\)`) &&
			all(touches, func(e *touch) bool { return e.Start == 0 && strings.Count(e.Before, "(") > strings.Count(e.After, "(") })
		misreads = misreads || parsed && (t.loose || unclosed)
		return l.occasions(t.fires) < 2 || misreads || l.firesOnGood(t)
	})
	tallies = best(tallies, maxSurveyed)
	around := merged(touches)
	for _, t := range tallies {
		t.usual = t.perThousand(around)
		t.score -= weightCommon * math.Log2(1+t.usual)
	}
	tallies = slices.DeleteFunc(tallies, func(t *tally) bool { return t.usual > tooCommon || t.alone && t.usual > rare })
	var candidates []Candidate
	for _, t := range best(tallies, maxTextRules) {
		candidates = append(candidates, Candidate{Rule: t.rule(touches), Paths: l.pathsOf(t.fires), Edits: t.fires, Named: t.named, Bare: t.bare && t.part == InFile})
	}
	return candidates
}

func best(tallies []*tally, n int) []*tally {
	slices.SortFunc(tallies, func(a, b *tally) int {
		return cmp.Or(cmp.Compare(b.score, a.score), len(a.expr)-len(b.expr), cmp.Compare(a.expr, b.expr), cmp.Compare(a.view, b.view), int(a.part-b.part), len(b.fires)-len(a.fires))
	})
	return tallies[:min(len(tallies), n)]
}

// tallies returns the phrases that two occasions have.
func (l Lesson) tallies(touches []*touch) []*tally {
	byPhrase := map[phrase]*tally{}
	taken, added := l.sharedWords(touches, func(t *touch) []*line { return t.objected }), l.sharedWords(touches, func(t *touch) []*line { return t.came })
	for _, t := range touches {
		for _, s := range l.sightingsIn(t, taken, added) {
			entry := byPhrase[s.phrase]
			if entry == nil {
				entry = &tally{sighting: s}
				byPhrase[s.phrase] = entry
			}
			entry.merit, entry.sighted = max(entry.merit, s.merit), appendNew(entry.sighted, t.index)
			if s.touched {
				entry.touchUps = appendNew(entry.touchUps, t.index)
			}
		}
	}
	tallies := slices.DeleteFunc(slices.Collect(maps.Values(byPhrase)), func(t *tally) bool {
		t.score = float64(l.occasions(t.sighted)) + t.merit
		return l.occasions(t.sighted) < 2 && (len(touches) < 3 || len(t.touchUps) == 0)
	})
	return slices.DeleteFunc(best(tallies, maxTried), func(t *tally) bool {
		t.re, _ = codetext.Compile(t.expr) // Bytes that are not UTF-8 give none.
		return t.re == nil
	})
}

func (l Lesson) sightingsIn(t *touch, taken, added map[string]bool) []sighting {
	var found []sighting
	for _, from := range t.objected {
		for _, s := range l.cutLine(phrase{part: t.Part}, from, from.became, taken).sightings() {
			found = append(found, s)
			if (from.prose || s.view == viewComment) && s.touched && strings.Trim(strings.ReplaceAll(s.expr, `\b`, ""), "abcdefghijklmnopqrstuvwxyz -") == "" && !s.bare {
				anyCase := s
				anyCase.expr, anyCase.merit = "(?i)"+s.expr, s.merit+0.1 // A sentence may begin with it.
				found = append(found, anyCase)
			}
			if s.view != viewText && s.named { // The same name may stand in code here, and in a string there.
				s.view, s.merit = viewText, s.merit-0.5
				found = append(found, s)
			}
		}
	}
	found = append(found, links(t)...)
	if t.Part == InFile || t.Unknown {
		return found
	}
	for _, written := range t.came[:min(len(t.came), maxObjected)] {
		for _, s := range l.cutLine(phrase{part: t.Part, required: true}, written, nil, added).sightings() {
			s.touched = true
			found = append(found, s)
		}
	}
	for _, prefix := range []string{`^[\w./,*(){}!-]+: `, `^\[[^\]]+\] `} {
		ph := phrase{part: t.Part, view: viewText, expr: prefix, required: true}
		if re := regexp.MustCompile(prefix); re.MatchString(t.After) && !re.MatchString(t.Before) {
			found = append(found, sighting{phrase: ph, touched: true})
		}
	}
	return found
}

// sharedWords returns the pieces that some lines of at least two occasions have.
func (l Lesson) sharedWords(touches []*touch, lines func(*touch) []*line) map[string]bool {
	edits := map[string][]int{}
	for _, t := range touches {
		for _, one := range lines(t) {
			for _, p := range piece().FindAllString(one.text, maxPieces) {
				edits[p] = appendNew(edits[p], t.index)
			}
		}
	}
	shared := map[string]bool{}
	for p, in := range edits {
		// Among many edits, two may share a variable's name by chance.
		n := l.occasions(in)
		shared[p] = n >= 2 && (4*len(in) >= len(touches) || l.Words.Names(p))
	}
	return shared
}

// weigh runs a phrase on every edit, and scores it by what it explains.
func (l Lesson) weigh(t *tally, touches []*touch) {
	var alike []int
	contradictions := 0
	for _, e := range touches {
		if e.Part != t.part {
			continue
		}
		alike = append(alike, e.index)
		switch before, after := t.violations(e); {
		case before == 0:
		case after >= before && (len(e.gone)+len(e.came) > 0) && (e.Start == 0 || t.keptInTouchUp(e)):
			contradictions++
		default:
			t.fires = append(t.fires, e.index)
		}
	}
	t.score = t.merit + weightExplained*float64(l.occasions(t.fires))/float64(max(l.occasions(alike), 1)) -
		weightContradicts*float64(contradictions)/float64(len(alike))
	t.alone = l.occasions(t.sighted) < 2
	// A reviewed message is rewritten for many reasons at once, so there the words must name the phrase.
	unrelated := !t.named && !t.link && slices.ContainsFunc(t.fires, func(i int) bool { return touches[i].Part != InFile && touches[i].Reviewed })
	if unrelated || t.alone && l.occasions(t.fires) < 3 {
		t.fires = nil
	}
}

// violations counts how often an edit's lines break a phrase's rule, before and after.
func (t *tally) violations(e *touch) (before, after int) {
	if t.required {
		lacks := func(lines []line) int {
			return 1 - min(count(lines, func(l line) bool { return t.re.MatchString(l.text) && (l.number == 1 || !t.atEdge()) }), 1)
		}
		return lacks(e.before), lacks(e.after)
	}
	matches := func(l *line) bool { return t.re.MatchString(t.view.of(l)) }
	if count(e.objected, matches) == 0 {
		return 0, 0
	}
	return max(count(e.gone, matches), 1), count(e.came, matches)
}

// keptInTouchUp reports whether the author changed an objected line, and left the phrase in it.
func (t *tally) keptInTouchUp(e *touch) bool {
	return t.required || slices.ContainsFunc(e.objected, func(l *line) bool {
		return l.became != nil && t.re.MatchString(t.view.of(l)) && t.re.MatchString(t.view.of(l.became))
	})
}

func (l Lesson) firesOnGood(t *tally) bool {
	return slices.ContainsFunc(l.Good, func(good Edit) bool {
		lines := linesOf(good.Path, good.After)
		return good.Part == t.part && slices.ContainsFunc(lines, func(l line) bool { return t.re.MatchString(t.view.of(&l)) }) != t.required
	})
}

// maxAround bounds the lines of merged files that stand for what the project usually writes.
const maxAround = 4000

func merged(touches []*touch) []*line {
	var lines []*line
	for _, t := range touches {
		for i := range min(len(t.after), maxAround/len(touches)) {
			lines = append(lines, &t.after[i])
		}
	}
	return lines
}

func (t *tally) perThousand(lines []*line) float64 {
	if t.required {
		return 0
	}
	hits := count(lines, func(l *line) bool { return t.re.MatchString(t.view.of(l)) })
	return 1000 * float64(hits) / float64(max(len(lines), 200))
}

func (ph phrase) atEdge() bool {
	return strings.HasPrefix(ph.expr, "^") || strings.HasSuffix(ph.expr, "$") && !strings.HasSuffix(ph.expr, `\$`)
}

func (t *tally) rule(touches []*touch) rules.Rule {
	var rule rules.Rule
	subject, expr := "title", t.expr
	switch t.part {
	case InFile:
		rule.Each, subject = rules.EachLine, "line."+string(t.view)
	case InDescription:
		subject = "description"
	case InCommit:
		rule.Each, rule.When, subject = rules.EachCommit, `commit.kind == "normal"`, `(commit.subject + "\n" + commit.body)`
		onSubject := all(t.fires, func(i int) bool { return t.re.MatchString(touches[i].before[0].text) })
		switch {
		case !t.atEdge():
		case t.required || onSubject:
			subject = "commit.subject"
		default:
			subject, expr = "commit.body", "(?m)"+expr
		}
	case InTitle:
	}
	if condition := subject + " matches " + Quote(expr); t.required {
		rule.Require = condition
	} else {
		rule.Forbid = condition
	}
	return rule
}

// numberedLink has the part of an address that comes before the number of an issue, a change or the like.
var numberedLink = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`https?://([\w.-]+/[^\s\d]*)\d+`) })

// links returns a phrase for each form of link that gave way to another with the same number. An address is too long for a window.
func links(t *touch) []sighting {
	var found []sighting
	for _, l := range t.gone {
		for _, m := range numberedLink().FindAllStringSubmatch(l.text, -1) {
			_, number, _ := strings.Cut(m[0], m[1])
			if !slices.ContainsFunc(t.came, func(w *line) bool { return strings.Contains(w.text, number) && !strings.Contains(w.text, m[1]) }) {
				continue
			}
			expr := regexp.QuoteMeta(m[1]) + `\d+`
			if t.Part == InCommit { // Not as the value of a trailer, where the forge itself links to the change.
				expr = `(^|[^: ]|[^:] )https?://` + expr
			}
			found = append(found, sighting{phrase: phrase{part: t.Part, view: viewText, expr: expr}, merit: 4, touched: true, link: true})
		}
	}
	return found
}
