package view

import (
	"maps"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/ui"
)

// Shot is the screen of one shot: alone, about to be made in a fight, or in
// a fight's log.
type Shot struct {
	Voice   state.Voice
	Live    bool
	Setting Setting
	Draft   ui.Ref[game.Draft]
	Typing  Typing
	Folds   folds
	Held    game.Frame // of the diagram, during a drag
	Throws  int
	Hand    state.Hand

	Heading  Heading
	Undo     UndoBar
	Triggers []Trigger
	Tools    []Trigger // on a logged shot

	// On the Shot page of a running app.
	Player Player
	Rolls  Part
	Guest  bool      // the shot is a link's
	Table  link.Form // the user's readings

	Lasting int    // modifiers that are the fight's
	Around  Around // the bystanders that the map gives
}

// A Setting is where a shot is.
type Setting int

// The settings.
const (
	Alone Setting = iota
	Aimed
	Logged
)

func newShot(m *state.Model, setting Setting, d *game.Draft) Shot {
	return Shot{
		Voice:   m.Voice(),
		Live:    live(m),
		Setting: setting,
		Draft:   ui.RefTo(d),
		Typing:  typingOf(m),
		Folds:   maps.Clone(m.Unfolded),
		Held:    m.Held.Frame,
		Throws:  m.Throws,
		Hand:    m.Hand,
		Undo:    undoBarOf(m),
	}
}

func shotOf(m *state.Model, s state.ShotScreen) Shot {
	l, d := m.Lang, s.Draft
	v := newShot(m, Alone, d)
	v.Heading = claimOf(m, d)
	if v.Live {
		v.Player, v.Rolls = playerOf(m, s), rollsOf(m)
		v.Guest, v.Table = !s.Own, m.Cast(d.Game).Readings()
	}
	switch {
	case d.Rolled() && !d.Settled():
		v.Triggers = []Trigger{finishTrigger(l)}
	case m.Answering():
		v.Triggers = []Trigger{
			{Label: l.T("Copier pour le meneur", "Copy for the GM"), Do: state.Send{Parcel: state.MessageParcel}, Primary: true},
		}
	case d.Settled() && game.Ticket.Given(d.Values):
		v.Triggers = []Trigger{fireTrigger(l, d, false)} // a prepared shot is rolled once
	default:
		// Before the app runs, the form may hold a shot that the page knows
		// nothing of.
		v.Triggers = []Trigger{fireTrigger(l, d, d.Possible() || !v.Live)}
	}
	return v
}

// claimOf heads the Shot page: who shoots whom, and the way into the log of
// the fight that sent the shot.
func claimOf(m *state.Model, d *game.Draft) Heading {
	l := m.Lang
	duel := fight.Duel(l, d)
	if duel == "" && !game.Ticket.Given(d.Values) {
		if m.Visiting() {
			own := Trigger{Label: l.T("Revenir à mon tir", "Back to my shot"), Do: state.PlayGame{Key: d.Game.Key}}
			return Heading{Voice: m.Voice(), Title: l.T("Tir d'un lien", "A link's shot"), Action: own}
		}
		return Heading{Voice: m.Voice(), Title: l.T("Un tir : {}", "A shot: {}", d.Game.Name), Unseen: true}
	}
	h := Heading{Voice: m.Voice(), Title: l.Called(duel), Detachable: true}
	switch f, e := m.Claim(d); {
	case e != nil:
		place := state.Place{Fight: f.ID, Entry: e.ID}
		h.Alarm = state.SecondRoll(d, f.Book.Replay(e.Shot))[l]
		h.Action = Trigger{Label: l.T("Déjà au journal", "Already in the log"), Do: state.Go{Address: m.Href(place.Query())}}
	case f != nil && d.Settled():
		label := l.T("Ajouter au journal de « {} »", "Add to the log of “{}”", l.Called(f.Name))
		h.Action = Trigger{Label: label, Do: state.FileShot{}}
	}
	return h
}

