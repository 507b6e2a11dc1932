package describe

import (
	"fmt"

	"github.com/lore/lore/check"
	"github.com/lore/lore/internal/platform/english"
)

// Spend words what a model was asked, and what that cost.
func Spend(s check.Spend) string {
	return fmt.Sprintf("%s, %d tokens in, %d out, $%.4f", english.Count(s.Calls, "call"), s.InputTokens, s.OutputTokens, s.CostUSD)
}
