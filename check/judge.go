package check

import (
	"context"

	"github.com/lore/lore/check/change"
	"github.com/lore/lore/rules"
)

// A Judge decides the conventions that no rule can decide alone. It is called
// at most once a check, and only if there is a case.
type Judge interface {
	Judge(ctx context.Context, c *change.Change, cases []Case) (Ruling, error)
}

// A Case is one convention put to the judge.
type Case struct {
	Convention rules.Convention
	Files      []change.File // the checked files that its paths cover
	Candidates []Finding     // for the structural tier: what its rule found
}

// A Ruling answers a set of cases. A case with neither a finding nor a skip has passed.
type Ruling struct {
	// Findings are the confirmed candidates, and new findings with their
	// Convention, place, Message, Text and Model set. The check fills in the rest.
	Findings []Finding
	Skipped  []Skip
	Notes    []string
	Usage    Usage
}

// Usage is what a check spent on the model.
type Usage struct {
	Spend
	Conventions []ConventionSpend `json:"conventions"`
}

// Spend counts requests, tokens and dollars.
type Spend struct {
	Calls        int     `json:"calls"`
	InputTokens  int     `json:"input_tokens"`
	OutputTokens int     `json:"output_tokens"`
	CostUSD      float64 `json:"cost_usd"`
}

// ConventionSpend is one convention's share of a [Usage].
type ConventionSpend struct {
	Convention string `json:"convention"`
	Spend
}
