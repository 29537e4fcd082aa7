package main

import (
	"errors"
	"net/url"
	"regexp"
	"strings"

	"github.com/quarto-bot/quartobot/store"
)

// addressShapes are the ways in which other programs write a database server's address.
var addressShapes = regexp.MustCompile(`(?i)` + strings.Join([]string{
	// A URL, a misspelt one, or a pasted command.
	`://|^(jdbc|postgres|postgresql|pgsql|pg):|^postgres(ql)?//|^psql\s`,
	// The keywords of libpq, of .NET and of PHP.
	`(^|[\s;:?&])(pg)?(host|hostaddr|server|data source|port|dbname|database|user|username|user id|password|pwd|service|sslmode)\s*=`,
	// user:password@host, but no path on a Windows drive.
	`^([^/\\:]{2,}:|[^/\\:]:[^/\\]).*@`,
	// host:port, which also begins a line of .pgpass.
	`^[\w.@-]{2,}:\d+([/:]|$)`,
}, "|"))

func looksLikeAddress(text string) bool { return addressShapes.MatchString(text) }

// checkDatabaseSetting refuses an address that would be taken for a file's name, or
// whose password would be taken for something that errors show. Its errors never
// quote the setting.
func checkDatabaseSetting(location string) error {
	switch {
	case store.IsPostgres(location) && passwordIsMisread(location):
		return errors.New("QUARTO_DB can't be read: write postgres://user:password@host/database, " +
			"with %2F for / in the password, %3F for ?, %23 for # and %40 for @")
	case store.IsPostgres(location) || !looksLikeAddress(location):
		return nil
	case exists(location):
		return errors.New("QUARTO_DB looks like a server's address, but your games are in a file that has all of it as its name: " +
			"rename that file to quarto.db, and unset QUARTO_DB; export and import can then move it to PostgreSQL")
	default:
		return errors.New("QUARTO_DB is neither a file nor PostgreSQL's URL: write a path, or postgres://user:password@host/database")
	}
}

// passwordIsMisread reports whether a part of the password may have landed in the
// URL's host, its database or the name of an option.
func passwordIsMisread(location string) bool {
	address, err := url.Parse(location)
	if err != nil {
		return false // The store refuses it, and shows none of it.
	}
	for option := range strings.SplitSeq(address.RawQuery, "&") {
		if name, _, _ := strings.Cut(option, "="); strings.Contains(name, "@") {
			return true
		}
	}
	return strings.ContainsAny(address.Host+address.EscapedPath()+address.Fragment, "@=")
}
