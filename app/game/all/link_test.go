package all_test

import (
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/game/all"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
)

// spellings gives a game, a query as someone might write it, then the query that the app writes or "!" and part of the error.
var spellings = [][3]string{
	{"margin", "dist=12,5", "dist=12.5"},
	{"margin", "DIST=+12.50+M+", "dist=12.5"},
	{"margin", "dist=1 200", "dist=1200"},
	{"margin", "dist=1\u202f200,5 mètres", "dist=1200.5"},
	{"margin", "dist=,5&base=0.010", "base=0.01&dist=0.5"},
	{"margin", "skill=%2B2&mod=−2&mod=– 1:Nuit&mod=", "skill=2&mod=-2&mod=-1:Nuit"},
	{"margin", "mod=1:a:b_c*(d)~|50%", "mod=1:a%3Ab%5Fc%2A%28d%29%7E%7C50%25+"},
	{"margin", "skill=&dist=10&target=HUMAN&fbclid=x&dex=oops", ""},
	{"margin", "reach=oops&target=horse&aim=oops", "target=horse"},
	{"margin", "weapon=Thrown&reach=40%", "weapon=thrown&reach=40"},
	{"margin", "roll=10", "roll=10"},
	{"margin", "roll=[3, 4]", "roll=3-4"},
	{"margin", "by=3:1,1 m:4:5:Human:L'otage : Noé", "by=3:1.1:4:5:human:L%27otage+:+No%C3%A9"},
	{"margin", "by=3:1:4:5:wolf&luckroll=3 10 7", "by=3:1:4:5:wolf&luckroll=3-10-7"},
	{"margin", "dist=25&dist=25,0", "dist=25"},
	{"margin", "dist=25&dist=26", "!(dist): two different values"},
	{"margin", "dist=1,200", "!ambiguous"},
	{"margin", "dist=10000.01", "!(dist): must be a number from 0 to 10000"},
	{"margin", "dist=-1", "!(dist)"},
	{"margin", "dist=1e3", "!(dist)"},
	{"margin", "dist=25 ft", "!(dist)"},
	{"margin", "base=0", "!(base)"},
	{"margin", "skill=41", "!(skill): must be a whole number from −20 to 40"},
	{"margin", "skill=1.5", "!(skill)"},
	{"margin", "skill=0%1F", "!(skill)"},
	{"margin", "skill=-", "!(skill)"},
	{"margin", "skill=18446744073709551617", "!(skill)"},
	{"margin", "target=troll", "!one of coin"},
	{"margin", "roll=34", "!(roll)"},
	{"margin", "roll=6-1", "!write a d6’s 6 as 0"},
	{"margin", "roll=-3", "!(roll)"},
	{"margin", "limbs=three&loc=7", "!(loc)"},
	{"margin", "mod=1:" + strings.Repeat("é", 41), "!40 characters at most"},
	{"margin", "mod=1:caf%E9", "!damaged"},
	{"margin", strings.Repeat("mod=1&", 13), "!(mod): 12 at most"},
	{"margin", strings.Repeat("by=3:1:4:5:human&", 7), "!(by): 6 at most"},
	{"margin", "mod=:Nuit", "!value (mod)"},
	{"margin", strings.Repeat("mod=1%1F%1E&", 40), "!(mod): 12 at most"},
	{"margin", strings.Repeat("by&", 99) + "by=3:1:4:5:wolf", "by=3:1:4:5:wolf"},
	{"margin", "by=13:1:4:5:human", "!direction (by): must be a whole number from 1 to 12"},
	{"margin", "by=3:1:4:5", "!kind (by)"},
	{"margin", "by=3:1:4:5:wolf&luckroll=310", "!separate the rolls"},
	{"pool", "roll=456312", "roll=456312"},
	{"pool", "roll=4 5 6 3 1 2", "roll=456312"},
	{"pool", "roll=4 - 5 – 6", "roll=456"},
	{"pool", "roll=[4, 5, 6]&range=xl", "range=XL&roll=456"},
	{"pool", "unit=squares&dist=12 cases", "unit=squares&dist=12"},
	{"pool", "unit=squares&dist=12.5", "!whole number"},
	{"pool", "unit=squares&dist=12 m", "!(dist)"},
	{"pool", "skill=3&counted=2&successes=4&more=6", "skill=3&counted=2&successes=4&more=6"},
	{"pool", "skill=3&counted=2&successes=5", "!from 0 to 4"},
	{"pool", "roll=457", "!dice from 1 to 6"},
	{"pool", "skill=2&roll=45&successes=2", "!not both"},
	{"pool", "skill=2&successes=5", "!from 0 to 4"},
	{"d20", "dexbonus=0&attack=ranged", "dexbonus=0"},
	{"d20", "attack=melee&aim=head&dex=15", "attack=melee"},
	{"margin", "dist=1m50&base=150 cm", "base=1.5&dist=1.5"},
	{"margin", "dist=1 m 05&base=1 mètre 5 cm", "base=1.05&dist=1.05"},
	{"margin", "dist=1m5", "!(dist)"},
	{"margin", "dist=1,5 cm", "!(dist)"},
	{"pool", "unit=squares&dist=200 cm", "!(dist)"},
	{"margin", "skill=９&dist=٢٥٫٥&mod=－𝟐", "skill=9&mod=-2&dist=25.5"},
	{"margin", "\u200eskill=\u202a9\u202c&target=elf\u200f&mod=1:\u2066Nuit\u2069&base=\u200e", "skill=9&mod=1:Nuit&target=elf"},
	{"margin", "by=3:1:4:-1:horse:Tornade", "by=3:1:4:-1%3Ahorse%3ATornade"},
	{"margin", "roll=Noé 2d5 (3, 4) = 7", "roll=3-4"},
	{"margin", "roll=%26à", "roll=10"},
	{"margin", "roll=3-", "!(roll)"},
	{"pool", "roll=Archère Roll: [6, 5, 4, 3, 2, 1] Result: 21", "roll=654321"},
	{"pool", "roll=(4%2B5%2B6%2B3%2B1%2B2) = 21", "roll=456312"},
	{"pool", "roll=@Bandit 2 6d6 (**6**, ~~1~~, __4__, `3`) Total: [14]", "roll=6143"},
	{"pool", "roll=[20:41] rolling 3d6 ( 4 )%2B( 5 )%2B( 6 ) = 15", "roll=456"},
	{"pool", "roll=Archère 3d6: 6, 5, 4 = 15", "roll=654"},
	{"pool", "roll=⚃⚄ 6️⃣", "roll=456"},
	{"pool", "roll='(-\"%26é", "roll=456312"},
	{"pool", "roll=[6, 5] puis [4, 3]", "!two possible lists"},
	{"pool", "roll=6d6 = 21", "!dice from 1 to 6"},
	{"pool", "roll=6d6 (21)", "!dice from 1 to 6"},
	{"pool", "roll=Archère 21", "!dice from 1 to 6"},
	{"pool", "skill=2&exact=1&roll=456", "!you give 3, and it takes 2 at most"},
	{"pool", "skill=3&successes=1d6 (4) = 4", "!(successes)"},
	{"d20", "roll=1d20 (7) = 7", "roll=7"},
	{"d20", "roll=Result: 1d20 (**17**) %2B 3 Total: 20&loc=%26é", "roll=17&loc=12"},
	{"d20", "roll=2d20 (7, 3) = 10", "!(roll)"},
	{"d20", "roll=-7", "!(roll)"},
	{"d20", "skill=é", "!(skill)"},
	{"d20", "roll=21", "!(roll)"},
}

