package fight

import (
	"slices"

	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
)

// MaxAwaited is how many prepared shots a fight can wait for.
const MaxAwaited = MaxCombatants

// TicketOf returns the ticket in a shot's link, which is zero if it has none.
func TicketOf(shot string) Ticket {
	ticket, _ := ParseTicket(link.ParseQuery(shot).Get(game.Ticket.Key))
	return ticket
}

// Prepared returns the link that was sent with a ticket, or "" if it is not awaited.
func (h *Header) Prepared(t Ticket) string {
	if i := slices.IndexFunc(h.Awaited, func(shot string) bool { return TicketOf(shot) == t }); i >= 0 {
		return h.Awaited[i]
	}
	return ""
}

// Await notes a shot that has been sent to a player, without its dice.
type Await struct{ Link string }

// Unawait stops waiting for one.
type Unawait struct{ Ticket }

func (Unawait) Verb() string { return "unawait" }

func (c Await) plan(f *Fight) (Change, error) {
	return f.editHeader(words.New("envoi d'un tir à jouer", "sending a shot to roll"), func(h *Header) {
		h.Awaited = append(slices.Clone(h.Awaited), c.Link)
	})
}

func (c Unawait) plan(f *Fight) (Change, error) {
	return f.editHeader(words.New("abandon d'un tir attendu", "giving up on a shot"), func(h *Header) { h.stopAwaiting(c.Ticket) })
}

func (h *Header) stopAwaiting(t Ticket) {
	h.Awaited = slices.DeleteFunc(slices.Clone(h.Awaited), func(shot string) bool { return TicketOf(shot) == t })
}
