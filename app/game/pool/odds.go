package pool

import (
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
	"github.com/mouche/mouche/rules/body"
	"github.com/mouche/mouche/rules/dice"
	rules "github.com/mouche/mouche/rules/pool"
)

// stripCells is the most counts that the strip offers; any other can be typed.
const stripCells = 18

func (s *shot) Odds(l words.Lang) game.Odds {
	o := game.Odds{
		Situation: l.T("{}, cible à {}", "{}, target at {}", diceCount(l, s.Dice()), s.length(l, s.Distance)),
		Place:     l.T("portée {}", "range {}", s.Rank().String()),
	}
	for rank := range rules.Beyond {
		o.Bands = append(o.Bands, s.rankChoice(l, rank))
	}
	switch s.Obstacle() {
	case rules.OutOfSight:
		o.Obstacle = l.T("La cible est hors de vue. Il faut en voir au moins une partie pour tirer.", "The target is out of sight. At least part of it must show for a shot.")
	case rules.OutOfRange:
		o.Obstacle = l.T("Hors de portée : une arme de portée {} ne tire pas au-delà de {}. Approchez-vous ou changez d'arme.",
			"Out of range: a weapon of range {} shoots no farther than {}. Move closer or change weapon.", s.Range.String(), s.length(l, s.Farthest().Edge(s.Squares)))
	case rules.Clear:
	}
	if s.Rank() == rules.Beyond {
		o.Place = l.T("hors de portée", "out of range")
	}
	if o.Obstacle != "" {
		return o
	}
	o.Ratio = s.hit.String()
	o.Need = l.T("il faut {} ({})", "needs {} ({})", successes(l, s.Needed()), diceCount(l, s.Dice()))
	o.Sum = s.sum(l)
	switch {
	case s.Dice() == 0:
		o.Note = l.T("Sans aucun dé, le tir rate à coup sûr.", "With no dice, the shot is sure to miss.")
	case s.DamageBonus() != s.Damage:
		o.Note = l.T("Au-delà de sa portée idéale, l'arme perd son bonus de dégâts ({}).", "Past its ideal range, the weapon loses its damage bonus ({}).", words.Signed(s.Damage))
	}
	o.Strip = s.countPad(l, l.T("Combien de réussites ? 4 et 5 en valent une, 6 en vaut {}.", "How many successes? A 4 or 5 is one, a 6 is {}.",
		[...]string{1: l.T("une", "one"), 2: l.T("deux", "two")}[s.Worth(6)]))
	if s.Dice() > 0 {
		o.Faces = s.facePad(faces.Key, l.T("Touchez chaque face ({})", "Tap each face ({})", diceCount(l, s.Dice())))
	}
	return o
}

// countPad offers the counts of successes. Those too unlikely to come up
// at a table are left to the keyboard.
func (s *shot) countPad(l words.Lang, prompt string) game.Pad {
	high := min(s.MaxSuccesses(), max(s.Needed()+stripCells/3, stripCells*2/3-1))
	var rolled dice.Table
	if s.result.Needs.Name == "" {
		rolled = dice.Table{count.Key: {s.result.Successes}}
	}
	return game.NewPad(count.Key, prompt, max(0, high-stripCells+1), high, rolled, func(n int) (string, game.Tone) {
		return game.HitOrMiss(l, s.Hits(n))
	})
}

func (s *shot) sum(l words.Lang) string {
	pool := words.Int(s.Aptitude) + words.Plus(s.Skill)
	if s.Bonus != 0 {
		pool += game.Term(s.Bonus, l.T("arme", "weapon"))
	}
	if s.Courage != 0 {
		pool += game.Term(s.Courage, "Courage")
	}
	difficulty := words.Int(s.Rank().Difficulty()) + words.NBSP + "(distance)"
	if s.Cover != rules.Open {
		difficulty += game.Term(int(s.Cover), l.T("couvert", "cover"))
	}
	if s.Move != rules.Still {
		difficulty += game.Term(int(s.Move), l.T("activité", "movement"))
	}
	goal := l.T("à dépasser", "to beat")
	if s.TieHits {
		goal = l.T("à égaler", "to match")
	}
	return l.T("{} : {}. Difficulté {} {} : {}.", "{}: {}. Difficulty {} {}: {}.",
		diceCount(l, s.Dice()), pool, words.Int(s.Difficulty()), goal, difficulty+game.Terms(extra.In(s.values)))
}

func (s *shot) rankChoice(l words.Lang, rank rules.Rank) game.Choice {
	there := s.Shot
	there.Distance = rank.Edge(s.Squares)
	odds := "—"
	if there.Obstacle() == rules.Clear {
		odds = l.WholePercent(there.HitGiven(s.spread))
	}
	return game.Choice{
		Label:  rank.String() + words.NBSP + "≤" + words.NBSP + words.Int(there.Distance/100),
		Detail: odds,
		Chosen: rank == s.Rank(),
		Do:     distance.Set(there.Distance),
	}
}

// throws shows the dice as they were given: a count, faces, or a count and
// the faces of the dice added since.
func (s *shot) throws(l words.Lang) []game.Throw {
	r := s.result
	faced := game.Throw{Label: diceCount(l, s.Dice()), Worth: successes(l, r.Successes), Faces: r.Faces}
	for _, face := range r.Faces {
		faced.Marks = append(faced.Marks, words.Signed(s.Worth(face)))
	}
	if given := faces.In(s.values).Faces; len(given) > len(r.Faces) {
		faced.Spare = given[len(r.Faces):]
	}
	if !s.resized() {
		return []game.Throw{faced}
	}
	first := game.Throw{Label: diceCount(l, counted.Of(s.values)), Worth: successes(l, count.Of(s.values))}
	if len(r.Faces) == 0 {
		return []game.Throw{first}
	}
	faced.Label = l.T("En tout", "In all")
	return []game.Throw{first, faced}
}

