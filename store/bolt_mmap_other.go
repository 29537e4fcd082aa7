//go:build !linux

package store

import bolt "go.etcd.io/bbolt"

// releasePages leaves it to the system to take a mapped file's pages back.
func releasePages(*bolt.Tx) {}

// addressesAreLimited leaves such a limit to be found when a mapping is refused.
func addressesAreLimited() bool { return false }
