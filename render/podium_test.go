package render_test

import (
	"bytes"
	"image"
	"image/png"
	"strings"
	"testing"

	"github.com/quarto-bot/quartobot/render"
)

func podiumOf(t *testing.T, places ...render.PodiumPlace) image.Image {
	t.Helper()
	file := render.Podium(places)
	picture, err := png.Decode(bytes.NewReader(file))
	if err != nil || len(file) > 24_000 {
		t.Fatalf("the podium has %d bytes, and decodes with the error %v", len(file), err)
	}
	return picture
}

// changedArea bounds the pixels in which two pictures differ.
func changedArea(a, b image.Image) (area image.Rectangle) {
	for y := range a.Bounds().Dy() {
		for x := range a.Bounds().Dx() {
			if a.At(x, y) != b.At(x, y) {
				area = area.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return area
}

func TestAnyNameOrScoreStaysOnItsStep(t *testing.T) {
	plain := podiumOf(t, render.PodiumPlace{Rank: 1, Name: "a", Score: "1"})
	for _, text := range []string{"", "名前", "b\nc", strings.Repeat("W", 500), strings.Repeat("i ", 500)} {
		area := changedArea(plain, podiumOf(t, render.PodiumPlace{Rank: 1, Name: text, Score: text}))
		if area.Empty() || area.Dx() > 200 {
			t.Errorf("%.20q changes %v", text, area)
		}
	}
}

func TestPlacesThatShareARankDifferOnlyInTheirNames(t *testing.T) {
	a, b := render.PodiumPlace{Rank: 1, Name: "a"}, render.PodiumPlace{Rank: 1, Name: "b"}
	if area := changedArea(podiumOf(t, a, b), podiumOf(t, b, a)); area.Empty() || area.Dy() > 30 {
		t.Errorf("swapping them changes %v", area)
	}
}

func TestAPodiumHasThreeStepsAtMost(t *testing.T) {
	places := []render.PodiumPlace{{Rank: 0}, {Rank: 2}, {Rank: 9}, {Rank: 4}}
	if !bytes.Equal(render.Podium(places), render.Podium(places[:3])) {
		t.Error("a fourth place changes the picture")
	}
}

func BenchmarkPodium(b *testing.B) {
	places := []render.PodiumPlace{{Rank: 1, Name: "first", Score: "4½"}, {Rank: 2, Name: "second", Score: "4"}, {Rank: 3, Name: "third", Score: "3"}}
	for b.Loop() {
		render.Podium(places)
	}
}
