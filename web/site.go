// Package web serves the app, or writes it as a static site. It keeps nothing between requests.
package web

import (
	"crypto/rand"
	"fmt"
	"net/http"
	"net/netip"
	"net/url"
	"runtime"
	"strings"

	"golang.org/x/text/language"

	"github.com/mouche/mouche/app/game/all"
	"github.com/mouche/mouche/app/state"
	"github.com/mouche/mouche/app/words"
	"github.com/mouche/mouche/web/bundle"
	"github.com/mouche/mouche/web/preview"
	"github.com/mouche/mouche/web/relay"
)

// MaxLink is the most bytes in a link's query or a posted form. The longest valid shot takes about 12,000.
const MaxLink = 16 << 10

type site struct {
	*http.ServeMux
	bundle       *bundle.Bundle
	options      Options
	games        all.Games
	public       *url.URL // nil unless given
	painter      *preview.Painter
	pictureSlots chan struct{} // one for each picture being drawn
	pageSlots    chan struct{} // one for each page being written
}

// Options say how a site is served.
type Options struct {
	Public    string         // the address at which users reach it, or "" to trust each request's
	Listening netip.AddrPort // from which an invitation's is worked out otherwise
	Relay     *relay.Relay   // nil for no live table
}

// Handler returns the whole site.
func Handler(b *bundle.Bundle, options Options) (http.Handler, error) {
	public := options.Public
	painter, err := preview.New()
	if err != nil {
		return nil, err
	}
	s := &site{
		ServeMux: http.NewServeMux(), bundle: b, options: options, games: all.New(), painter: painter,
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
	s.HandleFunc("POST /early", s.early)
	s.HandleFunc("GET /api/shot", s.api)
	s.HandleFunc("OPTIONS /api/shot", preflight)
	s.HandleFunc("GET /"+previewName, s.preview)
	s.HandleFunc("GET /healthz", func(w http.ResponseWriter, r *http.Request) {
		send(w, r, http.StatusOK, "text/plain; charset=utf-8", []byte("ok\n"))
	})
	if options.Relay != nil {
		s.serveTables()
	}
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
	m.Root = s.root(r)
	return m
}

// root returns the app's address, as the sender of a request knows it.
func (s *site) root(r *http.Request) string {
	// Each proxy adds its own, after the user's.
	scheme, _, _ := strings.Cut(r.Header.Get("X-Forwarded-Proto"), ",")
	switch {
	case s.public != nil:
		return s.public.String()
	case strings.EqualFold(strings.TrimSpace(scheme), "https"):
		return "https://" + r.Host + "/"
	}
	return "http://" + r.Host + "/"
}

// open returns the page that a request's link asks for.
func (s *site) open(w http.ResponseWriter, r *http.Request) *state.Model {
	w.Header().Add("Vary", varies)
	m := s.model(r)
	m.Open(r.URL.RawQuery, "")
	return m
}
