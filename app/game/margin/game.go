// Package margin presents Par le Fer et par le Verbe.
package margin

import (
	"strconv"

	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
	"github.com/mouche/mouche/rules/body"
	"github.com/mouche/mouche/rules/dice"
	rules "github.com/mouche/mouche/rules/margin"
)

// The columns of a bystander.
const (
	byHour = iota
	byMetres
	byExposure
	byLuck
	byTarget
	byName
)

const farthestBystander = 20_00

// Game declares the game.
func Game() *game.Game {
	targets := rules.Targets()
	return &game.Game{
		Key: "margin", Name: "Par le Fer et par le Verbe", Short: "Fer et Verbe",
		Fields:  fields(targets),
		Example: "skill=9&mod=-2&dist=25",
		Lead:    "dist",
		Shooter: []string{"skill", "weapon", "base", "reach", "power", "bowpower", "mod"},
		Target:  []string{"target", "aim"},
		Crowd:   "by",
		Always:  rules.ScatterDice(),
		Read:    func(v link.Values) game.Shot { return read(v, targets) },
		Manual:  manual,
		Fight: game.Fight{
			Modifier:  "mod",
			Kept:      []*link.Field{luckField("fortune")},
			Bystander: bystanderRow,
			Heroes: []game.Member{
				{Name: words.Both("Archère", "Archer"), Weapon: words.Both("Arc long", "Longbow"), Stats: "skill=7&weapon=bow&base=15&target=elf&fortune=7"},
				{Name: words.Both("Arbalétrier", "Crossbowman"), Weapon: words.Both("Arbalète", "Crossbow"), Stats: "skill=6&base=12&target=dwarf"},
				{Name: words.Both("Éclaireuse", "Scout"), Weapon: words.Both("Javelot", "Javelin"), Stats: "skill=6&weapon=thrown&base=8&reach=40"},
				{Name: words.Both("Rôdeur", "Ranger"), Weapon: words.Both("Arc court", "Short bow"), Stats: "skill=5&weapon=bow"},
			},
			Foes: []game.Member{
				{Name: words.Both("Bandit", "Bandit"), Copies: 3, Weapon: words.Both("Arc court", "Short bow"), Stats: "skill=6&weapon=bow&dist=32"},
				{Name: words.Both("Cheffe", "Chief"), Weapon: words.Both("Arbalète", "Crossbow"), Stats: "skill=8&base=12&dist=45"},
				{Name: words.Both("Géant", "Giant"), Weapon: words.Both("Rocher", "Boulder"), Stats: "skill=4&weapon=thrown&reach=100&target=giant&dist=40"},
			},
		},
	}
}

func luckField(key string) *link.Field {
	return game.Number(key, link.Target, -20, 40, "5", words.Both("Chance", "Luck"))
}

func bystanderRow(name string, stats link.Form, n int) string {
	or := func(key, fallback string) string {
		if stats.Has(key) {
			return stats.Get(key)
		}
		return fallback
	}
	hour := [rules.MaxBystanders]int{3, 9, 1, 11, 5, 7}[n%rules.MaxBystanders]
	return strconv.Itoa(hour) + ":1.2:4:" + or("fortune", "5") + ":" + or("target", "human") + ":" + name
}

