package main

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
)

const reference = "../../docs/hosts/settings.md"

// matchesIn returns each match of pattern in a file, with its groups.
func matchesIn(t *testing.T, path, pattern string) [][]string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return regexp.MustCompile(pattern).FindAllStringSubmatch(string(text), -1)
}

func wantSame(t *testing.T, path string, documented, actual []string) {
	t.Helper()
	for _, name := range actual {
		if !slices.Contains(documented, name) {
			t.Errorf("%s lacks %q", path, name)
		}
	}
	for _, name := range documented {
		if !slices.Contains(actual, name) {
			t.Errorf("%s lists %q, which doesn't exist", path, name)
		}
	}
}

func TestTheReferenceListsEverySetting(t *testing.T) {
	for path, pattern := range map[string]string{
		"../../.env.example": `(?m)^#?(\w+)=`,
		reference:            "(?m)^\\| `([A-Z_]+)` \\|",
	} {
		var documented []string
		for _, row := range matchesIn(t, path, pattern) {
			documented = append(documented, row[1])
		}
		wantSame(t, path, documented, settingNames)
	}
}

func TestTheReferenceListsEverySubcommandAndFlag(t *testing.T) {
	var documented, actual []string
	for _, row := range matchesIn(t, reference, "(?m)^\\| `quartobot (\\w+)[^|]*\\|([^|]*)\\|") {
		documented = append(documented, row[1])
		for word := range strings.FieldsSeq(row[2]) {
			if flag := strings.Trim(word, "`,"); strings.HasPrefix(flag, "--") {
				documented = append(documented, row[1]+" "+flag)
			}
		}
	}
	for _, command := range kong.Must(&commands{}).Model.Children {
		actual = append(actual, command.Name)
		for _, flag := range command.Flags {
			actual = append(actual, command.Name+" --"+flag.Name)
		}
	}
	wantSame(t, reference, documented, actual)
}
