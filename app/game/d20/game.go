// Package d20 presents the roll-under game.
package d20

import (
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
	"github.com/mouche/mouche/rules/body"
	rules "github.com/mouche/mouche/rules/d20"
	"github.com/mouche/mouche/rules/dice"
)

// Game declares the game.
func Game() *game.Game {
	return &game.Game{
		Key: "d20", Name: "d20", Short: "d20",
		Fields: game.Fields(
			melee.Field, dexterity, strength, sense, skill, defence, modifiers,
			dexterityBonus, strengthBonus, senseBonus, baseChance,
			aim.Field, aiming.Field, rollDie, aimDie, locDie,
		),
		Example:   "dex=15&sense=14&skill=6&defence=4",
		Shooter:   []*link.Field{melee.Field, skill, modifiers, dexterity, strength, sense},
		Rare:      []*link.Field{dexterityBonus, strengthBonus, senseBonus, baseChance},
		Target:    []*link.Field{aim.Field},
		Lead:      defence,
		Modifiers: modifiers,
		Opening:   opening,
		Read:      func(v link.Values) game.Shot { return read(v) },
		Sketch:    sketch,
		Manual:    manual,
		Fight:     fightRules(),
	}
}

func opening(v link.Values) []*link.Field {
	if plain(v).AimOnly() {
		return []*link.Field{aimDie}
	}
	return []*link.Field{rollDie}
}

func sketch(l words.Lang, v link.Values) game.Sketch {
	score, against := words.Int(skill.Of(v)), words.Int(defence.Of(v))
	if melee.Of(v) {
		return game.Sketch{
			Shooter: []string{l.T("Mêlée {}", "Melee {}", score), l.T("Force {}", "Str {}", words.Int(strength.Of(v)))},
			Target:  []string{l.T("Parade {}", "Parry {}", against)},
			Melee:   true,
		}
	}
	aimed := l.T("Sans viser", "Unaimed")
	if part := aim.Of(v); part != body.None {
		aimed = l.Say(words.Part(part))
	}
	return game.Sketch{
		Shooter: []string{l.T("Tir {}", "Skill {}", score), l.T("Dex. {}", "Dex {}", words.Int(dexterity.Of(v)))},
		Target:  []string{l.T("Esquive {}", "Dodge {}", against), aimed},
	}
}

func plain(v link.Values) rules.Shot {
	bonusOf := func(score, typed *link.Field) int {
		if typed.Given(v) {
			return typed.Of(v)
		}
		return rules.ScoreBonus(score.Of(v))
	}
	s := rules.Shot{
		Melee:    melee.Of(v),
		Ability:  bonusOf(dexterity, dexterityBonus),
		Sense:    bonusOf(sense, senseBonus),
		Skill:    skill.Of(v),
		Defence:  defence.Of(v),
		Modifier: game.Total(modifiers.In(v)),
		Base:     baseChance.Of(v),
		Aim:      aim.Of(v),
		Aiming:   aiming.Of(v),
	}
	if s.Melee {
		s.Ability = bonusOf(strength, strengthBonus)
	}
	return s
}

// shot is a valid shot, with what is worked out from it more than once.
type shot struct {
	rules.Shot
	values link.Values
	table  dice.Table
	odds   rules.Odds
	result rules.Result
}

func read(v link.Values) *shot {
	s := &shot{Shot: plain(v), values: v, table: v.Dice()}
	s.odds, s.result = s.Shot.Odds(), s.Resolve(s.table)
	return s
}

func (s *shot) Hit() (dice.Chance, bool) { return s.odds.Hit, true }
func (s *shot) Needs() dice.Die          { return s.result.Needs }

func (s *shot) Report() game.Report {
	r := s.result
	return game.Report{Parts: game.ByPart(s.odds.Parts), Chance: new(s.ToHit()), Result: game.NewResult(r.Known, r.Hit, r.Part, r.Needs)}
}
