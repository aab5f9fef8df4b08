package game

import (
	"io"
	"slices"

	"github.com/mouche/mouche/app/action"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
	"github.com/mouche/mouche/rules/dice"
)

// A Roll is an action on the dice of a shot.
type Roll interface {
	action.Action
	play(d *Draft, random io.Reader) (*Draft, error)
}

// Roll returns the draft after an action on its dice.
func (d *Draft) Roll(r Roll, random io.Reader) (*Draft, error) { return r.play(d, random) }

// Fire rolls every die afresh.
type Fire struct{}

// Finish rolls the dice that are missing.
type Finish struct{}

// ClearDice puts the dice away.
type ClearDice struct{}

// Begin enters the first die of a new roll by hand.
type Begin struct {
	Die  string
	Face int
}

// Enter enters a further die by hand.
type Enter struct {
	Die  string
	Face int
}

// AddFace enters one of many like dice, which are tapped in a burst.
type AddFace Enter

func (Fire) Verb() string      { return "fire" }
func (Finish) Verb() string    { return "finish" }
func (ClearDice) Verb() string { return "clear" }
func (Begin) Verb() string     { return "begin" }
func (Enter) Verb() string     { return "enter" }
func (AddFace) Verb() string   { return "face" }

// Repeats implements action.Repeater.
func (AddFace) Repeats(previous action.Action) bool {
	switch previous.(type) {
	case AddFace, Begin:
		return true
	}
	return false
}

func (Fire) play(d *Draft, random io.Reader) (*Draft, error) {
	fresh := d.Without(link.Roll)
	if !fresh.Possible() {
		return d, nil // nothing replaces the dice, so they stay
	}
	for _, die := range d.Game.Always {
		var err error
		if fresh, err = fresh.enter(die.Name, die.Roll(random)); err != nil {
			return d, err
		}
	}
	return Finish{}.play(fresh, random)
}

func (Finish) play(d *Draft, random io.Reader) (*Draft, error) {
	for d.Possible() && d.Shot.Needs().Name != "" {
		die := d.Shot.Needs()
		faces := die.Roll(random)
		if die.Summed && d.Field(die.Name).Kind != link.TwoDice {
			faces = []int{dice.Total(faces)}
		}
		var err error
		if d, err = d.enter(die.Name, faces); err != nil {
			return d, err
		}
	}
	return d, nil
}

func (ClearDice) play(d *Draft, _ io.Reader) (*Draft, error) {
	return d.Without(link.Roll), nil
}

func (a Begin) play(d *Draft, _ io.Reader) (*Draft, error) {
	return d.Without(link.Roll).enter(a.Die, []int{a.Face})
}

func (a Enter) play(d *Draft, _ io.Reader) (*Draft, error) {
	return d.enter(a.Die, []int{a.Face})
}

func (a AddFace) play(d *Draft, random io.Reader) (*Draft, error) {
	return Enter(a).play(d, random)
}

// enter adds dice to the shot, and keeps those that it has.
func (d *Draft) enter(key string, faces []int) (*Draft, error) {
	f := d.Field(key)
	if f == nil || f.Role != link.Roll {
		return d, link.ErrNoControl
	}
	if f.Kind == link.Faces {
		faces = append(slices.Clone(f.In(d.Values).Faces), faces...)
	}
	patch := link.Form{key: {words.Faces(faces)}}
	if f.Excludes != "" {
		// The roll is given anew, so its other spelling goes, with what
		// the app had derived from that.
		patch[f.Excludes] = nil
		for _, other := range d.Game.Fields {
			if other.Derived {
				patch[other.Key] = nil
			}
		}
	}
	return d.Game.Draft(d.Form.Merge(patch)), nil
}

// Outcome words the dice of a possible shot. Until the first die is there,
// all that it holds is the pad that asks for it.
func (d *Draft) Outcome(l words.Lang) Outcome {
	if !d.Rolled() {
		return Outcome{Ask: d.Shot.Odds(l).Strip}
	}
	return d.Shot.Outcome(l)
}
