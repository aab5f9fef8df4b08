//go:build !wasm

package scenario

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/andybalholm/cascadia"

	"github.com/mouche/mouche/app/action"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/game/all"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/view"
	"github.com/mouche/mouche/app/words"
)

// The server shortens the journal at each request. However many there were, the app must open the page last shown.
func TestTheAppOpensWhatWasPlayedEarly(t *testing.T) {
	const offered = "button[name=do]:not([disabled]), header a"
	for seed := range uint64(12) {
		b, random := open(t, ""), rand.New(rand.NewPCG(seed, 0))
		journal := state.Journal{action.Encode(state.Travel{})}
		var served *state.Model
		for range 15 {
			served = state.New(all.New(), words.EN, nil, b.random)
			journal, _ = served.PlayEarly(journal)
			if len(journal) > 10 || slices.Contains(journal, action.Encode(game.Fire{})) {
				t.Fatalf("the short journal is %q", journal)
			}
			controls := cascadia.MustCompile(offered).MatchAll(b.read(view.New(served)))
			journal = append(journal, action.Encode(b.actionOf(controls[random.IntN(len(controls))])))
		}
		b.Inherit(journal[:len(journal)-1], "")
		equal(t, "the page", b.Query(), served.Query())
		equal(t, "its language", b.Lang, served.Lang)
	}
}

// inheriting opens a new tab of a device, whose user has played some actions on the served page of an address.
func inheriting(device *tab, opened state.Travel, actions ...action.Action) *tab {
	journal := state.Journal{action.Encode(opened)}
	for _, a := range actions {
		journal, _ = state.New(all.New(), words.EN, nil, device.random).PlayEarly(append(journal, action.Encode(a)))
	}
	b := openOn(device.t, device.storage, 1, "?view=rules")
	b.Inherit(journal, "")
	return b.do(state.Redraw{})
}

func TestEarlyRollsAreRemembered(t *testing.T) {
	b := inheriting(open(t, ""), state.Travel{}, game.Fire{}, game.Fire{}, game.Fire{})
	equal(t, "rolls", len(b.Rolls()), 3)
	equal(t, "the latest", b.Rolls()[0], b.Query())
}

func TestAPreparedShotIsNotRolledAgainEarly(t *testing.T) {
	const prepared = "?shooter=Noé&ticket=a.b.c.d&skill=9&dist=25&rules=margin"
	first := open(t, prepared).tap("#fire")
	b := inheriting(first, state.Travel{Address: prepared}, game.Begin{Die: "roll", Face: 10})
	b.holds(".toast", "is not rolled again")
	equal(t, "the shot", b.Query(), first.Query())
	equal(t, "rolls", len(b.Rolls()), 1)
}

func TestAHarmlessEarlyTapKeepsTheUsersPlace(t *testing.T) {
	inheriting(sampleMap(t, "d20"), state.Travel{}, state.SwitchLang{To: words.FR}).holds("#round", "Tour 1")
	inheriting(archer(t), state.Travel{}, state.Fold{Name: "target", Open: true}).holds(".line", "Archer")
	inheriting(archer(t).tap(".games a|d20").fill("#f-dex", "8"), state.Travel{Address: "?rules=pool"}, state.PlayGame{Key: "d20"}).is("#f-dex", "8")
}

func TestAReloadedShotStaysTheUsersOwn(t *testing.T) {
	own := archer(t)
	here := state.Travel{Address: own.Address(), Kept: own.Kept()}
	inheriting(own, here, link.Pick{Name: "dist", Text: "40"}).holds(".line", "Archer").is("#f-dist", "40")
}

func TestAReadingSwitchedEarlyIsTheTables(t *testing.T) {
	b := inheriting(open(t, ""), state.Travel{}, link.Pick{Name: "dist", Text: "40"}, link.Pick{Name: "limbs", Text: "three"})
	equal(t, "the next visit", openOn(t, b.storage, 2, "").Query(), b.Query())
}
