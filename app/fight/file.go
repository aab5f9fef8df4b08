package fight

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
)

// Version is that of the file, the link and the stored records.
const Version = 2

const fightFormat = "mouche-fight"

type envelope struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	// Flawed says that the app itself held the fight's faults, and showed
	// them. In any other file a fault is a slip, to be refused.
	Flawed bool `json:"flawed,omitempty"`
}

type file struct {
	envelope
	Fight *Fight `json:"fight"`
}

// whole returns the fight as a file holds it.
func (f *Fight) whole() *Fight {
	header := *f.Header
	header.Binned = false
	log := make([]*Entry, len(f.Log))
	for i, e := range f.Log {
		log[i] = new(*e)
		log[i].Mark = "" // it follows from the link, which a file may be edited to change
	}
	return &Fight{
		Header:     &header,
		Combatants: append([]*Combatant{}, f.Combatants...), // [], not null
		Log:        log,
	}
}

func (f *Fight) compact() string {
	flawed := len(f.Faults()) > 0 || f.LogFault() != nil
	return Marshal(&file{envelope{fightFormat, Version, flawed}, f.whole()})
}

// File writes the fight as a file, laid out for reading unless that would
// make it too large to import.
func (f *Fight) File() string {
	text := f.compact()
	var out bytes.Buffer
	if err := json.Indent(&out, []byte(text+"\n"), "", "\t"); err != nil || out.Len() > MaxFile {
		return text
	}
	return out.String()
}

// The refusals of a file as a whole.
var (
	ErrTooLarge  = words.New("Ce fichier dépasse 5 Mo.", "This file is larger than 5 MB.")
	ErrNotAFight = words.New("Ce fichier n'est pas un combat exporté par Mouche, ni une sauvegarde.",
		"This file is not a fight exported by Mouche, nor a backup.")
	errNewer = words.New("Ce combat vient d'une version plus récente de Mouche. Mettez l'application à jour.",
		"This fight comes from a newer version of Mouche. Update the app.")
	errEncoding = words.New("Ce fichier n'est pas en UTF-8, et ses accents sont abîmés. Enregistrez-le en UTF-8, puis recommencez.",
		"This file is not in UTF-8, so its accents are damaged. Save it as UTF-8, then try again.")
)

// BOM is what some editors start a file with.
const BOM = "\uFEFF"

// ReadFile reads a fight, whole or not at all.
func (books Rulebooks) ReadFile(text string, random io.Reader) (*Fight, error) {
	if len(text) > MaxFile {
		return nil, ErrTooLarge
	}
	return books.readFile(strings.TrimPrefix(text, BOM), random)
}

func (books Rulebooks) readFile(text string, random io.Reader) (*Fight, error) {
	head, err := readEnvelope(text, fightFormat)
	if err != nil {
		return nil, err
	}
	// A browser puts U+FFFD for each byte that is not UTF-8.
	if strings.ContainsRune(text, utf8.RuneError) {
		return nil, errEncoding
	}
	read, err := unmarshal[file](text)
	if err != nil {
		return nil, jsonError(err)
	}
	f := read.Fight
	if err := books.prepare(f, random); err != nil {
		return nil, err
	}
	if head.Version == 1 {
		for _, c := range f.Combatants {
			f.Book.FromVersion1(c)
		}
	}
	if err := f.checkImport(head); err != nil {
		return nil, err
	}
	f.renumber()
	f.remark()
	f, _ = f.Settled()
	return f, nil
}

func readEnvelope(text, format string) (envelope, error) {
	var head envelope
	err := json.Unmarshal([]byte(text), &head)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		line := 1 + strings.Count(text[:min(int(syntax.Offset), len(text))], "\n")
		return head, words.New("Ce fichier n'est pas du JSON, ou il est coupé (ligne {}).",
			"This file is not JSON, or is cut short (line {}).", words.Int(line))
	}
	switch {
	case head.Format != format:
		return head, ErrNotAFight
	case head.Version > Version:
		return head, errNewer
	case head.Version < 1:
		return head, badKey("version", span(1, Version))
	}
	return head, nil
}

