//go:build unix

package main

import (
	"fmt"

	"golang.org/x/sys/unix"
)

// writable asks the system, since a trial write would change something.
func writable(path string) error {
	if err := unix.Access(path, unix.W_OK); err != nil {
		return fmt.Errorf("%s can't be written to (%w)", path, err)
	}
	return nil
}
