package web_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"image/png"
	"io"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"os"
	"strings"
	"testing"

	"github.com/andybalholm/brotli"
	"golang.org/x/net/html"

	"github.com/mouche/mouche/e2e/rig"
	"github.com/mouche/mouche/web"
	"github.com/mouche/mouche/web/relay"
)

const example = "?skill=9&mod=-2&dist=25&rules=margin"

func site(t *testing.T) http.Handler { return rig.Site(t, os.DirFS(".."), "") }

// get asks for an address. Each header's name is followed by its value.
func get(site http.Handler, address string, headers ...string) *httptest.ResponseRecorder {
	r, w := httptest.NewRequest(http.MethodGet, address, nil), httptest.NewRecorder()
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	site.ServeHTTP(w, r)
	return w
}

func post(site http.Handler, form string) *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	site.ServeHTTP(w, httptest.NewRequest(http.MethodPost, "/", strings.NewReader(form)))
	return w
}

func TestAnswers(t *testing.T) {
	s := site(t)
	for _, c := range []struct {
		address string
		status  int
		holds   string
	}{
		{"/", 200, `data-exact="5/6"`},
		{"/" + example, 200, `id="diagram"`},
		{"/" + example, 200, `og:image" content="http://example.com/preview.png?lang=fr&amp;skill=9`},
		{"/?dex=15&roll=3&loc=1&rules=d20", 200, `og:title" content="Touché à la tête`},
		{"/?dist=loin&rules=margin", 400, "Distance (dist)"},
		{"/?skill=9", 400, "Ce lien est incomplet"},
		{"/?view=rules&lang=en", 200, "Our reading"},
		{"/api/shot?dist=loin&lang=en&rules=margin", 400, `{"errors":[{"field":"dist","message":"Distance (dist): must be`},
		{"/api/shot?skill=9", 400, `"field":"rules"`},
		{"/api/shot", 400, `"field":"rules"`},
		{"/api/shot?dist=51&rules=margin", 200, `"possible":false,"hit":"0","reason":"Hors de portée`},
		{"/api/shot?view=rules&dex=14&rules=d20", 200, `"chance":11`},
		{"/preview.png?skill=9", 400, `"field":"rules"`},
		{"/healthz", 200, "ok"},
		{"/robots.txt", 404, ""},
		{"/?x=" + strings.Repeat("a", web.MaxLink), 414, "16 kB"},
	} {
		if w := get(s, c.address); w.Code != c.status || !strings.Contains(w.Body.String(), c.holds) {
			t.Errorf("%.60s: status %d, want %d and %s", c.address, w.Code, c.status, c.holds)
		}
	}
}

func TestLanguage(t *testing.T) {
	s := site(t)
	for _, c := range [][4]string{{"", "", "", "fr"}, {"", "", "de, fr;q=0.5, en;q=0.8", "en"}, {"", "fr", "en", "fr"}, {"en", "fr", "fr", "en"}} {
		if page := get(s, "/?lang="+c[0], "Cookie", "mouche-lang="+c[1], "Accept-Language", c[2]).Body.String(); !strings.Contains(page, `<html lang="`+c[3]) {
			t.Errorf("link, saved choice and browser %q should give %s", c[:3], c[3])
		}
	}
}

func TestHostileLabelsComeBackAsText(t *testing.T) {
	s := site(t)
	scan := func(label string) (elements int, values map[string]bool) {
		page, err := html.Parse(get(s, "/?"+strings.ReplaceAll("shooter=X&mod=-2:X&by=3:1:4:5:human:X&rules=margin", "X", url.QueryEscape(label))).Body)
		rig.Check(t, err)
		values = map[string]bool{}
		for node := range page.Descendants() {
			elements += 1 + len(node.Attr)
			values[node.Data] = true
			for _, attr := range node.Attr {
				values[attr.Key+"="+attr.Val] = true
			}
		}
		return elements, values
	}
	want, _ := scan("plain")
	for _, label := range []string{`"><script>alert(1)</script>`, `\" autofocus onfocus=\"x`, "</title></style><img>", "a\u00a0b &amp; {} %s", "true", "false"} {
		if got, values := scan(label); got != want || !values[label] || !values["value="+label] {
			t.Errorf("%q changes the page, or does not come back", label)
		}
	}
}

