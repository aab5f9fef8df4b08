package web

import (
	"bytes"
	"cmp"
	"context"
	"net/http"
	"strings"
	"time"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/words"
	"github.com/mouche/mouche/web/preview"
)

const (
	previewName = "preview.png"
	previewWait = 8 * time.Second // for a slot
)

// preview answers a link as a picture.
func (s *site) preview(w http.ResponseWriter, r *http.Request) {
	l, d, _ := s.shot(w, r)
	var card func() preview.Card
	switch {
	case strings.HasSuffix(r.URL.RawQuery, tablePicture):
		card = func() preview.Card { return s.invitationCard(l) }
	case d == nil || d.Shot == nil:
		s.api(w, r) // which says why
		return
	default:
		card = func() preview.Card { return shotCard(l, d) }
	}
	ctx, cancel := context.WithTimeout(r.Context(), previewWait)
	defer cancel()
	picture, err := s.paint(ctx, card)
	if err != nil {
		w.Header().Set("Retry-After", "5")
		http.Error(w, "Too many pictures are being drawn.", http.StatusServiceUnavailable)
		return
	}
	w.Header().Set("Cache-Control", "public, max-age=86400")
	send(w, r, http.StatusOK, "image/png", picture)
}

func (s *site) paint(ctx context.Context, card func() preview.Card) ([]byte, error) {
	select {
	case s.pictureSlots <- struct{}{}:
		defer func() { <-s.pictureSlots }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	var out bytes.Buffer
	err := s.painter.Paint(&out, card())
	return out.Bytes(), err
}

func shotCard(l words.Lang, d *game.Draft) preview.Card {
	diagram := d.Shot.Diagram(l, game.Frame{})
	return preview.Card{
		Shapes: diagram.Picture.All(), Subject: cmp.Or(fight.Duel(l, d), d.Game.Name),
		Headline: state.Summary(l, d), Lines: state.Details(l, d),
	}
}

// invitationCard shows a worked example, since the server knows nothing of any table.
func (s *site) invitationCard(l words.Lang) preview.Card {
	card := shotCard(l, s.games[0].Draft(link.ParseQuery(s.games[0].Example)))
	card.Subject, card.Headline = l.T("Table en direct", "Live table"), l.T("Rejoignez la table", "Join the table")
	card.Lines = []string{state.InvitationText(l)}
	return card
}
