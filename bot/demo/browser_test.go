package demo_test

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// browser is a tab of a real Chromium, the size of a phone.
type browser struct {
	t   *testing.T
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

func openDemo(t *testing.T) browser {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(findChromium(t)),
		chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-background-networking", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-sync", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
	)
	address := start(t)
	ctx, stopChromium := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), options...)
	t.Cleanup(stopChromium)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(closeTab)
	if err := chromedp.Do(ctx, chromedp.EmulateViewport(390, 844), chromedp.Navigate(address+"/?lang=en")); err != nil {
		t.Fatal(err)
	}
	return browser{t, ctx}
}

func (b browser) do(what string, steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, 30*time.Second)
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

// waitUntil waits for a JavaScript expression to be true.
func (b browser) waitUntil(expression string) {
	b.t.Helper()
	b.do("wait for "+expression, chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
		_, err := chromedp.Poll[bool]("Boolean("+expression+")", chromedp.WithPollingInterval(20*time.Millisecond))(ctx, target)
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

func (b browser) click(selector, text string) {
	b.t.Helper()
	b.see(selector, text)
	b.do("click "+selector+" "+text, chromedp.Click(chromedp.JSPath(element(selector, text))))
}

// follow clicks a link of the header, and waits for its page.
func (b browser) follow(text string) {
	b.t.Helper()
	if _, err := chromedp.RunResponse(b.ctx, chromedp.Click(chromedp.JSPath(element("header a", text)))); err != nil {
		b.t.Fatalf("follow %s: %v", text, err)
	}
}

func (b browser) press(keys string) {
	b.t.Helper()
	b.do("press "+keys, chromedp.Focus(chromedp.CSS("#line")), chromedp.KeyEvent(keys))
}
