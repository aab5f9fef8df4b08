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
		d.Title = l.T("Coller un lien", "Paste a link")
		d.Content = Asking{m.Typed, l.T(
			"Un lien, ou tous les messages qui en contiennent. Le tir de chaque joueur rejoint le journal de son combat.",
			"A link, or all the messages that hold some. Each player's shot joins the log of its fight."),
			Trigger{Label: l.T("Ouvrir", "Open"), Do: state.OpenPasted{}, Primary: true}}
	case state.SaveCharacterDialog:
		d.Title = l.T("Nouveau personnage", "Save a character")
		d.Content = Asking{m.Typed, l.T("Nom du personnage. Il reprend les valeurs affichées.",
			"The character's name. It takes the values on screen."),
			Trigger{Label: l.T("Enregistrer", "Save"), Do: state.SaveCharacter{}, Primary: true}}
	case state.SaveWeaponDialog:
		d.Title = l.T("Ajouter une arme", "Add a weapon")
		d.Content = Asking{m.Typed, l.T("Nom de l'arme. Elle reprend les valeurs de l'arme en main.", "The weapon's name. It takes the values of the weapon in hand."),
			Trigger{Label: l.T("Ajouter", "Add"), Do: state.SaveWeapon{}, Primary: true}}
	case state.EnlistDialog:
		d.Title = l.T("Qui se bat ?", "Who is fighting?")
		if f := m.Fight(); f != nil { // another tab may have deleted it
			d.Content = musterOf(m, f)
		}
	case state.EffectDialog:
		d.Title = l.T("Nouveau modificateur", "A new modifier")
		if f := m.Fight(); f != nil {
			d.Content = Drafting{l, m.Typed, m.Effect, f.Round}
		}
	case state.RepliesDialog:
		d.Title, d.Content = l.T("Liens collés", "Pasted links"), Replies{m.Voice(), m.Replies}
	case state.CopyLogDialog:
		d.Title = l.T("Copier le journal", "Copy the log")
		if f := m.Fight(); f != nil {
			d.Content = logOffersOf(m, f)
		}
	case state.UncopiedDialog:
		d.Title, d.Content = l.T("À copier", "To copy"), Uncopied{l, m.Uncopied}
	case state.InviteDialog:
		d.Title = l.T("Table en direct", "Live table")
		if f := m.Fight(); f != nil {
			d.Content = invitingOf(m, f)
		}
	case state.ChangeLinkDialog:
		d.Title = l.T("Changer le lien ?", "Change the link?")
		d.Content = Erasing{l, l.T("L'ancien lien et les places des joueurs seront effacés. Chacun devra recevoir le nouveau.",
			"The old link and the players' seats will be erased. Everyone will need the new one.")}
	case state.AdjustDialog:
		d.Title = l.T("Ajuster le tir", "Adjust the shot")
		if m.Guest != nil && m.Guest.Foe != "" {
			d.Content = adjustingOf(m, m.Guest.Aim())
		}
	case state.MarchDialog:
		d.Title = l.T("Avancer de…", "Advance by…")
		d.Content = Asking{m.Typed, l.T("La distance. Négative, elle fait reculer.", "The distance. A negative one backs away."),
			Trigger{Label: l.T("Avancer", "Advance"), Do: state.MarchTyped{}, Primary: true}}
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

func (o Offer) draw() ui.Node {
	return button("button offer", o.Do, nil, ui.Text("span", o.Label), ui.Text("small", o.Detail))
}

func sharingOf(m *state.Model) Sharing {
	l := m.Lang
	s := Sharing{Lang: l, Address: m.Parcel(state.LinkParcel), CanShare: m.Device.CanShare}
	offer := func(parcel state.Parcel, label, detail string) {
		if m.Parcel(parcel) != "" {
			s.Offers = append(s.Offers, Offer{label, detail, state.Send{Parcel: parcel}})
		}
	}
	offer(state.PreparedParcel, l.T("Copier le tir à jouer", "Copy the shot to roll"),
		l.T("sans les dés : un joueur les lancera", "without dice, for a player to roll"))
	holds := l.T("chances, calcul et lien", "odds, working and link")
	if d, shot := m.Draft(); shot && d.Rolled() {
		holds = l.T("résultat, calcul et lien", "result, working and link")
	}
	offer(state.MessageParcel, l.T("Copier le message", "Copy the message"), holds)
	offer(state.PlayersParcel, l.T("Copier pour les joueurs", "Copy for the players"),
		l.T("le verdict seul, sans chiffre ni lien", "the verdict alone, with no figure or link"))

	switch d, shot := m.Draft(); {
	case shot && d.Rolled():
		s.Note = l.T("Un lien rejoue un jet ; il ne prouve pas que le jet était honnête.",
			"A link replays a roll; it does not prove that the roll was fair.")
	case !shot && m.Fight() != nil && m.Fight().ID.IsCast():
		s.Note = l.T("Le lien porte une copie de ce qui est à l'écran, à garder ou à ignorer.", "The link carries a copy of what is on screen, to keep or to discard.")
		if s.Address == "" {
			s.Note = l.T("C'est trop pour un lien. Envoyez le fichier.", "That is too much for a link. Send the file.")
		}
		s.Offers = append(s.Offers, Offer{
			l.T("Exporter le fichier", "Export the file"),
			l.T("tous vos personnages de ce jeu", "all your characters of this game"),
			state.Export{Fight: m.Fight().ID},
		})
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
		buttons = append(buttons, o.draw())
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

// DialogControl is the id of a dialog's field.
const DialogControl = "typed"

// Asking takes a line of text: a link, or a name.
type Asking struct {
	Text, Label string
	Submit      Trigger
}

func (a Asking) node() ui.Node { return ui.Component(a) }

// Render implements ui.Props.
func (a Asking) Render() ui.Node {
	return ui.Box("form.offers",
		ui.E("label", ui.A{"for", DialogControl}, ui.T(a.Label)),
		ui.E("input", ui.A{"id", DialogControl, "value", a.Text, "autofocus", "true", "autocomplete", "off", "enterkeyhint", "go"}),
		a.Submit.draw())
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
