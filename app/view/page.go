// Package view is the go-app component tree. The server and the browser draw
// the same one from a state.Model.
//
// Only Page sees the model. Every other component is a struct of properties
// with a Render method, made by a function named after it: headerOf for
// Header. No component handles an event. A control carries the action that
// it stands for, as a submit button's value or in data-do, and whoever
// receives the event or the form plays it.
package view

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/ui"
)

// A Page is the root component.
type Page struct {
	app.Compo
	m     *state.Model
	tales tales
	// stages make the component that each child of #screens last showed.
	stages []func() ui.Node
}

// New returns the page of a model.
func New(m *state.Model) *Page {
	return &Page{m: m, stages: make([]func() ui.Node, firstShotStage+len(m.Games))}
}

// The children of #screens. The user goes to and fro between a few screens,
// which cost several times more to build than to update. So each keeps
// its own child, which the browser takes out of the document meanwhile.
const (
	anyStage = iota
	boardStage
	duelStage
	rulesStage
	firstShotStage // then one for each further game
)

// Showing returns which child of #screens is on show.
func (p *Page) Showing() int {
	if p.m.OnBoard() {
		return boardStage
	}
	switch s := p.m.Screen.(type) {
	case state.AimScreen, state.EntryScreen:
		return duelStage
	case state.ShotScreen:
		return firstShotStage + slices.Index(p.m.Games, s.Draft.Game)
	case state.RulesScreen:
		return rulesStage
	}
	return anyStage
}

// Render implements app.Composer.
func (p *Page) Render() app.UI {
	m := p.m
	p.stages[p.Showing()] = p.screen()
	stages := ui.Each(p.stages, func(_ int, stage func() ui.Node) ui.Node {
		if stage == nil {
			return ui.Box("div")
		}
		return ui.Box("div", stage())
	})
	return ui.Box("div.app",
		ui.Component(headerOf(m)),
		ui.E("main", ui.A{"id", "main", "tabindex", "-1"},
			ui.Component(bannersOf(m)),
			ui.E("div", ui.A{"id", "screens"}, stages...),
			// An open dialog hides the rest of the page, so it has its own.
			ui.Component(toastOf(m, m.Dialog == state.NoDialog))),
		ui.Component(footerOf(m)),
		ui.Component(dialogOf(m)))
}

func (p *Page) screen() func() ui.Node {
	m := p.m
	if m.OnBoard() {
		return staged(boardOf(m, &p.tales))
	}
	switch s := m.Screen.(type) {
	case state.ShotScreen:
		return staged(shotOf(m, s))
	case state.AimScreen:
		return staged(aimOf(m, s))
	case state.EntryScreen:
		return staged(entryOf(m, s, &p.tales))
	case state.EditorScreen:
		return staged(editorOf(m, s))
	case state.CastScreen:
		return staged(castOf(m, s))
	case state.ListScreen:
		return staged(listOf(m))
	case state.PreviewScreen:
		return staged(previewOf(m, s))
	case state.TableScreen:
		return staged(tableOf(m, s))
	case state.SheetScreen:
		return staged(ownSheetOf(m, s))
	case state.RulesScreen:
		return staged(rulesOf(m, s))
	case state.CutScreen:
		return staged(Cut{m.Voice(), s.Fault, live(m)})
	case state.WaitingScreen:
		return staged(Waiting{m.Lang})
	}
	panic("no component shows " + m.Query())
}

func staged(props ui.Props) func() ui.Node {
	return func() ui.Node { return ui.Component(props) }
}

// live reports whether the page runs in the browser.
func live(m *state.Model) bool { return m.Device != nil }