func TestPost(t *testing.T) {
	s := site(t)
	for form, want := range map[string]string{
		"skill=9&mod=-2&mod.label=a:b%0D%0Ac&mod=&mod.label=&dist=12,5&rules=margin&do=commit": "./?skill=9&mod=-2:a%3Ab++c&dist=12.5&rules=margin",
		"dex=14&lang=en&rules=d20&do=begin+roll+3":                                             "./?lang=en&dex=14&roll=3&rules=d20",
		// What the page showed tells which dice are left over, and what the link cannot hold is kept beside it.
		"was=roll%3D5%26loc%3D1&roll=9&loc=1&rules=d20":                       "./?roll=9&rules=d20",
		"was=skill%3D2%26successes%3D3&skill=3&successes=3&rules=pool":        "./?skill=3&counted=2&successes=3&rules=pool",
		"was=skill%3D6&attack=melee&skill=6&open=shooter&rules=d20&do=commit": "./?kept=attack%3Dmelee%26otherskill%3D6&open=shooter&attack=melee&rules=d20",
		"dex=x&rules=d20&do=fire":                                             "./?dex=x&rules=d20",
	} {
		if w := post(s, form); w.Code != http.StatusSeeOther || w.Header().Get("Location") != want {
			t.Errorf("%s: %d to %s, want %s", form, w.Code, w.Header().Get("Location"), want)
		}
	}
	for _, do := range []string{"fier", "undo", "new+d20+true"} {
		if w := post(s, "rules=d20&do="+do); w.Code != http.StatusBadRequest {
			t.Errorf("the action %s gets %d", do, w.Code)
		}
	}
	if w := post(s, strings.Repeat("a", web.MaxLink+1)); w.Code != http.StatusRequestEntityTooLarge {
		t.Errorf("a long form gets %d", w.Code)
	}
}

func TestEarlyPlay(t *testing.T) {
	s := site(t)
	for journal, want := range map[string]string{
		`["travel %3Fdex%3D14%26rules%3Dd20", "step dex 0 1", "type skill 0 6"]`: `"address":"?dex=15\u0026skill=6\u0026rules=d20"`,
		`["travel", "new d20 true", "undo", "nonsense", "lang 7"]`:               `"address":"` + strings.ReplaceAll(example, "&", `\u0026`),
		`[]`: "no journal",
		`{`:  "no journal",
		`[` + strings.Repeat(`"fire",`, 99) + `"fire"]`: "no journal",
	} {
		w := httptest.NewRecorder()
		s.ServeHTTP(w, httptest.NewRequest(http.MethodPost, "/early", strings.NewReader(journal)))
		if !strings.Contains(w.Body.String(), want) {
			t.Errorf("%.70s gets %d, without %s", journal, w.Code, want)
		}
	}
}

// atTheLimits returns an aimed, rolled shot with every modifier and every bystander, each with its name.
func atTheLimits() string {
	query := "shooter=Alienor&foe=Brigand&skill=9&dist=25&aim=head&roll=4-5&dir=3&depth=4&rules=margin"
	for i, label := range strings.Fields("Nuit Pluie Blessée Fatigue Monture Vent Appui Brume Ivresse Visée Rage Bénédiction") {
		query += fmt.Sprintf("&mod=%d:%s", i%5-3, url.QueryEscape(label))
	}
	for i, who := range strings.Fields("human:Otage dragon:Vouivre horse:Destrier elephant:Bête wolf:Molosse bird:Faucon") {
		query += fmt.Sprintf("&by=%d:1.%d:%d:5:%s", 1+2*i, i, 3+i, who)
	}
	return query
}

func TestAPageFitsInOneRoundTrip(t *testing.T) {
	s := site(t)
	for _, query := range append(frozen(t), atTheLimits(), strings.Repeat("by&", 5400)+"rules=margin") {
		if w := get(s, "/?"+query, "Accept-Encoding", "gzip, br"); w.Body.Len() > 14_000 {
			t.Errorf("%.60s takes %d bytes", query, w.Body.Len())
		}
	}
}

