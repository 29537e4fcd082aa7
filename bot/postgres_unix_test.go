//go:build unix

package bot_test

import (
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"syscall"

	"github.com/jackc/pgx/v5"
)

// database is a PostgreSQL server of one test's own, on a socket in its folder.
type database struct {
	*club
	programs, dir string
	owner         *syscall.Credential
	server        *exec.Cmd
}

func (c *club) newDatabase() *database {
	c.Helper()
	found, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb")
	if path, err := exec.LookPath("initdb"); err == nil {
		found = append(found, path)
	}
	if len(found) == 0 {
		if os.Getenv("CI") != "" {
			c.Fatal("CI needs PostgreSQL's initdb")
		}
		c.Skip("PostgreSQL is not installed")
	}
	// Unlike the test's own folder, this one is short enough for a socket's name.
	dir, err := os.MkdirTemp("", "pg")
	c.must(err)
	c.Cleanup(func() { _ = os.RemoveAll(dir) })
	d := &database{club: c, programs: filepath.Dir(found[len(found)-1]), dir: dir}
	if os.Getuid() == 0 { // PostgreSQL refuses to run as root.
		nobody, err := user.Lookup("nobody")
		c.must(err)
		uid, _ := strconv.Atoi(nobody.Uid)
		gid, _ := strconv.Atoi(nobody.Gid)
		d.owner = &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}
		c.must(os.Chown(dir, uid, gid))
	}
	if output, err := d.command("initdb", "--no-sync", "--auth=trust", "--username=quarto").CombinedOutput(); err != nil {
		c.Fatalf("initdb: %v\n%s", err, output)
	}
	d.start()
	c.Cleanup(d.crash)
	return d
}

func (d *database) url() string {
	return "postgres://quarto@/postgres?port=5432&sslmode=disable&host=" + d.dir
}

func (d *database) command(program string, arguments ...string) *exec.Cmd {
	command := exec.CommandContext(d.ctx, filepath.Join(d.programs, program), arguments...)
	command.Dir, command.Env = d.dir, []string{"PGDATA=" + filepath.Join(d.dir, "data")}
	command.SysProcAttr = &syscall.SysProcAttr{Credential: d.owner}
	return command
}

func (d *database) start() {
	d.Helper()
	// The machine stays up, so what is written needn't reach the disk.
	d.server = d.command("postgres", "-k", d.dir, "-c", "listen_addresses=", "-c", "fsync=off")
	d.must(d.server.Start())
	d.eventually("PostgreSQL's start", func() bool {
		connection, err := pgx.Connect(d.ctx, d.url())
		return err == nil && connection.Close(d.ctx) == nil
	})
}

// crash stops the server with no checkpoint, so that it must replay its log.
func (d *database) crash() {
	_ = d.server.Process.Signal(syscall.SIGQUIT)
	_ = d.server.Wait()
}
