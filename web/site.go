// Package web serves the app, or writes it as a static site. It keeps nothing between requests.
package web

import (
	"crypto/rand"
	"fmt"
	"net/http"
	"net/url"
	"runtime"
	"strings"

	"golang.org/x/text/language"

	"github.com/mouche/mouche/app/game/all"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/words"
	"github.com/mouche/mouche/web/bundle"
	"github.com/mouche/mouche/web/preview"
)

// MaxLink is the most bytes in a link's query or a posted form. The longest valid shot takes about 12,000.
const MaxLink = 16 << 10

type site struct {
	*http.ServeMux
	bundle       *bundle.Bundle
	games        all.Games
	public       *url.URL // nil unless given
	painter      *preview.Painter
	pictureSlots chan struct{} // one for each picture being drawn
	pageSlots    chan struct{} // one for each page being written
}

// Handler returns the whole site. public is the address at which users reach it, or "" to trust each request's.
func Handler(b *bundle.Bundle, public string) (http.Handler, error) {
	painter, err := preview.New(b.Style)
	if err != nil {
		return nil, err
	}
	s := &site{
		ServeMux: http.NewServeMux(), bundle: b, games: all.New(), painter: painter,
		pictureSlots: make(chan struct{}, 2), pageSlots: make(chan struct{}, 2*runtime.GOMAXPROCS(0)),
	}
	if public != "" {
		s.public, err = url.Parse(strings.TrimSuffix(public, "/") + "/")
		if err != nil || s.public.Host == "" || s.public.Scheme != "http" && s.public.Scheme != "https" || s.public.RawQuery+s.public.Fragment != "" {
			return nil, fmt.Errorf("the public address %q should look like https://example.org/mouche/", public)
		}
	}
	for _, page := range []string{"/{$}", "/index.html"} {
		s.HandleFunc("GET "+page, s.page)
		s.HandleFunc("POST "+page, s.post)
	}
	s.HandleFunc("GET /api/shot", s.api)
	s.HandleFunc("GET /"+previewName, s.preview)
	s.HandleFunc("GET /healthz", func(w http.ResponseWriter, r *http.Request) {
		send(w, r, http.StatusOK, "text/plain; charset=utf-8", []byte("ok\n"))
	})
	for name, file := range b.Files {
		s.Handle("GET /"+name, asset(name, file))
	}
	return s, nil
}

// ServeHTTP implements http.Handler.
func (s *site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h := w.Header()
	h.Set("Content-Security-Policy", s.bundle.Policy+"; frame-ancestors 'none'")
	h.Set("X-Content-Type-Options", "nosniff")
	h.Set("Referrer-Policy", "no-referrer")
	h.Set("Cache-Control", "no-cache")
	// A proxy may or may not strip the sub-path.
	switch {
	case len(r.URL.RawQuery) > MaxLink:
		tooLong(w, http.StatusRequestURITooLong)
	case s.public != nil && r.URL.Path+"/" == s.public.Path:
		http.Redirect(w, r, s.public.Path+"?"+r.URL.RawQuery, http.StatusTemporaryRedirect)
	case s.public != nil && strings.HasPrefix(r.URL.Path, s.public.Path):
		http.StripPrefix(strings.TrimSuffix(s.public.Path, "/"), s.ServeMux).ServeHTTP(w, r)
	default:
		s.ServeMux.ServeHTTP(w, r)
	}
}

func tooLong(w http.ResponseWriter, status int) {
	http.Error(w, "Ce lien dépasse 16 ko. This link is longer than 16 kB.", status)
}

// varies names the headers that preferred reads.
const varies = "Accept-Language, Cookie"

// preferred returns the languages that a request prefers, the best first.
func preferred(r *http.Request) []string {
	var tags []string
	if saved, err := r.Cookie(state.LangPreference); err == nil {
		tags = append(tags, saved.Value)
	}
	accepted, _, _ := language.ParseAcceptLanguage(r.Header.Get("Accept-Language")) // a bad header prefers nothing
	for _, tag := range accepted {
		tags = append(tags, tag.String())
	}
	return tags
}

// model returns a model in the language that a request prefers.
func (s *site) model(r *http.Request) *state.Model {
	m := state.New(s.games, words.Choose(preferred(r)...), nil, rand.Reader)
	switch {
	case s.public != nil:
		m.Root = s.public.String()
	case r.Header.Get("X-Forwarded-Proto") == "https":
		m.Root = "https://" + r.Host + "/"
	default:
		m.Root = "http://" + r.Host + "/"
	}
	return m
}

// open returns the page that a request's link asks for.
func (s *site) open(w http.ResponseWriter, r *http.Request) *state.Model {
	w.Header().Add("Vary", varies)
	m := s.model(r)
	m.Open(r.URL.RawQuery, "")
	return m
}
