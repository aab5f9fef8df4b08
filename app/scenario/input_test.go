//go:build !wasm

package scenario

import (
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/mouche/mouche/app/state"
)

func TestMoreFacesThanThePoolIsAnError(t *testing.T) {
	const both = "Faces of the d6: you give 8, and it takes 6 at most."
	for _, b := range []*tab{open(t, "?"+sixDice+"&rules=pool"), sample(t, "pool").tap(cell(1, 0))} {
		b.fill("#f-roll", "11123666").is(".faults p", both).is("#verdict", "").reload().is(".faults p", both)
		b.fill("#f-courage", "2").count(".faults p", 0).holds("#verdict", "6 successes")
		b.fill("#f-courage", "0").count(".faults p", 0).holds("#verdict", "2 successes").count(".die s", 2)
	}
	open(t, "?skill=2&roll=6611&rules=pool").holds("#verdict", "4 successes").count(".die s", 2)
}

const sent = "skill=9&mod=-2:Nuit+%26+brume&dist=35&rules=margin"

func TestALinkOpensThroughDebrisAndEscapes(t *testing.T) {
	for _, address := range []string{
		sent + ".", sent + ").", sent + "%3E", sent + "**", sent + "%E2%80%8E", sent + ",%20merci", sent + "&.", "?" + sent,
		strings.ReplaceAll(sent, "&", "&amp;"), strings.ReplaceAll(sent, "&", "&amp;amp;"), strings.ReplaceAll(sent, "&", `\u0026`),
		strings.ReplaceAll(sent, "&", "%26"), strings.ReplaceAll(sent, "=", "%3D"), url.QueryEscape(sent),
		"utm_source=mail&fbclid=a-b&" + sent,
	} {
		equal(t, address, open(t, "?"+address).Address(), "?"+sent)
	}
	fight := sample(t, "d20").Parcel(state.LinkParcel)
	_, address, _ := strings.Cut(fight, "?")
	open(t, strings.Replace(address, "#", "%23", 1)+".").holds("main", "10 combatants")
}

func TestADamagedLinkIsNeverAShot(t *testing.T) {
	for _, address := range []string{
		"view=fight%23fight=eJx", "view=figh", "fight=5f3a91c2", "#" + sent, "skill=9&di…=35&rules=margin",
		"skill=9&di%0D%0Ast=35&rules=margin", "skill=9&;dist=35&rules=margin", "skill=9&rules=margin%20dist=35", "rules=marginal",
		"%26dist&rules=margin", "%23dist&rules=margin",
	} {
		open(t, "?"+address).count("#hit-chance", 0).count("[role=alert]", 1).reload().count("#hit-chance", 0)
	}
}

func FuzzAddress(f *testing.F) {
	for _, seed := range []string{sent, url.QueryEscape(sent), "a%3D%26b=%23c=", "İ%3d", "view=fight#fight=x&v=2."} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, address string) {
		b := open(t, address)
		title := b.Title()
		equal(t, address, open(t, b.Address()).Title(), title)
	})
}

func TestNoLinkKeyInASentence(t *testing.T) {
	key := regexp.MustCompile(`\((confirm|roll|dex|aim|dist|successes)\)|rules=`)
	for _, address := range []string{"?aim=head&rules=d20", "?dex=99&aim=nose&roll=0&rules=d20", "?roll=1&successes=0&rules=pool", "?skill=9"} {
		if found := key.FindString(open(t, address+"&lang=fr").screen()); found != "" {
			t.Errorf("%s says %s", address, found)
		}
	}
}

func TestABlankBonusStepsFromTheScores(t *testing.T) {
	open(t, "?dex=15&rules=d20").tap("button|Dexterity bonus, more").shot("dex=15&dexbonus=3")
	sample(t, "d20").tap(".who", "button|Sense bonus, less").is("#f-sensebonus", "1")
}
