package markdown_test

import (
	"testing"

	"github.com/quarto-bot/quartobot/bot/demo/internal/markdown"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
)

var directory = markdown.Directory{
	UserNames: map[string]string{"1": "<One>"},
	EmojiURLs: map[string]string{"2": "/emojis/2"},
	Channels:  map[string]markdown.Channel{"2": {Name: "here", URL: "?in=2", Current: true}, "4": {Name: "there", URL: "?in=4"}},
}

func check(t *testing.T, content, want string) {
	t.Helper()
	if got, err := directory.Render(content); err != nil || string(got) != want {
		t.Errorf("%q\ngot  %s (%v)\nwant %s", content, got, err, want)
	}
}

func TestMarkup(t *testing.T) {
	for content, want := range map[string]string{
		"**a *b*** _c_ `*d*`":      `<p><strong>a <em>b</em></strong> <em>c</em> <code>*d*</code></p>`,
		`**a\*\*b** **c**`:         `<p><strong>a**b</strong> <strong>c</strong></p>`,
		"# a\n## b\n### c\n-# d":   `<h2>a</h2><h3>b</h3><h4>c</h4><p class="small">d</p>`,
		"- a\n* b\n\n11. c\n12. d": `<ul><li>a</li><li>b</li></ul><p></p><ol start="11"><li>c</li><li>d</li></ol>`,
		"[a](<https://b.test/>)":   `<p><a href="https://b.test/" target="_blank" rel="noreferrer">a</a></p>`,
		"**<@1>** <@9>":            `<p><strong><span class="mention">@&lt;One&gt;</span></strong> &lt;@9&gt;</p>`,
		"<:a_b_c:2> <:d:9>":        `<p><img class="emoji" src="/emojis/2" alt="a_b_c"> :d:</p>`,
		"<t:60:T>":                 `<p><time data-style="T" datetime="1970-01-01T00:01:00Z"></time></p>`,
		"<t:60:R>":                 `<p><time class="countdown" datetime="1970-01-01T00:01:00Z"></time></p>`,
	} {
		check(t, content, want)
	}
}

func TestLinkToAMessageStaysOnThePage(t *testing.T) {
	check(t, "[a](https://discord.com/channels/1/2/3)", `<p><a href="#message-3">a</a></p>`)
	check(t, "[a](https://discord.com/channels/1/4/3)", `<p><a href="?in=4#message-3">a</a></p>`)
	check(t, "https://discord.com/channels/1/4/3", `<p><a href="?in=4#message-3">#there</a></p>`)
	check(t, "<#4>", `<p><a class="mention" href="?in=4">#there</a></p>`)
}

func TestEverythingElseStaysText(t *testing.T) {
	for content, want := range map[string]string{
		"<script>a</script>":  `<p>&lt;script&gt;a&lt;/script&gt;</p>`,
		"[a](javascript:b)":   `<p>[a](javascript:b)</p>`,
		"a_b_c 2 * 3 * 4 **d": `<p>a_b_c 2 * 3 * 4 **d</p>`,
		"#a\n#### b":          `<p>#a</p><p>#### b</p>`,
	} {
		check(t, content, want)
	}
}

func TestEscapedNamesReadAsTyped(t *testing.T) {
	for _, name := range []string{"**a**", "_a_", "`a`", "# a", "-# a", "1. a", `a\`, "[a](https://b.test)"} {
		check(t, discord.Escape(name), "<p>"+name+"</p>")
		check(t, "**"+discord.Escape(name)+"**", "<p><strong>"+name+"</strong></p>")
	}
}
