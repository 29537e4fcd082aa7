//go:build unix

package bottest

import (
	"fmt"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"sync"
	"syscall"

	"github.com/jackc/pgx/v5"
)

// Database is a PostgreSQL server of one test's own, on a socket in its folder.
type Database struct {
	*Club
	programs, Dir string
	owner         *syscall.Credential
	server        *exec.Cmd
}

// NewDatabase starts PostgreSQL. Where it is not installed, the test skips, or fails in CI.
func (c *Club) NewDatabase() *Database {
	c.Helper()
	found, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb")
	if path, err := exec.LookPath("initdb"); err == nil {
		// The other programs are beside initdb itself, and not beside a link to it.
		path, err = filepath.EvalSymlinks(path)
		c.Must(err)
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
	c.Must(err)
	c.Cleanup(func() { _ = os.RemoveAll(dir) })
	d := &Database{Club: c, programs: filepath.Dir(found[len(found)-1]), Dir: dir}
	if os.Getuid() == 0 { // PostgreSQL refuses to run as root.
		nobody, err := user.Lookup("nobody")
		c.Must(err)
		uid, _ := strconv.Atoi(nobody.Uid)
		gid, _ := strconv.Atoi(nobody.Gid)
		d.owner = &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}
		c.Must(os.Chown(dir, uid, gid))
	}
	c.Must(d.initialise())
	d.Start()
	c.Cleanup(d.Crash)
	return d
}

// emptyCluster is the folder that holds a copy of what initdb made, once a test has run it.
var emptyCluster struct {
	sync.Mutex
	path string
}

// initialise runs initdb only once in a suite, since a copy costs far less.
func (d *Database) initialise() error {
	emptyCluster.Lock()
	defer emptyCluster.Unlock()
	if emptyCluster.path != "" {
		return runIn(d.Dir, "cp", "-pR", emptyCluster.path, "data")
	}
	if output, err := d.Command("initdb", "--no-sync", "--wal-segsize=1", "--auth=trust", "--username=quarto").CombinedOutput(); err != nil {
		return fmt.Errorf("initdb: %w: %s", err, output)
	}
	path := filepath.Join(binaryDir, "cluster")
	if err := runIn(d.Dir, "cp", "-pR", "data", path); err != nil {
		return err
	}
	emptyCluster.path = path
	return nil
}

// URL is the value for QUARTO_DB.
func (d *Database) URL() string {
	return "postgres://quarto@/postgres?port=5432&sslmode=disable&host=" + d.Dir
}

// Command prepares one of PostgreSQL's programs, to run as the database's owner.
func (d *Database) Command(program string, arguments ...string) *exec.Cmd {
	command := exec.CommandContext(d.Ctx, filepath.Join(d.programs, program), arguments...)
	command.Dir, command.Env = d.Dir, []string{"PGDATA=" + filepath.Join(d.Dir, "data")}
	command.SysProcAttr = &syscall.SysProcAttr{Credential: d.owner}
	return command
}

// Start runs the server, and waits until it takes connections.
func (d *Database) Start() {
	d.Helper()
	// The machine stays up, so what is written needn't reach the disk.
	d.server = d.Command("postgres", "-k", d.Dir, "-c", "listen_addresses=", "-c", "fsync=off")
	d.Must(d.server.Start())
	d.Eventually("PostgreSQL's start", func() bool {
		connection, err := pgx.Connect(d.Ctx, d.URL())
		return err == nil && connection.Close(d.Ctx) == nil
	})
}

// Crash stops the server with no checkpoint, so that it must replay its log.
func (d *Database) Crash() {
	_ = d.server.Process.Signal(syscall.SIGQUIT)
	_ = d.server.Wait()
}
