package state

import (
	"cmp"
	"slices"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
)

// Playing by links: the game master sends a prepared shot, and a player sends it back with its dice.

// A Reply is a pasted link, and what became of it.
type Reply struct {
	Address string
	Title   words.Message
	Fate    words.Message // empty while it waits for the game master
	Changes [2][]string   // from the shot that was prepared, in each language
	Opens   bool          // it is no reply for a fight here, and can only be opened
}

// FileShot puts the Shot page's shot in the log of the fight that it was
// prepared in, once.
type FileShot struct{}

// AcceptReply logs one of the Replies, though it differs from the shot that was prepared.
type AcceptReply struct{ N int }

func (FileShot) Verb() string    { return "file" }
func (AcceptReply) Verb() string { return "accept-reply" }

var (
	errElsewhere = words.New("Le combat de ce tir n'est pas sur cet appareil.", "This shot's fight is not on this device.")
	added        = words.New("Tir ajouté au journal.", "Shot added to the log.")
)

func ticketOf(d *game.Draft) (fight.Ticket, bool) {
	return fight.ParseTicket(game.Ticket.In(d.Values).Text)
}

// Claim returns the fight that a shot was prepared in, if it is on this
// device, and the shot's entry, if it is in the log.
func (m *Model) Claim(d *game.Draft) (*fight.Fight, *fight.Entry) {
	ticket, ok := ticketOf(d)
	if !ok || m.Device == nil {
		return nil, nil
	}
	m.Library().CatchUp(ticket.Fight)
	f := m.library.Fight(ticket.Fight)
	if f == nil || f.Book.Game != d.Game {
		return nil, nil
	}
	return f, f.Filed(ticket)
}

// Answering reports whether the Shot page holds a player's roll of a shot
// prepared on another device. The player may well have kept a copy of the
// fight, but that awaits nothing.
func (m *Model) Answering() bool {
	shot, ok := m.Screen.(ShotScreen)
	if !ok || m.Device == nil || !game.Ticket.Given(shot.Draft.Values) || !shot.Draft.Settled() {
		return false
	}
	f, filed := m.Claim(shot.Draft)
	ticket, _ := ticketOf(shot.Draft)
	return f == nil || filed == nil && f.Prepared(ticket) == ""
}

// firstRoll returns a prepared shot with the dice that this device has already
// rolled for it, so that opening its link again is no second try.
func (m *Model) firstRoll(d *game.Draft) *game.Draft {
	ticket, prepared := ticketOf(d)
	if !prepared || d.HasDice() {
		return d
	}
	for _, roll := range slices.Backward(m.Rolls()) {
		if form := link.ParseQuery(roll); form.Get(game.Ticket.Key) == ticket.String() && m.Games.Of(form) == d.Game {
			return d.Game.Draft(formOf(d.Game, form))
		}
	}
	return d
}

var errRolled = words.New("Ce tir est déjà joué : il ne se relance pas.", "This shot has been rolled, and is not rolled again.")

// expected returns the link that a reply should match, dice aside: the one that
// was sent, or else the shot as the fight has it now.
func expected(f *fight.Fight, ticket fight.Ticket) string {
	who, foe := f.Find(ticket.Shooter), f.Find(ticket.Foe)
	if sent := f.Prepared(ticket); sent != "" || who == nil || foe == nil {
		return sent
	}
	return f.Book.Draft(f.Form(who, foe)).Link()
}

// Tampering words how a shot differs from the link that it was prepared as.
func Tampering(l words.Lang, prepared string, d *game.Draft) []string {
	if prepared == "" {
		return nil
	}
	return link.Differences(l, d.Game.Draft(link.ParseQuery(prepared)).Sheet, d.Sheet)
}

// examine says what is to become of a shot that was pasted, and changes nothing.
func (m *Model) examine(d *game.Draft) Reply {
	r := Reply{Address: d.Link(), Title: words.Compose(func(l words.Lang) string { return words.Join(fight.Duel(l, d), Summary(l, d)) })}
	ticket, ticketed := ticketOf(d)
	switch f, filed := m.Claim(d); {
	case !ticketed:
		r.Opens, r.Fate = true, words.New("Ce tir ne vient d'aucun combat.", "This shot comes from no fight.")
	case f == nil || f.Binned:
		r.Opens, r.Fate = true, errElsewhere
	case !d.Settled():
		r.Opens, r.Fate = true, words.New("Ce tir n'a pas tous ses dés.", "This shot lacks some of its dice.")
	case filed != nil:
		r.Fate = cmp.Or(SecondRoll(d, f.Book.Replay(filed.Shot)), fight.ErrAlreadyLogged)
	default:
		for _, l := range []words.Lang{words.FR, words.EN} {
			r.Changes[l] = Tampering(l, expected(f, ticket), d)
		}
	}
	return r
}

