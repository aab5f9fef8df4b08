package state

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/store"
	"github.com/mouche/mouche/app/words"
)

// A ListScreen is the list of fights, with their bin.
type ListScreen struct{}

func (ListScreen) query() string               { return Place{}.Query() }
func (s ListScreen) identity() string          { return s.query() }
func (ListScreen) subject(l words.Lang) string { return l.T("Combats", "Fights") }
func (s ListScreen) refreshed(*Model) Screen   { return s }

// A PreviewScreen is a fight from a link, to keep or to discard.
type PreviewScreen struct {
	Fight *fight.Fight // nil if the link cannot be read
	Fault words.Message

	fragment string
}

func (m *Model) preview(fragment link.Form) PreviewScreen {
	s := PreviewScreen{fragment: fragment.Encode()}
	var err error
	if s.Fight, err = m.Library().Books.ReadFragment(fragment, m.random); err != nil {
		s.Fault = words.Cause(err)
	}
	return s
}

func (s PreviewScreen) query() string             { return ViewQuery(FightView) + "#" + s.fragment }
func (s PreviewScreen) identity() string          { return s.query() }
func (PreviewScreen) subject(l words.Lang) string { return ListScreen{}.subject(l) }
func (s PreviewScreen) refreshed(*Model) Screen   { return s }

// The actions on whole fights.
type (
	// NewFight starts a fight: the game's sample, or an empty one.
	NewFight struct {
		Rules  string
		Sample bool
	}
	// PickImport asks for a file.
	PickImport struct{}
	// Import adds what a file holds: a fight, characters, a backup or a rescue.
	Import struct{ Text string }
	// FileTooLarge reports a file that was not worth reading.
	FileTooLarge struct{}
	// KeepPreview adds the fight of a link.
	KeepPreview struct{}
	// Export downloads a fight.
	Export struct{ Fight fight.ID }
	// SaveRescue downloads the records that cannot be read.
	SaveRescue struct{}
	// BinFight puts a fight in the bin.
	BinFight struct{ Fight fight.ID }
	// RestoreFight takes it out again.
	RestoreFight struct{ Fight fight.ID }
)

func (NewFight) Verb() string     { return "new" }
func (PickImport) Verb() string   { return "pick-file" }
func (Import) Verb() string       { return "import" }
func (FileTooLarge) Verb() string { return "too-large" }
func (KeepPreview) Verb() string  { return "keep" }
func (Export) Verb() string       { return "export" }
func (SaveRescue) Verb() string   { return "rescue" }
func (BinFight) Verb() string     { return "bin-fight" }
func (RestoreFight) Verb() string { return "restore-fight" }

func (a NewFight) play(m *Model) error {
	book := m.Library().Books.Find(a.Rules)
	if book == nil {
		return ErrUnhandled
	}
	f, err := m.started(book, a.Sample)
	if err != nil {
		return err
	}
	if f, _, err = f.Apply(fight.SetScene{Scores: m.Cast(book.Game).Readings()}); err != nil {
		return err
	}
	if err := m.add(f); err != nil {
		return err
	}
	if !a.Sample && m.hasQuestions(m.Fight()) {
		m.show(EnlistDialog)
	}
	return nil
}

func (m *Model) started(book *fight.Rulebook, sample bool) (*fight.Fight, error) {
	if sample {
		return book.Sample(m.Lang, m.random)
	}
	return book.New(m.Lang.T("Nouveau combat", "New fight"), m.random), nil
}

// add adds a fight or some characters to the device's, and opens them.
func (m *Model) add(f *fight.Fight) error {
	if f.ID.IsCast() {
		return m.welcome(f)
	}
	added, err := m.Library().Add(f, m.random)
	if err != nil {
		return err
	}
	m.goTo(m.board(added))
	m.ask(Persist{})
	return nil
}

func (PickImport) play(m *Model) error {
	m.ask(PickFile{})
	return nil
}

func (FileTooLarge) play(*Model) error { return fight.ErrTooLarge }

func (a Import) play(m *Model) error {
	books := m.Library().Books
	f, err := books.ReadFile(a.Text, m.random)
	if errors.Is(err, fight.ErrNotAFight) || errors.Is(err, fight.ErrTooLarge) {
		switch backup, fault := books.ReadBackup(a.Text, m.random); {
		case fault == nil:
			return m.restoreBackup(backup)
		case errors.Is(err, fight.ErrNotAFight) && !errors.Is(fault, fight.ErrNotAFight):
			return fault
		}
		if rescued, ok := store.ReadRescue(books, a.Text); ok {
			return m.rescue(rescued)
		}
	}
	if err != nil {
		return err
	}
	if err := m.add(f); err != nil {
		return err
	}
	// The board shows the fight's other faults, but not the whole log.
	if fault := f.ImportFault(); !fault.Empty() {
		return words.Compose(func(l words.Lang) string {
			return l.T("Le combat est importé, mais un tir est à corriger. {}",
				"The fight is imported, but a shot needs correcting. {}", fault[l])
		})
	}
	return nil
}

func (m *Model) rescue(rescued []store.Rescued) error {
	l := m.Lang
	if len(rescued) == 0 {
		return words.New("Ce fichier de secours ne contient aucun combat lisible.", "This rescue file holds no fight that can be read.")
	}
	for _, r := range rescued {
		if err := m.add(r.Fight); err != nil {
			return err
		}
		m.tell(l.T("« {} » est récupéré.", "“{}” is recovered.", words.Excerpt(NameOf(l, m.Fight()))), nil)
		for _, damage := range r.Damage[:min(len(r.Damage), 3)] {
			m.warn(damage)
		}
	}
	return nil
}

func (KeepPreview) play(m *Model) error {
	preview, err := on[PreviewScreen](m)
	if err != nil || preview.Fight == nil {
		return ErrUnhandled
	}
	return m.add(preview.Fight)
}

func (a Export) play(m *Model) error {
	f := m.Library().Fight(a.Fight)
	if f == nil {
		return store.ErrNoFight
	}
	m.ask(Download{fileName(f.Name), f.File()})
	return nil
}

func (SaveRescue) play(m *Model) error {
	m.ask(Download{fileName(m.Lang.T("données illisibles", "unreadable data")), m.Library().Rescue()})
	return nil
}

func fileName(name string) string {
	parts := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark)
	})
	return strings.Join(slices.Concat([]string{"mouche"}, parts), "-") + ".json"
}

func (a BinFight) play(m *Model) error {
	if err := m.setBinned(a.Fight, true); err != nil {
		return err
	}
	m.tellBinned(m.library.Fight(a.Fight).Name)
	return nil
}

func (a RestoreFight) play(m *Model) error { return m.setBinned(a.Fight, false) }

func (m *Model) setBinned(id fight.ID, binned bool) error {
	if _, err := on[ListScreen](m); err != nil {
		return err
	}
	change, err := m.Library().Apply(id, fight.SetBinned{Binned: binned})
	if err == nil {
		m.record(step{fight: id, change: change})
	}
	return err
}
