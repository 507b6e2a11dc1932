package checking

import (
	"context"
	"strings"
)

// beforeForcePush returns where a push starts when the branch's old tip is gone:
// at the parent of the first commit that the forge lists, or else at head's own.
// It is "" if the push brought the branch's first commit.
func (s *CI) beforeForcePush(ctx context.Context, f *fetcher, head string) (string, error) {
	first := s.job.FirstPushed
	if first == "" {
		first = head
		s.notef("the branch was force-pushed and its old tip is gone, so only the last commit was checked; to check more, name their base with --base")
	}
	if _, err := f.commit(ctx, first); err != nil {
		return "", err
	}
	// The log of a shallow clone may hide the parent, but the commit itself names it.
	raw, err := f.repo.Output(ctx, "cat-file", "commit", first)
	header, _, _ := strings.Cut(string(raw), "\n\n")
	_, rest, hasParent := strings.Cut(header, "\nparent ")
	if err != nil || !hasParent {
		return "", err
	}
	parent, _, _ := strings.Cut(rest, "\n")
	if _, err := f.commit(ctx, parent); err != nil {
		return "", err
	}
	return f.mergeBase(ctx, parent, head)
}
