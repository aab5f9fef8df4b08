//go:build !wasm

package scenario

import (
	"testing"
	"time"

	"github.com/mouche/mouche/app/state"
)

const backUp = `[value="back-up"]`

func TestABackupIsOfferedWhereStorageMayBeErased(t *testing.T) {
	b := open(t, "?view=fight").do(state.Persisted{})
	b.is(".backup p", "No backup made here yet.").count(".backup .alarm", 0)
	b.tap(`[value="new margin true"]`).count("footer "+backUp, 1)
	b.tap("#round").holds(".toast", "This browser may erase your data.")
	b.tap(".toast " + backUp)
	b.download()
	b.count("footer "+backUp, 0)
	b.tap("#round").count(".toast "+backUp, 0).count("footer "+backUp, 1) // the notice comes once a visit

	b.device.Now = func() time.Time { return time.Unix(0, 0).Add(80 * time.Hour) }
	b.do(state.Go{Address: "?view=fight"}).is(".backup .alarm", "Last backup 3 days ago. You have played since.")
	b.tap(backUp).is(".backup p", "Last backup just now.")
}

func TestAStorageThatIsKeptNeverAsks(t *testing.T) {
	sampleMap(t, "margin").do(state.Persisted{Granted: true}).tap("#round").count(backUp, 0)
}

func TestAnIPhoneBringsItsDataIntoTheInstalledApp(t *testing.T) {
	safari := sampleMap(t, "margin")
	safari.device.HomeScreen = state.OffHomeScreen
	safari.do(state.Persisted{}, state.Go{Address: "?view=fight"}).holds(".steps", "Add to Home Screen")
	file := safari.tap(backUp).download()

	installed := open(t, "")
	installed.device.HomeScreen = state.OnHomeScreen
	installed.reload().holds(".toast", "Did you play in Safari?").tap(`.toast [value="pick-file"]`)
	installed.do(state.Import{Text: file}).holds(".toast", "1 fight")
	equal(t, "play to back up", installed.Unbacked(), false)
	installed.reload().is(".toast", "")
}

func TestAPenaltyHasAKeyboardWithAMinus(t *testing.T) {
	for query, fields := range map[string]string{"?rules=margin": "#f-mod", "?rules=pool": "#f-bonus, #f-extra", "?rules=d20": "#f-mod"} {
		b := open(t, query)
		b.find(fields)
		for _, field := range b.all(fields) {
			equal(t, query+" "+attr(field, "id")+" has a keypad", has(field, "inputmode"), false)
		}
	}
}
