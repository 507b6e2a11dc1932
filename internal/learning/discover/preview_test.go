package discover

import (
	"testing"

	"github.com/lore/lore/internal/past/backtest"
)

func TestEachFlagIsCountedOnce(t *testing.T) {
	// Of nine flags, reviewers raised two. One of those was fixed, as were three that nobody raised.
	record := backtest.Record{Applied: 40}
	record.Preempted.Count, record.MergedAnyway.Count, record.Fixed.Count, record.Unremarked.Count = 2, 1, 4, 4
	for source, want := range map[backtest.Source]string{
		backtest.FromHistory: "9 flags on 40 recent changes: 3 fixed, 2 asked for, 4 unremarked",
		backtest.FromLog:     "9 flags on 40 recent changes",
	} {
		if got := (Preview{record: &record, past: source}).flags(); got != want {
			t.Errorf("got %q; want %q", got, want)
		}
	}
}
