package documents

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/lore/lore/internal/platform/lazy"
)

const thisRecord = `this (?:adr|rfc|decision|record|document) `

var (
	ended      = lazy.Regexp(`(?i)^[\W_]*(super[sc]eded|replaced|deprecated|obsolete|rejected|withdrawn)\b`)
	neverHeld  = lazy.Regexp(`(?i)^[\W_]*(proposed|draft|rejected|withdrawn)\b`)
	statusLine = lazy.Regexp(`(?i)^[\W_]*status[*_]*\s*[:|–—-][\s*_]*(.+)`)
	struckOut  = lazy.Regexp(`~~.*?~~`)
	// In lower case and with no colon, "superseded by" is the middle of a sentence that was wrapped.
	banner = lazy.Regexp(`^[\W_]*(?:S(?i:uper[sc]eded by)|(?i:super[sc]eded[ _-]by:|` + thisRecord + `(?:is|was|has been) (?:now )?super[sc]eded by))`)
	// Templates have the field, and most records leave it empty.
	emptyField = lazy.Regexp(`(?i)^[\W_]*super[sc]eded[ _-]by[\W_]*(n/?a|none|null|nothing|no|tbd)?[\W_]*$`)

	// A new record often names the old one, which nobody then edits.
	supersedes = lazy.Regexp(`(?i)(?:^|[.,;(])[\W_]*(?:` + thisRecord + `)?(?:super[sc]edes|replaces)(.+)`)
	// nextRecord is one of a list: a link, "ADR 3", or a number that counts nothing, as that of "Replaces 3 caches" does.
	nextRecord   = lazy.Regexp(`(?i)^(?:[^\pL\d]|and\b)*?(?:\[[^\]]*\]\(([^)#]+)[^)]*\)|(?:adr|rfc|decision|record)[-_ #]*(\d+)|(0\d+)|(\d+)\s*(?:$|[,.]|and\b))`)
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
		if newer.Role != Decision {
			continue
		}
		// A status can list its history, as in "Proposed in May" and then "Accepted in June".
		if status := newer.status(); slices.ContainsFunc(status, neverHeld().MatchString) && !slices.ContainsFunc(status, saysAccepted) {
			continue
		}
		for _, line := range newer.lines {
			if named := supersedes().FindStringSubmatch(line); named != nil {
				supersede(all, newer.Path, named[1])
			}
		}
	}
}

func saysAccepted(status string) bool { return strings.Contains(strings.ToLower(status), "accepted") }

// supersede marks the records that a text starts by listing. A number is that of a record in the newer one's folder.
func supersede(all []Document, newer, list string) {
	for next := nextRecord().FindStringSubmatch(list); next != nil; next = nextRecord().FindStringSubmatch(list) {
		list = list[len(next[0]):]
		link, number := next[1], next[2]+next[3]+next[4]
		for i, old := range all {
			linked := link != "" && slices.Contains(targets(newer, link), old.Path)
			numbered := path.Dir(old.Path) == path.Dir(newer) && hasNumber(old.Path, number)
			if (linked || numbered) && old.Role == Decision && old.Superseded == "" && old.Path != newer {
				all[i].Superseded = "Superseded by " + newer
			}
		}
	}
}

func hasNumber(record, number string) bool {
	own := recordNumber().FindStringSubmatch(path.Base(record))
	want, err := strconv.Atoi(number)
	if own == nil || err != nil {
		return false
	}
	got, _ := strconv.Atoi(own[1])
	return got == want
}

// endedStatus returns the words in which a record says that it has ended, or "".
func (d *Document) endedStatus() string {
	says := slices.DeleteFunc(d.status(), func(status string) bool { return !ended().MatchString(status) })
	for _, line := range d.lines {
		if banner().MatchString(line) {
			says = append(says, line)
		}
	}
	if says = slices.DeleteFunc(says, emptyField().MatchString); len(says) == 0 {
		return ""
	}
	return strings.Trim(says[0], "*_|>- \n")
}

// status returns the lines of a record's status: from its front matter, and its first "Status:" line or section of that name.
// A later one is that of an option which the record considered.
func (d *Document) status() []string {
	var lines []string
	for _, section := range d.Sections {
		isStatus := len(section.Headings) > 0 && strings.EqualFold(section.Headings[len(section.Headings)-1], "status")
		if len(lines) > 0 || d.Status != "" && len(section.Headings) > 1 && !isStatus {
			break
		}
		for _, block := range section.Blocks {
			for line := range strings.Lines(struckOut().ReplaceAllString(block.Text, "")) {
				if found := statusLine().FindStringSubmatch(line); found != nil {
					lines = append(lines, found[1])
				} else if isStatus {
					lines = append(lines, line)
				}
			}
		}
	}
	return append([]string{d.Status}, lines...)
}