func TestSpellings(t *testing.T) {
	games := all.New()
	for _, c := range spellings {
		d := games.Find(c[0]).Draft(link.ParseQuery(c[1]))
		cause, bad := strings.CutPrefix(c[2], "!")
		switch {
		case bad != (d.Errors != nil), !bad && d.Query() != c[2]:
			t.Errorf("%s gives %s, with %d errors; want %s", c[1], d.Query(), len(d.Errors), c[2])
		case bad && !strings.Contains(d.Errors[0].Technical(words.EN), cause):
			t.Errorf("%s gives %q, want %q", c[1], d.Errors[0].Technical(words.EN), cause)
		}
	}
}

// roundTrip checks that a draft's link is safe in a chat, and reopens the same draft.
func roundTrip(t *testing.T, d *game.Draft) {
	t.Helper()
	query := d.Link()
	if strings.ContainsAny(query, "_*~|() #") || strings.Contains(query, "%25&") || strings.Contains(query, ":horse:") || !strings.HasSuffix(query, "rules="+d.Game.Key) {
		t.Fatalf("a chat would mangle %s", query)
	}
	again := d.Game.Draft(link.ParseQuery(query))
	if (again.Shot == nil) != (d.Shot == nil) || d.Shot != nil && (again.Link() != query || report(t, again) != report(t, d)) {
		t.Fatalf("%q has the link %s, which reopens as %s", d.Form, query, again.Link())
	}
}

