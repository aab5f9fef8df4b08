// Package pool presents California 2035.
package pool

import (
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
	"github.com/mouche/mouche/rules/body"
	"github.com/mouche/mouche/rules/dice"
	rules "github.com/mouche/mouche/rules/pool"
)

const maxScore = 25

// Game declares the game.
func Game() *game.Game {
	return &game.Game{
		Key: "pool", Name: "California 2035", Short: "California 2035",
		Fields:  fields(),
		Example: "aptitude=3&skill=2&bonus=1&range=L&dist=40&cover=full",
		Lead:    "dist",
		Shooter: []string{"attack", "aptitude", "skill", "bonus", "courage", "range", "damage"},
		Target:  []string{"cover", "move", "extra", "unit"},
		Read:    func(v link.Values) game.Shot { return read(v) },
		Manual:  manual,
		Fight: game.Fight{
			Modifier: "extra", Inverted: true,
			Heroes: []game.Member{
				{Name: words.Both("Tireuse", "Sniper"), Weapon: words.Both("Carabine", "Carbine"), Stats: "aptitude=4&skill=3&bonus=1&damage=3&range=L&cover=partial"},
				{Name: words.Both("Mécano", "Mechanic"), Weapon: words.Both("Pistolet", "Pistol"), Stats: "aptitude=3&skill=2&bonus=1&damage=1"},
				{Name: words.Both("Éclaireuse", "Scout"), Weapon: words.Both("Arc", "Bow"), Stats: "aptitude=4&skill=2&damage=2&move=moving"},
				{Name: words.Both("Colosse", "Bruiser"), Weapon: words.Both("Fusil à pompe", "Shotgun"), Stats: "aptitude=2&skill=2&bonus=2&damage=4&range=S"},
			},
			Foes: []game.Member{
				{Name: words.Both("Pillard", "Raider"), Copies: 3, Weapon: words.Both("Pistolet", "Pistol"), Stats: "aptitude=2&skill=1&bonus=1&dist=20&move=moving"},
				{Name: words.Both("Cheffe", "Chief"), Weapon: words.Both("Carabine", "Carbine"), Stats: "aptitude=3&skill=3&range=L&dist=25&cover=full"},
				{Name: words.Both("Guetteur", "Lookout"), Weapon: words.Both("Carabine", "Carbine"), Stats: "aptitude=3&skill=2&range=L&dist=45&cover=partial"},
			},
		},
	}
}

func coverField() *link.Field {
	return game.Choose("cover", link.Target, words.Both("Couvert", "Cover"),
		game.Option("none", "Aucun", "None"), game.Option("partial", "Partiel", "Partial"),
		game.Option("full", "Total", "Full"), game.Option("hidden", "Hors de vue", "Unseen"))
}

func moveField() *link.Field {
	return game.Choose("move", link.Target, words.Both("Activité", "Movement"),
		game.Option("still", "Statique", "Still"), game.Option("moving", "En mouvement", "Moving"), game.Option("running", "En course", "Running"))
}

