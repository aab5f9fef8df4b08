package state

import (
	"maps"
	"slices"
	"strings"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
	"github.com/mouche/mouche/rules/dice"
)

// A BoardScreen is a fight's main screen: its map or its grid, its log and its scene.
type BoardScreen struct {
	Fight  *fight.Fight
	Sheet  link.Sheet // the name and the scene
	Volley Volley     // nil unless one is being set up
}

// A Volley says whom each shooter will shoot at. It is immutable.
type Volley map[fight.ID]fight.ID

func (v Volley) equal(other Volley) bool { return (v == nil) == (other == nil) && maps.Equal(v, other) }

// volleyKey keeps a volley through a reload: a lone dot, which says that there
// is one, then each shooter and its target.
const volleyKey = "volley"

func (v Volley) form() link.Form {
	if v == nil {
		return nil
	}
	shots := []string{"."}
	for _, who := range slices.Sorted(maps.Keys(v)) {
		shots = append(shots, string(who+"."+v[who]))
	}
	return link.Form{volleyKey: shots}
}

func volleyIn(kept link.Form) Volley {
	if kept[volleyKey] == nil {
		return nil
	}
	v := Volley{}
	for _, shot := range kept[volleyKey] {
		who, foe, _ := strings.Cut(shot, ".")
		v[fight.ID(who)] = fight.ID(foe) // the board drops those who are not there
	}
	return v
}

// board returns a fight's board, with the volley that was being set up there.
// A cast has a list in its place.
func (m *Model) board(f *fight.Fight) Screen {
	if f.ID.IsCast() {
		return CastScreen{f}
	}
	return BoardScreen{Fight: f, Volley: m.Sitting(f.ID).volley}
}

func (s BoardScreen) query() string               { return Place{Fight: s.Fight.ID}.Query() }
func (s BoardScreen) identity() string            { return s.query() }
func (s BoardScreen) subject(l words.Lang) string { return l.Called(s.Fight.Name) }
func (s BoardScreen) fight() *fight.Fight         { return s.Fight }
func (s BoardScreen) sheet() link.Sheet           { return s.Sheet }

func (s BoardScreen) refreshed(m *Model) Screen {
	s.Fight = m.openFight(s.Fight.ID)
	if s.Fight == nil {
		return ListScreen{}
	}
	// A shot that is no longer possible leaves the volley, as it does the grid.
	s.Volley = maps.Clone(s.Volley)
	maps.DeleteFunc(s.Volley, func(shooter, target fight.ID) bool {
		who, foe := s.Fight.Find(shooter), s.Fight.Find(target)
		return fight.MayShoot(who, foe) != nil || !m.Odds(s.Fight, who, foe).Possible()
	})
	return s
}

func (s BoardScreen) fields() []*link.Field {
	return slices.Concat([]*link.Field{fight.NameField}, s.Fight.Book.SceneForm())
}

func (s BoardScreen) held() link.Form {
	return s.Fight.Scene.Form().With(fight.NameField.Key, s.Fight.Name)
}

func (s BoardScreen) showing(sheet link.Sheet) Screen {
	s.Sheet = sheet
	return s
}

func (s BoardScreen) keep(edited link.Sheet, f *link.Field) (Screen, fight.Command) {
	if f == fight.NameField {
		return s, fight.Rename{Name: f.In(edited.Values).Text}
	}
	return s, fight.SetScene{Scores: scores(edited, f)}
}

// VolleyOdds returns the chance that at least one shot of the volley hits.
func (m *Model) VolleyOdds(s BoardScreen) dice.Chance {
	var shots []fight.Odds
	for _, who := range s.Fight.Combatants {
		if foe := s.Fight.Find(s.Volley[who.ID]); foe != nil {
			shots = append(shots, m.Odds(s.Fight, who, foe))
		}
	}
	return fight.AnyHit(shots)
}

// LogPage is how many lines of the log show at first.
const LogPage = 12

// The actions of the board.
type (
	// Cell taps a cell of the grid: it opens the shot, or puts it in the
	// volley being set up.
	Cell struct{ Who, Foe fight.ID }
	// StartVolley starts setting up a volley.
	StartVolley struct{}
	// CancelVolley gives it up.
	CancelVolley struct{}
	// FireVolley rolls and logs its shots, in the fight's order.
	FireVolley struct{}
	// ShowRow unfolds one shooter's odds, or nobody's.
	ShowRow struct{ Who fight.ID }
	// ShowAnyone gives one shooter's row a cell for friends and neutrals too.
	ShowAnyone struct{ Who fight.ID }
	// MoreLog shows earlier lines of the log.
	MoreLog struct{}
	// Recruit adds a combatant to a side, and opens it.
	Recruit struct{ Side fight.Side }
)

