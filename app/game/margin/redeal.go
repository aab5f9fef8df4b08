package margin

import (
	"slices"

	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
	"github.com/mouche/mouche/rules/dice"
	rules "github.com/mouche/mouche/rules/margin"
)

// A hand is the dice that one bystander has rolled.
type hand struct {
	luck     []int
	exposure []int
}

// redeal gives each bystander its own dice back. A link lists them in the
// order of those near the impact, so after a change of who is near they
// would otherwise go to someone else.
func redeal(r game.Revision) link.Form {
	if r.Retyped(luckDice) || r.Retyped(exposureDie) {
		return nil
	}
	hands, dealt := handsOf(r)
	if !dealt {
		return nil
	}

	table := r.After.Values.Dice()
	delete(table, luckDice.Key)
	delete(table, exposureDie.Key)
	deal(plain(r.After.Values), crowd.In(r.After.Values).Rows, hands, table)

	patch := link.Form{luckDice.Key: nil, exposureDie.Key: nil}
	for key := range patch {
		if table[key] != nil {
			patch[key] = []string{words.Faces(table[key])}
		}
	}
	return patch
}

// handsOf returns what the bystanders had rolled, by the row that each now
// has, and whether any of them had rolled at all.
func handsOf(r game.Revision) (map[int]hand, bool) {
	before := plain(r.Before.Values)
	if _, possible := before.Band(); !possible {
		return nil, false
	}
	result := before.Resolve(r.Before.Values.Dice())
	rolled := make([]hand, len(before.Bystanders))
	for _, roll := range slices.Concat(result.Luck...) {
		rolled[roll.Bystander].luck = append(rolled[roll.Bystander].luck, roll.Roll)
	}
	exposed := result.Concerned != rules.Nobody && result.Needs.Name == ""
	if exposed {
		rolled[result.Concerned].exposure = exposureDie.In(r.Before.Values).Faces
	}

	hands := map[int]hand{}
	for i, row := range crowd.In(r.Before.Values).Rows {
		if index, stays := r.RowAfter(crowd, row.Index); stays {
			hands[index] = rolled[i]
		}
	}
	return hands, exposed || result.Luck != nil
}

// deal adds to a table each die that the shot asks a bystander for, until
// it asks for one that this bystander has not rolled.
func deal(s rules.Shot, rows []link.Row, hands map[int]hand, table dice.Table) {
	if _, possible := s.Band(); !possible {
		return
	}
	for {
		result := s.Resolve(table)
		if result.Needs.Name == "" || result.Concerned == rules.Nobody {
			return
		}
		row := rows[result.Concerned].Index
		h := hands[row]
		switch {
		case result.Needs.Name == luckDice.Key && len(h.luck) > 0:
			table[luckDice.Key] = append(table[luckDice.Key], h.luck[0])
			h.luck = h.luck[1:]
			hands[row] = h
		case result.Needs.Name == exposureDie.Key && h.exposure != nil:
			table[exposureDie.Key] = h.exposure
		default:
			return
		}
	}
}
