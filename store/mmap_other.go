//go:build !linux

package store

import bolt "go.etcd.io/bbolt"

// releasePages leaves it to the system to take a mapped file's pages back.
func releasePages(*bolt.Tx) {}
