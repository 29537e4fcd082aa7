package main

import (
	"encoding/binary"
	"maps"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"github.com/quarto-bot/quartobot/bot"
)

const (
	token = "made-up.Secret_1.for-tests"
	clean = "DISCORD_TOKEN=" + token + "\nQUARTO_DB=C:\\new club\\$été#1.db\nQUARTO_CLAIM_WINDOW=45s\n"
)

// settingsFrom reads one file with an environment that holds only variables.
func settingsFrom(t *testing.T, file, content string, variables ...string) (config bot.Config, said string, err error) {
	t.Chdir(t.TempDir())
	for _, variable := range os.Environ() {
		if name, _, _ := strings.Cut(variable, "="); strings.HasPrefix(name, "QUARTO") || strings.HasPrefix(name, "DISCORD") {
			t.Setenv(name, "")
		}
	}
	for _, variable := range variables {
		name, value, _ := strings.Cut(variable, "=")
		t.Setenv(name, value)
	}
	if err := os.WriteFile(file, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	var output strings.Builder
	env, err := readEnvironment(&output)
	if err == nil {
		config, err = env.config()
	}
	if err != nil {
		output.WriteString(err.Error())
	}
	if strings.Contains(strings.ToLower(output.String()), "secret") {
		t.Errorf("the token is in %q", output.String())
	}
	return config, output.String(), err
}

func inUTF16(text string, order binary.AppendByteOrder) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

func eachLine(template string) string {
	return regexp.MustCompile(`(?m)^(\w+)=(.*)$`).ReplaceAllString(clean, template)
}

func TestDotEnvAsPeopleSaveIt(t *testing.T) {
	want := bot.Config{Token: token, Database: `C:\new club\$été#1.db`, ClaimWindow: 45 * time.Second}
	for name, content := range map[string]string{
		"clean":          clean,
		"a mark":         "\ufeff" + clean,
		"Notepad":        inUTF16("\ufeff"+eachLine("$0\r"), binary.LittleEndian),
		"big-endian":     inUTF16("\ufeff"+clean, binary.BigEndian),
		"old Mac":        strings.ReplaceAll(clean, "\n", "\r"),
		"no last end":    strings.TrimSpace(clean),
		"double quotes":  eachLine(`$1="$2" # why`),
		"single quotes":  eachLine(`$1='$2'`),
		"curly quotes":   eachLine(`$1=“$2”`),
		"export":         eachLine("export $0"),
		"PowerShell":     eachLine(`$$env:$1 = "$2"`),
		"spaces":         eachLine("\t$1\u00a0= $2 \u200b"),
		"colons":         eachLine("$1: $2"),
		"comments":       "# caf\xe9\n\n" + eachLine("$0 # why") + "QUARTO_BACKUP_DIR= # none\n",
		"small letters":  strings.ReplaceAll(clean, "QUARTO_", "quarto_"),
		"Bot":            strings.Replace(clean, token, `"Bot `+token+`"`, 1),
		"bare seconds":   strings.Replace(clean, "45s", "45", 1),
		"a spaced unit":  strings.Replace(clean, "45s", "45 S", 1),
		"an empty line":  clean + "DISCORD_TOKEN=\n",
		"other programs": clean + "TZ=UTC\n",
	} {
		if got, said, _ := settingsFrom(t, ".env", content); got != want || said != "" {
			t.Errorf("%s: got %+v, and %q", name, got, said)
		}
	}
}

func TestTheEnvironmentWins(t *testing.T) {
	got, said, _ := settingsFrom(t, ".env", clean, `DISCORD_TOKEN="Bot other"`, "QUARTO_CLAIM_WINDOW=1m 30s", "QUARTO_BACKUP_DIRR=x")
	if got.Token != "other" || got.ClaimWindow != 90*time.Second || !strings.Contains(said, "did you mean QUARTO_BACKUP_DIR?") {
		t.Errorf("got %+v, and %q", got, said)
	}
}

func TestASlipIsPointedOutWithoutTheToken(t *testing.T) {
	for _, slip := range []struct {
		file, content, want string
		starts              bool
	}{
		{".env.txt", clean, ".env.txt is ignored: rename it to .env", false},
		{".env", clean + "QUARTO_DATABASE=x", "QUARTO_DATABASE is not a setting, and is ignored: did you mean QUARTO_DB?", true},
		{".env", clean + "QUATRO_DB=x", "did you mean QUARTO_DB?", true},
		{".env", clean + "QUARTO_BACKUP=x", "did you mean QUARTO_BACKUP_DIR?", true},
		{".env", "DISCORD_BOT_TOKEN=" + token, "did you mean DISCORD_TOKEN?", false},
		{".env", "DISCORD_TOKEN=\n" + token, "line 2 of .env", false},
		{".env", "DISCORD_TOKEN" + token + "=", "line 1 of .env", false},
		{".env", `DISCORD_TOKEN="` + token, "line 1 of .env has a stray quote", false},
		{".env", "DISCORD_TOKEN=" + token + " " + token, "holds a space", false},
		{".env", clean + "QUARTO_LOG=" + token, "QUARTO_LOG can only be debug", false},
		{".env", "QUARTO_CLAIM_WINDOW=" + token, "such as 30s", false},
		{".env", clean + "QUARTO_CLAIM_WINDOW=1 5", "such as 30s", false},
		{".env", clean + "QUARTO_DB=a.dbDISCORD_TOKEN=" + token, "a line of its own", false},
		{".env", inUTF16(clean, binary.LittleEndian), "in UTF-8", false},
		{".env", clean + strings.Repeat("#", maxDotEnv), "longer than", false},
	} {
		if _, said, err := settingsFrom(t, slip.file, slip.content); !strings.Contains(said, slip.want) || slip.starts != (err == nil) {
			t.Errorf("want %q, got %q, %v", slip.want, said, err)
		}
	}
}

// Whatever .env holds, Notepad's copy of it reads the same.
func FuzzDotEnvReadsTheSameFromNotepad(f *testing.F) {
	f.Add(clean)
	f.Add(eachLine(`export $1 = "$2" # why`))
	f.Fuzz(func(t *testing.T, text string) {
		_, _ = parseDotEnv(strings.NewReader(text))
		text = strings.ReplaceAll(strings.ToValidUTF8(text, "?"), "\r", "")
		want, wantErr := parseDotEnv(strings.NewReader(text))
		got, err := parseDotEnv(strings.NewReader(inUTF16("\ufeff"+strings.ReplaceAll(text, "\n", "\r\n"), binary.LittleEndian)))
		if !maps.Equal(got, want) || (err == nil) != (wantErr == nil) {
			t.Errorf("got %q, %v; want %q, %v", got, err, want, wantErr)
		}
	})
}

func TestTheAPIAddressIsABareOrigin(t *testing.T) {
	for tail, accepted := range map[string]bool{"": true, "/": true, "//": false, "#x": false, "?": false, "/api": false} {
		_, said, err := settingsFrom(t, ".env", clean, "DISCORD_API_URL=http://127.0.0.1:8080"+tail)
		if (err == nil) != accepted {
			t.Errorf("ending in %q: want accepted to be %t, and got %q", tail, accepted, said)
		}
	}
}

func TestEverySettingMeansTheSameFromDockersEnvFile(t *testing.T) {
	const all = clean + "QUARTO_BACKUP_DIR=copies\nQUARTO_SHARDS=0/1\nQUARTO_METRICS_ADDR=127.0.0.1:9464\nQUARTO_LOG=debug\nDISCORD_API_URL=http://127.0.0.1:1\n"
	want, _, err := settingsFrom(t, ".env", all)
	if err != nil {
		t.Fatal(err)
	}
	for _, template := range []string{"$0 # our games", "$0\t# our #1 club", `$1="$2" # why`, "$1=“$2”", "$1= $2\r", "\ufeff$0"} {
		content := regexp.MustCompile(`(?m)^(\w+)=(.*)$`).ReplaceAllString(all, template)
		t.Run(template, func(t *testing.T) {
			fromFile, _, _ := settingsFrom(t, ".env", content)
			got, said, _ := settingsFrom(t, ".env", "", strings.Split(strings.TrimSuffix(content, "\n"), "\n")...)
			if got != want || fromFile != want || said != "" {
				t.Errorf("got %+v, %+v from the file, and %q", got, fromFile, said)
			}
		})
	}
	if got, said, _ := settingsFrom(t, ".env", clean, "QUARTO_BACKUP_DIR= # none", "quarto_db=club.db"); got.BackupDir != "" || got.Database != "club.db" {
		t.Errorf("got %+v, and %q", got, said)
	}
}

func TestAFileNamedWithItsCommentStaysInUse(t *testing.T) {
	const literal = "quarto.db # our games"
	for _, typed := range []string{literal, literal + " #1"} {
		got, said, err := settingsFrom(t, literal, "games", "DISCORD_TOKEN="+token, "QUARTO_DB="+typed)
		if err != nil || got.Database != literal || !strings.Contains(said, `rename it to "quarto.db"`) {
			t.Errorf("got %q, and %q", got.Database, said)
		}
	}
}

func TestAMisspeltDatabaseSettingStartsNoEmptyClub(t *testing.T) {
	for _, name := range []string{"QUATRO_DB", "QUARTO_DATABASE", "QUARTO_DB_PATH", "QUARTOBOT_DB", "QUARTO-DB"} {
		t.Run(name, func(t *testing.T) {
			if _, said, err := settingsFrom(t, ".env", name+"=club.db", "DISCORD_TOKEN="+token); err == nil || !strings.Contains(said, "rename that setting to QUARTO_DB") {
				t.Errorf("got %q", said)
			}
			if _, said, err := settingsFrom(t, "quarto.db", "games", "DISCORD_TOKEN="+token, name+"=club.db"); err != nil || !strings.Contains(said, "is not a setting") {
				t.Errorf("beside a database: got %q", said)
			}
		})
	}
}

func TestAnAddressWorksOrIsRefusedWithoutItsPassword(t *testing.T) {
	for location, accepted := range map[string]bool{
		"postgres://u:secret@db/quarto":                  true,
		"postgresql://u:p%2Fsecret@db:5432/quarto":       true,
		"postgres://db/quarto?user=u@db&password=secret": true,
		"postgres:///quarto?host=/run/postgresql":        true,
		`C:\Users\me@home\quarto.db`:                     true,
		"C:/Users/me@home/quarto.db":                     true,
		"postgres.db":                                    true,
		"host=db user=u password=secret":                 false,
		"dbname = quarto":                                false,
		"Server=db;User Id=u;Password=secret":            false,
		"pgsql:host=db;password=secret":                  false,
		"jdbc:postgresql://db/quarto?password=secret":    false,
		"postgresql+psycopg://u:secret@db/quarto":        false,
		"POSTGRES://u:secret@db/quarto":                  false,
		"postgres:/u:secret@db/quarto":                   false,
		"psql 'postgres://u:secret@db/quarto'":           false,
		"PGPASSWORD=secret psql -h db":                   false,
		"u:secret@db/quarto":                             false,
		"db:5432":                                        false,
		"db:5432:quarto:u:secret":                        false,
		"postgres://u:12/secret@db/quarto":               false,
		"postgres://u:p@secret?x@db/quarto":              false,
		"postgres://db/quarto&password=secret":           false,
	} {
		if _, said, err := settingsFrom(t, ".env", clean, "QUARTO_DB="+location); (err == nil) != accepted {
			t.Errorf("%s: want accepted to be %t, and got %q", location, accepted, said)
		}
	}
	const keywords = "host=db user=u password=secret"
	if _, said, _ := settingsFrom(t, keywords, "games", "QUARTO_DB="+keywords); !strings.Contains(said, "rename that file") {
		t.Errorf("with a file of that name: got %q", said)
	}
}

func TestASecretInTheWrongSettingIsNotShown(t *testing.T) {
	shaped := "M" + strings.Repeat("x", 25) + ".secret." + strings.Repeat("y", 38)
	for _, variable := range []string{"QUARTO_DB=" + shaped, "QUARTO_BACKUP_DIR=" + shaped, "QUARTO_BACKUP_DIR=postgres://u:secret@db/quarto", "QUARTO_SHARDS=" + token} {
		if _, _, err := settingsFrom(t, ".env", clean, variable); err == nil {
			t.Errorf("%s was accepted", variable)
		}
	}
}

func TestTheTokenMayBeInAFile(t *testing.T) {
	const setting = "DISCORD_TOKEN_FILE=token.txt"
	for _, content := range []string{token, token + "\n", inUTF16("\ufeff"+token+"\r\n", binary.LittleEndian), `DISCORD_TOKEN="Bot ` + token + `"`} {
		if got, said, _ := settingsFrom(t, "token.txt", content, setting); got.Token != token || said != "" {
			t.Errorf("got %q, and %q", got.Token, said)
		}
	}
	for _, slip := range []struct{ content, variable, want string }{
		{"\n", setting, "is empty"},
		{token + "\n" + token, setting, "holds a space"},
		{token, "DISCORD_TOKEN_FILE=" + token, "can't be read"},
		{token, "DISCORD_TOKEN=" + token, "both set"},
	} {
		if _, said, err := settingsFrom(t, "token.txt", slip.content, setting, slip.variable); err == nil || !strings.Contains(said, slip.want) {
			t.Errorf("want %q, got %q", slip.want, said)
		}
	}
}
