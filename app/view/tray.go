package view

import (
	"cmp"
	"slices"
	"strings"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/ui"
	"github.com/mouche/mouche/app/words"
	"github.com/mouche/mouche/rules/plan"
)

// Tray is the board's dock. It follows what the game master is doing: waiting
// for a turn, choosing a target, shooting, setting up a volley or moving a group.
type Tray struct {
	Lang     words.Lang
	Shot     Shot // on the map; it has no draft if there is none
	Lines    []Line
	Verdict  Verdict
	Triggers []Trigger
}

// A Line is one row of the Tray.
type Line struct {
	Lang          words.Lang
	Badge         Badge
	Title, Detail string
	Alarm         string
	Tags          []Tag
	Dials         []Dial
	Counters      []fight.Counter
}

// Render implements ui.Props.
func (v Line) Render() ui.Node {
	return ui.Box("div.tags",
		v.Badge.draw(),
		ui.Box("span.about", ui.Text("b", v.Title), ui.Text("small", v.Detail)),
		ui.Text("span.alarm", v.Alarm),
		ui.Box("span.within", dials(v.Lang, v.Dials)...),
		ui.Box("span.within", tags(v.Tags)...),
		ui.Box("span.within counters", ui.Each(v.Counters, func(_ int, c fight.Counter) ui.Node { return counter(v.Lang, c) })...))
}

// Lines are all of them.
type Lines struct{ All []Line }

func (v Lines) node() ui.Node { return ui.Component(v) }

// Render implements ui.Props.
func (v Lines) Render() ui.Node {
	return ui.Box("div.lines", ui.Each(v.All, func(_ int, line Line) ui.Node { return ui.Component(line) })...)
}

// Render implements ui.Props.
func (t Tray) Render() ui.Node {
	dock := Dock{Lang: t.Lang, Verdict: t.Verdict}
	if t.Shot.Draft.Get() != nil {
		odds, outcome := t.Shot.told()
		_, pad := t.Shot.pads(odds, outcome)
		dock = t.Shot.dock(odds, outcome, pad)
	}
	dock.Lines, dock.Triggers = Lines{t.Lines}, t.Triggers
	return ui.Component(dock)
}

func trayOf(m *state.Model, board state.BoardScreen, told *tales) Tray {
	l, f := m.Lang, board.Fight
	s := m.Sitting(f.ID)
	switch screen := m.Screen.(type) {
	case state.AimScreen:
		return aimTray(m, screen)
	case state.EntryScreen:
		return entryTray(m, screen, told)
	}
	switch who := f.Find(s.Selected); {
	case s.Picking != state.PickingNothing:
		return pickingTray(l, f, s)
	case board.Volley != nil:
		return volleyTray(m, board)
	case s.Group.Open:
		return groupTray(l, f, s.Group)
	case who != nil && !m.Grid:
		return selectedTray(l, f, who)
	}
	return turnTray(m, f, told)
}

func lineOf(l words.Lang, f *fight.Fight, who *fight.Combatant) Line {
	return Line{Lang: l, Badge: badgeOf(who, f.Initials()), Title: l.Called(who.Name)}
}

// shooterLine gives a combatant with its weapons, and what they draw on.
func shooterLine(l words.Lang, f *fight.Fight, who *fight.Combatant) Line {
	line := lineOf(l, f, who)
	line.Tags = alone(l, f, who).weapons()
	if line.Tags == nil {
		line.Detail = weaponText(l, who)
	}
	if ammo, draws := who.Ammo(); draws {
		line.Counters = []fight.Counter{ammo}
	}
	return line
}

func weaponText(l words.Lang, who *fight.Combatant) string {
	switch {
	case who.Out:
		return l.T("hors de combat", "out of the fight")
	case !who.Armed():
		return l.T("sans arme", "unarmed")
	}
	return who.Weapon().Name
}

