package lang

import "regexp"

var testPath = regexp.MustCompile(`(^|/)(tests?|__tests__|spec|testdata)/|(^|/)test_[^/]*$|([._](test|spec)|Tests?)\.\w+$`)

// IsTest reports whether a path is, by the customs of these languages, that of a test or of its data.
func IsTest(path string) bool { return testPath.MatchString(path) }
