package e2e

import (
	"os"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"github.com/mouche/mouche/e2e/rig"
	"github.com/mouche/mouche/web"
)

// The faults come one after another at one table, as they would in an evening.
func TestALiveTableSurvives(t *testing.T) {
	t.Parallel()
	p := gather(t)
	shots := 0
	for _, fault := range []struct {
		name  string
		shots int // that it adds to the log
		play  func(*party)
	}{
		{"two players taking one seat", 0, (*party).raceForASeat},
		{"an ordinary shot", 1, (*party).shootInTwoTaps},
		{"two players firing at once", 2, (*party).fireTogether},
		{"a line cut before the answer", 1, (*party).cutTheLine},
		{"a player's reload before the answer", 1, (*party).reloadThePlayer},
		{"the game master's reload", 1, (*party).reloadTheMaster},
		{"a restart of the server", 2, (*party).restart},
		{"a target that moves", 1, (*party).moveTheTarget},
		{"a guest who sends nonsense", 1, (*party).sendNonsense},
		{"a hidden tab", 1, (*party).hideTheMaster},
		{"a frozen tab", 1, (*party).freezeTheMaster},
		{"a second tab", 2, (*party).openTwice},
	} {
		t.Log(fault.name)
		fault.play(p)
		shots += fault.shots
		p.agree(shots)
	}
}

// hold keeps back what a page sends when it taps, until release() is run in it.
func hold(tab *rig.Tab, selector string) {
	tab.Run("holding = true")
	tab.Tap(selector)
	tab.Run("holding = false")
}

func (p *party) raceForASeat() {
	for _, player := range []*rig.Tab{p.archer, p.scout} {
		player.See("[data-seat]:enabled")
		hold(player, "[data-seat]|Archère")
	}
	p.archer.Run("release()")
	p.archer.See("a|Ma fiche")
	p.scout.Run("release()")
	p.scout.See(".toast|joue déjà")
	p.scout.Tap("[data-seat]|Éclaireuse")
	p.master.See("#invite|2 joueurs")
}

func (p *party) shootInTwoTaps() {
	aim(p.archer, "Bandit 1")
	p.archer.Expect("#hit-chance", "83,3 %")
	p.archer.DoubleTap("#fire")
	for _, tab := range []*rig.Tab{p.master, p.archer, p.scout, p.screen} {
		tab.See("#verdict|Archère → Bandit 1")
		tab.See("#impact")
	}
}

func (p *party) fireTogether() {
	for _, player := range []*rig.Tab{p.archer, p.scout} {
		aim(player, "Bandit 2")
		hold(player, "#fire")
	}
	p.archer.Run("release()")
	p.scout.Run("release()")
}

func (p *party) cutTheLine() {
	aim(p.archer, "Bandit 1")
	p.archer.Run("cutting = socket => socket.close()")
	p.archer.Tap("#fire")
	p.archer.Await("sockets[0].readyState === WebSocket.CLOSED")
}

func (p *party) reloadThePlayer() {
	aim(p.archer, "Bandit 1")
	p.archer.Run("cutting = socket => socket.onmessage = null")
	p.archer.Tap("#fire")
	p.archer.Refresh()
}

func (p *party) reloadTheMaster() {
	aim(p.archer, "Bandit 1")
	p.master.Run("sockets.at(-1).onmessage = null") // the request arrives as the page goes
	p.archer.Tap("#fire")
	p.master.Refresh()
}

func (p *party) restart() {
	aim(p.archer, "Bandit 1")
	hold(p.archer, "#fire")
	p.stop()
	p.screen.See(".banner|En attente")
	p.screen.See(token("Cheffe"))
	p.master.Tap(token("Cheffe"), token("Rôdeur"), "#fire", "#next")
	p.serve()
}

func (p *party) moveTheTarget() {
	aim(p.archer, "Bandit 1")
	hold(p.archer, "#fire")
	bandit := p.master.Spot(token("Bandit 1"))
	p.master.Drag(bandit, bandit.Add(proto.Point{Y: 20}), bandit.Add(proto.Point{Y: 50}))
	p.archer.See("#hit-chance|97,2 %")
	p.archer.Run("release()")
	p.archer.See(".toast|La situation a changé")
	p.archer.Tap("#fire")
}

