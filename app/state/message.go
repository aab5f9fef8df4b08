package state

import (
	"slices"
	"strings"

	"github.com/mouche/mouche/app/fight"
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
)

// Summary says the one thing that matters of a shot: its verdict, else its odds, else why it has none.
func Summary(l words.Lang, d *game.Draft) string {
	hit, possible := d.Hit()
	switch {
	case len(d.Errors) > 0:
		return l.T("Valeur à corriger", "A value needs correcting")
	case !possible:
		return l.T("Pas de tir", "No shot")
	case d.Rolled():
		if headline := d.Shot.Outcome(l).Headline; headline != "" {
			return headline
		}
	}
	return l.T("{} de chances de toucher", "{} chance to hit", l.Percent(hit))
}

// Details returns the lines that follow a Summary: the situation and its odds, then the dice and the working.
func Details(l words.Lang, d *game.Draft) []string {
	if d.Shot == nil {
		return []string{d.Fault()[l]}
	}
	odds := d.Shot.Odds(l)
	hit, possible := d.Hit()
	switch {
	case !possible:
		return []string{odds.Situation, odds.Obstacle}
	case !d.Rolled():
		return []string{words.Join(odds.Situation, odds.Need), odds.Sum}
	}
	o := d.Shot.Outcome(l)
	lines := append([]string{words.Join(odds.Situation, l.T("{} de chances", "{} chance", l.Percent(hit))), o.Story, throws(l, o)}, o.Working...)
	if !d.Settled() {
		lines = append(lines, o.Ask.Prompt)
	}
	return slices.DeleteFunc(lines, func(line string) bool { return line == "" })
}

func throws(l words.Lang, o game.Outcome) (text string) {
	for _, t := range o.Dice {
		if len(t.Faces) > 0 {
			text = words.Join(text, l.T("{} : {} ({})", "{}: {} ({})", t.Label, words.Faces(t.Faces), t.Worth))
		}
	}
	return text
}

// inert returns a shot whose names and labels cannot act in a chat.
func inert(d *game.Draft) *game.Draft {
	form := d.Form
	for _, f := range d.Fields {
		value := f.In(d.Values)
		if f.Kind == link.Name {
			form = form.With(f.Key, words.Inert(value.Text))
		}
		if f.Kind != link.Rows || d.Bad(f.Key) {
			continue
		}
		name := f.Columns[len(f.Columns)-1]
		var rows []string
		for _, row := range value.Rows {
			rows = append(rows, row.With(name, words.Inert(name.In(row.Cells).Text)).Text())
		}
		form = form.With(f.Key, rows...)
	}
	if !d.Bar.Empty() {
		return d.Game.Draft(form).Barred(words.Compose(func(l words.Lang) string { return words.Inert(d.Bar[l]) }))
	}
	return d.Game.Draft(form)
}

func heading(l words.Lang, d *game.Draft, text string) string {
	return "🎯 " + words.Join(fight.Duel(l, d), text)
}

// chatMessage tells a shot in full, and ends with its link.
func chatMessage(l words.Lang, d *game.Draft, address string) string {
	d = inert(d)
	return strings.Join(slices.Concat([]string{heading(l, d, Summary(l, d))}, Details(l, d), []string{address}), "\n")
}

// playersMessage tells only what the characters see. Dice would give away a pool, and a distance missed by, the margin.
func playersMessage(l words.Lang, d *game.Draft) string {
	d = inert(d)
	return heading(l, d, d.Shot.Outcome(l).Headline)
}

// Verdict says what became of a logged shot.
func Verdict(l words.Lang, d *game.Draft) string {
	switch {
	case d.Shot == nil:
		return l.T("À corriger : {}", "To correct: {}", d.Fault()[l])
	case d.Settled() || !d.Possible():
		return Summary(l, d)
	}
	return words.Join(d.Outcome(l).Headline, l.T("il manque un dé", "a die is missing"))
}

// Provenance says where an entry's dice came from, and what has been done
// to it.
func Provenance(l words.Lang, e *fight.Entry) string {
	text := ""
	switch e.Dice {
	case fight.Physical:
		text = l.T("vrais dés", "physical dice")
	case fight.Mixed:
		text = l.T("vrais dés et dés de l'appli", "physical and app's dice")
	case fight.Player:
		text = l.T("dés reçus par lien", "dice sent by link")
	case fight.App:
		text = l.T("dés de l'appli", "app's dice")
	}
	if e.Prepared != "" {
		text = words.Join(text, l.T("modifié par le joueur", "changed by the player"))
	}
	if e.Was != "" {
		text = words.Join(text, l.T("corrigé", "corrected"))
	}
	if e.Struck {
		text = words.Join(text, l.T("barré", "struck out"))
	}
	return text
}

// RoundName names a round.
func RoundName(l words.Lang, round int) string { return l.T("Tour {}", "Round {}", words.Int(round)) }
