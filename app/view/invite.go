package view

import (
	"cmp"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/table"
	"github.com/mouche/mouche/app/ui"
	"github.com/mouche/mouche/app/wire"
	"github.com/mouche/mouche/app/words"
)

// Inviting is the dialog in which the game master runs the live table.
type Inviting struct {
	Lang    words.Lang
	Reach   state.Reach
	Address string
	Local   bool   // no other device can reach it
	Other   string // the fight on the table, if it is not the one on screen
	Status  string
	Seats   []SeatRow
	Options []Tag
}

// A SeatRow is a player's seat.
type SeatRow struct {
	Name      string
	Connected bool
}

func invitingOf(m *state.Model, f *fight.Fight) Inviting {
	l, setup := m.Lang, m.Setup()
	v := Inviting{Lang: l, Reach: m.Reach}
	tabled := m.Tabled()
	if tabled == nil || m.Reach == state.NoRelay {
		return v
	}
	v.Address, v.Local, v.Status = m.Invitation(false), setup.Invitation.Local, hostStatus(m)
	if tabled.ID != f.ID {
		v.Other = l.Called(tabled.Name)
	}
	for _, seat := range setup.Seats {
		v.Seats = append(v.Seats, SeatRow{seat.Name, m.Connected(seat)})
	}
	v.Options = []Tag{
		{Label: l.T("Vrais dés des joueurs", "Players' real dice"), Look: chosenIf(setup.RealDice), Do: state.AllowRealDice{Allowed: !setup.RealDice}},
		{Label: l.T("Cacher les chances", "Hide the odds"), Look: chosenIf(setup.HideOdds), Do: state.HideOdds{Hidden: !setup.HideOdds}},
	}
	return v
}

// hostStatus says how the table stands, from this tab.
func hostStatus(m *state.Model) string {
	l, counts := m.Lang, m.Attendance()
	switch {
	case !m.Line.Running():
		return l.T("Tenue par un autre onglet", "Run by another tab")
	case !m.Line.Open:
		return cmp.Or(refusalText(l, m.Line.Refusal), l.T("Connexion…", "Connecting…"))
	}
	return words.Join(l.T("En direct", "Live"),
		l.Count(counts[table.Players], words.Both("joueur", "player"), words.Both("joueurs", "players")),
		ui.If(counts[table.Watchers] > 0, l.Count(counts[table.Watchers], words.Both("spectateur", "watcher"), words.Both("spectateurs", "watchers"))))
}

func refusalText(l words.Lang, code wire.Code) string {
	switch code {
	case wire.TableFull:
		return l.T("La table est complète ({} invités). Nouvel essai sous peu…", "The table is full ({} guests). Trying again shortly…", words.Int(wire.MaxGuests))
	case wire.ServerFull:
		return l.T("Le serveur n'a plus de place. Nouvel essai sous peu…", "The server has no room left. Trying again shortly…")
	case wire.TooFast, wire.TooLarge:
		return l.T("Le serveur a refusé un envoi trop rapide ou trop long. Reconnexion…", "The server refused a message that was too quick or too long. Reconnecting…")
	default:
		return ""
	}
}

func (v Inviting) node() ui.Node { return ui.Component(v) }