func (p *party) sendNonsense() {
	before := rig.Read[string](p.master, `document.querySelector(".roster").textContent`)
	chief := rig.Read[string](p.scout, rig.Find(token("Cheffe"))+".dataset.token")
	p.scout.Run(`{
		const socket = sockets.at(-1), ask = (id, action) => socket.send(JSON.stringify({data: {request: {id, action}}}));
		for (const data of [null, 7, "<b>", [], {hello: 3}, {request: {}}]) socket.send(JSON.stringify({data}));
		ask("a", "count ` + chief + ` 0 -5");
		ask("b", "out ` + chief + ` true");
	}`)
	for _, excess := range []string{`send("not JSON")`, `send(JSON.stringify({data: "a".repeat(20000)}))`, `for (let i = 0; i < 200; i++) send("{}")`} {
		p.scout.Run(`{ const socket = last = sockets.at(-1), send = frame => socket.send(frame); ` + excess + ` }`)
		p.scout.Await("last.readyState === WebSocket.CLOSED && sockets.at(-1).readyState === WebSocket.OPEN")
		p.scout.See(".guest:not(.waiting)")
	}
	equal(p.t, "the combatants", rig.Read[string](p.master, `document.querySelector(".roster").textContent`), before)
	aim(p.scout, "Bandit 2")
	p.scout.Tap("#fire")
}

func (p *party) hideTheMaster() {
	aim(p.archer, "Bandit 2")
	p.master.Do(proto.EmulationSetFocusEmulationEnabled{})
	p.master.Profile.NewTab().Do(proto.PageBringToFront{})
	p.master.Await("document.hidden")
	// A browser slows the timers of a tab that has long been hidden.
	p.master.Run("timer = setTimeout; setTimeout = (step, delay) => timer(step, (delay ?? 0) + 600_000)")
	p.archer.Tap("#fire")
	p.archer.See("#verdict|Archère → Bandit 2")
	p.master.Run("setTimeout = timer")
}

func (p *party) freezeTheMaster() {
	aim(p.archer, "Bandit 1")
	p.master.Do(proto.PageSetWebLifecycleState{State: proto.PageSetWebLifecycleStateStateFrozen})
	p.archer.Tap("#fire")
	p.archer.See(".banner|En attente du meneur")
	p.master.Do(proto.PageSetWebLifecycleState{State: proto.PageSetWebLifecycleStateStateActive})
	p.master.Do(proto.PageBringToFront{})
	p.master.Do(proto.EmulationSetFocusEmulationEnabled{Enabled: true})
}

func (p *party) openTwice() {
	second := p.master.Profile.NewTab().Open(p.master.Address())
	p.master.See(".banner|Un autre onglet")
	second.See("#invite|2 joueurs")
	aim(p.archer, "Bandit 2")
	p.archer.Tap("#fire")
	second.See("#verdict|Archère → Bandit 2")

	p.master.Tap("button|La reprendre ici")
	second.See(".banner|Un autre onglet")
	p.master.See("#invite|2 joueurs")
	aim(p.scout, "Bandit 2")
	p.scout.Tap("#fire")
}

func TestWithoutATableThereIsNoSocket(t *testing.T) {
	t.Parallel()
	handler, err := web.Handler(rig.Bundle(t, os.DirFS("..")), web.Options{})
	rig.Check(t, err)
	root, _ := rig.Serve(t, handler)
	tab := newTab(t)
	sampleMap(tab, root, "d20")
	tab.Tap(token("Archère"), token("Brute"), "#fire", "#invite")
	tab.See("dialog [role=alert]|pas de table en direct")
	tab.Tap("dialog button|Partager par lien")
	tab.See("#address")
	equal(t, "sockets", rig.Read[int](tab, "sockets.length"), 0)
}
