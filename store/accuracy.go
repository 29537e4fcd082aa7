package store

import "time"

// Accuracy is how well a person played their recent games.
type Accuracy struct {
	// Games is latest first.
	Games []Grade `json:"games,omitempty"`
	// Complete says that no recent game is missing from Games. While it is false, the
	// player has an [AccuracyTask] at Due. It is false for each player of an earlier format.
	Complete bool      `json:"complete,omitempty"`
	Due      time.Time `json:"due,omitzero"`
}

// Grade counts one player's turns in a game.
type Grade struct {
	Game GameID `json:"game"`
	// Turns leaves out those that began in a lost position. Kept counts the ones that
	// didn't worsen the result.
	Turns int `json:"turns,omitempty"`
	Kept  int `json:"kept,omitempty"`
	// Wins counts the turns that began with a forced win, and Found those that kept it.
	Wins  int `json:"wins,omitempty"`
	Found int `json:"found,omitempty"`
}

func (p *Player) taskEntries() []entry {
	if p.Accuracy.Complete {
		return nil
	}
	return []entry{Task{Kind: AccuracyTask, Due: p.Accuracy.Due, Server: p.Server, record: string(p.key())}.entry()}
}
