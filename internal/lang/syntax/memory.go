package syntax

import (
	"crypto/sha256"
	"slices"
	"sync/atomic"
	"unsafe"

	"github.com/lore/lore/internal/platform/lazy"
)

type parsedText struct {
	grammar string
	digest  [sha256.Size]byte
}

// Records are a fraction of a tree's size, and hold no pointer for the collector to follow.
var remembered atomic.Pointer[lazy.Cache[parsedText, []record]]

// Remember spares the parser the texts that it has lately seen, until stop is called. It is
// for work that tries rule after rule on the same files. A check parses each once, and would only pay the memory.
func Remember() (stop func()) {
	const budget = 16 << 20 // bytes
	cache := &lazy.Cache[parsedText, []record]{Budget: budget}
	remembered.Store(cache)
	return func() { remembered.CompareAndSwap(cache, nil) }
}

// recall is parse, by way of what is remembered.
func recall(grammar string, content []byte, use func([]record)) error {
	cache := remembered.Load()
	if cache == nil {
		return parse(grammar, content, use)
	}
	key := parsedText{grammar, sha256.Sum256(content)}
	if records, ok := cache.Get(key); ok {
		use(records)
		return nil
	}
	return parse(grammar, content, func(records []record) {
		cache.Put(key, slices.Clone(records), len(records)*int(unsafe.Sizeof(record{}))) // The parser frees its own.
		use(records)
	})
}
