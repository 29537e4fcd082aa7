package main

import "golang.org/x/sys/windows"

// canAllocate asks the system first, since Go ends a process that is refused memory.
func canAllocate(megabytes int) bool {
	trial, err := windows.VirtualAlloc(0, uintptr(megabytes)<<20, windows.MEM_RESERVE|windows.MEM_COMMIT, windows.PAGE_READWRITE)
	return err == nil && windows.VirtualFree(trial, 0, windows.MEM_RELEASE) == nil
}
