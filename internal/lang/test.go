package lang

import (
	"github.com/lore/lore/internal/platform/lazy"
)

var testPath = lazy.Regexp(`(^|/)(tests?|__tests__|spec|testdata)/|(^|/)test_[^/]*$|([._](test|spec)|Tests?)\.\w+$`)

// IsTest reports whether a path is, by the customs of these languages, that of a test or of its data.
func IsTest(path string) bool { return testPath().MatchString(path) }

// TestGlobs returns globs for the tests whose names have an ending such as ".go", or any if it is empty.
func TestGlobs(ending string) []string {
	const names, folders = "**/{*_test,test_*,*.test,*.spec,*_spec,*Test,*Tests}", "**/{test,tests,__tests__,spec}/**"
	if ending == "" {
		return []string{names + ".*", folders}
	}
	return []string{names + ending, folders + "/*" + ending}
}
