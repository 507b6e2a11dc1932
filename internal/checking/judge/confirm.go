package judge

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/lore/lore/internal/platform/escape"
	"github.com/lore/lore/internal/platform/llm"
	"github.com/lore/lore/rules"
)

// The bounds on a confirmation. Lengths are in code points.
const (
	maxObjections = 5
	maxExamples   = 6
	maxEvidence   = 3
	maxExample    = 1500
	maxQuote      = 120
	maxReason     = 200
)

type verdict struct {
	Objections []objection `json:"objections"`
	Answer     string      `json:"answer"`
}

type objection struct {
	Quote  string `json:"quote"`
	Cause  string `json:"cause"`
	Reason string `json:"reason"`
}

func (h *hearing) confirm(ctx context.Context, q *question) {
	if h.Corrections != nil {
		q.corrections = h.Corrections(ctx, q.convention, render(q.parts))
	}
	v, spend, err := send[verdict](ctx, h, h.confirmRequest(q))
	q.verdict, q.spend, q.err = v, llm.Add(q.spend, spend), err
}

// confirmRequest keeps what is the same for every change in the instructions, where servers can reuse it.
func (h *hearing) confirmRequest(q *question) llm.Request {
	c := q.convention
	var system strings.Builder
	system.WriteString("You review a change to a software project against one convention. " + dataWarning + legend(q.parts))
	fmt.Fprintf(&system, "\nConvention: %s\n", strings.TrimSpace(c.Summary+" "+c.Why))
	if !h.NoExamples {
		for _, example := range c.Examples[:min(len(c.Examples), maxExamples)] {
			system.WriteString(sampleText("This breaks it", example.Bad) + sampleText("This keeps it", example.Good))
		}
	}
	for _, evidence := range c.Evidence[:min(len(c.Evidence), maxEvidence)] {
		system.WriteString(block("A reviewer once wrote", evidence.Quote))
	}
	for _, correction := range q.corrections {
		system.WriteString(block("This was flagged before, wrongly", correction.Text) + block("The maintainer explained", correction.Reason))
	}
	fmt.Fprintf(&system, "\nQuestion: %s\n", strings.TrimSpace(c.Judge.Question))
	system.WriteString("A false alarm costs more than a miss: answer no only for a clear violation, and quote it exactly. Otherwise list no objection.")

	quote := "words copied from one line of the change"
	if hasDiff(q.parts) {
		quote = "the line at fault, copied whole from the change"
	}
	fields := []llm.Field{llm.String(quote).Max(maxQuote).Named("quote")}
	if hasDiff(q.parts) && q.candidate == nil {
		fields = append(fields, llm.String("if that line is unchanged, words from the + or - line that makes it wrong; otherwise empty").Max(maxQuote).Named("cause"))
	}
	fields = append(fields, llm.String("what is wrong, in one short sentence about the text, not its author").Max(maxReason).Named("reason"))
	limit := min(len(q.parts), maxObjections)
	prompt := render(q.parts)
	if q.candidate != nil {
		limit = 1
		if text := strings.TrimSpace(cmp.Or(q.candidate.Source, q.candidate.Text)); text != "" {
			prompt += render([]*part{h.textPart("", "Judge only this, which a rule picked out", text)})
		}
	} else if hasDiff(q.parts) {
		limit = maxObjections
	}
	return llm.Request{
		Model: h.client.Model().ConfirmName, System: system.String(), Prompt: prompt, MaxTokens: 64 + 256*limit, Sample: h.Sample,
		Schema: llm.Object(llm.List(llm.Object(fields...)).Max(limit).Named("objections"), llm.Enum(yes, no, unsure).Named("answer")),
	}
}

func hasDiff(parts []*part) bool {
	return slices.ContainsFunc(parts, func(p *part) bool { return p.sight == rules.SeesDiff })
}

func sampleText(label string, s *rules.Sample) string {
	if s == nil {
		return ""
	}
	pieces := append([]string{s.Snippet, s.Title, s.Description}, s.Commits...)
	for _, path := range slices.Sorted(maps.Keys(s.Files)) {
		if before, ok := s.Base[path]; ok {
			pieces = append(pieces, path+", before:\n"+before)
		}
		pieces = append(pieces, path+":\n"+s.Files[path])
	}
	for _, path := range s.Deleted {
		pieces = append(pieces, path+" is deleted")
	}
	return block(label, strings.Join(slices.DeleteFunc(pieces, func(piece string) bool { return piece == "" }), "\n"))
}

// block sets other people's words apart from the instructions.
func block(label, text string) string {
	if text = strings.TrimSpace(text); text == "" {
		return ""
	}
	return label + ":\n> " + strings.ReplaceAll(escape.Cut(text, maxExample), "\n", "\n> ") + "\n"
}
