package pool

import (
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
	rules "github.com/mouche/mouche/rules/pool"
)

const (
	maxScore = 25
	maxDice  = 4 * maxScore
)

// The shooter.
var (
	thrown = game.Choose("attack", link.Weapon, words.Both("Attaque", "Attack"),
		game.Option("firearm", false, "Arme à feu, arc", "Firearm, bow"),
		game.Option("thrown", true, "Arme de lancer", "Thrown"))
	aptitude = game.TwoScores(
		game.Number("aptitude", link.Weapon, 0, maxScore, "0", words.Both("Adresse", "Dexterity")),
		thrown.Of, words.Both("Force", "Strength"))
	skill = game.TwoScores(
		game.Number("skill", link.Weapon, 0, maxScore, "0", words.Both("Précision", "Accuracy")),
		thrown.Of, words.Both("Lancer", "Throwing"))
	bonus = game.Number("bonus", link.Weapon, -maxScore, maxScore, "0",
		words.Both("Dés de l'arme", "Weapon dice"))
	courage = game.Number("courage", link.Once, 0, maxScore, "0",
		words.Both("Courage dépensé", "Courage spent"))
	damage = game.Number("damage", link.Weapon, -maxScore, maxScore, "0",
		words.Both("Bonus de dégâts", "Damage bonus"))
	idealRange = link.NewSelect(link.Field{
		Key: "range", Role: link.Weapon, Default: rules.M.String(),
		Label: words.Both("Portée idéale", "Ideal range"),
	}, rankOptions()...)
)

func rankOptions() []link.Meaning[rules.Rank] {
	var options []link.Meaning[rules.Rank]
	for rank := range rules.Beyond {
		options = append(options, game.Option(rank.String(), rank, rank.String(), rank.String()))
	}
	return options
}

// The target.
var (
	squares = game.Choose("unit", link.Scene, words.Both("Unité de distance", "Unit of distance"),
		game.Option("m", false, "Mètres", "Metres"),
		game.Option("squares", true, "Cases", "Squares"))
	distance = game.Varying(game.Distance, squares.Of, func(f *link.Field) {
		f.Whole = true
		f.Unit = &link.Unit{
			Symbol:    words.Both("cases", "sq."),
			Spellings: []string{"squares", "square", "cases", "case", "sq.", "sq"},
		}
	})
	cover = game.Choose("cover", link.Target, words.Both("Couvert", "Cover"),
		game.Option("none", rules.Open, "Aucun", "None"),
		game.Option("partial", rules.Partial, "≤ 50 %", "≤ 50%"),
		game.Option("full", rules.Full, "> 50 %", "> 50%"),
		game.Option("hidden", rules.Hidden, "Hors de vue", "Unseen"))
	move = game.Choose("move", link.Target, words.Both("Activité", "Movement"),
		game.Option("still", rules.Still, "Statique", "Still"),
		game.Option("moving", rules.Moving, "En mouvement", "Moving"),
		game.Option("running", rules.Running, "En course", "Running"))
	extra = game.Modifiers("extra",
		words.Both("Difficulté en plus", "Extra difficulty"),
		words.Both("positif = plus dur", "positive is harder"))
)

// The readings.
var (
	singleSix = game.Choose("six", link.Reading, words.Both("Un 6 vaut", "A 6 is worth"),
		game.Option("double", false, "Deux réussites", "Two successes"),
		game.Option("single", true, "Une réussite", "One success"))
	tieHits = game.Choose("tie", link.Reading, words.Both("Égaler la difficulté", "Matching the difficulty"),
		game.Option("miss", false, "Rate", "Misses"),
		game.Option("hit", true, "Touche", "Hits"))
)

// The dice.
var (
	faces = newFaces()
	// exact is set while the faces entered are too many, which makes that an
	// error. Spare faces in a link, or after the pool has shrunk, are not one.
	exact = &link.Field{
		Key: "exact", Role: link.Roll, Derived: true, Min: 1, Max: 1,
		Label: words.Both("Sans dé en trop", "No spare die"),
	}
	count = newCount()
	// counted is the size that the pool had when its successes were
	// counted, if it has changed since.
	counted = &link.Field{
		Key: "counted", Role: link.Roll, Derived: true, Max: maxDice,
		Label: words.Both("Dés comptés", "Dice counted"),
	}
	// moreFaces are those of the dice added since.
	moreFaces = &link.Field{
		Key: "more", Kind: link.Faces, Role: link.Roll, Derived: true,
		Min: 1, Max: 6, Most: maxDice,
		Label: words.Both("Dés ajoutés", "Dice added"),
	}
)

func newFaces() *link.Field {
	f := &link.Field{
		Key: rules.RollDie, Kind: link.Faces, Role: link.Roll,
		Min: 1, Max: 6, Most: maxDice, Excludes: rules.SuccessesDie,
		Label: words.Both("Faces des d6", "Faces of the d6"),
		Hint:  words.Both("456312, ou collez le résultat d'un bot", "456312, or paste a bot's result"),
	}
	f.Vary = func(v link.Values) *link.Field {
		if !exact.Given(v) {
			return nil
		}
		return f.Variant(func(f *link.Field) { f.Most = plain(v).Dice() })
	}
	return f
}

// newCount declares the count of successes, whose limit follows the pool.
func newCount() *link.Field {
	f := &link.Field{
		Key: rules.SuccessesDie, Role: link.Roll, Excludes: rules.RollDie,
		Label: words.Both("Réussites", "Successes"),
		Hint:  words.Both("à la place des faces", "instead of the faces"),
	}
	f.Vary = func(v link.Values) *link.Field {
		return f.Variant(func(f *link.Field) { f.Max = countedDice(v) * plain(v).Worth(6) })
	}
	return f
}
