package main

import (
	"slices"

	"github.com/lore/lore/internal/checking"
	"github.com/lore/lore/rules"
)

// choose returns the conventions that the arguments name, or with no arguments all that are not retired.
// "All" is an error while a pack is missing: a test would pass, and an export would delete its files.
func choose(book *checking.Rulebook, ids []string) ([]rules.Convention, error) {
	if len(ids) == 0 {
		return slices.DeleteFunc(slices.Clone(book.Conventions), func(c rules.Convention) bool { return c.Status == rules.Retired }), book.Whole()
	}
	var chosen []rules.Convention
	for i, id := range ids {
		c, err := book.Find(id)
		if err != nil {
			return nil, usagef("%w (`lore list` shows them all)", err)
		}
		if slices.Index(ids, id) == i {
			chosen = append(chosen, c)
		}
	}
	return chosen, nil
}