func fields(targets []rules.Target) []*link.Field {
	humanoid := func(v link.Values) bool { return targets[v.N("target")].Humanoid }
	weapon := func(kind rules.Weapon) func(link.Values) bool {
		return func(v link.Values) bool { return rules.Weapon(v.N("weapon")) == kind }
	}
	crowded := func(v link.Values) bool { return len(v.Get("by").Rows) > 0 }

	target := game.Choose("target", link.Target, words.Both("Nature", "Kind"))
	target.Default = "human"
	for _, t := range targets {
		label := targetName(t)
		if size := sizeName(t.Size); label != size {
			label = words.Text{label[words.FR] + " · taille " + size[words.FR], label[words.EN] + " · " + size[words.EN]}
		} else {
			label = words.Text{"Cible " + size[words.FR], "Any " + size[words.EN] + " target"}
		}
		target.Options = append(target.Options, link.Option{Key: t.Name, Label: label})
	}
	aim := game.Aim(game.Option("centre", "Abdomen (centre)", "Abdomen (centre)"))
	aim.When = humanoid
	zoom := game.Choose("zoom", link.Aside, words.Both("Zoom", "Zoom"), link.Option{Key: "auto"})
	for size := range rules.Lost {
		zoom.Options = append(zoom.Options, link.Option{Key: size.String()})
	}
	limbs := game.Choose("limbs", link.Reading, words.Both("Tête ou membre", "Head or limb"),
		game.Option("five", "Cinq parts égales (d10)", "Five equal parts (d10)"),
		game.Option("three", "Tête, bras ou jambe par tiers (d6)", "Head, arm or leg in thirds (d6)"))
	limbs.When = humanoid
	loc := game.Die(rules.LocDie, 10, words.Both("Localisation (d10)", "Location (d10)"))
	loc.When = func(v link.Values) bool { return humanoid(v) && v.N("aim") == 0 }
	loc.Vary = game.If("limbs", game.Die(rules.LocDie, 6, words.Both("Localisation (d6)", "Location (d6)")))
	exposure := game.Die(rules.ExposureDie, 10, words.Both("Exposition (d10)", "Exposure (d10)"))
	exposure.When = crowded

	return game.Fields(
		game.Number("skill", link.Weapon, -20, 40, "0", words.Both("Compétence de tir", "Shooting skill")),
		game.Modifiers("mod", words.Both("Modificateurs", "Modifiers"), words.Both("autres que portée et taille", "besides range and size")),
		game.Choose("weapon", link.Weapon, words.Both("Type d'arme", "Kind of weapon"),
			game.Option("crossbow", "Arbalète", "Crossbow"), game.Option("thrown", "Arme de jet", "Thrown"), game.Option("bow", "Arc", "Bow")),
		&link.Field{
			Key: "base", Kind: link.Decimal, Role: link.Weapon, Min: 1, Max: 1000_00, Step: 100, Default: "10", Unit: game.Metres(),
			Label: words.Both("Portée de base", "Base range"),
		},
		&link.Field{
			Key: "reach", Role: link.Shooter, Max: 500, Step: 10, Default: "0", When: weapon(rules.Thrown),
			Unit:  &link.Unit{Symbol: words.Both("%", "%"), Spellings: []string{"%"}},
			Label: words.Both("Portée du tireur", "Shooter's reach"), Hint: words.Both("allonge les armes de jet", "lengthens a throw"),
		},
		&link.Field{
			Key: "power", Role: link.Shooter, Min: 1, Max: 50, Start: 10, When: weapon(rules.Bow),
			Label: words.Both("Puissance du tireur", "Shooter's power"), Hint: words.Both("pour un arc, facultative", "for a bow, optional"),
		},
		&link.Field{
			Key: "bowpower", Role: link.Weapon, Min: 1, Max: 50, Start: 10, When: weapon(rules.Bow),
			Label: words.Both("Puissance de l'arc", "Bow's power"), Hint: words.Both("facultative", "optional"),
		},
		game.Distance(), target, aim,
		&link.Field{
			Key: "by", Kind: link.Rows, Role: link.Target, Most: rules.MaxBystanders, Label: words.Both("Voisin", "Bystander"),
			Columns: []*link.Field{
				byHour: {Key: "hour", Min: 1, Max: rules.Hours, Start: 3, Wraps: true, Label: words.Both("Heure", "Hour")},
				byMetres: {
					Key: "metres", Kind: link.Decimal, Max: farthestBystander, Step: 10, Unit: game.Metres(), Label: words.Both("Distance à la cible", "From the target"),
				},
				byExposure: {Key: "exposure", Max: rules.MaxExposure, Label: words.Both("Exposition (0 à 8)", "Exposure (0 to 8)")},
				byLuck:     luckField("luck"),
				byTarget:   target,
				byName:     {Key: "name", Kind: link.Name, Label: words.Both("Nom", "Name")},
			},
		},
		limbs,
		game.Choose("luck", link.Reading, words.Both("Le moins chanceux des voisins", "The unluckiest bystander"),
			game.Option("hit", "Est touché d'office", "Is hit outright"),
			game.Option("exposure", "Lance encore son exposition", "Still rolls its exposure")),
		zoom,
		&link.Field{
			Key: rules.RollDie, Kind: link.TwoDice, Role: link.Roll, Max: 5,
			Label: words.Both("Jet (2d5)", "Roll (2d5)"), Hint: words.Both("le total, ou les faces : 3-4", "the total, or the faces: 3-4"),
		},
		loc,
		game.Die(rules.DirDie, rules.Hours, words.Both("Direction (d12)", "Direction (d12)")),
		game.Die(rules.DepthDie, rules.Depths, words.Both("Écart (d10)", "Depth (d10)")),
		&link.Field{
			Key: rules.LuckDie, Kind: link.Faces, Role: link.Roll, Max: rules.MaxRoll, Most: 200, When: crowded,
			Label: words.Both("Jets de Chance (2d5)", "Luck rolls (2d5)"), Hint: words.Both("les totaux, dans l'ordre", "the totals, in order"),
		},
		exposure,
	)
}