func jsonError(err error) error {
	if message, ok := errors.AsType[words.Message](err); ok {
		return message
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		kind := mismatch.Type.Kind().String()
		if strings.HasSuffix(mismatch.Type.String(), ".Stats") || strings.HasSuffix(mismatch.Type.String(), ".Distance") {
			kind = "string" // as they are on the wire
		}
		// As encoding/json is built, its path has either indexes, or embedded structs which the file lacks.
		path := slices.DeleteFunc(strings.Split(mismatch.Field, "."), func(step string) bool {
			return step == "Header" || step == "Position" || strings.Trim(step, "0123456789") == ""
		})
		key := strings.Join(path, ".")
		if strings.HasSuffix(key, ".x") || strings.HasSuffix(key, ".y") {
			kind += ", cm"
		}
		return badKey(key, kind)
	}
	key := strings.TrimPrefix(err.Error(), "json: unknown field ")
	return unknownKey(strings.Trim(key, `"`))
}

// prepare reads the scores of a fight fresh from JSON, and checks its shape.
func (books Rulebooks) prepare(f *Fight, random io.Reader) error {
	// A fight a little past a limit opens, with that fault shown. One far
	// past it was never the app's.
	switch {
	case f == nil || f.Header == nil:
		return badKey("fight", "{…}")
	case len(f.Combatants) > 2*MaxKept:
		return errTooManyCombatants
	case len(f.Log) > 2*MaxLog:
		return errLogFull
	}
	f.Book = books.Find(f.Rules)
	if f.Book == nil {
		return badKey("rules", books.games().Keys())
	}
	f.Binned = false
	f.Name = tidyName(f.Name)
	f.Book.readHeader(f.Header)
	if err := f.shape(); err != nil {
		return at("fight", err)
	}
	for i, c := range f.Combatants {
		if err := f.prepareCombatant(cmp.Or(c, &Combatant{})); err != nil {
			return at(combatantPath(i), err)
		}
	}
	for i, e := range f.Log {
		if err := cmp.Or(e, &Entry{}).shape(); err != nil {
			return at(entryPath(i), err)
		}
		e.ID = newEntryID(i+1, NewID(random))
	}
	return nil
}

func combatantPath(i int) string { return "combatants " + words.Int(i+1) }
func entryPath(i int) string     { return "log " + words.Int(i+1) }

func (f *Fight) prepareCombatant(c *Combatant) error {
	if err := c.shape(); err != nil {
		return err
	}
	if f.Anyone(c.ID) != c {
		return usedTwice(c.ID)
	}
	c.Name = tidyName(c.Name)
	for i := range c.Weapons {
		c.Weapons[i].Name = tidyName(c.Weapons[i].Name)
	}
	f.Book.readCombatant(c)
	return nil
}

// checkImport returns the first fault that the file may not have.
func (f *Fight) checkImport(head envelope) error {
	if head.Flawed {
		f.noteImportFault(f.LogFault())
		return nil
	}
	if err := f.fault(); err != nil {
		return err
	}
	for i, c := range f.Combatants {
		if err := c.fault(); err != nil {
			return at(combatantPath(i), err)
		}
	}
	if head.Version > 1 {
		return cmp.Or(f.pastLimit(), f.LogFault())
	}
	// Version 1 could pass the limits, and took unknown keys in its log.
	// It never held a shot that lacked a die.
	for i, e := range f.Log {
		form := link.ParseQuery(e.Shot).WithoutBlanks()
		if bar := f.Book.Bar(form); !bar.Empty() {
			f.noteImportFault(at(entryPath(i), bar))
		}
		d, err := f.Book.rolledShot(form)
		if err == nil && !d.Settled() {
			err = errNoDice
		}
		if err != nil {
			return at(entryPath(i), err)
		}
	}
	return nil
}

func (f *Fight) noteImportFault(err error) {
	if err != nil && f.importFault.Empty() {
		f.importFault = words.Cause(err)
	}
}

// ImportFault returns the first faulty entry that ReadFile let through, if any.
func (f *Fight) ImportFault() words.Message { return f.importFault }

// remark works out each entry's mark from its link.
func (f *Fight) remark() {
	for _, e := range f.Log {
		outcome := outcomeOf(f.Book.Replay(e.Shot))
		if outcome.Stray == nil {
			e.Stray = ""
		}
		e.Mark = markOf(outcome, e.Stray)
	}
}

// renumber sorts the combatants. If a place is so far out that the next
// might overflow, they are counted afresh.
func (f *Fight) renumber() {
	const farthest = 1_000_000
	slices.SortFunc(f.Combatants, byPlace)
	if !slices.ContainsFunc(f.Combatants, func(c *Combatant) bool { return c.Place < 0 || c.Place > farthest }) {
		return
	}
	for i, c := range f.Combatants {
		c.Place = i
	}
}