func fields() []*link.Field {
	score := func(key string, firearm, thrown words.Text) *link.Field {
		f := game.Number(key, link.Weapon, 0, maxScore, "0", firearm)
		variant := f.Variant(func(f *link.Field) { f.Label = thrown })
		f.Vary = game.If("attack", variant)
		return f
	}
	reach := game.Choose("range", link.Weapon, words.Both("Portée idéale", "Ideal range"))
	reach.Default = rules.M.String()
	for rank := range rules.Beyond {
		reach.Options = append(reach.Options, game.Option(rank.String(), rank.String(), rank.String()))
	}
	distance := game.Distance()
	distance.Vary = game.If("unit", distance.Variant(func(f *link.Field) {
		f.Whole, f.Unit = true, &link.Unit{Symbol: words.Both("cases", "sq."), Spellings: []string{"squares", "square", "cases", "case", "sq.", "sq"}}
	}))
	successes := &link.Field{
		Key: rules.SuccessesDie, Role: link.Roll, Excludes: rules.RollDie,
		Label: words.Both("Réussites", "Successes"), Hint: words.Both("à la place des faces", "instead of the faces"),
	}
	successes.Vary = func(v link.Values) *link.Field {
		return successes.Variant(func(f *link.Field) { f.Max = plain(v).MaxSuccesses() })
	}

	return game.Fields(
		game.Choose("attack", link.Weapon, words.Both("Attaque", "Attack"),
			game.Option("firearm", "Arme à feu, arc", "Firearm, bow"), game.Option("thrown", "Arme de lancer", "Thrown")),
		score("aptitude", words.Both("Adresse", "Dexterity"), words.Both("Force", "Strength")),
		score("skill", words.Both("Précision", "Accuracy"), words.Both("Lancer", "Throwing")),
		game.Number("bonus", link.Weapon, -maxScore, maxScore, "0", words.Both("Dés de l'arme", "Weapon dice")),
		game.Number("courage", link.Once, 0, maxScore, "0", words.Both("Courage dépensé", "Courage spent")),
		game.Number("damage", link.Weapon, -maxScore, maxScore, "0", words.Both("Bonus de dégâts", "Damage bonus")),
		reach,
		game.Choose("unit", link.Scene, words.Both("Distances en", "Distances in"), game.Option("m", "Mètres", "Metres"), game.Option("squares", "Cases", "Squares")),
		distance, coverField(), moveField(),
		game.Modifiers("extra", words.Both("Difficulté en plus", "Extra difficulty"), words.Both("positif = plus dur", "positive is harder")),
		game.Choose("six", link.Reading, words.Both("Un 6 vaut", "A 6 is worth"),
			game.Option("double", "Deux réussites", "Two successes"), game.Option("single", "Une réussite", "One success")),
		game.Choose("tie", link.Reading, words.Both("Égaler la difficulté", "Matching the difficulty"),
			game.Option("miss", "Rate", "Misses"), game.Option("hit", "Touche", "Hits")),
		&link.Field{
			Key: rules.RollDie, Kind: link.Faces, Role: link.Roll, Min: 1, Max: 6, Most: 4 * maxScore, Excludes: rules.SuccessesDie,
			Label: words.Both("Faces des d6", "Faces of the d6"), Hint: words.Both("par exemple 456312", "for example 456312"),
		},
		successes,
	)
}

func plain(v link.Values) rules.Shot {
	return rules.Shot{
		Aptitude: v.N("aptitude"), Skill: v.N("skill"), Bonus: v.N("bonus"), Courage: v.N("courage"),
		Damage: v.N("damage"), Range: rules.Rank(v.N("range")), Distance: v.N("dist"), Squares: v.N("unit") == 1,
		Cover: rules.Cover(v.N("cover")), Move: rules.Move(v.N("move")), Extra: game.Total(v.Get("extra")),
		SingleSix: v.N("six") == 1, TieHits: v.N("tie") == 1,
	}
}

// shot is a valid shot, with what is worked out from it more than once.
type shot struct {
	rules.Shot
	values link.Values
	table  dice.Table
	spread dice.Distribution
	hit    dice.Chance
	result rules.Result
}

func read(v link.Values) *shot {
	s := &shot{Shot: plain(v), values: v, table: game.Table(v)}
	s.spread = s.Successes()
	s.hit, s.result = s.HitGiven(s.spread), s.Resolve(s.table)
	return s
}

func (s *shot) Hit() (dice.Chance, bool) { return s.hit, s.Obstacle() == rules.Clear }
func (s *shot) Needs() dice.Die          { return s.result.Needs }

func (s *shot) Report() game.Report {
	r := s.result
	report := game.Report{
		Dice: new(s.Dice()), Difficulty: new(s.Difficulty()), DamageBonus: new(s.DamageBonus()),
		Result: game.NewResult(r.Needs.Name == "", r.Hit, body.None, r.Needs),
	}
	if r.Needs.Name == "" {
		report.Result.Successes = &r.Successes
	}
	return report
}

func (s *shot) length(l words.Lang, hundredths int) string {
	if s.Squares {
		return l.Count(hundredths/100, words.Both("case", "square"), words.Both("cases", "squares"))
	}
	return l.Metres(hundredths)
}

func successes(l words.Lang, n int) string {
	return l.Count(n, words.Both("réussite", "success"), words.Both("réussites", "successes"))
}

func diceCount(l words.Lang, n int) string {
	return l.Count(n, words.Both("dé", "die"), words.Both("dés", "dice"))
}
