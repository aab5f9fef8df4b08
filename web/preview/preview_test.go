package preview

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"slices"
	"testing"
	"unicode/utf8"

	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/game/all"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/picture"
	"github.com/mouche/mouche/app/words"
	"github.com/mouche/mouche/web/theme"
)

func painter(t *testing.T) *Painter {
	t.Helper()
	p, err := New()
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func painted(t *testing.T, c Card) *image.RGBA {
	t.Helper()
	var out bytes.Buffer
	if err := painter(t).Paint(&out, c); err != nil {
		t.Fatal(err)
	}
	decoded, err := png.Decode(&out)
	pixels, ok := decoded.(*image.RGBA)
	if !ok {
		t.Fatalf("no opaque picture: %v", err)
	}
	return pixels
}

func count(pixels *image.RGBA, area image.Rectangle, c theme.Colour) (n int) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if pixels.RGBAAt(x, y) == color.RGBA(c.OnPaper(1)) {
				n++
			}
		}
	}
	return n
}

func TestShapesCoverTheirAreas(t *testing.T) {
	middle := picture.Point{X: 200, Y: 200}
	for name, c := range map[string]struct {
		shape  picture.Shape
		colour theme.Colour
		area   float64 // in a picture's units
	}{
		"a disc":           {picture.Shape{Kind: picture.Circle, Ink: "impact", At: middle, R: 100}, theme.Red, 31_416},
		"a quarter of one": {picture.Shape{Kind: picture.Circle, Ink: "impact", R: 200}, theme.Red, 31_416},
		"a vast one":       {picture.Shape{Kind: picture.Circle, Ink: "impact", At: middle.Add(1e5, 0), R: 1e5}, theme.Red, 80_000},
		"a box":            {picture.Shape{Kind: picture.Box, Ink: "foe", At: middle, To: middle.Add(100, 50)}, theme.Ink, 5_000},
		"a bar upwards":    {picture.Shape{Kind: picture.Bars, Ink: "bar-hit", Points: []picture.Point{middle, middle.Add(100, -150)}}, theme.Green3, 15_000},
		"a line":           {picture.Shape{Kind: picture.Lines, Ink: "arrow", Points: []picture.Point{{Y: 200}, {X: 300, Y: 200}}}, theme.Red, 1_150},
		"a dashed one":     {picture.Shape{Kind: picture.Lines, Ink: "reached", Points: []picture.Point{{Y: 200}, {X: 396, Y: 200}}}, theme.Red, 227},
	} {
		got := float64(count(painted(t, Card{Shapes: []picture.Shape{c.shape}}), image.Rect(0, 0, Height, Height), c.colour)) / scale / scale
		if got < 0.96*c.area || got > 1.02*c.area { // an edge's pixels are blended, and so not counted
			t.Errorf("%s covers %.0f, want %.0f", name, got, c.area)
		}
	}
}

func TestEachGameShowsInItsColours(t *testing.T) {
	games := all.New()
	for query, colours := range map[string][]theme.Colour{
		"skill=6&aim=head&by=3:1:4:5:wolf&roll=1-4&rules=margin": {theme.Sand, theme.Stone, theme.Tan},
		"aptitude=3&skill=2&range=L&dist=40&rules=pool":          {theme.Green3, theme.Sand, theme.Ink},
		"dex=15&skill=6&roll=3&loc=1&rules=d20":                  {theme.Stone, theme.Coral},
	} {
		form := link.ParseQuery(query)
		diagram := games.Of(form).Draft(form).Shot.Diagram(words.FR, game.Frame{})
		pixels := painted(t, Card{Shapes: diagram.Picture.All(), Headline: "Touché"})
		for _, c := range colours {
			if n := count(pixels, image.Rect(0, 0, Height, Height), c); n < 100 {
				t.Errorf("%s has %d pixels of %s", query, n, c.Name)
			}
		}
		if n := count(pixels, image.Rect(Height, 0, Width, Height), theme.Green); n < 1000 {
			t.Errorf("%s: its headline has %d pixels", query, n)
		}
	}
}

func TestNoLetterVanishes(t *testing.T) {
	for text, want := range map[string]string{
		"Nguyễn":            "Nguyễn",
		"Ge\u0301ant":       "Géant",
		"Ольга, Δίας":       "Ольга, Δίας",
		"−2 ≤ 5 → 83,3 % …": "−2 ≤ 5 → 83,3 % …",
		"山田":                "□□",
		"דוד":               "□□□",
		"a🏹\ufe0f":          "a□",
	} {
		if got := painter(t).drawable(text); got != want {
			t.Errorf("%q is drawn as %q, want %q", text, got, want)
		}
	}
	for _, pair := range [][2]string{{"Nguyễn", "Nguyen"}, {"Nguyễn", "Nguyn"}, {"山田", ""}, {"Ge\u0301ant", "Geant"}} {
		if bytes.Equal(painted(t, Card{Subject: pair[0]}).Pix, painted(t, Card{Subject: pair[1]}).Pix) {
			t.Errorf("%q looks like %q", pair[0], pair[1])
		}
	}
}

func TestTextIsCutAtAWord(t *testing.T) {
	fits := func(line string) bool { return utf8.RuneCountInString(line) <= 10 }
	for text, want := range map[string][]string{
		"un deux trois":                {"un deux", "trois"},
		"un deux trois, six sept huit": {"un deux", "trois…"},
		"un 83\u00a0%\u00a0sur\u00a09": {"un", "83\u00a0%\u00a0sur\u00a09"},
		"anticonstitution":             {"anticonsti", "tution"},
	} {
		if got := wrap(text, fits, 2); !slices.Equal(got, want) {
			t.Errorf("%q becomes %q, want %q", text, got, want)
		}
	}
}
