package d20

import (
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
)

func fightRules() game.Fight {
	return game.Fight{
		Kept: []*link.Field{parry},
		Asks: aiming.Field,
		Question: words.Both("Par défaut, un tir visé ignore l'esquive. À votre table, le jet de visée :",
			"By default, an aimed shot ignores dodge. At your table, the aimed roll:"),
		Source: source,
		Heroes: []game.Member{
			{
				Name: words.Both("Archère", "Archer"), Weapon: words.Both("Arc", "Bow"),
				Ammo:  game.Supply{Name: words.Both("Flèches", "Arrows"), Count: 12},
				Stats: "dex=15&sense=14&skill=6&defence=4&parry=2", At: game.Spots(0, 0),
			},
			{
				Name: words.Both("Bretteur", "Duellist"), Weapon: words.Both("Rapière", "Rapier"),
				Stats: "attack=melee&str=14&sense=12&skill=6&defence=2&parry=8", At: game.Spots(-4, 10),
			},
			{
				Name: words.Both("Éclaireuse", "Scout"), Weapon: words.Both("Fronde", "Sling"),
				Stats: "dex=16&sense=16&skill=4&defence=6", At: game.Spots(10, 4),
			},
			{
				Name: words.Both("Soldat", "Soldier"), Weapon: words.Both("Arbalète", "Crossbow"),
				Stats: "dex=12&str=15&skill=8&parry=6", At: game.Spots(-12, 2),
			},
		},
		Foes: []game.Member{
			{
				Name: words.Both("Bandit", "Bandit"), Weapon: words.Both("Arc", "Bow"),
				Stats: "dex=12&skill=2&defence=2&parry=2", At: game.Spots(2, 20, -12, 20, 11, 17),
			},
			{
				Name: words.Both("Cheffe", "Chief"), Weapon: words.Both("Arbalète", "Crossbow"),
				Stats: "dex=14&sense=14&skill=6&defence=6&parry=6", At: game.Spots(6, 28),
			},
			{
				Name: words.Both("Brute", "Brute"), Weapon: words.Both("Massue", "Club"),
				Stats: "attack=melee&str=18&sense=8&skill=2&parry=4", At: game.Spots(-4, 16),
			},
		},
		Neutrals: []game.Member{{Name: words.Both("Otage", "Hostage"), At: game.Spots(12, 17), Held: true}},
	}
}

// source makes a melee attack meet the parry, which a combatant keeps
// beside its dodge.
func source(f *link.Field, weapon link.Values) *link.Field {
	if f.Key == defence.Key && melee.Of(weapon) {
		return parry
	}
	return f
}

// Ranges implements game.Shot. The game has no range rule.
func (s *shot) Ranges() game.Ranges {
	return game.Ranges{Bands: []game.Band{{Edge: game.Anywhere, Hit: s.odds.Hit}}}
}

// Impact implements game.Shot.
func (s *shot) Impact() game.Impact { return game.OnPart(s.result.Hit, s.result.Part) }
