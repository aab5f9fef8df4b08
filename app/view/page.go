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

	memo  ui.Memo
	scope string // of memo
	told  map[string]told
}

// New returns the page of a model.
func New(m *state.Model) *Page { return &Page{m: m} }

// Render implements app.Composer.
func (p *Page) Render() app.UI {
	m := p.m
	p.l = m.Lang
	if scope := key(m.Page(), m.Href(""), p.l.String()); scope != p.scope {
		p.scope, p.memo, p.told = scope, ui.Memo{}, map[string]told{}
	}
	var name string
	var content ui.Node
	switch {
	case m.View == state.RulesView:
		name, content = "rules", p.memo.Part("rules", "", p.rules)
	case m.View == state.FightView:
		name, content = p.combat()
	case m.Cut:
		name, content = "cut", p.cut()
	default:
		name, content = m.Single.Game.Key, p.shot(m.Single, p.claim())
	}
	return ui.Box("div.app",
		p.header(),
		ui.E("main", ui.A{"id", "main", "tabindex", "-1"}, p.banners(), ui.Box(ui.Keyed(name, "screen"), content), p.toast(m.Dialog == "")),
		p.footer(), p.dialog())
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
