package assist

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/internal/platform/llm"
)

const classifyBatch = 25

const classifySystem = `You read code review comments. Some ask for a convention: something that would be asked of any change to this project, such as a style, an API to prefer, or a kind of test or text to include. Most do not: they are about the logic of one change, a typo, a question or praise.
List only the comments that ask for a convention. For each, give its number and the convention as a general instruction of at most twelve words, without the names that belong to this one change.
` + dataNotice

func classifyRequest(batch []*review.Comment) llm.Request {
	var prompt strings.Builder
	for i, r := range batch {
		fmt.Fprintf(&prompt, "%d. %s\n", i+1, show(r))
	}
	return llm.Request{
		System: classifySystem, Prompt: prompt.String(), MaxTokens: 40*len(batch) + 50,
		Schema: llm.Object(llm.List(llm.Object(
			llm.Int("the comment's number").Named("number"),
			llm.String("the instruction").Max(120).Named("convention"),
		)).Max(len(batch)).Named("comments")),
	}
}

// lessonKey caches by comment and not by batch, so that a history that has grown costs only its new comments.
func (a *Assistant) lessonKey(r *review.Comment) []string {
	return []string{"lesson", a.client.Model().Name, classifySystem, show(r)}
}

// classify returns, for each comment that states a convention, that convention in general words.
func (a *Assistant) classify(ctx context.Context, comments []*review.Comment) (map[*review.Comment]string, error) {
	const step = "reading the comments"
	lessons := map[*review.Comment]string{}
	var unread []*review.Comment
	for _, r := range slices.Backward(comments) { // The newest, should the budget end.
		lesson, cached := llm.Recall[string](a.client, a.lessonKey(r)...)
		if lessons[r] = lesson; !cached {
			unread = append(unread, r)
		}
	}
	for batch := range slices.Chunk(unread, classifyBatch) {
		// A third of the budget is kept for grouping and wording, without which the reading is of no use.
		if spent := a.client.Spent().CostUSD; spent > 0 && spent >= a.client.Model().BudgetUSD*2/3 {
			_, err := a.failed(ctx, step, llm.ErrBudget)
			return lessons, err
		}
		answer, _, err := llm.Ask[struct {
			Comments []struct {
				Number     int
				Convention string
			}
		}](ctx, a.client, classifyRequest(batch))
		if err != nil {
			if stop, err := a.failed(ctx, step, err); stop {
				return lessons, err
			}
			continue
		}
		for _, c := range answer.Comments {
			if 1 <= c.Number && c.Number <= len(batch) {
				lessons[batch[c.Number-1]] = line(c.Convention, 120)
			}
		}
		for _, r := range batch {
			llm.Remember(a.client, lessons[r], a.lessonKey(r)...)
		}
	}
	return lessons, nil
}
