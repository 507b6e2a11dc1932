package main

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync/atomic"
)

// headroom is how much may be allocated between collections, however small the
// live heap is. A usual check then ends before its first one.
const headroom, longRunHeadroom = 40 << 20, 240 << 20

// paceCollector sets the garbage collector's next goal, now and after every collection.
func paceCollector() {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	room, leastPercent := uint64(headroom), 100
	if isLongRun.Load() {
		room, leastPercent = longRunHeadroom, 50
	}
	// The runtime reckons with a heap of at least 4 MiB.
	debug.SetGCPercent(max(leastPercent, int(100*room/max(live[0].Value.Uint64(), 4<<20))))
	runtime.AddCleanup(new(*byte), func(struct{}) { paceCollector() }, struct{}{})
}

// paceForLongRun is for a run that parses thousands of files. It collects
// more rarely while the live heap is small, and more often once that is large.
func paceForLongRun() { isLongRun.Store(true) }

var isLongRun atomic.Bool
