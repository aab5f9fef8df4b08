package web

import (
	"bytes"
	"html/template"
	"io"
	"net/http"
	"strings"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/game/all"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/ui"
	"github.com/mouche/mouche/app/view"
	"github.com/mouche/mouche/app/words"
	"github.com/mouche/mouche/web/bundle"
)

// tablePicture asks for the preview of an invitation.
const tablePicture = "invitation=1"

// page answers a link in full.
func (s *site) page(w http.ResponseWriter, r *http.Request) {
	var status int
	body := s.inTurn(func() []byte {
		var html []byte
		status, html = s.render(s.open(w, r))
		return encode(w, r, html)
	})
	send(w, r, status, "text/html; charset=utf-8", body)
}

// inTurn writes a page when a slot is free. A page takes far more memory to
// write than to send, so few are written at once.
func (s *site) inTurn(write func() []byte) []byte {
	s.pageSlots <- struct{}{}
	defer func() { <-s.pageSlots }()
	return write()
}

func bodyOf(m *state.Model) template.HTML {
	return template.HTML(ui.HTML(view.New(m))) //nolint:gosec // ui.HTML escapes everything
}

func (s *site) render(m *state.Model) (int, []byte) {
	page, status := bundle.Blank(), http.StatusOK
	page.Lang, page.Title = m.Lang.String(), m.Title()
	page.Body = bodyOf(m)
	_, isTable := m.Screen.(state.TableScreen)
	cut, isCut := m.Screen.(state.CutScreen)
	switch d, shot := m.Draft(); {
	case isCut:
		status, page.Description = http.StatusBadRequest, cut.Fault.Message(m.Lang)
	case isTable:
		page.Description = state.InvitationText(m.Lang)
		page.Picture = m.Root + previewName + "?" + link.Join(state.LangKey+"="+page.Lang, tablePicture)
	case shot:
		page.Address = m.Root + m.Address()
		page.Description = words.Join(fight.Duel(m.Lang, d), strings.Join(state.Details(m.Lang, d), "\n"))
		if d.Shot == nil {
			status = http.StatusBadRequest
		} else {
			page.Picture = m.Root + previewName + "?" + link.Join(state.LangKey+"="+page.Lang, d.Link())
		}
	}
	out := bytes.NewBuffer(make([]byte, 0, 64<<10))
	if err := s.bundle.Write(out, page); err != nil {
		panic(err) // the template has written the shell already, and a buffer does not fail
	}
	return status, out.Bytes()
}

// post plays the button pressed in a form, and redirects to the link that results.
func (s *site) post(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, MaxLink))
	if err != nil {
		tooLong(w, http.StatusRequestEntityTooLarge)
		return
	}
	m := s.model(r)
	if err := m.Post(link.ParseQuery(string(body))); err != nil {
		http.Error(w, "Cette action est inconnue. This action is unknown.", http.StatusBadRequest)
		return
	}
	// http.Redirect would make the address absolute, and lose a proxy's sub-path.
	w.Header().Set("Location", "./"+m.AddressWithoutScripts(MaxLink))
	w.WriteHeader(http.StatusSeeOther)
}

// shot returns the language of a request and the shot that its link holds, or
// why it holds none. It has no worked example to fall back on.
func (s *site) shot(w http.ResponseWriter, r *http.Request) (words.Lang, *game.Draft, all.Fault) {
	w.Header().Add("Vary", varies)
	address := state.ParseAddress(r.URL.RawQuery)
	l := words.Choose(append([]string{address.Query.Get(state.LangKey)}, preferred(r)...)...)
	switch g := s.games.Of(address.Query); {
	case address.Damaged:
		return l, nil, all.Damaged
	case g == nil:
		return l, nil, all.Incomplete
	default:
		return l, g.Draft(address.Query), 0
	}
}
