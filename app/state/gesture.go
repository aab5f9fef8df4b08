package state

import (
	"math"
	"slices"

	"github.com/mouche/mouche/app/action"
	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/lens"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/picture"
	"github.com/mouche/mouche/app/table"
	"github.com/mouche/mouche/rules/plan"
)

// A Gesture is the fingers, or the mouse, on the map. One finger drags the
// token that it landed on, or else the ground. A second makes it a pinch for
// good, which moves no token.
type Gesture struct {
	Carry fight.Move // what letting go would do; it has nobody unless a token is dragged
	Token fight.ID   // the one under the finger
	Moved bool       // it is no tap

	fingers []finger
}

type finger struct {
	id        int
	start, at picture.Point
}

// Active reports whether a finger is down.
func (g Gesture) Active() bool { return len(g.fingers) > 0 }

func (g Gesture) finger(id int) int {
	return slices.IndexFunc(g.fingers, func(f finger) bool { return f.id == id })
}

// A Viewport is the size of the map, in pixels.
type Viewport struct {
	Width, Height int
	Wide          bool // there is room for the shot's picture beside it
}

// What the browser reports of the map. Places are in its pixels.
type (
	// Measure gives its size.
	Measure struct{ Viewport }
	// Press puts a finger down, on a token or not.
	Press struct {
		Finger int
		Token  fight.ID
		At     Pointer
		First  bool // no other is down, whatever has been reported
	}
	// Slide moves a finger.
	Slide struct {
		Finger int
		At     Pointer
	}
	// Lift takes a finger off.
	Lift struct{ Finger int }
	// LetGo ends a gesture, and moves nothing.
	LetGo struct{}
	// Wheel zooms about a place, by some pixels of scrolling.
	Wheel struct {
		By int
		At Pointer
	}
	// Pan drags the ground.
	Pan struct{ By Pointer }
)

// The map's buttons and keys.
type (
	// Zoom zooms in, or out, by a step.
	Zoom struct{ In bool }
	// Frame frames everyone again.
	Frame struct{}
	// Nudge moves a token by some metres or squares.
	Nudge struct {
		Who       fight.ID
		Right, Up int
	}
)

func (Measure) Verb() string { return "measure" }
func (Press) Verb() string   { return "press" }
func (Slide) Verb() string   { return "slide" }
func (Lift) Verb() string    { return "lift" }
func (LetGo) Verb() string   { return "let-go" }
func (Wheel) Verb() string   { return "wheel" }
func (Pan) Verb() string     { return "pan" }
func (Zoom) Verb() string    { return "zoom" }
func (Frame) Verb() string   { return "frame" }
func (Nudge) Verb() string   { return "nudge" }

func (Measure) report() {}
func (Press) report()   {}
func (Slide) report()   {}
func (Lift) report()    {}
func (LetGo) report()   {}
func (Wheel) report()   {}
func (Pan) report()     {}

// Repeats implements action.Repeater.
func (a Zoom) Repeats(previous action.Action) bool { return previous == a }

func (a Measure) play(m *Model) error {
	if a.Width > 0 && a.Height > 0 { // it has no size while out of the document
		m.Viewport = a.Viewport
	}
	return nil
}

func (a Press) play(m *Model) error {
	pressed := finger{a.Finger, a.At.point(), a.At.point()}
	if a.First || !m.Gesture.Active() {
		m.Gesture = Gesture{Token: a.Token, fingers: []finger{pressed}}
		return nil
	}
	m.Gesture = Gesture{Moved: true, fingers: append(m.Gesture.fingers[:1:1], pressed)}
	return nil
}

func (a Slide) play(m *Model) error {
	const slop = 8 // pixels that a tap may wander by
	g := &m.Gesture
	i := g.finger(a.Finger)
	f, s, err := m.mapped()
	if i < 0 || err != nil {
		return nil //nolint:nilerr // the screen has changed under the finger
	}
	from, to, start := g.fingers[i].at, a.At.point(), g.fingers[i].start
	if !g.Moved && math.Hypot(to.X-start.X, to.Y-start.Y) < slop {
		return nil
	}
	g.fingers[i].at = to

	switch {
	case len(g.fingers) > 1:
		other := g.fingers[1-i].at
		spread := func(p picture.Point) float64 { return max(math.Hypot(p.X-other.X, p.Y-other.Y), 1) }
		middle := picture.Point{X: (from.X + other.X) / 2, Y: (from.Y + other.Y) / 2}
		s.Lens = s.Lens.Zoomed(spread(to)/spread(from), middle).Panned((to.X-from.X)/2, (to.Y-from.Y)/2)
	case f.Find(g.Token) == nil || !m.mayMove(g.Token):
		s.Lens = s.Lens.Panned(to.X-from.X, to.Y-from.Y)
	default:
		if !g.Moved {
			g.Carry.Who = m.takeUp(s, g.Token)
		}
		g.Carry.By = s.Lens.Move(to.X-start.X, to.Y-start.Y)
	}
	g.Moved = true
	return nil
}