func FuzzLink(f *testing.F) {
	games := all.New()
	for _, c := range spellings {
		f.Add(c[1])
	}
	f.Fuzz(func(t *testing.T, query string) {
		for _, g := range games {
			d := g.Draft(link.ParseQuery(query))
			roundTrip(t, d)
			for _, e := range d.Errors {
				if !strings.Contains(e.Technical(words.FR), "("+e.Field.Key+")") {
					t.Errorf("%q does not name its field", e.Technical(words.FR))
				}
			}
		}
	})
}

// Typed dice are refused, or read as digits that follow each other in the text.
func FuzzDice(f *testing.F) {
	games := all.New()
	var fields []*link.Field
	for _, g := range games {
		fields = append(fields, slices.DeleteFunc(slices.Clone(g.Fields), func(f *link.Field) bool { return f.Kind != link.Faces && f.Kind != link.TwoDice })...)
	}
	for _, seed := range []string{"456312", "4 - 5 - 6", "[4, 5, 6]", "3-10-7", "010", "3-", "(3)", "Noé 2: [3, 4] = 7", "2d6 (1)+(2)"} {
		f.Add(seed)
	}
	figures := func(text string) string {
		return strings.Map(func(r rune) rune {
			if r < '1' || r > '9' {
				return -1
			}
			return r
		}, text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, field := range fields {
			value, problem := field.Read(text)
			if problem != link.Fine {
				continue
			}
			// Other forms of digits, and AZERTY's row, have cases of their own.
			ascii := strings.ContainsAny(text, "0123456789") && !strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII })
			moved := ascii && !strings.Contains(figures(text), figures(words.Faces(value.Faces)))
			if again, _ := field.Read(value.Text); !slices.Equal(again.Faces, value.Faces) || moved {
				t.Errorf("%s reads %q as %v, and then as %v", field.Key, text, value.Faces, again.Faces)
			}
		}
	})
}

// A field is read through its declaration, so the one way to misspell a key
// is in the text of an example, a default or an exclusion.
func TestDeclarationsNameRealFields(t *testing.T) {
	for _, g := range all.New() {
		example := link.ParseQuery(g.Example)
		if key, found := example.Stranger(g.Fields); found || !g.Draft(example).Possible() {
			t.Errorf("%s: the example is no shot, or has the unknown key %q", g.Key, key)
		}
		shown := slices.Concat(g.Shooter, g.Target, g.Rare, []*link.Field{g.Lead, g.Crowd})
		for _, f := range g.Fields {
			apart := f.Role == link.Roll || f.Role == link.Aside || f.Role == link.Reading || g.IsSpare(f)
			if link.Find(g.Fields, f.Key) != f || slices.Contains(shown, f) == apart {
				t.Errorf("%s: %s is declared twice, or is not in exactly one form", g.Key, f.Key)
			}
			if f.Excludes != "" && link.Find(g.Fields, f.Excludes) == nil {
				t.Errorf("%s: %s excludes no field", g.Key, f.Key)
			}
			for _, f := range append([]*link.Field{f}, f.Columns...) {
				if _, problem := f.Read(f.Default); f.Default != "" && problem != link.Fine {
					t.Errorf("%s: %s refuses its own default", g.Key, f.Key)
				}
			}
		}
	}
}
