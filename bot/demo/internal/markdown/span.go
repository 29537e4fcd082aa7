package markdown

import (
	"regexp"
	"strconv"
	"strings"
	"time"
)

// span is a part of a line. Its kind is a group's name in inlineMarkup, "jump"
// for a link to a message, or empty for plain text.
type span struct {
	Kind     string
	Text     string
	URL      string
	Time     time.Time
	Children []span
}

// inlineMarkup has one named group for each kind of span. Of two that start at
// the same place, the first listed wins.
var inlineMarkup = regexp.MustCompile(strings.Join([]string{
	`\\(?P<escaped>[[:punct:]])`,
	"`(?P<code>[^`]+)`",
	`\*\*(?P<bold>(?:\\.|[^\\])+?\*?)\*\*`,
	`\*(?P<italic>(?:\\.|[^\\*\s])(?:\\.|[^\\*])*)\*`,
	`\b_(?P<italic>(?:\\.|[^\\_])+)_\b`,
	`\[(?P<link>(?:\\.|[^\\\]])+\]\(<?https?://[^\s<>)]+)>?\)`,
	`<@!?(?P<mention>\d+)>`,
	`<#(?P<channel>\d+)>`,
	`<:(?P<emoji>\w+:\d+)>`,
	`<t:(?P<countdown>\d{1,11}):R>`,
}, "|"))

// messageLink finds the links that must stay on the page: the message that they
// name is not on the real Discord.
var messageLink = regexp.MustCompile(`^https://discord\.com/channels/[^/]+/\d+/(\d+)$`)

func (d Directory) spans(text string) []span {
	var spans []span
	done := 0
	for _, match := range inlineMarkup.FindAllStringSubmatchIndex(text, -1) {
		spans = append(spans, span{Text: text[done:match[0]]})
		for group, kind := range inlineMarkup.SubexpNames() {
			if start, end := match[2*group], match[2*group+1]; kind != "" && start >= 0 {
				spans = append(spans, d.span(kind, text[start:end], text[match[0]:match[1]]))
			}
		}
		done = match[1]
	}
	return append(spans, span{Text: text[done:]})
}

func (d Directory) span(kind, inner, whole string) span {
	switch kind {
	case "bold", "italic":
		return span{Kind: kind, Children: d.spans(inner)}
	case "link":
		split := strings.LastIndex(inner, "](")
		label, url := d.spans(inner[:split]), strings.TrimPrefix(inner[split+2:], "<")
		if message := messageLink.FindStringSubmatch(url); message != nil {
			return span{Kind: "jump", Children: label, Text: message[1]}
		}
		return span{Kind: kind, Children: label, URL: url}
	case "mention":
		if name, known := d.UserNames[inner]; known {
			return span{Kind: kind, Text: name}
		}
		return span{Text: whole}
	case "channel":
		if name, known := d.ChannelNames[inner]; known {
			return span{Kind: kind, Text: name}
		}
		return span{Text: whole}
	case "emoji":
		name, id, _ := strings.Cut(inner, ":")
		if url, known := d.EmojiURLs[id]; known {
			return span{Kind: kind, Text: name, URL: url}
		}
		return span{Text: ":" + name + ":"}
	case "countdown":
		seconds, _ := strconv.ParseInt(inner, 10, 64) // Eleven digits always fit.
		return span{Kind: kind, Time: time.Unix(seconds, 0).UTC()}
	}
	return span{Kind: kind, Text: inner}
}
