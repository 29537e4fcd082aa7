package store

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"slices"
)

func (id GameID) key() []byte { return []byte(ordered(uint64(id))) }

func gameID(key []byte) GameID { return GameID(binary.BigEndian.Uint64(key)) }

func (g *Game) key() []byte { return g.ID.key() }

func (g *Game) complete() bool {
	return g.ID != 0 && g.Channel != "" && g.Match.Rules.Traits != 0
}

func (g *Game) indexEntries() []entry {
	id := g.ID.key()
	entries := append(g.historyEntries(), g.taskEntries()...)
	for _, user := range g.Seated() {
		entries = append(entries, entry{seatIndex, key(string(g.Channel), string(user)), id})
	}
	for _, user := range g.Players {
		if g.Live() && user != "" {
			entries = append(entries, entry{serverIndex, key(string(g.Server), string(user), string(id)), id},
				entry{playingIndex, key(string(user), string(id)), id})
		}
	}
	if g.Live() && (g.Seatless || g.LobbyChannel() != g.Channel) {
		entries = append(entries, entry{lobbyIndex, key(string(g.LobbyChannel()), string(id)), id})
	}
	if g.Live() && g.Board.Message != "" {
		entries = append(entries, entry{messageIndex, key(string(g.Board.Message)), id})
	}
	if g.Match.Started() {
		// Inverted, so that the latest game comes first.
		entries = append(entries, entry{channelIndex, key(string(g.Channel), ordered(^uint64(g.ID))), id})
	}
	return entries
}

// Game returns a game, or ErrNotFound.
func (tx *Tx) Game(id GameID) (*Game, error) { return games.load(tx, id.key()) }

// SaveGame writes a game, and gives it an ID if it has none. It fails with ErrSeatTaken if
// a player is seated in another live game of the channel. It deletes a finished game of a
// forgotten player once its messages show how it ended, unless it is in another person's
// history.
func (tx *Tx) SaveGame(game *Game) error {
	stored, locked := tx.indexed[address{games.bucket, string(game.key())}]
	if !locked && game.ID != 0 {
		tx.lock(games.bucket, game.key())
	}
	for _, user := range slices.Sorted(slices.Values(game.Seated())) {
		seat := entry{seatIndex, key(string(game.Channel), string(user)), game.key()}
		if slices.ContainsFunc(stored, seat.equal) {
			continue
		}
		tx.lock(seat.bucket, seat.key)
		holder, err := tx.get(seat.bucket, seat.key)
		if err != nil {
			return err
		}
		if holder != nil && !bytes.Equal(holder, game.ID.key()) {
			_, err := games.peek(tx, holder) // An unreadable game must give its seat up.
			return cmp.Or(err, ErrSeatTaken)
		}
	}
	if game.ID == 0 {
		id, err := tx.nextID(games.bucket, 1)
		if err != nil {
			return err
		}
		game.ID = GameID(id)
	}
	if err := games.save(tx, game); err != nil || !game.disposable() {
		return err
	}
	return games.remove(tx, game.key())
}

// SeatedGame returns the live game that holds user's seat, or ErrNotFound.
func (tx *Tx) SeatedGame(channel ChannelID, user UserID) (*Game, error) {
	return tx.firstGame(seatIndex, key(string(channel), string(user)))
}

// GameShownIn returns the live game whose board is message, or ErrNotFound.
func (tx *Tx) GameShownIn(message MessageID) (*Game, error) {
	return tx.firstGame(messageIndex, key(string(message)))
}

// LatestGame returns the channel's latest game that started, or ErrNotFound.
func (tx *Tx) LatestGame(channel ChannelID) (*Game, error) {
	return tx.firstGame(channelIndex, key(string(channel)))
}

func (tx *Tx) firstGame(index bucket, prefix []byte) (*Game, error) {
	for found, err := range tx.scan(index, prefix) {
		if err != nil {
			return nil, err
		}
		return tx.Game(gameID(found.value))
	}
	return nil, ErrNotFound
}

// LiveGames lists the live games of a channel.
func (tx *Tx) LiveGames(channel ChannelID) ([]GameID, error) {
	return tx.gameIDs(seatIndex, key(string(channel)))
}

// AllLiveGames lists every live game, the oldest first.
func (tx *Tx) AllLiveGames() ([]GameID, error) { return tx.gameIDs(playingIndex, []byte{}) }

// LiveGamesAround lists the live games of a channel and of its public threads.
func (tx *Tx) LiveGamesAround(channel ChannelID) ([]GameID, error) {
	seated, err := tx.LiveGames(channel)
	if err != nil {
		return nil, err
	}
	others, err := tx.gameIDs(lobbyIndex, key(string(channel)))
	return slices.Sorted(slices.Values(append(seated, others...))), err
}

// LiveGamesInServer lists the live games of a server.
func (tx *Tx) LiveGamesInServer(server ServerID) ([]GameID, error) {
	return tx.gameIDs(serverIndex, key(string(server)))
}

// LiveGamesOf lists a person's live games in a server, and the challenges made to them.
func (tx *Tx) LiveGamesOf(server ServerID, user UserID) ([]GameID, error) {
	return tx.gameIDs(serverIndex, key(string(server), string(user)))
}

// LiveGamesAnywhere is [Tx.LiveGamesOf] for all servers and direct messages.
func (tx *Tx) LiveGamesAnywhere(user UserID) ([]GameID, error) {
	return tx.gameIDs(playingIndex, key(string(user)))
}

func (tx *Tx) gameIDs(index bucket, prefix []byte) ([]GameID, error) {
	var ids []GameID
	for found, err := range tx.scan(index, prefix) {
		if err != nil {
			return nil, err
		}
		ids = append(ids, gameID(found.value))
	}
	slices.Sort(ids)
	return slices.Compact(ids), nil
}

func (g *Game) anonymise(user UserID) (kept bool) {
	seat, _ := g.Seat(user)
	g.Players[seat], g.Names[seat], g.Comfort[seat], g.Board.Ping[seat] = Forgotten, "", Comfort{}, false
	return !g.disposable()
}

// disposable reports whether a game that a player was erased from is of no more
// use. It is kept while another person has it in their history, and until its
// messages show how it ended.
func (g *Game) disposable() bool {
	inAHistory := g.Match.Started() && slices.ContainsFunc(g.Players[:], func(user UserID) bool { return user != "" && user != Forgotten })
	shown := g.Board.RepaintAt.IsZero() && g.Announcement.RepaintAt.IsZero()
	return slices.Contains(g.Players[:], Forgotten) && !inAHistory && shown
}
