package fight

import (
	"slices"

	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
)

// A Setup is all that decides the odds of one combatant on another, but for
// where they stand.
type Setup struct {
	book         *Rulebook
	round        int
	scene        Stats
	shooter, foe Stats
	weapon       Weapon
}

// Setup returns the setup of a shot.
func (f *Fight) Setup(shooter, foe *Combatant) Setup {
	return Setup{f.Book, f.Round, f.Scene, shooter.Stats, foe.Stats, shooter.Weapon()}
}

// Form returns the shot that one combatant would make at another, with their
// names, their distance, and the bystanders who are not spared.
func (f *Fight) Form(shooter, foe *Combatant, spared ...ID) link.Form {
	patch := link.Form{game.ShooterName.Key: {shooter.Name}, game.FoeName.Key: {foe.Name}}
	if f.Book.Ranged() {
		distance, _ := f.Distance(shooter, foe)
		patch[game.Distance.Key] = []string{distance.String()}
	}
	if f.Book.Crowd != nil {
		patch[f.Book.Crowd.Key] = f.Crowd(shooter, foe, spared...).Rows()
	}
	return f.Setup(shooter, foe).form().Merge(patch)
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
	}
	return nil
}

// Lasting returns the lasting modifiers as rows of the shot's own.
func (s Setup) Lasting() []string {
	return slices.Concat(
		s.book.modifierRows(SceneModifiers, s.scene, s.round),
		s.book.modifierRows(Shoots, s.shooter, s.round),
		s.book.modifierRows(ShotAt, s.foe, s.round))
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
	case who.ID == foe.ID:
		return words.New("Personne ne tire sur soi-même.", "Nobody shoots at themselves.")
	case !who.Armed():
		return words.Compose(func(l words.Lang) string { return l.T("{} n'a pas d'arme.", "{} has no weapon.", l.Called(who.Name)) })
	}
	return nil
}

func isOut(c *Combatant) error {
	return words.Compose(func(l words.Lang) string {
		return l.T("{} est hors de combat.", "{} is out of the fight.", l.Called(c.Name))
	})
}
