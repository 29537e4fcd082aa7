package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"regexp"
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
// unset. It writes what looks like a slip to warnings, a line for each.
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
			if literal != value && inUse(literal) && !looksLikeAddress(literal) {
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

func inUse(path string) bool {
	_, err := os.Stat(fromHome(path))
	return err == nil
}

func readDotEnv(warn warner) (map[string]string, error) {
	for _, misnamed := range []string{".env.txt", "env.txt", ".env.rtf"} {
		if inUse(misnamed) {
			warn("%s is ignored: rename it to .env, with no ending (your system may hide the ending)", misnamed)
		}
	}
	file, err := os.Open(".env")
	if errors.Is(err, fs.ErrNotExist) {
		return map[string]string{}, nil
	} else if err != nil {
		return nil, fmt.Errorf("%w: make .env a file that you can read", err)
	}
	defer func() { _ = file.Close() }()
	return parseDotEnv(file)
}

// refuseMisspeltDatabase keeps a slip in that one name from starting an empty club.
func (e environment) refuseMisspeltDatabase(name string) error {
	meansDatabase := editDistance(name, "QUARTO_DB") <= 2 || databaseName.MatchString(name)
	if meansDatabase && e["QUARTO_DB"] == "" && !inUse(e.database()) {
		return fmt.Errorf("without %.30s, a new and empty %s would be used: rename that setting to QUARTO_DB, or remove it", name, e.database())
	}
	return nil
}

var (
	databaseName = regexp.MustCompile(`^QUARTO(_?BOT)?[_-]?(DB|DATA|POSTGRES|PG)`)
	tokenShape   = regexp.MustCompile(`\b[M-Z][\w-]{22,27}\.[\w-]{6}\.[\w-]{27,}`)
)

// refuseMisplacedSecrets keeps a token or a password out of a path, and so out of the log.
func (e environment) refuseMisplacedSecrets() error {
	for _, name := range settingNames {
		for _, other := range settingNames {
			if strings.Contains(strings.ToUpper(e[name]), other+"=") {
				return fmt.Errorf("the value of %s holds %s=: write each setting once, on a line of its own", name, other)
			}
		}
		if name != "DISCORD_TOKEN" && tokenShape.MatchString(e[name]) {
			return fmt.Errorf("the value of %s looks like a token, which belongs in DISCORD_TOKEN: move it there", name)
		}
	}
	if looksLikeAddress(e["QUARTO_BACKUP_DIR"]) {
		return errors.New("QUARTO_BACKUP_DIR looks like a server's address: write the path of a folder")
	}
	return nil
}

// meantSetting returns the nearest setting, and whether name looks like a try at one.
func meantSetting(name string) (string, bool) {
	nearest := slices.MinFunc(settingNames, func(a, b string) int {
		return cmp.Compare(editDistance(name, a), editDistance(name, b))
	})
	return nearest, editDistance(name, nearest) <= 2 ||
		strings.HasPrefix(name, "QUARTO") || strings.HasPrefix(name, "QUATRO") || strings.HasPrefix(name, "DISCORD")
}

func editDistance(from, to string) int {
	row := make([]int, len(to)+1)
	for column := range row {
		row[column] = column
	}
	for line := range len(from) {
		diagonal := row[0]
		row[0] = line + 1
		for column := range len(to) {
			if from[line] != to[column] {
				diagonal++
			}
			diagonal, row[column+1] = row[column+1], min(diagonal, row[column]+1, row[column+1]+1)
		}
	}
	return row[len(to)]
}
