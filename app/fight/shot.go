package fight

import (
	"slices"

	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
	"github.com/mouche/mouche/rules/dice"
)

// A Setup is all that decides the odds of one combatant on another.
type Setup struct {
	book         *Rulebook
	scene        Stats
	shooter, foe Stats
	weapon       Weapon
	distance     Distance
}

// Setup returns the setup of a shot.
func (f *Fight) Setup(shooter, foe *Combatant) Setup { return f.Book.Setup(f.Header, shooter, foe) }

// Setup returns the setup of a shot, in the fight that has a header.
func (b *Rulebook) Setup(h *Header, shooter, foe *Combatant) Setup {
	distance := h.PairDistance(shooter.ID, foe.ID)
	if distance == NoDistance {
		// The larger of the two, so that a pair's is the same both ways.
		distance = max(shooter.UsualDistance(), foe.UsualDistance())
	}
	return Setup{b, h.Scene, shooter.Stats, foe.Stats, shooter.Weapon(), distance}
}

// UsualDistance returns how far the combatant stands from any other,
// unless the pair has a distance of its own.
func (c *Combatant) UsualDistance() Distance {
	if !game.Distance.Given(c.Stats.Values()) {
		return NoDistance
	}
	return Distance(game.Distance.Of(c.Stats.Values()))
}

// Form returns the shot that one combatant would make at another, with
// their names.
func (f *Fight) Form(shooter, foe *Combatant) link.Form {
	form := f.Setup(shooter, foe).form()
	form[game.ShooterName.Key] = []string{shooter.Name}
	form[game.FoeName.Key] = []string{foe.Name}
	return form
}

func (s Setup) form() link.Form {
	form := link.Form{}
	for _, field := range s.book.Fields {
		if texts := s.texts(field); len(texts) > 0 {
			form[field.Key] = texts
		}
	}
	return form
}

func (s Setup) texts(f *link.Field) []string {
	switch {
	case f == s.book.Modifiers:
		return s.Lasting()
	case f.Role == link.Scene, f.Role == link.Reading:
		return s.scene.Form()[f.Key]
	case f.Role == link.Shooter:
		return s.shooter.Form()[f.Key]
	case f.Role == link.Weapon:
		return s.weapon.Stats.Form()[f.Key]
	case f.Role == link.Target:
		return s.foe.Form()[s.book.KeptAs(f, s.weapon).Key]
	case f.Role == link.Distance && s.distance != NoDistance:
		return []string{s.distance.String()}
	}
	return nil
}

// Lasting returns the lasting modifiers as rows of the shot's own.
func (s Setup) Lasting() []string {
	b := s.book
	return slices.Concat(b.modifierRows(SceneModifiers, s.scene), b.modifierRows(Shoots, s.shooter), b.modifierRows(ShotAt, s.foe))
}

// MayShoot returns why one combatant may not shoot at another, or nil.
// Either is nil if it has been removed.
func MayShoot(who, foe *Combatant) error {
	switch {
	case who == nil || foe == nil:
		return errNoCombatant
	case who.Out:
		return isOut(who)
	case foe.Out:
		return isOut(foe)
	case who.Side == foe.Side:
		return words.New("Ces deux combattants sont dans le même camp.", "These two combatants are on the same side.")
	}
	return nil
}

func isOut(c *Combatant) error {
	return words.Compose(func(l words.Lang) string {
		return l.T("{} est hors de combat.", "{} is out of the fight.", l.Called(c.Name))
	})
}

// Odds are what the grid shows of a shot.
type Odds struct {
	Hit      dice.Chance
	Possible bool
	Faulty   bool // a value needs correcting
}

// Odds works out the odds of a setup.
func (s Setup) Odds() Odds {
	sheet := link.Read(s.book.Fields, s.form())
	if len(sheet.Errors) > 0 {
		return Odds{Faulty: true}
	}
	hit, possible := s.book.Read(sheet.Values).Hit()
	return Odds{Hit: hit, Possible: possible}
}

// An OddsCache remembers odds, since most of a grid is the same from one
// action to the next, and copies of a combatant have the same.
type OddsCache struct{ known map[setupKey]Odds }

type setupKey struct {
	book                        *Rulebook
	scene, shooter, foe, weapon string
	distance                    Distance
}

// Odds returns the odds of a setup.
func (c *OddsCache) Odds(s Setup) Odds {
	key := setupKey{s.book, s.scene.text, s.shooter.text, s.foe.text, s.weapon.Stats.text, s.distance}
	if odds, ok := c.known[key]; ok {
		return odds
	}
	if c.known == nil || len(c.known) > MaxCombatants*MaxCombatants {
		c.known = map[setupKey]Odds{}
	}
	c.known[key] = s.Odds()
	return c.known[key]
}
