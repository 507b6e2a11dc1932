package silencer_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/lore/lore/internal/lang/silencer"
)

// Each line with "off" in it must be silenced for the rule, and each with "on" must not.
func TestReach(t *testing.T) {
	for _, c := range []struct{ name, rule, code string }{
		{"a.py", "T201", "off()  # noqa\noff()  # type: ignore # noqa: E501, T201\non()  # noqa: E501\non('# noqa')\non()\n"},
		{"a.py", "T201", "off()\n# ruff: noqa: T201\r\noff()\n"},
		{"a.py", "broad-except", "def f():\n    # pylint: disable=broad-except\n    off()\non()\noff()  # pylint: disable=x, broad-except\non()\n"},
		{"a.ts", "no-var", "// eslint-disable-next-line no-var -- old\noff()\non()\n/* eslint-disable x/no-var */\noff()\n/* eslint-enable */\non()\non() // eslint-disable-line eqeqeq\n"},
		{"a.vue", "no-var", "<script>\n/* eslint-disable */\noff()\n</script>\n"},
		{"A.java", "IllegalCatch", "class A {\n@SuppressWarnings({\"x\",\n\"checkstyle:illegalCatch\"})\nvoid f() {\noff(\"}\");\n}\n@SuppressWarnings(\"unchecked\")\nvoid g() { on(); }\n}\n"},
		{"A.java", "NeedBraces", "// CHECKSTYLE:OFF\noff();\n// CHECKSTYLE:ON\non();\n"},
		{"a.cc", "modernize-use-nullptr", "off(); // NOLINT(modernize-*)\non(); // NOLINT(misc-*)\n// NOLINTBEGIN\noff();\n// NOLINTEND\non();\n"},
		{"a.go", "errcheck", "//nolint:errcheck // Why.\nfunc f() {\noff()\n}\nfunc g() {\non() //nolint:gosec\noff() //nolint\non() // nolint is a word\n}\n"},
	} {
		all := silencer.Parse(c.name, []byte(c.code))
		for i, line := range strings.Split(c.code, "\n") {
			got := slices.ContainsFunc(all, func(s silencer.Silencer) bool { return s.Covers(i+1) && s.Names(c.rule) })
			if strings.Contains(line, "off(") && !got || strings.Contains(line, "on(") && got {
				t.Errorf("%s:%d: %q: silenced is %t", c.name, i+1, line, got)
			}
		}
	}
}
