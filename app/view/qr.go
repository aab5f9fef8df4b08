package view

import (
	"image/color"
	"strconv"
	"strings"

	"github.com/boombuler/barcode/qr"

	"github.com/mouche/mouche/app/ui"
	"github.com/mouche/mouche/app/words"
)

// QRCode is an address to scan.
type QRCode struct {
	Lang    words.Lang
	Address string
}

// Render implements ui.Props.
func (q QRCode) Render() ui.Node {
	l := q.Lang
	code, err := qr.Encode(q.Address, qr.L, qr.Unicode)
	// The code is 272 px wide, and a camera needs some 3 px a module.
	const mostModules = 81
	if err != nil || code.Bounds().Dx() > mostModules {
		return ui.Text("p.note", l.T("Ce lien est trop long pour un code QR.", "This link is too long for a QR code."))
	}
	const quiet = 4 // the blank border that scanners need
	side := code.Bounds().Dx()
	var path strings.Builder
	for y := range side {
		// One rectangle for each run of dark modules.
		for x := 0; x < side; x++ {
			start := x
			for x < side && code.At(x, y) == color.Black {
				x++
			}
			if x > start {
				left := strconv.Itoa(quiet + start)
				path.WriteString("M" + left + " " + strconv.Itoa(quiet+y) + "h" + strconv.Itoa(x-start) + "v1H" + left + "z")
			}
		}
	}
	size := strconv.Itoa(side + 2*quiet)
	attrs := ui.A{"id", "qr", "viewBox", "0 0 " + size + " " + size, "role", "img", "aria-label", l.T("Code QR du lien", "QR code of the link")}
	return ui.SVG("svg", attrs, ui.SVG("path", ui.A{"d", path.String()}))
}
