package solver

import (
	"os"
	"syscall"
	"unsafe"
)

// preferHugePages spares a fresh table a page fault for each of its first thousands
// of entries. It is only advice, so a refusal changes nothing else.
func (t table) preferHugePages() {
	memory := unsafe.Slice((*byte)(unsafe.Pointer(&t[0])), len(t)*bucketBytes)
	toPageStart := -uintptr(unsafe.Pointer(&t[0])) % uintptr(os.Getpagesize())
	_ = syscall.Madvise(memory[toPageStart:], syscall.MADV_HUGEPAGE)
}
