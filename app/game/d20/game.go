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
		Fields:  fields(),
		Example: "dex=15&sense=14&skill=6&defence=4",
		Lead:    "defence",
		Shooter: []string{"attack", "dex", "str", "sense", "skill", "aim", "mod"},
		Rare:    []string{"dexbonus", "strbonus", "sensebonus", "basechance"},
		Read:    func(v link.Values) game.Shot { return read(v) },
		Manual:  manual,
		Fight: game.Fight{
			Modifier: "mod",
			Kept:     []*link.Field{parry("parry")},
			Source: func(key string, weapon link.Form) string {
				if key == "defence" && weapon.Get("attack") == "melee" {
					return "parry"
				}
				return key
			},
			Heroes: []game.Member{
				{Name: words.Both("Archère", "Archer"), Weapon: words.Both("Arc", "Bow"), Stats: "dex=15&sense=14&skill=6&defence=4&parry=2"},
				{Name: words.Both("Bretteur", "Duellist"), Weapon: words.Both("Rapière", "Rapier"), Stats: "attack=melee&str=14&sense=12&skill=6&defence=2&parry=8"},
				{Name: words.Both("Éclaireuse", "Scout"), Weapon: words.Both("Fronde", "Sling"), Stats: "dex=16&sense=16&skill=4&defence=6"},
				{Name: words.Both("Soldat", "Soldier"), Weapon: words.Both("Arbalète", "Crossbow"), Stats: "dex=12&str=15&skill=8&parry=6"},
			},
			Foes: []game.Member{
				{Name: words.Both("Bandit", "Bandit"), Copies: 3, Weapon: words.Both("Arc", "Bow"), Stats: "dex=12&skill=2&defence=2&parry=2"},
				{Name: words.Both("Cheffe", "Chief"), Weapon: words.Both("Arbalète", "Crossbow"), Stats: "dex=14&sense=14&skill=6&defence=6&parry=6"},
				{Name: words.Both("Brute", "Brute"), Weapon: words.Both("Massue", "Club"), Stats: "attack=melee&str=18&sense=8&skill=2&parry=4"},
			},
		},
	}
}

const maxSkill = 60

func parry(key string) *link.Field {
	return game.Number(key, link.Target, 0, maxSkill, "0", words.Both("Parade de la cible", "Target's parry"))
}

func fields() []*link.Field {
	ranged := func(v link.Values) bool { return v.N("attack") == 0 }
	melee := func(v link.Values) bool { return !ranged(v) }
	when := func(applies func(link.Values) bool, f *link.Field) *link.Field {
		f.When = applies
		return f
	}
	score := func(key string, label words.Text) *link.Field {
		return game.Number(key, link.Shooter, 1, 40, "10", label)
	}
	bonus := func(key string, label words.Text) *link.Field {
		f := game.Number(key, link.Shooter, -20, 20, "", label)
		f.Hint = words.Both("remplace celui du score", "replaces the score's")
		return f
	}
	skill := game.Number("skill", link.Weapon, 0, maxSkill, "0", words.Both("Compétence de tir", "Ranged skill"))
	skill.Vary = game.If("attack", skill.Variant(func(f *link.Field) { f.Label = words.Both("Compétence de mêlée", "Melee skill") }))
	defence := game.Number("defence", link.Target, 0, maxSkill, "0", words.Both("Esquive de la cible", "Target's dodge"))
	defence.Vary = game.If("attack", parry("defence"))

	return game.Fields(
		game.Choose("attack", link.Weapon, words.Both("Attaque", "Attack"), game.Option("ranged", "À distance", "Ranged"), game.Option("melee", "Corps à corps", "Melee")),
		when(ranged, score("dex", words.Both("Dextérité", "Dexterity"))),
		when(melee, score("str", words.Both("Force", "Strength"))),
		score("sense", words.Both("Sens/réaction", "Sense/reaction")),
		skill, defence,
		game.Modifiers("mod", words.Both("Autres bonus", "Other bonuses"), words.Text{}),
		when(ranged, bonus("dexbonus", words.Both("Bonus de dextérité", "Dexterity bonus"))),
		when(melee, bonus("strbonus", words.Both("Bonus de force", "Strength bonus"))),
		bonus("sensebonus", words.Both("Bonus de sens", "Sense bonus")),
		game.Number("basechance", link.Shooter, 0, rules.Sides, "10", words.Both("Chances de base", "Base chance")),
		when(ranged, game.Aim(game.Option("none", "Rien de précis", "Nothing special"))),
		when(ranged, game.Choose("aiming", link.Reading, words.Both("Le jet de visée", "The aimed roll"),
			game.Option("replace", "Remplace le jet pour toucher", "Replaces the roll to hit"),
			game.Option("confirm", "S'y ajoute ; le rater, c'est rater", "Follows it; failing misses"),
			game.Option("fallback", "S'y ajoute ; s'il rate, localisation au hasard", "Follows it; failing hits at random"))),
		when(func(v link.Values) bool { return !plain(v).AimOnly() }, game.Die(rules.RollDie, rules.Sides, words.Both("Jet pour toucher (d20)", "Roll to hit (d20)"))),
		when(func(v link.Values) bool { return v.N("aim") != 0 }, game.Die(rules.AimDie, rules.Sides, words.Both("Jet de visée (d20)", "Aimed roll (d20)"))),
		game.Die(rules.LocDie, rules.Sides, words.Both("Localisation (d20)", "Location (d20)")),
	)
}

func plain(v link.Values) rules.Shot {
	bonus := func(score string) int {
		if typed := v.Get(score + "bonus"); typed.Text != "" {
			return typed.N
		}
		return rules.ScoreBonus(v.N(score))
	}
	s := rules.Shot{
		Melee: v.N("attack") == 1, Ability: bonus("dex"), Sense: bonus("sense"), Skill: v.N("skill"), Defence: v.N("defence"),
		Modifier: game.Total(v.Get("mod")), Base: v.N("basechance"), Aim: body.Part(v.N("aim")), Aiming: rules.Aiming(v.N("aiming")),
	}
	if s.Melee {
		s.Ability = bonus("str")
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
	s := &shot{Shot: plain(v), values: v, table: game.Table(v)}
	s.odds, s.result = s.Shot.Odds(), s.Resolve(s.table)
	return s
}

func (s *shot) Hit() (dice.Chance, bool) { return s.odds.Hit, true }
func (s *shot) Needs() dice.Die          { return s.result.Needs }

func (s *shot) Report() game.Report {
	r := s.result
	return game.Report{Parts: game.ByPart(s.odds.Parts), Chance: new(s.ToHit()), Result: game.NewResult(r.Known, r.Hit, r.Part, r.Needs)}
}
