package main

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"github.com/quarto-bot/quartobot/engine"
)

const cleanList = "c.7...2e........ 1 squares:f\n................ - lines:a\n"

func savedLists(t testing.TB) map[string]string {
	utf16 := func(order unicode.Endianness) string {
		text, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(cleanList, "\n", "\r\n"))
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	return map[string]string{
		"clean":           cleanList,
		"byte-order mark": "\ufeff" + cleanList,
		"joined files":    strings.Replace(cleanList, "\n", "\n\ufeff", 1),
		"UTF-16 LE":       utf16(unicode.LittleEndian),
		"UTF-16 BE":       utf16(unicode.BigEndian),
		"CRLF":            strings.ReplaceAll(cleanList, "\n", "\r\n"),
		"CR":              strings.ReplaceAll(cleanList, "\n", "\r"),
		"no last newline": strings.TrimSpace(cleanList),
		"capitals":        strings.ToUpper(cleanList),
		"tabs":            strings.ReplaceAll(cleanList, " ", "\t"),
		"commas":          strings.ReplaceAll(cleanList, " ", ", "),
		"semicolons":      strings.ReplaceAll(cleanList, " ", ";"),
		"blank lines":     strings.ReplaceAll(cleanList, "\n", "\n \n,,\n"),
		"comments":        "# openings\n" + strings.ReplaceAll(cleanList, "\n", "# hard\n// next\n"),
		"further fields":  strings.ReplaceAll(cleanList, "\n", " draw 12\n"),
		"word processor":  strings.NewReplacer("...", "…", "-", "–", " ", "\u00a0").Replace(cleanList),
		"spreadsheet":     "sep=,\n\"Board\",\"Hand\",\"Rules\"\n\"c.7...2e........\",1,\"squares:f\"\n\"................\",\"-\",\"lines:a\"\n",
	}
}

func TestAListReadsTheSameHoweverItWasSaved(t *testing.T) {
	for name, text := range savedLists(t) {
		var got strings.Builder
		for line := range readPositions(iotest.OneByteReader(strings.NewReader(text))) {
			if line.err != nil {
				t.Fatalf("%s, line %d: %v", name, line.line, line.err)
			}
			got.WriteString(line.position.String() + "\n")
		}
		if got.String() != cleanList {
			t.Errorf("%s reads as %q", name, got.String())
		}
	}
}

func TestALineMayBeAsLongAsTheLimit(t *testing.T) {
	longest := "................ - lines:f "
	longest += strings.Repeat("é", maxLineLength-len(longest))
	lines := slices.Collect(readPositions(strings.NewReader(longest + "x\r\n\r\n" + longest)))
	if len(lines) != 2 || !errors.Is(lines[0].err, errLongLine) || lines[1].err != nil || lines[1].line != 3 {
		t.Errorf("read %+v", lines)
	}
}

func TestReadingStopsAtAFault(t *testing.T) {
	lines := slices.Collect(readPositions(io.MultiReader(strings.NewReader(cleanList), iotest.ErrReader(io.ErrClosedPipe))))
	if len(lines) != 3 || !errors.Is(lines[2].err, io.ErrClosedPipe) {
		t.Errorf("read %+v", lines)
	}
}

func FuzzReadPositions(f *testing.F) {
	for _, text := range savedLists(f) {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		previous := 0
		for line := range readPositions(strings.NewReader(text)) {
			if line.line <= previous {
				t.Fatalf("line %d follows line %d", line.line, previous)
			}
			previous = line.line
			if line.err != nil {
				if strings.ContainsAny(line.err.Error(), "\r\n\x1b") {
					t.Fatalf("the error %q would garble a terminal", line.err)
				}
			} else if again, err := engine.ParsePosition(line.position.String()); err != nil || again != line.position {
				t.Fatalf("%v reads back as %v, %v", line.position, again, err)
			}
		}
	})
}
