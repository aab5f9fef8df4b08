package bench

import (
	"crypto/rand"
	"fmt"
	"math"
	"strconv"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/game/all"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
	"github.com/mouche/mouche/e2e/rig"
)

// stopwatch times each event, from its first listener to the last change of the DOM that it causes.
const stopwatch = `
	for (const type of ["input", "click", "pointermove"]) addEventListener(type, () => window.began = performance.now(), true);
	new MutationObserver(() => window.took = performance.now() - window.began).observe(document, {subtree: true, childList: true, attributes: true, characterData: true});
	window.lap = () => new Promise(done => setTimeout(() => { done(window.took ?? 0); window.took = 0 }, 100))`

const laps = 40

// lap returns how long an action takes, or 0 if it leaves the page as it was.
func lap(tab *rig.Tab, action func(i int), i int) float64 {
	slowCPU(tab)
	defer tab.Do(proto.EmulationSetCPUThrottlingRate{Rate: 1})
	action(i)
	return rig.Read[float64](tab, "lap()")
}

// crowd returns the file of a fight of some size.
func crowd(b *testing.B, combatants, shots int) string {
	f, err := fight.NewRulebooks(all.New())[0].Sample(words.FR, rand.Reader)
	rig.Check(b, err)
	apply := func(command fight.Command) {
		f, _, err = f.Apply(command)
		rig.Check(b, err)
	}
	for i := 0; len(f.Combatants) < combatants; i++ {
		id := fight.NewID(rand.Reader)
		apply(fight.Recruit{ID: id, Like: *f.Combatants[i%2*4+i/2%4]})
		apply(fight.SetScores{Who: id, Scores: link.Form{game.Distance.Key: {strconv.Itoa(10 + i%30)}}})
	}
	for i := 0; len(f.Log) < shots; i++ {
		who := f.Combatants[i%combatants]
		foe := f.Against(who.Side)[0]
		d, err := f.Book.Draft(f.Form(who, foe)).Roll(game.Fire{}, rand.Reader)
		if rig.Check(b, err); d.Settled() {
			ticket := fight.Ticket{Shooter: who.ID, Foe: foe.ID, Shot: fight.NewID(rand.Reader)}
			apply(fight.SetRound{Round: 1 + i/combatants})
			apply(fight.Shoot{Shots: []fight.Shot{{Ticket: ticket, Link: d.Link(), Dice: fight.App}}})
		}
	}
	return f.File()
}

func (s *stage) act(b *testing.B) {
	tab := rig.NewProfile(b).NewTab()
	keys := func(tab *rig.Tab, field string) func(int) {
		return func(i int) { tab.Fill(field, strconv.Itoa(2+i%7)) }
	}
	tap := func(selector string) func(int) { return func(int) { tab.Tap(selector) } }
	other := rig.NewProfile(b).NewTab()
	tab.Inject(stopwatch)
	other.Inject(stopwatch)
	// The two pages take turns, as a machine's speed drifts. between is not timed.
	race := func(what, goal string, action func(int), between ...string) {
		var ours, bare []float64
		other.Open(s.bare)
		for i := 0; len(ours) < laps; i++ {
			tab.Run("lap()") // forget what came between
			if took := lap(tab, action, i); took > 0 {
				ours, bare = append(ours, took), append(bare, lap(other, keys(other, "input"), len(bare)))
			}
			tab.Tap(between...)
		}
		row(what+", median", "ms", percentile(ours, 50), percentile(bare, 50), goal)
		row("  95th percentile", "ms", percentile(ours, 95), percentile(bare, 95), goal)
	}
	for _, c := range [][2]string{{"margin", example}, {"pool", pool}, {"large pool", hundred}, {"d20", d20}, {"six bystanders", crowded}} {
		tab.Open(s.mouche + c[1])
		race("Key, "+c[0], "≤ 2", keys(tab, "#f-skill"))
		tab.Open(s.mouche + c[1])
		race("Roll, "+c[0], "≤ 2", tap("#fire"))
	}

	rig.Check(b, tab.Open(s.mouche+crowded).Mouse.MoveTo(tab.Spot(`[data-ink=reach][data-handle="0"]`)))
	centre := tab.Spot("#diagram")
	rig.Check(b, tab.Mouse.Down(proto.InputMouseButtonLeft, 1))
	race("Drag, six bystanders", "≤ 2", func(i int) {
		rig.Check(b, tab.Mouse.MoveTo(centre.Add(proto.Point{X: 90 * math.Cos(float64(i)/2), Y: 60 * math.Sin(float64(i)/2)})))
	})
	rig.Check(b, tab.Mouse.Up(proto.InputMouseButtonLeft, 1))

	for _, c := range []struct {
		name, goal        string
		combatants, shots int
	}{{"fight of 9 and 54", "≤ 2", 9, 54}, {"fight of 60 and 5,000", "≤ 4", fight.MaxCombatants, fight.MaxLog - 3*laps}} {
		tab.Open(s.mouche+"?view=fight").Upload("#import", crowd(b, c.combatants, c.shots))
		shooters := 4
		if tab.See(".grid"); tab.Count(".unfold") > 0 {
			tab.Tap(".unfold")
			shooters = 1
		}
		open := func(i int) {
			tab.Tap(fmt.Sprintf(".shooter:nth-child(%d) .cells > :nth-child(%d)", 1+i%shooters, 1+i%5))
		}
		race("Repeat a shot, "+c.name, c.goal, tap(".again"))
		race("Open a shot, "+c.name, c.goal, open, ".head a.sign")
		tab.Tap(".cells button")
		race("Roll, "+c.name, c.goal, tap("#fire"))
		race("Back to the grid, "+c.name, c.goal, tap(".head a.sign"), ".cells button")
	}
}
