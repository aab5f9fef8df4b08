//go:build !wasm

package scenario

import (
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/state"
)

// prepare sends the shot on screen to a player, and returns its link.
func (b *tab) prepare() string {
	b.t.Helper()
	b.tap("#share", "dialog button|the shot to roll")
	_, address, _ := strings.Cut(b.copied(), "\n")
	b.do(state.Show{})
	return address
}

func (b *tab) copied() string {
	b.t.Helper()
	return effectOf[state.Copy](b).Text
}

func rolled(prepared, roll string) string {
	return strings.Replace(prepared, "&rules", "&roll="+roll+"&rules", 1)
}

func TestEveryPastedReplyIsFiled(t *testing.T) {
	b := sample(t, "d20").tap(cell(0, 0))
	first, second := b.prepare(), b.prepare()
	b.tap(goBack).count(".awaited li", 2)
	b.paste("me: " + rolled(first, "19") + "\nyou: " + rolled(second, "20") + " https://other.example/?q=1\nagain " + rolled(second, "18")).logs(2)
	b.count(".replies li|Shot added", 2).count(".replies li|second roll", 1).count(".awaited li", 0)
}

func TestAReplyIsFoundWhateverAChatDidToIt(t *testing.T) {
	for name, dress := range map[string]func(string) string{
		"bold":      func(s string) string { return "**" + s + "**" },
		"spoiler":   func(s string) string { return "||" + s + "||" },
		"code":      func(s string) string { return "`" + s + "`" },
		"quotes":    func(s string) string { return "« " + s + "»" },
		"markdown":  func(s string) string { return "[my shot](" + s + ")" },
		"question":  func(s string) string { return "ok " + s + "?" },
		"emoji":     func(s string) string { return s + "🎯️" },
		"broken":    func(s string) string { return s[:50] + "\r\n" + s[50:100] + "\n> " + s[100:] + "\nthanks" },
		"redirect":  func(s string) string { return "https://mail.example/url?q=" + url.QueryEscape(s) + "&sa=D" },
		"after one": func(s string) string { return s + " see https://other.example/page?id=3" },
	} {
		t.Run(name, func(t *testing.T) {
			b := sample(t, "d20").tap(cell(0, 0))
			reply := rolled(b.prepare(), "20")
			b.tap(goBack).do(state.Paste{Text: dress(reply)}).logs(1).holds(".toast", "Shot added")
		})
	}
}

func FuzzFindAddresses(f *testing.F) {
	f.Add("**https://a.example/?skill=9&rules=margin** https://m.example/?q=https%3A%2F%2Fa%2F%3Frules%3Dd20 ?a\nrules=")
	judge := func(address string) link.Verdict {
		if strings.Contains(address, "rules=") {
			return link.Whole
		}
		return link.Partial
	}
	f.Fuzz(func(t *testing.T, text string) {
		found := link.FindAddresses(text, judge)
		for i, address := range found {
			if strings.ContainsAny(address, " \n<>\"`*|") || slices.Index(found, address) != i {
				t.Fatalf("%q gives %q", text, found)
			}
		}
	})
}

func TestAReplyThatDiffersShowsHowAndStaysMarked(t *testing.T) {
	b := sample(t, "pool").tap(cell(0, 3))
	reply := strings.Replace(rolled(b.prepare(), "11111111"), "cover=full&", "", 1)
	b.tap(goBack).paste(reply).logs(0).holds(".replies .alarm", "Cover")
	b.tap("dialog button|Log it anyway").logs(1).reload().holds("[data-entry]", "changed by the player")
}

func TestAPreparedShotOffersNoSecondTry(t *testing.T) {
	master := sample(t, "d20")
	fightLink := master.Parcel(state.LinkParcel)
	prepared := strings.TrimPrefix(master.tap(cell(0, 0)).prepare(), master.Root)

	player := open(t, fightLink).tap("button|Keep").do(state.Go{Address: prepared}).tap("#fire")
	first := player.text("#verdict")
	player.count("button|for the GM", 1).count("#fire", 0)
	player.do(state.Go{Address: prepared}).is("#verdict", first)
}

func TestARoundIsCopiedInPartsThatFitAChat(t *testing.T) {
	b := sample(t, "margin").tap(cell(0, 0), "#fire", "#next")
	for range 39 {
		b.tap(".again")
	}
	b.tap(".journal button|Copy")
	parts, lines := b.all("dialog button|Round 1"), 0
	for _, part := range parts {
		text := b.do(b.actionOf(part)).copied()
		equal(t, "a part fits", len([]rune(text)) <= state.MaxMessage, true)
		lines += strings.Count(text, "\n")
	}
	equal(t, "several parts", len(parts) > 1, true)
	equal(t, "shots copied", lines, 40)
}
