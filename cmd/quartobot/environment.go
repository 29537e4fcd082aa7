package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
)

// settingNames lists every setting, as .env.example does.
var settingNames = []string{"DISCORD_TOKEN", "QUARTO_DB", "QUARTO_BACKUP_DIR", "QUARTO_CLAIM_WINDOW", "QUARTO_SHARDS", "QUARTO_METRICS_ADDR", "QUARTO_LOG", "DISCORD_API_URL"}

// environment holds the value of each setting that has one.
type environment map[string]string

// readEnvironment reads the environment, and then .env for what that leaves
// unset. It writes what looks like a slip to warnings.
func readEnvironment(warnings io.Writer) (environment, error) {
	values, err := readDotEnv(warnings)
	if err != nil {
		return nil, err
	}
	for _, variable := range os.Environ() {
		// Docker's --env-file passes quotes on.
		if name, text, _ := strings.Cut(variable, "="); trim(text) != "" {
			values[name] = trim(text)
			if value, closed := readValue(text); closed && strings.IndexAny(values[name], `"'`) == 0 {
				values[name] = value
			}
		}
	}
	found := environment{}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if slices.Contains(settingNames, name) {
			found[name] = values[name]
		} else if meant, misspelt := meantSetting(name); misspelt {
			_, _ = fmt.Fprintf(warnings, "quartobot: %.30s is not a setting, and is ignored: did you mean %s?\n", name, meant)
		}
	}
	return found, found.refuseJoinedLines()
}

func readDotEnv(warnings io.Writer) (map[string]string, error) {
	for _, misnamed := range []string{".env.txt", "env.txt", ".env.rtf"} {
		if _, err := os.Stat(misnamed); err == nil {
			_, _ = fmt.Fprintf(warnings, "quartobot: %s is ignored: rename it to .env, with no ending (your system may hide the ending)\n", misnamed)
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

// refuseJoinedLines keeps a token out of a path, and so out of the log.
func (e environment) refuseJoinedLines() error {
	for _, name := range settingNames {
		for _, other := range settingNames {
			if strings.Contains(strings.ToUpper(e[name]), other+"=") {
				return fmt.Errorf("the value of %s holds %s=: write each setting once, on a line of its own", name, other)
			}
		}
	}
	return nil
}

// meantSetting returns the nearest setting, and whether name looks like a try at one.
func meantSetting(name string) (string, bool) {
	name = strings.ToUpper(name)
	nearest := slices.MinFunc(settingNames, func(a, b string) int {
		return cmp.Compare(editDistance(name, a), editDistance(name, b))
	})
	return nearest, editDistance(name, nearest) <= 2 ||
		strings.HasPrefix(name, "QUARTO_") || strings.HasPrefix(name, "QUARTOBOT_") || strings.HasPrefix(name, "DISCORD_")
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
