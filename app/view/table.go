package view

import (
	"cmp"
	"slices"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/table"
	"github.com/mouche/mouche/app/ui"
	"github.com/mouche/mouche/app/wire"
	"github.com/mouche/mouche/app/words"
)

// Table is someone else's live table, on a player's phone or on a television.
type Table struct {
	Lang         words.Lang
	Watch        bool
	Title, Round string
	Waiting      string // why the view is not live
	Sheet        string // the address of the player's
	Modifiers    []string
	Map          Map
	Dock         Dock
	Sight        Sight
	Roster       Roster
	Log          TableLog
	Seating      Seating
	Padded       bool // the player rolls real dice
}

// waitingText says why a guest has no live view, or is empty if it has one.
func waitingText(m *state.Model) string {
	l, g := m.Lang, m.Guest
	switch {
	case !wire.Valid(g.Table):
		return l.T("Ce lien d'invitation est coupé ou abîmé. Demandez qu'on vous le renvoie.", "This invitation is cut short or damaged. Ask for it again.")
	case g.Closed:
		return l.T("Le meneur a changé le lien de sa table. Demandez-lui le nouveau.", "The game master has changed the table's link. Ask for the new one.")
	case g.Protocol > table.Protocol:
		return l.T("Le meneur a une version plus récente de Mouche : mettez la vôtre à jour.", "The game master has a newer version of Mouche, so update yours.")
	case g.Protocol != 0:
		return l.T("Le meneur a une version plus ancienne de Mouche, et doit la mettre à jour.", "The game master has an older version of Mouche, and must update.")
	case !m.Line.Open:
		return cmp.Or(refusalText(l, m.Line.Refusal), l.T("En attente du serveur…", "Waiting for the server…"))
	case !g.Synced:
		return l.T("En attente du meneur…", "Waiting for the game master…")
	case g.Fight == nil:
		return l.T("Aucun combat n'est sur la table.", "No fight is on the table.")
	}
	return ""
}

// Lobby stands for a table that has nothing to show.
type Lobby struct {
	Lang words.Lang
	Text string
}

// Render implements ui.Props.
func (v Lobby) Render() ui.Node {
	return screen("lobby", ui.Box("section.card lone",
		ui.Text("h1", v.Lang.T("Table en direct", "Live table")),
		ui.E("p", ui.A{"role", "status"}, ui.T(v.Text))))
}

func tableOf(m *state.Model, s state.TableScreen) ui.Props {
	l, g := m.Lang, m.Guest
	switch {
	case g == nil:
		return Lobby{l, state.InvitationText(l) + " " + l.T("L'application se charge, ce qui demande JavaScript.", "The app is loading, which needs JavaScript.")}
	case g.Fight == nil:
		return Lobby{l, waitingText(m)}
	}
	f, who := g.Fight, g.Who()
	role := Playing
	if who == nil {
		role = Watching
	}
	v := Table{
		Lang: l, Watch: s.Watch, Title: l.Called(f.Name), Round: state.RoundName(l, f.Round), Waiting: waitingText(m),
		Map:    guestMapOf(m, role),
		Dock:   guestDockOf(m),
		Roster: Roster{Lang: l, Fight: ui.RefTo(f), Wounds: ui.RefTo(g.Wounds), Chosen: []fight.ID{g.Place.Who}, Ranked: -1, Role: role},
		Log:    TableLog{m.Voice(), ui.RefTo(g.View)},
	}
	v.Map.Still = s.Watch
	v.Padded = who != nil && g.View.Scene.RealDice && m.Hand != state.AppDice
	for _, e := range f.Scene.Effects() {
		v.Modifiers = append(v.Modifiers, e.String())
	}
	if who != nil {
		v.Sheet = m.Href(state.SheetQuery(g.Table))
	}
	if !s.Watch {
		v.Seating = seatingOf(m)
	}
	if lines := latestLines(g); len(lines) == 1 {
		v.Sight = Sight{Lang: l, Impact: lines[0].Impact, Verdict: lines[0].Verdict[l]}
		if lines[0].Shot != "" && m.Viewport.Wide {
			v.Sight.Book, v.Sight.Link, v.Sight.Full = f.Book, lines[0].Shot, true
		}
	}
	return v
}

func latestLines(g *state.Guest) []table.Line {
	return slices.DeleteFunc(slices.Clone(g.View.Lines), func(line table.Line) bool { return line.Struck || !slices.Contains(g.Latest, line.ID) })
}

func guestMapOf(m *state.Model, role Role) Map {
	g := m.Guest
	v := Map{
		Lang: m.Lang, Fight: ui.RefTo(g.Fight), Cache: ui.RefTo(&m.Cache), Wounds: ui.RefTo(g.Wounds),
		Lens: m.Sitting(state.GuestSitting).Lens, Selected: g.Place.Who, Role: role, NoOdds: !g.View.Scene.Odds,
	}
	if m.Gesture.Carry.Who != nil {
		v.Carry, v.Carried = m.Gesture.Carry, m.Gesture.Token
	} else if walk, walking := g.Asked().(table.Walk); walking && g.Who() != nil {
		// The token stays where it was put down until the game master answers.
		v.Carry, v.Carried = fight.Move{Who: []fight.ID{walk.Who}, By: walk.To.Minus(g.Who().At())}, walk.Who
	}
	if g.Foe != "" {
		v.Flights = []Flight{{From: g.Place.Who, To: g.Foe, Aimed: true}}
	}
	for _, line := range latestLines(g) {
		v.Flights = append(v.Flights, Flight{From: line.Shooter.ID, To: cmp.Or(line.Victim, line.Foe.ID), Hit: line.Victim != ""})
	}
	return v
}

