// Package markdown renders the part of Discord's markdown that the bot writes.
// Everything else stays text.
package markdown

import (
	_ "embed"
	"html/template"
	"regexp"
	"strings"
)

//go:embed markdown.html
var source string

var markup = template.Must(template.New("markdown").Parse(source))

// Directory says what the ids in a message stand for.
type Directory struct {
	UserNames map[string]string
	RoleNames map[string]string
	Channels  map[string]Channel
	EmojiURLs map[string]string
	// EmojiLabels replace emojis' own names for screen readers.
	EmojiLabels map[string]string
}

// Channel is a channel, a thread or a DM that has a page.
type Channel struct {
	Name, URL string
	// Current says that its page is the one being shown.
	Current bool
}

// Render returns a message's content as HTML.
func (d Directory) Render(content string) (template.HTML, error) {
	var html strings.Builder
	err := markup.ExecuteTemplate(&html, "blocks", d.blocks(content))
	return template.HTML(html.String()), err //nolint:gosec // html/template has escaped it.
}

// block is a line, or a run of list items.
type block struct {
	Kind  string
	Start string // the first number of an ordered list
	Lines [][]span
}

var (
	linePrefix = regexp.MustCompile(`^(#{1,3}|-#|[-*]|\d{1,9}\.) +(\S.*)`)
	blockKinds = map[string]string{"#": "h1", "##": "h2", "###": "h3", "-#": "small", "-": "bullets", "*": "bullets"}
)

func (d Directory) blocks(content string) []block {
	var blocks []block
	for line := range strings.Lines(content) {
		next := d.block(strings.TrimSuffix(line, "\n"))
		isItem := next.Kind == "bullets" || next.Kind == "numbers"
		if last := len(blocks) - 1; isItem && last >= 0 && blocks[last].Kind == next.Kind {
			blocks[last].Lines = append(blocks[last].Lines, next.Lines...)
		} else {
			blocks = append(blocks, next)
		}
	}
	return blocks
}

func (d Directory) block(line string) block {
	match := linePrefix.FindStringSubmatch(line)
	if match == nil {
		return block{Kind: "line", Lines: [][]span{d.spans(line)}}
	}
	prefix, lines := match[1], [][]span{d.spans(match[2])}
	if number, ordered := strings.CutSuffix(prefix, "."); ordered {
		return block{Kind: "numbers", Start: number, Lines: lines}
	}
	return block{Kind: blockKinds[prefix], Lines: lines}
}
