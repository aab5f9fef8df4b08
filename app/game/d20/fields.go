package d20

import (
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
	"github.com/mouche/mouche/rules/body"
	rules "github.com/mouche/mouche/rules/d20"
)

const maxSkill = 60

// The attacker.
var (
	melee = game.Choose("attack", link.Weapon, words.Both("Attaque", "Attack"),
		game.Option("ranged", false, "À distance", "Ranged"),
		game.Option("melee", true, "Corps à corps", "Melee"))
	isRanged = melee.Is(false)

	dexterity = newScore("dex", words.Both("Dextérité", "Dexterity")).Only(isRanged)
	strength  = newScore("str", words.Both("Force", "Strength")).Only(melee.Of)
	sense     = newScore("sense", words.Both("Sens/réaction", "Sense/reaction"))
	skill     = game.TwoScores(
		game.Number("skill", link.Weapon, 0, maxSkill, "0", words.Both("Compétence de tir", "Ranged skill")),
		melee.Of, words.Both("Compétence de mêlée", "Melee skill"))
	modifiers = game.Modifiers("mod", words.Both("Autres bonus", "Other bonuses"), words.Text{})

	dexterityBonus = newBonus(dexterity, words.Both("Bonus de dextérité", "Dexterity bonus"))
	strengthBonus  = newBonus(strength, words.Both("Bonus de force", "Strength bonus"))
	senseBonus     = newBonus(sense, words.Both("Bonus de sens", "Sense bonus"))
	baseChance     = game.Number("basechance", link.Shooter, 0, rules.Sides, "10",
		words.Both("Chances de base", "Base chance"))
)

func newScore(key string, label words.Text) *link.Field {
	return game.Number(key, link.Shooter, 1, 40, "10", label)
}

// newBonus declares the bonus that may be typed in place of a score's.
func newBonus(score *link.Field, label words.Text) *link.Field {
	return &link.Field{
		Key: score.Key + "bonus", Role: link.Shooter, When: score.When,
		Min: -20, Max: 20,
		Implied: func(v link.Values) int { return rules.ScoreBonus(score.Of(v)) },
		Label:   label,
		Hint:    words.Both("remplace celui du score", "replaces the score's"),
	}
}

// The target.
var (
	parry = game.Number("parry", link.Target, 0, maxSkill, "0",
		words.Both("Parade de la cible", "Target's parry"))
	defence = game.TwoScores(
		game.Number("defence", link.Target, 0, maxSkill, "0", words.Both("Esquive de la cible", "Target's dodge")),
		melee.Of, parry.Label)
	aim    = game.Aim(game.Option("none", body.None, "Rien de précis", "Nothing special"), isRanged)
	aiming = link.NewSelect(link.Field{
		Key: "aiming", Role: link.Reading, When: isRanged,
		Label: words.Both("Le jet de visée", "The aimed roll"),
	},
		game.Option("replace", rules.Replace, "Remplace le jet pour toucher", "Replaces the roll to hit"),
		game.Option("confirm", rules.Confirm, "S'y ajoute : les deux doivent réussir", "Follows it: both must pass"),
		game.Option("fallback", rules.Fallback, "S'y ajoute ; s'il rate, localisation au hasard", "Follows it; failing hits at random"))
)

// The dice.
var (
	rollDie = game.Die(rules.RollDie, rules.Sides, words.Both("Jet pour toucher (d20)", "Roll to hit (d20)")).
		Only(func(v link.Values) bool { return !plain(v).AimOnly() })
	aimDie = game.Die(rules.AimDie, rules.Sides, words.Both("Jet de visée (d20)", "Aimed roll (d20)")).
		Only(func(v link.Values) bool { return aim.Of(v) != body.None })
	locDie = game.Die(rules.LocDie, rules.Sides, words.Both("Localisation (d20)", "Location (d20)"))
)
