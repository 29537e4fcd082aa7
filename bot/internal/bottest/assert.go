package bottest

import (
	"context"
	"time"
)

// Until waits for done, which is asked again at each change in the simulator.
func (c *Club) Until(done func() bool) {
	c.Helper()
	c.Must(c.Sim.WaitFor(c.Ctx, done))
	c.watchdog.Reset(Patience)
}

// Must ends the test on an error.
func (c *Club) Must(err error) {
	c.Helper()
	if err != nil {
		c.Fatal(err)
	}
}

// Equal is the tests' plain assertion.
func Equal[T comparable](c *Club, what string, got, want T) {
	c.Helper()
	if got != want {
		c.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

// Eventually polls, for what the simulator can't announce. It asks less and less often,
// which leaves the cores to the work that it waits for.
func (c *Club) Eventually(what string, done func() bool) {
	c.Helper()
	// done may itself wait for something, which puts the watchdog off.
	ctx, cancel := context.WithTimeout(c.Ctx, Patience)
	defer cancel()
	for pause := 200 * time.Microsecond; !done(); pause = min(pause*3/2, 10*time.Millisecond) {
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			c.Fatal("this never happened: " + what)
		}
	}
	c.watchdog.Reset(Patience)
}
