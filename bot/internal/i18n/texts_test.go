package i18n_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"

	"github.com/quarto-bot/quartobot/bot/internal/i18n"
)

var (
	placeholder = regexp.MustCompile(`{{.*?}}`)
	idShape     = regexp.MustCompile(`^[a-z]+(\.[a-z_]+)+$`)
	// textInTemplate finds the ids that the demo's pages look up.
	textInTemplate = regexp.MustCompile(`\.Text "([^"]+)"`)
)

// texts reads a language's files, by id.
func texts(t *testing.T, code string) map[string]string {
	found := map[string]string{}
	names, _ := filepath.Glob("languages/" + code + "/*.toml")
	for _, name := range names {
		for id, text := range textsIn(t, name) {
			if _, twice := found[id]; twice {
				t.Errorf("%s defines %s a second time", name, id)
			}
			found[id] = text
		}
	}
	return found
}

func textsIn(t *testing.T, file string) map[string]string {
	var sections map[string]toml.Primitive
	meta, err := toml.DecodeFile(file, &sections)
	if err != nil {
		t.Fatal(err)
	}
	found := map[string]string{}
	var collect func(prefix string, table map[string]toml.Primitive)
	collect = func(prefix string, table map[string]toml.Primitive) {
		for name, value := range table {
			var text string
			var inner map[string]toml.Primitive
			if meta.PrimitiveDecode(value, &text) == nil {
				found[prefix+name] = text
			} else if err := meta.PrimitiveDecode(value, &inner); err != nil {
				t.Fatal(err)
			}
			collect(prefix+name+".", inner)
		}
	}
	collect("", sections)
	return found
}

// usedIDs returns the strings in the bot's source that look like a text's id.
func usedIDs(t *testing.T) map[string]bool {
	used := map[string]bool{}
	err := filepath.WalkDir("../..", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case slices.Contains([]string{"bottest", "discord", "discordsim", "load"}, entry.Name()):
			return fs.SkipDir // These look up no text.
		case strings.HasSuffix(path, ".html"):
			page, err := os.ReadFile(path)
			for _, found := range textInTemplate.FindAllSubmatch(page, -1) {
				used[string(found[1])] = true
			}
			return err
		case !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go"):
			return nil
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			if literal, ok := node.(*ast.BasicLit); ok {
				for _, id := range idsIn(strings.Trim(literal.Value, "\"`")) {
					used[id] = true
				}
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return used
}

func idsIn(literal string) []string {
	switch {
	case !idShape.MatchString(literal) || slices.Contains([]string{".png", ".gif", ".html", ".db"}, filepath.Ext(literal)):
		return nil
	case strings.HasPrefix(literal, "command.") || strings.HasPrefix(literal, "option."):
		return []string{literal + ".name", literal + ".about"}
	default:
		return []string{literal}
	}
}

func placeholders(text string) []string {
	return slices.Compact(slices.Sorted(slices.Values(placeholder.FindAllString(text, -1))))
}

func TestEveryLanguageDefinesExactlyTheTextsInUse(t *testing.T) {
	used := usedIDs(t)
	for _, language := range i18n.All() {
		defined := texts(t, language.Code)
		for _, id := range slices.Sorted(maps.Keys(used)) {
			if defined[id] == "" {
				t.Errorf("%s lacks %s", language.Code, id)
			}
		}
		for id := range defined {
			if !used[id] {
				t.Errorf("%s has %s, which nothing uses", language.Code, id)
			}
		}
	}
}

func TestTranslationsKeepTheirPlaceholders(t *testing.T) {
	english := texts(t, "en")
	for _, language := range i18n.All()[1:] {
		for id, text := range texts(t, language.Code) {
			if got, want := placeholders(text), placeholders(english[id]); !slices.Equal(got, want) {
				t.Errorf("%s in %s has %v, want %v", id, language.Code, got, want)
			}
		}
	}
}

func TestEveryTextCanBeFilledIn(t *testing.T) {
	for _, language := range i18n.All() {
		for id, text := range texts(t, language.Code) {
			want := strings.NewReplacer("{{.Count}}", "0", "{{.Total}}", "0", "{{.Wins}}", "0", "{{.Draws}}", "0", "{{.Losses}}", "0").Replace(text)
			if got := language.Text(id); got != placeholder.ReplaceAllString(want, "") {
				t.Errorf("%s in %s comes out as %q", id, language.Code, got)
			}
		}
	}
}
