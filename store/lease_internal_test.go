package store

import "time"

// AgeLease makes a store believe that it renewed its lease a minute earlier, as after a freeze.
func AgeLease(s *Store) {
	lease := &s.backend.(*postgres).lease
	aged := *lease.Load()
	aged.confirmed = aged.confirmed.Add(-time.Minute)
	lease.Store(&aged)
}
