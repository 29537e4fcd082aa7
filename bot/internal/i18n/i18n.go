// Package i18n holds every text that a player sees, and the words that a player
// may type: one folder a language, named after its Discord locale.
package i18n

import (
	"embed"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"
	goi18n "github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

// fallback is spoken to everyone whose language has no folder.
const fallback = "en"

//go:embed languages/*/*.toml
var files embed.FS

// Language looks texts up in one language.
type Language struct {
	// Code is the name of the language's folder, such as "fr".
	Code      string
	localizer *goi18n.Localizer
	plain     *plainTexts
}

// plainTexts keeps the texts that have nothing filled in. Every board asks for
// several, and the localizer matches the language anew each time.
type plainTexts struct {
	mu   sync.RWMutex
	byID map[string]string
}

func newLanguage(bundle *goi18n.Bundle, code string) Language {
	return Language{code, goi18n.NewLocalizer(bundle, code), &plainTexts{byID: map[string]string{}}}
}

// Args holds all that a text can have filled in.
type Args struct {
	Player, Other string
	Piece         string
	Pattern       string
	Traits        string
	Level         string
	Time          string
	Word          string
	Count, Total  int
	Wins          int
	Draws         int
	Losses        int
}

// All lists the languages, English first.
var All = sync.OnceValue(func() []Language {
	bundle := goi18n.NewBundle(language.Make(fallback))
	folders, _ := files.ReadDir("languages")
	languages := []Language{newLanguage(bundle, fallback)}
	for _, folder := range folders {
		if err := load(bundle, folder.Name()); err != nil {
			panic(err) // The files are embedded, so any test finds this.
		}
		if folder.Name() != fallback {
			languages = append(languages, newLanguage(bundle, folder.Name()))
		}
	}
	return languages
})

func load(bundle *goi18n.Bundle, code string) error {
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	names, _ := fs.Glob(files, path.Join("languages", code, "*.toml"))
	for _, name := range names {
		content, err := files.ReadFile(name)
		if err != nil {
			return err
		}
		// The bundle takes a file's language from its name.
		if _, err := bundle.ParseMessageFileBytes(content, code+".toml"); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}

// For returns the language of a locale such as "fr" or "es-419": its own, or
// else one that differs only by region, or else English.
func For(locale string) Language { return closest(All(), locale) }

func closest(languages []Language, locale string) Language {
	base := func(code string) string {
		spoken, _, _ := strings.Cut(code, "-")
		return spoken
	}
	found := languages[0]
	for _, candidate := range slices.Backward(languages) {
		if candidate.Code == locale {
			return candidate
		} else if base(candidate.Code) == base(locale) {
			found = candidate
		}
	}
	return found
}

// Text returns the text named id.
func (l Language) Text(id string) string {
	l.plain.mu.RLock()
	text, known := l.plain.byID[id]
	l.plain.mu.RUnlock()
	if known {
		return text
	}
	// An id with no text isn't kept, so the language's files bound the map.
	if text = l.Fill(id, Args{}); text != id {
		l.plain.mu.Lock()
		defer l.plain.mu.Unlock()
		l.plain.byID[id] = text
	}
	return text
}

// Fill returns the text named id, with args filled in.
func (l Language) Fill(id string, args Args) string {
	// A missing text comes back in English, beside the error.
	text, _ := l.localizer.Localize(&goi18n.LocalizeConfig{MessageID: id, TemplateData: args})
	if text == "" {
		return id
	}
	return text
}

// List joins items as in "a, b and c".
func (l Language) List(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last := len(items) - 1
	return strings.Join(items[:last], ", ") + " " + l.Text("list.and") + " " + items[last]
}
