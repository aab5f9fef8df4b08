package view

import (
	"slices"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/ui"
)

// editor returns the screen of one combatant.
func (p *Page) editor() ui.Node {
	c, l := &p.m.Combat, p.l
	g, s, board := c.Game, c.Sheet, state.Place{Fight: c.Fight.ID}
	keys := func(fields []*link.Field, roles ...link.Role) (keys []string) {
		for _, f := range fields {
			if slices.Contains(roles, f.Role) && f.Key != g.Crowd && !slices.Contains(g.Rare, f.Key) {
				keys = append(keys, f.Key)
			}
		}
		return keys
	}
	scores, armed := []string{fight.NameKey, fight.SideKey}, g.Draft(link.ParseQuery(c.Who.Weapon().Stats))
	for _, key := range keys(c.Schema.Stats, link.Shooter) {
		scores = append(scores, ui.If(armed.Field(key) != nil, key)) // only those that the weapon in hand uses
	}
	armoury := ui.Box("div.row", press("button", state.AddWeapon, l.T("Ajouter une arme", "Add a weapon")),
		ui.If(len(c.Who.Weapons) > 1, press("quiet", state.DeleteWeapon, l.T("Retirer cette arme", "Remove this weapon"))))
	weapon := slices.Concat([]ui.Node{ui.Slot(len(c.Who.Weapons) > 1, p.weapons())},
		p.fields(s, append([]string{fight.WeaponNameKey}, keys(c.Schema.Weapon, link.Weapon)...)...), []ui.Node{armoury})

	tools := []ui.Node{button("button", state.ToggleOut(c.Who.ID), ui.A{"aria-pressed", flag(c.Who.Out)}, ui.T(l.T("Hors de combat", "Out of the fight")))}
	for _, other := range c.Library.Fights() {
		if other != c.Fight && other.Rules == c.Fight.Rules {
			tools = append(tools, press("button", state.CopyTo(other.ID), l.T("Copier dans « {} »", "Copy to “{}”", state.Called(l, other.Name))))
		}
	}
	var crowd ui.Node
	if s.Form[g.Crowd] != nil {
		crowd = p.crowd(g, s, nil)
	}
	return p.form("editor",
		ui.Box("div.bar", p.back(board, l.T("Retour à la grille", "Back to the grid")),
			ui.Box("div.title", ui.Text("h1", state.Called(l, c.Who.Name)), ui.Text("small", c.Fight.Name)), p.undo()),
		ui.Box("div.columns",
			card(l.T("Combattant", "Combatant"), append(p.fields(s, scores...), p.rare(g, s))...),
			card(l.T("Arme en main", "Weapon in hand"), weapon...),
			card(l.T("Comme cible", "As a target"), append(p.fields(s, keys(c.Schema.Stats, link.Target, link.Distance)...), p.pairs())...),
			card(l.T("Modificateurs durables", "Lasting modifiers"), p.fields(s, fight.ShootsKey, fight.ShotAtKey)...),
			crowd),
		ui.Box("div.row", append(tools, press("button danger", state.DeleteWho, l.T("Supprimer", "Delete")))...),
		ui.Box("div.dock tray", ui.Box("div.actions",
			press("button", state.Duplicate, l.T("Dupliquer", "Duplicate")), p.linkTo("button primary", board.Query(), l.T("Terminé", "Done")))))
}

// pairs lists the distances that override the usual one of the combatant on screen.
func (p *Page) pairs() ui.Node {
	c, l := &p.m.Combat, p.l
	field := c.Sheet.Field(game.DistanceKey)
	var lines []ui.Node
	for _, other := range c.Fight.Combatants {
		if distance := c.Fight.Distances[fight.Pair(c.Who.ID, other.ID)]; distance != "" && field != nil {
			text := l.T("Sauf avec {} : {} {}", "Except with {}: {} {}", state.Called(l, other.Name), l.Point(distance), l.Say(field.Unit.Symbol))
			lines = append(lines, ui.Box("li", ui.T(text), sign(state.Unpair(other.ID), "×", l.T("Retirer : {}", "Remove: {}", text))))
		}
	}
	return ui.Box("ul.list", lines...)
}
