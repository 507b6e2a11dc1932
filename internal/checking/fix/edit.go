package fix

import (
	"cmp"
	"slices"

	"github.com/lore/lore/check"
)

// edit applies each fix whole or not at all, and returns the findings whose
// fixes it applied. A fix that overlaps an earlier one waits for the next round.
// An edit that several fixes ask for, such as a new import, is made once.
func edit(content []byte, findings []check.Finding) ([]byte, []check.Finding) {
	var edits []check.Edit // in order
	var applied []check.Finding
	for _, f := range findings {
		if slices.ContainsFunc(f.Fix.Edits, func(e check.Edit) bool { return !fits(edits, e, len(content)) }) {
			continue
		}
		applied = append(applied, f)
		for _, e := range f.Fix.Edits {
			if at, present := place(edits, e); !present {
				edits = slices.Insert(edits, at, e)
			}
		}
	}
	return splice(content, edits), applied
}

// place returns where an edit goes: after any others at the same position, so that insertions keep their order.
func place(edits []check.Edit, e check.Edit) (at int, present bool) {
	at, _ = slices.BinarySearchFunc(edits, e, byPosition)
	for ; at < len(edits) && byPosition(edits[at], e) == 0; at++ {
		if edits[at] == e {
			return at, true
		}
	}
	return at, false
}

func byPosition(a, b check.Edit) int {
	return cmp.Or(cmp.Compare(a.Start, b.Start), cmp.Compare(a.End, b.End))
}

func fits(edits []check.Edit, e check.Edit, size int) bool {
	if e.Start < 0 || e.End < e.Start || e.End > size {
		return false
	}
	at, present := place(edits, e)
	return present || (at == 0 || edits[at-1].End <= e.Start) && (at == len(edits) || e.End <= edits[at].Start)
}

// splice makes edits that are in order.
func splice(content []byte, edits []check.Edit) []byte {
	var out []byte
	done := 0
	for _, e := range edits {
		out = append(append(out, content[done:max(e.Start, done)]...), e.Text...)
		done = max(e.End, done)
	}
	return append(out, content[done:]...)
}
