package fight

import (
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
)

// The commands on a fight as a whole. Those that have a Verb are also what
// a button does.

// Rename gives the fight a name.
type Rename struct{ Name string }

// SetRound moves to a round.
type SetRound struct{ Round int }

// SetScene changes some of the scene's scores.
type SetScene struct{ Scores link.Form }

// SetDistance types a distance for two combatants, in place of the map's, or
// takes it away.
type SetDistance struct {
	Who, Foe ID
	Distance Distance
}

// SetBinned puts the fight in the bin, or restores it.
type SetBinned struct{ Binned bool }

func (SetRound) Verb() string    { return "round" }
func (SetDistance) Verb() string { return "distance" }

// editHeader plans a change of the header, made on a copy of it.
func (f *Fight) editHeader(name words.Message, edit func(*Header)) (Change, error) {
	h := *f.Header
	edit(&h)
	return Change{Name: name, Header: Swap[Header]{f.Header, &h}}, nil
}

func (c Rename) plan(f *Fight) (Change, error) {
	return f.editHeader(words.New("nom du combat", "the fight's name"), func(h *Header) { h.Name = c.Name })
}

func (c SetRound) plan(f *Fight) (Change, error) {
	name := words.New("passage au tour {}", "move to round {}", words.Int(c.Round))
	return f.editHeader(name, func(h *Header) { h.Round = c.Round })
}

func (c SetScene) plan(f *Fight) (Change, error) {
	name := words.Compose(func(l words.Lang) string { return labelOf(l, f.Book.Scene, c.Scores, f.Scene) })
	return f.editHeader(name, func(h *Header) { h.Scene = h.Scene.edited(c.Scores, f.Round) })
}

// labelOf names the first field of a patch, as some stats call it.
func labelOf(l words.Lang, fields []*link.Field, patch link.Form, stats Stats) string {
	for _, field := range fields {
		if _, patched := patch[field.Key]; patched {
			return l.Say(field.AsIn(stats.Values()).Label)
		}
	}
	return l.T("scores", "scores")
}

func (c SetDistance) plan(f *Fight) (Change, error) {
	who, foe := f.Find(c.Who), f.Find(c.Foe)
	if who == nil || foe == nil || who == foe {
		return Change{}, errNoCombatant
	}
	name := words.Compose(func(l words.Lang) string {
		return l.T("distance entre {} et {}", "distance between {} and {}", l.Called(who.Name), l.Called(foe.Name))
	})
	return f.editHeader(name, func(h *Header) { h.setDistance(PairOf(c.Who, c.Foe), f.unlessOnMap(c.Distance, who, foe)) })
}

func (h *Header) setDistance(pair Pair, d Distance) {
	h.Distances = h.Distances.clone()
	h.Distances.set(pair, d)
}

func (c SetBinned) plan(f *Fight) (Change, error) {
	return f.editHeader(binning(c.Binned, f.Name), func(h *Header) { h.Binned = c.Binned })
}

func binning(binned bool, name string) words.Message {
	return words.Compose(func(l words.Lang) string {
		if binned {
			return l.T("suppression de « {} »", "deleting “{}”", l.Called(name))
		}
		return l.T("restauration de « {} »", "restoring “{}”", l.Called(name))
	})
}

// Several does some commands in turn, as one: all of them, or none.
type Several struct {
	Name     words.Message // if it is not the one command's own
	Commands []Command
}

func (c Several) plan(f *Fight) (Change, error) {
	var all Change
	for _, command := range c.Commands {
		change, err := command.plan(f)
		if err != nil {
			return Change{}, err
		}
		f = f.after(change)
		all, _ = all.Then(change) // nothing came in between
		all.Name = change.Name
	}
	if len(c.Commands) > 1 {
		all.Name = c.Name
	}
	return all, nil
}