// Render implements ui.Props.
func (v Table) Render() ui.Node {
	l := v.Lang
	modifiers := ui.Each(v.Modifiers, func(_ int, text string) ui.Node { return ui.Text("span.pill", text) })
	class := "board guest" + ui.If(v.Watch, " watch") + ui.If(v.Waiting != "", " waiting") + ui.If(v.Padded, " padded")
	return screen("table", form(l, true, class,
		ui.Box("div.head", ui.Box("div.bar",
			ui.Box("div.title", ui.Text("h1", v.Title)),
			ui.Text("span.pill round", v.Round),
			ui.Slot(v.Sheet != "", ui.E("a.button", ui.A{"href", v.Sheet}, ui.T(l.T("Ma fiche", "My sheet")))))),
		ui.Box("div.flaws",
			ui.E("div", ui.A{"role", "status"}, ui.If(v.Waiting != "", ui.Text("p.banner", v.Waiting))),
			ui.Slot(v.Seating.Choosing, ui.Component(v.Seating))),
		ui.Box("div.arena", ui.Box("div.tags", modifiers...), ui.Component(v.Map)),
		ui.Box("div.duel", ui.Component(v.Dock), ui.Component(v.Sight)),
		ui.Component(v.Roster),
		ui.Component(v.Log),
		ui.Box("div.aside", ui.If(v.Sheet != "", press("quiet", when(v.Seating.Ready, table.Stand{}), l.T("Changer de personnage", "Change character"))))))
}

// Seating lets a guest take a character, or offer one of their own.
type Seating struct {
	Voice           state.Voice
	Choosing, Ready bool
	Offered         bool
	Seats           []SeatChoice
	Own             []Offer
	Watch           string // the query of the television's view
}

// A SeatChoice is a character at the table.
type SeatChoice struct {
	Named
	Taken bool
}

func seatingOf(m *state.Model) Seating {
	l, g := m.Lang, m.Guest
	s := Seating{Voice: m.Voice(), Choosing: g.Who() == nil, Ready: g.Ready(), Offered: g.Place.Offered, Watch: state.WatchQuery(g.Table)}
	if !s.Choosing {
		return s
	}
	for _, t := range g.View.Tokens {
		if t.Side == fight.Characters {
			s.Seats = append(s.Seats, SeatChoice{Named{t.ID, l.Called(t.Name)}, t.Taken})
		}
	}
	for _, c := range m.Cast(g.Fight.Book.Game).Roster() {
		// Offering one who is already at the table would make a twin.
		seated := slices.ContainsFunc(s.Seats, func(seat SeatChoice) bool { return seat.Name == c.Name && !seat.Taken })
		if c.Side == fight.Characters && !seated && len(s.Own) < mostCompany {
			label := l.T("Proposer « {} »", "Offer “{}”", l.Called(c.Name))
			s.Own = append(s.Own, Offer{label, outline(l, g.Fight.Book, c), when(s.Ready, state.OfferCharacter{Who: c.ID})})
		}
	}
	return s
}

// Render implements ui.Props.
func (s Seating) Render() ui.Node {
	l := s.Voice.Lang
	seats := ui.Each(s.Seats, func(_ int, seat SeatChoice) ui.Node {
		return button("button offer"+ui.If(!seat.Taken, " solid"), when(s.Ready && !seat.Taken, table.Take{Who: seat.ID}), ui.A{"data-seat", string(seat.ID)},
			ui.Text("span", seat.Name), ui.Text("small", ui.If(seat.Taken, l.T("déjà pris", "taken"))))
	})
	return ui.Box("section.card seating",
		ui.Box("div.bar", ui.Text("h2", l.T("Qui jouez-vous ?", "Who do you play?")), linkTo(s.Voice, "quiet", s.Watch, l.T("Seulement regarder", "Just watch"))),
		ui.Box("div.seats", append(seats, ui.Each(s.Own, func(_ int, o Offer) ui.Node { return o.draw() })...)...),
		ui.Text("p.note", ui.If(s.Offered, l.T("Votre personnage est proposé au meneur.", "Your character has been offered to the game master."))))
}

// TableLog is the end of the log, as a guest has it.
type TableLog struct {
	Voice state.Voice
	View  ui.Ref[table.View]
}

// Render implements ui.Props.
func (v TableLog) Render() ui.Node {
	l, view := v.Voice.Lang, v.View.Get()
	var lines []ui.Node
	round := 0
	for _, line := range slices.Backward(view.Lines[max(len(view.Lines)-2*state.LogPage, 0):]) {
		shown := LogLine{
			Entry: line.ID, Number: line.Number, Duel: line.Duel(l), Verdict: line.Verdict[l], Hit: line.Impact.Hit, Struck: line.Struck,
			Detail: words.Join(diceOf(l, line), state.Provenance(l, line.Marks())),
			Harm:   slices.ContainsFunc(view.Tokens, func(t table.Token) bool { return t.ID == line.Victim && t.Side != fight.Opponents }),
		}
		if line.Round != round {
			round = line.Round
			shown.Round = state.RoundName(l, round)
		}
		lines = append(lines, shown.draw(""))
	}
	return ui.Box("section.card journal", ui.Text("h2", l.T("Journal", "Log")), ui.Text("p.note", ui.If(lines == nil, l.T("Aucun tir.", "No shots yet."))), ui.Box("ol.log", lines...))
}

// diceOf names a line's first roll, whose bare faces would read as a score.
func diceOf(l words.Lang, line table.Line) string {
	return ui.If(line.Dice != "", l.T("jet {}", "roll {}", line.Dice))
}
