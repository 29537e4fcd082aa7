package process_test

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
)

// terminal is the program on a pseudo-terminal, whose screen is the host's log.
type terminal struct {
	bottest.Host
	keyboard, device *os.File
	command          *exec.Cmd
}

func onTerminal(h bottest.Host) terminal {
	keyboard, err := os.OpenFile("/dev/ptmx", os.O_RDWR, 0)
	h.Must(err)
	h.Must(unix.IoctlSetPointerInt(int(keyboard.Fd()), unix.TIOCSPTLCK, 0))
	number, err := unix.IoctlGetInt(int(keyboard.Fd()), unix.TIOCGPTN)
	h.Must(err)
	device, err := os.OpenFile(fmt.Sprint("/dev/pts/", number), os.O_RDWR|syscall.O_NOCTTY, 0)
	h.Must(err)
	go func() { _, _ = io.Copy(h.Logs, keyboard) }()

	command := h.Command("DISCORD_TOKEN=")
	command.Stdin, command.Stdout, command.Stderr = device, device, device
	command.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	h.Must(command.Start())
	h.Cleanup(func() {
		h.Kill(command)
		_, _ = device.Close(), keyboard.Close()
	})
	return terminal{h, keyboard, device, command}
}

func (t terminal) echoes() bool {
	state, err := unix.IoctlGetTermios(int(t.device.Fd()), unix.TCGETS)
	t.Must(err)
	return state.Lflag&unix.ECHO != 0
}

// answer types at the prompt of that number.
func (t terminal) answer(prompt int, keys string) {
	t.Eventually("a hidden prompt", func() bool { return strings.Count(t.Logs.String(), "Paste the token") == prompt && !t.echoes() })
	_, err := t.keyboard.WriteString(keys)
	t.Must(err)
}

func TestOnATerminalTheBotAsksForItsToken(t *testing.T) {
	h := bottest.NewHost(t)
	dotEnv := filepath.Join(h.Dir, ".env")
	h.Must(os.WriteFile(dotEnv, []byte("# ours\nDISCORD_TOKEN=\nQUARTO_DB=club.db\n"), 0o644))
	screen := onTerminal(h)
	screen.answer(1, "\r")
	screen.answer(2, "mistaken\r")
	screen.answer(3, " "+h.Sim.Token()+"\r")
	h.UntilLogged("msg=ready")
	for _, text := range []string{"Reset Token", "is empty", "Discord refused it", "client_id=" + string(h.Sim.Bot().ID)} {
		h.Logged(text)
	}
	shown := h.Logs.String()
	bottest.Equal(h.Club, "what was pasted is shown", strings.Contains(shown, h.Sim.Token()) || strings.Contains(shown, "mistaken"), false)
	bottest.Equal(h.Club, ".env", string(h.Read(dotEnv)), "# ours\nDISCORD_TOKEN="+h.Sim.Token()+"\nQUARTO_DB=club.db\n")
	info, err := os.Stat(dotEnv)
	h.Must(err)
	bottest.Equal(h.Club, "its mode", info.Mode(), 0o600)
	h.NewTable("").Play("0a1")
}

func TestCtrlCAtThePromptLeavesTheTerminalAsItWas(t *testing.T) {
	h := bottest.NewHost(t)
	screen := onTerminal(h)
	screen.answer(1, "\x03")
	bottest.Equal(h.Club, "it failed", screen.command.Wait() != nil, true)
	h.UntilLogged("nothing was saved")
	files, _ := os.ReadDir(h.Dir)
	bottest.Equal(h.Club, "files", len(files), 0)
	bottest.Equal(h.Club, "the echo", screen.echoes(), true)
}
