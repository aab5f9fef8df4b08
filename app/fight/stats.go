package fight

import (
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
)

// Stats are the scores of a scene, a combatant or a weapon. They are read
// once, and immutable. On the wire they are a query, which is written back
// as it came until a score changes.
type Stats struct {
	text     string
	sheet    *link.Sheet // nil until read against a game's fields
	stranger string      // a key that is none of those fields'
}

// StatsOf returns the stats of a query, for Mirror to read.
func StatsOf(query string) Stats { return Stats{text: query} }

// MarshalText implements encoding.TextMarshaler.
func (s Stats) MarshalText() ([]byte, error) { return []byte(s.text), nil }

// UnmarshalText implements encoding.TextUnmarshaler. The wire does not say
// which game the scores are of, so reading them comes later.
func (s *Stats) UnmarshalText(text []byte) error {
	*s = Stats{text: string(text)}
	return nil
}

// IsZero reports whether the wire leaves the stats out.
func (s Stats) IsZero() bool { return s.text == "" }

// String returns the stats as a query.
func (s Stats) String() string { return s.text }

// read returns the stats read against their fields.
func (s Stats) read(fields []*link.Field) Stats {
	given := link.ParseQuery(s.text)
	form := given.WithoutBlanks()
	if !form.Equal(given) {
		// Blank rows say nothing, and a short link can hold thousands.
		s.text = form.Encode()
	}
	for _, f := range fields {
		// Of a list that is too long, the first row refused tells as much
		// as all the others.
		if most := f.MostRows() + 2; len(form[f.Key]) > most {
			form = form.With(f.Key, form[f.Key][:most]...)
		}
	}
	s.sheet = new(link.Read(fields, form))
	s.stranger, _ = form.Stranger(fields)
	return s
}

// Values returns the scores.
func (s Stats) Values() link.Values {
	if s.sheet == nil { // those of no weapon
		return nil
	}
	return s.sheet.Values
}

// Form returns the scores as text, for a form to show.
func (s Stats) Form() link.Form {
	if s.sheet == nil {
		return nil
	}
	return s.sheet.Form
}

// with returns the stats with some scores replaced.
func (s Stats) with(patch link.Form) Stats {
	fields := s.sheet.Declared()
	// An unknown key has been shown as a fault. Editing is the way to be
	// rid of it.
	form := s.Form().Pick(fields...).Merge(patch).WithoutBlanks()
	if form.Equal(s.Form()) {
		return s
	}
	return Stats{text: form.Encode()}.read(fields)
}

// fault returns the first thing wrong with the stats, or nil.
func (s Stats) fault() error {
	switch {
	case s.stranger != "":
		return unknownKey(s.stranger)
	case len(s.sheet.Errors) > 0:
		return words.Compose(s.sheet.Errors[0].Technical)
	}
	return nil
}
