package web

import (
	"encoding/json"
	"net/http"

	"github.com/mouche/mouche/app/game"
)

type refusal struct {
	Errors []fieldError `json:"errors"`
}

type fieldError struct {
	Field   string `json:"field"`
	Message string `json:"message"`
}

// api answers a link as JSON.
func (s *site) api(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Access-Control-Allow-Origin", "*") // for the macros of virtual tabletops
	l, d, fault := s.shot(w, r)
	switch {
	case d == nil:
		sendJSON(w, r, http.StatusBadRequest, refusal{[]fieldError{{game.RulesKey, fault.Technical(l, s.games)}}})
	case d.Shot == nil:
		var refused refusal
		for _, e := range d.Errors {
			refused.Errors = append(refused.Errors, fieldError{e.Field.Key, e.Technical(l)})
		}
		sendJSON(w, r, http.StatusBadRequest, refused)
	default:
		sendJSON(w, r, http.StatusOK, d.Report(l))
	}
}

func sendJSON[T game.Report | refusal](w http.ResponseWriter, r *http.Request, status int, answer T) {
	text, err := json.Marshal(answer)
	if err != nil {
		panic(err) // strings and numbers always encode
	}
	send(w, r, status, "application/json", encode(w, r, append(text, '\n')))
}

// preflight lets another site's script send whatever headers its library adds.
func preflight(w http.ResponseWriter, _ *http.Request) {
	h := w.Header()
	h.Set("Allow", "GET, HEAD, OPTIONS")
	h.Set("Access-Control-Allow-Origin", "*")
	h.Set("Access-Control-Allow-Headers", "*")
	w.WriteHeader(http.StatusNoContent)
}
