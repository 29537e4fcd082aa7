package main

import (
	"fmt"
	"strings"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
	"github.com/quarto-bot/quartobot/engine/match"
)

// button is a button of a game. The text of its id is the same in every release.
type button struct {
	id   string
	game uint64
	step int
}

func moveButtonID(g *game, action match.Action) string {
	return fmt.Sprintf("1:move:%d:%d:%s:%s", g.id, g.match.Step, action.Kind, action.Argument())
}

// firstButton has no game if the message has no button of one.
func firstButton(message discordsim.Message) (b button) {
	if len(message.Rows) > 0 {
		var version, verb string
		b.id = message.Rows[0][0].CustomID
		_, _ = fmt.Sscan(strings.ReplaceAll(b.id, ":", " "), &version, &verb, &b.game, &b.step)
	}
	return b
}
