package lang

import (
	"github.com/lore/lore/internal/platform/lazy"
)

var testPath = lazy.Regexp(`(^|/)(tests?|__tests__|spec|testdata)/|(^|/)test_[^/]*$|([._](test|spec)|Tests?)\.\w+$`)

// IsTest reports whether a path is, by the customs of these languages, that of a test or of its data.
func IsTest(path string) bool { return testPath().MatchString(path) }