// turnTray tells the last shot or volley, and whose turn it is.
func turnTray(m *state.Model, f *fight.Fight, told *tales) Tray {
	l := m.Lang
	t := Tray{Lang: l, Verdict: latestOf(m, f, told)}
	roster := f.Roster()
	oneSided := !slices.ContainsFunc(roster, func(c *fight.Combatant) bool { return c.Side != roster[0].Side })
	switch next := f.Turn(); {
	case len(roster) == 0, oneSided && len(f.Log) == 0:
		t.Verdict.Story = l.T("Il faut quelqu'un dans chaque camp.", "Each side needs someone.")
		t.Triggers = []Trigger{{Label: l.T("Ajouter des combattants", "Add combatants"), Do: state.Show{Dialog: state.EnlistDialog}, Primary: true}}
	case next == nil:
		t.Lines = []Line{{Detail: l.T("Tout le monde a joué.", "Everyone has acted."), Tags: []Tag{
			{Label: l.T("Tour suivant", "Next round"), Look: Go, Do: when(f.Round < fight.MaxRound, fight.SetRound{Round: f.Round + 1})},
		}}}
	default:
		line := lineOf(l, f, next)
		line.Detail = l.T("à son tour", "to act")
		line.Tags = []Tag{passTag(l, next)}
		if !m.Grid {
			line.Tags = append(line.Tags, Tag{Label: l.T("Jouer", "Play"), Look: Go, Do: state.Select{Who: next.ID}})
		}
		t.Lines = []Line{line}
	}
	return t
}

func passTag(l words.Lang, who *fight.Combatant) Tag {
	return Tag{Label: l.T("Passer", "Pass"), Spoken: l.T("Passer le tour : {}", "Pass the turn: {}", l.Called(who.Name)), Do: fight.Pass{Who: who.ID, Passed: true}}
}

// selectedTray holds what changes on a combatant from one round to the next.
func selectedTray(l words.Lang, f *fight.Fight, who *fight.Combatant) Tray {
	own, head := alone(l, f, who), shooterLine(l, f, who)
	if !f.Acted()[who.ID] && !who.Out {
		head.Tags = slices.Insert(head.Tags, 0, passTag(l, who))
	}
	t := Tray{Lang: l}
	var tools []Tag
	if who.Armed() && !who.Out {
		tools = []Tag{{Label: l.T("Allié ou neutre…", "Friend or neutral…"), Do: state.Pick{Picking: state.PickingAnyone}}}
		head.Detail = l.T("touchez sa cible", "tap a target")
		t.Verdict.Spoken = l.T("{} : choisissez sa cible.", "{}: choose a target.", l.Called(who.Name))
	}
	// A phone has room for two rows under the combatant's own.
	rows := append(own.stances(), slices.Concat(own.effects(), tools))
	t.Lines = []Line{head, {Tags: rows[0]}}
	if len(rows) > 1 {
		t.Lines = append(t.Lines, Line{Tags: slices.Concat(rows[1:]...)})
	}
	return t
}

func aimTray(m *state.Model, s state.AimScreen) Tray {
	l, f := m.Lang, s.Fight
	shot := aimOf(m, s)
	foe := foeLine(l, f, s.Foe, m.Odds(f, s.Who, s.Foe))
	foe.Alarm = risksOf(l, f.Book, s.Draft, len(shot.Around.LeftOut))
	adjust := Trigger{ID: "adjust", Label: l.T("Ajuster", "Adjust"), Do: state.Expand{}}
	return Tray{Lang: l, Shot: shot, Lines: []Line{shooterLine(l, f, s.Who), foe}, Triggers: slices.Insert(shot.Triggers, 0, adjust)}
}

func foeLine(l words.Lang, f *fight.Fight, foe *fight.Combatant, odds fight.Odds) Line {
	line := lineOf(l, f, foe)
	line.Detail = words.Join(lengthOf(l, f, odds.Distance, odds.Typed), odds.Name[l], odds.Obstacle.Say(l))
	return line
}

// risksOf words the risk to a shot's bystanders, of whom some may be left out.
func risksOf(l words.Lang, book *fight.Rulebook, d *game.Draft, left int) string {
	if book.Crowd == nil || !d.Possible() {
		return ""
	}
	rows := book.Crowd.In(d.Values).Rows
	switch {
	case len(rows) == 0:
		return ""
	case left > 0:
		return l.T("{} à proximité, {} ignorés", "{} nearby, {} left out", words.Int(len(rows)), words.Int(left))
	case len(rows) > 1:
		return l.T("{} à proximité", "{} nearby", words.Int(len(rows)))
	}
	return words.Excerpt(cmp.Or(book.BystanderName(rows[0]), l.Say(book.Crowd.Label))) + " " + d.Shot.Odds(l).Risks[0].Percent
}

