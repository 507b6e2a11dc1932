package main

import (
	"math"

	"github.com/lore/lore/internal/learning/discover/group"
)

// A sample is one case with its known answer.
type sample struct {
	features []group.Feature
	yes      bool
	weight   float64
}

// regress fits a logistic regression with an L2 penalty. It takes Newton steps one
// weight at a time, which needs no learning rate and gives the same result every run.
func regress(samples []sample, penalty float64) group.Model {
	type cell struct {
		row   int32
		value float64
	}
	names, columns, index := []string{"bias"}, [][]cell{nil}, map[string]int{}
	for row, s := range samples {
		columns[0] = append(columns[0], cell{int32(row), 1})
		for _, f := range s.features {
			if index[f.Name] == 0 {
				index[f.Name] = len(names)
				names, columns = append(names, f.Name), append(columns, nil)
			}
			if f.Value != 0 {
				columns[index[f.Name]] = append(columns[index[f.Name]], cell{int32(row), f.Value})
			}
		}
	}
	// Each round fits the quadratic approximation around the last round's chances.
	const rounds, sweeps = 8, 12
	weights, sums := make([]float64, len(names)), make([]float64, len(samples))
	slope, curve := make([]float64, len(samples)), make([]float64, len(samples))
	for range rounds {
		for row, s := range samples {
			p := 1 / (1 + math.Exp(-sums[row]))
			slope[row], curve[row] = s.weight*p, s.weight*max(p*(1-p), 0.01)
			if s.yes {
				slope[row] -= s.weight
			}
		}
		for range sweeps {
			for k, column := range columns {
				gradient, hessian := penalty*weights[k], penalty
				for _, c := range column {
					gradient += slope[c.row] * c.value
					hessian += curve[c.row] * c.value * c.value
				}
				step := -gradient / hessian
				weights[k] += step
				for _, c := range column {
					sums[c.row] += step * c.value
					slope[c.row] += step * c.value * curve[c.row]
				}
			}
		}
	}
	model := group.Model{}
	for k, name := range names {
		if rounded := math.Round(100*weights[k]) / 100; rounded != 0 {
			model[name] = rounded
		}
	}
	return model
}
