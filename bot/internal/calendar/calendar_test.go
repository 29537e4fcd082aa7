package calendar_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"
	_ "time/tzdata" // The tests must not depend on the machine's zones.

	"github.com/quarto-bot/quartobot/bot/internal/calendar"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
)

const layout = "2006-01-02 15:04 -07"

func zone(t testing.TB, name string) *time.Location {
	found, err := time.LoadLocation(name)
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func at(t testing.TB, text string) time.Time {
	parsed, err := time.Parse(layout, text)
	if err != nil {
		t.Fatal(err)
	}
	return parsed.UTC()
}

// wednesday is the present in most tests, which take place in Paris.
const wednesday = "2027-01-06 15:00 +01"

var readable = map[string][]string{
	"2027-01-06 15:20 +01": {"in 20m", "in 20 minutes", " IN 20 MINS. ", "20m", "20 min", "dans 20 min", "dans 20mn", "en 20 min", "tra 20 min", "em 20 min", "za 20 min", "20分後", "d’ici 20 minutes"},
	"2027-01-06 15:30 +01": {"in half an hour", "dans une demi-heure", "in 0.5h"},
	"2027-01-06 16:00 +01": {"in an hour", "in 1h", "dans une heure", "za 1 godzinę", "4 in the afternoon", "4h de l'après-midi", "cet après-midi à 16h"},
	"2027-01-06 16:30 +01": {"in 1h30", "in 1h 30m", "in 1 hour and 30 minutes", "in 90 minutes", "in 1.5 hours", "dans 1,5 h", "dans 1 h 30"},
	"2027-01-06 20:00 +01": {
		"20:00", "8pm", "8 PM", "8 p.m.", "08:00pm", "20:00 pm", "20h", "20 heures", "20.00", "20:00h", "at 20", "@ 8pm", "today 20:00",
		"tonight at 8", "8 o'clock this evening", "ce soir 20h", "8h du soir", "aujourd’hui à 20h", "wednesday 8pm", "19:00 UTC", "２０：００",
	},
	"2027-01-06 20:05 +01": {"20時5分", "20h05"},
	"2027-01-06 20:30 +01": {"8:30 pm", "8.30pm", "20h30", "20 h 30", "20h30min", "20:30:00", "20時半", "午後8時30分"},
	"2027-01-07 00:00 +01": {"midnight", "tonight at midnight", "ce soir à minuit", "24:00", "12 midnight", "00:00", "12am", "wednesday midnight", "thursday 0:00"},
	"2027-01-07 02:00 +01": {"2am", "02:00", "à 2h", "02h"},
	"2027-01-07 08:00 +01": {"tomorrow 8am", "tomorrow 8:00 a.m.", "tomorrow 08:00", "demain 8h", "tomorrow morning at 8", "demain matin 8h"},
	"2027-01-07 12:00 +01": {"tomorrow noon", "tomorrow 12 noon", "morgen 12 Uhr mittags", "demain midi", "tomorrow 12pm", "tomorrow 12:00"},
	"2027-01-07 20:30 +01": {"tomorrow 20:30", "8:30pm tomorrow", "demain à 20h30", "DEMAIN A 20H30", "tomorrow night 8:30pm"},
	"2027-01-08 10:00 +01": {"2027-01-08 10:00", "vendredi 10h"},
	"2027-01-08 15:00 +01": {"in 2 days", "in 48h", "dans 2 jours", "in 1d 24h"},
	"2027-01-08 20:00 +01": {
		"friday 8pm", "fri 20:00", "Friday, 8 PM", "8pm on friday", "this friday at 20", "vendredi 20h", "ven. 20h", "vendredi soir 8h",
		"the day after tomorrow 8pm", "après-demain 20h", "in 2 days at 8pm",
		"2027-01-08 20:00", "2027-01-08T20:00", "2027-01-08T20:00:00", "2027/1/8 8pm",
		"2027-01-08T19:00:00Z", "2027-01-08T19:00:00.000Z", "2027-01-08T14:00-05:00", "2027-01-08 14:00 -0500", "2027-01-08 19:00 UTC",
		"8 jan 20:00", "jan 8 8pm", "8pm jan 8", "Friday, January 8th, 2027 at 8:00 PM", "the 8th of January at 8pm", "vendredi 8 janvier à 20h",
		"piątek 20:00", "w piątek o 8 wieczorem", "8 stycznia o 20", "金曜20時", "1月8日(金) 午後8時", "明後日の夜8時から", "2027年1月8日 20時", "2日後の20時",
		"am Freitag um 20 Uhr", "übermorgen Abend um 8", "am 8. Januar um 20.00 Uhr",
		"viernes 20:00", "el viernes a las 8 de la tarde", "pasado mañana a las 20", "el 8 de enero a las 20:00",
		"venerdì alle 20", "venerdì sera alle 8", "dopodomani ore 20", "8 gennaio alle 20:00",
		"sexta às 20h", "sexta-feira às 8 da noite", "depois de amanhã 20h", "8 de janeiro às 20h",
		"<t:1799434800:F>", "<t:1799434800>", " <t:1799434800:R> ",
	},
	"2027-01-11 20:00 +01": {"monday 8pm", "next monday 8pm", "lundi prochain à 20h"},
	"2027-01-12 20:00 +01": {"mar 20h", "mar. 12 janv. 20h"},
	"2027-01-13 20:00 +01": {"next wednesday 8pm", "13/01 20:00", "1/13 8pm", "13.01.2027 20:00", "13.01 20:00", "20h 13.1.", "13.01. 20.00 Uhr", "1週間後の20時", "in a week at 8pm"},
	"2027-02-02 20:00 +01": {"02/02 20:00"},
	"2027-03-01 20:00 +01": {"mar 1 8pm", "le 1er mars à 20h"},
	"2027-03-28 03:00 +02": {"2027-03-28 03:00"},
	"2027-08-15 20:00 +02": {"15 août 20h", "15 aout 20h"},
	"2027-10-31 02:30 +01": {"2027-10-31T02:30+01:00"},
	"2027-12-01 20:00 +01": {"dec 1 8pm"},
	"2028-01-06 15:00 +01": {"2028-01-06 15:00"},
}

var refused = map[error][]string{
	calendar.ErrUnreadable: {
		"", " ", "soon", "now", "in", "at", "next", "8pm EST", "20:00 UTC+1", "20:00 -05:00", "25:00", "24:01", "20:60", "20h75", "13 in the morning", "8am pm",
		"8pm 9pm", "8-10pm", "20h-22h", "in -5m", "in 5m 6m", "in 20 parsecs", "friday saturday 8pm", "today tomorrow 8pm", "next 8pm", "last friday 8pm",
		"2027-02-30 20:00", "2027-13-01 20:00", "31 april 8pm", "13/13 8pm", "0/5 8pm", "13/01/27 8pm", "<t:soon>", "1799434800", "\xff",
		"in 20:00", "in 8pm", "friday in 2h", "tomorrow in 2 hours", "in 1:30", "8日",
	},
	calendar.ErrAmbiguous: {
		"8", "20", "8:00", "10:30", "at 8", "friday 8", "friday 8:30", "2027-01-08 8:00", "2h", "24h", "1h30", "tonight at 1", "tonight at 12",
		"friday", "tomorrow", "tonight", "2027-01-08", "8 january", "03/04", "03/04 20:00", "03.04.2027 20:00", "03.04 20:00", "13.01 20.10", "21.06.",
		"next friday 8pm", "thursday 8 january 8pm", "2027-03-28 02:30", "2027-10-31 02:30",
	},
	calendar.ErrPast: {
		"15:00", "14:55", "9am", "10h30", "noon", "today 2am", "wednesday 14:00", "in 0m", "jan 5 8pm", "25/12 20:00",
		"2026-01-08 20:00", "0001-01-01 00:00", "<t:0:F>", "2027-01-06T15:00:00+01:00",
	},
	calendar.ErrTooFar: {"2028-01-06 15:01", "in 53 weeks", "in 999999999 weeks", "in 999999999h30", "29 feb 8pm", "<t:1799434800000:F>"},
}

func TestWhatPeopleTypeIsRead(t *testing.T) {
	for want, texts := range readable {
		for _, text := range texts {
			if got, err := calendar.Parse(text, "en", at(t, wednesday), zone(t, "Europe/Paris")); err != nil || got.Format(layout) != want {
				t.Errorf("%q reads as %v, %v, want %s", text, got, err, want)
			}
		}
	}
}

func TestEachRefusalHasItsReason(t *testing.T) {
	for want, texts := range refused {
		for _, text := range texts {
			if got, err := calendar.Parse(text, "en", at(t, wednesday), zone(t, "Europe/Paris")); !errors.Is(err, want) {
				t.Errorf("%q reads as %v, %v, want %v", text, got, err, want)
			}
		}
	}
}

func TestTheDayIsThatOfTheZone(t *testing.T) {
	for _, test := range []struct{ zone, now, text, want string }{
		{"America/Los_Angeles", "2027-01-08 19:00 -08", "friday 8pm", "2027-01-08 20:00 -08"},
		{"Pacific/Auckland", "2027-01-01 08:00 +13", "tomorrow 20:00", "2027-01-02 20:00 +13"},
		{"Europe/Paris", "2026-12-31 23:00 +01", "00:30", "2027-01-01 00:30 +01"},
		{"Europe/Paris", "2026-12-25 22:00 +01", "8 jan 8pm", "2027-01-08 20:00 +01"},
		{"Europe/Paris", "2027-03-27 22:00 +01", "9am", "2027-03-28 09:00 +02"},
		{"Europe/Paris", "2027-03-27 20:00 +01", "in 24h", "2027-03-28 21:00 +02"},
		{"Europe/Paris", "2027-03-27 20:00 +01", "in 1 day", "2027-03-28 20:00 +02"},
		{"America/Santiago", "2027-09-03 12:00 -04", "sunday 8pm", "2027-09-05 20:00 -03"},
	} {
		if got, err := calendar.Parse(test.text, "en", at(t, test.now), zone(t, test.zone)); err != nil || got.Format(layout) != test.want {
			t.Errorf("%q at %s reads as %v, %v, want %s", test.text, test.now, got, err, test.want)
		}
	}
}

func TestEveryNameOfADayOrAMonthIsReadInEveryLanguage(t *testing.T) {
	now := at(t, wednesday)
	for _, language := range i18n.All() {
		check := func(name, format string, fits func(time.Time) bool) {
			for word := range strings.FieldsSeq(language.Text("calendar." + strings.ToLower(name))) {
				text := fmt.Sprintf(format, word)
				if got, err := calendar.Parse(text, language.Code, now, time.UTC); err != nil || !fits(got) {
					t.Errorf("%q in %s reads as %v, %v, want %s", text, language.Code, got, err, name)
				}
			}
		}
		for weekday := time.Sunday; weekday <= time.Saturday; weekday++ {
			check(weekday.String(), "%s 20:00", func(got time.Time) bool { return got.Weekday() == weekday })
		}
		for month := time.January; month <= time.December; month++ {
			check(month.String(), "15 %s 2027 20:00", func(got time.Time) bool { return got.Month() == month })
		}
	}
}

func TestAWeeklyRepeatKeepsItsLocalHour(t *testing.T) {
	for _, test := range []struct{ name, zone, first, after, want string }{
		{"into summer", "Europe/Paris", "2027-03-26 20:00 +01", "2027-03-26 21:00 +01", "2027-04-02 20:00 +02"},
		{"into winter", "America/New_York", "2027-11-05 20:00 -04", "2027-11-05 20:00 -04", "2027-11-12 20:00 -05"},
		{"the first is no repeat", "UTC", "2027-01-08 20:00 +00", "2027-01-01 12:00 +00", "2027-01-15 20:00 +00"},
		{"just before one", "Europe/Paris", "2027-07-02 20:00 +02", "2027-12-03 19:59 +01", "2027-12-03 20:00 +01"},
		{"exactly at one", "Europe/Paris", "2027-01-08 20:00 +01", "2027-07-02 20:00 +02", "2027-07-09 20:00 +02"},
		{"a skipped hour", "America/New_York", "2027-03-07 02:30 -05", "2027-03-08 00:00 -05", "2027-03-14 03:30 -04"},
		{"after a skipped hour", "America/New_York", "2027-03-07 02:30 -05", "2027-03-14 03:30 -04", "2027-03-21 02:30 -04"},
		{"a repeated hour", "Europe/Paris", "2027-10-24 02:30 +02", "2027-10-25 00:00 +02", "2027-10-31 02:30 +02"},
		{"only once in a repeated hour", "Europe/Paris", "2027-10-24 02:30 +02", "2027-10-31 02:30 +02", "2027-11-07 02:30 +01"},
	} {
		if got := calendar.NextWeek(at(t, test.first), zone(t, test.zone), at(t, test.after)); got.Format(layout) != test.want {
			t.Errorf("%s: got %v, want %s", test.name, got, test.want)
		}
	}
}

// A start that is read reads back from its Discord timestamp.
func FuzzAStartReadsBackFromItsTimestamp(f *testing.F) {
	for _, text := range []string{"in 1h30", "Friday, January 8th at 8:00 p.m.", "demain à 20h30", "2027-03-28 02:30", "13/01 8pm", "2027-01-08T19:00:00Z", "<t:1799434800:F>"} {
		f.Add(text, uint16(0))
	}
	paris, base := zone(f, "Europe/Paris"), at(f, wednesday)
	f.Fuzz(func(t *testing.T, text string, hours uint16) {
		now := base.Add(time.Duration(hours) * time.Hour)
		start, err := calendar.Parse(text, "en", now, paris)
		if err != nil {
			return
		}
		again, err := calendar.Parse(fmt.Sprintf("<t:%d:F>", start.Unix()), "en", now, paris)
		if err != nil || !again.Equal(start) {
			t.Errorf("%q reads as %v, and then as %v, %v", text, start, again, err)
		}
	})
}