// shot is a valid shot, with what is worked out from it more than once.
type shot struct {
	rules.Shot
	values   link.Values
	table    dice.Table
	band     int
	possible bool
	odds     rules.Odds
	result   rules.Result
	risks    []dice.Chance // see Risks
}

func read(v link.Values, targets []rules.Target) *shot {
	s := &shot{values: v, table: game.Table(v), Shot: rules.Shot{
		Skill: v.N("skill"), Modifier: game.Total(v.Get("mod")),
		Weapon: rules.Weapon(v.N("weapon")), Base: v.N("base"), Distance: v.N("dist"),
		Reach: v.N("reach"), Power: v.N("power"), BowPower: v.N("bowpower"),
		Target: targets[v.N("target")], Aim: body.Part(v.N("aim")),
		ThreeLimbs: v.N("limbs") == 1, LuckExposure: v.N("luck") == 1,
	}}
	for _, row := range v.Get("by").Rows {
		c := row.Cells
		s.Bystanders = append(s.Bystanders, rules.Bystander{
			Hour: c[byHour].N, Distance: c[byMetres].N, Exposure: c[byExposure].N, Luck: c[byLuck].N, Target: targets[c[byTarget].N],
		})
	}
	s.odds = s.Shot.Odds()
	if s.band, s.possible = s.Band(); s.possible {
		s.result = s.Resolve(s.table)
	}
	return s
}

// Risks works the bystanders' chances out when first asked: they are the costly part of the odds.
func (s *shot) Risks() []dice.Chance {
	if s.risks == nil {
		s.risks = s.Shot.Risks()
	}
	return s.risks
}

func (s *shot) Hit() (dice.Chance, bool) { return s.odds.Hit, s.possible }
func (s *shot) Needs() dice.Die          { return s.result.Needs }

func (s *shot) Report() game.Report {
	r := s.result
	report := game.Report{Circles: map[string]dice.Chance{}, Bystanders: s.Risks(), Result: game.NewResult(r.Known, r.Hit, r.Part, r.Needs)}
	for circle, chance := range s.odds.Circles {
		report.Circles[rules.Size(circle).String()] = chance
	}
	if s.Target.Humanoid {
		report.Parts = game.ByPart(s.odds.Parts)
	}
	if r.Rolled {
		report.Result.Margin, report.Result.Circle = &r.Margin, r.Circle.String()
	}
	if r.Bystander != rules.Nobody {
		report.Result.Bystander = &r.Bystander
	}
	return report
}
