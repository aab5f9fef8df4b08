package pool

import (
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
	"github.com/mouche/mouche/rules/body"
	"github.com/mouche/mouche/rules/plan"
	rules "github.com/mouche/mouche/rules/pool"
)

// diagonal is a fight's alone: a shot only has the distance that it gives.
var diagonal = game.Choose("diagonal", link.Scene, words.Both("En cases, une diagonale", "In squares, a diagonal"),
	game.Option("straight", plan.Squares, "Se mesure tout droit", "Is measured straight"),
	game.Option("single", plan.Steps, "Compte pour une case", "Counts as one square"))

func scale(scene link.Values) plan.Scale {
	if squares.Of(scene) {
		return diagonal.Of(scene)
	}
	return plan.Metres
}

func stance(l words.Lang, f *link.Field, option int) string {
	name := l.Say(f.Options[option].Label)
	switch {
	case f != cover.Field || rules.Cover(option) == rules.Hidden:
		return name
	case rules.Cover(option) == rules.Open:
		return l.T("À découvert", "In the open")
	}
	return l.T("Couvert {}", "Cover {}", name)
}

func fightRules() game.Fight {
	rounds := game.Supply{Name: words.Both("Balles", "Bullets"), Count: 8}
	return game.Fight{
		Inverted: true,
		Scene:    []*link.Field{diagonal.Field},
		Stances:  []*link.Field{cover.Field, move.Field},
		Stance:   stance,
		Seen:     []*link.Field{cover.Field, move.Field},
		Courage:  courage,
		Scale:    scale,
		Heroes: []game.Member{
			{
				Name: words.Both("Tireuse", "Sniper"), Weapon: words.Both("Carabine", "Carbine"), Ammo: rounds, Courage: 5,
				Stats: "aptitude=4&skill=3&bonus=1&damage=3&range=L&cover=partial", At: game.Spots(0, 0),
			},
			{
				Name: words.Both("Mécano", "Mechanic"), Weapon: words.Both("Pistolet", "Pistol"), Ammo: rounds, Courage: 4,
				Stats: "aptitude=3&skill=2&bonus=1&damage=1", At: game.Spots(12, 4),
			},
			{
				Name: words.Both("Éclaireuse", "Scout"), Weapon: words.Both("Arc", "Bow"), Courage: 4,
				Stats: "aptitude=4&skill=2&damage=2&move=moving", At: game.Spots(-16, 2),
			},
			{
				Name: words.Both("Colosse", "Bruiser"), Weapon: words.Both("Fusil à pompe", "Shotgun"), Courage: 3,
				Stats: "aptitude=2&skill=2&bonus=2&damage=4&range=S", At: game.Spots(-6, 8),
			},
		},
		Foes: []game.Member{
			{
				Name: words.Both("Pillard", "Raider"), Weapon: words.Both("Pistolet", "Pistol"),
				Stats: "aptitude=2&skill=1&bonus=1&move=moving", At: game.Spots(0, 20, -14, 22, 14, 18),
			},
			{
				Name: words.Both("Cheffe", "Chief"), Weapon: words.Both("Carabine", "Carbine"),
				Stats: "aptitude=3&skill=3&range=L&cover=full", At: game.Spots(8, 28),
			},
			{
				Name: words.Both("Guetteur", "Lookout"), Weapon: words.Both("Carabine", "Carbine"),
				Stats: "aptitude=3&skill=2&range=L&cover=partial", At: game.Spots(-8, 38),
			},
		},
		Neutrals: []game.Member{{Name: words.Both("Otage", "Hostage"), At: game.Spots(16, 18), Held: true}},
	}
}

// Ranges implements game.Shot.
func (s *shot) Ranges() game.Ranges {
	ranges := game.Ranges{Unseen: s.Obstacle() == rules.OutOfSight}
	there := s.Shot
	for rank := range s.Farthest() + 1 {
		there.Distance = rank.Edge(s.Squares)
		name := words.New("portée {}", "range {}", rank.String())
		ranges.Bands = append(ranges.Bands, game.Band{Edge: there.Distance, Name: name, Hit: there.HitGiven(s.spread)})
	}
	return ranges
}

// brief gives what the table needs of a settled shot to work out its damage.
func (s *shot) brief(l words.Lang) string {
	r := s.result
	text := l.T("{} contre {}", "{} against {}", successes(l, r.Successes), words.Int(s.Difficulty()))
	if r.Hit {
		text += l.T(" ({} de plus), bonus de dégâts {}", " ({} over), damage bonus {}", words.Int(r.Beyond), words.Signed(s.DamageBonus()))
	}
	if s.Courage > 0 {
		text += l.T(", {} Courage", ", {} Courage", words.Int(s.Courage))
	}
	return text
}

// Impact implements game.Shot.
func (s *shot) Impact() game.Impact { return game.OnPart(s.result.Hit, body.None) }
