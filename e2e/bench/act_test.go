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

// stopwatch times each event, from its first listener to the last change of the DOM that it causes, and
// to the end of the frame that shows it.
const stopwatch = `
	for (const type of ["input", "click", "pointermove"]) addEventListener(type, () => window.began = performance.now(), true);
	new MutationObserver(() => {
		window.took = performance.now() - began;
		requestAnimationFrame(() => scheduler.postTask(() => window.shown = performance.now() - began, {priority: "user-blocking"}));
	}).observe(document, {subtree: true, childList: true, attributes: true, characterData: true});
	window.began = window.took = window.shown = 0;
	window.lap = () => new Promise(done => requestAnimationFrame(() => setTimeout(() => { done([took, shown]); took = 0 }, 100)))`

const laps = 40

// lap returns how long an action takes to change the page, which is 0 if it does not, and to be painted.
func lap(tab *rig.Tab, action func(i int), i int) (took, shown float64) {
	slowCPU(tab)
	defer tab.Do(proto.EmulationSetCPUThrottlingRate{Rate: 1})
	action(i)
	times := rig.Read[[]float64](tab, "lap()")
	return times[0], times[1]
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
		apply(fight.Recruit{ID: id, Like: f.Combatants[i%2*4+i/2%4].Twin()})
		// No two are alike, so that none shares another's odds.
		apply(fight.SetScores{Who: id, Scores: link.Form{"fortune": {strconv.Itoa(i - 20)}}})
	}
	for i := 0; len(f.Log) < shots; i++ {
		who := f.Combatants[i%combatants]
		if !who.Armed() {
			continue
		}
		foe := f.Against(who.Side)[i%4]
		d, err := f.Book.Draft(f.Form(who, foe)).Roll(game.Fire{}, rand.Reader)
		if rig.Check(b, err); d.Settled() {
			ticket := fight.Ticket{Shooter: who.ID, Foe: foe.ID, Shot: fight.NewID(rand.Reader)}
			apply(fight.SetRound{Round: 1 + i/combatants})
			apply(fight.Shoot{Shots: []fight.Shot{{Ticket: ticket, Link: d.Link(), Dice: fight.App}}})
		}
	}
	return f.File()
}

// A track times a tab's actions beside a key on the bare page. The two take turns, as a machine's speed drifts.
type track struct {
	*rig.Tab
	b     *testing.B
	other *rig.Tab
	bare  string
}

func (s *stage) track(b *testing.B) track {
	t := track{rig.NewProfile(b).NewTab(), b, rig.NewProfile(b).NewTab(), s.bare}
	t.Inject(stopwatch)
	t.other.Inject(stopwatch)
	return t
}

func keys(tab *rig.Tab, field string) func(int) {
	return func(i int) { tab.Fill(field, strconv.Itoa(2+i%7)) }
}

func (t track) tap(selector string) func(int) { return func(int) { t.Tap(selector) } }

// A goal holds the ratios to bare that the median and the 95th percentile may reach.
type goal struct{ median, tail string }

var usual, largest = goal{"≤ 1.5", "≤ 2"}, goal{"≤ 4", "≤ 4"}

// race times an action. between is not timed.
func (t track) race(what string, g goal, action func(int), between ...string) {
	var ours, bare, oursShown, bareShown []float64
	t.other.Open(t.bare)
	for i := 0; len(ours) < laps; i++ {
		t.Run("lap()") // forget what came between
		if took, shown := lap(t.Tab, action, i); took > 0 {
			ours, oursShown = append(ours, took), append(oursShown, shown)
			took, shown = lap(t.other, keys(t.other, "input"), len(bare))
			bare, bareShown = append(bare, took), append(bareShown, shown)
		}
		t.Tap(between...)
	}
	row(what+", median", "ms", percentile(ours, 50), percentile(bare, 50), g.median)
	row("  95th percentile", "ms", percentile(ours, 95), percentile(bare, 95), g.tail)
	row("  to the next paint, median", "ms", percentile(oursShown, 50), percentile(bareShown, 50), "≤ 100 ms")
}

