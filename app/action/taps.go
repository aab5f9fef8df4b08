package action

import (
	"math"
	"time"
)

// A second tap is part of the first if it comes this soon and this near.
const (
	DoubleTapDelay  = 300 * time.Millisecond
	DoubleTapRadius = 32 // CSS pixels
)

// A Repeater is an action whose control is meant to be tapped in bursts.
type Repeater interface {
	Action
	// Repeats reports whether the action continues a burst that ended
	// with the one given.
	Repeats(previous Action) bool
}

// A Tap is a click, or the press of a key on a button.
type Tap struct {
	At     time.Duration // since the page opened
	X, Y   float64       // in the window; zero for a key
	Action Action        // nil where there is no control
}

// Taps tells the second tap of a double tap from a tap of its own. It goes
// by time and place, since the first may have put another control there.
type Taps struct {
	last Tap
}

// Stray reports whether a tap is the tail of the last one.
func (t *Taps) Stray(tap Tap) bool {
	if t.last.Action == nil {
		return false
	}
	soon := tap.At-t.last.At < DoubleTapDelay
	near := math.Hypot(tap.X-t.last.X, tap.Y-t.last.Y) < DoubleTapRadius
	if repeater, ok := tap.Action.(Repeater); ok && repeater.Repeats(t.last.Action) {
		return false
	}
	return soon && near
}

// Admit records a tap, and reports whether it should act.
func (t *Taps) Admit(tap Tap) bool {
	if t.Stray(tap) {
		t.last.At = tap.At // so that a third tap is stray too
		return false
	}
	t.last = tap
	return true
}

// Forget makes the next tap one of its own, as after a move of the focus.
func (t *Taps) Forget() { t.last = Tap{} }
