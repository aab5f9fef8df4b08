package web

import (
	"encoding/json"
	"net/http"

	"github.com/mouche/mouche/app/state"
)

// The limits of a journal. The script sends its new actions a few at a time.
const (
	maxJournal = 4 * MaxLink // bytes
	maxActions = 40
)

// A patch is what static/early.js needs to show a page.
type patch struct {
	Body    string        `json:"body"`
	Title   string        `json:"title"`
	Lang    string        `json:"lang"`
	Address string        `json:"address"`
	Moved   bool          `json:"moved"` // to another page, which is a new entry of the history
	Journal state.Journal `json:"journal"`
}

// early plays what a user has done while waiting for the app, and answers with their page.
func (s *site) early(w http.ResponseWriter, r *http.Request) {
	var journal state.Journal
	err := json.NewDecoder(http.MaxBytesReader(w, r.Body, maxJournal)).Decode(&journal)
	if err != nil || len(journal) == 0 || len(journal) > maxActions {
		http.Error(w, "This is no journal, or too long a one.", http.StatusBadRequest)
		return
	}
	body := s.inTurn(func() []byte {
		m := s.model(r)
		short, moved := m.PlayEarly(journal)
		answer, _ := json.Marshal(patch{ // strings always encode
			Body: string(bodyOf(m)), Title: m.Title(), Lang: m.Lang.String(),
			Address: m.AddressWithoutScripts(MaxLink), Moved: moved, Journal: short,
		})
		return encode(w, r, answer)
	})
	send(w, r, http.StatusOK, "application/json", body)
}
