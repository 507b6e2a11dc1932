package group

import (
	_ "embed"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
)

// A Feature is one named fact that a [Model] weighs.
type Feature struct {
	Name  string
	Value float64
}

// Hidden is the number of units with which a model weighs features together.
const Hidden = 8

// The rows of a model that are no feature's.
const (
	Bias   = "bias"
	Output = "output"
)

// A Model is a logistic regression with a few hidden units beside it. The row of a feature has its
// own weight and then, unless it is a rare one such as a word, its weight in each unit.
type Model map[string][]float64

// Chance returns the probability that the model gives to a case.
func (m Model) Chance(features []Feature) float64 {
	var sums [1 + Hidden]float64
	copy(sums[:], m[Bias])
	for _, f := range features {
		if f.Value == 0 {
			continue
		}
		for k, weight := range m[f.Name] {
			sums[k] += weight * f.Value
		}
	}
	for k, weight := range m[Output] {
		sums[0] += weight * math.Tanh(sums[1+k])
	}
	return 1 / (1 + math.Exp(-sums[0]))
}

// Weights are the models, by the question that each answers.
type Weights map[Question]Model

// A Question is what a model estimates.
type Question string

// The questions, in the order in which they are asked. Each uses the answers to those before it.
const (
	Asks       Question = "asks"       // does this comment ask for a convention?
	Pair       Question = "pair"       // do these two comments ask for the same one?
	Twin       Question = "twin"       // do these two groups?
	Request    Question = "request"    // does this comment ask for a rule that fires under it?
	BorneOut   Question = "borne out"  // does it, going by the other comments too?
	Convention Question = "convention" // is this group a convention?
	Quote      Question = "quote"      // does this comment ask for its group's convention?
)

//go:embed weights.tsv
var table string

// Fitted returns the weights that `go run ./scripts/fit` wrote.
func Fitted() (Weights, error) {
	w := Weights{}
	for line := range strings.Lines(table) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		if len(fields) < 3 || len(fields) > 3+Hidden {
			return nil, fmt.Errorf("weights.tsv: want a question, a feature and its weights, not %q", line)
		}
		q := Question(fields[0])
		if w[q] == nil {
			w[q] = Model{}
		}
		for _, field := range fields[2:] {
			weight, err := strconv.ParseFloat(field, 64)
			if err != nil {
				return nil, fmt.Errorf("weights.tsv: %q: %w", line, err)
			}
			w[q][fields[1]] = append(w[q][fields[1]], weight)
		}
	}
	return w, nil
}

// String writes the table that [Fitted] reads.
func (w Weights) String() string {
	var out strings.Builder
	for _, q := range slices.Sorted(maps.Keys(w)) {
		for _, name := range slices.Sorted(maps.Keys(w[q])) {
			fmt.Fprintf(&out, "%s\t%s", q, name)
			for _, weight := range w[q][name] {
				fmt.Fprintf(&out, "\t%.2f", weight)
			}
			out.WriteByte('\n')
		}
	}
	return out.String()
}

// Flag is a feature's value for a fact that holds or does not.
func Flag(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}

// Logit is a feature's value for a chance.
func Logit(p float64) float64 { return math.Log((p + 1e-3) / (1 - p + 1e-3)) }

// Log is a feature's value for a count.
func Log(n int) float64 { return math.Log(float64(1 + n)) }
