package view

import (
	"image/color"
	"strconv"

	"github.com/boombuler/barcode/qr"

	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/ui"
)

func (p *Page) dialog() ui.Node {
	l := p.l
	var title string
	var content ui.Node
	switch p.m.Dialog {
	case state.ShareDialog:
		title, content = l.T("Partager", "Share"), p.share()
	case state.PasteDialog:
		title, content = l.T("Coller un lien", "Paste a link"), p.paste()
	default:
		return ui.Box("dialog")
	}
	return ui.E("dialog", ui.A{"aria-label", title}, ui.Box("div",
		ui.Box("div.bar", ui.Text("h2", title), sign(state.CloseDialog, "×", l.T("Fermer", "Close"))), content, p.toast(true)))
}

func (p *Page) share() ui.Node {
	m, l := p.m, p.l
	address := m.Parcel(state.LinkParcel)
	d, shot := m.Draft()
	inFight := !shot && m.View == state.FightView && m.Combat.Fight != nil
	offer := func(parcel state.Parcel, label, detail string) ui.Node {
		return ui.If(m.Parcel(parcel) != "", offered(state.Send(parcel), label, detail))
	}
	var note string
	var export ui.Node
	switch {
	case inFight:
		note = l.T("Le lien porte les combattants et tous leurs scores, sans le journal.", "The link carries the combatants and all their scores, without the log.")
		if address == "" {
			note = l.T("Ce combat est trop grand pour un lien. Envoyez son fichier.", "This fight is too large for a link. Send its file.")
		}
		export = offered(state.Export(m.Combat.Fight.ID), l.T("Exporter le fichier", "Export the file"), l.T("tout le combat, journal compris", "the whole fight, with its log"))
	case shot && d.Rolled():
		note = l.T("Un lien rejoue un jet ; il ne prouve pas que le jet était honnête.", "A link replays a roll; it does not prove that the roll was fair.")
	}
	return ui.Box("div.sharing",
		ui.Box("div.offers",
			ui.If(address != "", button("button primary", state.Send(state.LinkParcel), ui.A{"autofocus", "true"}, ui.T(l.T("Copier le lien", "Copy the link")))),
			offer(state.MessageParcel, l.T("Copier le message", "Copy the message"), l.T("résultat, calcul et lien", "result, working and link")),
			offer(state.PlayersParcel, l.T("Copier pour les joueurs", "Copy for the players"), l.T("le verdict seul, sans chiffre ni lien", "the verdict alone, with no figure or link")),
			offer(state.PreparedParcel, l.T("Copier le tir à jouer", "Copy the shot to roll"), l.T("sans les dés : un joueur les lancera", "without dice, for a player to roll")),
			export,
			ui.If(m.Device.CanShare && address != "", press("button", state.Send(state.SheetParcel), l.T("Envoyer par…", "Send with…")))),
		ui.If(address != "", ui.Box("div.address",
			p.frame.memo.Part("qr", address, func() ui.Node { return p.qrCode(address) }),
			ui.E("input", ui.A{"id", "address", "readonly", "true", "value", address, "aria-label", l.T("Lien", "Link")}))),
		ui.Text("p.note", note))
}

func offered(do link.Action, label, detail string) ui.Node {
	return button("button offer", do, nil, ui.Text("span", label), ui.Text("small", detail))
}

func (p *Page) qrCode(address string) ui.Node {
	code, err := qr.Encode(address, qr.L, qr.Unicode)
	if err != nil {
		return ui.Text("p.note", p.l.T("Ce lien est trop long pour un code QR.", "This link is too long for a QR code."))
	}
	const quiet = 4 // the blank border that scanners need
	side := code.Bounds().Dx()
	var path []byte
	for y := range side {
		for x := 0; x < side; x++ {
			start := x
			for x < side && code.At(x, y) == color.Black {
				x++
			}
			if x > start {
				path = append(path, "M"+strconv.Itoa(quiet+start)+" "+strconv.Itoa(quiet+y)+"h"+strconv.Itoa(x-start)+"v1H"+strconv.Itoa(quiet+start)+"z"...)
			}
		}
	}
	size := strconv.Itoa(side + 2*quiet)
	return ui.SVG("svg", ui.A{"id", "qr", "viewBox", "0 0 " + size + " " + size, "role", "img", "aria-label", p.l.T("Code QR du lien", "QR code of the link")},
		ui.SVG("path", ui.A{"d", string(path)}))
}

func (p *Page) pasteButton(class string) ui.Node {
	return press(class, ui.If(p.live(), state.Show(state.PasteDialog)), p.l.T("Coller un lien", "Paste a link"))
}

func (p *Page) paste() ui.Node {
	l := p.l
	return ui.Box("form.offers",
		ui.E("label", ui.A{"for", state.PasteControl}, ui.T(l.T("Un lien de tir ou de combat, ou tout le message qui le contient. Le tir d'un joueur rejoint le journal de son combat.",
			"A link to a shot or a fight, or the whole message that holds it. A player's shot joins the log of its fight."))),
		ui.E("input", ui.A{"id", state.PasteControl, "name", state.PasteControl, "value", p.m.Pasted, "autofocus", "true", "autocomplete", "off", "enterkeyhint", "go"}),
		press("button primary", state.OpenPasted, l.T("Ouvrir", "Open")))
}
