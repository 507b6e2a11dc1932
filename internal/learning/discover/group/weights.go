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

// A Model is a logistic regression: a weight for each feature, and one named "bias".
type Model map[string]float64

// Chance returns the probability that the model gives to a case.
func (m Model) Chance(features []Feature) float64 {
	sum := m["bias"]
	for _, f := range features {
		sum += m[f.Name] * f.Value
	}
	return 1 / (1 + math.Exp(-sum))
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
		weight, err := strconv.ParseFloat(fields[len(fields)-1], 64)
		if err != nil || len(fields) != 3 {
			return nil, fmt.Errorf("weights.tsv: want a question, a feature and a number, not %q", line)
		}
		q := Question(fields[0])
		if w[q] == nil {
			w[q] = Model{}
		}
		w[q][fields[1]] = weight
	}
	return w, nil
}

// String writes the table that [Fitted] reads.
func (w Weights) String() string {
	var out strings.Builder
	for _, q := range slices.Sorted(maps.Keys(w)) {
		for _, name := range slices.Sorted(maps.Keys(w[q])) {
			fmt.Fprintf(&out, "%s\t%s\t%.2f\n", q, name, w[q][name])
		}
	}
	return out.String()
}

func flag(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}

func logit(p float64) float64 { return math.Log((p + 1e-3) / (1 - p + 1e-3)) }

func log(n int) float64 { return math.Log(float64(1 + n)) }
