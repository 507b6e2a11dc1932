package known

import (
	"slices"
	"strings"

	"github.com/lore/lore/internal/discover/remark"
)

// A Listener recognises common conventions in reviewers' words.
type Listener struct {
	asks []ask
	stem func(string) string
	// Phrases are found by their first word, so that a comment is tried against few of them.
	byWord   map[string][]entry
	prefixed []entry
}

type entry struct {
	ask    *ask
	cue    *cue
	phrase phrase
}

// A hearing is one remark that seems to ask for a convention, or for its opposite.
type hearing struct {
	ask    *ask
	remark *remark.Remark
	word   string // where to quote from
	// unsure says that the words are not enough, and the rule must fire too.
	unsure, against bool
}

// NewListener returns a listener that compares words by the given stemmer.
func NewListener(stem func(string) string) (*Listener, error) {
	asks, err := loadAsks(stem)
	if err != nil {
		return nil, err
	}
	l := &Listener{asks: asks, stem: stem, byWord: map[string][]entry{}}
	for i := range asks {
		for j := range asks[i].cues {
			for _, p := range asks[i].cues[j].says {
				e := entry{&asks[i], &asks[i].cues[j], p}
				for _, key := range slices.Concat(p[0].stems, p[0].forms) {
					l.byWord[key] = append(l.byWord[key], e)
				}
				if len(p[0].prefixes) > 0 {
					l.prefixed = append(l.prefixed, e)
				}
			}
		}
	}
	return l, nil
}

// hear returns what a remark asks for, at most once for each convention.
func (l *Listener) hear(r *remark.Remark) []hearing {
	t := readText(r.Prose, l.stem)
	var heard []hearing
	l.scan(t, func(e entry, w word) {
		if !w.asks || !e.cue.fits(r, t) {
			return
		}
		h := hearing{ask: e.ask, remark: r, word: w.form, unsure: e.cue.fires, against: e.cue.against}
		switch i := slices.IndexFunc(heard, func(old hearing) bool { return old.ask == e.ask }); {
		case i < 0:
			heard = append(heard, h)
		case h.against || heard[i].unsure && !h.unsure:
			heard[i] = h
		}
	})
	return heard
}

func (l *Listener) scan(t text, found func(entry, word)) {
	for i, w := range t {
		if w.form == "" {
			continue
		}
		lists := [][]entry{l.byWord[w.stem], l.prefixed, nil}
		if w.form != w.stem {
			lists[2] = l.byWord[w.form]
		}
		for _, entries := range lists {
			for _, e := range entries {
				if e.phrase.starts(t[i:]) {
					found(e, w)
				}
			}
		}
	}
}

// Mentions returns the ids of the conventions that a sentence of a written guide speaks of.
func (l *Listener) Mentions(sentence string) []string {
	t := readText(strings.ToLower(sentence), l.stem)
	aboutCommits := strings.Contains(strings.ToLower(sentence), "commit")
	var ids []string
	l.scan(t, func(e entry, _ word) {
		// A guide has no commented code, so only the cues that stand on words alone can be told.
		c := e.cue
		onMessage := slices.Equal(c.on, []remark.Place{remark.OnMessage})
		elsewhere := len(c.on) > 0 && !slices.Contains(c.on, remark.OnMessage) && !slices.Contains(c.on, remark.OnChange)
		if c.against || c.fires || c.short || c.at != nil || onMessage && !aboutCommits || elsewhere && aboutCommits ||
			len(e.phrase) == 1 && len(c.on) > 0 && !onMessage {
			return
		}
		if (len(c.with) == 0 || t.has(c.with)) && !t.has(c.unless) {
			ids = append(append(ids, e.ask.id), e.ask.catalogue...)
		}
	})
	return ids
}
