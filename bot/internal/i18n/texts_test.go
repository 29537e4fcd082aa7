package i18n_test

import (
	"cmp"
	"errors"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"github.com/quarto-bot/quartobot/bot/internal/i18n"
)

var (
	// placeholder finds a field, with the form that it may be put in.
	placeholder = regexp.MustCompile(`{{(?:\.As "(\w+)" )?\.(\w+)}}`)
	pluralForm  = regexp.MustCompile(`\.(zero|one|two|few|many|other)$`)
	idShape     = regexp.MustCompile(`^[a-z]+(\.[a-z_]+)+$`)
	// textInTemplate finds the ids that the demo's pages look up.
	textInTemplate = regexp.MustCompile(`\.Text "([^"]+)"`)
)

// texts reads a language's files, by id. The id of a plural form ends with that form's name.
func texts(t *testing.T, code string) map[string]string {
	found := map[string]string{}
	names, _ := filepath.Glob("languages/" + code + "/*.toml")
	for _, name := range slices.DeleteFunc(names, func(name string) bool { return filepath.Base(name) == "forms.toml" }) {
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
	case !idShape.MatchString(literal) || slices.Contains([]string{".png", ".gif", ".html", ".db", ".toml"}, filepath.Ext(literal)):
		return nil
	case strings.HasPrefix(literal, "command.") || strings.HasPrefix(literal, "option."):
		return []string{literal + ".name", literal + ".about"}
	default:
		return []string{literal}
	}
}

// fields returns what each of a language's texts has filled in. A plural form may spell its count out.
func fields(t *testing.T, code string) map[string][]string {
	found := map[string][]string{}
	for id, text := range texts(t, code) {
		base := pluralForm.ReplaceAllString(id, "")
		names := found[base]
		for _, match := range placeholder.FindAllStringSubmatch(text, -1) {
			names = append(names, match[2])
		}
		found[base] = slices.Compact(slices.Sorted(slices.Values(names)))
	}
	return found
}

// Any other language may lack a text, or keep an old one: the command in ./missing lists those.
func TestEnglishAndFrenchDefineExactlyTheTextsInUse(t *testing.T) {
	used := usedIDs(t)
	for _, code := range []string{"en", "fr"} {
		defined := fields(t, code)
		for _, id := range slices.Sorted(maps.Keys(used)) {
			if _, has := defined[id]; !has {
				t.Errorf("%s lacks %s", code, id)
			}
		}
		for id := range defined {
			if !used[id] {
				t.Errorf("%s has %s, which nothing uses", code, id)
			}
		}
	}
}

func TestTranslationsKeepTheirPlaceholders(t *testing.T) {
	english := fields(t, "en")
	for _, language := range i18n.All()[1:] {
		for id, got := range fields(t, language.Code) {
			if want, current := english[id]; current && !slices.Equal(got, want) {
				t.Errorf("%s in %s has %v, want %v", id, language.Code, got, want)
			}
		}
	}
}

func TestEveryTextCanBeFilledInAtEveryCount(t *testing.T) {
	formNames := map[plural.Form]string{plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many", plural.Other: "other"}
	for _, spoken := range i18n.All() {
		written := texts(t, spoken.Code)
		for id := range fields(t, spoken.Code) {
			for _, count := range []int{0, 1, 2, 5, 12, 22} {
				form := formNames[plural.Cardinal.MatchPlural(language.Make(spoken.Code), count, 0, 0, 0, 0)]
				want := placeholder.ReplaceAllStringFunc(cmp.Or(written[id], written[id+"."+form]), func(field string) string {
					return map[string]string{"{{.Count}}": strconv.Itoa(count), "{{.Total}}": "0", "{{.Wins}}": "0", "{{.Draws}}": "0", "{{.Losses}}": "0"}[field]
				})
				if got := spoken.Fill(id, i18n.Args{Count: count}); got != cmp.Or(want, id) {
					t.Errorf("%s in %s comes out as %q for %d, which takes the form %q", id, spoken.Code, got, count, form)
				}
			}
		}
	}
}

func TestEveryFormThatATextAsksForExists(t *testing.T) {
	for _, language := range i18n.All() {
		var forms map[string]map[string]string
		if _, err := toml.DecodeFile("languages/"+language.Code+"/forms.toml", &forms); err != nil && !errors.Is(err, fs.ErrNotExist) {
			t.Fatal(err)
		}
		for id, text := range texts(t, language.Code) {
			for _, match := range placeholder.FindAllStringSubmatch(text, -1) {
				// A form must never touch what a user wrote, such as a name.
				if form, field := match[1], match[2]; form != "" && (forms[form] == nil || !slices.Contains([]string{"Piece", "Pattern", "Traits", "Level"}, field)) {
					t.Errorf("%s in %s can't have %s", id, language.Code, match[0])
				}
			}
		}
	}
}
