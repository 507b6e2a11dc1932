package lazy

import "testing"

func TestACacheKeepsWhatIsUsedAndForgetsTheRest(t *testing.T) {
	cache := Cache[int, int]{Budget: 10}
	for key := range 100 {
		cache.Put(key, -key, 2)
		cache.Get(1)
	}
	cache.Put(100, -100, 11)
	for key, want := range map[int]bool{1: true, 2: false, 80: false, 99: true, 100: false} {
		if value, ok := cache.Get(key); ok != want || ok && value != -key {
			t.Errorf("key %d: got %d, %t; want it kept: %t", key, value, ok, want)
		}
	}
}
