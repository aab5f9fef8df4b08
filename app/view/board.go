package view

import (
	"slices"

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
	Tags    Tags     // the scene's modifiers
	Arena   ui.Props // the Map or the Grid
	Modes   Modes
	Tray    Tray
	Picture Sight
	Awaited Awaited
	Card    Card
	Roster  Roster
	Log     Log
	Scene   Scene
	Bin     Bin
	Tools   Tools
	Padded  bool // the user rolls real dice
}

func boardOf(m *state.Model, told *tales) Board {
	s := m.Board()
	l, f := m.Lang, s.Fight
	nextRound := Trigger{ID: "round", Label: state.RoundName(l, f.Round), Hint: l.T(" · suivant", " · next")}
	if f.Round < fight.MaxRound {
		nextRound.Do = fight.SetRound{Round: f.Round + 1}
	}
	form := sheet{Sheet: s.Sheet, lang: l, typing: typingOf(m), idle: idleIn(f.Scene, f.Round)}
	b := Board{
		Fight: f.ID,
		Heading: Heading{
			Voice: m.Voice(), Title: l.Called(f.Name), Detail: f.Book.Short, Action: nextRound, Live: liveButtonOf(m, f),
			Back: state.Place{}.Query(), BackLabel: l.T("Tous les combats", "All fights"),
		},
		Undo:    undoBarOf(m),
		Flaws:   flawsOf(m, f),
		Tags:    sceneTags(l, f),
		Modes:   Modes{l, m.Grid, s.Volley != nil, m.Sitting(f.ID).Group.Open, len(f.Roster()) > 1},
		Tray:    trayOf(m, s, told),
		Picture: sightOf(m, s),
		Awaited: Awaited{l, f.Book, f.Awaited},
		Card:    cardOf(m, s),
		Roster:  rosterOf(m, f),
		Log:     logOf(m, f, told),
		Scene:   Scene{l, f.Round, form.parts(slices.Concat([]*link.Field{fight.NameField}, f.Book.SceneForm())...)},
		Bin:     binOf(l, f),
		Tools:   Tools{l, f.ID, m.Device.CanWake, m.Awake},
		Padded:  m.Hand != state.AppDice,
	}
	if m.Grid {
		b.Arena = gridOf(m, s)
	} else {
		b.Arena = mapOf(m, s)
	}
	return b
}

// Render implements ui.Props.
func (b Board) Render() ui.Node {
	return screen("board-"+string(b.Fight), form(b.Undo.Lang, true, "board"+ui.If(b.Padded, " padded"),
		ui.Component(b.Heading),
		ui.Component(b.Undo),
		ui.Component(b.Flaws),
		ui.Box("div.arena", ui.Component(b.Modes), ui.Component(b.Tags), ui.Component(b.Arena)),
		ui.Box("div.duel", ui.Component(b.Tray), ui.Component(b.Awaited), ui.Component(b.Picture), ui.Component(b.Card)),
		ui.Component(b.Roster),
		ui.Component(b.Log),
		ui.Box("div.aside", ui.Component(b.Scene), ui.Component(b.Bin), ui.Component(b.Tools))))
}

// Modes switch between the map and the grid, and start a volley or a group's move.
type Modes struct {
	Lang                words.Lang
	Grid, Volley, Group bool
	Several             bool // there are enough combatants for the last two
}

// Render implements ui.Props.
func (v Modes) Render() ui.Node {
	l := v.Lang
	volley := Tag{Label: l.T("Salve", "Volley"), Look: Option, Do: when(v.Several, state.StartVolley{})}
	if v.Volley {
		volley.Look, volley.Do = Chosen, state.CancelVolley{}
	}
	return ui.Box("div.tags modes", tags([]Tag{
		{Label: l.T("Plan", "Map"), Look: chosenIf(!v.Grid), Do: state.ShowGrid{}},
		{Label: l.T("Grille", "Grid"), Look: chosenIf(v.Grid), Do: state.ShowGrid{Grid: true}},
		volley,
		{Label: l.T("Déplacer un groupe", "Move a group"), Look: chosenIf(v.Group), Do: when(v.Several && !v.Volley, state.OpenGroup{Open: !v.Group})},
	})...)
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
		button("button", state.Export{Fight: t.Fight}, ui.A{"id", "export"}, ui.T(l.T("Exporter", "Export"))),
		pasteButton(l, "button", true),
		ui.If(t.CanWake, awake))
}
