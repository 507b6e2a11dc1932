//go:build unix

package main

import (
	"context"
	"encoding/json"
	"path/filepath"
	"strings"
)

// backtested are ten analyzers and ten patterns of the catalogue, none of which needs types.
const backtested = `comment-single-space doc-ends-with-period doc-starts-with-name early-return error-strings
	import-groups initialisms no-commented-out-code no-else-after-return no-naked-return
	no-debug-prints no-get-prefix no-init no-ioutil no-sleep-in-tests
	no-unimplemented-panic slice-literal use-any use-errorf use-time-since`

// backtest has this lore and an older one replay the log. The older one writes the conventions, so that both can read them.
func (w *workspace) backtest(ctx context.Context, o options) (row, error) {
	older, err := filepath.Abs(o.older)
	if err != nil {
		return row{}, err
	}
	if _, _, err := w.once(ctx, command{args: append([]string{older, "add"}, strings.Fields(backtested)...)}); err != nil {
		return row{}, err
	}
	replay := func(lore string) command {
		return command{name: lore, args: []string{lore, "backtest", "--log", "--limit", "1000", "--format", "json"}, count: countMerged}
	}
	return w.compare(ctx, o, row{work: "Backtest of 1,000 changes, 20 rules", name: "the older lore"}, replay(w.lore), replay(older))
}

// countMerged counts the findings in the changes as they were merged. A log has no reviews, so all are unremarked.
func countMerged(out []byte) (n int, err error) {
	var report struct {
		Repositories []struct {
			Conventions []struct {
				Unremarked struct{ Count int }
			}
		}
	}
	err = json.Unmarshal(out, &report)
	for _, repository := range report.Repositories {
		for _, c := range repository.Conventions {
			n += c.Unremarked.Count
		}
	}
	return n, err
}
