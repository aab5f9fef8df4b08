package view

import (
	"slices"
	"strings"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/ui"
	"github.com/mouche/mouche/app/words"
)

// Board is the main screen of a fight.
type Board struct {
	Fight   fight.ID
	Heading Heading
	Undo    UndoBar
	Flaws   Flaws
	Tray    Tray
	Grid    Grid
	Log     Log
	Scene   Scene
	Bin     Bin
	Tools   Tools
}

func boardOf(m *state.Model, s state.BoardScreen, told *tales) Board {
	l, f := m.Lang, s.Fight
	nextRound := Trigger{ID: "round", Label: l.T("Tour {} · suivant", "Round {} · next", words.Int(f.Round))}
	if f.Round < fight.MaxRound {
		nextRound.Do = fight.SetRound{Round: f.Round + 1}
	}
	form := sheet{Sheet: s.Sheet, lang: l, typing: typingOf(m)}
	return Board{
		Fight: f.ID,
		Heading: Heading{
			Voice: m.Voice(), Title: l.Called(f.Name), Detail: f.Book.Short, Action: nextRound,
			Back: state.Place{}.Query(), BackLabel: l.T("Tous les combats", "All fights"),
		},
		Undo:  undoBarOf(m),
		Flaws: flawsOf(m, f),
		Tray:  trayOf(m, s, told),
		Grid:  gridOf(m, s),
		Log:   logOf(m, f, told),
		Scene: Scene{l, f.Round, form.parts(slices.Concat([]*link.Field{fight.NameField}, f.Book.Scene)...)},
		Bin:   binOf(l, f),
		Tools: Tools{l, f.ID, m.Device.CanWake, m.Awake},
	}
}

// Render implements ui.Props.
func (b Board) Render() ui.Node {
	return screen("board-"+string(b.Fight), form(b.Undo.Lang, true, "board",
		ui.Component(b.Heading),
		ui.Component(b.Undo),
		ui.Component(b.Flaws),
		ui.Component(b.Tray),
		ui.Component(b.Grid),
		ui.Box("div.aside", ui.Component(b.Log), ui.Component(b.Scene), ui.Component(b.Bin), ui.Component(b.Tools))))
}

// Flaws say what is wrong with a fight as it is stored.
type Flaws struct {
	Lang    words.Lang
	Lines   []string
	Damaged bool // some of it could not be read
}

// mostFlaws is how many are listed. The others show as these are mended.
const mostFlaws = 5

func flawsOf(m *state.Model, f *fight.Fight) Flaws {
	damage := m.Library().Damage(f.ID)
	flaws := Flaws{Lang: m.Lang, Damaged: damage != nil}
	all := slices.Concat(damage, f.Faults())
	for _, flaw := range all[:min(len(all), mostFlaws)] {
		flaws.Lines = append(flaws.Lines, flaw[m.Lang])
	}
	return flaws
}

// Render implements ui.Props.
func (f Flaws) Render() ui.Node {
	if f.Lines == nil {
		return ui.Slot(false, nil)
	}
	return ui.Box("div.banner bad flaws",
		ui.Box("div", paragraphs(f.Lines)...),
		ui.If(f.Damaged, rescueButton(f.Lang)))
}

func rescueButton(l words.Lang) ui.Node {
	return press("button", state.SaveRescue{}, l.T("Télécharger ces données", "Download this data"))
}

// Tray keeps in reach the last result and the volley.
type Tray struct {
	Verdict  Verdict
	Triggers []Trigger
}

func trayOf(m *state.Model, s state.BoardScreen, told *tales) Tray {
	l := m.Lang
	if s.Volley == nil {
		start := Trigger{Label: l.T("Salve", "Volley"), Do: when(len(s.Fight.Roster()) > 1, state.StartVolley{})}
		return Tray{latestOf(m, s.Fight, told), []Trigger{start}}
	}
	shots := len(s.Volley)
	verdict := Verdict{Hit: true, Story: l.T("Touchez une cible pour chaque tireur de la salve.", "Tap a target for each shooter in the volley.")}
	if shots > 0 {
		count := l.Count(shots, words.Both("tir", "shot"), words.Both("tirs", "shots"))
		verdict.Headline = l.Percent(m.VolleyOdds(s))
		verdict.Story = l.T("de toucher au moins une fois en {}", "to hit at least once in {}", count)
	}
	return Tray{verdict, []Trigger{
		{ID: fireID, Label: l.T("Tirer la salve", "Fire the volley"), Do: when(shots > 0, state.FireVolley{}), Primary: true},
		{Label: l.T("Annuler", "Cancel"), Do: state.CancelVolley{}},
	}}
}

// mostLines is how much of a volley the tray has room to tell.
const mostLines = 5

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
		lines = append(lines, l.T("{} : {}", "{}: {}", last.duel, last.verdict))
		if last.hit {
			hits++
		}
	}
	v := Verdict{Headline: last.verdict, Story: words.Join(last.duel, last.story), Hit: hits > 0, Throws: m.Throws}
	if shots := len(lines); shots > 1 {
		if shots > mostLines {
			lines = append(lines[:mostLines-1], l.T("La suite est au journal.", "The rest is in the log."))
		}
		v.Headline = l.T("{} sur {} au but", "{} of {} hit", words.Int(hits), words.Int(shots))
		v.Story = strings.Join(lines, "\n")
	}
	return v
}

// Render implements ui.Props.
func (t Tray) Render() ui.Node {
	return ui.Box("div.dock tray", triggers("div.actions", t.Triggers), ui.Component(t.Verdict))
}

// Scene is the form of what holds for the whole fight.
type Scene struct {
	Lang  words.Lang
	Round int
	Parts []Part
}

// Render implements ui.Props.
func (s Scene) Render() ui.Node {
	l := s.Lang
	back := press("quiet", fight.SetRound{Round: s.Round - 1}, l.T("Revenir au tour {}", "Go back to round {}", words.Int(s.Round-1)))
	return card(l.T("La scène", "The scene"), append(nodesOf(s.Parts), ui.If(s.Round > 1, back))...)
}

// Tools are the buttons at the foot of a board.
type Tools struct {
	Lang           words.Lang
	Fight          fight.ID
	CanWake, Awake bool
}

// Render implements ui.Props.
func (t Tools) Render() ui.Node {
	l := t.Lang
	awake := button("button", state.ToggleAwake{}, ui.A{"aria-pressed", flag(t.Awake)},
		ui.T(l.T("Garder l'écran allumé", "Keep the screen awake")))
	return ui.Box("div.row",
		press("button", state.Show{Dialog: state.EnlistDialog}, l.T("Ajouter de mes personnages…", "Add from my characters…")),
		button("button", state.Export{Fight: t.Fight}, ui.A{"id", "export"}, ui.T(l.T("Exporter", "Export"))),
		pasteButton(l, "button", true),
		ui.If(t.CanWake, awake))
}
