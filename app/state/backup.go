package state

import (
	"slices"
	"strings"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
)

// BackUp downloads all that the device holds.
type BackUp struct{}

func (BackUp) Verb() string { return "back-up" }

// settingKeys lists what a backup holds of the memory. Where the user left
// off is the device's own.
func (m *Model) settingKeys() []string {
	keys := []string{diceKey, boardKey, rollsKey}
	for _, g := range m.Games {
		keys = append(keys, shotKey(g))
	}
	return keys
}

func (BackUp) play(m *Model) error {
	lib := m.Library()
	lib.Reload()
	backup := fight.Backup{Memory: map[string]string{}}
	for _, g := range m.Games {
		backup.Fights = append(backup.Fights, m.Cast(g))
	}
	backup.Fights = slices.Concat(backup.Fights, lib.Fights(), lib.Bin())
	for _, key := range m.settingKeys() {
		if text := m.recall(key); text != "" {
			backup.Memory[key] = text
		}
	}
	m.ask(Download{fileName(m.Lang.T("sauvegarde", "backup")), backup.File()})
	m.noteBackup()
	return nil
}

// restoreBackup adds what a backup holds and the device does not. It replaces
// nothing, so one that stops for lack of room can be run again.
func (m *Model) restoreBackup(backup fight.Backup) error {
	lib := m.Library()
	lib.Reload()
	there := slices.Concat(lib.Fights(), lib.Bin())
	defer m.noteRestore(m.Unbacked())
	characters, fights := 0, 0
	defer func() {
		if characters+fights == 0 {
			m.tell(m.Lang.T("Cette sauvegarde n'ajoute ni personnage ni combat.", "This backup adds no character and no fight."), nil)
			return
		}
		m.tell(m.Lang.T("Ajoutés depuis la sauvegarde : {} et {}. Rien n'a été remplacé.", "Added from the backup: {} and {}. Nothing was replaced.",
			m.Lang.Count(characters, words.Both("personnage", "character"), words.Both("personnages", "characters")),
			m.Lang.Count(fights, words.Both("combat", "fight"), words.Both("combats", "fights"))), nil)
	}()
	for _, f := range backup.Fights {
		switch {
		case f.ID.IsCast():
			added, err := m.restoreCast(f)
			if err != nil {
				return err
			}
			characters += added
		case !slices.ContainsFunc(there, func(mine *fight.Fight) bool { return mine.CopyOf(f) }):
			if err := m.restoreFight(f); err != nil {
				return err
			}
			fights++
		}
	}
	m.restoreSettings(backup.Memory)
	m.ask(Persist{})
	return nil
}

// restoreCast returns how many characters it has added.
func (m *Model) restoreCast(saved *fight.Fight) (int, error) {
	change, err := m.adopt(saved)
	if err != nil {
		return 0, err
	}
	mine := m.Cast(saved.Book.Game).Readings()
	readings := saved.Readings().Merge(mine.WithoutBlanks())
	_, err = m.library.Apply(saved.ID, fight.SetScene{Scores: readings})
	return len(change.Combatants), err
}

func (m *Model) restoreFight(saved *fight.Fight) error {
	added, err := m.library.Add(saved, m.random)
	if err == nil && saved.Binned {
		_, err = m.library.Apply(added.ID, fight.SetBinned{Binned: true})
	}
	return err
}

func (m *Model) restoreSettings(saved map[string]string) {
	for _, key := range m.settingKeys() {
		if key != rollsKey && m.recall(key) == "" {
			m.memory.Set(key, saved[key])
		}
	}
	rolls := m.Rolls()
	for roll := range strings.FieldsSeq(saved[rollsKey]) {
		if !slices.Contains(m.Rolls(), roll) && m.Games.Of(link.ParseQuery(roll)) != nil {
			rolls = append(rolls, roll)
		}
	}
	m.keepRolls(rolls)
	m.wakeSettings()
	clear(m.shots) // each is read from the memory again
}
