version: 1
id: defer-unlock
summary: Defer an unlock instead of unlocking by hand on each path.
why: The next return that is added, or a panic, leaves the lock held.
advice: Put the deferred unlock right after the lock.
severity: warning
rule:
  analyzer: deferunlock
  options: {min_unlocks: 2}
examples:
  - bad: |
      func (c *cache) add(key string) {
      	c.mu.Lock()
      	if c.closed {
      		c.mu.Unlock()
      		return
      	}
      	c.keys[key] = true
      	c.mu.Unlock()
      }
    good: |
      func (c *cache) add(key string) {
      	c.mu.Lock()
      	defer c.mu.Unlock()
      	if !c.closed {
      		c.keys[key] = true
      	}
      }
