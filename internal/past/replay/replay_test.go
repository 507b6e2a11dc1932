package replay

import (
	"context"
	"errors"
	"testing"

	"github.com/lore/lore/check"
	"github.com/lore/lore/check/change"
	"github.com/lore/lore/rules"
)

type files = map[string]string

func goEdit(statement string) *change.Change {
	file := func(body string) files { return files{"a.go": "package a\n\nfunc f() {\n\tstart()\n" + body + "}\n"} }
	return change.Between(file(""), file("\t"+statement+"\n"))
}

func TestOnlyOccasionsCount(t *testing.T) {
	added := func(text string) *change.Change { return change.Between(nil, files{"a.py": text}) }
	edited := change.Between(files{"a.py": "x\n"}, files{"a.py": "x\ny\n"})
	shortened := change.Between(files{"a.py": "x\ny\n"}, files{"a.py": "x\n"})
	const header = `file.content contains "Copyright"`
	tests := map[string]struct {
		rule               rules.Rule
		broken, kept, idle *change.Change
	}{
		"when":              {rules.Rule{Each: "file", When: `file.status == "added"`, Require: header}, added("x\n"), added("Copyright\n"), edited},
		"status in forbid":  {rules.Rule{Each: "file", Forbid: `file.status == "added" && file.content contains "x"`}, added("x\n"), added("z\n"), edited},
		"status in require": {rules.Rule{Each: "file", Require: `file.status != "added" || ` + header}, added("x\n"), added("Copyright\n"), edited},
		"line with demand":  {rules.Rule{Each: "line", Forbid: "line.text matches `\\bTODO` && not (line.text contains \"#\")"}, added("TODO\n"), added("TODO #1\n"), edited},
		"every line":        {rules.Rule{Each: "line", Forbid: `line.text contains "print"`}, added("print\n"), edited, shortened},
		"pattern with fix":  {rules.Rule{Pattern: []string{"old($x)"}, Fix: []string{"fresh($x)"}}, goEdit("old(1)"), goEdit("fresh(1)"), goEdit("other(1)")},
		"pattern and where": {rules.Rule{Pattern: []string{"wait($x)"}, Where: `x.text == "0"`}, goEdit("wait(0)"), goEdit("wait(1)"), goEdit("other(1)")},
		"plain ban":         {rules.Rule{Pattern: []string{"old($x)"}}, goEdit("old(1)"), goEdit("other(1)"), edited},
		"analyzer":          {rules.Rule{Analyzer: "switchdefault"}, goEdit("switch x {\n\tcase 1:\n\tcase 2:\n\t}"), goEdit("switch x {\n\tdefault:\n\t}"), goEdit("other(1)")},
	}
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			lost := Past{Load: func(context.Context) (*change.Change, error) { return nil, errors.New("not in the clone") }}
			pasts := []Past{Loaded("idle", test.idle), Loaded("kept", test.kept), lost, Loaded("broken", test.broken)}
			c := rules.Convention{ID: "twin", Status: rules.Proposed, Rule: &test.rule}
			records, err := Run(t.Context(), []rules.Convention{c, c}, pasts, check.Options{})
			if err != nil {
				t.Fatal(err)
			}
			for _, r := range records {
				if r.Replayed() != 2 || r.Flagged() != 1 || r[0].Index != 1 || r[1].Findings[0].Convention != "twin" {
					t.Errorf("got %+v; want the kept change and the broken one", r)
				}
			}
		})
	}
}
