package state

import (
	"errors"

	"github.com/mouche/mouche/app/action"
	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/table"
	"github.com/mouche/mouche/app/words"
)

// A player is an action of this package's. Its type says what it does, so
// none can be left without a handler.
type player interface {
	action.Action
	play(m *Model) error
}

// A report is an action that the user did not take. It leaves the notice,
// and what is being typed, as they are.
type report interface {
	player
	report()
}

// Actions decodes the actions of a page. A test holds that it lists every
// type of action.
var Actions = action.NewTable(
	// Forms and dice.
	link.Type{}, link.Pick{}, link.Step{}, link.PutRow{}, link.SwitchRow{}, link.RemoveRow{},
	game.Fire{}, game.Finish{}, game.ClearDice{}, game.Begin{}, game.Enter{}, game.AddFace{},
	Commit{}, LeaveField{}, Detach{}, Grab{}, DragTo{}, Drop{},
	// Getting about.
	Go{}, Travel{}, RolledEarly{}, PlayGame{}, Done{}, Resume{}, Undo{}, Redo{},
	// Round the page.
	SwitchLang{}, Show{}, Confirm{}, Dismiss{}, Fold{}, Send{}, TypeInDialog{}, OpenPasted{},
	ToggleAwake{}, TakeUpdate{},
	// From the browser.
	Redraw{}, Copied{}, AwakeRefused{}, OfflineReady{}, UpdateReady{}, Persisted{}, Import{}, FileTooLarge{},
	// Characters and settings.
	Play{}, SaveCharacter{}, SaveWeapon{}, Enlist{}, SetHand{}, BackUp{},
	// Playing by links.
	Paste{}, AcceptReply{}, CopyLog{}, fight.Unawait{},
	// The live table.
	Heard{}, Dropped{}, Redial{}, Awoken{}, TakeOver{}, Overdue{},
	Invite{}, Probed{}, PutOnTable{}, CloseTable{}, AllowRealDice{}, HideOdds{}, FreeSeat{}, AnswerOffer{},
	Adjust{}, OfferCharacter{}, SendSheet{},
	table.Take{}, table.Stand{}, table.Offer{}, table.Walk{}, table.Fire{}, table.Revise{},
	// The list of fights.
	NewFight{}, PickImport{}, KeepPreview{}, Export{}, SaveRescue{}, BinFight{}, RestoreFight{},
	// A fight.
	Touch{}, Select{}, Pick{}, PickLeader{}, Expand{}, ShowGrid{}, Zoom{}, Frame{}, Nudge{},
	Measure{}, Press{}, Slide{}, Lift{}, LetGo{}, Wheel{}, Pan{},
	OpenGroup{}, Gather{}, SetGoal{}, March{}, MarchTyped{},
	Stance{}, Wield{}, Affect{}, DraftEffect{}, AddEffect{},
	SetCopies{}, TickParty{}, AddBystander{}, Unspare{},
	Cell{}, Repeat{}, StartVolley{}, CancelVolley{}, FireVolley{}, ShowRow{}, ShowAnyone{}, MoreLog{},
	Recruit{}, Duplicate{}, RemoveCombatant{}, FileShot{},
	fight.SetRound{}, fight.SetDistance{}, fight.SetOut{}, fight.Restore{},
	fight.Hold{}, fight.AddWeapon{}, fight.Strike{}, fight.Uncorrect{},
	fight.Follow{}, fight.SetHidden{}, fight.Pass{}, fight.Reorder{}, fight.Count{}, fight.SetAmmo{}, fight.Heal{},
)

// ErrUnhandled is the error of an action that has no place on the screen.
// Unless another tab has just changed that screen, it is a fault of the app.
var ErrUnhandled = errors.New("unhandled action")

// Update plays an action, and returns what the browser must then do. A
// refusal becomes the notice; the error is ErrUnhandled, or nil.
func (m *Model) Update(a action.Action) ([]Effect, error) {
	m.effects = nil
	_, passive := a.(report)
	if !passive {
		m.Notice = Notice{}
		if _, editing := a.(link.Edit); !editing && !isDrag(a) && burstOf(a) == (topic{}) {
			m.stopTyping()
		}
	}
	switch a.(type) {
	case link.Edit, game.Roll:
		m.adoptGuest()
	}
	err := m.catchUp(a)
	if err == nil {
		err = m.play(a)
	}
	m.refresh()
	m.tend()
	m.notePlay()
	if !passive {
		m.remember()
	}

	if errors.Is(err, ErrUnhandled) || errors.Is(err, link.ErrNoControl) {
		m.warn(words.New("Cette action ne s'applique plus ici : rien n'a changé.",
			"This action no longer applies here, so nothing has changed."))
		return m.effects, errors.Join(ErrUnhandled, errors.New(words.Excerpt(action.Encode(a))))
	}
	if err != nil {
		m.warn(err)
	}
	return m.effects, nil
}

func (m *Model) play(a action.Action) error {
	if m.Guest != nil {
		if played, err := m.playAsGuest(a); played {
			return err
		}
	}
	burst := burstOf(a)
	switch a := a.(type) {
	case player:
		return a.play(m)
	case link.Edit:
		return m.edit(a)
	case game.Roll:
		return m.roll(a)
	case fight.Hold: // the one command that the Shot page has a button for
		return m.command(a)
	case fight.AddWeapon:
		m.ask(Retype{fight.WeaponNameField.Key}) // or nothing on screen would seem to change
		return m.command(a)
	case fight.SetRound:
		return m.nextRound(a)
	case fight.Pass:
		return m.pass(a)
	case fight.Command:
		if m.Fight() != nil {
			return m.commandThen(a, step{topic: burst}, func(fight.Change) {})
		}
	}
	return ErrUnhandled
}

var errUnseen = words.New("Un autre onglet vient de modifier ce tir : vérifiez-le, puis recommencez.",
	"Another tab has just changed this shot: check it, then try again.")

// catchUp brings the screen in line with what other tabs have stored, before
// an action is played on it. It refuses to roll a shot that the user has yet
// to see.
func (m *Model) catchUp(a action.Action) error {
	shown := m.subject()
	if shown == nil {
		return nil
	}
	m.library.CatchUp(shown.ID)
	if m.library.Fight(shown.ID) == shown {
		return nil
	}
	seen, _ := m.Draft()
	m.refresh()
	now, _ := m.Draft()
	_, rolls := a.(game.Roll)
	if seen != nil && (rolls || a == Commit{}) && (now == nil || now.Link() != seen.Link()) {
		return errUnseen
	}
	return nil
}

// on returns the screen, if it is of the type that an action belongs to.
func on[S Screen](m *Model) (S, error) {
	screen, ok := m.Screen.(S)
	if !ok {
		return screen, ErrUnhandled
	}
	return screen, nil
}
