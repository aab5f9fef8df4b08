// Package all lists the games, and finds the one that a link is about.
package all

import (
	"slices"
	"strings"

	"github.com/mouche/mouche/app/game"
	"github.com/mouche/mouche/app/game/d20"
	"github.com/mouche/mouche/app/game/margin"
	"github.com/mouche/mouche/app/game/pool"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
)

// Games is a list of games. The first is on the home page.
type Games []*game.Game

// New returns every game.
func New() Games { return Games{margin.Game(), pool.Game(), d20.Game()} }

// Find returns the game of a key, or nil.
func (games Games) Find(key string) *game.Game {
	if i := slices.IndexFunc(games, func(g *game.Game) bool { return strings.EqualFold(g.Key, strings.TrimSpace(key)) }); i >= 0 {
		return games[i]
	}
	return nil
}

// Of returns the one game that a link names, or nil.
func (games Games) Of(form link.Form) *game.Game {
	g := games.Find(form.Get(game.RulesKey))
	for _, key := range form[game.RulesKey] {
		if key != "" && games.Find(key) != g {
			return nil
		}
	}
	return g
}

// Concern reports whether a link has a key of any game's shots.
func (games Games) Concern(form link.Form) bool {
	return form.Has(game.RulesKey) || slices.ContainsFunc(games, func(g *game.Game) bool {
		return slices.ContainsFunc(g.Fields, func(f *link.Field) bool { return form[f.Key] != nil && g.Linked(f) })
	})
}

// Keys lists the games' keys.
func (games Games) Keys() string {
	keys := make([]string, len(games))
	for i, g := range games {
		keys[i] = g.Key
	}
	return strings.Join(keys, ", ")
}

// A Fault is why a link names no shot.
type Fault int

// The faults.
const (
	Incomplete Fault = iota + 1 // it does not end with its game
	Damaged
)

// Title names the fault.
func (f Fault) Title(l words.Lang) string {
	if f == Damaged {
		return l.T("Lien abîmé", "Damaged link")
	}
	return l.T("Lien incomplet", "Incomplete link")
}

// Message words the fault.
func (f Fault) Message(l words.Lang) string {
	if f == Damaged {
		return l.T("Ce lien a été abîmé en route. Demandez qu'on vous le renvoie.",
			"This link was damaged on the way. Ask for it again.")
	}
	return l.T("Ce lien est incomplet : il a sans doute été coupé en route. Demandez qu'on vous le renvoie.",
		"This link is incomplete: it was probably cut short on the way. Ask for it again.")
}

// Technical is Message, for whoever writes links.
func (f Fault) Technical(l words.Lang, games Games) string {
	if f == Damaged {
		return l.T("Ce lien est abîmé : une de ses clés contient un signe parasite.",
			"This link is damaged: one of its keys holds a stray sign.")
	}
	return l.T("Ce lien est incomplet : il doit finir par rules= et un seul de ces jeux : {}.",
		"This link is incomplete: it must end with rules= and just one of these games: {}.", games.Keys())
}
