package render_test

import (
	"bytes"
	"image"
	"image/gif"
	"strings"
	"testing"

	"github.com/quarto-bot/quartobot/render"
)

var (
	stripArea = image.Rect(0, 560, 700, 618)
	leftSide  = image.Rect(0, 560, 350, 618)
)

// busiestStrip is filled with the letters that cost the most bytes.
var busiestStrip = render.Strip{Sides: [2]render.Side{
	{Name: strings.Repeat("%&@Ж", 8), Lit: true, Icons: render.CallIcon | render.GiveIcon, Note: "30 s"},
	{Name: strings.Repeat("Ж@&%", 8), Lit: true, Note: "10:00"},
}}

func withLeftSide(t *testing.T, side render.Side) *image.Gray {
	t.Helper()
	s := scene(t, opening)
	s.Strip.Sides = [2]render.Side{side, {Name: "other"}}
	return greyBoard(t, s)
}

func TestEachPartOfASideShowsInGreyscaleOnAPhoneAndStaysOnItsSide(t *testing.T) {
	sides := []render.Side{
		{}, {Lit: true}, {Name: "Ann"}, {Name: "Анна"}, {Name: "Άννα"}, {Name: strings.Repeat("W", 500)},
		{Note: "5 min"}, {Note: "30 s"}, {Note: strings.Repeat("8", 50)}, {Level: 1}, {Level: 3}, {Level: 99},
		{Icons: render.CallIcon}, {Icons: render.PlaceIcon}, {Icons: render.GiveIcon}, {Icons: render.WinIcon}, {Icons: render.PersonIcon},
		{Icons: 255, Level: 2, Name: "no room", Note: "8888888"},
	}
	var pictures []*image.Gray
	for _, side := range sides {
		picture := withLeftSide(t, side)
		for i, earlier := range pictures {
			if got := contrasting(onPhone(picture, stripArea), onPhone(earlier, stripArea)); got < 20 {
				t.Errorf("%+v and %+v differ clearly in %d pixels, want at least 20", side, sides[i], got)
			}
		}
		if pictures = append(pictures, picture); !changed(picture, pictures[0], picture.Rect).In(leftSide) {
			t.Errorf("%+v is drawn outside its side", side)
		}
	}
}

func TestALongNameIsCutBeforeTheNote(t *testing.T) {
	long := render.Side{Name: strings.Repeat("W", 32), Note: "5 min"}
	name := changed(withLeftSide(t, long), withLeftSide(t, render.Side{Note: long.Note}), stripArea)
	note := changed(withLeftSide(t, render.Side{Note: long.Note}), withLeftSide(t, render.Side{}), stripArea)
	if name.Max.X >= note.Min.X {
		t.Errorf("the name at %v runs into the note at %v", name, note)
	}
}

func TestEightGamesInARowHaveTheirOwnColours(t *testing.T) {
	var seen [][3]uint32
	for game := range uint64(8) {
		s := scene(t, opening)
		s.Strip = render.Strip{Tint: 1000 + game, Sides: [2]render.Side{{Lit: true}}}
		r, g, b, _ := decode(t, render.Board(s)).At(100, 590).RGBA()
		colour := [3]uint32{r >> 8, g >> 8, b >> 8}
		for _, other := range seen {
			var gap uint32
			for i := range colour {
				gap = max(gap, max(colour[i], other[i])-min(colour[i], other[i]))
			}
			if gap < 40 {
				t.Errorf("%v is too close to %v", colour, other)
			}
		}
		seen = append(seen, colour)
	}
}

func TestCanWriteKnowsTheFont(t *testing.T) {
	for text, want := range map[string]bool{
		"Éloïse_99": true, "Łukasz Ş": true, "Дмитрий": true, "Αλέξανδρος": true, "▲▼½": true,
		"": false, "  ": false, "さくら": false, "דוד": false, "Ann 🌸": false, "a\nb": false, "a\x00": false, "\xff": false, "a\u202eb": false,
	} {
		if got := render.CanWrite(text); got != want {
			t.Errorf("%q: got %t, want %t", text, got, want)
		}
	}
}

func TestAnAnimationTakesScenesWithAndWithoutAStrip(t *testing.T) {
	bare := scene(t, opening)
	striped := bare
	striped.Strip = busiestStrip
	for height, file := range map[int][]byte{560: render.Animation(bare, striped), 618: render.Animation(striped, bare)} {
		if config, err := gif.DecodeConfig(bytes.NewReader(file)); err != nil || config.Height != height {
			t.Errorf("got a height of %d, want %d: %v", config.Height, height, err)
		}
	}
}
