package store

import "time"

// Alerts is a player's wish to be pinged when someone posts an open challenge.
type Alerts struct {
	// Channels are those in which they asked.
	Channels []ChannelID `json:"channels,omitempty"`
	// Active is when they last asked or began a game, and Sent when they were last pinged.
	Active time.Time `json:"active,omitzero"`
	Sent   time.Time `json:"sent,omitzero"`
}

func (p *Player) alertEntries() (entries []entry) {
	for _, channel := range p.Alerts.Channels {
		entries = append(entries, entry{alertIndex, key(string(channel), orderedTime(p.Alerts.Sent), string(p.User)), p.key()})
	}
	return entries
}

// AlertedIn lists up to limit people who asked for alerts in a channel, starting
// with those who were pinged longest ago.
func (tx *Tx) AlertedIn(channel ChannelID, limit int) (users []UserID, err error) {
	for found, err := range tx.scan(alertIndex, key(string(channel))) {
		if err != nil || len(users) == limit {
			return users, err
		}
		users = append(users, playerUser(found.value))
	}
	return users, nil
}
