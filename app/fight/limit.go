package fight

import (
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
)

// The limits of a fight.
const (
	MaxCombatants = 60
	MaxKept       = 200 // combatants, with those in the bin
	MaxWeapons    = 8
	MaxLog        = 5000
	MaxRound      = 9999
	MaxFile       = 5 << 20 // bytes
	MaxLink       = 2000    // characters
)

// A limit is a measure of a whole fight that no change may push too far.
type limit struct {
	measure func(*Fight) int
	most    int
	refusal words.Message
}

var (
	errTooManyCombatants = words.New("Un combat compte {} combattants au plus.",
		"A fight holds {} combatants at most.", words.Int(MaxCombatants))
	errLogFull = words.New(
		"Un journal compte {} tirs et 5 Mo au plus. Copiez les combattants dans un nouveau combat pour continuer.",
		"A log holds {} shots and 5 MB at most. Copy the combatants to a new fight to go on.",
		words.Int(MaxLog))
)

var castLimits = []limit{
	{func(f *Fight) int { return len(f.Roster()) }, MaxCharacters, words.New(
		"Un jeu compte {} personnages au plus.", "A game holds {} characters at most.", words.Int(MaxCharacters))},
	{func(f *Fight) int { return len(f.Combatants) }, 2 * MaxKept, words.New(
		"La corbeille des personnages est pleine : videz-la pour ajouter quelqu'un.",
		"The characters' bin is full: empty it to add someone.")},
}

func (f *Fight) limits() []limit {
	if f.ID.IsCast() {
		return castLimits
	}
	return fightLimits
}

var fightLimits = []limit{
	{func(f *Fight) int { return len(f.Roster()) }, MaxCombatants, errTooManyCombatants},
	{func(f *Fight) int { return len(f.Combatants) }, MaxKept, words.New(
		"La corbeille de ce combat est pleine : videz-la pour ajouter quelqu'un.",
		"This fight's bin is full: empty it to add someone.")},
	{func(f *Fight) int { return len(f.Log) }, MaxLog, errLogFull},
	{func(f *Fight) int { return len(f.Awaited) }, MaxAwaited, words.New(
		"Un combat attend {} tirs au plus : abandonnez-en un.", "A fight awaits {} shots at most, so give up on one.", words.Int(MaxAwaited))},
	{(*Fight).weight, MaxFile, errLogFull},
	{(*Fight).mostModifiers, game.MaxModifiers, words.New(
		"Un tir compte {} modificateurs au plus, en additionnant ceux de la scène, du tireur et de la cible.",
		"A shot holds {} modifiers at most, counting those of the scene, the shooter and the target.",
		words.Int(game.MaxModifiers))},
	{(*Fight).fractionalDistances, 0, words.New(
		"Les cases se comptent en entiers, et une distance de ce combat a des décimales.",
		"Squares are whole numbers, and a distance in this fight has decimals.")},
}

// pastLimit returns the first limit that the fight is past, or nil.
func (f *Fight) pastLimit() error {
	for _, limit := range f.limits() {
		if limit.measure(f) > limit.most {
			return limit.refusal
		}
	}
	return nil
}

// weight returns a little more than the size of the fight's file, which
// must stay small enough to be imported.
func (f *Fight) weight() int {
	// JSON's keys and signs, the IDs, and names at four bytes a character.
	const (
		perName      = 4*link.MaxName + 40
		perCombatant = 220 + perName
		perDistance  = 40
		perEntry     = 110
		perResult    = 50 // of each optional part of an entry
	)
	size := 200 + perName + len(f.Scene.text) + perDistance*len(f.Distances)
	for _, shot := range f.Awaited {
		size += perResult + len(shot)
	}
	for _, c := range f.Combatants {
		size += perCombatant + len(c.Stats.text) + 2*len(c.Note)
		for _, w := range c.Weapons {
			size += perName + len(w.Stats.text)
		}
	}
	for _, e := range f.Log {
		size += perEntry + len(e.Shot) + len(e.Was) + len(e.Prepared) + perResult
		if e.Spent != (Spending{}) {
			size += perResult + 2*len(e.Spent.Counter)
		}
	}
	return size
}

// mostModifiers returns the most lasting modifiers that one shot can have.
func (f *Fight) mostModifiers() int {
	// Each is paired with all before it, both ways, and never with itself.
	var shoots, shotAt, worst int
	for _, c := range f.Roster() {
		own, against := len(c.Stats.rowsOn(Shoots, f.Round)), len(c.Stats.rowsOn(ShotAt, f.Round))
		worst = max(worst, own+shotAt, shoots+against)
		shoots, shotAt = max(shoots, own), max(shotAt, against)
	}
	return len(f.Scene.rowsOn(SceneModifiers, f.Round)) + worst
}

// fractionalDistances counts the distances that the scene's unit refuses.
func (f *Fight) fractionalDistances() int {
	if !f.DistanceField().Whole {
		return 0
	}
	n := 0
	for pair, distance := range f.Distances {
		if a, b := pair.Members(); distance%100 != 0 && f.Find(a) != nil && f.Find(b) != nil {
			n++
		}
	}
	return n
}
