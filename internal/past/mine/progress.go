package mine

import (
	"fmt"
	"io"
	"time"

	"github.com/schollz/progressbar/v3"
)

// progress shows a bar on a terminal, and elsewhere a line now and then.
type progress struct {
	w        io.Writer
	terminal bool

	bar         *progressbar.ProgressBar
	task, unit  string
	done, total int
}

// begin starts a task of total steps, or of an unknown number if total is -1.
func (p *progress) begin(task, unit string, total int) {
	p.end()
	p.task, p.unit, p.done, p.total = task, unit, 0, total
	if p.terminal && total != 0 {
		p.bar = progressbar.NewOptions(total, progressbar.OptionSetWriter(p.w), progressbar.OptionSetDescription(task),
			progressbar.OptionShowCount(), progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish(),
			progressbar.OptionSetSpinnerChangeInterval(0))
	}
}

func (p *progress) step() {
	p.done++
	switch {
	case p.bar != nil:
		_ = p.bar.Add(1) // a broken terminal is no reason to stop
	case p.total < 0 && (p.done == 1 || p.done%20 == 0):
		fmt.Fprintf(p.w, "%s: page %d\n", p.task, p.done)
	case p.total > 0 && (p.done == p.total || p.done%200 == 0):
		fmt.Fprintf(p.w, "%s: %d of %d %s\n", p.task, p.done, p.total, p.unit)
	}
}

func (p *progress) waiting(d time.Duration) {
	p.say(fmt.Sprintf("waiting %s for the forge's rate limit", max(d.Round(time.Second), time.Second)))
}

func (p *progress) say(line string) {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
	fmt.Fprintln(p.w, line)
}

func (p *progress) end() {
	if p.bar != nil {
		_ = p.bar.Clear()
		p.bar = nil
	}
}
