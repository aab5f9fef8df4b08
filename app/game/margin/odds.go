package margin

import (
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
	"github.com/mouche/mouche/rules/body"
	"github.com/mouche/mouche/rules/dice"
	rules "github.com/mouche/mouche/rules/margin"
)

func (s *shot) Odds(l words.Lang) game.Odds {
	o := game.Odds{Situation: l.T("{} à {}", "{} at {}", called(l, s.Target), l.Metres(s.Distance))}
	for band := range rules.Bands {
		o.Bands = append(o.Bands, s.bandChoice(l, band))
	}
	for i, row := range crowd.In(s.values).Rows {
		if s.possible {
			o.Risks = append(o.Risks, game.Risk{Row: row.Index, Percent: l.Percent(s.Risks()[i])})
		}
	}
	if s.Aim != body.None {
		o.Situation += l.T(", en visant {}", ", aiming at {}", l.The(s.Aim))
	}
	if !s.possible {
		o.Place = l.T("hors de portée", "out of range")
		o.Obstacle = l.T("Hors de portée : cette arme ne tire pas au-delà de {}, cinq fois sa portée de base. Approchez-vous ou changez d'arme.",
			"Out of range: this weapon shoots no farther than {}, five times its base range. Move closer or change weapon.", l.Metres(s.Edge(rules.Bands-1)))
		return o
	}
	o.Place = bandName(l, s.band)
	size := s.Target.Size
	o.Ratio = l.T("{} sur 36", "{} in 36", words.Int(s.odds.Hit.Scaled(rules.Rolls)))
	if s.Aim != body.None {
		size, o.Ratio = s.PartSize(), l.T("{} en tout", "{} in all", s.odds.Hit.String())
		o.Note = l.T("{} {}, {} ailleurs sur le corps.", "{} {}, {} elsewhere on the body.",
			l.Percent(s.odds.Parts[s.Aim]), l.In(s.Aim), l.Percent(s.elsewhere()))
	}
	least := size.Least(s.band)
	switch best := s.Score() - least; {
	case best < 0:
		o.Need = l.T("aucun jet ne suffit", "no roll is enough")
	case best == 0:
		o.Need = l.T("0 sur 2d5", "0 on 2d5")
	case best >= rules.MaxRoll:
		o.Need = l.T("réussite assurée", "any roll hits")
	default:
		o.Need = l.T("{} ou moins sur 2d5", "{} or less on 2d5", words.Int(best))
	}
	o.Sum = l.T("{} − 2d5 doit atteindre {} (cible {}, {}).", "{} − 2d5 must reach {} ({} target, {}).",
		s.score(l), words.Signed(least), l.Say(sizeName(size)), o.Place)
	if s.Aim != body.None {
		o.Need = l.T("dont {} {} ({})", "{} {} ({})", l.Percent(s.odds.Parts[s.Aim]), l.In(s.Aim), o.Need)
		o.Sum = l.T("Pour toucher {} sans dévier : {}", "To hit {} without straying: {}", l.The(s.Aim), o.Sum)
	}
	o.Strip = game.NewPad(rules.RollDie, l.T("Vrais dés ? Touchez le total des 2d6 (le 6 vaut 0).", "Real dice? Tap the total of 2d6 (a 6 counts as 0)."),
		0, rules.MaxRoll, s.table, func(roll int) (string, game.Tone) { return s.effect(l, rules.Circle(s.Score()-roll, s.band)) })
	for i, cell := range o.Strip.Cells {
		if cell.Tone != game.Miss {
			o.Strip.Cells[i].Detail = width(l, rules.Circle(s.Score()-cell.Face, s.band))
		}
	}
	return o
}

func (s *shot) score(l words.Lang) string {
	return l.T("Compétence {}", "Skill {}", words.Int(s.Skill)) + game.Terms(modifiers.In(s.values))
}

func (s *shot) elsewhere() dice.Chance { return s.odds.Hit.Not().Or(s.odds.Parts[s.Aim]).Not() }

// farthest returns the distance to type for a band: its edge, within the field's limit.
func (s *shot) farthest(band int) int { return min(s.Edge(band), game.Distance.Max) }

