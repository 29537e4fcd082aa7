//go:build unix

package main

import "golang.org/x/sys/unix"

// canAllocate asks the system first, since Go ends a process that is refused memory.
// The trial touches no page, so it costs nothing.
func canAllocate(megabytes int) bool {
	// Go takes memory in steps of 64 MB, and a little more for its own accounts.
	size := (megabytes + megabytes/64 + 64) << 20
	trial, err := unix.Mmap(-1, 0, size, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_PRIVATE|unix.MAP_ANON)
	return err == nil && unix.Munmap(trial) == nil
}
