package web

import (
	"bytes"
	"context"
	"net/http"
	"time"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/game"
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
	if d == nil || d.Shot == nil {
		s.api(w, r) // which says why
		return
	}
	ctx, cancel := context.WithTimeout(r.Context(), previewWait)
	defer cancel()
	picture, err := s.paint(ctx, l, d)
	if err != nil {
		w.Header().Set("Retry-After", "5")
		http.Error(w, "Too many pictures are being drawn.", http.StatusServiceUnavailable)
		return
	}
	w.Header().Set("Cache-Control", "public, max-age=86400")
	send(w, r, http.StatusOK, "image/png", picture)
}

func (s *site) paint(ctx context.Context, l words.Lang, d *game.Draft) ([]byte, error) {
	select {
	case s.pictureSlots <- struct{}{}:
		defer func() { <-s.pictureSlots }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	diagram := d.Shot.Diagram(l, game.Frame{})
	subject := fight.Duel(l, d)
	if subject == "" {
		subject = d.Game.Name
	}
	var out bytes.Buffer
	err := s.painter.Paint(&out, preview.Card{Shapes: diagram.Picture.All(), Subject: subject, Headline: state.Summary(l, d), Lines: state.Details(l, d)})
	return out.Bytes(), err
}
