package judge

import (
	"context"
	"fmt"

	"github.com/lore/lore/check"
	"github.com/lore/lore/internal/platform/escape"
	"github.com/lore/lore/internal/platform/llm"
)

// rehearse prints what a real run would send, and skips every question.
func (h *hearing) rehearse(ctx context.Context) {
	var sure, atMost check.Spend
	show := func(title string, r llm.Request, certain bool) {
		if h.client.Cached(r) || ctx.Err() != nil {
			return
		}
		cost := h.client.Estimate(r)
		if atMost = llm.Add(atMost, cost); certain {
			sure = llm.Add(sure, cost)
		}
		r = h.client.Prepare(r)
		fmt.Fprint(h.DryRun, escape.Text(fmt.Sprintf("=== %s, to %s: about %d tokens, $%.4f\n--- instructions\n%s\n--- change\n%s\n",
			title, r.Model, cost.InputTokens, cost.CostUSD, r.System, r.Prompt)))
	}
	for _, batch := range h.batches() {
		show("Screen", h.screenRequest(batch), true)
	}
	for _, q := range h.questions {
		if q.suspect {
			show("Confirm "+q.convention.ID, h.confirmRequest(q), true)
		} else if !q.screened {
			show("Confirm "+q.convention.ID+" if the screen suspects it", h.confirmRequest(q), false)
		}
		h.skip(q.convention, check.NotApplicable, "", "this is a dry run")
	}
	fmt.Fprintf(h.DryRun, "Nothing was sent. Requests that are not cached: %d, for about $%.4f; %d, for about $%.4f, if everything is suspect. The budget is $%g.\n\n",
		sure.Calls, sure.CostUSD, atMost.Calls, atMost.CostUSD, h.client.Model().BudgetUSD)
	h.ruling.Notes = append(h.ruling.Notes, h.client.Notes()...)
}

// estimate prices the requests that are certain: the screens, and the confirmation of a rule's candidates.
func (h *hearing) estimate() {
	total := &h.ruling.Usage.Spend
	for _, batch := range h.batches() {
		*total = llm.Add(*total, h.client.Estimate(h.screenRequest(batch)))
	}
	for _, q := range h.questions {
		if q.suspect {
			*total = llm.Add(*total, h.client.Estimate(h.confirmRequest(q)))
		}
	}
}
