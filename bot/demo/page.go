package demo

// maxMessagesShown bounds the cost of an update in a long session.
const maxMessagesShown = 50

// pageView is the channel as one visitor sees it.
type pageView struct {
	Texts     *texts
	Channel   string
	Viewer    string
	People    []personTab
	Languages []languageTab
	Messages  []messageView
	Shortcuts []shortcut
}

type personTab struct {
	Name, URL string
	Current   bool
	Unread    int
}

type languageTab struct {
	Code, Name, URL string
	Current         bool
}

// shortcut is a button that sends a command.
type shortcut struct {
	Label, Line string
}

func (r *room) pageFor(v visitor) pageView {
	page := pageView{
		Texts:    v.texts,
		Channel:  r.channel.Name,
		Viewer:   v.person.user.Name,
		Messages: r.messagesFor(v),
		Shortcuts: []shortcut{
			{v.texts.PlayBot, "/quarto start level:easy"},
			{v.texts.Challenge + " " + v.other.user.Name, "/quarto start opponent:@" + v.other.user.Name},
			{v.texts.Puzzle, "/quarto puzzle"},
			{v.texts.Leaderboard, "/quarto leaderboard"},
			{v.texts.Help, "/quarto help"},
		},
	}
	for _, p := range r.people {
		page.People = append(page.People, personTab{p.user.Name, visitorQuery(p, v.texts), p == v.person, r.unreadPings(p)})
	}
	for _, t := range languages {
		page.Languages = append(page.Languages, languageTab{t.Language, t.LanguageName, visitorQuery(v.person, t), t == v.texts})
	}
	return page
}
