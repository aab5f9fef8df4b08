package action

import (
	"testing"
	"time"
)

func TestABurstStaysWithinSafarisLimit(t *testing.T) {
	var pace Pace
	var changes []time.Duration
	for now := time.Duration(0); now < 2*time.Minute; now += 20 * time.Millisecond {
		wait := pace.Wait(now)
		if wait > addressPause || wait > 0 && len(changes) < addressBurst {
			t.Fatalf("change %d waits %v", len(changes)+1, wait)
		}
		if wait == 0 {
			pace.Spend(now)
			changes = append(changes, now)
		}
	}
	for i := 100; i < len(changes); i++ {
		if span := changes[i] - changes[i-100]; span <= 30*time.Second {
			t.Fatalf("101 changes in %v", span)
		}
	}
	if wait := pace.Wait(3 * time.Minute); wait != 0 || len(changes) < 200 {
		t.Errorf("%d changes, then a wait of %v after a rest", len(changes), wait)
	}
}
