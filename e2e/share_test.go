package e2e

import (
	"bytes"
	"image/png"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/qrcode"

	"github.com/mouche/mouche/e2e/rig"
)

// send presses a button of the Share dialog, and closes it.
func send(tab *rig.Tab, button string) {
	tab.Tap("#share", "dialog button|"+button)
	tab.See("dialog .toast|Copié")
	tab.Press(input.Escape)
	tab.See("dialog:empty")
}

func paste(tab *rig.Tab, text string) {
	tab.Tap("button|Coller un lien")
	tab.Do(proto.InputInsertText{Text: text})
	tab.Press(input.Enter)
}

func TestShareDialog(t *testing.T) {
	tab, root := start(t)
	tab.Inject(`navigator.share = async (data) => { shared = data.url }`)
	address := root + strings.Replace(crowded, "&rules", "&roll=1-3&rules", 1)
	send(tab.Open(address), "Copier le lien")
	equal(t, "link", tab.Clipboard(), address)
	send(tab, "Copier le message")
	if message := tab.Clipboard(); !strings.HasPrefix(message, "🎯 Touché au torse\n") || !strings.HasSuffix(message, "\n"+address) {
		t.Errorf("the message is %q", message)
	}

	tab.Resize(800, 600)
	tab.Prefer("prefers-color-scheme", "dark")
	tab.Tap("#share", "button|Envoyer par")
	equal(t, "share sheet", rig.Read[string](tab, "shared"), address)
	screen, err := tab.Screenshot(false, nil)
	rig.Check(t, err)
	picture, err := png.Decode(bytes.NewReader(screen))
	rig.Check(t, err)
	bitmap, err := gozxing.NewBinaryBitmapFromImage(picture)
	rig.Check(t, err)
	code, err := qrcode.NewQRCodeReader().Decode(bitmap, nil)
	rig.Check(t, err)
	equal(t, "QR code", code.GetText(), address)
}

func TestCopyOverPlainHTTP(t *testing.T) {
	tab, root := start(t)
	address := strings.Replace(root, "127.0.0.1", rig.PlainHost, 1) + example
	equal(t, "secure context", rig.Read[bool](tab.Open(address), "isSecureContext"), false)
	send(tab, "Copier le lien")
	equal(t, "link", tab.Open(root).Clipboard(), address)
}

func TestAPlayerRollsAndTheGameMasterFilesIt(t *testing.T) {
	master, root := start(t)
	sample(master, root, "pool")
	master.Tap(cell(0, 3))
	send(master, "le tir à jouer")
	_, prepared, _ := strings.Cut(master.Clipboard(), "\n")

	player := rig.NewProfile(t).NewTab().Open(prepared)
	player.Expect("h1", "Tireuse → Cheffe")
	player.Tap("#fire", "button|pour le meneur")
	player.See(".toast|Copié")

	for _, notice := range []string{"ajouté au journal", "déjà au journal"} {
		paste(master, player.Clipboard())
		master.Expect(".toast", notice)
		master.Expect("#verdict", player.Text("#verdict"))
		master.Tap("#next")
		logged(t, master, 1)
	}
}

func TestAFightTravelsAsALink(t *testing.T) {
	tab, root := start(t)
	sample(tab, root, "margin")
	grid := tab.Text(".grid")
	send(tab, "Copier le lien")
	address := tab.Clipboard()

	friend := rig.NewProfile(t).NewTab().Open(address[:len(address)-40])
	friend.Expect("[role=alert]", "coupé ou abîmé")
	paste(friend, address)
	friend.Expect(".lone", "10 combattants")
	equal(t, "records before keeping", rig.Read[int](friend, "localStorage.length"), 0)
	friend.Tap("button|Garder", `[value="grid true"]`)
	equal(t, "grid", friend.Text(".grid"), grid)

	tab.Fill("#f-name", "Le mien")
	paste(tab, address)
	tab.Tap("button|Garder", "a|Tous les combats")
	tab.See(".list a|Le mien")
	tab.See(".list a|Embuscade")
}

// A dialog tells of its closing a moment late, and the page may be drawn meanwhile.
func TestAClosedDialogStaysClosed(t *testing.T) {
	tab, root := start(t)
	tab.Open(root).See("[data-offline-ready]")
	tab.Tap("#share")
	tab.Run(`document.querySelector("dialog").close(); document.dispatchEvent(new Event("mouche"))`)
	equal(t, "open dialogs", tab.Count("dialog[open]"), 0)
	tab.See("dialog:empty")
}

func TestPastingOnAFightFilesTheReply(t *testing.T) {
	tab, root := start(t)
	sample(tab, root, "d20")
	tab.Tap(cell(0, 0))
	send(tab, "le tir à jouer")
	reply := strings.Replace(tab.Clipboard(), "&rules", "&roll=20&rules", 1)
	tab.Tap(goBack)
	tab.Expect(".awaited", "Archère → Bandit 1")
	tab.Run(`{ const clipboardData = new DataTransfer(); clipboardData.setData("text/plain", ` + rig.Quote(reply) + `);
		document.body.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true})) }`)
	tab.See(".toast|ajouté au journal")
}

func TestATextThatCannotBeCopiedCanBeSelected(t *testing.T) {
	tab, root := start(t)
	tab.Inject(`navigator.clipboard.writeText = () => Promise.reject(Error("refused")); document.execCommand = () => false`)
	tab.Open(root+example).Tap("#share", "dialog button|Copier le lien")
	tab.See(".uncopied|" + example)

	// A selection that ends outside the dialog is no tap on its backdrop.
	tab.Drag(tab.Spot(".uncopied"), proto.Point{X: 3, Y: 3})
	equal(t, "open dialogs", tab.Count("dialog[open]"), 1)
}
