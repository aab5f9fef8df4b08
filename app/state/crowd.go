package state

import (
	"slices"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
)

// The bystanders of a shot being aimed are the rows entered for its target,
// then those of the map. Only the first can be edited. Removing one of the
// others spares that combatant for this shot.

// spareKey holds those who are spared, in a shot's own form.
const spareKey = "spare"

func (s AimScreen) spared() []fight.ID {
	var ids []fight.ID
	for _, id := range s.own[spareKey] {
		ids = append(ids, fight.ID(id))
	}
	return ids
}

// Crowd returns the shot's bystanders.
func (s AimScreen) Crowd() fight.Crowd { return s.Fight.Crowd(s.Who, s.Foe, s.spared()...) }

func (s AimScreen) isCrowd(key string) bool {
	return s.Fight.Book.Crowd != nil && key == s.Fight.Book.Crowd.Key
}

// keepCrowd is keep, for an edit of the bystanders.
func (s AimScreen) keepCrowd(edited link.Sheet, f *link.Field) (Screen, fight.Command) {
	rows, spared := slices.Clone(edited.Form[f.Key]), slices.Clone(s.own[spareKey])
	for _, n := range slices.Backward(s.Crowd().Near) {
		if last := len(rows) - 1; last >= 0 && rows[last] == n.Row {
			rows = rows[:last]
		} else {
			spared = append(spared, string(n.Who.ID))
		}
	}
	s.own = s.own.With(spareKey, spared...)
	entered := link.Read([]*link.Field{f}, link.Form{f.Key: rows}).Texts(f)
	return s, fight.SetScores{Who: s.Foe.ID, Scores: link.Form{f.Key: entered}}
}

// These put a row among the others, which would take the dice of those after
// it. So they wait until the shot has none.
type (
	// AddBystander enters a row for the target, tied to no combatant.
	AddBystander struct{}
	// Unspare puts a combatant who was spared back among the bystanders.
	Unspare struct{ Who fight.ID }
)

func (AddBystander) Verb() string { return "add-bystander" }
func (Unspare) Verb() string      { return "unspare" }

func (AddBystander) play(m *Model) error {
	aim, err := on[AimScreen](m)
	if err != nil || aim.Fight.Book.Crowd == nil || aim.Draft.HasDice() {
		return ErrUnhandled
	}
	book := aim.Fight.Book
	rows := append(slices.Clone(aim.Crowd().Entered), book.Fight.Bystander(aim.Draft.Values))
	return m.command(fight.SetScores{Who: aim.Foe.ID, Scores: link.Form{book.Crowd.Key: rows}})
}

func (a Unspare) play(m *Model) error {
	aim, err := on[AimScreen](m)
	if err != nil || aim.Draft.HasDice() {
		return ErrUnhandled
	}
	s := step{name: words.New("retour d'une cible proche", "putting a bystander back"), before: m.moment()}
	spared := slices.DeleteFunc(slices.Clone(aim.own[spareKey]), func(id string) bool { return id == string(a.Who) })
	aim.own = aim.own.With(spareKey, spared...)
	m.Screen = aim
	m.record(s)
	return nil
}
