package fight

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/mouche/mouche/app/game/all"
	"github.com/mouche/mouche/app/words"
)

// Version is that of the file, the link and the stored records.
const Version = 1

const format = "mouche-fight"

type envelope struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

type file struct {
	envelope
	Fight *Fight `json:"fight"`
}

// A Record is anything of a fight's that is written as JSON.
type Record interface {
	Header | Combatant | Entry | file | map[string]string
}

// Marshal writes a record on one line.
func Marshal[T Record](record T) string {
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(record); err != nil {
		panic(err) // strings and numbers always encode
	}
	return strings.TrimSpace(out.String())
}

// Unmarshal reads a record. It refuses keys that it does not know, which writing it back would lose.
func Unmarshal[T Record](text string) (record T, err error) {
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.DisallowUnknownFields()
	if err = decoder.Decode(&record); err == nil && decoder.InputOffset() < int64(len(strings.TrimRight(text, " \t\r\n"))) {
		err = errors.New("text after the record")
	}
	return record, err
}

func (f *Fight) compact() string {
	whole := Fight{f.Header, append([]Combatant{}, f.Combatants...), append([]Entry{}, f.Log...)} // [], not null
	return Marshal(file{envelope{format, Version}, &whole})
}

// File writes the fight as a file, laid out for reading unless that would make it too large to import.
func (f *Fight) File() string {
	text := f.compact()
	var out bytes.Buffer
	if err := json.Indent(&out, []byte(text+"\n"), "", "\t"); err != nil || out.Len() > MaxFile {
		return text
	}
	return out.String()
}

// TooLarge refuses a file past the limit.
func TooLarge() Fault {
	return Faulty(words.Both("Ce fichier dépasse 5 Mo.", "This file is larger than 5 MB."))
}

// ReadFile reads a fight, whole or not at all.
func ReadFile(games all.Games, text string, random io.Reader) (*Fight, Fault) {
	if len(text) > MaxFile {
		return nil, TooLarge()
	}
	text = strings.TrimPrefix(text, "\uFEFF")
	var head envelope
	err := json.Unmarshal([]byte(text), &head)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		line := 1 + strings.Count(text[:min(int(syntax.Offset), len(text))], "\n")
		return nil, Faulty(words.Both("Ce fichier n'est pas du JSON, ou il est coupé (ligne {}).", "This file is not JSON, or is cut short (line {})."), words.Int(line))
	}
	switch {
	case head.Format != format:
		return nil, Faulty(words.Both("Ce fichier n'est pas un combat exporté par Mouche.", "This file is not a fight exported by Mouche."))
	case head.Version > Version:
		return nil, newer()
	case head.Version != Version:
		return nil, bad("version", words.Int(Version))
	}
	read, err := Unmarshal[file](text)
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return nil, bad(strings.Replace(mismatch.Field, "Header.", "", 1), mismatch.Type.Kind().String())
	}
	switch {
	case err != nil:
		return nil, unknown(strings.Trim(strings.TrimPrefix(err.Error(), "json: unknown field "), `"`))
	case read.Fight == nil:
		return nil, bad("fight", "{…}")
	}
	f := read.Fight
	if fault := f.check(games); fault != nil {
		return nil, fault
	}
	slices.SortFunc(f.Combatants, ByPlace)
	for i := range f.Log {
		f.Log[i].ID = entryID(i+1, random)
	}
	return f, nil
}

// ByPlace orders combatants.
func ByPlace(a, b Combatant) int {
	if a.Place != b.Place {
		return a.Place - b.Place
	}
	return strings.Compare(a.ID, b.ID)
}

func newer() Fault {
	return Faulty(words.Both("Ce combat vient d'une version plus récente de Mouche. Mettez l'application à jour.", "This fight comes from a newer version of Mouche. Update the app."))
}
