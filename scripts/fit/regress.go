package main

import (
	"math"
	"math/rand/v2"

	"github.com/lore/lore/internal/learning/discover/group"
)

// A sample is one case with its known answer.
type sample struct {
	features []group.Feature
	yes      bool
	weight   float64
}

const width = 1 + group.Hidden

// A column is one feature's row of weights while they are fitted.
type column struct {
	name string
	// A feature that every sample has is scaled to a mean of 0 and a spread of 1. The others are rare, and feed no hidden unit.
	mean, spread float64
	uses         float64 // the weight of the samples that have it
	samples      int
	weights      []float64
	squares      [width]float64 // of its gradients so far
}

type cell struct {
	*column
	value float64
}

// regress fits a model with an L2 penalty, by AdaGrad. It is seeded, and so gives the same result every run.
func regress(samples []sample, penalty float64) group.Model {
	const leastSteps, leastRounds = 400_000, 4
	random := rand.New(rand.NewPCG(1, 1))
	columns, rows := tabulate(samples)
	output := &column{name: group.Output, uses: columns[0].uses, weights: make([]float64, group.Hidden)}
	for _, c := range columns {
		for k := 1; k < len(c.weights); k++ {
			c.weights[k] = 0.1 * random.NormFloat64()
		}
	}
	for range max(leastRounds, leastSteps/max(len(samples), 1)) {
		for _, i := range random.Perm(len(samples)) {
			learn(rows[i], output, samples[i], penalty)
		}
	}
	return unscaled(append(columns, output))
}

// tabulate returns the features, the bias first, and each sample's scaled values.
func tabulate(samples []sample) ([]*column, [][]cell) {
	var columns []*column
	byName, rows := map[string]*column{}, make([][]cell, len(samples))
	for i, s := range samples {
		for _, f := range append([]group.Feature{{Name: group.Bias, Value: 1}}, s.features...) {
			c := byName[f.Name]
			if c == nil {
				c = &column{name: f.Name}
				byName[f.Name], columns = c, append(columns, c)
			}
			c.samples, c.uses, c.mean, c.spread = c.samples+1, c.uses+s.weight, c.mean+f.Value, c.spread+f.Value*f.Value
			rows[i] = append(rows[i], cell{c, f.Value})
		}
	}
	n := float64(len(samples))
	for _, c := range columns {
		c.weights, c.mean = make([]float64, width), c.mean/n
		c.spread = max(math.Sqrt(max(c.spread/n-c.mean*c.mean, 0)), 0.1)
		if c.samples < len(samples) {
			c.weights = c.weights[:1]
		}
		if c.samples < len(samples) || c.name == group.Bias {
			c.mean, c.spread = 0, 1
		}
	}
	for _, row := range rows {
		for k, x := range row {
			row[k].value = (x.value - x.mean) / x.spread
		}
	}
	return columns, rows
}

// learn takes one step towards a sample's answer.
func learn(row []cell, output *column, s sample, penalty float64) {
	var sums, slopes, units [width]float64
	for _, x := range row {
		for k, weight := range x.weights {
			sums[k] += weight * x.value
		}
	}
	for k, weight := range output.weights {
		units[k] = math.Tanh(sums[1+k])
		sums[0] += weight * units[k]
	}
	slopes[0] = 1/(1+math.Exp(-sums[0])) - group.Flag(s.yes)
	for k, weight := range output.weights {
		slopes[1+k] = slopes[0] * weight * (1 - units[k]*units[k])
	}
	output.step(&units, slopes[0], s.weight, penalty)
	for _, x := range row {
		x.step(&slopes, x.value, s.weight, penalty)
	}
}

// step shares the penalty out among the samples that have the feature.
func (c *column) step(slopes *[width]float64, value, weight, penalty float64) {
	const rate = 0.06
	for k, old := range c.weights {
		gradient := weight * (slopes[k]*value + penalty*old/c.uses)
		c.squares[k] += gradient * gradient
		c.weights[k] -= rate * gradient / math.Sqrt(c.squares[k]+0.1)
	}
}

// unscaled returns the weights for the features as they come, without those that hardly count.
func unscaled(columns []*column) group.Model {
	const slight = 0.05
	round := func(x float64) float64 { return math.Round(100*x)/100 + 0 } // Adding 0 takes the sign off a zero.
	model, bias := group.Model{}, columns[0].weights
	for _, c := range columns[1:] {
		for k := range c.weights {
			if c.name != group.Output {
				c.weights[k] /= c.spread
			}
			c.weights[k] = round(c.weights[k])
			bias[k] -= c.weights[k] * c.mean
		}
		if len(c.weights) > 1 || math.Abs(c.weights[0]) >= slight {
			model[c.name] = c.weights
		}
	}
	for k := range bias {
		bias[k] = round(bias[k])
	}
	model[group.Bias] = bias
	return model
}
