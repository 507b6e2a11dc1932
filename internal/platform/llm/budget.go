package llm

import (
	"context"
	"fmt"
	"net"
	"net/url"
	"strings"
	"sync"

	"github.com/lore/lore/check"
	"github.com/lore/lore/rules"
)

// A budget holds back the worst cost of every attempt that is under way, so that together they cannot overrun it.
type budget struct {
	limit float64

	mu       sync.Mutex
	spent    check.Spend
	reserved float64
	open     int           // attempts under way
	settled  chan struct{} // closed and replaced whenever one ends
}

func newBudget(limit float64) *budget { return &budget{limit: limit, settled: make(chan struct{})} }

// reserve waits while the money is only held by other attempts, which nearly always hand most of it back.
func (b *budget) reserve(ctx context.Context, cost float64) error {
	for {
		b.mu.Lock()
		left, settled := b.limit-b.spent.CostUSD, b.settled
		fits := cost == 0 || cost <= left-b.reserved
		if fits {
			b.reserved += cost
			b.open++
		}
		b.mu.Unlock()
		switch {
		case fits:
			return nil
		case !(cost <= left): // also where the limit is not a number
			return fmt.Errorf("%w: the next request could take the run past $%g", ErrBudget, b.limit)
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-settled:
		}
	}
}

func (b *budget) settle(reserved float64, spend check.Spend) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.spent = Add(b.spent, spend)
	b.reserved -= reserved
	if b.open--; b.open == 0 {
		b.reserved = 0 // Rounding must not leave a remainder to wait for.
	}
	close(b.settled)
	b.settled = make(chan struct{})
}

func (b *budget) total() check.Spend {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.spent
}

// Add sums two spends.
func Add(a, b check.Spend) check.Spend {
	return check.Spend{
		Calls: a.Calls + b.Calls, CostUSD: a.CostUSD + b.CostUSD,
		InputTokens: a.InputTokens + b.InputTokens, OutputTokens: a.OutputTokens + b.OutputTokens,
	}
}

type tokens struct{ input, output int }

type rate rules.Price

// of returns the spend of one call.
func (r rate) of(t tokens) check.Spend {
	in, out := max(t.input, 0), max(t.output, 0)
	return check.Spend{Calls: 1, InputTokens: in, OutputTokens: out, CostUSD: (float64(in)*r.Input + float64(out)*r.Output) / 1e6}
}

// price errs on the high side: a model that may cost money is never taken to be free.
func (c *Client) price(model string) rate {
	if price, ok := c.config.Model.Prices[model]; ok {
		return rate(price)
	}
	switch strings.TrimPrefix(model, "models/") {
	case "gemini-3.5-flash-lite":
		return rate{Input: 0.30, Output: 2.50}
	case "gemini-3.6-flash", "gemini-3.8-flash":
		return rate{Input: 1.50, Output: 7.50} // the price from January 2027
	case "gemini-3.1-pro-preview":
		return rate{Input: 2, Output: 12}
	case "gemini-embedding-001":
		return rate{Input: 0.20}
	}
	if c.config.Protocol == OpenAI && (c.config.Key == "" || isLoopback(c.config.URL)) {
		return rate{}
	}
	dearest := rate{Input: 4, Output: 20}
	c.note(fmt.Sprintf("the price of %s is not known, so $%g and $%g per million tokens are assumed; set model.prices in .lore/config.yaml",
		model, dearest.Input, dearest.Output))
	return dearest
}

func isLoopback(address string) bool {
	u, err := url.Parse(address)
	return err == nil && (u.Hostname() == "localhost" || net.ParseIP(u.Hostname()).IsLoopback())
}