// takeUp returns who moves with a token: its group, if it is in the one that
// is open. Otherwise it is selected, unless it is in the shot being aimed.
func (m *Model) takeUp(s *Sitting, token fight.ID) []fight.ID {
	aim, aiming := m.Screen.(AimScreen)
	switch {
	case m.Guest != nil:
	case s.Group.Open && slices.Contains(s.Group.Members, token):
		return s.Group.Members
	case s.Group.Open, aiming && (aim.Who.ID == token || aim.Foe.ID == token):
	default:
		_, _ = m.bareBoard() // it is on screen
		s.Selected, s.Picking = token, PickingNothing
	}
	return []fight.ID{token}
}

func (a Lift) play(m *Model) error {
	g := m.Gesture
	i := g.finger(a.Finger)
	if i < 0 {
		return nil
	}
	m.Gesture = Gesture{Moved: g.Moved, fingers: slices.Delete(g.fingers, i, i+1)}
	if g.Carry.Who == nil {
		return nil
	}
	m.Notice = Notice{}
	m.stopTyping()
	return m.move(g.Carry, topic{})
}

// mayMove reports whether a token is the user's to move.
func (m *Model) mayMove(token fight.ID) bool {
	g := m.Guest
	return g == nil || g.Ready() && g.Who() != nil && token == g.Place.Who && !g.Who().Out
}

// move moves some tokens, or asks the game master to.
func (m *Model) move(move fight.Move, t topic) error {
	if g := m.Guest; g != nil && g.Who() != nil {
		return m.request(table.Walk{Who: g.Place.Who, To: g.Who().At().Plus(move.By)})
	}
	return m.commandThen(move, step{topic: t}, func(fight.Change) {})
}

func (LetGo) play(m *Model) error {
	m.Gesture = Gesture{Moved: true}
	return nil
}

// look moves the lens of the map on screen, if there is one.
func (m *Model) look(move func(lens.Lens) lens.Lens) error {
	_, s, err := m.mapped()
	if err == nil && m.Gesture.Carry.Who == nil { // the token would jump from under the pointer
		s.Lens = move(s.Lens)
	}
	return err
}

func (a Wheel) play(m *Model) error {
	const toDouble = 350 // pixels
	return m.look(func(l lens.Lens) lens.Lens { return l.Zoomed(math.Exp2(-float64(a.By)/toDouble), a.At.point()) })
}

func (a Pan) play(m *Model) error {
	return m.look(func(l lens.Lens) lens.Lens { return l.Panned(a.By.point().X, a.By.point().Y) })
}

func (a Zoom) play(m *Model) error {
	factor := 1.5
	if !a.In {
		factor = 1 / factor
	}
	return m.look(func(l lens.Lens) lens.Lens { return l.Zoomed(factor, l.Middle()) })
}

func (Frame) play(m *Model) error {
	f, _, _ := m.mapped() // look says if there is none
	return m.look(func(l lens.Lens) lens.Lens { return l.Framed(framed(f)) })
}

func (a Nudge) play(m *Model) error {
	f, s, err := m.mapped()
	if err != nil || !m.mayMove(a.Who) {
		return err
	}
	unit := f.Scale().OnMap(1_00)
	move := fight.Move{Who: m.takeUp(s, a.Who), By: plan.Point{X: a.Right * unit, Y: a.Up * unit}}
	return m.move(move, burstOf(a))
}

// burstOf returns the topic of an action that Undo takes back with those like
// it just before. It is zero for any other.
func burstOf(a action.Action) topic {
	switch a := a.(type) {
	case Nudge:
		return topic{a.Verb(), link.Control{Name: string(a.Who)}}
	case fight.Count:
		return topic{a.Verb(), link.Control{Name: string(a.Who), Row: a.Counter}}
	}
	return topic{}
}
