//go:build cgo

package judge

import (
	"strings"
	"testing"
)

func TestTheEnclosingFunctionIsShownWithItsDecorators(t *testing.T) {
	for path, c := range map[string]struct{ above, head, indent, below string }{
		"a.py":   {"class Store:\n    def unrelated(self):\n        pass\n\n", "    @cached\n    @retry(3)\n    def load(self):\n", "        ", ""},
		"a.ts":   {"class Store {\n  unrelated() {}\n\n", "  @cached\n  @retry(3)\n  load() {\n", "    ", "  }\n}\n"},
		"A.java": {"class Store {\n  void unrelated() {}\n\n", "  @Override\n  @Retry(3)\n  void load() {\n", "    ", "  }\n}\n"},
		"a.rs":   {"fn unrelated() {}\n\n", "#[inline]\n#[retry(3)]\nfn load() {\n", "    ", "}\n"},
	} {
		t.Run(path, func(t *testing.T) {
			// The edit is further from the decorators than a diff's context reaches.
			before := c.above + c.head + strings.Repeat(c.indent+"step();\n", 10) + c.indent + "old();\n" + c.below
			change := committed(t, map[string]string{path: before}, map[string]string{path: strings.Replace(before, "old()", "fresh()", 1)})
			_, calls := newBench(t).run(change, judged("c"))
			contains(t, sent(calls), true, " "+strings.ReplaceAll(c.head, "\n", "\n "), "fresh()")
			contains(t, sent(calls), false, "unrelated")
		})
	}
}
