package all_test

import (
	"encoding/json"
	"io"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/game/all"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/picture"
	"github.com/mouche/mouche/app/words"
	"github.com/mouche/mouche/rules/body"
)

func report(t *testing.T, d *game.Draft) string {
	t.Helper()
	text, err := json.Marshal(d.Report(words.EN))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func fire(t *testing.T, d *game.Draft, random io.Reader) *game.Draft {
	t.Helper()
	rolled, err := d.Roll(game.Fire{}, random)
	if err != nil {
		t.Fatal(err)
	}
	return rolled
}

func edit(t *testing.T, d *game.Draft, e link.Edit) *game.Draft {
	t.Helper()
	sheet, err := d.Game.Edit(d.Sheet, e)
	if err != nil {
		t.Fatal(err)
	}
	return d.Game.DraftOf(sheet)
}

// invent returns a valid text for a field: mostly one that a table would see.
func invent(r *rand.Rand, f *link.Field) string {
	switch f.Kind {
	case link.Choice:
		return f.Options[r.IntN(len(f.Options))].Key
	case link.Name:
		return []string{"", "Noé", "a&b=c:d+e #1", "Wolfram Wawrzyniak de Montmorency"}[r.IntN(4)]
	case link.Rows:
		cells := make([]string, len(f.Columns))
		for i, column := range f.Columns {
			cells[i] = invent(r, column)
		}
		return strings.Join(cells, ":")
	}
	low, high := f.Min, f.Max
	if r.IntN(10) > 0 {
		low, high = max(low, -3), min(high, max(12, 30*f.Step))
	}
	return f.Write(low + r.IntN(high-low+1))
}

// eachShot calls check with seeded shots of every game, before and after their roll.
func eachShot(t *testing.T, check func(d *game.Draft)) {
	source := rand.NewChaCha8([32]byte{})
	r := rand.New(source)
	for _, g := range all.New() {
		for range 300 {
			form := link.Form{}
			for _, f := range g.Fields {
				for range r.IntN(2) * (1 + r.IntN(min(max(f.Most, 1), 6))) {
					if f.Role != link.Roll {
						form[f.Key] = append(form[f.Key], invent(r, f))
					}
				}
			}
			if d := g.Draft(form); d.Shot != nil {
				check(d)
				check(fire(t, d, source))
			} else if form.Get("unit") != "squares" { // which refuses decimals
				t.Fatal(d.Errors[0].Technical(words.EN))
			}
		}
	}
}

func TestLinksRoundTrip(t *testing.T) { eachShot(t, func(d *game.Draft) { roundTrip(t, d) }) }

func TestOneTapSettlesAShot(t *testing.T) {
	source := rand.NewChaCha8([32]byte{1})
	eachShot(t, func(d *game.Draft) {
		if d = fire(t, d, source); d.Settled() != d.Possible() || d.Possible() && d.Shot.Outcome(words.FR).Headline == "" {
			t.Fatalf("%s has no verdict", d.Link())
		}
	})
}

func TestAdviceAndChartsKeepTheirWord(t *testing.T) {
	eachShot(t, func(d *game.Draft) {
		before, _ := d.Hit()
		for _, c := range d.Advise(words.EN) {
			next := edit(t, d, c.Do)
			hit, possible := next.Hit()
			if next.Shot == nil || hit.Cmp(c.Hit) != 0 || report(t, next) == report(t, d) ||
				c.Purpose != game.Protects && !possible || c.Purpose == game.Helps && hit.Cmp(before) <= 0 {
				t.Fatalf("%s: %q promises %s and gives %s", d.Link(), c.Label, c.Hit, hit)
			}
		}
		for _, band := range d.Shot.Odds(words.EN).Bands {
			if hit, possible := edit(t, d, band.Do).Hit(); possible && words.EN.WholePercent(hit) != band.Detail {
				t.Fatalf("%s: the band %q shows %s and gives %s", d.Link(), band.Label, band.Detail, hit)
			}
		}
		for _, chart := range d.Shot.Charts(words.EN) {
			for _, bar := range chart.Bars {
				if hit, _ := edit(t, d, bar.Do).Hit(); chart.Series == nil && hit.Cmp(bar.Chances[0]) != 0 {
					t.Fatalf("%s: the bar %q shows %s and gives %s", d.Link(), bar.Label, bar.Chances[0], hit)
				}
			}
		}
	})
}

func TestAimingIsNoWayRoundADodge(t *testing.T) {
	for _, c := range all.New().Find("d20").Draft(link.ParseQuery("dex=15&skill=6&defence=18")).Advise(words.EN) {
		t.Errorf("advised: %s", c.Label)
	}
}

func TestDotAndWordsAgree(t *testing.T) {
	g := all.New().Find("margin")
	length := regexp.MustCompile(`passes ([\d.]+)\x{a0}(c?m)`)
	strays := 0
	for _, aim := range body.Parts() {
		for point := range 4 * 120 {
			d := g.Draft(link.ParseQuery("skill=1&aim=" + aim.String() +
				"&roll=" + strconv.Itoa(2+point/120*2) + "&dir=" + strconv.Itoa(1+point%12) + "&depth=" + strconv.Itoa(1+point/12%10)))
			diagram, story := d.Shot.Diagram(words.EN, game.Frame{}), d.Shot.Outcome(words.EN).Story
			if strings.Contains(story, "where you aimed") {
				continue
			}
			strays++
			var dot picture.Point
			var figure picture.Shape
			for _, s := range diagram.Picture.All() {
				if s.Ink == "impact" {
					dot = s.At
				} else if s.Kind == picture.Part {
					figure = s
				}
			}
			from := picture.PartCentre(figure.At, figure.R, aim)
			right, up := dot.X-from.X, from.Y-dot.Y
			slack := math.Hypot(right, up) * math.Sin(math.Pi/4)
			said := func(phrases string) bool {
				return slices.ContainsFunc(strings.Split(phrases, "|"), func(phrase string) bool { return strings.Contains(story, phrase) })
			}
			for phrases, along := range map[string]float64{"above|upwards|high to": up, "below|downwards|low to": -up, "your right": right, "your left": -right} {
				if said(phrases) && along <= 0 || !said(phrases) && along > slack*1.05 {
					t.Fatalf("%s: %q, but the dot is %.0f right and %.0f up", d.Link(), story, right, up)
				}
			}
			if m := length.FindStringSubmatch(story); m != nil {
				n, _ := strconv.ParseFloat(m[1], 64)
				unit := map[string]float64{"cm": 10, "m": 1000}[m[2]]
				if drawn := math.Hypot(right, up) * diagram.Frame.Radius / (picture.Side / 2); math.Abs(drawn-n*unit) > max(6, unit/19) {
					t.Fatalf("%s: %q, but the dot is %.0f mm away", d.Link(), story, drawn)
				}
			}
		}
	}
	if strays < 2000 {
		t.Errorf("only %d shots strayed", strays)
	}
}
