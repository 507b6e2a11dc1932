package analyzers

import (
	"cmp"
	"strings"
)

type commentTextOptions struct {
	Forbid  regex  `json:"forbid" doc:"What no line of a comment may contain. If it has a group, the finding is on the first."`
	Unless  regex  `json:"unless" doc:"Comments that are let off, by their whole text."`
	Code    bool   `json:"code" doc:"Also look at indented lines and at quoted or bracketed text."`
	Problem string `json:"problem" doc:"What the message says of the text."`
}

func commentText() kind {
	const doc = `Reports forbidden text in comments. Strings, directives and the licence header are not comments.`
	return define("commenttext", doc, commentTextOptions{}, commentTextOptions.check)
}

func (o commentTextOptions) validate() error {
	if !o.Forbid.Given() {
		return optionError("forbid", "every comment would pass; give forbid")
	}
	return nil
}

func (o commentTextOptions) check(f *file) {
	for _, group := range f.bodyComments() {
		for _, line := range f.commentLines(group) {
			match := o.Forbid.Compiled().FindStringSubmatchIndex(line.text)
			if len(match) > 2 && match[2] >= 0 {
				match = match[2:]
			}
			if match == nil || !o.Code && (line.indented() || line.quotedAt(match[0])) {
				continue
			}
			if o.Unless.Given() && o.Unless.Matches(group.Text()) {
				break
			}
			text := strings.TrimSpace(line.text[match[0]:match[1]])
			f.report(line.slice(match[0], match[1]), "%q %s", text, cmp.Or(o.Problem, "is forbidden in comments"))
		}
	}
}
