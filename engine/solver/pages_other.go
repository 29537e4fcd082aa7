//go:build !linux

package solver

func (table) preferHugePages() {}
