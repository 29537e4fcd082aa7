//go:build !unix

package main

import (
	"fmt"
	"os"
)

// writable sees only a file's read-only mark, and no access list.
func writable(path string) error {
	info, err := os.Stat(path)
	if err == nil && !info.IsDir() && info.Mode()&0o200 == 0 {
		return fmt.Errorf("%s is read-only", path)
	}
	return err
}
