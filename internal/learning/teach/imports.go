package teach

import (
	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/learning/derive"
)

// ImportCondition returns a condition on a line that holds where one of some modules, or any part of it, is imported. Go has an analyzer for that.
func ImportCondition(l lang.Language, modules []string) (string, bool) {
	s, ok := importOf(l, modules[0], modules[1:]...)
	return s.line, ok
}

// imported spells a module under each of its names.
func (n name) imported(l lang.Language) (spelling, bool) {
	if n.exact {
		return importOf(l, n.text)
	}
	return importOf(l, n.text, derive.OtherNames(l, n.text)...)
}

func importOf(l lang.Language, module string, more ...string) (spelling, bool) {
	found, ok := derive.ImportOf(l, module, more...)
	return spelling{line: found.Condition, example: found.Example}, ok
}
