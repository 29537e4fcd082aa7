package demo

// texts are the page's own words in one language. The bot has its own.
type texts struct {
	Language, LanguageName string
	locale                 string

	Title, Simulator, PlayAs, ChooseLanguage string
	Welcome, Introduction, Tip               string

	PlayBot, Challenge, Puzzle, Leaderboard, Help string
	Placeholder, Send, Suggestions                string

	BotTag, Used, Thinking string
	Private, Dismiss       string
	Pinged, UnreadPings    string

	// BadCommand may quote the simulator's {reason}, which is in English.
	BadCommand, Changed, NoAnswer, Stopped, NeedsScript string
}

// languages is in the order of languageMatcher.
var languages = []*texts{&english, &french}

var english = texts{
	Language: "en", LanguageName: "English", locale: "en-US",

	Title:          "Quarto demo",
	Simulator:      "Simulator",
	PlayAs:         "Play as",
	ChooseLanguage: "Language",
	Welcome:        "Welcome to #quarto",
	Introduction:   "This is the real Quarto bot, in a simulated Discord channel. Nothing leaves this computer, and games are erased when the demo stops.",
	Tip:            "You are both people here: switch at the top, or open each in a tab.",

	PlayBot:     "Play the bot",
	Challenge:   "Challenge",
	Puzzle:      "Puzzle",
	Leaderboard: "Leaderboard",
	Help:        "Rules",
	Placeholder: "Type / for a command",
	Send:        "Send",
	Suggestions: "Suggestions",

	BotTag:      "Bot",
	Used:        "used",
	Thinking:    "is thinking…",
	Private:     "Only you can see this",
	Dismiss:     "Dismiss",
	Pinged:      "Pinged",
	UnreadPings: "New pings",

	BadCommand:  "That command can’t be sent: {reason}.",
	Changed:     "That message has just changed. Try again.",
	NoAnswer:    "The bot did not answer.",
	Stopped:     "The demo has stopped. Start it again, then open the address that it prints.",
	NeedsScript: "This page needs JavaScript.",
}

var french = texts{
	Language: "fr", LanguageName: "Français", locale: "fr",

	Title:          "Démo de Quarto",
	Simulator:      "Simulateur",
	PlayAs:         "Jouer en tant que",
	ChooseLanguage: "Langue",
	Welcome:        "Bienvenue dans #quarto",
	Introduction:   "Voici le vrai bot Quarto, dans un salon Discord simulé. Rien ne quitte cet ordinateur, et les parties sont effacées à l’arrêt de la démo.",
	Tip:            "Ici, tu es les deux personnes\u00a0: change en haut de la page, ou ouvre un onglet pour chacune.",

	PlayBot:     "Jouer contre le bot",
	Challenge:   "Défier",
	Puzzle:      "Problème",
	Leaderboard: "Classement",
	Help:        "Règles",
	Placeholder: "Tape / pour une commande",
	Send:        "Envoyer",
	Suggestions: "Suggestions",

	BotTag:      "Bot",
	Used:        "a utilisé",
	Thinking:    "réfléchit…",
	Private:     "Visible par toi uniquement",
	Dismiss:     "Masquer",
	Pinged:      "Notification pour",
	UnreadPings: "Nouvelles notifications",

	BadCommand:  "Cette commande est inconnue, incomplète ou mal remplie. Aide-toi des suggestions.",
	Changed:     "Ce message vient de changer. Réessaie.",
	NoAnswer:    "Le bot n’a pas répondu.",
	Stopped:     "La démo est arrêtée. Relance-la, puis ouvre l’adresse qu’elle affiche.",
	NeedsScript: "Cette page a besoin de JavaScript.",
}
