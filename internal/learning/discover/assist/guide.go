package assist

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/lore/lore/internal/learning/guides"
	"github.com/lore/lore/internal/platform/llm"
	"github.com/lore/lore/rules"
)

const guideBatch = 40

const guideSystem = `You read numbered sentences from a project's guide for contributors. List only those that state a rule which could be checked by reading one change: its diff, its title or its commit messages. Leave out how to build, where to ask, and what is merely described.
If the rule is one of the known conventions, answer with that convention's id. Otherwise make up a new id.
` + dataNotice

// A WrittenRule is a convention that a guide states.
type WrittenRule struct {
	Statement  guides.Statement
	Convention rules.Convention // one of those known, or a new one for a model to judge
}

func guideRequest(batch []guides.Statement, known []rules.Convention) llm.Request {
	var prompt strings.Builder
	prompt.WriteString("Known conventions:\n")
	for _, c := range known {
		fmt.Fprintf(&prompt, "%s\n", c.ID)
	}
	prompt.WriteString("\nSentences:\n")
	for i, s := range batch {
		fmt.Fprintf(&prompt, "%d. %s\n", i+1, line(s.Text, 400))
	}
	fields := append([]llm.Field{llm.Int("the sentence's number").Named("number"), llm.Enum("diff", "title", "description", "commits").Named("about")}, wordingFields()...)
	return llm.Request{
		System: guideSystem, Prompt: prompt.String(), MaxTokens: 100*len(batch) + 100,
		Schema: llm.Object(llm.List(llm.Object(fields...)).Max(len(batch)).Named("rules")),
	}
}

// ReadGuides returns the rules that the guides state, each matched to a known convention or worded as a new one.
func (a *Assistant) ReadGuides(ctx context.Context, known []rules.Convention) ([]WrittenRule, error) {
	var found []WrittenRule
	for batch := range slices.Chunk(a.statements, guideBatch) {
		answer, _, err := llm.Ask[struct {
			Rules []struct {
				wording
				Number int
				About  rules.Sight
			}
		}](ctx, a.client, guideRequest(batch, known))
		if err != nil {
			if stop, err := a.failed(ctx, "reading the guides", err); stop {
				return found, err
			}
		}
		for _, rule := range answer.Rules {
			if rule.Number < 1 || rule.Number > len(batch) {
				continue
			}
			statement := batch[rule.Number-1]
			c, complete := rule.convention([]rules.Sight{rule.About})
			// A convention that was proposed from this sentence before quotes it, whatever the model calls it now.
			if i := slices.IndexFunc(known, func(k rules.Convention) bool {
				return k.ID == c.ID || slices.Contains(k.Evidence, rules.Evidence{Quote: statement.Text})
			}); i >= 0 {
				c, complete = known[i], true
			}
			if complete {
				found = append(found, WrittenRule{statement, c})
			}
		}
	}
	return found, nil
}
