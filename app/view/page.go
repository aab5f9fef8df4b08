// Package view is the go-app component tree. The server and the browser draw the same one from a state.Model.
//
// No component handles an event. A control carries the action that it stands for, as a submit
// button's value or in data-do, and whoever receives the event or the form plays it.
package view

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/ui"
	"github.com/mouche/mouche/app/words"
)

// ActionKey is the name of every submit button.
const ActionKey = "do"

// A Page is the root component.
type Page struct {
	app.Compo
	m *state.Model
	l words.Lang

	*screen // the one on show
	screens [screenCount]screen
	frame   screen // what lies round them
}

// A screen remembers what it has drawn, for as long as it shows one page in one language.
type screen struct {
	scope   string
	memo    ui.Memo
	told    map[string]told
	renders int // while on show
}

func (s *screen) enter(scope string) {
	if scope != s.scope {
		s.scope, s.memo, s.told = scope, ui.Memo{}, map[string]told{}
	}
}

// New returns the page of a model.
func New(m *state.Model) *Page { return &Page{m: m} }

// The children of #screens.
const (
	anyScreen = iota
	boardScreen
	duelScreen
	screenCount
)

// Showing returns which child of #screens is on show. A fight goes to and fro between its board and a
// shot, which cost several times more to build than to update. So each keeps its own child, which the
// browser takes out of the document meanwhile.
func (p *Page) Showing() int {
	switch screen := p.m.Combat.Screen; {
	case p.m.View != state.FightView:
	case screen == state.BoardScreen:
		return boardScreen
	case screen == state.AimScreen, screen == state.EntryScreen:
		return duelScreen
	}
	return anyScreen
}

// Render implements app.Composer.
func (p *Page) Render() app.UI {
	m := p.m
	p.l, p.screen = m.Lang, &p.screens[p.Showing()]
	page, voice := m.Page(), key(m.Href(""), p.l.String())
	if p.Showing() == duelScreen { // one shot of a fight has much in common with the next
		page = m.Combat.Game.Key
	}
	p.frame.enter(voice)
	p.enter(key(page, voice))
	p.renders++
	screens := ui.Each(p.screens[:], func(_ int, s screen) ui.Node {
		if s.memo == nil {
			return ui.Box("div")
		}
		return ui.Box("div", s.memo.Part("screen", strconv.Itoa(s.renders), p.content))
	})
	return ui.Box("div.app",
		p.header(),
		ui.E("main", ui.A{"id", "main", "tabindex", "-1"}, p.banners(), ui.E("div", ui.A{"id", "screens"}, screens...), p.toast(m.Dialog == "")),
		p.footer(), p.dialog())
}

func (p *Page) content() ui.Node {
	var name string
	var content ui.Node
	switch m := p.m; {
	case m.View == state.RulesView:
		name, content = "rules", p.memo.Part("rules", "", p.rules)
	case m.View == state.FightView:
		name, content = p.combat()
	case m.Cut:
		name, content = "cut", p.cut()
	default:
		name, content = m.Single.Game.Key, p.shot(m.Single, p.claim())
	}
	return ui.Box(ui.Keyed(name, "screen"), content)
}

// live reports whether the page runs in the browser.
func (p *Page) live() bool { return p.m.Device != nil }

func key(parts ...string) string { return strings.Join(parts, "\x00") }

func flag(on bool) string { return strconv.FormatBool(on) }

// button returns a button that plays an action. Without one, it is disabled.
func button(class string, do link.Action, attrs ui.A, children ...ui.Node) ui.Node {
	return ui.E("button."+class, append(attrs, "name", ActionKey, "value", string(do), "disabled", flag(do == "")), children...)
}

func press(class string, do link.Action, label string) ui.Node {
	return button(class, do, nil, ui.T(label))
}

// sign returns a button that shows a sign in place of its label.
func sign(do link.Action, symbol, label string) ui.Node {
	return button("sign", do, ui.A{"aria-label", label, "title", label}, ui.T(symbol))
}

func (p *Page) linkTo(class, query, label string) ui.Node {
	return ui.E("a."+class, ui.A{"href", p.m.Href(query)}, ui.T(label))
}

func card(title string, children ...ui.Node) ui.Node {
	return ui.Box("section.card", append([]ui.Node{ui.Text("h2", title)}, children...)...)
}

// form wraps controls. Its first button is the one that Enter presses, so Enter never rolls.
func (p *Page) form(class string, children ...ui.Node) ui.Node {
	enter := button("recompute", state.Commit, ui.A{"tabindex", ui.If(p.live(), "-1"), "aria-hidden", ui.If(p.live(), "true")}, ui.T(p.l.T("Recalculer", "Recompute")))
	return ui.E("form."+class, ui.A{"method", "post", "action", "./", "autocomplete", "off"}, append([]ui.Node{enter}, children...)...)
}

// fold returns a section that stays as the user leaves it. Until then it is open if byDefault, and it always is if forced.
func (p *Page) fold(name string, byDefault, forced bool, summary ui.Node, children ...ui.Node) ui.Node {
	open, chosen := p.m.Unfolded[name]
	open = open || forced || !chosen && byDefault
	head := ui.E("summary", ui.A{"data-do", string(state.Fold(name, !open))}, summary)
	return ui.E("details", ui.A{"open", flag(open)}, append([]ui.Node{head}, children...)...)
}

func (p *Page) cut() ui.Node {
	l := p.l
	return ui.Box("section.card lone",
		ui.Text("h1", l.T("Lien incomplet", "Incomplete link")),
		ui.E("p", ui.A{"role", "alert"}, ui.T(p.m.Games.Incomplete(l))),
		ui.Box("div.row", p.linkTo("button primary", "", l.T("Préparer un tir", "Set up a shot")), p.pasteButton("button")))
}
