package state

import (
	"slices"
	"strings"

	"github.com/mouche/mouche/app/action"
	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
)

// What the device remembers between visits, besides its fights and its casts.

// The keys of the memory.
const (
	placeKey = "place" // where the user last did something
	diceKey  = "dice"  // a Hand
	boardKey = "board" // gridBoard, for someone who wants no map
	rollsKey = "rolls" // links, a line each, the latest first
)

const gridBoard = "grid"

// shotKey holds the user's own shot of a game, as ShotScreen.kept writes it.
func shotKey(g *game.Game) string { return "shot." + g.Key }

func (m *Model) recall(key string) string {
	if m.memory == nil {
		return ""
	}
	return m.memory.Get(key)
}

// wake sets a new model as the device was left.
func (m *Model) wake() {
	place := link.ParseQuery(m.recall(placeKey))
	if g := m.Games.Of(place); g != nil {
		m.Game = g
	}
	m.LastFight = placeIn(place).Fight
	m.wakeSettings()
}

func (m *Model) wakeSettings() {
	m.Hand = handOf(m.recall(diceKey))
	m.Grid = m.recall(boardKey) == gridBoard
}

// home returns the screen of the bare address: where the user left off.
func (m *Model) home() Screen {
	if id := placeIn(link.ParseQuery(m.recall(placeKey))).Fight; id != "" {
		if f := m.Library().Fight(id); f != nil && !f.Binned {
			return m.board(f)
		}
	}
	return m.ownShot(m.Game)
}

// remember notes where an action of the user's has left them. Someone else's
// link, the rules and the lists are nowhere to come back to.
func (m *Model) remember() {
	if m.memory == nil {
		return
	}
	place := link.Form{game.RulesKey: {m.Game.Key}}
	switch screen := m.Screen.(type) {
	case ShotScreen:
		if !screen.Own {
			return
		}
		// An example that nobody has touched is not the user's shot yet.
		if g := screen.Draft.Game; m.recall(shotKey(g)) != "" || !screen.alike(m.ownShot(g)) {
			m.memory.Set(shotKey(g), screen.kept())
		}
	case fightScreen:
		if screen.fight().ID.IsCast() {
			return
		}
		place[fightKey] = []string{string(screen.fight().ID)}
		place[game.RulesKey] = link.ParseQuery(m.recall(placeKey))[game.RulesKey]
	default:
		return
	}
	m.memory.Set(placeKey, place.Encode())
}

// MaxRolls is how many rolls of the Shot page are remembered.
const MaxRolls = 50

// Rolls returns the links of the last rolls of the Shot page, the latest first.
func (m *Model) Rolls() []string { return strings.Fields(m.recall(rollsKey)) }

func (m *Model) keepRolls(rolls []string) {
	m.memory.Set(rollsKey, strings.Join(rolls[:min(len(rolls), MaxRolls)], "\n"))
}

// noteRoll remembers the Shot page's roll after a change of its dice. Unless
// that change began a new roll, it amends the last.
func (m *Model) noteRoll(begun bool) {
	shot, alone := m.Screen.(ShotScreen)
	if begun {
		m.lastRoll = ""
	}
	if !alone || m.memory == nil || !shot.Draft.Settled() {
		return
	}
	rolls := m.Rolls()
	if i := slices.Index(rolls, m.lastRoll); i >= 0 {
		rolls = slices.Delete(rolls, i, i+1)
	}
	m.lastRoll = shot.Draft.Link()
	m.keepRolls(slices.Insert(rolls, 0, m.lastRoll))
}

// A Hand says how the user rolls, and so which pad is kept in view.
type Hand string

// The hands.
const (
	AppDice    Hand = ""
	RealDice   Hand = "real"
	FaceByFace Hand = "faces" // real dice, of which a pool's are tapped one by one
)

func handOf(text string) Hand {
	if hand := Hand(text); hand == RealDice || hand == FaceByFace {
		return hand
	}
	return AppDice
}

// SetHand changes how the user rolls.
type SetHand struct{ Hand Hand }

func (SetHand) Verb() string { return "hand" }

func (a SetHand) play(m *Model) error {
	m.setHand(handOf(string(a.Hand)))
	return nil
}

func (m *Model) setHand(hand Hand) {
	if m.memory != nil {
		m.Hand = hand
		m.memory.Set(diceKey, string(hand))
	}
}

// noteHand follows the way in which the user has just begun a roll.
func (m *Model) noteHand(a action.Action) {
	_, byHand := a.(game.Begin)
	switch {
	case a == game.Fire{}:
		m.setHand(AppDice)
	case byHand && m.Hand == AppDice:
		m.setHand(RealDice)
	}
}

// Cast returns the user's characters of a game. It reads no fight, so a single
// shot never waits for them.
func (m *Model) Cast(g *game.Game) *fight.Fight { return m.casts().Fight(fight.CastID(g.Key)) }
