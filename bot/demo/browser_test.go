package demo_test

import (
	"context"
	_ "embed"
	"fmt"
	"os"
	"os/exec"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/quarto-bot/quartobot/bot/demo"
)

//go:embed testdata/harness.js
var harness string

// chromium is shared by all the tests, and started by the first that needs it.
var chromium struct {
	once sync.Once
	ctx  context.Context
	err  error
	stop func()
}

func TestMain(m *testing.M) {
	m.Run()
	if chromium.stop != nil {
		chromium.stop()
	}
}

// browser is a tab of a real Chromium, the size of a small phone.
type browser struct {
	*server
	ctx context.Context
}

func findChromium(t *testing.T) string {
	t.Helper()
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("CI") != "" {
		t.Fatal("CI needs chromium on PATH")
	}
	t.Skip("chromium is not on PATH")
	return ""
}

func startChromium(path string) {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path),
		chromedp.WSURLReadTimeout(time.Minute),
		chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-background-networking", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-sync", true),
		// Chromium would otherwise draw an address bar for each tab, and start a process for each page.
		chromedp.Flag("disable-features", "Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton,"+
			"PreloadTopChromeWebUI,BackForwardCache,RenderDocument,SpareRendererForSitePerProcess"),
		chromedp.Flag("disable-site-isolation-trials", true),
		chromedp.Flag("renderer-process-limit", "1"),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
	)
	ctx, stop := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	chromium.ctx, chromium.err = ctx, chromedp.Do(ctx)
	chromium.stop = func() {
		closeTab()
		stop()
	}
}

// openDemo shows a new demo as Player One, in a test that runs in parallel with the others.
func openDemo(t *testing.T) browser {
	t.Helper()
	return openDemoWith(t, demo.Config{})
}

func openDemoWith(t *testing.T, config demo.Config) browser {
	t.Helper()
	findChromium(t)
	t.Parallel()
	return newServer(t, config).open("as=1")
}

// open shows the page with that query in a new tab, in English.
func (s *server) open(query string) browser {
	s.t.Helper()
	path := findChromium(s.t)
	if chromium.once.Do(func() { startChromium(path) }); chromium.err != nil {
		s.t.Fatal(chromium.err)
	}
	ctx, closeTab := chromedp.NewContext(chromium.ctx)
	s.t.Cleanup(closeTab)
	addHarness := call(page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: harness})
	// Without this, another test's tab would take the focus and close the suggestions.
	keepFocus := call(emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	s.must(chromedp.Do(ctx, chromedp.EmulateViewport(360, 640), addHarness, keepFocus, chromedp.Navigate(s.address+"/?lang=en&"+query)))
	b := browser{s, ctx}
	b.settle()
	return b
}

// call sends Chromium a command that chromedp has no action for.
func call[Params, Result any](command cdp.Command[Params, Result], params Params) chromedp.Action[chromedp.Void] {
	return chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
		_, err := cdp.Call(ctx, target, command, params)
		return err
	})
}

// settle waits until the bot has done all that it was asked, and the page shows it.
func (b browser) settle() {
	b.t.Helper()
	b.await("harness.answered()")
	b.must(b.Settle())
	b.await(fmt.Sprintf("harness.catchUp(%d)", b.Clock.Now().UnixMilli()))
}

// await waits for a JavaScript promise.
func (b browser) await(promise string) {
	b.t.Helper()
	b.do("await "+promise, chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
		_, err := chromedp.Evaluate[bool](promise+".then(() => true)", chromedp.EvalAwaitPromise)(ctx, target)
		return err
	}))
}

func (b browser) resize(width, height int64) {
	b.t.Helper()
	b.do("resize", chromedp.EmulateViewport(width, height))
}

func (b browser) do(what string, steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, demo.Patience)
	defer cancel()
	if err := chromedp.Do(ctx, steps...); err != nil {
		b.t.Fatalf("%s: %v\nThe page reads:\n%s", what, err, b.read("document.body.innerText"))
	}
}

func (b browser) read(expression string) string {
	b.t.Helper()
	text, err := chromedp.Run(b.ctx, chromedp.Evaluate[string]("String("+expression+")"))
	if err != nil {
		b.t.Fatalf("%s: %v", expression, err)
	}
	return text
}

func (b browser) equal(expression, want string) {
	b.t.Helper()
	if got := b.read(expression); got != want {
		b.t.Errorf("%.100s is %q, want %q", expression, got, want)
	}
}

// waitUntil waits for a JavaScript expression to be true.
func (b browser) waitUntil(expression string) {
	b.t.Helper()
	b.do("wait for "+expression, chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
		_, err := chromedp.Poll[bool]("Boolean("+expression+")", chromedp.WithPollingInterval(20*time.Millisecond), chromedp.WithPollingTimeout(demo.Patience))(ctx, target)
		return err
	}))
}

// element is the JavaScript for the last match of a selector that holds a text.
func element(selector, text string) string {
	return fmt.Sprintf("[...document.querySelectorAll(%q)].findLast(e => e.textContent.includes(%q))", selector, text)
}

func (b browser) see(selector, text string) {
	b.t.Helper()
	b.waitUntil(element(selector, text))
}

// inView is the JavaScript that says whether all of a box shows between the header and the composer.
func inView(box string) string {
	return fmt.Sprintf(`((box, view) => box?.height > 0 && box.top >= view.top - 1 && box.bottom <= view.bottom + 1 && box.right <= view.right)(
		%s, document.querySelector("main").getBoundingClientRect())`, box)
}

func (b browser) seeInView(element string) {
	b.t.Helper()
	b.waitUntil(inView(element + "?.getBoundingClientRect()"))
}

func (b browser) click(selector, text string) {
	b.t.Helper()
	b.see(selector, text)
	b.do("click "+selector+" "+text, chromedp.Click(chromedp.JSPath(element(selector, text))))
	b.settle()
}

// uncover opens the menu that holds an element, if it is hidden.
func (b browser) uncover(selector, text, opener string) {
	b.t.Helper()
	b.see(selector, text)
	if b.read(element(selector, text)+".checkVisibility()") == "false" {
		b.do("open "+opener, chromedp.Click(chromedp.CSS(opener)))
	}
}

func (b browser) shortcut(label string) {
	b.t.Helper()
	b.uncover(".shortcuts button", label, "#more")
	b.click(".shortcuts button", label)
}

// navigate clicks a link, and waits for its page.
func (b browser) navigate(selector, text string) {
	b.t.Helper()
	b.uncover(selector, text, "#menu")
	ctx, cancel := context.WithTimeout(b.ctx, demo.Patience)
	defer cancel()
	if _, err := chromedp.RunResponse(ctx, chromedp.Click(chromedp.JSPath(element(selector, text)))); err != nil {
		b.t.Fatalf("follow %s: %v", text, err)
	}
}

// follow goes to a channel, a member or a language of the sidebar.
func (b browser) follow(text string) {
	b.t.Helper()
	b.navigate("#sidebar a", text)
}

// write adds to the composer's line at one stroke, which costs far less than a key for each letter.
func (b browser) write(text string) {
	b.t.Helper()
	b.do("write "+text, chromedp.Focus(chromedp.CSS("#line")), call(input.InsertText, input.InsertTextParams{Text: text}))
}

// command sends a line with the composer's button, since Enter might take a suggestion instead.
func (b browser) command(line string) {
	b.t.Helper()
	b.write(line)
	b.click("#send", "")
}

func (b browser) press(keys string) {
	b.t.Helper()
	b.do("press "+keys, chromedp.Focus(chromedp.CSS("#line")), chromedp.KeyEvent(keys))
	b.settle()
}
