package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

const (
	patience = time.Minute
	// clockTick is the unit of CPU time in /proc.
	clockTick = 10 * time.Millisecond
)

// anonymous memory leaves out mapped files: the database and the program.
var anonymous = regexp.MustCompile(`RssAnon:\s+(\d+) kB`)

// process is the running bot.
type process struct {
	*exec.Cmd
	log bytes.Buffer
	// startUp is how long it took to connect to the gateway.
	startUp time.Duration
}

// launch returns once the bot has its commands and emojis.
func (c *club) launch(ctx context.Context) (*process, error) {
	p := &process{Cmd: exec.CommandContext(ctx, c.Bot)}
	p.Stderr = &p.log
	p.Env = append(os.Environ(), "DISCORD_API_URL="+c.sim.URL(), "DISCORD_TOKEN="+c.sim.Token(), "QUARTO_DB="+c.DB)
	c.sim.DropGateway() // An earlier process must not pass for this one.
	registered, began := c.sim.Count(discordsim.RoutePutGlobalCommands), time.Now()
	if err := p.Start(); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	err := c.sim.WaitFor(ctx, c.sim.Connected)
	p.startUp = time.Since(began)
	if err == nil {
		err = c.sim.WaitFor(ctx, func() bool {
			return c.sim.Count(discordsim.RoutePutGlobalCommands) > registered && len(c.sim.Emojis()) == 16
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

var complaint = regexp.MustCompile(`level=(WARN|ERROR) msg="[^"]*"`)

// printComplaints sums up the log of a process that has stopped.
func (p *process) printComplaints(out io.Writer) {
	counts := map[string]int{}
	for _, found := range complaint.FindAllString(p.log.String(), -1) {
		counts[found]++
	}
	for _, found := range slices.Sorted(maps.Keys(counts)) {
		printf(out, "logged %d times: %s\n", counts[found], found)
	}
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
