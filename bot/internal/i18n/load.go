package i18n

import (
	"embed"
	"fmt"
	"io/fs"
	"path"
	"sync"

	"github.com/BurntSushi/toml"
	goi18n "github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

// fallback is spoken to everyone whose language has no folder, and for each text that a language lacks.
const fallback = "en"

// formsFile holds a language's [forms], and no text.
const formsFile = "forms.toml"

//go:embed languages/*/*.toml
var files embed.FS

// All lists the languages, English first.
var All = sync.OnceValue(func() []Language {
	languages, err := loadAll(files)
	if err != nil {
		panic(err) // The files are embedded, so any test finds this.
	}
	return languages
})

func loadAll(files fs.FS) ([]Language, error) {
	bundle := goi18n.NewBundle(language.Make(fallback))
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	folders, err := fs.ReadDir(files, "languages")
	if err != nil {
		return nil, err
	}
	languages := make([]Language, 1, len(folders))
	for _, folder := range folders {
		loaded, err := load(files, bundle, folder.Name())
		if err != nil {
			return nil, err
		}
		if loaded.Code == fallback {
			languages[0] = loaded
		} else {
			languages = append(languages, loaded)
		}
	}
	for _, l := range languages {
		l.english = languages[0].catalogue
	}
	return languages, nil
}

func load(files fs.FS, bundle *goi18n.Bundle, code string) (Language, error) {
	l := Language{code, &catalogue{localizer: goi18n.NewLocalizer(bundle, code), counted: map[string]bool{}}}
	names, _ := fs.Glob(files, path.Join("languages", code, "*.toml"))
	for _, name := range names {
		if err := l.read(files, bundle, name); err != nil {
			return l, fmt.Errorf("%s: %w", name, err)
		}
	}
	return l, nil
}

func (l Language) read(files fs.FS, bundle *goi18n.Bundle, name string) error {
	content, err := fs.ReadFile(files, name)
	if err != nil {
		return err
	} else if path.Base(name) == formsFile {
		return toml.Unmarshal(content, &l.forms)
	}
	// The bundle takes a file's language from its name.
	parsed, err := bundle.ParseMessageFileBytes(content, l.Code+".toml")
	if err != nil {
		return err
	}
	for _, text := range parsed.Messages {
		l.counted[text.ID] = text.Zero+text.One+text.Two+text.Few+text.Many != ""
	}
	return nil
}
