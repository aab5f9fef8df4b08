package pool

import (
	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/rules/dice"
	rules "github.com/mouche/mouche/rules/pool"
)

// A count of successes speaks of the dice that were on the table when it
// was made. If the pool grows, the new dice are asked for. If it shrinks,
// nobody knows what the dice taken away showed, so the count is asked for
// again. Either way it is kept, and counts again if the pool comes back.

// countedDice returns how many dice the count speaks of.
func countedDice(v link.Values) int {
	if counted.Given(v) {
		return counted.Of(v)
	}
	return plain(v).Dice()
}

func redeal(r game.Revision) link.Form {
	return link.Form{counted.Key: countedAfter(r), exact.Key: exactAfter(r)}
}

// countedAfter notes the size of the pool that a count was made on.
func countedAfter(r game.Revision) []string {
	if !count.Given(r.Before.Values) || r.Retyped(count) {
		return nil
	}
	size := countedDice(r.Before.Values)
	if size == plain(r.After.Values).Dice() && !moreFaces.Given(r.After.Values) {
		return nil
	}
	return []string{counted.Write(size)}
}

// exactAfter notes that more faces have been entered than the pool has. Their
// order would then decide the shot, and bots often sort them.
func exactAfter(r game.Revision) []string {
	entered, _ := faces.Read(r.After.Form.Get(faces.Key)) // any other error shows by itself
	tooMany := len(entered.Faces) > plain(r.After.Values).Dice()
	if tooMany && (r.Retyped(faces) || exact.Given(r.Before.Values)) {
		return []string{exact.Write(1)}
	}
	return nil
}

// resized reports whether the shot has a count made on another pool.
func (s *shot) resized() bool {
	return count.Given(s.values) && countedDice(s.values) != s.Dice()
}

func (s *shot) resolve() rules.Result {
	if !s.resized() {
		return s.Resolve(s.values.Dice())
	}
	added := s.Dice() - counted.Of(s.values)
	if added < 0 {
		return s.Resolve(nil)
	}

	given := moreFaces.In(s.values).Faces
	used := given[:min(len(given), added)]
	total := count.Of(s.values)
	for _, face := range used {
		total += s.Worth(face)
	}
	result := rules.Result{Successes: total}
	if missing := added - len(used); missing > 0 {
		result.Needs = dice.Die{Name: moreFaces.Key, Count: missing, Low: 1, High: 6}
	} else {
		result = s.Resolve(dice.Table{count.Key: {total}})
	}
	result.Faces = used
	return result
}
