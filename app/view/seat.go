package view

import (
	"slices"
	"strings"

	"github.com/mouche/mouche/app/action"
	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/table"
	"github.com/mouche/mouche/app/ui"
	"github.com/mouche/mouche/app/words"
)

// What a seated player has: the dock, the dialog that adjusts a shot, and their sheet.

func guestDockOf(m *state.Model) Dock {
	l, g := m.Lang, m.Guest
	f, who := g.Fight, g.Who()
	dock := Dock{Lang: l, Verdict: guestVerdictOf(m)}
	turn := Line{Lang: l, Detail: l.T("Tout le monde a joué.", "Everyone has acted.")}
	if next := f.Turn(); next != nil {
		turn = lineOf(l, f, next)
		turn.Detail = l.T("à son tour", "to act")
	}
	if who == nil {
		dock.Lines = Lines{[]Line{turn}}
		return dock
	}

	own := shooterLine(l, f, who)
	own.Title = l.T("{} (vous)", "{} (you)", own.Title)
	for i := range own.Tags {
		own.Tags[i].Do = when(g.Ready(), own.Tags[i].Do)
	}
	d := g.Aim()
	if d == nil {
		// Under the player's own line, one like it would read as a target.
		if next := f.Turn(); next != nil && next != who {
			turn = Line{Detail: l.T("Qui joue : {}", "Now acting: {}", l.Called(next.Name))}
		}
		if f.Turn() == who && g.Synced {
			pass := passTag(l, who)
			pass.Do = when(g.Ready(), pass.Do)
			turn = Line{Title: l.T("À vous !", "Your turn!"), Detail: l.T("Choisissez une cible.", "Choose a target."), Tags: []Tag{pass}}
		}
		dock.Lines = Lines{[]Line{own, turn}}
		return dock
	}

	odds := m.Odds(f, who, f.Find(g.Foe))
	foe := foeLine(l, f, f.Find(g.Foe), odds)
	if g.View.Scene.Odds {
		foe.Alarm = risksOf(l, f.Book, d, 0)
	}
	dock.Lines = Lines{[]Line{own, foe}}
	fire := fireTrigger(l, d, d.Possible() && g.Ready())
	if _, firing := g.Asked().(table.Fire); firing {
		fire.Label = l.T("Envoi…", "Sending…")
	}
	dock.Triggers = []Trigger{{ID: "adjust", Label: l.T("Ajuster", "Adjust"), Do: when(g.Ready(), state.Show{Dialog: state.AdjustDialog})}, fire}
	if d.Possible() {
		dock.aim(m, d)
	}
	return dock
}

// aim gives a player's dock the odds and the pad, as far as the table allows them.
func (dock *Dock) aim(m *state.Model, d *game.Draft) {
	l, g := m.Lang, m.Guest
	odds := d.Shot.Odds(l)
	if g.View.Scene.Odds {
		hit, _ := d.Hit()
		dock.Percent, dock.Exact, dock.Need = l.Percent(hit), hit.String(), odds.Need
	} else {
		for i, cell := range odds.Strip.Cells { // they would tell of a shot that is not the real one
			odds.Strip.Cells[i] = game.Cell{Face: cell.Face, Tone: game.Plain}
		}
	}
	if g.View.Scene.RealDice {
		dock.Hand = HandSwitch{l, true, m.Hand != state.AppDice}
		if m.Hand != state.AppDice && g.Ready() {
			dock.Pad = Pad{Pad: odds.Strip, Use: Begins}
		}
	}
}

// guestVerdictOf tells the last shot or volley.
func guestVerdictOf(m *state.Model) Verdict {
	l, lines := m.Lang, latestLines(m.Guest)
	v := Verdict{Throws: m.Throws}
	var told []string
	hits := 0
	for _, line := range lines {
		v.Headline, v.Story = line.Verdict[l], words.Join(line.Duel(l), diceOf(l, line))
		if line.Shot != "" && len(lines) == 1 {
			v.Story = words.Join(line.Duel(l), m.Guest.Fight.Book.Replay(line.Shot).Outcome(l).Brief)
		}
		told = append(told, l.T("{} : {}", "{}: {}", line.Duel(l), line.Verdict[l]))
		if line.Victim != "" && line.Victim == line.Foe.ID {
			hits++
		}
	}
	v.Hit = hits > 0
	if len(lines) > 1 {
		v.Headline, v.Story = volleyHeadline(l, hits, len(lines)), strings.Join(told, "\n")
	}
	return v
}

// Adjusting is the dialog in which a player aims, spends Courage or adds a modifier.
type Adjusting struct {
	Lang    words.Lang
	Aims    []Tag
	Numbers []Stepper
	Odds    []string // with the working, unless they are hidden
}

