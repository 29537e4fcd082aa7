package store

import (
	bolt "go.etcd.io/bbolt"
	"golang.org/x/sys/unix"
)

// releasePages takes the pages that were read so far out of the process's memory,
// which would otherwise grow to the size of the file. They stay in the system's cache.
func releasePages(tx *bolt.Tx) {
	_, _, _ = unix.Syscall(unix.SYS_MADVISE, tx.DB().Info().Data, uintptr(tx.Size()), unix.MADV_DONTNEED) // It is only advice.
}

// addressesAreLimited reports whether the host has set a limit such as ulimit -v.
func addressesAreLimited() bool {
	var limit unix.Rlimit
	return unix.Getrlimit(unix.RLIMIT_AS, &limit) == nil && limit.Cur != unix.RLIM_INFINITY
}
