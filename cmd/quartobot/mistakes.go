package main

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

var (
	databaseName = regexp.MustCompile(`^QUARTO(_?BOT)?[_-]?(DB|DATA|POSTGRES|PG)`)
	tokenShape   = regexp.MustCompile(`\b[M-Z][\w-]{22,27}\.[\w-]{6}\.[\w-]{27,}`)
)

// refuseMisspeltDatabase keeps a misspelt QUARTO_DB from starting an empty club.
func (e environment) refuseMisspeltDatabase(name string) error {
	meansDatabase := editDistance(name, "QUARTO_DB") <= 2 || databaseName.MatchString(name)
	if meansDatabase && e["QUARTO_DB"] == "" && !exists(e.database()) {
		return fmt.Errorf("without %.30s, a new and empty %s would be used: rename that setting to QUARTO_DB, or remove it", name, e.database())
	}
	return nil
}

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

// meantSetting returns the nearest setting, and whether name looks as if it was meant to be a setting.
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