func entryTray(m *state.Model, s state.EntryScreen, told *tales) Tray {
	l, f := m.Lang, s.Fight
	shot := entryOf(m, s, told)
	t := Tray{Lang: l, Shot: shot}
	t.Triggers = []Trigger{{ID: "adjust", Label: l.T("Détail", "Details"), Do: state.Expand{}}, shot.Triggers[0]}
	if !s.Draft.Settled() {
		return t
	}
	next := shot.Triggers[1]
	if who := f.Turn(); who != nil {
		next.Do = state.Select{Who: who.ID}
	}
	t.Triggers = append(t.Triggers, next)
	if victim := f.Find(m.Wounds.Victim(f, s.Entry)); victim != nil {
		line := lineOf(l, f, victim)
		line.Dials = dialsOf(victim)
		line.Tags = []Tag{outTag(l, victim)}
		t.Lines = []Line{line}
	}
	if who := f.Find(s.Entry.Shooter); who != nil {
		if ammo, draws := who.Ammo(); draws && ammo.Empty() {
			line := lineOf(l, f, who)
			line.Counters = []fight.Counter{ammo}
			t.Lines = append(t.Lines, line)
		}
	}
	return t
}

func outTag(l words.Lang, who *fight.Combatant) Tag {
	return Tag{Label: l.T("Hors de combat", "Out"), Look: chosenIf(who.Out), Do: fight.SetOut{Who: who.ID, Out: !who.Out}}
}

func pickingTray(l words.Lang, f *fight.Fight, s *state.Sitting) Tray {
	t := Tray{Lang: l, Triggers: []Trigger{{Label: l.T("Annuler", "Cancel"), Do: state.Pick{}}}}
	switch s.Picking {
	case state.PickingAnyone:
		t.Verdict.Story = l.T("Choisissez n'importe qui pour cible, allié ou neutre.", "Choose anyone as the target, friend or neutral.")
	case state.PickingLeader:
		t.Verdict.Story = l.T("Qui « {} » suit-il ou suit-elle ?", "Whom does “{}” follow?", l.Called(f.Find(s.Selected).Name))
	case state.PickingGoal:
		t.Verdict.Story = l.T("Vers qui le groupe avance-t-il ?", "Towards whom does the group advance?")
	case state.PickingOrder:
		t.Verdict.Story = l.T("Choisissez chacun dans l'ordre du tour. Qui joue en position {} ?", "Choose each in turn order. Who acts as number {}?", words.Int(s.Ranked()+1))
		t.Triggers[0].Label = l.T("Terminé", "Done")
	case state.PickingNothing:
	}
	return t
}

func volleyTray(m *state.Model, s state.BoardScreen) Tray {
	l, shots := m.Lang, len(s.Volley)
	verdict := Verdict{Hit: true, Story: l.T("Choisissez une cible pour chaque tireur de la salve.", "Choose a target for each shooter in the volley.")}
	sides := map[fight.Side]bool{}
	for _, who := range s.Fight.Combatants {
		if _, shoots := s.Volley[who.ID]; shoots {
			sides[who.Side] = true
		}
	}
	switch count := l.Count(shots, words.Both("tir", "shot"), words.Both("tirs", "shots")); {
	case len(sides) > 1: // one chance for them all would answer nobody's question
		verdict.Headline, verdict.Story = count, l.T("de camps opposés", "from opposing sides")
	case shots > 0:
		verdict.Headline = l.Percent(m.VolleyOdds(s))
		verdict.Story = l.T("de toucher au moins une fois en {}", "to hit at least once in {}", count)
	}
	return Tray{Lang: l, Verdict: verdict, Triggers: []Trigger{
		{ID: fireID, Label: l.T("Tirer la salve", "Fire the volley"), Do: when(shots > 0, state.FireVolley{}), Primary: true},
		{Label: l.T("Annuler", "Cancel"), Do: state.CancelVolley{}},
	}}
}

