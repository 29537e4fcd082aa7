package store

import "time"

// Champion is the role that a server gives to the winner of its latest tournament.
type Champion struct {
	Server ServerID `json:"server"`
	// Role is empty if the server has none. SetBy is the moderator who chose it, in
	// whose name it is given, and is empty once they are forgotten.
	Role  RoleID `json:"role,omitempty"`
	SetBy UserID `json:"setBy,omitempty"`
	// Winner should have the role. It may be nobody.
	Winner UserID `json:"winner,omitempty"`
	// Holder is who was last given a role, and HeldRole that role. They are stored before
	// it is given, since Discord doesn't tell a bot who has a role.
	Holder   UserID `json:"holder,omitempty"`
	HeldRole RoleID `json:"heldRole,omitempty"`
	// Due is when to try moving the role. It is zero if nothing is owed.
	Due time.Time `json:"due,omitzero"`
	// Refused says that Discord refused the latest move, though nothing was seen to forbid it.
	Refused bool `json:"refused,omitempty"`
}

func (c *Champion) key() []byte { return key(string(c.Server)) }

func (c *Champion) complete() bool { return c.Server != "" }

func (c *Champion) people() []UserID { return []UserID{c.SetBy, c.Winner, c.Holder} }

func (c *Champion) anonymise(user UserID) (kept bool) {
	for _, named := range []*UserID{&c.SetBy, &c.Winner, &c.Holder} {
		if *named == user {
			*named = ""
		}
	}
	return c.needed()
}

// needed reports whether there is a role to give, or one to take back.
func (c *Champion) needed() bool { return c.Role != "" || c.Holder != "" }

func (c *Champion) indexEntries() []entry {
	if c.Due.IsZero() {
		return nil
	}
	return []entry{Task{Kind: ChampionTask, Due: c.Due, Server: c.Server, record: string(c.key())}.entry()}
}

// Champion returns a server's record, which is blank if none is stored.
func (tx *Tx) Champion(server ServerID) (*Champion, error) {
	return champions.orBlank(tx, &Champion{Server: server})
}

// SaveChampion writes a record that was read, or deletes it if there is no role to give or to take back.
func (tx *Tx) SaveChampion(champion *Champion) error {
	if !champion.needed() {
		return champions.remove(tx, champion.key())
	}
	if err := champions.save(tx, champion); err != nil {
		return err
	}
	return tx.noteServer(champion.Server)
}