// drag times the steps of a drag that circles a point.
func (t track) drag(what string, g goal, from, round proto.Point) {
	rig.Check(t.b, t.Mouse.MoveTo(from))
	rig.Check(t.b, t.Mouse.Down(proto.InputMouseButtonLeft, 1))
	t.race(what, g, func(i int) {
		rig.Check(t.b, t.Mouse.MoveTo(round.Add(proto.Point{X: 90 * math.Cos(float64(i)/2), Y: 60 * math.Sin(float64(i)/2)})))
	})
	rig.Check(t.b, t.Mouse.Up(proto.InputMouseButtonLeft, 1))
}

func (s *stage) act(b *testing.B) {
	tab := s.track(b)
	for _, c := range [][2]string{{"margin", example}, {"pool", pool}, {"large pool", hundred}, {"d20", d20}, {"six bystanders", crowded}} {
		tab.Open(s.mouche + c[1])
		tab.race("Key, "+c[0], usual, keys(tab.Tab, "#f-skill"))
		tab.Open(s.mouche + c[1])
		tab.race("Roll, "+c[0], usual, tab.tap("#fire"))
	}

	tab.Open(s.mouche + crowded)
	tab.drag("Drag, six bystanders", usual, tab.Spot(`[data-ink=reach][data-handle="0"]`), tab.Spot("#diagram"))

	tab.Open(s.mouche + example)
	tab.race("Open the rules", usual, tab.tap(".views a|Règles"), ".views a|Tir")
	tab.race("Open Share", usual, tab.tap("#share"), "dialog .sign")
	tab.race("Switch the game", usual, tab.tap(".games a|California"), ".games a|Fer")
}

// fights times the actions of a small fight and of the largest.
func (s *stage) fights(b *testing.B) {
	tab := s.track(b)
	for _, c := range []struct {
		name              string
		goal              goal
		combatants, shots int
	}{{"fight of 12 and 54", usual, 12, 54}, {"fight of 60 and 5,000", largest, fight.MaxCombatants, fight.MaxLog - 4*laps}} {
		tab.Open(s.mouche+"?view=fight").Upload("#import", crowd(b, c.combatants, c.shots))
		tab.See(".board")
		tab.Tap(`[value="grid false"]`)
		archer, bandit := "[data-token]|Archère", "[data-token]|Bandit 2"
		tab.race("Select a token, "+c.name, c.goal, tab.tap(archer), archer)
		tab.Tap(archer)
		tab.race("Aim on the map, "+c.name, c.goal, tab.tap(bandit), archer, archer)
		tab.Tap(bandit)
		tab.race("Shoot on the map, "+c.name, c.goal, tab.tap("#fire"), archer, bandit)
		tab.drag("Drag a token, "+c.name, c.goal, tab.Spot(archer), tab.Spot(archer))

		tab.Tap(`[value="grid true"]`)
		shooters := 4
		if tab.Count(".unfold") > 0 {
			tab.Tap(".unfold")
			shooters = 1
		}
		open := func(i int) {
			tab.Tap(fmt.Sprintf(".shooter:nth-child(%d) .cells > :nth-child(%d)", 1+i%shooters, 1+i%5))
		}
		tab.race("Repeat a shot, "+c.name, c.goal, tab.tap(".again"))
		tab.race("Open a shot, "+c.name, c.goal, open, ".head a.sign")
		tab.Tap(".cells button")
		tab.race("Roll, "+c.name, c.goal, tab.tap("#fire"))
		tab.race("Back to the grid, "+c.name, c.goal, tab.tap(".head a.sign"), ".cells button")
		tab.Tap(".head a.sign")
		tab.race("Open a sheet, "+c.name, c.goal, tab.tap(".who"), "#done")
		tab.Tap(".who")
		tab.race("Key in a sheet, "+c.name, c.goal, keys(tab.Tab, "#f-skill"))
	}
}
