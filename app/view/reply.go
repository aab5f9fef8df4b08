package view

import (
	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/ui"
	"github.com/mouche/mouche/app/words"
)

// The parts of playing by links.

// Replies is the dialog that says what became of each pasted link.
type Replies struct {
	Voice state.Voice
	All   []state.Reply
}

func (v Replies) node() ui.Node { return ui.Component(v) }

// Render implements ui.Props.
func (v Replies) Render() ui.Node {
	l, waiting := v.Voice.Lang, false
	items := ui.Each(v.All, func(n int, r state.Reply) ui.Node {
		fate, next := r.Fate[l], ui.Slot(r.Opens, ui.E("a.button", ui.A{"href", "?" + r.Address}, ui.T(l.T("Ouvrir", "Open"))))
		if r.Fate.Empty() {
			waiting = true
			fate = l.T("Pas encore noté : il diffère du tir préparé.", "Not logged yet: it differs from the prepared shot.")
			next = press("button", state.AcceptReply{N: n}, l.T("Noter quand même", "Log it anyway"))
		}
		return ui.Box("li", ui.Text("b", r.Title[l]), ui.Text("p", fate), ui.Box("div.alarm", paragraphs(r.Changes[l])...), next)
	})
	done := l.T("Terminé", "Done")
	if waiting {
		done = l.T("Ne pas noter", "Do not log")
	}
	return ui.Box("div.offers", ui.Box("ul.replies", items...), press("button solid", state.Show{}, done))
}

// Awaited lists the shots that have been sent to players.
type Awaited struct {
	Lang  words.Lang
	Book  *fight.Rulebook
	Links []string
}

// Render implements ui.Props.
func (v Awaited) Render() ui.Node {
	l := v.Lang
	items := ui.Each(v.Links, func(_ int, shot string) ui.Node {
		d := v.Book.Draft(link.ParseQuery(shot))
		duel := l.Called(fight.Duel(l, d))
		return ui.Box("li",
			ui.Box("span.about", ui.Text("b", duel), ui.Text("small", state.Summary(l, d))),
			sign(fight.Unawait{Ticket: fight.TicketOf(shot)}, "×", l.T("Ne plus attendre {}", "Stop waiting for {}", duel)))
	})
	return ui.Slot(len(items) > 0, ui.Box("section.card awaited",
		ui.Box("div.bar", ui.Text("h2", l.T("Tirs attendus", "Awaited shots")), pasteButton(l, "quiet", true)),
		ui.Box("ul.list", items...)))
}

// Offers is a dialog of buttons.
type Offers struct{ All []Offer }

func (v Offers) node() ui.Node { return ui.Component(v) }

// Render implements ui.Props.
func (v Offers) Render() ui.Node {
	return ui.Box("div.offers", ui.Each(v.All, func(_ int, o Offer) ui.Node { return o.draw() })...)
}

// logOffersOf offers the last volley and the latest rounds, in parts that fit a chat.
func logOffersOf(m *state.Model, f *fight.Fight) Offers {
	const mostRounds = 6
	l := m.Lang
	var v Offers
	offer := func(round int, label string) {
		parts := m.LogParts(round)
		for i := range parts {
			detail := ui.If(len(parts) > 1, l.T("message {} sur {}", "message {} of {}", words.Int(i+1), words.Int(len(parts))))
			v.All = append(v.All, Offer{label, detail, state.CopyLog{Round: round, Part: i}})
		}
	}
	if len(m.Sitting(f.ID).Latest) > 1 {
		offer(0, l.T("La dernière salve", "The last volley"))
	}
	rounds := state.CopiedRounds(f)
	for _, round := range rounds[:min(len(rounds), mostRounds)] {
		offer(round, state.RoundName(l, round))
	}
	v.All = append(v.All, Offer{l.T("Tout le journal", "The whole log"), l.T("d'un seul tenant, pour un document", "in one piece, for a document"), state.Send{Parcel: state.LogParcel}})
	return v
}

// Uncopied shows a text that the browser would not copy.
type Uncopied struct {
	Lang words.Lang
	Text string
}

func (v Uncopied) node() ui.Node { return ui.Component(v) }

// Render implements ui.Props.
func (v Uncopied) Render() ui.Node {
	l := v.Lang
	return ui.Box("div.offers",
		ui.E("p", ui.A{"role", "alert"}, ui.T(l.T("Le navigateur refuse de copier. Sélectionnez ce texte et copiez-le.", "The browser refuses to copy. Select this text and copy it."))),
		ui.E("p.uncopied", ui.A{"tabindex", "0"}, ui.T(v.Text)))
}
