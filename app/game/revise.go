package game

import (
	"slices"

	"github.com/mouche/mouche/app/link"
)

// A Revision is a shot before and after a change, for a game to keep each
// die with what it was rolled for.
type Revision struct {
	Before, After link.Sheet
	removed       link.Control // the row that has gone, if any
}

// Retyped reports whether the change is of a die's own text.
func (r Revision) Retyped(die *link.Field) bool { return !sameDie(r.Before, r.After, die) }

// RowAfter returns where a row of Before is in After, and false if it has
// gone.
func (r Revision) RowAfter(f *link.Field, row int) (int, bool) {
	switch {
	case r.removed.Key() != f.Key || row < r.removed.Row:
		return row, true
	case row == r.removed.Row:
		return 0, false
	}
	return row - 1, true
}

// Edit returns a sheet of the game's after an edit.
func (g *Game) Edit(before link.Sheet, e link.Edit) (link.Sheet, error) {
	after, err := before.Edit(e)
	if err != nil {
		return before, err
	}
	var removed link.Control
	if removal, ok := e.(link.RemoveRow); ok {
		removed = removal.Control
	}
	return g.revise(before, after, removed), nil
}

// Post returns a sheet of the game's after a page has posted its controls.
func (g *Game) Post(before link.Sheet, controls link.Form) link.Sheet {
	after := before.Reread(before.Posted(controls)).SwapSpares(before)
	return g.revise(before, after, link.Control{})
}

// revise returns a changed sheet in which no die serves another shot, or
// another purpose, than it did.
func (g *Game) revise(before, after link.Sheet, removed link.Control) link.Sheet {
	if !hasDice(before) && !hasDice(after) {
		return after
	}
	patch := outgrown(before, after)
	if g.rerolled(before, after) {
		patch = g.leftovers(before, after)
	}
	after = after.Reread(after.Form.Merge(patch))
	if g.Redeal == nil {
		return after
	}
	return after.Reread(after.Form.Merge(g.Redeal(Revision{before, after, removed})))
}

// rerolled reports whether the first die was there and has been retyped,
// which makes this the next shot.
func (g *Game) rerolled(before, after link.Sheet) bool {
	return g.opened(before) && slices.ContainsFunc(g.Opening(before.Values), func(f *link.Field) bool {
		return !sameDie(before, after, f)
	})
}

func sameDie(before, after link.Sheet, f *link.Field) bool {
	return before.Form.Pick(f).WithoutBlanks().Equal(after.Form.Pick(f).WithoutBlanks())
}

// leftovers returns the patch that clears the dice of the last shot.
func (g *Game) leftovers(before, after link.Sheet) link.Form {
	patch := link.Form{}
	for _, f := range g.FieldsOf(link.Roll) {
		if sameDie(before, after, f) {
			patch[f.Key] = nil
		}
	}
	return patch
}

// outgrown returns the patch that clears the dice which now have other
// faces: a 4 on a d10 says nothing of a d6.
func outgrown(before, after link.Sheet) link.Form {
	patch := link.Form{}
	for _, now := range after.Fields {
		was := before.Field(now.Key)
		isDie := now.Role == link.Roll && now.Excludes == "" // a count is no die
		if isDie && was != nil && was.Max != now.Max && sameDie(before, after, now) {
			patch[now.Key] = nil
		}
	}
	return patch
}

// SetAside returns the dice that an edit of one key has taken from others.
func SetAside(before, after link.Sheet, edited string) []*link.Field {
	var dice []*link.Field
	for _, f := range before.Fields {
		if f.Role != link.Roll || f.Derived || f.Key == edited || after.Bad(f.Key) {
			continue
		}
		if len(f.In(after.Values).Faces) < len(f.In(before.Values).Faces) {
			dice = append(dice, f)
		}
	}
	return dice
}
