package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"regexp"
	"strings"
	"unicode"

	"github.com/joho/godotenv"
)

// maxDotEnv is the most bytes in .env, and so in one of its lines.
const maxDotEnv = 1 << 20

var (
	lineEnd = regexp.MustCompile(`\r\n?|\n`)
	// A name has no dot and at most 64 characters, so a token never passes for one.
	assignment   = regexp.MustCompile(`^(?i:(?:export|set)[\s\pZ]+|\$env:)?([A-Za-z_][\w-]{0,63})[\s\pZ]*[=:](.*)$`)
	commentStart = regexp.MustCompile(`[\s\pZ]+#`)
	// godotenv knows straight quotes only.
	curlyQuoted = regexp.MustCompile(`^[“”„«‘’]([^“”»‘’"]*)[“”»‘’]`)
	// Private-use characters stand in for the two that godotenv would expand.
	hide   = strings.NewReplacer(`\`, "\uf8f0", "$", "\uf8f1")
	reveal = strings.NewReplacer("\uf8f0", `\`, "\uf8f1", "$")
)

// parseDotEnv reads NAME=value lines, and returns what was typed after each name,
// which it puts in capitals. Its errors never quote the file, which holds the token.
func parseDotEnv(input io.Reader) (map[string]string, error) {
	data, err := io.ReadAll(io.LimitReader(asUTF8(input), maxDotEnv+1))
	switch {
	case err != nil:
		return nil, fmt.Errorf("%w: make .env a file that you can read", err)
	case len(data) > maxDotEnv:
		return nil, fmt.Errorf(".env is longer than %d bytes: start again from .env.example", maxDotEnv)
	case strings.ContainsRune(string(data), 0) || strings.HasPrefix(string(data), `{\rtf`):
		return nil, errors.New(".env is not plain text: save it as plain text, in UTF-8")
	}
	values := map[string]string{}
	for index, line := range lineEnd.Split(string(data), -1) {
		if line = trim(line); line == "" || line[0] == '#' || line[0] == ';' {
			continue
		}
		parts := assignment.FindStringSubmatch(line)
		if parts == nil {
			return nil, fmt.Errorf("line %d of .env can't be read: write NAME=value, or start it with #", index+1)
		}
		value, closed := readValue(parts[2])
		if !closed {
			return nil, fmt.Errorf("line %d of .env has a stray quote: put the whole value in quotes, or use none", index+1)
		} else if value == "" {
			continue // The example's empty DISCORD_TOKEN= must not hide a line above it.
		}
		values[strings.ToUpper(parts[1])] = trim(parts[2])
	}
	return values, nil
}

// readValue has godotenv read what follows a name's "=". Unlike a shell it expands
// nothing, so that a Windows path stays as typed.
func readValue(text string) (value string, closed bool) {
	text = curlyQuoted.ReplaceAllString(trim(text), `"$1"`)
	if strings.IndexAny(text, "#“”„«‘’") == 0 {
		return "", text[0] == '#'
	}
	// godotenv would cut at the last #, and keep the start of a comment that holds two.
	if at := commentStart.FindStringIndex(text); at != nil && strings.IndexAny(text, `"'`) != 0 {
		text = text[:at[0]]
	}
	values, err := godotenv.Unmarshal("VALUE=" + hide.Replace(text) + "\n")
	return trim(reveal.Replace(values["VALUE"])), err == nil && len(values) == 1
}

// trim also drops the invisible marks that come along with a paste.
func trim(text string) string {
	return strings.TrimFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) })
}

func readDotEnv(warn warner) (map[string]string, error) {
	for _, misnamed := range []string{".env.txt", "env.txt", ".env.rtf"} {
		if exists(misnamed) {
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
