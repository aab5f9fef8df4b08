package view

import (
	"strconv"

	"github.com/mouche/mouche/app/action"
	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/picture"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/ui"
	"github.com/mouche/mouche/app/words"
)

// A Badge is the mark of a combatant, the same on the map and beside its name.
// Each side has its shape as well as its colour.
type Badge struct {
	Initials    string
	Side        fight.Side
	Out, Hidden bool
}

func badgeOf(c *fight.Combatant, initials map[fight.ID]string) Badge {
	return Badge{initials[c.ID], c.Side, c.Out, c.Hidden}
}

func (b Badge) attrs(more ...string) ui.A {
	return append(more, "data-side", strconv.Itoa(int(b.Side)), "data-out", flag(b.Out), "data-hidden", flag(b.Hidden))
}

func (b Badge) draw() ui.Node {
	return ui.Slot(b.Initials != "", ui.E("span.badge", b.attrs("aria-hidden", "true"), ui.T(b.Initials)))
}

// tokenRadius is half a token's width, in pixels.
const tokenRadius = 15

// A Token is a combatant on the map.
type Token struct {
	Lang words.Lang
	ID   fight.ID
	Name string
	Badge
	At picture.Point

	Wounds        int
	Acted, Turn   bool
	Chosen, Aimed bool
	Still         bool // it is no button

	// The odds of the selected shooter on it. They are empty if it is no target.
	Odds     string
	Obstacle fight.Obstacle
	Typed    bool // their distance is
}

// Render implements ui.Props.
func (t Token) Render() ui.Node {
	l := t.Lang
	odds, spoken := t.Odds, t.Odds
	if t.Obstacle != fight.Clear {
		odds, spoken = "—", t.Obstacle.Say(l)
	}
	label := words.Join(t.Name, spoken,
		ui.If(t.Typed, l.T("distance saisie", "typed distance")),
		ui.If(t.Out, l.T("hors de combat", "out of the fight")),
		ui.If(t.Hidden, l.T("caché", "hidden")),
		ui.If(t.Wounds > 0, woundCount(l, t.Wounds)),
		ui.If(t.Acted, l.T("a joué", "has acted")))
	attrs := t.attrs(
		"data-token", string(t.ID),
		"transform", "translate("+tenths(t.At.X)+" "+tenths(t.At.Y)+")",
		"data-aimed", flag(t.Aimed), "data-turn", flag(t.Turn))
	if t.Still {
		attrs = append(attrs, "role", "img")
	} else {
		attrs = append(attrs, "role", "button", "tabindex", "0", "aria-pressed", flag(t.Chosen), "data-do", action.Encode(state.Touch{Who: t.ID}))
	}
	return ui.SVG("g", attrs,
		ui.SVG("title", nil, ui.T(label)),
		ui.Component(TokenFace{t.Initials, t.Side, t.Wounds, t.Acted}),
		ui.SVG("g", ui.A{"data-map", "odds", "display", ui.If(odds == "", "none") + ui.If(odds != "", "inline")},
			ui.SVG("rect", ui.A{"x", "-19", "y", "-29", "width", "38", "height", "16", "rx", "8"}),
			ui.SVG("text", ui.A{"y", "-17"}, ui.T(odds)),
			ui.If(t.Typed, ui.SVG("text", ui.A{"x", "21", "y", "-8"}, ui.T(typedMark)))))
}

// A TokenFace is the part of a token that no move changes.
type TokenFace struct {
	Initials string
	Side     fight.Side
	Wounds   int
	Acted    bool
}

// Render implements ui.Props.
func (f TokenFace) Render() ui.Node {
	disc := func(ink string, radius int) ui.Node {
		corner := radius
		if f.Side == fight.Opponents {
			corner = radius - tokenRadius/2 - 1
		}
		edge, side := strconv.Itoa(-radius), strconv.Itoa(2*radius)
		return ui.SVG("rect", ui.A{"data-map", ink, "x", edge, "y", edge, "width", side, "height", side, "rx", strconv.Itoa(corner)})
	}
	pip := func(ink, x, text string) ui.Node {
		return ui.SVG("g", ui.A{"data-map", ink, "transform", "translate(" + x + " 11)"},
			ui.SVG("circle", ui.A{"r", "7"}), ui.SVG("text", ui.A{"y", "3.5"}, ui.T(text)))
	}
	return ui.SVG("g", nil,
		disc("reach", 22), disc("halo", tokenRadius+4), disc("face", tokenRadius),
		ui.SVG("text", ui.A{"data-map", "initials", "y", "4.5"}, ui.T(f.Initials)),
		ui.If(f.Wounds > 0, pip("wounds", "12", words.Int(min(f.Wounds, 99)))),
		ui.If(f.Acted, pip("acted", "-12", "✓")))
}

func woundCount(l words.Lang, n int) string {
	return l.Count(n, words.Both("blessure", "wound"), words.Both("blessures", "wounds"))
}
