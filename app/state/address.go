package state

import (
	"strings"

	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
)

// Keys of an address that belong to no shot.
const (
	LangKey = "lang"
	viewKey = "view"
)

// LangPreference names the saved language, in localStorage and in a cookie for the server.
const LangPreference = "mouche-lang"

// Open goes to an address, given as its query and fragment. It never rolls, and never stores anything.
func (m *Model) Open(address string) {
	query, fragment, _ := strings.Cut(strings.TrimPrefix(address, "?"), "#")
	m.OpenForm(link.ParseQuery(query), link.ParseQuery(fragment))
}

// OpenForm is Open for an address already taken apart.
func (m *Model) OpenForm(form, fragment link.Form) {
	if l, ok := words.Parse(form.Get(LangKey)); ok {
		m.Lang, m.Forced = l, true
	}
	m.Dialog, m.Cut, m.Held = "", false, Drag{}
	if m.Single.Game == nil {
		m.show(m.Games[0], m.FormOf(m.Games[0]))
	}
	switch m.View = View(strings.ToLower(form.Get(viewKey))); m.View {
	case RulesView:
	case FightView:
		m.enter(form, fragment)
	default:
		m.View = ShotView
		if g := m.Games.Of(form); g != nil {
			m.show(g, form)
		} else {
			m.Cut = m.Games.Concern(form)
		}
	}
	if m.Cut {
		m.cutQuery = form.With(LangKey).Encode()
	}
}

func (m *Model) show(g *game.Game, form link.Form) {
	if m.Single.Game != nil {
		m.forms[m.Single.Game] = m.Single.Form
	}
	m.Single = g.Draft(form)
}

// FormOf returns what a game's page would show: what was last typed there, or its worked example.
func (m *Model) FormOf(g *game.Game) link.Form {
	if m.Single.Game == g {
		return m.Single.Form
	}
	if form, ok := m.forms[g]; ok {
		return form
	}
	return link.ParseQuery(g.Example)
}

// Href returns the relative address of a query, in the language that the page's own address forces.
func (m *Model) Href(query string) string {
	if m.Forced {
		query = link.Join(LangKey+"="+m.Lang.String(), query)
	}
	return "?" + query
}

// ViewQuery returns the query of a view other than the shot.
func ViewQuery(v View) string { return viewKey + "=" + string(v) }

// Query returns the query that reopens the page as it is, language aside.
func (m *Model) Query() string {
	switch {
	case m.View == RulesView:
		return ViewQuery(RulesView)
	case m.View == FightView:
		return m.Combat.query()
	case m.Cut:
		return m.cutQuery
	}
	return m.Single.Link()
}

// Address returns what the address bar holds, relative to the root.
func (m *Model) Address() string { return m.Href(m.Query()) }

// Page names the page for the browser's history: a change of it is a new entry, any other change is not.
func (m *Model) Page() string {
	if m.View == FightView {
		return m.Combat.page()
	}
	if m.Cut {
		return m.cutQuery
	}
	return string(m.View) + " " + m.Single.Game.Key
}

// Title returns the page's title.
func (m *Model) Title() string {
	l, subject := m.Lang, ""
	switch d, ok := m.Draft(); {
	case ok:
		subject = words.Join(Summary(l, d), d.Game.Short)
	case m.View == RulesView:
		subject = l.T("Règles", "Rules")
	case m.View == FightView && m.Combat.Fight != nil:
		subject = m.Combat.Fight.Name
	case m.View == FightView:
		subject = l.T("Combats", "Fights")
	default:
		subject = l.T("Lien incomplet", "Incomplete link")
	}
	return words.Join(subject, "Mouche")
}
