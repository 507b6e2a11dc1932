package lazy

import "sync"

// A Cache keeps the latest results of some costly work, up to about twice its budget. It may be shared between goroutines.
type Cache[K comparable, V any] struct {
	Budget int // in the unit of the sizes that [Cache.Put] is given

	mu sync.Mutex
	// When the young entries have used up the budget, they take the place of the old ones.
	young, old map[K]sized[V]
	used       int
}

type sized[V any] struct {
	value V
	size  int
}

// Get returns what was put under a key, if it is still kept.
func (c *Cache[K, V]) Get(key K) (V, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	entry, ok := c.young[key]
	if !ok {
		if entry, ok = c.old[key]; ok {
			c.add(key, entry)
		}
	}
	return entry.value, ok
}

// Put keeps a value, unless it alone is over the budget.
func (c *Cache[K, V]) Put(key K, value V, size int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if size <= c.Budget {
		c.add(key, sized[V]{value, size})
	}
}

func (c *Cache[K, V]) add(key K, entry sized[V]) {
	if c.used += entry.size; c.young == nil || c.used > c.Budget {
		c.young, c.old, c.used = map[K]sized[V]{}, c.young, entry.size
	}
	c.young[key] = entry
}
