package store

// formatVersion rises with every change that an earlier release couldn't read
// or keep up, such as a new kind or index. Each rise adds a step to [migrationSteps].
const formatVersion = 2

type bucket string

// The kinds of record. Saving, export, import, check and erasure all follow from
// this table. Records are sealed JSON, and their keys are made by [key] or [ordered].
var (
	games = define(kind[Game]{
		bucket: "games", key: (*Game).key, numbered: true, complete: (*Game).complete, validate: (*Game).validate,
		index: (*Game).indexEntries, indexes: []bucket{dueIndex, seatIndex, messageIndex, channelIndex, serverIndex, playingIndex, historyIndex, lobbyIndex},
		people: func(g *Game) []UserID { return g.Players[:] }, anonymise: (*Game).anonymise,
		server: func(g *Game) ServerID { return g.Server },
	})
	players = define(kind[Player]{
		bucket: "players", key: (*Player).key, complete: (*Player).complete, validate: (*Player).validate,
		index: (*Player).indexEntries, indexes: []bucket{rankingIndex, alertIndex, accuracyIndex},
		people: func(p *Player) []UserID { return []UserID{p.User} },
		server: func(p *Player) ServerID { return p.Server },
	})
	servers = define(kind[Server]{
		bucket: "communities", key: (*Server).key, complete: (*Server).complete, validate: (*Server).validate,
		index: (*Server).indexEntries, indexes: []bucket{serverTaskIndex},
		server: func(s *Server) ServerID { return s.ID },
	})
	preferences = define(kind[Preferences]{
		bucket: "preferences", key: (*Preferences).key, complete: (*Preferences).complete, validate: (*Preferences).validate,
		index: (*Preferences).indexEntries, indexes: []bucket{forgettingIndex},
		people: func(p *Preferences) []UserID { return []UserID{p.User} },
	})
	rivalries = define(kind[Rivalry]{
		bucket: "rivalries", key: (*Rivalry).key, validate: (*Rivalry).validate,
		people: func(r *Rivalry) []UserID { return []UserID{r.User, r.Opponent} },
		server: func(r *Rivalry) ServerID { return r.Server },
	})
	tournaments = define(kind[Tournament]{
		bucket: "tournaments", key: (*Tournament).key, numbered: true, complete: (*Tournament).complete, validate: (*Tournament).validate,
		index: (*Tournament).indexEntries, indexes: []bucket{tournamentIndex, venueIndex, entrantIndex, trophyIndex, tournamentTaskIndex},
		people: (*Tournament).people, anonymise: (*Tournament).anonymise,
		server: func(t *Tournament) ServerID { return t.Server },
	})
	champions = define(kind[Champion]{
		bucket: "champions", key: (*Champion).key, complete: (*Champion).complete, validate: (*Champion).validate,
		index: (*Champion).indexEntries, indexes: []bucket{championIndex},
		people: (*Champion).people, anonymise: (*Champion).anonymise,
		server: func(c *Champion) ServerID { return c.Server },
	})
	unreadables = define(kind[unreadable]{bucket: "unreadable", key: (*unreadable).key})
	uptimes     = define(kind[Uptime]{bucket: "uptime", key: (*Uptime).key, validate: (*Uptime).validate})
	turns       = define(kind[turn]{bucket: "turns", key: (*turn).key})
)

// Indexes follow from the records. Their values are record keys.
const (
	dueIndex        bucket = "due"      // tasks of games
	seatIndex       bucket = "seats"    // channel, user: live games
	messageIndex    bucket = "messages" // message: live games
	channelIndex    bucket = "channels" // channel, game: games that started
	serverIndex     bucket = "servers"  // server, user, game: live games, with the person challenged
	playingIndex    bucket = "playing"  // user, game: the same games
	historyIndex    bucket = "history"  // server, user, end, game: games with a result
	rankingIndex    bucket = "rankings" // server, list, order, user
	lobbyIndex      bucket = "lobbies"  // channel, game: live games in its public threads, or with no seat in it
	alertIndex      bucket = "alerts"   // channel, latest ping, user
	serverTaskIndex bucket = "chores"   // tasks of servers

	forgettingIndex bucket = "forgetting" // tasks of people
	accuracyIndex   bucket = "grading"    // tasks of players
	championIndex   bucket = "crowning"   // tasks that move a champion's role

	tournamentIndex     bucket = "tournament lists" // server, open or past, tournament
	venueIndex          bucket = "venues"           // channel, post, tournament: until its end is shown
	entrantIndex        bucket = "entrants"         // user, tournament: the same ones
	trophyIndex         bucket = "trophies"         // server, user, place, tournament
	tournamentTaskIndex bucket = "tournament tasks"
)
