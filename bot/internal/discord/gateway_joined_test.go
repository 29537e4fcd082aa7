package discord

import (
	"slices"
	"testing"

	"github.com/tidwall/gjson"
)

func TestAJoinedServersWritableChannelsFollowRolesAndOverwrites(t *testing.T) {
	// Everyone may view, and only the bot's role may send.
	const event = `{"id":"1","preferred_locale":"fr","system_channel_id":"14",
		"roles":[null,{"id":"1","permissions":"1024"},{"id":"2","permissions":"2048"}],
		"members":[null,{"user":null},{"user":{"id":"9"},"roles":["2"]}],
		"channels":[null,
			{"id":"10","type":0,"position":3,"permission_overwrites":[null]},
			{"id":"11","type":0,"position":0,"permission_overwrites":[{"id":"1","type":0,"allow":"0","deny":"2048"}]},
			{"id":"12","type":0,"position":1,"permission_overwrites":[{"id":"1","type":0,"allow":"0","deny":"1024"},{"id":"9","type":1,"allow":"1024","deny":"0"}]},
			{"id":"13","type":2,"position":2},
			{"id":"14","type":0,"position":4,"permission_overwrites":null}]}`
	joined, err := newJoinedServer([]byte(gjson.Get(event, usedEvents["GUILD_CREATE"]).Raw), "9")
	if err != nil || joined.Locale != "fr" || !slices.Equal(joined.Writable, []string{"14", "12", "10"}) {
		t.Errorf("got %+v, %v", joined, err)
	}
}
