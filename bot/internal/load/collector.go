package main

import (
	"os"
	"regexp"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"strconv"
)

// bytesATap is a little more than the driver and the simulator allocate for a tap.
const bytesATap = 150_000

var availableMemory = regexp.MustCompile(`MemAvailable:\s+(\d+) kB`)

// pauseCollector puts off the driver's own garbage collection until half of the
// free memory is used. Collecting the simulator's heap takes every core for 40
// to 200 ms, which would be counted against the bot and decide its p99.
func pauseCollector(taps int) (resume func()) {
	info, _ := os.ReadFile("/proc/meminfo")
	found := availableMemory.FindSubmatch(info)
	if found == nil {
		return func() {}
	}
	kibibytes, _ := strconv.ParseInt(string(found[1]), 10, 64)
	// A lower limit in GOMEMLIMIT holds, as a container needs.
	room := min(debug.SetMemoryLimit(-1), kibibytes*1024/2)
	limit, percent := debug.SetMemoryLimit(room), debug.SetGCPercent(-1)
	touchMemory(min(int64(taps)*bytesATap, room*3/4))
	runtime.GC()
	return func() {
		debug.SetGCPercent(percent)
		debug.SetMemoryLimit(limit)
		debug.FreeOSMemory() // Every run starts from the same state.
	}
}

// touchMemory leaves that many resident bytes for the heap to use again. In a
// virtual machine, touching them first during play can take a quarter of a core.
func touchMemory(size int64) {
	memory := make([]byte, size)
	for index := 0; index < len(memory); index += os.Getpagesize() {
		memory[index] = 1
	}
}

// driverCollections counts the driver's garbage collections so far.
func driverCollections() uint64 {
	cycles := []metrics.Sample{{Name: "/gc/cycles/total:gc-cycles"}}
	metrics.Read(cycles)
	return cycles[0].Value.Uint64()
}
