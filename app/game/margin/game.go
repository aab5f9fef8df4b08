// Package margin presents Par le Fer et par le Verbe.
package margin

import (
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
	"github.com/mouche/mouche/rules/body"
	rules "github.com/mouche/mouche/rules/margin"
)

// Game declares the game.
func Game() *game.Game {
	return &game.Game{
		Key: "margin", Name: "Par le Fer et par le Verbe", Short: "Fer et Verbe",
		Fields: game.Fields(
			skill, modifiers, weapon.Field, base, reach, power, bowPower,
			game.Distance, target.Field, aim.Field, crowd,
			threeLimbs.Field, luckExposure.Field, zoom.Field,
			rollDie, locDie, dirDie, depthDie, luckDice, exposureDie,
		),
		Example:   "skill=9&mod=-2&dist=25",
		Shooter:   []*link.Field{skill, modifiers, weapon.Field, base, reach, power, bowPower},
		Target:    []*link.Field{target.Field, aim.Field},
		Lead:      game.Distance,
		Modifiers: modifiers,
		Crowd:     crowd,
		Always:    rules.ScatterDice(),
		Opening:   func(link.Values) []*link.Field { return []*link.Field{rollDie} },
		Redeal:    redeal,
		Read:      func(v link.Values) game.Shot { return read(v) },
		Sketch:    sketch,
		Manual:    manual,
		Fight:     fightRules(),
	}
}

func sketch(l words.Lang, v link.Values) game.Sketch {
	s := game.Sketch{
		Shooter: []string{
			l.T("Tir {}", "Skill {}", words.Int(skill.Of(v))),
			l.Say(weapon.Option(weapon.Of(v)).Label),
		},
		Target: []string{called(l, target.Of(v))},
	}
	if part := aim.Of(v); part != body.None {
		s.Target = append(s.Target, l.Say(words.Part(part)))
	} else if isHumanoid(v) {
		s.Target = append(s.Target, l.T("Abdomen", "Abdomen"))
	}
	switch rows := crowd.In(v).Rows; len(rows) {
	case 0:
	case 1:
		metres := l.Metres(byMetres.Of(rows[0].Cells))
		s.Target = append(s.Target, l.T("{} à {}", "{} at {}", bystanderName(l, rows, 0), metres))
	default:
		s.Target = append(s.Target, l.T("{} à proximité", "{} nearby", words.Int(len(rows))))
	}
	return s
}
