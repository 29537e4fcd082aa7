package discord_test

import (
	"testing"

	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/discord"
)

func TestEscape(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"Zoé-Anne d'Arc Jr. 🎲":                  "Zoé-Anne d'Arc Jr. 🎲",
		"**a** _b_ ~~c~~ ||d||":                 `\*\*a\*\* \_b\_ \~\~c\~\~ \|\|d\|\|`,
		"`a\\":                                  "\\`a\\\\",
		"<@1> @everyone":                        "\\<@\u200b1\\> @\u200beveryone",
		"[a](https://b.c)":                      `\[a\](https\:\/\/b.c)`,
		":smile:":                               `\:smile\:`,
		" # a\n- b":                             `\# a - b`,
		"-# a":                                  `\-# a`,
		"1. a":                                  `1\. a`,
		"\u202ea\u2066b\u2028c":                 "ab c",
		"דנה 2":                                 "\u2068דנה 2\u2069",
		"\u2069علي*\u202e":                      "\u2068علي\\*\u2069",
		"a١٢":                                   "\u2068a١٢\u2069",
		"z\u0301\u0302\u0303\u0304\u0305\u0306": "z\u0301\u0302\u0303\u0304",
	} {
		equal(t, discord.Escape(text), want)
	}
}

func TestInviteURL(t *testing.T) {
	t.Parallel()
	equal(t, discord.InviteURL("8", discordgo.PermissionViewChannel|discordgo.PermissionSendMessages),
		"https://discord.com/oauth2/authorize?client_id=8&permissions=3072&scope=bot+applications.commands")
}