// Render implements ui.Props.
func (v Shot) Render() ui.Node {
	l, d := v.Voice.Lang, v.Draft.Get()
	s := sheet{Sheet: d.Sheet, lang: l, typing: v.Typing, lasting: v.Lasting}
	odds, outcome := v.told()
	s.risks = odds.Risks
	shooter, target := v.forms(s)
	lead := Lead{s.field(d.Field(d.Game.Lead.Key)), odds.Bands}
	lead.Field.Note = odds.Place
	undo, setup := ui.Component(v.Undo), d.Setup()
	under, docked := v.pads(odds, outcome)
	var extra Pad // a die that would only add to the story is never in the way
	if d.Settled() {
		extra = Pad{Pad: outcome.Ask, Use: Enters}
	}
	inFight := v.Setting != Alone

	return screen(d.Game.Key, form(l, v.Live, "shot",
		ui.Box("div.heading", ui.Component(v.Heading), ui.If(inFight, undo)),
		ui.Box("div.setup", ui.Component(shooter), ui.Component(target)),
		ui.Box("div.stage",
			ui.Component(lead),
			ui.Component(v.faults(odds)),
			ui.Box("section.picture",
				ui.Component(Diagram{Lang: l, Draft: v.Draft, Held: v.Held, Still: v.Setting == Logged, Placed: len(v.Around.Near)}),
				ui.Component(Throws{l, outcome.Dice}),
				ui.Component(extra),
				ui.Component(under))),
		ui.Box("div.answer",
			ui.Component(v.dock(odds, outcome, docked)),
			ui.If(!inFight && v.Live, undo),
			ui.Component(v.working(s, odds, outcome)),
			ui.Slot(v.Setting != Logged, ui.Component(Advice{l, setup, v.Setting == Aimed})),
			ui.Box("div.more", nodesOf([]Part{v.readings(s, setup), v.Rolls})...)),
		v.carried()))
}

// told words the shot's odds, and its dice if it has any.
func (v Shot) told() (odds game.Odds, outcome game.Outcome) {
	l, d := v.Voice.Lang, v.Draft.Get()
	if d.Shot != nil {
		odds = d.Shot.Odds(l)
	}
	// A logged shot asks for a die that it lacks, even its first.
	if d.Rolled() || v.Setting == Logged && d.Possible() {
		outcome = d.Outcome(l)
	}
	return odds, outcome
}

// carried returns what a posted form must hold besides its controls.
func (v Shot) carried() ui.Node {
	if v.Live {
		return nil
	}
	d := v.Draft.Get()
	return ui.E("div", ui.A{"hidden", "true"},
		hidden(state.WasKey, d.Outline().Encode()),
		ui.If(v.Voice.Forced, hidden(state.LangKey, v.Voice.String())),
		hidden(game.RulesKey, d.Game.Key))
}

// Faults say what stands in the way of a shot, each with a way to mend it if
// there is one.
type Faults struct{ Lines []Fault }

// A Fault is one of them.
type Fault struct {
	Text string
	Mend Trigger
}

func (v Shot) faults(odds game.Odds) Faults {
	l, d := v.Voice.Lang, v.Draft.Get()
	var f Faults
	for _, text := range []string{d.Bar[l], odds.Obstacle} {
		if text != "" {
			f.Lines = append(f.Lines, Fault{Text: text})
		}
	}
	for _, e := range d.Errors {
		mend := Trigger{Label: l.T("Effacer", "Clear"), Do: e.Mend()}
		switch {
		case e.Field == d.Game.Modifiers && e.Row < v.Lasting:
			mend = Trigger{Label: l.T("Tirer sans", "Leave it out"), Do: link.SwitchRow{Control: e.Field.Cell(e.Row, 0)}}
		case e.Field.Role == link.Roll && v.Setting == Logged:
			mend = Trigger{} // its dice stay
		case e.Field.Kind == link.Rows && e.Column == nil:
			mend.Label = l.T("Retirer", "Remove")
		}
		f.Lines = append(f.Lines, Fault{e.Message(l), mend})
	}
	return f
}

// Render implements ui.Props.
func (f Faults) Render() ui.Node {
	return ui.Box("div.faults", ui.Each(f.Lines, func(_ int, line Fault) ui.Node {
		return ui.Box("div", ui.Text("p", line.Text), ui.If(line.Mend.Do != nil, press("quiet", line.Mend.Do, line.Mend.Label)))
	})...)
}
