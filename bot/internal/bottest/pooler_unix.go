//go:build unix

package bottest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"

	"github.com/jackc/pgx/v5"
)

// Pooled starts PgBouncer in transaction mode, and returns the plain URL that
// leads through it. Where it is not installed, the test skips, or fails in CI.
func (d *Database) Pooled() string {
	d.Helper()
	program, err := exec.LookPath("pgbouncer")
	if err != nil {
		// Debian keeps it off an ordinary user's PATH.
		program, err = exec.LookPath("/usr/sbin/pgbouncer")
	}
	if err != nil && os.Getenv("CI") != "" {
		d.Fatal("CI needs PgBouncer")
	} else if err != nil {
		d.Skip("PgBouncer is not installed")
	}
	// With so few connections to the server, each is shared by many of the bot's connections.
	settings := filepath.Join(d.Dir, "pgbouncer.ini")
	d.Must(os.WriteFile(settings, fmt.Appendf(nil, `[databases]
postgres = host=%[1]s port=5432 user=quarto
[pgbouncer]
pool_mode = transaction
default_pool_size = 3
server_round_robin = 1
unix_socket_dir = %[1]s
listen_port = 6432
auth_type = any
`, d.Dir), 0o644))
	pooler := exec.CommandContext(d.Ctx, program, settings)
	pooler.SysProcAttr = &syscall.SysProcAttr{Credential: d.owner}
	d.Must(pooler.Start())
	d.Cleanup(func() { _, _ = pooler.Process.Kill(), pooler.Wait() })
	location := "postgres://quarto@/postgres?port=6432&host=" + d.Dir
	d.Eventually("PgBouncer's start", func() bool {
		connection, err := pgx.Connect(d.Ctx, location)
		return err == nil && connection.Close(d.Ctx) == nil
	})
	return location
}
