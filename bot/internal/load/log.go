package main

import (
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
	"github.com/quarto-bot/quartobot/bot/internal/stopwatch"
)

// answer is what the bot's stopwatch logged of one interaction.
type answer struct {
	arrived time.Time
	spent   [stopwatch.Phases]time.Duration
}

// ready is when the bot began to send the answer.
func (a answer) ready() time.Time {
	at := a.arrived
	for _, spent := range a.spent[:stopwatch.Send] {
		at = at.Add(spent)
	}
	return at
}

var answerLine = regexp.MustCompile(`msg=answered (interaction=.*)`)

func readAnswers(log string) map[discordsim.ID]answer {
	answers := map[discordsim.ID]answer{}
	for _, line := range answerLine.FindAllStringSubmatch(log, -1) {
		values := map[string]string{}
		for field := range strings.FieldsSeq(line[1]) {
			key, value, _ := strings.Cut(field, "=")
			values[key] = value
		}
		var a answer
		a.arrived, _ = time.Parse(time.RFC3339Nano, values["arrived"])
		for phase := range stopwatch.Phases {
			a.spent[phase], _ = time.ParseDuration(values[phase.String()])
		}
		answers[discordsim.ID(values["interaction"])] = a
	}
	return answers
}

// period is a stretch of time.
type period struct{ from, to time.Time }

// collectionLine is what GODEBUG=gctrace=1 prints: the seconds from the program's
// start to the collection's, and the milliseconds of its three steps.
var collectionLine = regexp.MustCompile(`gc \d+ @([\d.]+s) \d+%: ([\d.+]+) ms clock`)

// readCollections returns the garbage collections of a program that started then.
func readCollections(log string, started time.Time) (collections []period) {
	for _, line := range collectionLine.FindAllStringSubmatch(log, -1) {
		offset, _ := time.ParseDuration(line[1])
		length, _ := time.ParseDuration(strings.ReplaceAll(line[2], "+", "ms") + "ms")
		collections = append(collections, period{started.Add(offset), started.Add(offset + length)})
	}
	return collections
}

var complaint = regexp.MustCompile(`level=(WARN|ERROR) msg="[^"]*"`)

// printComplaints sums up the log of a process that has stopped.
func (p *process) printComplaints(out io.Writer) {
	counts := map[string]int{}
	for _, found := range complaint.FindAllString(p.log.String(), -1) {
		counts[found]++
	}
	for _, found := range slices.Sorted(maps.Keys(counts)) {
		printf(out, "logged %d times: %s\n", counts[found], found)
	}
}
