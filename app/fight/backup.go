package fight

import (
	"encoding/json"
	"io"
	"slices"
	"strings"

	"github.com/mouche/mouche/app/words"
)

const backupFormat = "mouche-backup"

// MaxBackup is the size of the largest backup, in bytes. It is well above what
// a browser lets a site store.
const MaxBackup = 30 << 20

// A Backup is all that a device holds.
type Backup struct {
	Fights []*Fight          // with the casts, and those in the bin
	Memory map[string]string // the settings, by key
}

// A backupFile holds each fight as its own file would.
type backupFile struct {
	envelope
	Fights []json.RawMessage `json:"fights"`
	Bin    []json.RawMessage `json:"bin,omitempty"`
	Memory map[string]string `json:"settings,omitempty"`
}

// File writes the backup.
func (b Backup) File() string {
	out := backupFile{Format: backupFormat, Version: Version, Memory: b.Memory}
	for _, f := range b.Fights {
		list := &out.Fights
		if f.Binned {
			list = &out.Bin
		}
		*list = append(*list, json.RawMessage(f.compact()))
	}
	return Marshal(&out)
}

// ReadBackup reads a backup, whole or not at all. Any other JSON gives
// ErrNotAFight.
func (books Rulebooks) ReadBackup(text string, random io.Reader) (Backup, error) {
	text = strings.TrimPrefix(text, BOM)
	if _, err := readEnvelope(text, backupFormat); err != nil {
		return Backup{}, err
	}
	read, err := unmarshal[backupFile](text)
	if err != nil {
		return Backup{}, jsonError(err)
	}
	backup := Backup{Memory: read.Memory}
	for i, part := range slices.Concat(read.Fights, read.Bin) {
		f, err := books.readFile(string(part), random)
		if err != nil {
			return Backup{}, at("fights "+words.Int(i+1), err)
		}
		f.Binned = i >= len(read.Fights)
		backup.Fights = append(backup.Fights, f)
	}
	return backup, nil
}

// CopyOf reports whether the fight is another as it would be once added,
// perhaps under a new ID and a name from CopyName.
func (f *Fight) CopyOf(other *Fight) bool {
	if f.Name != other.Name && !strings.HasPrefix(f.Name, other.Name+" (") || len(f.Log) != len(other.Log) {
		return false
	}
	return Marshal(&file{Fight: f.Renamed("", "").whole()}) == Marshal(&file{Fight: other.Renamed("", "").whole()})
}
