package bench

import (
	"io"
	"net"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/e2e/rig"
)

const roundTrip = 150 * time.Millisecond

// distant returns an address that leads to a site, a round trip away.
func distant(b *testing.B, site string) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	rig.Check(b, err)
	b.Cleanup(func() { _ = listener.Close() })
	go func() {
		for near, err := listener.Accept(); err == nil; near, err = listener.Accept() {
			if far, err := net.Dial("tcp", strings.Trim(strings.TrimPrefix(site, "http:"), "/")); err == nil {
				go delay(near, far)
				go delay(far, near)
			}
		}
	}()
	return "http://" + listener.Addr().String() + "/"
}

// delay copies a stream, half a round trip late.
func delay(to io.WriteCloser, from io.Reader) {
	type packet struct {
		data []byte
		due  time.Time
	}
	packets := make(chan packet, 1024)
	go func() {
		defer close(packets)
		buffer := make([]byte, 64<<10)
		for n, err := from.Read(buffer); err == nil; n, err = from.Read(buffer) {
			packets <- packet{slices.Clone(buffer[:n]), time.Now().Add(roundTrip / 2)}
		}
	}()
	for p := range packets {
		time.Sleep(time.Until(p.due))
		_, _ = to.Write(p.data) // a closed end stops the other copy
	}
	_ = to.Close()
}

// clocks note when a page was last tapped, and when it last showed a new shot.
const clocks = `addEventListener("click", () => window.tapped = Date.now(), true);
	new MutationObserver(() => {
		const latest = document.querySelector("[data-entry]")?.dataset.entry;
		if (latest !== window.latest) [window.latest, window.shown] = [latest, Date.now()];
	}).observe(document, {subtree: true, childList: true, attributes: true})`

// table times a player's tap to the verdict on the last of three screens.
func (s *stage) table(b *testing.B) {
	const shots = 30
	root := distant(b, s.mouche)
	master, player, screen := rig.NewProfile(b).NewTab(), rig.NewProfile(b).NewTab(), rig.NewProfile(b).NewTab()
	screens := []*rig.Tab{master, player, screen}
	for _, tab := range screens {
		tab.Inject(clocks)
	}
	for _, c := range []struct {
		name              string
		combatants, shots int
	}{{"fight of 12 and 54", 12, 54}, {"fight of 60 and 5,000", fight.MaxCombatants, fight.MaxLog - shots}} {
		master.Open(root+"?view=fight").Upload("#import", crowd(b, c.combatants, c.shots))
		master.See(".board")
		master.Tap("#invite")
		master.See("#invite-link")
		invitation := master.Text("#invite-link")
		if master.Count("[value=put-on-table]") > 0 {
			master.Tap("[value=put-on-table]")
		} else {
			player.Open(invitation).See("[data-seat]:enabled")
			player.Tap("[data-seat]")
			screen.Open(invitation + "&watch=1")
		}
		master.Tap("dialog .sign")
		master.Run("new Promise(done => setTimeout(done, 2000))")

		var samples []float64
		for range shots {
			player.Tap("[data-token]|Bandit 2", "#fire")
			time.Sleep(time.Second) // asking the pages meanwhile would slow them
			tapped, last := rig.Read[float64](player, "tapped"), 0.0
			for _, tab := range screens {
				tab.Await("shown > " + rig.Read[string](player, "String(tapped)"))
				last = max(last, rig.Read[float64](tab, "shown"))
			}
			samples = append(samples, last-tapped)
		}
		goal := float64((2 * roundTrip).Milliseconds() + 100)
		row("Tap to every screen, "+c.name+" / goal", "ms", percentile(samples, 50), goal, "≤ 1")
		row("  95th percentile", "ms", percentile(samples, 95), goal, "≤ 1")
	}
}
