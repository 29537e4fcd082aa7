package discordsim_test

import (
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"
	"github.com/tidwall/gjson"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

func TestEventsHaveDiscordsFieldsAndNulls(t *testing.T) {
	w := newWorld(t)
	bot := w.session(discordgo.IntentGuilds | discordgo.IntentGuildMessageReactions)
	events := make(chan *discordgo.Event, 16)
	bot.AddHandler(func(_ *discordgo.Session, event *discordgo.Event) { events <- event })
	must(t, bot.Open())

	board, thread := w.post(boardJSON), w.AddThread(w.channel, "game")
	_, err := w.player.StartTap(board.ID, "a1")
	must(t, err)
	must(t, w.player.React(board.ID, "❗"))
	must(t, w.SetThreadState(thread.ID, discordsim.Locked))
	must(t, w.DeleteChannel(thread.ID))
	must(t, w.DeleteChannel(w.channel.ID))

	// Each entry is a path, with the JSON that it must hold if that matters.
	for _, want := range [][2]string{
		{"READY", `application.flags=0 user.avatar=null user.global_name=null guilds.0.unavailable=true undocumented`},
		{"GUILD_CREATE", `unavailable=false icon=null roles.0.permissions channels.0.parent_id=null members.0.joined_at threads=[] undocumented`},
		{"INTERACTION_CREATE", `data.id=2 entitlements=[] attachment_size_limit guild.locale="de" channel.topic=null member.premium_since=null
			member.user.primary_guild=null message.mentions=[] message.edited_timestamp=null message.components.0.components.1.id=3 undocumented`},
		{"MESSAGE_REACTION_ADD", `emoji.id=null burst=false type=0 member.joined_at message_author_id undocumented`},
		{"THREAD_UPDATE", `thread_metadata.locked=true thread_metadata.archive_timestamp last_message_id=null owner_id`},
		{"THREAD_DELETE", `@keys=["id","type","guild_id","parent_id"]`},
		{"CHANNEL_DELETE", `name="games" position=0 permission_overwrites=[]`},
	} {
		event := receive(w, events)
		equal(t, event.Type, want[0])
		for field := range strings.FieldsSeq(want[1]) {
			path, value, exact := strings.Cut(field, "=")
			if got := gjson.GetBytes(event.RawData, path); !got.Exists() || exact && got.Raw != value {
				t.Errorf("%s has %s=%s, and needs %s", event.Type, path, got.Raw, field)
			}
		}
	}
}
