package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/engine/rating"
)

// export writes JSON lines in format 1, which every release can import. It has
// its own records, because the store's follow the latest format.
type export struct {
	out     *bufio.Writer
	records int
	games   uint64
}

type (
	serverRecord struct {
		ID discordsim.ID `json:"id"`
	}
	gameRecord struct {
		ID       uint64           `json:"id"`
		Server   discordsim.ID    `json:"server"`
		Channel  discordsim.ID    `json:"channel"`
		Language string           `json:"language"`
		Players  [2]discordsim.ID `json:"players"`
		Match    matchRecord      `json:"match"`
		Ratings  []ratingChange   `json:"ratings,omitempty"`
		Board    boardRecord      `json:"board"`
		Due      time.Time        `json:"due,omitzero"`
	}
	matchRecord struct {
		Version     int        `json:"version"`
		Rules       string     `json:"rules"`
		Daily       bool       `json:"daily,omitempty"`
		ClaimWindow string     `json:"claimWindow"`
		Starter     match.Seat `json:"starter"`
		Created     time.Time  `json:"created"`
		Actions     string     `json:"actions"`
	}
	ratingChange struct {
		Before float64 `json:"before"`
		After  float64 `json:"after"`
	}
	boardRecord struct {
		Message discordsim.ID `json:"message"`
		Marked  discordsim.ID `json:"marked"`
	}
	playerRecord struct {
		Server discordsim.ID `json:"server"`
		User   discordsim.ID `json:"user"`
		Name   string        `json:"name"`
		Rating rating.Rating `json:"rating"`
		Rated  tally         `json:"rated"`
		Curve  []ratingPoint `json:"curve"`
	}
	tally struct {
		Wins   int `json:"wins"`
		Losses int `json:"losses"`
	}
	ratingPoint struct {
		At     int64 `json:"at"`
		Rating int   `json:"rating"`
	}
	rivalryRecord struct {
		Server   discordsim.ID `json:"server"`
		User     discordsim.ID `json:"user"`
		Opponent discordsim.ID `json:"opponent"`
		Tally    tally         `json:"tally"`
	}
)

func newExport(to io.Writer) *export {
	e := &export{out: bufio.NewWriter(to)}
	printf(e.out, "{\"quartobot\":1}\n")
	return e
}

// add leaves an error of writing for end to report.
func add[Record serverRecord | gameRecord | playerRecord | rivalryRecord](e *export, kind string, record Record) {
	data, err := json.Marshal(record)
	if err != nil {
		panic(err) // The records hold nothing that JSON refuses.
	}
	printf(e.out, "{\"kind\":%q,\"record\":%s}\n", kind, data)
	e.records++
}

// addGame completes a game with its match and its board, and returns its id.
func (e *export) addGame(game gameRecord, m match.Match, board discordsim.ID) uint64 {
	e.games++
	game.ID, game.Language, game.Match, game.Board = e.games, english.Code, recordOf(m), boardRecord{board, board}
	game.Due, _ = m.Due()
	if m.Outcome.HasResult() {
		game.Ratings = make([]ratingChange, 2)
	}
	add(e, "games", game)
	return game.ID
}

func (e *export) end() error {
	printf(e.out, "{\"end\":%d}\n", e.records)
	return e.out.Flush()
}

func recordOf(m match.Match) matchRecord {
	var actions []string
	previous := m.Created
	for _, action := range m.Actions() {
		delay := action.At.UnixMilli() - previous.UnixMilli()
		actions = append(actions, strings.TrimSpace(fmt.Sprintf("%d %d %s %s", delay, action.Seat, action.Kind, action.Argument())))
		previous = action.At
	}
	return matchRecord{
		Version: 1, Rules: m.Rules.String(), Daily: m.Daily, ClaimWindow: m.ClaimWindow.String(),
		Starter: m.Starter, Created: m.Created, Actions: strings.Join(actions, ","),
	}
}
