package process_test

import (
	"fmt"
	"os/exec"
	"strings"
	"testing"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
)

func TestATableLargerThanTheMemoryIsRefusedInASentence(t *testing.T) {
	h := bottest.NewHost(t)
	capped := exec.CommandContext(h.Ctx, "sh", "-c", `ulimit -v 2000000; exec "$0" solve --memory 4096`, h.Command().Path)
	if output, err := capped.CombinedOutput(); err == nil || strings.Count(string(output), "\n") != 1 || !strings.Contains(string(output), "lower --memory") {
		t.Errorf("got %v:\n%.300s", err, output)
	}
}

func TestUnderALimitOnAddressesTheFileLeavesThemToTheProgram(t *testing.T) {
	h := bottest.NewHost(t)
	command := h.Command()
	command.Path, command.Args = "/bin/sh", []string{"sh", "-c", `ulimit -v 8000000; exec "$0"`, command.Path}
	h.Must(command.Start())
	defer h.Kill(command)
	h.UntilLogged("connected")
	var mapped uint64
	for line := range strings.Lines(string(h.Read(fmt.Sprintf("/proc/%d/maps", command.Process.Pid)))) {
		var from, to uint64
		if _, err := fmt.Sscanf(line, "%x-%x", &from, &to); err == nil && strings.Contains(line, "quarto.db") {
			mapped += to - from
		}
	}
	if mapped == 0 || mapped > 16<<20 {
		t.Errorf("a new database takes %d bytes of addresses", mapped)
	}
}
