package report

import (
	"encoding/xml"
	"fmt"
	"strings"

	"github.com/lore/lore/internal/platform/escape"
)

// maxJUnitText keeps the file under GitLab's 30 MB, even if every byte takes five to escape.
const maxJUnitText = 5 << 20

type testSuite struct {
	Name     string     `xml:"name,attr"`
	Tests    int        `xml:"tests,attr"`
	Failures int        `xml:"failures,attr"`
	Errors   int        `xml:"errors,attr"`
	Skipped  int        `xml:"skipped,attr"`
	Cases    []testCase `xml:"testcase"`
}

type testCase struct {
	Class   string   `xml:"classname,attr"`
	Name    string   `xml:"name,attr"`
	File    string   `xml:"file,attr,omitempty"`
	Outcome *outcome // none if it passed
}

// An outcome is a failure, error or skipped element. GitLab shows its text, others its message.
type outcome struct {
	XMLName xml.Name
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"`
}

func (v view) junit() (string, error) {
	suite, taken, size, left := testSuite{Name: "lore"}, names{}, 0, 0
	counts := map[string]int{}
	add := func(class, name, file, kind, text string) {
		c := testCase{Class: escape.Line(class), Name: taken.unique(escape.Line(name)), File: escape.Line(file)}
		if text = escape.Text(text); kind != "" {
			first, _, _ := strings.Cut(text, "\n")
			c.Outcome = &outcome{XMLName: xml.Name{Local: kind}, Message: first, Text: text}
		}
		size += 100 + len(c.Class) + len(c.Name) + len(c.File) + 2*len(text)
		suite.Cases = append(suite.Cases, c)
		counts[kind]++
	}
	addIfRoom := func(class, name, file, kind, text string) {
		if size > maxJUnitText {
			left++
			return
		}
		add(class, name, file, kind, text)
	}

	if v.idle() {
		add("lore", "no convention ran", "", "skipped", v.summary())
	}
	for _, g := range v.gaps() {
		addIfRoom(incompleteID, g.what(), v.gapFile(g), "error", g.String())
	}
	for _, f := range v.gravestFirst() {
		// JUnit has no warnings. Skipped is neither red nor green, and shows its text.
		kind, text := "skipped", v.severity(f)+": "+v.details(f)
		if f.Blocks {
			kind, text = "failure", strings.Join(append([]string{v.details(f)}, v.Footer...), "\n\n")
		}
		addIfRoom(f.Convention, place(f)+" ["+f.Convention+"]", v.file(f.Path, f.Convention), kind, text)
	}
	for _, g := range v.skips() {
		for _, id := range g.conventions {
			if !g.blocks {
				addIfRoom(id, id, "", "skipped", string(g.code)+": "+g.why())
			}
		}
	}
	for _, id := range v.Result.Passed {
		addIfRoom(id, id, "", "", "")
	}
	if left > 0 {
		add("lore", "left out", "", "skipped", fmt.Sprintf("%d more did not fit; --format json has them all", left))
	}

	suite.Tests, suite.Failures, suite.Errors, suite.Skipped = len(suite.Cases), counts["failure"], counts["error"], counts["skipped"]
	out, err := xml.MarshalIndent(struct {
		XMLName xml.Name  `xml:"testsuites"`
		Suite   testSuite `xml:"testsuite"`
	}{Suite: suite}, "", "  ")
	return xml.Header + string(out) + "\n", err
}
