package bottest

import (
	"bytes"
	"fmt"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

// Host is a folder in which the real program runs. Its club has no clock to
// move, and its steps return as soon as they are answered.
type Host struct {
	*Club
	Dir string
	// Binary is the program that the next command runs. Empty means this checkout's.
	Binary string
}

// NewHost leaves the program to be launched, in a test that runs in parallel with the others.
func NewHost(t *testing.T) Host {
	t.Helper()
	t.Parallel()
	return NewUnsharedHost(t)
}

// NewUnsharedHost is NewHost for a benchmark, or for a test that must run alone.
func NewUnsharedHost(t testing.TB) Host {
	t.Helper()
	var options discordsim.Options
	if !isBenchmark(t) {
		options.AnswerWithin = Patience
	}
	c := newServer(t, options)
	t.Cleanup(c.Sim.Close)
	return Host{Club: c, Dir: t.TempDir()}
}

func isBenchmark(t testing.TB) bool {
	_, is := t.(*testing.B)
	return is
}

// Command runs the program against the simulator. Later settings win.
func (h Host) Command(settings ...string) *exec.Cmd {
	h.Helper()
	path := h.Binary
	if path == "" {
		build := patientBinary
		if isBenchmark(h.TB) {
			build = shippedBinary
		}
		var err error
		path, err = h.built(build)
		h.Must(err)
	}
	command := exec.CommandContext(h.Ctx, path)
	command.Dir, command.Stderr = h.Dir, h.Logs
	command.Env = append([]string{"DISCORD_API_URL=" + h.Sim.URL(), "DISCORD_TOKEN=" + h.Sim.Token()}, settings...)
	return command
}

// Launch starts the program, and waits until it can be played with.
func (h Host) Launch(settings ...string) *exec.Cmd {
	h.Helper()
	registered := h.Sim.Count(discordsim.RoutePutGlobalCommands)
	command := h.Command(settings...)
	h.Must(command.Start())
	h.Cleanup(func() { h.Kill(command) })
	h.Until(func() bool { return h.Sim.Count(discordsim.RoutePutGlobalCommands) > registered })
	return command
}

// Kill is kill -9, and waits for the program's end.
func (h Host) Kill(command *exec.Cmd) {
	_ = command.Process.Kill()
	_ = command.Wait()
}

// Refuses asserts that the program ends with one sentence that holds advice.
func (h Host) Refuses(advice string, settings ...string) {
	h.Helper()
	output, err := h.run(nil, nil, settings)
	h.wantRefusal(fmt.Sprintf("with %q", settings), advice, output, err)
}

// run returns all that the program prints.
func (h Host) run(arguments []string, input []byte, settings []string) (string, error) {
	h.Helper()
	command := h.Command(settings...)
	command.Args, command.Stdin, command.Stderr = append(command.Args, arguments...), bytes.NewReader(input), nil
	output, err := command.CombinedOutput()
	return string(output), err
}

func (h Host) wantRefusal(what, advice, output string, err error) {
	h.Helper()
	if err == nil || strings.Count(output, "\n") != 1 || !strings.Contains(output, advice) {
		h.Errorf("%s: want a failure and one line with %q; got %v:\n%s", what, advice, err, output)
	}
}

// Says runs the program, and asserts its exit code and that each pattern matches.
func (h Host) Says(arguments string, settings []string, code int, patterns ...string) string {
	h.Helper()
	command := h.Command(settings...)
	command.Args, command.Stderr = append(command.Args, strings.Fields(arguments)...), nil
	output, _ := command.CombinedOutput()
	if got := command.ProcessState.ExitCode(); got != code || bytes.Contains(output, []byte(h.Sim.Token())) {
		h.Errorf("%s with %q: want code %d and no token; got %d:\n%s", arguments, settings, code, got, output)
	}
	for _, pattern := range patterns {
		if !regexp.MustCompile(pattern).Match(output) {
			h.Errorf("%s with %q: want %q in:\n%s", arguments, settings, pattern, output)
		}
	}
	return string(output)
}

// Prompt turns a deferred answer into an error.
func Prompt(answer discordsim.Answer, err error) (discordsim.Message, error) {
	if err == nil && answer.Type != discordsim.Reply && answer.Type != discordsim.Update {
		err = fmt.Errorf("an answer of type %d", answer.Type)
	}
	return answer.Message, err
}

// Tool runs a subcommand with no token, and returns all that it prints.
func (h Host) Tool(name string, input []byte, settings ...string) (string, error) {
	return h.run([]string{name}, input, append(settings, "DISCORD_TOKEN="))
}

// ToolRefuses asserts that a subcommand fails with one sentence that holds advice.
func (h Host) ToolRefuses(name string, input []byte, advice string, settings ...string) {
	h.Helper()
	output, err := h.Tool(name, input, settings...)
	h.wantRefusal(name, advice, output, err)
}
