package main

import (
	"math"
	"testing"

	"github.com/lore/lore/internal/learning/discover/group"
)

func TestRegressFindsTheRates(t *testing.T) {
	marked := []group.Feature{{Name: "marked", Value: 1}}
	model := regress([]sample{{marked, true, 800}, {marked, false, 200}, {nil, true, 100}, {nil, false, 900}}, 0.01)
	if with, without := model.Chance(marked), model.Chance(nil); math.Abs(with-0.8) > 0.01 || math.Abs(without-0.1) > 0.01 {
		t.Errorf("got %.3f and %.3f; want 0.8 and 0.1", with, without)
	}
}

func TestRegressWeighsFeaturesTogether(t *testing.T) {
	pair := func(a, b bool) []group.Feature {
		return []group.Feature{{Name: "a", Value: group.Flag(a)}, {Name: "b", Value: group.Flag(b)}}
	}
	var samples []sample
	for i := range 400 {
		a, b := i%2 == 0, i%4 < 2
		samples = append(samples, sample{pair(a, b), a != b, 1})
	}
	model := regress(samples, 0.1)
	if one, both := model.Chance(pair(true, false)), model.Chance(pair(true, true)); one < 0.9 || both > 0.1 {
		t.Errorf("got %.2f for one and %.2f for both; want just one to be a yes", one, both)
	}
}

func TestAWordOfOneOwnerGetsNoWeight(t *testing.T) {
	saying := func(words ...string) []sample {
		one := sample{yes: true}
		for _, word := range words {
			one.features = append(one.features, group.Feature{Name: "says: " + word})
		}
		return []sample{one}
	}
	pooled := stage{owners: 2, often: 1}.pooled(map[string][]sample{"a": saying("remove", "widget"), "b": saying("remove")})
	if got := pooled[0].features; len(got) != 1 || got[0].Name != "says: remove" {
		t.Errorf("got %v; want only the word that both have", got)
	}
}
