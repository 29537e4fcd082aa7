package store

import "context"

func (p *postgres) readBulk(ctx context.Context, read func(keyValues) error) error {
	return p.view(ctx, read)
}

func (p *postgres) writeBulk(ctx context.Context, change func(bulkKeys) error) error {
	return p.transact(context.WithoutCancel(ctx), beginBulk, func(tx *postgresTx) error { return change(tx) })
}

func (*postgres) copyAside(context.Context, int) (string, error) { return "", nil }

// setAll writes many entries in a few statements, where set needs one for each entry.
func (t *postgresTx) setAll(entries []entry) error {
	var names []string
	var keys, values [][]byte
	removed := map[bucket][][]byte{}
	for _, e := range entries {
		if e.value == nil {
			removed[e.bucket] = append(removed[e.bucket], e.key)
		} else {
			names, keys, values = append(names, string(e.bucket)), append(keys, e.key), append(values, e.value)
		}
	}
	t.wrote = true
	for name, keys := range removed {
		// The range keeps a planner without statistics from reading the whole bucket.
		t.queue("DELETE FROM quartobot_entries WHERE bucket = $1 AND key BETWEEN $2 AND $3 AND key = ANY($4::bytea[])",
			string(name), keys[0], keys[len(keys)-1], keys)
	}
	if len(keys) > 0 {
		t.queue(`INSERT INTO quartobot_entries SELECT * FROM unnest($1::text[], $2::bytea[], $3::bytea[])
			ON CONFLICT (bucket, key) DO UPDATE SET value = excluded.value`, names, keys, values)
	}
	return t.flush()
}

// prepare waits for the transactions of older processes, and keeps them from writing again.
func (t *postgresTx) prepare(ahead steps) error {
	t.wrote = true
	for _, step := range ahead {
		t.queue(step.fence)
	}
	return t.flush()
}
