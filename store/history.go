package store

// Rivalry is how one person has fared against another. Each has their own.
type Rivalry struct {
	Server   ServerID `json:"server"`
	User     UserID   `json:"user"`
	Opponent UserID   `json:"opponent"`
	Tally    Tally    `json:"tally"`
	// RatedWins counts User's wins in rated games, by season.
	RatedWins map[int]int `json:"ratedWins,omitempty"`
}

func (r *Rivalry) key() []byte { return key(string(r.Server), string(r.User), string(r.Opponent)) }

// Rivalry returns user's results against opponent, which are zero if none is stored.
func (tx *Tx) Rivalry(server ServerID, user, opponent UserID) (*Rivalry, error) {
	return rivalries.orBlank(tx, &Rivalry{Server: server, User: user, Opponent: opponent})
}

// SaveRivalry writes a rivalry.
func (tx *Tx) SaveRivalry(rivalry *Rivalry) error { return rivalries.save(tx, rivalry) }

func (g *Game) historyEntries() []entry {
	var entries []entry
	for _, user := range g.Players {
		if user != "" && user != Forgotten && g.Match.Outcome.HasResult() {
			latestFirst := ordered(^uint64(g.Match.Changed().UnixMilli()), ^uint64(g.ID))
			entries = append(entries, entry{historyIndex, key(string(g.Server), string(user), latestFirst), g.key()})
		}
	}
	return entries
}

// History lists up to limit of a person's games that have a result, latest
// first, after skipping some.
func (tx *Tx) History(server ServerID, user UserID, skip, limit int) ([]GameID, error) {
	var ids []GameID
	for found, err := range tx.scan(historyIndex, key(string(server), string(user))) {
		if err != nil {
			return nil, err
		}
		switch {
		case len(ids) == limit:
			return ids, nil
		case skip > 0:
			skip--
		default:
			ids = append(ids, gameID(found.value))
		}
	}
	return ids, nil
}
