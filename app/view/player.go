package view

import (
	"slices"

	"github.com/mouche/mouche/app/action"
	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/game/all"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/ui"
	"github.com/mouche/mouche/app/words"
)

// Player is what the Shot page shows of the user's characters.
type Player struct {
	Voice state.Voice
	Rules string

	Who     Named // zero if no character is in hand
	Weapons Weapons
	Other   Named   // the character that one tap switches to
	Company []Named // those that the form offers
}

// mostCompany is how many characters the form offers. The others are in the list.
const mostCompany = 8

func playerOf(m *state.Model, s state.ShotScreen) Player {
	l, g := m.Lang, s.Draft.Game
	p := Player{Voice: m.Voice(), Rules: g.Key}
	cast := m.Cast(g)
	for _, who := range cast.Roster() {
		named := Named{who.ID, l.Called(who.Name)}
		inParty := who.Side == fight.Characters
		if who.ID == s.Who {
			p.Who, p.Weapons = named, weaponsOf(l, cast.Book, who)
		} else if s.Own && (who.ID == m.Previous || inParty && p.Other.ID == "") {
			p.Other = named
		}
		if inParty && len(p.Company) < mostCompany || who.ID == s.Who {
			p.Company = append(p.Company, named)
		}
	}
	return p
}

// words returns the shooter's sketch, with the character's name.
func (p Player) words(sketch []string) []string {
	if p.Who.ID == "" {
		return sketch
	}
	first := []string{words.Join(words.Excerpt(p.Who.Name), sketch[0])}
	if p.Weapons.Names != nil {
		return first // the weapons follow, by name
	}
	return slices.Concat(first, sketch[1:])
}

// chips returns the buttons of the shooter's line.
func (p Player) chips() []Chip {
	l := p.Voice.Lang
	var chips []Chip
	for i, name := range p.Weapons.Names {
		hold := fight.Hold{Who: p.Who.ID, Weapon: i}
		chips = append(chips, Chip{Label: words.Excerpt(name), Chosen: i == p.Weapons.Held, Do: hold})
	}
	if other := p.Other; other.ID != "" {
		chips = append(chips, Chip{
			Label:  "⇄ " + words.Excerpt(other.Name),
			Spoken: l.T("Jouer « {} »", "Play “{}”", other.Name),
			Do:     state.Play{Rules: p.Rules, Who: other.ID},
		})
	}
	return chips
}

// A Chip is a button that picks a weapon or a character.
type Chip struct {
	Label, Spoken string
	Chosen        bool
	Do            action.Action
}

func (c Chip) draw() ui.Node {
	return button("pick", c.Do, ui.A{"aria-pressed", flag(c.Chosen), "aria-label", c.Spoken}, ui.T(c.Label))
}

func (p Player) node() ui.Node { return ui.Component(p) }

// Render implements ui.Props. It is the foot of the shooter's form.
func (p Player) Render() ui.Node {
	l, playing := p.Voice.Lang, p.Who.ID != ""
	var company []ui.Node
	for _, c := range p.Company {
		company = append(company, Chip{Label: c.Name, Chosen: c == p.Who, Do: state.Play{Rules: p.Rules, Who: c.ID}}.draw())
	}
	if playing {
		company = append(company, Chip{Label: l.T("Sans personnage", "No character"), Do: state.Play{Rules: p.Rules}}.draw())
	}
	save := l.T("Enregistrer ce personnage…", "Save this character…")
	if playing {
		save = l.T("Nouveau personnage…", "New character…")
	}
	return ui.Box("div.player",
		ui.Text("span.label", l.T("Personnage", "Character")),
		ui.Slot(company != nil, ui.Box("div.chips", company...)),
		ui.Box("div.row",
			ui.Slot(playing, press("button", state.Show{Dialog: state.SaveWeaponDialog}, l.T("Ajouter une arme…", "Add a weapon…"))),
			press("button", state.Show{Dialog: state.SaveCharacterDialog}, save),
			linkTo(p.Voice, "button", state.CastQuery(p.Rules), l.T("Mes personnages", "My characters"))))
}

// Rolls are the last rolls of the Shot page.
type Rolls struct {
	Voice state.Voice
	Fold  Fold
	Games all.Games
	Links []string // none while the fold is closed
}

func rollsOf(m *state.Model) Rolls {
	r := Rolls{Voice: m.Voice(), Fold: folds(m.Unfolded).fold("rolls", false, false), Games: m.Games}
	if r.Fold.Open {
		r.Links = m.Rolls()
	}
	return r
}

func (r Rolls) node() ui.Node { return ui.Component(r) }

// Render implements ui.Props.
func (r Rolls) Render() ui.Node {
	l := r.Voice.Lang
	var lines []ui.Node
	for _, address := range r.Links {
		if g := r.Games.Of(link.ParseQuery(address)); g != nil {
			lines = append(lines, ui.Component(PastRoll{r.Voice, g, address}))
		}
	}
	return ui.Box("section.card rolls", r.Fold.draw(ui.Text("h2", l.T("Mes derniers jets", "My last rolls")),
		ui.Box("ul.list", lines...),
		ui.Text("p.note", l.T("Les {} derniers restent sur cet appareil.", "The last {} stay on this device.", words.Int(state.MaxRolls)))))
}

// A PastRoll is one of them.
type PastRoll struct {
	Voice state.Voice
	Game  *game.Game
	Link  string
}

// Render implements ui.Props.
func (r PastRoll) Render() ui.Node {
	l, d := r.Voice.Lang, r.Game.Draft(link.ParseQuery(r.Link))
	brief := ""
	if d.Rolled() {
		brief = d.Outcome(l).Brief
	}
	return ui.Box("li", ui.E("a", ui.A{"href", r.Voice.Href(d.Link())},
		ui.Text("b", state.Summary(l, d)),
		ui.Text("small", words.Join(r.Game.Short, state.Details(l, d)[0], brief))))
}
