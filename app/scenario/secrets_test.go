//go:build !wasm

package scenario

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/game/all"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/table"
	"github.com/mouche/mouche/rules/plan"
)

// secret is in every text that the game master keeps to themselves.
const secret = "Zzsecret"

// What a guest may know of an opponent or a neutral, written out apart from the code under test.
var (
	seenKeys = []string{"target", "cover", "move"}
	oddsKeys = []string{"defence", "parry", "fortune", "exposed", "shotat"}
)

// An evening is a random fight at a live table.
type evening struct {
	*room
	*rand.Rand
	players []*tab
	screen  *tab
	hidden  fight.ID
}

func TestGuestsReceiveNoSecret(t *testing.T) {
	for _, g := range all.New() {
		for _, hideOdds := range []bool{false, true} {
			t.Run(g.Key+strconv.FormatBool(hideOdds), func(t *testing.T) {
				t.Parallel()
				e := newEvening(t, g.Key, hideOdds)
				for range 120 {
					e.step()
				}
				if shots := len(e.master.Fight().Log); shots < 25 {
					t.Fatalf("only %d shots", shots)
				}
				for _, player := range e.players {
					e.search(player, true, !hideOdds)
				}
				e.search(e.screen, false, false)
				e.endsTheSame()
			})
		}
	}
}

func newEvening(t *testing.T, rules string, hideOdds bool) *evening {
	master := sampleMap(t, rules).apply(fight.Rename{Name: secret}).tap(goBack, `[value="new `+rules+` true"]`)
	for _, c := range master.Fight().Combatants {
		master.apply(fight.SetNote{Who: c.ID, Note: secret})
		if c.Side == fight.Characters {
			continue
		}
		master.apply(fight.SetScores{Who: c.ID, Scores: link.Form{"counter": {"987:" + secret}, "shoots": {"1:" + secret}}})
		if c.Armed() {
			master.apply(fight.RenameWeapon{Arm: c.InHand(), Name: secret})
		}
	}
	// The one who is hidden stands right beside another, where strays land.
	hidden, roster := master.combatant("Chief"), master.Fight().Roster()
	master.apply(fight.SetHidden{Who: hidden.ID, Hidden: true}, fight.RenameCombatant{Who: hidden.ID, Name: secret},
		fight.Move{Who: []fight.ID{hidden.ID}, By: roster[4].At().Plus(plan.Point{X: 80}).Minus(hidden.At())})

	e := &evening{room: invite(master), Rand: rand.New(rand.NewPCG(12, uint64(len(rules)))), hidden: hidden.ID}
	master.do(state.HideOdds{Hidden: hideOdds})
	e.players, e.screen = []*tab{e.seat(roster[0].Name), e.seat(roster[2].Name)}, e.join(true)
	return e
}

func (e *evening) step() {
	master, player := e.master.do(state.Select{}), e.players[e.IntN(len(e.players))]
	f := master.Fight()
	anyone := func() fight.ID { return f.Roster()[e.IntN(len(f.Roster()))].ID }
	nudge := plan.Point{X: 100 * (e.IntN(5) - 2), Y: 100 * (e.IntN(5) - 2)}
	fire := func(b *tab) {
		if len(b.all("#fire:not([disabled])")) > 0 {
			b.tap("#fire")
		}
	}
	switch e.IntN(10) {
	case 0:
		master.apply(fight.Move{Who: []fight.ID{anyone()}, By: nudge})
	case 1:
		player.do(table.Walk{Who: player.Guest.Place.Who, To: player.Guest.Who().At().Plus(nudge)})
	case 2:
		master.do(fight.SetRound{Round: f.Round + 1})
	case 3:
		if len(f.Log) > 0 {
			master.do(fight.Strike{Entry: f.Log[e.IntN(len(f.Log))].ID, Struck: true})
		}
	case 4, 5, 6:
		fire(master.do(state.Select{Who: anyone()}, state.Pick{Picking: state.PickingAnyone}, state.Touch{Who: anyone()}))
	default:
		fire(player.do(state.Touch{Who: anyone()}))
		if player.Notice.Bad {
			e.t.Fatalf("a shot aimed at the current view is refused: %s", player.Notice.Text)
		}
	}
}

// search fails if a guest has received anything that it may not know.
func (e *evening) search(guest *tab, sheets, odds bool) {
	f, setup := e.master.Fight(), e.master.Setup()
	banned := []string{secret, "=987", string(e.hidden), setup.Secret}
	for _, seat := range setup.Seats {
		banned = append(banned, seat.Token)
	}
	for _, frame := range e.received[guest] {
		for _, text := range banned {
			if strings.Contains(frame, text) {
				e.t.Fatalf("%s is in %s", text, frame)
			}
		}
	}

	allowed := seenKeys
	if odds {
		allowed = slices.Concat(seenKeys, oddsKeys)
	}
	for _, news := range e.news(guest) {
		for _, token := range news.Tokens {
			if sheets && token.Side == fight.Characters {
				continue
			}
			for key := range link.ParseQuery(token.Stats) {
				if !slices.Contains(allowed, key) {
					e.t.Fatalf("%s is in %+v", key, token)
				}
			}
			if slices.ContainsFunc(token.Weapons, func(w table.Weapon) bool { return w != table.Weapon{} }) {
				e.t.Fatalf("a weapon is in %+v", token)
			}
		}
		for _, line := range news.Lines {
			character := f.Find(f.Entry(line.ID).Shooter).Side == fight.Characters
			if !character && line.Dice != "" || line.Shot != "" && (!character || !odds) {
				e.t.Fatalf("dice or numbers are in %+v", line)
			}
		}
	}
}

// endsTheSame fails unless the changes, one after another, have given each guest what a newcomer gets.
func (e *evening) endsTheSame() {
	for _, guest := range e.guests {
		patched := *guest.Guest.View
		if fresh := *guest.reload().do(state.Redraw{}).Guest.View; !reflect.DeepEqual(patched, fresh) {
			e.t.Fatalf("patched:\n%+v\nfresh:\n%+v", patched, fresh)
		}
	}
}
