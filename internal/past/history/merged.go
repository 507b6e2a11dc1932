package history

import (
	"cmp"
	"slices"
)

// LastMerged returns the n changes that were merged last, oldest first.
func LastMerged(changes []Change, n int) []Change {
	merged := slices.DeleteFunc(slices.Clone(changes), func(c Change) bool { return c.State != Merged })
	slices.SortStableFunc(merged, func(a, b Change) int {
		return cmp.Or(a.Time().Compare(b.Time()), cmp.Compare(a.Number, b.Number))
	})
	return merged[max(len(merged)-n, 0):]
}