func (s *shot) ask(l words.Lang) game.Pad {
	if s.resized() && counted.Of(s.values) > s.Dice() {
		return s.countPad(l, l.T("La réserve passe à {} : recomptez vos réussites", "The pool is down to {}: count your successes again", diceCount(l, s.Dice())))
	}
	needs := s.result.Needs
	prompt := l.T("Lancez encore {}", "Roll {} more", diceCount(l, needs.Count))
	if len(s.result.Faces) > 0 { // so that a face tapped twice shows, where a phone hides the dice
		prompt += l.T(" (déjà : {})", " (so far: {})", words.Faces(s.result.Faces))
	}
	return s.facePad(needs.Name, prompt)
}

func (s *shot) facePad(die, prompt string) game.Pad {
	pad := game.NewPad(die, prompt, 1, 6, nil, func(face int) (string, game.Tone) {
		return words.Signed(s.Worth(face)), game.Tone(s.Worth(face) * 3 / 2)
	})
	pad.Many = true
	return pad
}

func (s *shot) Outcome(l words.Lang) game.Outcome {
	r := s.result
	o := game.Outcome{Hit: r.Hit, Dice: s.throws(l)}
	if r.Needs.Name != "" {
		o.Ask = s.ask(l)
		return o
	}
	o.Headline = game.Headline(l, r.Hit, body.None)
	o.Story = l.T("{} contre une difficulté de {}.", "{} against a difficulty of {}.", successes(l, r.Successes), words.Int(s.Difficulty()))
	o.Brief = s.brief(l)
	if r.Hit {
		o.Working = []string{l.T("{} au-delà de la difficulté. Bonus de dégâts : {}.", "{} beyond the difficulty. Damage bonus: {}.",
			successes(l, r.Beyond), words.Signed(s.DamageBonus()))}
	} else if s.Dice() > 0 {
		o.Story += l.T(" Il en fallait {}.", " It needed {}.", words.Int(s.Needed()))
	}
	return o
}

func (s *shot) with(change func(*rules.Shot)) dice.Chance {
	other := s.Shot
	change(&other)
	if other.Dice() == s.Dice() {
		return other.HitGiven(s.spread)
	}
	return other.Hit()
}

func (s *shot) Changes(l words.Lang) []game.Change {
	changes := game.Penalties(l, s.values, extra, +1, func(moved int) dice.Chance {
		return s.with(func(o *rules.Shot) { o.Extra += moved })
	})
	// add reports whether the change raises the chance to hit.
	add := func(purpose game.Purpose, label string, do link.Edit, change func(*rules.Shot)) bool {
		hit := s.with(change)
		changes = append(changes, game.Change{Purpose: purpose, Label: label, Hit: hit, Do: do})
		return hit.Cmp(s.hit) > 0
	}
	for rank := s.Rank() - 1; rank >= rules.S; rank-- { // the first rank that helps
		edge := rank.Edge(s.Squares)
		label := l.T("Avancer à {}", "Move in to {}", s.length(l, edge))
		helps := add(game.Helps, label, distance.Set(edge), func(o *rules.Shot) { o.Distance = edge })
		if helps {
			break
		}
	}
	for more := 1; more <= 3 && s.Courage+more <= maxScore; more++ { // the fewest points that help
		label := l.T("Dépenser {} Courage de plus", "Spend {} more Courage", words.Int(more))
		helps := add(game.Helps, label, courage.Set(s.Courage+more), func(o *rules.Shot) { o.Courage += more })
		if helps {
			break
		}
	}
	add(game.Helps, l.T("Attendre que la cible s'arrête", "Wait for the target to stop"),
		move.Set(rules.Still), func(o *rules.Shot) { o.Move = rules.Still })
	add(game.Helps, l.T("Attendre que la cible se découvre", "Wait for the target to break cover"),
		cover.Set(rules.Open), func(o *rules.Shot) { o.Cover = rules.Open })
	add(game.Protects, l.T("Se mettre à couvert", "Take full cover"),
		cover.Set(rules.Full), func(o *rules.Shot) { o.Cover = rules.Full })
	add(game.Protects, l.T("Courir", "Run"),
		move.Set(rules.Running), func(o *rules.Shot) { o.Move = rules.Running })
	return changes
}

func (s *shot) Charts(l words.Lang) []game.Chart {
	const bars = 6
	chart := game.Chart{Title: l.T("Selon le Courage dépensé", "By Courage spent")}
	first := min(max(0, s.Courage-bars/2), maxScore-bars+1)
	for n := first; n < first+bars; n++ {
		choice := game.Choice{Label: words.Int(n), Chosen: n == s.Courage, Do: courage.Set(n)}
		chart.Bars = append(chart.Bars, game.Bar{Choice: choice, Chances: []dice.Chance{s.with(func(o *rules.Shot) { o.Courage = n })}})
	}
	return []game.Chart{chart}
}

func (s *shot) Effect(l words.Lang, _ *link.Field) string {
	return l.T("{} de chances de toucher", "{} to hit", l.Percent(s.hit))
}
