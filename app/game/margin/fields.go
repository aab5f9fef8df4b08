package margin

import (
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
	"github.com/mouche/mouche/rules/body"
	rules "github.com/mouche/mouche/rules/margin"
)

// The shooter.
var (
	skill = game.Number("skill", link.Weapon, -20, 40, "0",
		words.Both("Compétence de tir", "Shooting skill"))
	modifiers = game.Modifiers("mod",
		words.Both("Modificateurs", "Modifiers"),
		words.Both("autres que portée et taille", "besides range and size"))
	weapon = game.Choose("weapon", link.Weapon, words.Both("Type d'arme", "Kind of weapon"),
		game.Option("crossbow", rules.Crossbow, "Arbalète", "Crossbow"),
		game.Option("thrown", rules.Thrown, "Arme de jet", "Thrown"),
		game.Option("bow", rules.Bow, "Arc", "Bow"))
	base = &link.Field{
		Key: "base", Kind: link.Decimal, Role: link.Weapon,
		Min: 1, Max: 1000_00, Step: 100, Default: "10", Unit: game.Metres,
		Label: words.Both("Portée de base", "Base range"),
	}
	reach = &link.Field{
		Key: "reach", Role: link.Shooter, When: weapon.Is(rules.Thrown),
		Max: 500, Step: 10, Default: "0",
		Unit:  &link.Unit{Symbol: words.Both("%", "%"), Spellings: []string{"%"}},
		Label: words.Both("Portée du tireur", "Shooter's reach"),
		Hint:  words.Both("allonge les armes de jet", "lengthens a throw"),
	}
	power = &link.Field{
		Key: "power", Role: link.Shooter, When: weapon.Is(rules.Bow),
		Min: 1, Max: 50, Start: 10,
		Label: words.Both("Puissance du tireur", "Shooter's power"),
		Hint:  words.Both("pour un arc, facultative", "for a bow, optional"),
	}
	bowPower = &link.Field{
		Key: "bowpower", Role: link.Weapon, When: weapon.Is(rules.Bow),
		Min: 1, Max: 50, Start: 10,
		Label: words.Both("Puissance de l'arc", "Bow's power"),
		Hint:  words.Both("facultative", "optional"),
	}
)

// The target.
var (
	target = link.NewSelect(link.Field{
		Key: "target", Role: link.Target, Default: "human",
		Label: words.Both("Nature", "Kind"),
	}, targetOptions()...)
	aim = game.Aim(game.Option("centre", body.None, "Abdomen (centre)", "Abdomen (centre)"), isHumanoid)
	// fortune is the luck that a combatant has when it is a bystander.
	fortune = byLuck.With(func(f *link.Field) { f.Key = "fortune" })
	// exposed is likewise its exposure.
	exposed = byExposure.With(func(f *link.Field) { f.Key = "exposed" })
)

func isHumanoid(v link.Values) bool { return target.Of(v).Humanoid }

func targetOptions() []link.Meaning[rules.Target] {
	var options []link.Meaning[rules.Target]
	for _, t := range rules.Targets() {
		name, size := targetName(t), sizeName(t.Size)
		fr := name[words.FR] + " · taille " + size[words.FR]
		en := name[words.EN] + " · " + size[words.EN]
		if name == size {
			fr, en = "Cible "+size[words.FR], "Any "+size[words.EN]+" target"
		}
		options = append(options, game.Option(t.Name, t, fr, en))
	}
	return options
}

const farthestBystander = 20_00

// The bystanders, and the columns of each.
var (
	crowd = &link.Field{
		Key: "by", Kind: link.Rows, Role: link.Target, Most: rules.MaxBystanders,
		Label:   words.Both("Cible proche", "Bystander"),
		Columns: []*link.Field{byHour, byMetres, byExposure, byLuck, target.Field, byName},
	}
	byHour = &link.Field{
		Key: "hour", Min: 1, Max: rules.Hours, Default: "3", Wraps: true,
		Label: words.Both("Direction", "Direction"),
		Hint:  words.Both("12 en haut", "12 is up"),
	}
	byMetres = &link.Field{
		Key: "metres", Kind: link.Decimal,
		Max: farthestBystander, Step: 10, Default: "1.2", Unit: game.Metres,
		Label: words.Both("Distance à la cible", "From the target"),
	}
	byExposure = game.Number("exposure", link.Target, 0, rules.MaxExposure, "4",
		words.Both("Exposition (0 à 8)", "Exposure (0 to 8)"))
	byLuck = game.Number("luck", link.Target, -20, 40, "5", words.Both("Chance", "Luck"))
	byName = &link.Field{Key: "name", Kind: link.Name, Label: words.Both("Nom", "Name")}
)

func isCrowded(v link.Values) bool { return len(crowd.In(v).Rows) > 0 }

// The readings.
var (
	threeLimbs = link.NewSelect(link.Field{
		Key: "limbs", Role: link.Reading, When: isHumanoid,
		Label: words.Both("Tête ou membre", "Head or limb"),
	},
		game.Option("five", false, "Cinq parts égales (d10)", "Five equal parts (d10)"),
		game.Option("three", true, "Tête, bras ou jambe par tiers (d6)", "Head, arm or leg in thirds (d6)"))
	luckExposure = game.Choose("luck", link.Reading,
		words.Both("La moins chanceuse des cibles proches", "The unluckiest bystander"),
		game.Option("hit", false, "Est touchée d'office", "Is hit outright"),
		game.Option("exposure", true, "Fait ensuite un jet d'exposition", "Still rolls its exposure"))
)

// wholeScene is the zoom that frames everyone, rather than one circle.
const wholeScene rules.Size = -1

var zoom = game.Choose("zoom", link.Aside, words.Both("Zoom", "Zoom"), zoomOptions()...)

func zoomOptions() []link.Meaning[rules.Size] {
	options := []link.Meaning[rules.Size]{{Key: "auto", Value: wholeScene}}
	for size := range rules.Lost {
		options = append(options, link.Meaning[rules.Size]{Key: size.String(), Value: size})
	}
	return options
}

// The dice.
var (
	rollDie = &link.Field{
		Key: rules.RollDie, Kind: link.TwoDice, Role: link.Roll, Max: 5,
		Label: words.Both("Jet (2d5)", "Roll (2d5)"),
		Hint:  words.Both("total, ou faces : 3-4", "total, or faces: 3-4"),
	}
	locDie = game.Varying(
		game.Die(rules.LocDie, 10, words.Both("Localisation (d10)", "Location (d10)")).Only(isUnaimed),
		threeLimbs.Of, func(f *link.Field) {
			f.Max = 6
			f.Label = words.Both("Localisation (d6)", "Location (d6)")
		})
	dirDie   = game.Die(rules.DirDie, rules.Hours, words.Both("Direction (d12)", "Direction (d12)"))
	depthDie = game.Die(rules.DepthDie, rules.Depths, words.Both("Écart (d10)", "Depth (d10)"))
	luckDice = &link.Field{
		Key: rules.LuckDie, Kind: link.Faces, Role: link.Roll, When: isCrowded,
		Max: rules.MaxRoll, Most: 200,
		Label: words.Both("Jets de Chance (2d5)", "Luck rolls (2d5)"),
		Hint:  words.Both("les totaux, dans l'ordre", "the totals, in order"),
	}
	exposureDie = game.Die(rules.ExposureDie, 10, words.Both("Exposition (d10)", "Exposure (d10)")).Only(isCrowded)
)

func isUnaimed(v link.Values) bool { return isHumanoid(v) && aim.Of(v) == body.None }
