package table

import (
	"encoding/json"
	"slices"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/wire"
	"github.com/mouche/mouche/app/words"
)

// A Setup is what the game master's device keeps of its table, from one
// evening to the next. It is in no file and no backup.
type Setup struct {
	Secret     string          `json:"secret,omitempty"`
	Invitation wire.Invitation `json:"invitation,omitzero"`
	Fight      fight.ID        `json:"fight,omitempty"` // none while the table is closed
	Seats      []Seat          `json:"seats,omitempty"`
	RealDice   bool            `json:"realDice,omitempty"`
	HideOdds   bool            `json:"hideOdds,omitempty"`
}

// A Seat ties a player's device to a character.
type Seat struct {
	Token string   `json:"token"`
	Who   fight.ID `json:"who,omitempty"` // none if the fight on the table lacks the character
	Name  string   `json:"name"`          // by which the next fight's copy is found
}

// ReadSetup reads a setup, or returns a new one if it cannot.
func ReadSetup(text string) Setup {
	var s Setup
	if json.Unmarshal([]byte(text), &s) != nil || !wire.Valid(s.Secret) {
		return Setup{}
	}
	return s
}

// String writes the setup.
func (s Setup) String() string { return encode(s) }

func encode[T Setup | Receipts | Word | News | wire.Frame](value T) string {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err) // strings and numbers always encode
	}
	return string(text)
}

// Greeting returns the first frame of a socket. A guest has no secret.
func Greeting(secret string) string { return encode(wire.Frame{Secret: secret}) }

// Frame returns the frame that takes a word to the host.
func (w Word) Frame() string { return encode(wire.Frame{Data: json.RawMessage(encode(w))}) }

// Frame returns the frame that takes the news to some guests.
func (n News) Frame(to ...int) string {
	return encode(wire.Frame{To: to, Data: json.RawMessage(encode(n))})
}

// Holder returns the seat that holds a character, or nil.
func (s Setup) Holder(who fight.ID) *Seat {
	return s.seat(func(seat Seat) bool { return seat.Who == who && who != "" })
}

// Who returns the character of a device in a fight, or nil. The fight may be nil too.
func (s Setup) Who(f *fight.Fight, token string) *fight.Combatant {
	seat := s.seat(func(seat Seat) bool { return seat.Token == token })
	if seat == nil || f == nil || !Playable(f.Find(seat.Who)) {
		return nil
	}
	return f.Find(seat.Who)
}

// Playable reports whether a player may have a combatant, which may be nil.
func Playable(c *fight.Combatant) bool { return c != nil && c.Side == fight.Characters && !c.Hidden }

func (s Setup) seat(is func(Seat) bool) *Seat {
	if i := slices.IndexFunc(s.Seats, is); i >= 0 {
		return &s.Seats[i]
	}
	return nil
}

// Without returns the setup without some seats.
func (s Setup) Without(gone func(Seat) bool) Setup {
	s.Seats = slices.DeleteFunc(slices.Clone(s.Seats), gone)
	return s
}

// Seating returns the setup with a device at a character, and at no other.
func (s Setup) Seating(token string, who *fight.Combatant) Setup {
	s = s.Without(func(seat Seat) bool { return seat.Token == token || seat.Who == "" && seat.Name == who.Name })
	s.Seats = append(s.Seats, Seat{token, who.ID, who.Name})
	return s
}

// Following returns the setup with each seat at its character in a fight. Each
// fight has its own copies, so a character who is not there is sought by name.
func (s Setup) Following(f *fight.Fight) Setup {
	s.Seats = slices.Clone(s.Seats)
	for i := range s.Seats {
		seat := &s.Seats[i]
		if who := f.Find(seat.Who); who != nil {
			seat.Name = who.Name
			continue
		}
		seat.Who = ""
		for _, c := range f.Roster() {
			if seat.Who == "" && Playable(c) && c.Name == seat.Name && s.Holder(c.ID) == nil {
				seat.Who = c.ID
			}
		}
	}
	return s
}

// Receipts are the last requests of one character's player. They are stored
// with the change that each made, and no Undo touches them.
type Receipts struct {
	Answers []Answer `json:"answers"`
	Deeds   []Deed   `json:"deeds,omitempty"`
}

// A Deed is something that a player has changed, as the log shows it.
type Deed struct {
	After int           `json:"after"` // how many shots the log had
	Round int           `json:"round"`
	What  words.Message `json:"what"`
}

// ReadReceipts reads receipts. Any other text is none.
func ReadReceipts(text string) Receipts {
	var r Receipts
	if json.Unmarshal([]byte(text), &r) != nil {
		return Receipts{}
	}
	return r
}

// String writes the receipts.
func (r Receipts) String() string { return encode(r) }

// Find returns the answer that a request has had, and false if it is new.
func (r Receipts) Find(request fight.ID) (Answer, bool) {
	i := slices.IndexFunc(r.Answers, func(a Answer) bool { return a.Request == request })
	if i < 0 {
		return Answer{}, false
	}
	return r.Answers[i], true
}

// With returns the receipts with one more, and its deed if that says anything.
func (r Receipts) With(answer Answer, deed Deed) Receipts {
	// A device repeats only its last request, but a player may have several tabs.
	const mostAnswers, mostDeeds = 16, 40
	r.Answers = append(slices.Clone(r.Answers[max(len(r.Answers)-mostAnswers+1, 0):]), answer)
	if !deed.What.Empty() {
		r.Deeds = append(slices.Clone(r.Deeds[max(len(r.Deeds)-mostDeeds+1, 0):]), deed)
	}
	return r
}
