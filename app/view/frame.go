package view

import (
	"github.com/mouche/mouche/app/action"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/game/all"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/ui"
	"github.com/mouche/mouche/app/words"
)

// Header is the top of every page.
type Header struct {
	Voice        state.Voice
	Query        string // of the page, for the other language
	Views        PageTabs
	Games        GameTabs
	Live         bool
	OfflineReady bool
}

func headerOf(m *state.Model) Header {
	views := PageTabs{Voice: m.Voice(), View: m.View(), Game: m.Game.Key, Rules: m.CurrentGame().Key, Fight: state.Place{}.Query()}
	if views.View != state.FightView || m.Guest != nil {
		views.Fight = state.Place{Fight: m.LastFight}.Query()
	}
	if views.View != state.FightView && m.LastTable != "" {
		views.Fight = state.TableQuery(m.LastTable)
	}
	games := GameTabs{Voice: m.Voice()}
	if views.View == state.ShotView {
		games.Games = m.Games
	}
	if shot, ok := m.Screen.(state.ShotScreen); ok {
		games.Current = shot.Draft.Game.Key
	}
	return Header{m.Voice(), m.Query(), views, games, live(m), m.OfflineReady}
}

// Render implements ui.Props.
func (h Header) Render() ui.Node {
	l, other := h.Voice.Lang, h.Voice.Other()
	home := ui.A{"href", h.Voice.Href(""), "data-do", action.Encode(state.PlayGame{Key: h.Views.Game})}
	language := ui.A{
		"href", "?" + link.Join(state.LangKey+"="+other.String(), h.Query),
		"data-do", action.Encode(state.SwitchLang{To: other}),
		"lang", other.String(),
		"aria-label", other.T("FR, en français", "EN, in English"),
	}
	return ui.Box("header.top",
		ui.E("a.brand", home, ui.T("Mouche"), ui.Text("span", ".")),
		ui.Component(h.Views),
		ui.Text("span.offline", offline(l, h.OfflineReady)),
		ui.E("a.lang", language, ui.T(other.T("FR", "EN"))),
		button("share", when(h.Live, state.Show{Dialog: state.ShareDialog}), ui.A{"id", "share"},
			icon(shareIcon), ui.Text("span", l.T("Partager", "Share"))),
		ui.Component(h.Games))
}

func offline(l words.Lang, ready bool) string {
	return ui.If(ready, l.T("✓ Prêt hors ligne", "✓ Ready offline"))
}

// PageTabs lead to the three pages, each as it was left.
type PageTabs struct {
	Voice state.Voice
	View  state.View
	Game  string // of the Shot page
	Rules string // the game that the Rules page opens at
	Fight string // the query of the Fight page
}

// Render implements ui.Props.
func (t PageTabs) Render() ui.Node {
	l := t.Voice.Lang
	tab := func(view state.View, query string, do action.Action, label string) ui.Node {
		attrs := ui.A{"href", t.Voice.Href(query), "data-do", action.Encode(do), "aria-current", ui.If(t.View == view, "page")}
		return ui.E("a", attrs, ui.T(label))
	}
	return ui.E("nav.views", ui.A{"aria-label", "Pages"},
		tab(state.ShotView, state.ViewQuery(state.ShotView), state.PlayGame{Key: t.Game}, l.T("Tir", "Shot")),
		tab(state.FightView, t.Fight, nil, l.T("Combat", "Fight")),
		tab(state.RulesView, state.RulesQuery(t.Rules), nil, l.T("Règles", "Rules")))
}

// GameTabs lead to the Shot page of each game.
type GameTabs struct {
	Voice   state.Voice
	Games   []*game.Game // none on the other pages
	Current string
}

// Render implements ui.Props.
func (t GameTabs) Render() ui.Node {
	tabs := ui.Each(t.Games, func(_ int, g *game.Game) ui.Node {
		attrs := ui.A{
			"href", t.Voice.Href(link.Join(g.Example, game.RulesKey+"="+g.Key)),
			"data-do", action.Encode(state.PlayGame{Key: g.Key}),
			"aria-current", ui.If(g.Key == t.Current, "true"),
		}
		return ui.E("a", attrs, ui.Text("span.wide", g.Name), ui.Text("span.narrow", g.Short))
	})
	return ui.Slot(len(tabs) > 0, ui.E("nav.games", ui.A{"aria-label", t.Voice.T("Jeux", "Games")}, tabs...))
}

// Footer is the bottom of every page.
type Footer struct {
	Lang               words.Lang
	Live, OfflineReady bool
	AtRisk             bool // there is play that the browser may erase
}

func footerOf(m *state.Model) Footer {
	_, onList := m.Screen.(state.ListScreen) // which says so itself
	return Footer{m.Lang, live(m), m.OfflineReady, !onList && m.AtRisk()}
}

// Render implements ui.Props.
func (f Footer) Render() ui.Node {
	l := f.Lang
	return ui.Box("footer",
		ui.Text("span.offline", offline(l, f.OfflineReady)),
		ui.If(f.Live, ui.E("input", ui.A{"id", FileControl, "type", "file", "accept", ".json,application/json", "hidden", "true"})),
		pasteButton(l, "quiet paste", f.Live),
		ui.Text("span", l.T("Mouche est un outil non officiel.", "Mouche is unofficial.")),
		ui.If(f.AtRisk, press("quiet danger", state.BackUp{}, l.T("Sauvegarder mes dernières parties", "Back up my latest play"))))
}

// Cut is the screen of an incomplete link.
type Cut struct {
	Voice state.Voice
	Fault all.Fault
	Live  bool
}

// Render implements ui.Props.
func (c Cut) Render() ui.Node {
	l := c.Voice.Lang
	return ui.Box("section.card lone",
		ui.Text("h1", c.Fault.Title(l)),
		ui.E("p", ui.A{"role", "alert"}, ui.T(c.Fault.Message(l))),
		ui.Box("div.row",
			linkTo(c.Voice, "button primary", state.ViewQuery(state.ShotView), l.T("Préparer un tir", "Set up a shot")),
			pasteButton(l, "button", c.Live)))
}

// Waiting stands for the fights until the app runs.
type Waiting struct{ Lang words.Lang }

// Render implements ui.Props.
func (w Waiting) Render() ui.Node {
	l := w.Lang
	return ui.Box("section.card lone",
		ui.Text("h1", l.T("Combats", "Fights")),
		ui.Text("p", l.T(
			"Les combats vivent sur votre appareil. Ils s'affichent dès que l'application est chargée, ce qui demande JavaScript.",
			"Fights live on your device. They show as soon as the app has loaded, which needs JavaScript.")))
}