// Render implements ui.Props.
func (v Inviting) Render() ui.Node {
	l := v.Lang
	if v.Address == "" {
		return v.without()
	}
	seats := ui.Each(v.Seats, func(_ int, seat SeatRow) ui.Node {
		presence := l.T("absent", "away")
		if seat.Connected {
			presence = l.T("en ligne", "online")
		}
		return ui.Box("li", ui.Box("span.about", ui.Text("b", l.Called(seat.Name)), ui.Text("small", presence)),
			button("quiet", state.FreeSeat{Name: seat.Name}, ui.A{"aria-label", l.T("Libérer « {} »", "Free “{}”", seat.Name)}, ui.T(l.T("Libérer", "Free"))))
	})
	local := l.T("Ce serveur n'écoute que cette machine : ce lien ne vaut que pour une autre fenêtre. Pour l'ouvrir aux autres, lancez Mouche avec -addr 0.0.0.0:8080.",
		"This server listens on this machine alone, so the link serves only another window. To open it to others, start Mouche with -addr 0.0.0.0:8080.")
	return ui.Box("div.sharing",
		ui.Slot(v.Other != "", ui.Box("div.banner",
			ui.Text("p", l.T("Les joueurs voient « {} ».", "The players see “{}”.", v.Other)),
			press("button solid", state.PutOnTable{}, l.T("Leur montrer ce combat", "Show them this fight")))),
		ui.Box("div.offers",
			ui.E("p.live", ui.A{"role", "status"}, ui.T(v.Status)),
			button("button primary", state.Send{Parcel: state.InviteParcel}, ui.A{"autofocus", "true"}, ui.T(l.T("Copier l'invitation", "Copy the invitation"))),
			Offer{l.T("Copier le lien pour un écran", "Copy the link for a screen"), l.T("affichage seul : télévision, diffusion", "display only: a television or a stream"), state.Send{Parcel: state.WatchParcel}}.draw(),
			ui.Box("div.tags", tags(v.Options)...),
			ui.Box("ul.list", seats...)),
		ui.Box("div.address",
			ui.Slot(!v.Local, ui.Component(QRCode{l, v.Address})),
			ui.E("input", ui.A{"id", "invite-link", "readonly", "true", "value", v.Address, "aria-label", l.T("Invitation", "Invitation")}),
			ui.Text("p.note", ui.If(v.Local, local))),
		ui.Box("div.row",
			press("quiet", state.CloseTable{}, l.T("Fermer la table", "Close the table")),
			press("quiet danger", state.Show{Dialog: state.ChangeLinkDialog}, l.T("Changer le lien…", "Change the link…"))))
}

// without says why there is no table, and offers links in its place.
func (v Inviting) without() ui.Node {
	l := v.Lang
	why := l.T("Le serveur ne répond pas, et une table en direct passe par lui.", "The server does not answer, and a live table goes through it.")
	switch v.Reach {
	case state.NoRelay:
		why = l.T("Ce site n'a pas de table en direct : c'est un site statique, ou son relais est coupé.",
			"This site has no live table: it is a static site, or its relay is off.")
	case state.Asking, state.Reachable:
		return ui.Text("p", l.T("Ouverture de la table…", "Opening the table…"))
	case state.Unreachable:
	}
	return ui.Box("div.offers",
		ui.E("p", ui.A{"role", "alert"}, ui.T(why)),
		ui.Text("p", l.T("Vous pouvez jouer par liens : préparez un tir, puis Partager, et collez ici la réponse du joueur.",
			"You can play by links: set up a shot, then Share, and paste the player's reply here.")),
		ui.Box("div.row", press("button primary", state.Show{Dialog: state.ShareDialog}, l.T("Partager par lien", "Share by link")), pasteButton(l, "button", true)))
}

// LiveButton opens that dialog, and shows whether the fight is on the table.
type LiveButton struct {
	Lang   words.Lang
	Status string // empty unless it is
	Open   bool
}

func liveButtonOf(m *state.Model, f *fight.Fight) LiveButton {
	if m.Setup().Fight != f.ID {
		return LiveButton{Lang: m.Lang}
	}
	return LiveButton{m.Lang, hostStatus(m), m.Line.Open}
}

func (v LiveButton) node() ui.Node { return ui.Component(v) }

// Render implements ui.Props.
func (v LiveButton) Render() ui.Node {
	class := "button invite" + ui.If(v.Open, " on") + ui.If(v.Status != "" && !v.Open, " waiting")
	return button(class, state.Invite{}, ui.A{"id", "invite"},
		icon(inviteIcon), ui.Text("span", v.Lang.T("Inviter", "Invite")), ui.Text("small", v.Status))
}

// hostBanners returns what the game master must answer, wherever they are.
func (b Banners) hostBanners() []ui.Node {
	l := b.Lang
	var banners []ui.Node
	if b.Replaced {
		banners = append(banners, ui.E("div.banner", ui.A{"role", "status"},
			ui.Text("p", l.T("Un autre onglet tient la table en direct.", "Another tab is running the live table.")),
			press("button", state.TakeOver{}, l.T("La reprendre ici", "Run it here"))))
	}
	for _, offer := range b.Offers {
		banners = append(banners, ui.E("div.banner", ui.A{"role", "status"},
			ui.Text("p", l.T("Un joueur propose « {} » : {}.", "A player offers “{}”: {}.", l.Called(offer.Label), offer.Detail)),
			ui.Box("div.row",
				press("button solid", state.AnswerOffer{Name: offer.Label, Accepted: true}, l.T("Accepter", "Accept")),
				press("button", state.AnswerOffer{Name: offer.Label}, l.T("Refuser", "Decline")))))
	}
	return banners
}
