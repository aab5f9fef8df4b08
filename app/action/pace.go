package action

import "time"

// Safari throws past 100 changes of address in 30 seconds. These keep to 90.
const (
	addressBurst = 30
	addressPause = 500 * time.Millisecond
)

// A Pace spaces out the changes of address: at once for a while, then one a pause.
type Pace struct {
	rested time.Duration // when the whole burst is free again
}

// Wait returns how long the next change must wait. Times run from the page's opening.
func (p *Pace) Wait(now time.Duration) time.Duration {
	return max(0, p.rested-now-(addressBurst-1)*addressPause)
}

// Spend counts a change.
func (p *Pace) Spend(now time.Duration) { p.rested = max(p.rested, now) + addressPause }
