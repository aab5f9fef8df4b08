// Package wire is what a browser and the relay say to each other. It knows
// nothing of games.
package wire

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"io"
	"strings"
	"time"
)

// Path answers a GET with an Invitation. With a slash and a table's ID after
// it, it is that table's WebSocket.
const Path = "table"

// An Invitation says where other devices reach the server.
type Invitation struct {
	Root  string `json:"root"`
	Local bool   `json:"local,omitempty"` // they cannot: it listens on this machine alone
}

// A Frame is one JSON text frame. A browser's first is its greeting, which
// holds the secret if it is the host's.
type Frame struct {
	Secret string `json:"secret,omitempty"`

	// A guest's Data goes to the host, with From. The host's goes to the guests in To.
	To   []int           `json:"to,omitempty"`
	From int             `json:"from,omitempty"`
	Data json.RawMessage `json:"data,omitempty"`

	// From the relay. A frame with nothing at all is its heartbeat.
	Host Presence `json:"host,omitempty"` // the answer to a greeting, and any later change
	Left int      `json:"left,omitempty"` // to the host, a guest who has gone
}

// A Presence says whether a table's host is connected.
type Presence string

// The presences.
const (
	Here Presence = "here"
	Away Presence = "away"
)

// The limits of a table.
const (
	MaxGuests      = 16
	MaxGuestFrame  = 16 << 10 // bytes
	MaxHostFrame   = 1 << 20
	GuestFrameRate = 30 // a second
	Heartbeat      = 20 * time.Second
)

// A Code is why the relay has closed a socket.
type Code int

// The codes. The first is the standard's, and the others Mouche's own.
const (
	TooLarge    Code = 1009
	Replaced    Code = 4000 // by a newer connection of the host's
	WrongSecret Code = 4001
	TableFull   Code = 4002
	TooFast     Code = 4003
	ServerFull  Code = 4004 // of tables, or of connections from this address
	Nonsense    Code = 4005
)

const secretSize = 16 // bytes

// NewSecret returns 128 random bits, for a host or for a seat.
func NewSecret(random io.Reader) string {
	var secret [secretSize]byte
	if _, err := io.ReadFull(random, secret[:]); err != nil {
		panic(err) // crypto/rand's Reader does not fail
	}
	return hex.EncodeToString(secret[:])
}

// TableID returns the ID of a secret's table, by which the relay knows its
// host without remembering anything.
func TableID(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return hex.EncodeToString(sum[:secretSize])
}

// Valid reports whether a text could be a secret, or a table's ID.
func Valid(text string) bool {
	return len(text) == 2*secretSize && strings.Trim(text, "0123456789abcdef") == ""
}
