package view

import (
	"github.com/mouche/mouche/app/action"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/ui"
	"github.com/mouche/mouche/app/words"
)

// Dialog is the window over the page, which is empty while it is closed.
type Dialog struct {
	Lang    words.Lang
	Title   string
	Content Part
	Toast   Toast
}

func dialogOf(m *state.Model) Dialog {
	l := m.Lang
	d := Dialog{Lang: l, Toast: toastOf(m, m.Dialog != state.NoDialog)}
	switch m.Dialog {
	case state.ShareDialog:
		d.Title, d.Content = l.T("Partager", "Share"), sharingOf(m)
	case state.PasteDialog:
		d.Title, d.Content = l.T("Coller un lien", "Paste a link"), Pasting{l, m.Pasted}
	case state.EmptyFightsDialog, state.EmptyCombatantsDialog:
		d.Title, d.Content = l.T("Vider la corbeille ?", "Empty the bin?"), emptyingOf(m)
	case state.EraseDamagedDialog:
		d.Title = l.T("Effacer ce qui est abîmé ?", "Erase what is damaged?")
		d.Content = Erasing{l, l.T(
			"Ce que Mouche n'a pas pu lire sera effacé pour de bon. Ce qu'il montre est gardé.",
			"What Mouche could not read will be erased for good. What it shows is kept.")}
	case state.DropWeaponDialog:
		d.Title = l.T("Retirer cette arme ?", "Remove this weapon?")
		d.Content = Erasing{l, l.T("L'arme en main et ses scores seront effacés.", "The weapon in hand and its scores will be erased.")}
	case state.NoDialog:
	}
	return d
}

// Render implements ui.Props.
func (d Dialog) Render() ui.Node {
	if d.Content == nil {
		return ui.Box("dialog")
	}
	return ui.E("dialog", ui.A{"aria-label", d.Title}, ui.Box("div",
		ui.Box("div.bar", ui.Text("h2", d.Title), sign(state.Show{}, "×", d.Lang.T("Fermer", "Close"))),
		d.Content.node(),
		ui.Component(d.Toast)))
}

// Sharing offers what the page can send.
type Sharing struct {
	Lang     words.Lang
	Address  string // empty if it would be too long
	Offers   []Offer
	CanShare bool
	Note     string
}

// An Offer is a button that says what it does.
type Offer struct {
	Label, Detail string
	Do            action.Action
}

func sharingOf(m *state.Model) Sharing {
	l := m.Lang
	s := Sharing{Lang: l, Address: m.Parcel(state.LinkParcel), CanShare: m.Device.CanShare}
	offer := func(parcel state.Parcel, label, detail string) {
		if m.Parcel(parcel) != "" {
			s.Offers = append(s.Offers, Offer{label, detail, state.Send{Parcel: parcel}})
		}
	}
	offer(state.MessageParcel, l.T("Copier le message", "Copy the message"),
		l.T("résultat, calcul et lien", "result, working and link"))
	offer(state.PlayersParcel, l.T("Copier pour les joueurs", "Copy for the players"),
		l.T("le verdict seul, sans chiffre ni lien", "the verdict alone, with no figure or link"))
	offer(state.PreparedParcel, l.T("Copier le tir à jouer", "Copy the shot to roll"),
		l.T("sans les dés : un joueur les lancera", "without dice, for a player to roll"))

	switch d, shot := m.Draft(); {
	case shot && d.Rolled():
		s.Note = l.T("Un lien rejoue un jet ; il ne prouve pas que le jet était honnête.",
			"A link replays a roll; it does not prove that the roll was fair.")
	case !shot && m.Fight() != nil:
		s.Note = l.T("Le lien porte les combattants et tous leurs scores, sans le journal.",
			"The link carries the combatants and all their scores, without the log.")
		if s.Address == "" {
			s.Note = l.T("Ce combat est trop grand pour un lien. Envoyez son fichier.", "This fight is too large for a link. Send its file.")
		}
		s.Offers = append(s.Offers, Offer{
			l.T("Exporter le fichier", "Export the file"),
			l.T("tout le combat, journal compris", "the whole fight, with its log"),
			state.Export{Fight: m.Fight().ID},
		})
	}
	return s
}

func (s Sharing) node() ui.Node { return ui.Component(s) }

// Render implements ui.Props.
func (s Sharing) Render() ui.Node {
	l, linked := s.Lang, s.Address != ""
	buttons := []ui.Node{ui.If(linked, button("button primary", state.Send{Parcel: state.LinkParcel},
		ui.A{"autofocus", "true"}, ui.T(l.T("Copier le lien", "Copy the link"))))}
	for _, o := range s.Offers {
		buttons = append(buttons, button("button offer", o.Do, nil, ui.Text("span", o.Label), ui.Text("small", o.Detail)))
	}
	if s.CanShare && linked {
		buttons = append(buttons, press("button", state.Send{Parcel: state.SheetParcel}, l.T("Envoyer par…", "Send with…")))
	}
	return ui.Box("div.sharing",
		ui.Box("div.offers", buttons...),
		ui.If(linked, ui.Box("div.address",
			ui.Component(QRCode{l, s.Address}),
			ui.E("input", ui.A{"id", "address", "readonly", "true", "value", s.Address, "aria-label", l.T("Lien", "Link")}))),
		ui.Text("p.note", s.Note))
}

// PasteControl is the id of the field that takes a pasted link.
const PasteControl = "pasted"

// Pasting takes a link, or the message that holds one.
type Pasting struct {
	Lang words.Lang
	Text string
}

func (p Pasting) node() ui.Node { return ui.Component(p) }

// Render implements ui.Props.
func (p Pasting) Render() ui.Node {
	l := p.Lang
	return ui.Box("form.offers",
		ui.E("label", ui.A{"for", PasteControl}, ui.T(l.T(
			"Un lien de tir ou de combat, ou tout le message qui le contient. Le tir d'un joueur rejoint le journal de son combat.",
			"A link to a shot or a fight, or the whole message that holds it. A player's shot joins the log of its fight."))),
		ui.E("input", ui.A{"id", PasteControl, "value", p.Text, "autofocus", "true", "autocomplete", "off", "enterkeyhint", "go"}),
		press("button primary", state.OpenPasted{}, l.T("Ouvrir", "Open")))
}

// Erasing asks before something is erased for good.
type Erasing struct {
	Lang words.Lang
	Text string
}

func emptyingOf(m *state.Model) Erasing {
	l, names := m.Lang, ""
	if f := m.Fight(); f != nil {
		for _, c := range f.Bin() {
			names = words.Join(names, l.Called(c.Name))
		}
	} else {
		for _, f := range m.Library().Bin() {
			names = words.Join(names, l.Called(f.Name))
		}
	}
	return Erasing{l, l.T("Ceci sera effacé pour de bon : {}.", "This will be erased for good: {}.", names)}
}

func (e Erasing) node() ui.Node { return ui.Component(e) }

// Render implements ui.Props.
func (e Erasing) Render() ui.Node {
	l := e.Lang
	return ui.Box("div.offers",
		ui.Text("p", e.Text),
		ui.Box("div.row",
			button("button solid", state.Show{}, ui.A{"autofocus", "true"}, ui.T(l.T("Annuler", "Cancel"))),
			button("button danger", state.Confirm{}, ui.A{"id", "confirm"}, ui.T(l.T("Effacer pour de bon", "Erase for good")))))
}