// latestOf tells the last shot or volley.
func latestOf(m *state.Model, f *fight.Fight, told *tales) Verdict {
	l := m.Lang
	var last tale
	var lines []string
	hits := 0
	for _, id := range m.Sitting(f.ID).Latest {
		e := f.Entry(id)
		if e == nil || e.Struck {
			continue
		}
		last = told.tell(l, f.Book, e.Shot)
		lines = append(lines, l.T("{} : {}", "{}: {}", last.duel, words.Join(last.verdict, last.brief)))
		if last.hit {
			hits++
		}
	}
	v := Verdict{Headline: last.verdict, Story: words.Join(last.duel, last.story), Hit: hits > 0, Throws: m.Throws}
	if shots := len(lines); shots > 1 {
		v.Headline = volleyHeadline(l, hits, shots)
		v.Story = strings.Join(lines, "\n")
	}
	return v
}

func volleyHeadline(l words.Lang, hits, shots int) string {
	return l.T("{} sur {} au but", "{} of {} hit", words.Int(hits), words.Int(shots))
}

func groupTray(l words.Lang, f *fight.Fight, g state.Group) Tray {
	leave := Tag{Label: "✕", Spoken: l.T("Fermer le groupe", "Close the group"), Do: state.OpenGroup{}}
	who := Line{Tags: slices.Insert(gatherings(l, f, g), 0, leave)}

	towards := Line{Detail: l.T("Vers", "Towards")}
	for _, side := range []fight.Side{fight.Characters, fight.Opponents} {
		look := chosenIf(g.Goal == fight.Goal{Side: side})
		towards.Tags = append(towards.Tags, Tag{Label: sideName(l, side), Look: look, Do: state.SetGoal{Side: side}})
	}
	one := Tag{Label: l.T("Un pion…", "A token…"), Do: state.Pick{Picking: state.PickingGoal}}
	if goal := f.Find(g.Goal.Who); goal != nil {
		one.Label, one.Look = l.Called(goal.Name), Chosen
	}
	towards.Tags = append(towards.Tags, one)

	strides := []fight.Distance{5_00, 10_00, 15_00}
	if f.Scale() != plan.Metres {
		strides = []fight.Distance{2_00, 4_00, 6_00}
	}
	if g.Stride > 0 && !slices.Contains(strides, g.Stride) {
		strides[0] = g.Stride
	}
	advance, anyone := Line{Detail: l.T("Avancer", "Advance")}, len(g.Members) > 0
	for _, stride := range strides {
		length := f.Length(l, stride)
		spoken := l.T("Avancer de {}", "Advance {}", length)
		advance.Tags = append(advance.Tags, Tag{length, spoken, Go, when(anyone, state.March{Distance: stride})})
	}
	advance.Tags = append(advance.Tags, Tag{Label: l.T("Autre…", "Other…"), Do: when(anyone, state.Show{Dialog: state.MarchDialog})})
	return Tray{Lang: l, Lines: []Line{who, towards, advance}}
}

// gatherings returns a tag for each set of copies, then for each side.
func gatherings(l words.Lang, f *fight.Fight, g state.Group) []Tag {
	var row []Tag
	add := func(label string, gather state.Gather, least int) {
		if slices.ContainsFunc(row, func(t Tag) bool { return t.Do == gather }) {
			return
		}
		if members := gather.Among(f); len(members) >= least {
			row = append(row, Tag{Label: label + " ×" + words.Int(len(members)), Look: chosenIf(slices.Equal(members, g.Members)), Do: gather})
		}
	}
	for _, c := range f.Combatants {
		if kin := c.Kin(); kin != c.Name && kin != "" {
			add(kin, state.Gather{Side: c.Side, Kin: kin}, 2)
		}
	}
	for _, side := range []fight.Side{fight.Opponents, fight.Characters} {
		add(sideName(l, side), state.Gather{Side: side}, 1)
	}
	return row
}

func sideName(l words.Lang, side fight.Side) string { return l.Say(fight.SideField.Option(side).Label) }
