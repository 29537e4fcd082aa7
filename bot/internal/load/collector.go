package main

import (
	"os"
	"regexp"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"strconv"
)

var availableMemory = regexp.MustCompile(`MemAvailable:\s+(\d+) kB`)

// pauseCollector puts off the driver's own garbage collection until half of the
// free memory is used. Collecting the simulator's heap takes every core for 40
// to 200 ms, which would be counted against the bot and decide its p99.
func pauseCollector() (resume func()) {
	info, _ := os.ReadFile("/proc/meminfo")
	found := availableMemory.FindSubmatch(info)
	if found == nil {
		return func() {}
	}
	kibibytes, _ := strconv.ParseInt(string(found[1]), 10, 64)
	runtime.GC()
	// A lower limit in GOMEMLIMIT holds, as a container needs.
	limit := debug.SetMemoryLimit(min(debug.SetMemoryLimit(-1), kibibytes*1024/2))
	percent := debug.SetGCPercent(-1)
	return func() {
		debug.SetGCPercent(percent)
		debug.SetMemoryLimit(limit)
		debug.FreeOSMemory() // Every run starts from the same state.
	}
}

// driverCollections counts the driver's garbage collections so far.
func driverCollections() uint64 {
	cycles := []metrics.Sample{{Name: "/gc/cycles/total:gc-cycles"}}
	metrics.Read(cycles)
	return cycles[0].Value.Uint64()
}
