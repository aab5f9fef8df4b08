package action_test

import (
	"strings"
	"testing"
	"time"

	"github.com/mouche/mouche/app/action"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/state"
)

func FuzzDecode(f *testing.F) {
	for verb := range state.Actions {
		f.Add(verb)
	}
	for _, seed := range []string{"pick mod.label 2 a+b%20%26", "type  0", "new d20 true", "step skill 0 -1", "fire 1", "step a b", "go %"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		a, err := state.Actions.Decode(text)
		if err != nil {
			return
		}
		wire := action.Encode(a)
		if again, err := state.Actions.Decode(wire); err != nil || again != a || wire != strings.TrimSpace(wire) {
			t.Errorf("%q is %#v, written %q, which is %#v: %v", text, a, wire, again, err)
		}
	})
}

func TestWhatIsNoActionIsRefused(t *testing.T) {
	for _, text := range []string{"", "recriut 0", "fire 1", "recruit first", "new d20 maybe", "go %"} {
		if a, err := state.Actions.Decode(text); err == nil {
			t.Errorf("%q is %#v", text, a)
		}
	}
}

func TestADoubleTapActsOnce(t *testing.T) {
	plus, minus := link.Step{By: 1}, link.Step{By: -1}
	for name, c := range map[string]struct {
		first, second action.Action
		after         time.Duration
		away          float64
		acts          bool
	}{
		"on one button":        {game.Fire{}, game.Fire{}, 150, 3, false},
		"onto another":         {state.Done{}, state.Undo{}, 120, 0, false},
		"onto a stepper":       {state.Done{}, plus, 120, 0, false},
		"onto a field":         {state.Done{}, nil, 120, 0, false},
		"on a stepper":         {plus, plus, 120, 0, true},
		"onto another stepper": {plus, minus, 120, 0, false},
		"on a pool's faces":    {game.AddFace{Face: 6}, game.AddFace{Face: 5}, 120, 20, true},
		"after its last face":  {game.AddFace{Face: 6}, game.Begin{Face: 6}, 120, 0, false},
		"later":                {game.Fire{}, game.Fire{}, 400, 0, true},
		"elsewhere":            {game.Fire{}, state.Undo{}, 120, 60, true},
		"after no control":     {nil, game.Fire{}, 120, 0, true},
	} {
		var taps action.Taps
		first := taps.Admit(action.Tap{At: time.Second, Action: c.first})
		second := taps.Admit(action.Tap{At: time.Second + c.after*time.Millisecond, X: c.away, Action: c.second})
		if !first || second != c.acts {
			t.Errorf("%s: the taps act: %v, %v", name, first, second)
		}
	}
}
