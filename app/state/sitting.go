package state

import (
	"slices"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/lens"
	"github.com/mouche/mouche/rules/plan"
)

// A Sitting is how one tab is looking at one fight.
type Sitting struct {
	Selected fight.ID // whose odds the map shows
	Picking  Picking
	Group    Group
	Lens     lens.Lens
	Row      fight.ID        // whose odds show, in a grid too large to show them all
	Anyone   fight.ID        // whose row of the grid has everyone as a target
	Lines    int             // of the log
	Latest   []fight.EntryID // the entries of the last shot or volley

	ranked int    // how many have been given their rank, while PickingOrder
	volley Volley // as the board was left
}

// Sitting returns how this tab is looking at a fight.
func (m *Model) Sitting(id fight.ID) *Sitting {
	if m.sittings[id] == nil {
		m.sittings[id] = &Sitting{Lines: LogPage}
	}
	return m.sittings[id]
}

// Picking is what the next tap on a combatant is for, if not the usual.
type Picking int

// What can be picked.
const (
	PickingNothing Picking = iota
	PickingAnyone          // a target, of any side
	PickingLeader          // for the selected combatant to follow
	PickingGoal            // for the group to advance towards
	PickingOrder           // the next in the turn order
)

// Ranked returns how many combatants have been put in order so far.
func (s *Sitting) Ranked() int { return s.ranked }

// follow brings the sitting in line with its fight, and with the map's size.
func (s *Sitting) follow(f *fight.Fight, view Viewport, held bool) {
	if f.Find(s.Selected) == nil {
		s.Selected = ""
	}
	if s.Selected == "" && s.Picking == PickingLeader {
		s.Picking = PickingNothing
	}
	s.Group.Members = slices.DeleteFunc(slices.Clone(s.Group.Members), func(id fight.ID) bool { return f.Find(id) == nil })
	if f.Find(s.Group.Goal.Who) == nil {
		s.Group.Goal.Who = ""
	}

	if width, height := float64(view.Width), float64(view.Height); s.Lens.Width != width || s.Lens.Height != height {
		s.Lens.Width, s.Lens.Height = width, height
		if !s.Lens.Free {
			s.Lens = s.Lens.Framed(framed(f))
		}
	}
	if !held { // the ground must not slide under a finger
		s.Lens = s.Lens.Following(framed(f))
	}
}

// framed returns the points that a map must show.
func framed(f *fight.Fight) []plan.Point {
	var points []plan.Point
	for _, c := range f.Combatants {
		if c.Standing() {
			points = append(points, c.At())
		}
	}
	return points
}

// GuestSitting is the ID under which a tab looks at someone else's table.
const GuestSitting fight.ID = "-"

// mapped is sitting, for the actions that a guest's map has too.
func (m *Model) mapped() (*fight.Fight, *Sitting, error) {
	if m.Guest != nil && m.Guest.Fight != nil {
		return m.Guest.Fight, m.Sitting(GuestSitting), nil
	}
	return m.sitting()
}

// sitting returns the fight on screen and its sitting, for an action of the board.
func (m *Model) sitting() (*fight.Fight, *Sitting, error) {
	if !m.OnBoard() {
		return nil, nil, ErrUnhandled
	}
	return m.Fight(), m.Sitting(m.Fight().ID), nil
}

// OnBoard reports whether the board is on screen, with or without a shot on its map.
func (m *Model) OnBoard() bool {
	_, bare := m.Screen.(BoardScreen)
	return bare || m.shotOnMap()
}

func (m *Model) shotOnMap() bool {
	switch s := m.Screen.(type) {
	case AimScreen:
		return s.OnMap
	case EntryScreen:
		return s.OnMap
	}
	return false
}

// Board returns the board on screen, without the shot on its map.
func (m *Model) Board() BoardScreen {
	board, bare := m.Screen.(BoardScreen)
	if !bare {
		board = BoardScreen{Fight: m.Fight()}
		board.Sheet = Input{}.over(board.fields(), board.held())
	}
	return board
}

// bareBoard puts away the shot on the map, if any, and returns the board.
func (m *Model) bareBoard() (BoardScreen, error) {
	if m.shotOnMap() {
		m.goTo(m.board(m.Fight()))
		m.refresh()
	}
	return on[BoardScreen](m)
}
