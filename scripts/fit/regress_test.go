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
