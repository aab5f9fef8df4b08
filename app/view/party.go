package view

import (
	"slices"

	"github.com/mouche/mouche/app/action"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/ui"
)

// A Party is one of the two lines that say who shoots at what, and the form
// that it opens in place.
type Party struct {
	Title    string
	Words    []string
	Picks    []Chip        // weapons and characters
	Switches []game.Choice // the modifiers
	Open     bool
	Forced   bool // open, whatever the user has chosen
	Parts    []Part
}

// ShooterForm is the shooter's line and form.
type ShooterForm struct{ Party }

// TargetForm is the target's line and form.
type TargetForm struct{ Party }

// The names of the two folds.
const (
	shooterFold = "shooter"
	targetFold  = "target"
)

func (s sheet) party(g *game.Game, sketch []string, fields []*link.Field, open bool) Party {
	p := Party{Words: sketch, Open: open, Forced: s.wanted(fields...), Parts: s.parts(fields...)}
	if slices.ContainsFunc(fields, func(f *link.Field) bool { return s.Bad(f.Key) && f != g.Modifiers }) {
		// The sketch would give the default in place of the value in error.
		p.Words = []string{s.lang.T("À corriger", "To correct")}
	}
	if slices.Contains(fields, g.Modifiers) {
		p.Switches = s.switches(g.Modifiers)
	}
	return p
}

func (v Shot) forms(s sheet) (ShooterForm, TargetForm) {
	g := v.Draft.Get().Game
	sketch := g.Sketch(s.lang, s.Values)

	shooter := s.party(g, v.Player.words(sketch.Shooter), g.Shooter, v.Folds[shooterFold])
	shooter.Title = s.lang.T("Tireur", "Shooter")
	if sketch.Melee {
		shooter.Title = s.lang.T("Attaquant", "Attacker")
	}
	shooter.Forced = shooter.Forced || s.wanted(g.Rare...)
	shooter.Parts = append(shooter.Parts, s.rare(g.Rare, v.Folds))
	if v.Live && v.Setting == Alone {
		shooter.Picks = v.Player.chips()
		shooter.Parts = append(shooter.Parts, v.Player)
	}

	target := s.party(g, sketch.Target, g.Target, v.Folds[targetFold])
	target.Title = s.lang.T("Cible", "Target")
	if g.Crowd != nil {
		target.Forced = target.Forced || s.wanted(g.Crowd)
		target.Parts = append(target.Parts, s.crowd(g, v.Around, v.Folds))
	}
	return ShooterForm{shooter}, TargetForm{target}
}

// Render implements ui.Props.
func (f ShooterForm) Render() ui.Node { return f.draw(shooterFold) }

// Render implements ui.Props.
func (f TargetForm) Render() ui.Node { return f.draw(targetFold) }

// draw folds the form behind a checkbox, which needs no script. Unlike a
// summary, its line can hold buttons, and a style sheet can keep it open.
func (p Party) draw(fold string) ui.Node {
	id := "open-" + fold
	chips := ui.Each(p.Words, func(_ int, word string) ui.Node { return ui.Text("span", word) })
	for _, chip := range p.Switches {
		chips = append(chips, choice(chip))
	}
	for _, chip := range p.Picks {
		chips = append(chips, chip.draw())
	}
	hasForm := slices.ContainsFunc(p.Parts, func(part Part) bool { return part != nil })
	do := ui.If(hasForm, action.Encode(state.Fold{Name: fold, Open: !p.Open}))
	toggle := ui.E("input", ui.A{
		"type", "checkbox", "id", id, "name", state.OpenKey, "value", fold,
		"checked", flag(p.Open), "disabled", flag(!hasForm), "data-do", do,
	})
	return ui.Box("section.party"+ui.If(p.Forced, " forced"),
		ui.Box("div.line", ui.Box("h2", ui.E("label", ui.A{"for", id, "data-do", do}, ui.T(p.Title))), ui.Box("div.chips", chips...), toggle),
		ui.Box("div.fields"+ui.If(!hasForm, " none"), nodesOf(p.Parts)...))
}

// Lead is the field that changes most from one shot to the next, with its
// bands.
type Lead struct {
	Field Field
	Bands []game.Choice
}

// Render implements ui.Props.
func (l Lead) Render() ui.Node {
	ranged := l.Field.Declared.Role == link.Distance
	return ui.Box("div.lead"+ui.If(ranged, " ranged"), l.Field.node(), choices("div.bands", l.Bands))
}
