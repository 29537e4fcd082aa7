package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

const (
	setUpTimeout = time.Minute
	// clockTick is the unit of CPU time in /proc.
	clockTick = 10 * time.Millisecond
)

// anonymous finds a process's anonymous memory, which leaves out mapped files: the database and the program.
var anonymous = regexp.MustCompile(`RssAnon:\s+(\d+) kB`)

// process is the running bot.
type process struct {
	*exec.Cmd
	log     bytes.Buffer
	started time.Time
	// startUp is how long it took to connect to the gateway.
	startUp time.Duration
}

// command prepares the program, away from any .env of the current folder.
func (c *club) command(ctx context.Context, arguments ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, c.program, arguments...)
	command.Dir = c.dir
	command.Env = append(os.Environ(), "DISCORD_API_URL="+c.sim.URL(), "DISCORD_TOKEN="+c.sim.Token(), "QUARTO_DB="+c.database)
	return command
}

// launch returns once the bot has its commands and emojis.
func (c *club) launch(ctx context.Context) (*process, error) {
	p := &process{Cmd: c.command(ctx)}
	p.Stderr = &p.log
	if c.Explain {
		p.Env = append(p.Env, "QUARTO_LOG=debug", "GODEBUG=gctrace=1")
	}
	c.sim.DropGateway() // An earlier process's connection would be taken for this one's.
	registered := c.sim.Count(discordsim.RoutePutGlobalCommands)
	p.started = time.Now()
	if err := p.Start(); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, setUpTimeout)
	defer cancel()
	err := c.sim.WaitFor(ctx, c.sim.Connected)
	p.startUp = time.Since(p.started)
	if err == nil {
		err = c.sim.WaitFor(ctx, func() bool {
			return c.sim.Count(discordsim.RoutePutGlobalCommands) > registered && len(c.sim.Emojis()) >= 16
		})
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("the bot didn't start: %w", err), p.stop())
	}
	return p, nil
}

func (p *process) stop() error {
	_ = p.Process.Signal(os.Interrupt) // Wait reports a process that has died.
	if err := p.Wait(); err != nil {
		return fmt.Errorf("the bot failed: %w\n%s", err, p.log.Bytes()[max(0, p.log.Len()-2000):])
	}
	return nil
}

// cpuTime is user and system time together, or 0 once the process has ended.
func cpuTime(pid int) time.Duration {
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
	if len(fields) < 13 {
		return 0
	}
	user, _ := strconv.Atoi(fields[11])
	system, _ := strconv.Atoi(fields[12])
	return time.Duration(user+system) * clockTick
}

// machineCPU is the time that any core was at work, or taken away by a hypervisor.
func machineCPU() time.Duration {
	stat, _ := os.ReadFile("/proc/stat")
	var user, nice, system, idle, waiting, interrupts, softInterrupts, stolen int
	_, _ = fmt.Sscanf(string(stat), "cpu %d %d %d %d %d %d %d %d", &user, &nice, &system, &idle, &waiting, &interrupts, &softInterrupts, &stolen)
	return time.Duration(user+nice+system+interrupts+softInterrupts+stolen) * clockTick
}

func (p *process) cpuTime() time.Duration { return cpuTime(p.Process.Pid) }

// megabytes is the resident anonymous memory, or 0 once the process has ended.
func (p *process) megabytes() int {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.Process.Pid))
	found := anonymous.FindSubmatch(status)
	if found == nil {
		return 0
	}
	kibibytes, _ := strconv.Atoi(string(found[1]))
	return kibibytes * 1024 / 1e6
}
