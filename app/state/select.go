package state

import (
	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/words"
)

// The actions that choose who shoots, and at whom.
type (
	// Touch taps a token. With a shooter selected, an opponent's is its target.
	Touch struct{ Who fight.ID }
	// Select selects a combatant, or nobody.
	Select struct{ Who fight.ID }
	// Pick says what the next tap on a combatant is for.
	Pick struct{ Picking Picking }
	// PickLeader selects a combatant, to follow the next that is tapped.
	PickLeader struct{ Who fight.ID }
	// Expand opens the shot that is on the map, in full.
	Expand struct{}
	// ShowGrid puts the grid in the map's place, or the map back.
	ShowGrid struct{ Grid bool }
)

func (Touch) Verb() string      { return "touch" }
func (Select) Verb() string     { return "select" }
func (Pick) Verb() string       { return "picking" }
func (PickLeader) Verb() string { return "pick-leader" }
func (Expand) Verb() string     { return "expand" }
func (ShowGrid) Verb() string   { return "grid" }

func (a Touch) play(m *Model) error {
	f, s, err := m.sitting()
	if err != nil {
		return err
	}
	who, shooter := f.Find(a.Who), f.Find(s.Selected)
	aim, aiming := m.Screen.(AimScreen)
	_, afterShot := m.Screen.(EntryScreen)
	switch {
	case who == nil:
		return ErrUnhandled
	case who == shooter && !afterShot && !s.Group.Open && s.Picking != PickingOrder:
		return Select{}.play(m)
	case afterShot, aiming && aim.Foe == who, s.Group.Open, !s.Targets(shooter, who):
		return Select(a).play(m)
	}

	if board, ok := m.Screen.(BoardScreen); ok && board.Volley != nil {
		s.Selected, s.Picking = "", PickingNothing
		return Cell{shooter.ID, who.ID}.play(m)
	}
	next := m.aim(f, shooter.ID, who.ID)
	next.OnMap = true
	m.goTo(next)
	return nil
}

// Targets reports whether a tap on one combatant would make it the target of
// another, who may be nil.
func (s *Sitting) Targets(shooter, who *fight.Combatant) bool {
	if fight.MayShoot(shooter, who) != nil {
		return false
	}
	return s.Picking == PickingAnyone || s.Picking == PickingNothing && shooter.Side.Opposes(who.Side)
}

func (a Select) play(m *Model) error {
	board, err := m.bareBoard()
	if err != nil {
		return err
	}
	s := m.Sitting(board.Fight.ID)
	picking := s.Picking
	s.Picking = PickingNothing
	switch {
	case a.Who == "":
		s.Selected = ""
	case board.Fight.Find(a.Who) == nil:
		return ErrUnhandled
	case picking == PickingOrder:
		return m.rankNext(board.Fight, s, a.Who)
	case picking == PickingLeader:
		return m.command(fight.Follow{Who: s.Selected, Leader: a.Who})
	case picking == PickingGoal:
		s.Group.Goal = fight.Goal{Who: a.Who}
	case s.Group.Open:
		s.Group.toggle(a.Who)
	default:
		s.Selected = a.Who
	}
	return nil
}

// rankNext puts a combatant after those who have been tapped before it.
func (m *Model) rankNext(f *fight.Fight, s *Sitting, who fight.ID) error {
	roster := f.Roster()
	for _, ranked := range roster[:min(s.ranked, len(roster))] {
		if ranked.ID == who {
			s.Picking = PickingOrder
			return nil
		}
	}
	if err := m.command(fight.Reorder{Who: who, Rank: s.ranked}); err != nil {
		return err
	}
	s.ranked++
	if s.ranked < len(roster)-1 { // the last has no choice
		s.Picking = PickingOrder
	}
	return nil
}

func (a Pick) play(m *Model) error {
	board, err := m.bareBoard()
	if err != nil {
		return err
	}
	s := m.Sitting(board.Fight.ID)
	s.Picking = a.Picking
	s.ranked = 0
	if a.Picking == PickingOrder {
		s.Selected = ""
		s.Group.Open = false
	}
	return nil
}

func (a PickLeader) play(m *Model) error {
	if err := (Pick{PickingLeader}).play(m); err != nil {
		return err
	}
	m.Sitting(m.Fight().ID).Selected = a.Who
	return nil
}

func (Expand) play(m *Model) error {
	m.forget()
	switch screen := m.Screen.(type) {
	case AimScreen:
		screen.OnMap = false
		m.Screen = screen
	case EntryScreen:
		screen.OnMap = false
		m.Screen = screen
	default:
		return ErrUnhandled
	}
	return nil
}

func (a ShowGrid) play(m *Model) error {
	if _, err := m.bareBoard(); err != nil {
		return err
	}
	m.Grid = a.Grid
	board := ""
	if a.Grid {
		board = gridBoard
	}
	m.memory.Set(boardKey, board)
	return nil
}

// pass ends a combatant's turn. If it was selected, the next to act takes its place.
func (m *Model) pass(c fight.Pass) error {
	if m.Fight() == nil {
		return ErrUnhandled
	}
	if err := m.command(c); err != nil {
		return err
	}
	f := m.library.Fight(m.Fight().ID)
	if s := m.Sitting(f.ID); c.Passed && s.Selected == c.Who {
		s.Selected = ""
		if next := f.Turn(); next != nil {
			s.Selected = next.ID
		}
	}
	return nil
}

// nextRound moves to a round, and says which modifiers have ended.
func (m *Model) nextRound(round fight.SetRound) error {
	board, err := m.bareBoard()
	if err != nil {
		return err
	}
	if err := m.command(round); err != nil {
		return err
	}
	s := m.Sitting(board.Fight.ID)
	s.Selected, s.Latest = "", nil
	if ended := m.Fight().Ended(m.Lang); ended != nil && round.Round > board.Fight.Round {
		m.tell(m.Lang.T("Ne compte plus : {}.", "Now over: {}.", words.Join(ended...)), nil)
	}
	m.suggestBackup()
	return nil
}
