package markdown

import (
	"cmp"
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
	`(?P<address>https://discord\.com/channels/[@\w]+/\d+(?:/\d+)?)`,
	`<@!?(?P<mention>\d+)>`,
	`<@&(?P<role>\d+)>`,
	`<#(?P<channel>\d+)>`,
	`<:(?P<emoji>\w+:\d+)>`,
	`<t:(?P<countdown>\d{1,11}):R>`,
	`<t:(?P<moment>\d{1,11}(?::[tTdDfF])?)>`,
}, "|"))

var discordLink = regexp.MustCompile(`^https://discord\.com/channels/[^/]+/(\d+)(?:/(\d+))?$`)

// LocalURL turns a link to a channel or a message into one that stays in the demo,
// since neither is on the real Discord. It returns any other link as it is.
func (d Directory) LocalURL(url string) (address string, local bool) {
	ids := discordLink.FindStringSubmatch(url)
	if ids == nil {
		return url, false
	}
	channel, message := d.Channels[ids[1]], ids[2]
	switch {
	case message == "":
		return channel.URL, true
	case channel.Current:
		return "#message-" + message, true
	default:
		return channel.URL + "#message-" + message, true
	}
}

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

func (d Directory) link(label []span, url string) span {
	if address, local := d.LocalURL(url); local {
		return span{Kind: "jump", Children: label, URL: address}
	}
	return span{Kind: "link", Children: label, URL: url}
}

func (d Directory) span(kind, inner, whole string) span {
	switch kind {
	case "bold", "italic":
		return span{Kind: kind, Children: d.spans(inner)}
	case "link":
		split := strings.LastIndex(inner, "](")
		label, url := d.spans(inner[:split]), strings.TrimPrefix(inner[split+2:], "<")
		return d.link(label, url)
	case "address":
		label := inner
		if ids := discordLink.FindStringSubmatch(inner); ids != nil {
			label = "#" + d.Channels[ids[1]].Name
		}
		return d.link([]span{{Text: label}}, inner)
	case "mention":
		if name, known := d.UserNames[inner]; known {
			return span{Kind: kind, Text: name}
		}
		return span{Text: whole}
	case "role":
		if name, known := d.RoleNames[inner]; known {
			return span{Kind: "mention", Text: name}
		}
		return span{Text: whole}
	case "channel":
		if channel, known := d.Channels[inner]; known {
			return span{Kind: kind, Text: channel.Name, URL: channel.URL}
		}
		return span{Text: whole}
	case "emoji":
		name, id, _ := strings.Cut(inner, ":")
		if url, known := d.EmojiURLs[id]; known {
			return span{Kind: kind, Text: cmp.Or(d.EmojiLabels[id], name), URL: url}
		}
		return span{Text: ":" + name + ":"}
	case "countdown", "moment":
		digits, style, _ := strings.Cut(inner, ":")
		seconds, _ := strconv.ParseInt(digits, 10, 64) // Eleven digits always fit.
		return span{Kind: kind, Text: cmp.Or(style, "f"), Time: time.Unix(seconds, 0).UTC()}
	}
	return span{Kind: kind, Text: inner}
}