func (Cell) Verb() string         { return "cell" }
func (StartVolley) Verb() string  { return "volley" }
func (CancelVolley) Verb() string { return "cancel-volley" }
func (FireVolley) Verb() string   { return "fire-volley" }
func (ShowRow) Verb() string      { return "row" }
func (ShowAnyone) Verb() string   { return "anyone" }
func (MoreLog) Verb() string      { return "more" }
func (Recruit) Verb() string      { return "recruit" }

func (a Cell) play(m *Model) error {
	board, err := m.bareBoard()
	if err != nil {
		return err
	}
	f := board.Fight
	if err := fight.MayShoot(f.Find(a.Who), f.Find(a.Foe)); err != nil {
		return err
	}
	if board.Volley == nil {
		m.goTo(m.aim(f, a.Who, a.Foe))
		return nil
	}
	if odds := m.Odds(f, f.Find(a.Who), f.Find(a.Foe)); !odds.Possible() {
		return words.Compose(func(l words.Lang) string { return l.T("Pas de tir : {}.", "No shot: {}.", odds.Obstacle.Say(l)) })
	}
	volley := maps.Clone(board.Volley)
	volley[a.Who] = a.Foe
	if board.Volley[a.Who] == a.Foe {
		delete(volley, a.Who)
	}
	return m.setVolley(volley, words.Compose(func(l words.Lang) string {
		return l.T("cible de « {} »", "the target of “{}”", l.Called(f.Find(a.Who).Name))
	}))
}

func (m *Model) setVolley(volley Volley, name words.Message) error {
	board, err := m.bareBoard()
	if err != nil {
		return err
	}
	m.Sitting(board.Fight.ID).Group.Open = false
	s := step{name: name, before: m.moment()}
	board.Volley = volley
	m.Screen = board
	m.record(s)
	return nil
}

func (StartVolley) play(m *Model) error {
	return m.setVolley(Volley{}, words.New("préparation d'une salve", "setting up a volley"))
}

func (CancelVolley) play(m *Model) error {
	return m.setVolley(nil, words.New("abandon de la salve", "cancelling the volley"))
}

func (FireVolley) play(m *Model) error {
	board, err := on[BoardScreen](m)
	if err != nil {
		return err
	}
	var shots []fight.Shot
	for _, who := range board.Fight.Combatants {
		foe, aimed := board.Volley[who.ID]
		if !aimed {
			continue
		}
		shot, err := m.rolled(board.Fight, who.ID, foe)
		if err != nil {
			return err
		}
		shots = append(shots, shot)
	}
	if shots == nil {
		return errImpossible
	}
	m.Throws++
	return m.log(shots, func(*fight.Fight, *fight.Entry) {
		board.Volley = nil
		m.Screen = board
	})
}

func (a ShowRow) play(m *Model) error {
	_, s, err := m.sitting()
	if err == nil {
		s.Row = a.Who
	}
	return err
}

func (a ShowAnyone) play(m *Model) error {
	_, s, err := m.sitting()
	if err == nil {
		s.Anyone = a.Who
	}
	return err
}

func (MoreLog) play(m *Model) error {
	_, s, err := m.sitting()
	if err == nil {
		s.Lines += 4 * LogPage
	}
	return err
}

func (a Recruit) play(m *Model) error {
	name := m.Lang.T("Personnage", "Character")
	switch a.Side {
	case fight.Opponents:
		name = m.Lang.T("Adversaire", "Opponent")
	case fight.Neutrals:
		name = m.Lang.T("Neutre", "Neutral")
	default:
	}
	if m.Dialog == EnlistDialog && m.ticked() {
		if err := (Enlist{}).play(m); err != nil {
			return err
		}
	}
	m.Dialog = NoDialog
	if err := m.recruit(fight.Blank(name, a.Side)); err != nil {
		return err
	}
	m.ask(NameIt{})
	return nil
}

// recruit adds a combatant to the fight on screen, and opens it.
func (m *Model) recruit(like fight.Combatant) error {
	f := m.Fight()
	if f == nil {
		return ErrUnhandled
	}
	m.leave()
	return m.commandThen(fight.Recruit{ID: fight.NewID(m.random), Like: like}, step{}, func(change fight.Change) {
		m.Screen = EditorScreen{Fight: f, Who: change.Combatants[0].After}
	})
}
