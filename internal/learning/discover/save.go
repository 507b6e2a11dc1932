package discover

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/lore/lore/rules"
)

// maxEvidence is how many threads a convention's file keeps.
const maxEvidence = 5

// Open reports whether a proposal still awaits a maintainer's decision.
func (p Proposal) Open() bool { return p.Status == rules.Proposed }

func (p Proposal) needsModel() bool { return p.Judge != nil }

func (p Proposal) enforced() bool { return len(p.EnforcedBy) > 0 }

// merelyWritten reports whether a proposal is a sentence of a guide and no more: it has no rule, and no review behind it.
func (p Proposal) merelyWritten() bool { return p.Preview.sentence && !p.enforced() }

// Best returns up to n of the proposals that await a decision and that the project does not enforce yet.
// Those that run with no key come first, and leave about a third of the places to those that need a model.
func (r *Result) Best(n int) []Proposal {
	var keyless, judged []Proposal
	for _, p := range r.Proposals {
		switch {
		case !p.Open() || p.enforced() || p.merelyWritten():
		case p.needsModel():
			judged = append(judged, p)
		default:
			keyless = append(keyless, p)
		}
	}
	n = min(n, len(keyless)+len(judged))
	keyless = keyless[:min(len(keyless), n-min(len(judged), n/3))]
	return append(keyless, judged[:n-len(keyless)]...)
}

// File returns the convention as its file holds it. Evidence that a person or
// another command put there stays, and the best threads fill the rest of five.
func (p Proposal) File() rules.Convention {
	c := p.Convention
	c.Evidence = slices.DeleteFunc(slices.Clone(p.onFile), func(e rules.Evidence) bool {
		return cites(p.Evidence, e) >= 0 || slices.Contains(p.Evidence, e)
	})
	for _, e := range p.Evidence[:min(len(p.Evidence), max(maxEvidence-len(c.Evidence), 0))] {
		if i := cites(p.onFile, e); i >= 0 {
			e = p.onFile[i] // Its quote may have been trimmed by hand.
		}
		c.Evidence = append(c.Evidence, e)
	}
	return c
}

// Saved lists the ids of the conventions that [Save] wrote.
type Saved struct {
	Proposed, Accepted, Rejected []string
	Updated                      []string // only their evidence
}

// A Decider says what becomes of a proposal: trial, retired, or proposed to leave it open.
type Decider func(ctx context.Context, p Proposal) (rules.Status, error)

// Save writes proposals through save. Of a convention that the project has, it
// changes only the evidence, and the status if decide says so. decide may be
// nil. Each file is written before the next question, so an interruption loses no answer.
func Save(ctx context.Context, proposals []Proposal, decide Decider, save func(rules.Convention) (string, error)) (Saved, error) {
	var saved Saved
	for _, p := range proposals {
		if p.Origin.Pack != "" {
			continue // A pack's files are not the project's to change.
		}
		c := p.File()
		err := ctx.Err()
		if err == nil && decide != nil && p.Open() {
			c.Status, err = decide(ctx, p)
		}
		if err != nil {
			return saved, err
		}
		var list *[]string
		switch {
		case c.Status != p.Status && c.Status == rules.Trial:
			list = &saved.Accepted
		case c.Status != p.Status:
			list = &saved.Rejected
		case !p.Saved:
			list = &saved.Proposed
		case !slices.Equal(c.Evidence, p.onFile):
			list = &saved.Updated
		default:
			continue
		}
		if _, err := save(c); err != nil {
			return saved, err
		}
		*list = append(*list, c.ID)
	}
	return saved, nil
}

// ask returns a decider that shows each proposal on out and reads a maintainer's answer from in.
// After q, or the end of in, it leaves the rest open without asking.
func ask(in io.Reader, out io.Writer) Decider {
	answers, done, asked := bufio.NewReader(in), false, 0
	return func(ctx context.Context, p Proposal) (rules.Status, error) {
		if asked++; !done {
			fmt.Fprint(out, p.Describe(asked))
		}
		for !done {
			fmt.Fprint(out, "    [a]ccept for a trial, [r]eject, [p]ass, [q]uit asking? ")
			answer, err := readLine(ctx, answers)
			if ctx.Err() != nil {
				return p.Status, ctx.Err()
			}
			fmt.Fprintln(out)
			done = err != nil
			switch strings.ToLower(strings.TrimSpace(answer)) {
			case "a", "accept", "y", "yes":
				return rules.Trial, nil
			case "r", "reject":
				return rules.Retired, nil
			case "p", "pass", "":
				return p.Status, nil
			case "q", "quit":
				done = true
			}
		}
		return p.Status, nil
	}
}

// readLine gives up when ctx is done, although a read from a terminal cannot be cancelled.
func readLine(ctx context.Context, in *bufio.Reader) (string, error) {
	var line string
	read := make(chan error, 1)
	go func() {
		var err error
		line, err = in.ReadString('\n')
		read <- err
	}()
	select {
	case err := <-read:
		return line, err
	case <-ctx.Done():
		return "", ctx.Err()
	}
}
