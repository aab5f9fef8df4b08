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