func (s *shot) bandChoice(l words.Lang, band int) game.Choice {
	there := s.Shot
	there.Distance = s.farthest(band)
	return game.Choice{
		Label:  "≤" + words.NBSP + l.Hundredths(s.Edge(band)),
		Detail: l.WholePercent(there.Odds().Hit),
		Chosen: s.possible && band == s.band,
		Do:     game.Distance.Set(there.Distance),
	}
}

// effect says in a word what reaching a circle does.
func (s *shot) effect(l words.Lang, circle rules.Size) (string, game.Tone) {
	tone := game.Tone(min(s.Target.Size-circle, 3) + 1)
	switch s.Shot.Effect(circle) {
	case rules.Bullseye:
		return l.T("mouche", "centre"), tone
	case rules.Abdomen:
		return l.T("abdomen", "abdomen"), tone
	case rules.Torso:
		return l.Short(body.Torso), tone
	case rules.OnPart:
		return l.Short(s.Aim), max(tone, 3)
	case rules.Whole:
		return l.T("touché", "hit"), tone
	case rules.Limb:
		return l.T("tête, membre", "head, limb"), tone
	case rules.Scatters:
		return l.T("dévie", "strays"), 1
	case rules.Misses:
	}
	if circle == rules.Lost {
		return width(l, circle), game.Miss
	}
	return game.HitOrMiss(l, false)
}

func (s *shot) Changes(l words.Lang) []game.Change {
	with := func(change func(*rules.Shot)) rules.Odds {
		other := s.Shot
		change(&other)
		return other.Odds()
	}
	move := func(purpose game.Purpose, label string, distance int) game.Change {
		hit := with(func(o *rules.Shot) { o.Distance = distance }).Hit
		return game.Change{Purpose: purpose, Label: label, Hit: hit, Do: game.Distance.Set(distance)}
	}
	changes := game.Penalties(l, s.values, modifiers, -1, func(moved int) dice.Chance {
		return with(func(o *rules.Shot) { o.Modifier += moved }).Hit
	})
	band := s.band
	if !s.possible {
		band = rules.Bands
	}
	for nearer := band - 1; nearer >= 0; nearer-- { // the first band that helps
		c := move(game.Helps, l.T("Avancer à {}", "Move in to {}", l.Metres(s.Edge(nearer))), s.Edge(nearer))
		if c.Hit.Cmp(s.odds.Hit) > 0 {
			changes = append([]game.Change{c}, changes...)
			break
		}
	}
	if !s.possible {
		return changes
	}
	if away := (s.Edge(band)/100 + 1) * 100; away <= game.Distance.Max {
		changes = append(changes, move(game.Protects, l.T("Reculer à {}", "Back off to {}", l.Metres(away)), away))
	}
	if s.Aim != body.None {
		hit := with(func(o *rules.Shot) { o.Aim = body.None }).Hit
		changes = append(changes, game.Change{Label: l.T("Viser l'abdomen", "Aim at the abdomen"), Hit: hit, Do: aim.Set(body.None)})
	}
	if s.Target.Humanoid && s.Aim != body.Head {
		if odds := with(func(o *rules.Shot) { o.Aim = body.Head }); odds.Parts[body.Head].Cmp(s.odds.Parts[body.Head]) > 0 {
			changes = append(changes, game.Aiming(l, aim, body.Head, odds.Hit, odds.Parts[body.Head]))
		}
	}
	return changes
}

// Charts has none to give: the bands carry the odds by distance.
func (s *shot) Charts(words.Lang) []game.Chart { return nil }

func (s *shot) Effect(l words.Lang, reading *link.Field) string {
	if reading == threeLimbs.Field {
		return l.Percent(s.odds.Parts[body.Head]) + " " + l.In(body.Head)
	}
	if len(s.Bystanders) == 0 {
		return l.T("sans cible proche, aucun effet", "no bystander, so no effect")
	}
	var anyone dice.Chance
	for _, risk := range s.Risks() {
		anyone = anyone.Or(risk)
	}
	return l.T("{} de toucher une cible proche", "{} to hit a bystander", l.Percent(anyone))
}
