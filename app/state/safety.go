package state

import (
	"strconv"
	"time"
)

// A browser that has not promised to keep its storage may erase it, as Safari
// does after seven days without a visit. A backup is then the only safety.

// The keys of the memory.
const (
	backupTimeKey  = "backup"       // in seconds since 1970
	sinceBackupKey = "since-backup" // one of the two below, or nothing before either
	somePlay       = "play"
	noPlay         = "nothing"
)

// A HomeScreen says where the app stands with an iPhone's or an iPad's. There,
// only an installed app keeps its storage, and it shares none with Safari.
type HomeScreen int

// The cases.
const (
	NoHomeScreen HomeScreen = iota
	OffHomeScreen
	OnHomeScreen
)

// Persisted reports whether the browser has promised to keep the storage.
type Persisted struct{ Granted bool }

func (Persisted) Verb() string { return "persisted" }
func (Persisted) report()      {}

func (a Persisted) play(m *Model) error {
	m.Evictable = !a.Granted
	return nil
}

// notePlay remembers that the library has changed, if it has since it was last asked.
func (m *Model) notePlay() {
	if m.library != nil && m.library.Changes != m.changesNoted {
		m.changesNoted = m.library.Changes
		m.memory.Set(sinceBackupKey, somePlay)
	}
}

func (m *Model) noteBackup() {
	m.memory.Set(backupTimeKey, strconv.FormatInt(m.Device.Now().Unix(), 10))
	m.memory.Set(sinceBackupKey, noPlay)
}

// noteRestore leaves out of the play to back up what has just come from a backup.
func (m *Model) noteRestore(wasUnbacked bool) {
	m.changesNoted = m.library.Changes
	if !wasUnbacked {
		m.memory.Set(sinceBackupKey, noPlay)
	}
}

// Unbacked reports whether the device holds play that no backup does.
func (m *Model) Unbacked() bool {
	since := m.recall(sinceBackupKey)
	// The first release left no such mark.
	return since == somePlay || since == "" && m.library != nil && m.HoldsPlay()
}

// HoldsPlay reports whether there is a character, or a fight among those that have been read.
func (m *Model) HoldsPlay() bool {
	for _, g := range m.Games {
		if len(m.Cast(g).Combatants) > 0 {
			return true
		}
	}
	return len(m.library.Fights()) > 0
}

// AtRisk reports whether the browser may erase play that no backup holds.
func (m *Model) AtRisk() bool { return m.Evictable && m.Unbacked() }

// BackupAge returns how long ago the last backup was made, and false if none was.
func (m *Model) BackupAge() (time.Duration, bool) {
	seconds, err := strconv.ParseInt(m.recall(backupTimeKey), 10, 64)
	return m.Device.Now().Sub(time.Unix(seconds, 0)), err == nil
}

// suggestBackup offers a backup at a pause in the play, once a visit.
func (m *Model) suggestBackup() {
	m.notePlay()
	if m.backupSuggested || m.Notice.Offer != nil || !m.AtRisk() {
		return
	}
	m.backupSuggested = true
	m.tell(m.Lang.T("Ce navigateur peut tout effacer.", "This browser may erase your data."), BackUp{})
}

// greetInstalled tells whoever opens a newly installed app how to get their data into it.
func (m *Model) greetInstalled() {
	if m.Device.HomeScreen == OnHomeScreen && m.recall(placeKey)+m.recall(sinceBackupKey) == "" {
		m.tell(m.Lang.T("Vous jouiez dans Safari ? Reprenez tout depuis votre sauvegarde.",
			"Did you play in Safari? Bring everything over from your backup."), PickImport{})
	}
}