// SecondRoll words a reply whose dice are not those logged for its ticket. It is empty for any other.
func SecondRoll(d, logged *game.Draft) words.Message {
	if sameDice(d, logged) {
		return words.Message{}
	}
	return words.Compose(func(l words.Lang) string {
		return l.T("C'est un second jet pour ce tir, et il n'est pas noté ({}). Le journal garde le premier : {}.",
			"This is a second roll for this shot, and it is not logged ({}). The log keeps the first: {}.", diceOf(l, d), Verdict(l, logged))
	})
}

// receive logs one of several pasted links, if nothing stands in its way.
func (m *Model) receive(address string) Reply {
	d := m.replyAt(address)
	if d == nil {
		return Reply{Address: address, Opens: true, Title: words.New("Un autre lien", "Another link"), Fate: words.New("Ce n'est pas un tir entier.", "It is not a whole shot.")}
	}
	r := m.examine(d)
	if r.Fate.Empty() && r.Changes[m.Lang] == nil {
		r.Fate = m.logReply(d)
	}
	return r
}

// logReply logs a reply in its fight, whose board it shows, and says how that went.
func (m *Model) logReply(d *game.Draft) words.Message {
	f, _ := m.Claim(d)
	if f == nil {
		return errElsewhere
	}
	if board, ok := m.Screen.(BoardScreen); !ok || board.Fight.ID != f.ID {
		m.goTo(m.board(f))
		m.refresh()
	}
	if err := m.log([]fight.Shot{replyShot(f, d)}, func(*fight.Fight, *fight.Entry) {}); err != nil {
		return words.Cause(err)
	}
	return added
}

func replyShot(f *fight.Fight, d *game.Draft) fight.Shot {
	ticket, _ := ticketOf(d)
	shot := fight.Shot{Ticket: ticket, Link: d.Link(), Dice: fight.Player}
	if prepared := expected(f, ticket); Tampering(words.EN, prepared, d) != nil {
		shot.Prepared = prepared
	}
	return shot
}

func (a AcceptReply) play(m *Model) error {
	if m.Dialog != RepliesDialog || a.N < 0 || a.N >= len(m.Replies) || !m.Replies[a.N].Fate.Empty() {
		return ErrUnhandled
	}
	m.Replies = slices.Clone(m.Replies)
	m.Replies[a.N].Fate = m.logReply(m.replyAt(m.Replies[a.N].Address))
	return nil
}

func (FileShot) play(m *Model) error {
	shot, err := on[ShotScreen](m)
	if err != nil {
		return err
	}
	return m.file(shot.Draft)
}

// leaveShot goes from a shot of a fight to its board.
func (m *Model) leaveShot() {
	if _, shot := m.Draft(); shot && m.Fight() != nil {
		m.goTo(m.board(m.Fight()))
		m.refresh()
	}
}

// file logs one reply and shows it, unless the game master has first to see how it differs.
func (m *Model) file(reply *game.Draft) error {
	onMap := m.OnBoard() && !m.Grid
	// Leaving may log typed dice under this very ticket, so it comes first.
	m.leave()
	f, filed := m.Claim(reply)
	switch {
	case f == nil || !reply.Settled():
		return ErrUnhandled
	case m.openFight(f.ID) == nil:
		return nil
	}
	r := m.examine(reply)
	if filed != nil {
		m.Screen = EntryScreen{Fight: f, Entry: filed}
		m.tell(r.Fate[m.Lang], nil)
		return nil
	}
	m.Screen = m.board(f)
	m.refresh()
	if r.Changes[m.Lang] != nil {
		m.show(RepliesDialog)
		m.Replies = []Reply{r}
		return nil
	}
	err := m.log([]fight.Shot{replyShot(f, reply)}, func(f *fight.Fight, e *fight.Entry) { m.Screen = EntryScreen{Fight: f, Entry: e, OnMap: onMap} })
	if err == nil {
		m.tell(added[m.Lang], Undo{})
	}
	return err
}

// await notes that the shot being aimed has gone to a player, and gives the
// screen a new ticket, for the next.
func (m *Model) await(aim AimScreen) error {
	if err := m.command(fight.Await{Link: aim.Draft.Without(link.Roll).Link()}); err != nil {
		return err
	}
	aim.ticket = m.newTicket(aim.Fight, aim.Who.ID, aim.Foe.ID)
	m.Screen = aim
	return nil
}
