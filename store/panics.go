package store

import (
	"fmt"
	"runtime/debug"
)

// catchPanics turns a panic into an error. That includes the memory fault of reading
// a mapped file where it is damaged or cut short, which would end the process.
func catchPanics(work func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case damage:
			err = fmt.Errorf("%w (%s)", ErrDamaged, string(cause))
		case interface{ Addr() uintptr }:
			err = fmt.Errorf("%w (a page can't be read)", ErrDamaged)
		default:
			err = fmt.Errorf("panic in a transaction: %v\n%s", cause, debug.Stack())
		}
	}()
	return work()
}

// damage is a panic of bbolt's, which is how it reports a bad page.
type damage string

// markPanicAsDamage is deferred around calls to bbolt, to tell its panics from ours.
func markPanicAsDamage() {
	switch cause := recover().(type) {
	case nil:
	case damage:
		panic(cause)
	default:
		panic(damage(fmt.Sprintf("%.80q", fmt.Sprint(cause))))
	}
}
