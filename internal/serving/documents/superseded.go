package documents

import (
	"path"
	"strconv"
	"strings"

	"github.com/lore/lore/internal/platform/lazy"
)

var (
	ended      = lazy.Regexp(`(?i)^[\W_]*(superseded|superceded|replaced|deprecated|obsolete|rejected|withdrawn)\b`)
	statusLine = lazy.Regexp(`(?i)^[\W_]*status[\W_]+(.+)`)
	// A new record often names the old one, which nobody then edits.
	supersedes   = lazy.Regexp(`(?i)^[\W_]*(?:supersedes|supercedes|replaces)\b\D{0,20}(\d+)`)
	recordNumber = lazy.Regexp(`(?i)^(?:adr|rfc)?[-_]?(\d+)`)
)

// markSuperseded fills in which decisions no longer hold.
func markSuperseded(all []Document) {
	for i := range all {
		if d := &all[i]; d.Role == Decision || d.Status != "" {
			d.Superseded = d.endedStatus()
		}
	}
	for _, newer := range all {
		if newer.Role != Decision || newer.Superseded != "" {
			continue
		}
		for _, line := range newer.lines {
			if named := supersedes().FindStringSubmatch(line); named != nil {
				supersede(all, newer.Path, named[1])
			}
		}
	}
}

// supersede marks the record with some number in the folder of the newer one.
func supersede(all []Document, newer, number string) {
	want, _ := strconv.Atoi(number)
	for i, old := range all {
		own := recordNumber().FindStringSubmatch(path.Base(old.Path))
		if own == nil || old.Superseded != "" || old.Path == newer || path.Dir(old.Path) != path.Dir(newer) {
			continue
		}
		if got, _ := strconv.Atoi(own[1]); got == want {
			all[i].Superseded = "Superseded by " + newer
		}
	}
}

// endedStatus returns a record's status, from its front matter, a "Status:" line or a section of that name, if that says it has ended.
func (d *Document) endedStatus() string {
	statuses := []string{d.Status}
	for _, section := range d.Sections {
		isStatus := len(section.Headings) > 0 && strings.EqualFold(section.Headings[len(section.Headings)-1], "status")
		for _, block := range section.Blocks {
			for line := range strings.Lines(block.Text) {
				if found := statusLine().FindStringSubmatch(line); found != nil {
					statuses = append(statuses, found[1])
				} else if isStatus || strings.Contains(strings.ToLower(line), "superseded by") {
					statuses = append(statuses, line)
				}
			}
		}
	}
	for _, status := range statuses {
		if ended().MatchString(status) {
			return strings.Trim(status, "*_|> \r\n")
		}
	}
	return ""
}
