// Package lazy puts off work until it is needed. Every command pays for what a
// package does as it starts, and most commands need few of lore's packages.
package lazy

import (
	"regexp"
	"sync"
)

// Regexp returns a function that compiles an expression at its first call. Like
// [regexp.MustCompile], it panics on a bad one, so it is for literals.
func Regexp(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
