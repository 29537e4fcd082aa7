package store

import "time"

// Programs written against the first release may use these. The bot doesn't.

// Chore is work that a server is owed at a set time.
//
// Deprecated: Use [TaskKind].
type Chore string

// The chores, owed at a server's PuzzleDue and EraseAt.
//
// Deprecated: Use [PuzzleTask] and [EraseServerTask].
const (
	PostPuzzle Chore = "puzzle"
	Erase      Chore = "erase"
)

// DueServers lists up to limit servers that are owed a chore by now, longest
// overdue first, and passes over those that aren't wanted. It also returns when
// another is due, or the zero time.
//
// Deprecated: Use [Tx.Tasks].
func (tx *Tx) DueServers(chore Chore, now time.Time, limit int, wanted func(ServerID) bool) (due []ServerID, next time.Time, err error) {
	for task := range tx.Tasks(TaskKind(chore), time.Time{}) {
		if task.Due.After(now) || len(due) == limit {
			return due, task.Due, nil
		} else if wanted(task.Server) {
			due = append(due, task.Server)
		}
	}
	return due, time.Time{}, nil
}

// Forgetting lists up to limit people who asked to be forgotten, and aren't yet.
//
// Deprecated: Use [Tx.Tasks].
func (tx *Tx) Forgetting(limit int) (users []UserID, err error) {
	for task := range tx.Tasks(ForgetTask, time.Time{}) {
		if users = append(users, task.User()); len(users) >= limit {
			break
		}
	}
	return users, nil
}

// PeekServer is [Tx.Server] for a record that won't be saved.
//
// Deprecated: Use [Tx.Peek].
func (tx *Tx) PeekServer(id ServerID) (*Server, error) { return tx.Peek().Server(id) }

// PeekPreferences is [Tx.Preferences] for a record that won't be saved.
//
// Deprecated: Use [Tx.Peek].
func (tx *Tx) PeekPreferences(user UserID) (*Preferences, error) { return tx.Peek().Preferences(user) }
