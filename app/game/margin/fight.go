package margin

import (
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/picture"
	"github.com/mouche/mouche/app/words"
	rules "github.com/mouche/mouche/rules/margin"
	"github.com/mouche/mouche/rules/plan"
)

func fightRules() game.Fight {
	arrows := game.Supply{Name: words.Both("Flèches", "Arrows"), Count: 12}
	return game.Fight{
		Kept:      []*link.Field{fortune, exposed},
		Seen:      []*link.Field{target.Field},
		Exposure:  exposed,
		Creature:  func(stats link.Values) *picture.Creature { return picture.CreatureNamed(target.Of(stats).Name) },
		Bystander: newBystander,
		Beside:    beside,
		Heroes: []game.Member{
			{
				Name: words.Both("Archère", "Archer"), Weapon: words.Both("Arc long", "Longbow"), Ammo: arrows,
				Stats: "skill=7&weapon=bow&base=15&target=elf&fortune=7", At: game.Spots(0, 0),
			},
			{
				Name: words.Both("Arbalétrier", "Crossbowman"), Weapon: words.Both("Arbalète", "Crossbow"),
				Stats: "skill=6&base=12&target=dwarf", At: game.Spots(-10, -2),
			},
			{
				Name: words.Both("Éclaireuse", "Scout"), Weapon: words.Both("Javelot", "Javelin"),
				Ammo:  game.Supply{Name: words.Both("Javelots", "Javelins"), Count: 3},
				Stats: "skill=6&weapon=thrown&base=8&reach=40", At: game.Spots(10, 8),
			},
			{
				Name: words.Both("Rôdeur", "Ranger"), Weapon: words.Both("Arc court", "Short bow"), Ammo: arrows,
				Stats: "skill=5&weapon=bow", At: game.Spots(20, 0),
			},
		},
		Foes: []game.Member{
			{
				Name: words.Both("Bandit", "Bandit"), Weapon: words.Both("Arc court", "Short bow"),
				Stats: "skill=6&weapon=bow", At: game.Spots(0, 32, -14, 22, 16, 24),
			},
			{
				Name: words.Both("Cheffe", "Chief"), Weapon: words.Both("Arbalète", "Crossbow"),
				Stats: "skill=8&base=12", At: game.Spots(14, 40),
			},
			{
				Name: words.Both("Géant", "Giant"), Weapon: words.Both("Rocher", "Boulder"),
				Stats: "skill=4&weapon=thrown&reach=100&target=giant", At: game.Spots(-16, 36),
			},
		},
		Neutrals: []game.Member{{Name: words.Both("Otage", "Hostage"), At: game.Spots(17, 24), Held: true}},
	}
}

func beside(shooter plan.Point, foe, other game.Someone) (row string, offset int, near bool) {
	if plan.Metres.Between(foe.At, other.At) > rules.Nearby || exposed.Of(other.Stats) == 0 {
		return "", 0, false
	}
	hour, offset := rules.Beside(shooter, foe.At, other.At, target.Of(foe.Stats).Size, target.Of(other.Stats).Size)
	return crowd.NewRow(map[*link.Field]string{
		byHour:       byHour.Write(hour),
		byMetres:     byMetres.Write(offset),
		byExposure:   exposed.In(other.Stats).Text,
		byLuck:       fortune.In(other.Stats).Text,
		target.Field: target.In(other.Stats).Text,
		byName:       other.Name,
	}), offset, true
}

// Ranges implements game.Shot.
func (s *shot) Ranges() game.Ranges {
	var ranges game.Ranges
	there := s.Shot
	for band := range rules.Bands {
		there.Distance = s.Edge(band)
		name := words.Compose(func(l words.Lang) string { return bandName(l, band) })
		ranges.Bands = append(ranges.Bands, game.Band{Edge: there.Distance, Name: name, Hit: there.Odds().Hit})
	}
	return ranges
}
