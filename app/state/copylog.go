package state

import (
	"slices"
	"strings"
	"unicode/utf16"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/words"
)

// MaxMessage is the longest message that Discord takes, in characters.
const MaxMessage = 2000

// CopyLog copies one part of a round, or of the last volley if Round is 0.
type CopyLog struct{ Round, Part int }

func (CopyLog) Verb() string { return "copy-log" }

func (a CopyLog) play(m *Model) error {
	if m.Fight() == nil {
		return ErrUnhandled
	}
	parts := m.LogParts(a.Round)
	if a.Part < 0 || a.Part >= len(parts) {
		return ErrUnhandled
	}
	m.copy(parts[a.Part])
	return nil
}

// mostCopied is how far back in the log a round can be copied on its own.
const mostCopied = 240

// CopiedRounds returns the rounds that can be copied, the latest first.
func CopiedRounds(f *fight.Fight) []int {
	var rounds []int
	for _, e := range slices.Backward(f.Log[max(len(f.Log)-mostCopied, 0):]) {
		if !slices.Contains(rounds, e.Round) {
			rounds = append(rounds, e.Round)
		}
	}
	return rounds
}

// LogParts returns a round of the fight on screen, or its last volley, as
// messages that each fit in a chat.
func (m *Model) LogParts(round int) []string {
	l, f := m.Lang, m.Fight()
	var parts []string
	for i := max(len(f.Log)-mostCopied, 0); i < len(f.Log); i++ {
		e := f.Log[i]
		if e.Round != round && (round != 0 || !slices.Contains(m.Sitting(f.ID).Latest, e.ID)) {
			continue
		}
		line, last := "\n"+logLine(l, f, i), len(parts)-1
		if last < 0 || len(utf16.Encode([]rune(parts[last]+line))) > MaxMessage {
			parts = append(parts, "🎯 "+words.Join(words.Inert(f.Name), RoundName(l, e.Round)))
		}
		parts[len(parts)-1] += line
	}
	return parts
}

func logLine(l words.Lang, f *fight.Fight, at int) string {
	e := f.Log[at]
	d := inert(f.Book.Replay(e.Shot))
	dice := ""
	if d.Rolled() {
		dice = throws(l, d.Outcome(l))
	}
	return words.Int(at+1) + ". " + words.Join(fight.Duel(l, d), Verdict(l, d), dice, Provenance(l, e))
}

// logText returns the whole log, however long.
func logText(l words.Lang, f *fight.Fight) string {
	lines := []string{"🎯 " + words.Join(words.Inert(f.Name), f.Book.Name)}
	round := 0
	for i, e := range f.Log {
		if e.Round != round {
			round = e.Round
			lines = append(lines, "", RoundName(l, round))
		}
		lines = append(lines, logLine(l, f, i))
	}
	return strings.Join(lines, "\n")
}
