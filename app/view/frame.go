package view

import (
	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/ui"
)

func (p *Page) header() ui.Node {
	m, l := p.m, p.l
	other := l.Other()
	return ui.Box("header.top",
		ui.E("a.brand", ui.A{"href", m.Href(""), "data-do", string(state.Play(m.Single.Game.Key))}, ui.T("Mouche"), ui.Text("span", ".")),
		p.frame.memo.Part("views", key(string(m.View), m.Single.Game.Key, ui.If(m.View != state.FightView, m.Combat.At.Fight)), p.views),
		ui.Text("span.offline", p.offline()),
		ui.E("a.lang", ui.A{
			"href", "?" + link.Join(state.LangKey+"="+other.String(), m.Query()), "data-do", string(state.SwitchLang),
			"lang", other.String(), "aria-label", other.T("FR, en français", "EN, in English"),
		}, ui.T(other.T("FR", "EN"))),
		p.frame.memo.Part("share", "", func() ui.Node {
			return button("share", ui.If(p.live(), state.Show(state.ShareDialog)), ui.A{"id", "share"},
				icon("M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3"), ui.Text("span", l.T("Partager", "Share")))
		}),
		p.frame.memo.Part("games", key(string(m.View), m.Single.Game.Key, flag(m.Cut)), p.games))
}

func icon(path string) ui.Node {
	return ui.SVG("svg", ui.A{"viewBox", "0 0 24 24", "data-icon", "true", "aria-hidden", "true"}, ui.SVG("path", ui.A{"d", path}))
}

func (p *Page) offline() string {
	return ui.If(p.m.OfflineReady, p.l.T("✓ Prêt hors ligne", "✓ Ready offline"))
}

func (p *Page) views() ui.Node {
	m, l := p.m, p.l
	tab := func(view state.View, query string, do link.Action, label string) ui.Node {
		return ui.E("a", ui.A{"href", m.Href(query), "data-do", string(do), "aria-current", ui.If(m.View == view, "page")}, ui.T(label))
	}
	return ui.E("nav.views", ui.A{"aria-label", "Pages"},
		tab(state.ShotView, "", state.Play(m.Single.Game.Key), l.T("Tir", "Shot")),
		tab(state.FightView, state.Place{Fight: ui.If(m.View != state.FightView, m.Combat.At.Fight)}.Query(), "", l.T("Combat", "Fight")),
		tab(state.RulesView, state.ViewQuery(state.RulesView), "", l.T("Règles", "Rules")))
}

func (p *Page) games() ui.Node {
	m := p.m
	return ui.Slot(m.View == state.ShotView, ui.E("nav.games", ui.A{"aria-label", p.l.T("Jeux", "Games")}, ui.Each(m.Games, func(_ int, g *game.Game) ui.Node {
		return ui.E("a", ui.A{
			"href", m.Href(link.Join(g.Example, game.RulesKey+"="+g.Key)), "data-do", string(state.Play(g.Key)),
			"aria-current", ui.If(g == m.Single.Game && !m.Cut, "true"),
		}, ui.Text("span.wide", g.Name), ui.Text("span.narrow", g.Short))
	})...))
}

func (p *Page) footer() ui.Node {
	return p.frame.memo.Part("footer", p.offline(), func() ui.Node {
		return ui.Box("footer",
			ui.Text("span.offline", p.offline()), p.pasteButton("quiet"),
			ui.Text("span", p.l.T("Mouche est un outil non officiel.", "Mouche is unofficial.")))
	})
}

// banners shows what must stay in sight until it is dealt with.
func (p *Page) banners() ui.Node {
	m, l := p.m, p.l
	var banners []ui.Node
	if lib := m.Combat.Library; lib != nil {
		unsaved := lib.Unsaved()
		if unsaved != nil || lib.Blocked && m.View == state.FightView {
			text := l.T("Le stockage de cet appareil est plein : vos derniers changements ne sont pas enregistrés. Exportez le combat pour ne rien perdre.",
				"This device's storage is full, so your last changes are not saved. Export the fight to lose nothing.")
			if lib.Blocked {
				text = l.T("Ce navigateur bloque le stockage : vos combats ne sont pas enregistrés. Exportez-les avant de fermer la page.",
					"This browser blocks storage, so your fights are not saved. Export them before you close the page.")
			}
			exports := ui.Each(unsaved, func(_ int, f *fight.Fight) ui.Node {
				return press("button", state.Export(f.ID), l.T("Exporter « {} »", "Export “{}”", state.Called(l, f.Name)))
			})
			banners = append(banners, ui.E("div.banner bad", ui.A{"role", "alert"}, ui.Text("p", text), ui.Box("div.row", exports...)))
		}
	}
	if m.UpdateReady {
		banners = append(banners, ui.Box("div.banner",
			ui.Text("p", l.T("Une nouvelle version de Mouche est prête.", "A new version of Mouche is ready.")),
			button("button", state.TakeUpdate, ui.A{"id", "update"}, ui.T(l.T("Mettre à jour", "Update")))))
	}
	return ui.Box("div.banners", banners...)
}

// toast shows the passing notice, if it belongs here: an open dialog hides the rest of the page.
func (p *Page) toast(here bool) ui.Node {
	n, l := p.m.Notice, p.l
	var content ui.Node
	if here && n.Text != "" {
		label := l.T("Annuler", "Undo")
		if n.Offer == state.Redo {
			label = l.T("Rétablir", "Redo")
		}
		content = ui.Box("div"+ui.If(n.Bad, ".bad"), ui.Text("p", n.Text),
			ui.If(n.Offer != "", press("quiet", n.Offer, label)), sign(state.Dismiss, "×", l.T("Fermer le message", "Close the message")))
	}
	return ui.E("div.toast", ui.A{"role", "status"}, content)
}
