package store

import (
	"bytes"
	"encoding/binary"
	"iter"
	"time"
)

// TaskKind is a sort of timed work.
type TaskKind string

// The kinds of task, each with the field of its record that says when it is due.
const (
	GameTask        TaskKind = "game"       // Game.Due
	ComputerTask    TaskKind = "computer"   // Game.ThinkAt
	PuzzleTask      TaskKind = "puzzle"     // Server.PuzzleDue
	EraseServerTask TaskKind = "erase"      // Server.EraseAt
	ForgetTask      TaskKind = "forget"     // Preferences.ForgetAt
	TournamentTask  TaskKind = "tournament" // Tournament.Due
	ChampionTask    TaskKind = "champion"   // Champion.Due
	AccuracyTask    TaskKind = "accuracy"   // Player.Accuracy.Due
)

// index says where the kind's entries are, since an index belongs to one kind of record.
func (k TaskKind) index() bucket {
	switch k {
	case GameTask, ComputerTask:
		return dueIndex
	case PuzzleTask, EraseServerTask:
		return serverTaskIndex
	case ForgetTask:
		return forgettingIndex
	case TournamentTask:
		return tournamentTaskIndex
	case ChampionTask:
		return championIndex
	case AccuracyTask:
		return accuracyIndex
	default:
		return ""
	}
}

// Task is work that a record asks for at a set time. Tasks are index entries, so
// one is added, moved or removed by saving its record. Tasks can be compared.
type Task struct {
	Kind TaskKind
	Due  time.Time
	// Server decides which shard the task belongs to. It may be empty.
	Server ServerID

	// record is the key of the record.
	record string
	// flags are a game's, for [Timer].
	flags byte
}

// Game returns the game of a GameTask or a ComputerTask.
func (t Task) Game() GameID { return gameID([]byte(t.record)) }

// Tournament returns the tournament of a TournamentTask.
func (t Task) Tournament() TournamentID { return tournamentID([]byte(t.record)) }

// User returns the person of a ForgetTask or an AccuracyTask.
func (t Task) User() UserID {
	if t.Kind == AccuracyTask {
		return playerUser([]byte(t.record))
	}
	return UserID(t.record[:len(t.record)-1])
}

func (t Task) entry() entry {
	at := append(key(string(t.Kind)), orderedTime(t.Due)+t.record...)
	return entry{t.Kind.index(), append(append(at, t.flags), t.Server...), []byte(t.record)}
}

// taskOf reads what [Task.entry] wrote, and returns false for any other entry.
func taskOf(e entry) (Task, bool) {
	const timeSize = 8
	kind, rest, _ := bytes.Cut(e.key, []byte{0})
	flagsAt := timeSize + len(e.value)
	if TaskKind(kind).index() != e.bucket || len(rest) <= flagsAt || !bytes.Equal(rest[timeSize:flagsAt], e.value) {
		return Task{}, false
	}
	return Task{
		Kind: TaskKind(kind), Due: time.Unix(0, int64(binary.BigEndian.Uint64(rest))), Server: ServerID(rest[flagsAt+1:]),
		record: string(e.value), flags: rest[flagsAt],
	}, true
}

// Tasks yields the tasks of a kind that are due at from or later, earliest first.
// It reads the index alone. Nothing may be saved meanwhile. If a read fails, the
// list ends early and the transaction fails.
func (tx *Tx) Tasks(kind TaskKind, from time.Time) iter.Seq[Task] {
	return func(yield func(Task) bool) {
		for found, err := range tx.scanFrom(kind.index(), key(string(kind)), append(key(string(kind)), orderedTime(from)...)) {
			if err != nil {
				return
			}
			// An entry that is damaged is left for [Check] to report.
			if task, sound := taskOf(entry{kind.index(), found.key, found.value}); sound && !yield(task) {
				return
			}
		}
	}
}

// Timer is what the index of tasks knows of a game. Every live game has one.
type Timer struct {
	Due    time.Time
	Game   GameID
	Server ServerID
	Live   bool
	// Repaint says that the board is not yet known to show the game.
	Repaint bool
}

// The flags of a GameTask.
const (
	timerLive = 1 << iota
	timerRepaint
)

func (g *Game) taskEntries() (entries []entry) {
	task := Task{Kind: GameTask, Due: g.Due, Server: g.PlayedIn(), record: string(g.key())}
	if g.Live() {
		task.flags |= timerLive
	}
	if !g.Board.RepaintAt.IsZero() {
		task.flags |= timerRepaint
	}
	if !g.Due.IsZero() {
		entries = append(entries, task.entry())
	}
	if !g.ThinkAt.IsZero() && g.Match.ComputersTurn() {
		entries = append(entries, Task{Kind: ComputerTask, Due: g.ThinkAt, Server: task.Server, record: task.record}.entry())
	}
	return entries
}

// Timers is [Tx.Tasks] for GameTask, with the state of each game.
func (tx *Tx) Timers(from time.Time) iter.Seq[Timer] {
	return func(yield func(Timer) bool) {
		for task := range tx.Tasks(GameTask, from) {
			if !yield(Timer{task.Due, task.Game(), task.Server, task.flags&timerLive != 0, task.flags&timerRepaint != 0}) {
				return
			}
		}
	}
}
