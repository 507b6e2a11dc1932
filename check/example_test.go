package check

import (
	"fmt"
	"strings"
	"testing"

	"github.com/lore/lore/rules"
)

func TestExamples(t *testing.T) {
	for keys, want := range map[string]string{
		"paths: ['store/**/*_test.go']\nrule: {pattern: 'time.Sleep($_)'}\nexamples:\n" +
			"- {bad: time.Sleep(1), good: 'time := c; time.Sleep(1)'}\n" +
			"- {bad: 'func f() { time.Sleep(1) }', good: 'package p; func f() { time.Sleep(1) }'}\n" +
			"- {good: time.Sleep(1), bad: time.Now()}\n" +
			"- {good: time.Sleep(1), path: main.go}\n" +
			"- {good: 'if {'}\n": "held held held held missed noisy held broken",
		"rule: {forbid: 'title endsWith \".\"'}\nexamples: [{bad: Fix it., good: {title: Fix it}}]\n":                            "held held",
		"rule: {each: commit, require: commit.body != ''}\nexamples: [{bad: Fix, good: \"Fix\\n\\nWhy\"}, {good: {title: x}}]\n": "held held broken",
		"judge: {question: 'Is it?'}\nexamples: [{bad: x}]\n":                                                                    "undecided",
	} {
		trials, err := compileOne(t, keys).Test(t.Context(), Options{})
		var got []string
		for _, trial := range trials {
			got = append(got, string(trial.Outcome))
		}
		if err != nil || strings.Join(got, " ") != want {
			t.Errorf("%s\ngot %+v, %v\nwant %s", keys, trials, err, want)
		}
	}
}

func TestCompilePlacesProblems(t *testing.T) {
	for keys, want := range map[string]string{
		"rule:\n  require: 'draft || titel == \"\"'\n":                `c.yaml:4:22: unknown name titel; did you mean "title"?`,
		"rule:\n  require: |\n    draft ||\n      now() > 1\n":        `c.yaml:6:7: now() reads the clock`,
		"rule:\n  require: any(labels, # == \"a\")\n":                 `YAML reads # as a comment`,
		"rule:\n  forbid: title contains \"a #b\"\n":                  `YAML reads # as a comment`,
		"rule:\n  pattern: f($x)\n  fix: g($y)\n":                     `c.yaml:5:10: `,
		"rule:\n  pattern: [f($x), 'g(]']\n":                          `c.yaml:4:23: `,
		"rule:\n  analyzer: nosuch\n":                                 `c.yaml:4:13: `,
		"rule:\n  require: len(title) < 72\n  options: {width: 80}\n": `c.yaml:5:20: nothing reads option "width"`,
	} {
		c, err := rules.Parse("c.yaml", []byte("id: c\nsummary: Do not.\n"+keys))
		if err == nil {
			_, err = Compile([]rules.Convention{c})
		}
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s\ngot  %v\nwant %s", keys, err, want)
		}
	}
}
