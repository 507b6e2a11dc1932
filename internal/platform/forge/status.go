package forge

import (
	"strings"
	"unicode"
)

// StatusName is the name of lore's commit status.
const StatusName = "lore/conventions"

// A Status is the final commit status of one check.
type Status struct {
	Target
	Outcome     Outcome
	Description string // of any length; the clients cut it to fit
	URL         string
}

// A Target says where a status belongs.
type Target struct {
	SHA      string
	Project  string // GitLab: where the pipeline runs, which may be a fork
	Pipeline int64  // GitLab: the pipeline that the status joins
}

// Outcome is the state of a status. There is none for "pending": a job that
// died would leave it for ever, and GitLab refuses to post it twice.
type Outcome string

// The outcomes. GitLab shows both Failure and Errored as failed.
const (
	Success Outcome = "success"
	Failure Outcome = "failure"
	Errored Outcome = "error"
)

// Fit returns text as one line of at most limit characters, without the
// control and four-byte characters that forges refuse in a status.
func Fit(text string, limit int) string {
	text = strings.Map(func(r rune) rune {
		if r > 0xFFFF || unicode.IsControl(r) || unicode.Is(unicode.Cf, r) {
			return ' '
		}
		return r
	}, text)
	runes := []rune(strings.Join(strings.Fields(text), " "))
	if len(runes) > limit {
		runes = append(runes[:limit-1], '…')
	}
	return string(runes)
}
