package check_test

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/lore/lore/check"
	"github.com/lore/lore/check/change"
	"github.com/lore/lore/rules"
)

func TestOtherToolsExemptCode(t *testing.T) {
	no := false
	long := rules.Convention{ID: "line-length", Rule: &rules.Rule{Each: rules.EachLine, Forbid: `line.text contains "long"`}}
	strict := long
	strict.AllowIgnore = &no
	together := rules.Convention{ID: "together", Paths: []string{"a.proto"}, Rule: &rules.Rule{Require: `any(files, .path == "a_pb2.py")`}}
	for name, c := range map[string]struct {
		convention rules.Convention
		base, head map[string]string
		want       []string
	}{
		"a new silencer is listed": {long, nil, map[string]string{"a.py": "long  # noqa: E501\nlong  # noqa: F401\nx  # noqa\n"},
			[]string{"finding a.py:2", "ignore a.py:1 noqa: E501"}},
		"an old one is not":           {long, map[string]string{"a.js": "/* eslint-disable max-len */\n"}, map[string]string{"a.js": "/* eslint-disable max-len */\nlong\n"}, nil},
		"a convention may allow none": {strict, nil, map[string]string{"a.py": "long  # noqa\n"}, []string{"finding a.py:1"}},
		"a new attribute is listed": {long, map[string]string{"gen/a.txt": "a\n"}, map[string]string{".gitattributes": "gen/** linguist-generated\n", "gen/a.txt": "long\n"},
			[]string{"generated .gitattributes:1 marks gen/** as generated", "generated gen/a.txt:0 marked as generated"}},
		"a rule on the change still sees the file": {together, map[string]string{"a_pb2.py": "# @generated\n"}, map[string]string{"a.proto": "a\n", "a_pb2.py": "# @generated\na\n"}, nil},
	} {
		t.Run(name, func(t *testing.T) {
			set, err := check.Compile([]rules.Convention{c.convention})
			if err != nil {
				t.Fatal(err)
			}
			result, err := set.Run(t.Context(), change.Between(c.base, c.head), check.Options{})
			if err != nil {
				t.Fatal(err)
			}
			var got []string
			for _, f := range result.Findings {
				got = append(got, fmt.Sprintf("finding %s:%d", f.Path, f.Line))
			}
			for _, e := range result.Exemptions {
				got = append(got, fmt.Sprintf("%s %s:%d %s", e.Kind, e.Path, e.Line, e.Reason))
			}
			if diff := cmp.Diff(c.want, got); diff != "" {
				t.Error(diff)
			}
		})
	}
}