func TestCompressionAndCaching(t *testing.T) {
	s, b := site(t), rig.Bundle(t, os.DirFS(".."))
	for address, caching := range map[string]string{"/": "no-cache", "/sw.js": "no-cache", "/" + b.Wasm: "public, max-age=31536000, immutable"} {
		plain := get(s, address)
		if h := plain.Header(); h.Get("Cache-Control") != caching || !strings.HasPrefix(h.Get("Content-Security-Policy"), "default-src 'none';") {
			t.Errorf("%s has the headers %v", address, h)
		}
		unzipped, err := gzip.NewReader(get(s, address, "Accept-Encoding", "br;q=0, gzip").Body)
		rig.Check(t, err)
		for _, r := range []io.Reader{unzipped, brotli.NewReader(get(s, address, "Accept-Encoding", "gzip, br").Body)} {
			if body, err := io.ReadAll(r); err != nil || !bytes.Equal(body, plain.Body.Bytes()) {
				t.Errorf("%s differs once compressed: %v", address, err)
			}
		}
	}
}

func TestPreviews(t *testing.T) {
	s, seen := site(t), map[string]bool{}
	for _, query := range []string{"rules=margin", "target=dragon&zoom=tiny&by=3:20:4:5:dragon&rules=margin", "aptitude=25&skill=25&bonus=25&courage=25&rules=pool", "rules=d20"} {
		w := get(s, "/preview.png?"+query)
		repeated := seen[w.Body.String()]
		seen[w.Body.String()] = true
		if config, err := png.DecodeConfig(w.Body); err != nil || config.Width != 1200 || config.Height != 630 || repeated {
			t.Errorf("%s: %v, %v", query, config, err)
		}
	}
}

func TestPublicAddress(t *testing.T) {
	b := rig.Bundle(t, os.DirFS(".."))
	if _, err := web.Handler(b, web.Options{Public: "example.org"}); err == nil {
		t.Error("an address without a scheme was accepted")
	}
	s, err := web.Handler(b, web.Options{Public: "https://example.org/jdr"})
	rig.Check(t, err)
	if page := get(s, "/jdr/"+example).Body.String(); !strings.Contains(page, `og:url" content="https://example.org/jdr/?skill=9`) {
		t.Error("the page does not give its public address")
	}
	if to := get(s, "/jdr"+example).Header().Get("Location"); to != "/jdr/"+example {
		t.Errorf("redirected to %s", to)
	}
}

func TestTheAPIAnswersAPreflight(t *testing.T) {
	w := httptest.NewRecorder()
	site(t).ServeHTTP(w, httptest.NewRequest(http.MethodOptions, "/api/shot"+example, nil))
	if w.Code != http.StatusNoContent || w.Header().Get("Access-Control-Allow-Origin") != "*" {
		t.Errorf("%d, %v", w.Code, w.Header())
	}
}

func TestAnInvitationLeadsWherePlayersCanGo(t *testing.T) {
	b := rig.Bundle(t, os.DirFS(".."))
	for _, c := range []struct{ public, listening, want string }{
		{"", "127.0.0.1:8080", `{"root":"http://localhost:8080/","local":true}`},
		{"", "192.168.1.5:8080", `{"root":"http://192.168.1.5:8080/"}`},
		{"https://example.org/mouche", "127.0.0.1:8080", `{"root":"https://example.org/mouche/"}`},
	} {
		s, err := web.Handler(b, web.Options{Public: c.public, Listening: netip.MustParseAddrPort(c.listening), Relay: relay.New(relay.DefaultLimits)})
		rig.Check(t, err)
		if got := get(s, "http://localhost:8080/table").Body.String(); got != c.want {
			t.Errorf("%+v gives %s", c, got)
		}
	}
	page := get(site(t), "/?lang=en&table="+strings.Repeat("0", 32)).Body.String()
	if !strings.Contains(page, `og:title" content="Live table`) || !strings.Contains(page, "preview.png?lang=en&amp;invitation=1") {
		t.Errorf("no preview in %.900s", page)
	}
	if _, err := png.Decode(get(site(t), "/preview.png?lang=en&invitation=1").Body); err != nil {
		t.Error(err)
	}
}
