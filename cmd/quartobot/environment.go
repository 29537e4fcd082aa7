package main

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"
)

// settingNames lists every setting, as .env.example does.
var settingNames = []string{
	"DISCORD_TOKEN", "DISCORD_TOKEN_FILE", "QUARTO_DB", "QUARTO_BACKUP_DIR", "QUARTO_CLAIM_WINDOW",
	"QUARTO_SHARDS", "QUARTO_METRICS_ADDR", "QUARTO_LOG", "DISCORD_API_URL",
}

// environment holds the value of each setting that has one.
type environment map[string]string

// readEnvironment reads the environment, and then .env for what that leaves
// unset. It writes what looks like a mistake to warnings, a line for each.
//
// Docker's --env-file passes quotes and comments on, so a variable is read
// exactly as a line of .env is.
func readEnvironment(warnings io.Writer) (environment, error) {
	warn := func(format string, args ...any) { _, _ = fmt.Fprintf(warnings, warningPrefix+format+"\n", args...) }
	typed, err := readDotEnv(warn)
	if err != nil {
		return nil, err
	}
	// In this order, a name in capitals wins over the same name in small letters.
	for _, variable := range slices.Backward(slices.Sorted(slices.Values(os.Environ()))) {
		name, text, _ := strings.Cut(variable, "=")
		if value, closed := readValue(text); value != "" || !closed {
			typed[strings.ToUpper(trim(name))] = trim(text)
		}
	}
	found := environment{}
	var unknown []string
	for _, name := range slices.Sorted(maps.Keys(typed)) {
		if !slices.Contains(settingNames, name) {
			unknown = append(unknown, name)
		} else if found[name], err = settingValue(name, typed[name], warn); err != nil {
			return nil, err
		}
	}
	for _, name := range unknown {
		if meant, misspelt := meantSetting(name); misspelt {
			warn("%.30s is not a setting, and is ignored: did you mean %s?", name, meant)
		}
		if err := found.refuseMisspeltDatabase(name); err != nil {
			return nil, err
		}
	}
	return found, cmp.Or(found.refuseMisplacedSecrets(), checkDatabaseSetting(found.database()))
}

const warningPrefix = "quartobot: "

type warner func(format string, args ...any)

// settingValue drops quotes and comments. The first release could take those for a
// part of a path, so a file or a folder that it made under such a name stays in use.
func settingValue(name, typed string, warn warner) (string, error) {
	value, closed := readValue(typed)
	if name == "QUARTO_DB" || name == "QUARTO_BACKUP_DIR" {
		literals := []string{typed}
		for _, comment := range commentStart.FindAllStringIndex(typed, -1) {
			literals = append(literals, typed[:comment[0]])
		}
		for _, literal := range literals {
			if literal != value && exists(literal) && !looksLikeAddress(literal) {
				warn("%s holds a comment or a quote, and %q exists under that whole name, so it stays in use: stop the bot, and rename it to %q",
					name, literal, cmp.Or(value, "a plain name"))
				return literal, nil
			}
		}
	}
	if !closed {
		return "", fmt.Errorf("%s has a stray quote: put the whole value in quotes, or use none", name)
	}
	return value, nil
}

func exists(path string) bool {
	_, err := os.Stat(fromHome(path))
	return err == nil
}
