package check

import (
	"slices"
	"strings"

	"github.com/lore/lore/internal/platform/lazy"
)

// markUnsafe marks a finding's fix if its convention says that it can change what the program does.
func (x found) markUnsafe() {
	if x.Fix != nil && len(x.Fix.Edits) > 0 && x.convention.Rule.UnsafeFix {
		x.Fix.Unsafe = true
	}
}

var (
	call     = lazy.Regexp(`[\w.]*[\w)\]]\(|<-`)
	pureCall = lazy.Regexp(`^(len|cap|min|max|(strings|bytes)\.\w+)\($`)
)

// keepsBehaviour reports whether a fix by an analyzer of x/tools is known to be safe; one that is added later is not.
// Among the others, slicesbackward copies an element before the loop's body can change it,
// testingcontext cancels later, and the fixes of go vet's passes are meant to change behaviour.
func keepsBehaviour(analyzer string, fix *Fix, content []byte) bool {
	switch analyzer {
	case "any", "composites", "embedlit", "errorsastype", "forvar", "importcomment", "newexpr", "plusbuild", "rangeint", "reflecttypeassert",
		"reflecttypefor", "slicescontains", "slicessort", "stditerators", "stringsbuilder", "stringsseq", "unreachable", "unsafefuncs", "waitgroupgo":
		return true
	case "minmax", "slicesclip", "stringscut", "stringscutprefix":
		// These evaluate an operand once where the code did so twice, which matters if it has an effect.
		var replaced strings.Builder
		for _, e := range fix.Edits {
			replaced.Write(content[e.Start:e.End])
			replaced.WriteByte(' ')
		}
		return !slices.ContainsFunc(call().FindAllString(replaced.String(), -1), func(text string) bool { return !pureCall().MatchString(text) })
	}
	return false
}
