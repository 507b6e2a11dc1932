package main

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// headroom is how much may be allocated between collections, however small the
// live heap is. A usual check then ends before its first one.
const headroom = 40 << 20

// paceCollector sets the garbage collector's next goal, now and after every collection.
func paceCollector() {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	// The runtime reckons with a heap of at least 4 MiB.
	debug.SetGCPercent(max(100, int(100*uint64(headroom)/max(live[0].Value.Uint64(), 4<<20))))
	runtime.AddCleanup(new(*byte), func(struct{}) { paceCollector() }, struct{}{})
}

// ballast makes collections rarer for as long as it is kept, in a run that parses thousands
// of files. The collector counts it as live, and as nothing touches it, it takes no memory itself.
func ballast() []byte { return make([]byte, 4*headroom) }
