package view

import (
	"strconv"
	"strings"

	"github.com/mouche/mouche/app/action"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/ui"
	"github.com/mouche/mouche/app/words"
)

// A Trigger is a button that a screen offers. Without an action it is
// disabled.
type Trigger struct {
	ID, Label string
	Hint      string // the rest of the label, where there is room
	Do        action.Action
	Primary   bool
}

const fireID = "fire"

func (t Trigger) draw() ui.Node {
	return button("button"+ui.If(t.Primary, " primary"), t.Do, ui.A{"id", t.ID}, ui.T(t.Label), ui.If(t.Hint != "", ui.Text("span.hint", t.Hint)))
}

func triggers(spec string, all []Trigger) ui.Node {
	return ui.Box(spec, ui.Each(all, func(_ int, t Trigger) ui.Node { return t.draw() })...)
}

func fireTrigger(l words.Lang, d *game.Draft, possible bool) Trigger {
	label := l.T("Tirer", "Shoot")
	if d.Game.Sketch(l, d.Values).Melee {
		label = l.T("Frapper", "Strike")
	}
	return Trigger{ID: fireID, Label: label, Do: when(possible, game.Fire{}), Primary: true}
}

func finishTrigger(l words.Lang) Trigger {
	return Trigger{ID: fireID, Label: l.T("Lancer le reste", "Roll the rest"), Do: game.Finish{}, Primary: true}
}

// Dock holds what always stays on screen: the verdict, the odds and the
// action.
type Dock struct {
	Lang                 words.Lang
	Percent, Exact, Need string
	Triggers             []Trigger
	Verdict              Verdict
	Pad                  Pad
	// Hand switches between the app's dice and real ones. It is nil where there is no such choice.
	Hand  Part
	Lines Part // on a board
}

func (v Shot) dock(odds game.Odds, outcome game.Outcome, pad Pad) Dock {
	l, d := v.Voice.Lang, v.Draft.Get()
	dock := Dock{Lang: l, Percent: "—", Need: odds.Need, Triggers: v.Triggers, Pad: pad}
	if v.Setting != Logged && pad.Use != Enters {
		dock.Hand = HandSwitch{l, v.Live, v.Hand != state.AppDice}
	}
	hit, possible := d.Hit()
	if d.Shot != nil {
		dock.Percent, dock.Exact = l.Percent(hit), hit.String()
	}
	if !possible {
		dock.Need = state.Summary(l, d)
	}
	dock.Verdict = Verdict{Headline: outcome.Headline, Story: outcome.Story, Hit: outcome.Hit, Throws: v.Throws}
	if !d.Settled() {
		dock.Verdict.Story = ""
		dock.Verdict.Spoken = outcome.Ask.Prompt // which the pad shows
	}
	if !d.Rolled() {
		dock.Verdict.Spoken = words.Join(dock.Percent, dock.Need)
	}
	return dock
}

// Render implements ui.Props.
func (d Dock) Render() ui.Node {
	title := d.Lang.T("Chances de toucher", "Chance to hit")
	if d.Percent == "" {
		title = d.Lang.T("En cours", "In play")
	}
	return ui.E("section.dock", ui.A{"aria-labelledby", "odds-title"},
		ui.E("h2", ui.A{"id", "odds-title"}, ui.T(title)),
		ui.If(d.Lines != nil, nodesOf([]Part{d.Lines})[0]),
		ui.Slot(d.Percent != "", ui.Box("div.odds",
			ui.E("strong", ui.A{"id", "hit-chance", "data-exact", d.Exact}, ui.T(d.Percent)),
			ui.Text("small", d.Need))),
		triggers("div.actions", d.Triggers),
		nodesOf([]Part{d.Hand})[0],
		ui.Component(d.Verdict),
		ui.Component(d.Pad))
}

// A HandSwitch brings the pad of real dice into the dock, or puts it away.
type HandSwitch struct {
	Lang     words.Lang
	Live, On bool
}

func (h HandSwitch) node() ui.Node { return ui.Component(h) }

// Render implements ui.Props.
func (h HandSwitch) Render() ui.Node {
	next := state.SetHand{Hand: ui.If(!h.On, state.RealDice)}
	return button("button", when(h.Live, next), ui.A{"id", "hand", "aria-pressed", flag(h.On)},
		icon(dieIcon), ui.Text("small", h.Lang.T("Vrais dés", "Real dice")))
}

// Verdict is the page's one live region of results.
type Verdict struct {
	Headline, Story string
	Hit             bool
	Spoken          string // for screen readers: the odds, or the die that is missing
	Throws          int
}

// Render implements ui.Props.
func (v Verdict) Render() ui.Node {
	var content ui.Node
	if v.Headline+v.Story != "" {
		// Each roll rebuilds it, so a repeated verdict is seen and heard again.
		spec := ui.Keyed(strconv.Itoa(v.Throws%2), "verdict"+ui.If(v.Hit, " hit"))
		// The lines of a volley scroll, which a keyboard must be able to do.
		story := ui.E("span", ui.A{"tabindex", ui.If(strings.Contains(v.Story, "\n"), "0")}, ui.If(v.Story != "", ui.T(v.Story)))
		content = ui.Box(spec, ui.Text("strong", v.Headline), ui.T(" "), story)
	}
	return ui.E("div.status", ui.A{"role", "status"},
		ui.Text("span.unseen", v.Spoken),
		ui.E("div", ui.A{"id", "verdict"}, content))
}
