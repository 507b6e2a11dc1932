package feedback

import (
	"fmt"
	"strings"

	"github.com/lore/lore/internal/past/history"
)

// A Mark is the hidden first line by which lore knows its own comments. Anyone
// can type one, so it means something only in a comment that lore's account
// wrote and nobody else edited.
type Mark struct {
	// All are empty in the mark of the summary.
	Convention, Fingerprint string
	Revision                string // the commit at which the thread was started
	Closed                  bool   // the finding has gone, or was cleared
}

const (
	summaryMark = history.OwnMark + "summary -->"
	threadMark  = history.OwnMark + "finding %s %s %s closed=%t -->"
)

func (m Mark) String() string {
	if m == (Mark{}) {
		return summaryMark
	}
	return fmt.Sprintf(threadMark, m.Convention, m.Fingerprint, m.Revision, m.Closed)
}

// ReadMark returns the mark that a comment starts with. One further down does
// not count: on GitHub every workflow writes as the same account, and may quote anyone.
func ReadMark(body string) (m Mark, ok bool) {
	first, _, _ := strings.Cut(body, "\n")
	if first = strings.TrimSuffix(first, "\r"); first == summaryMark {
		return Mark{}, true
	}
	if _, err := fmt.Sscanf(first, threadMark, &m.Convention, &m.Fingerprint, &m.Revision, &m.Closed); err != nil || m.String() != first {
		return Mark{}, false
	}
	return m, true
}