func adjustingOf(m *state.Model, d *game.Draft) Adjusting {
	l, g := m.Lang, m.Guest
	v := Adjusting{Lang: l}
	for _, f := range table.OwnFields(g.Fight.Book) {
		switch {
		case d.Field(f.Key) == nil:
		case f.Kind == link.Choice:
			for i, o := range f.Options {
				v.Aims = append(v.Aims, Tag{Label: l.Say(o.Label), Look: chosenIf(f.Of(d.Values) == i), Do: state.Adjust{Key: f.Key, Text: o.Key}})
			}
		case f.Kind == link.Rows: // of one row, which is a bare number
			v.Numbers = append(v.Numbers, ownNumber(l, f, game.ModifierValue, g.Own))
		default:
			v.Numbers = append(v.Numbers, ownNumber(l, f, f, g.Own))
		}
	}
	if g.View.Scene.Odds || !d.Possible() {
		v.Odds = []string{state.Summary(l, d)}
	}
	if g.View.Scene.Odds && d.Possible() {
		v.Odds = append(v.Odds, d.Shot.Odds(l).Sum, d.Shot.Odds(l).Note)
	}
	return v
}

func ownNumber(l words.Lang, f, number *link.Field, own link.Form) Stepper {
	value, _ := number.Read(own.Get(f.Key)) // a blank is 0
	to := func(n int) action.Action {
		return when(n >= number.Min && n <= number.Max, state.Adjust{Key: f.Key, Text: ui.If(n != 0, number.Write(n))})
	}
	return Stepper{l, l.Say(f.Label), l.Say(f.Hint), words.Int(value.N), to(value.N - 1), to(value.N + 1)}
}

func (v Adjusting) node() ui.Node { return ui.Component(v) }

// Render implements ui.Props.
func (v Adjusting) Render() ui.Node {
	l := v.Lang
	return ui.Box("div.offers",
		ui.Text("h3", ui.If(v.Aims != nil, l.T("Viser", "Aim at"))),
		ui.Box("div.tags", tags(v.Aims)...),
		ui.Box("div.offers", ui.Each(v.Numbers, func(_ int, s Stepper) ui.Node { return s.draw() })...),
		ui.E("div.working", ui.A{"role", "status"}, paragraphs(v.Odds)...),
		press("button primary", state.Show{}, l.T("Terminé", "Done")))
}

// OwnSheet is the screen in which a player edits their character.
type OwnSheet struct {
	Heading  Heading
	Waiting  string
	Parts    []Part
	Weapons  []Tag
	Ammo     []Tag
	Triggers []Trigger
}

func ownSheetOf(m *state.Model, s state.SheetScreen) ui.Props {
	l, g := m.Lang, m.Guest
	who := g.Who()
	if who == nil {
		return Lobby{l, waitingText(m)}
	}
	form := sheet{Sheet: s.Sheet, lang: l, typing: typingOf(m)}
	v := OwnSheet{
		Heading: Heading{Voice: m.Voice(), Title: l.Called(who.Name), Back: state.TableQuery(g.Table), BackLabel: l.T("Retour à la table", "Back to the table")},
		Waiting: waitingText(m),
		Parts:   form.parts(s.Sheet.Declared()...),
		Weapons: append(alone(l, g.Fight, who).weapons(), Tag{Label: l.T("+ Arme", "+ Weapon"), Do: fight.AddWeapon{Arm: who.InHand()}}),
		Ammo:    ammoOf(l, who),
	}
	// These are sent at once, and would change the sheet under what is typed.
	idle := len(s.Changes) == 0
	for _, row := range [][]Tag{v.Weapons, v.Ammo} {
		for i := range row {
			row[i].Do = when(idle && g.Ready(), row[i].Do)
		}
	}
	label := l.T("Envoyer au meneur", "Send to the game master")
	if idle {
		label = l.T("Terminé", "Done")
	}
	v.Triggers = []Trigger{{ID: "done", Label: label, Do: when(idle || g.Ready(), state.SendSheet{}), Primary: true}}
	return v
}

// Render implements ui.Props.
func (v OwnSheet) Render() ui.Node {
	l := v.Heading.Voice.Lang
	return screen("own-sheet", form(l, true, "prose",
		ui.Component(v.Heading),
		ui.Slot(v.Waiting != "", ui.Text("p.banner", v.Waiting)),
		ui.Box("section.card", slices.Concat([]ui.Node{ui.Box("div.tags", tags(v.Weapons)...)}, nodesOf(v.Parts), []ui.Node{ammoChoice(l, v.Ammo)})...),
		ui.Box("div.dock tray", triggers("div.actions", v.Triggers))))
}
