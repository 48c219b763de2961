// Package checkup measures whether games of 2 Minutes to Midnight are tense, varied and believable.
package checkup

import (
	"maps"
	"slices"
	"strings"

	"brinkmanship/engine/health"
	"brinkmanship/engine/rules"
	"brinkmanship/game/midnight"
)

// Checkup holds the measures that `brink sim --health` reports.
var Checkup = health.Checkup{Watch: watch, Figures: figures}

// The names under which a sheet counts. Those that end in a space are followed by an id.
const (
	usaWins        = "usa-wins"
	lateGames      = "games-reaching-1981"
	coreFalls      = "western-core-turns-communist"
	coreAttacks    = "attacks-on-the-western-core"
	starChanges    = "nuclear-marker-changes"
	collapseWins   = "ussr-wins-after-collapse"
	optionPrefix   = "option "
	movePrefix     = "move "
	researchPrefix = "technology "
	landmarkPrefix = "landmark "
)

// liveShare is how often an option must be chosen, in percent, to be a real answer to its card.
const liveShare = 15

func figures(total health.Sheet) []health.Figure {
	options, deadOptions := tally(total, optionPrefix, func(r health.Ratio) bool { return 100*r.Part >= liveShare*r.Whole })
	techs, deadTechs := tally(total, researchPrefix, func(r health.Ratio) bool { return 20*r.Part >= r.Whole })
	history, _ := tally(total, landmarkPrefix, func(r health.Ratio) bool { return 2*r.Part > r.Whole && r.Part < r.Whole })
	all := []health.Figure{
		{ID: usaWins, Title: "The USA wins, with a draw as half", Ratio: total[usaWins], Wanted: "35–65%"},
		{ID: lateGames, Title: "The game reaches 1981", Ratio: total[lateGames]},
		{ID: coreFalls, Title: "The UK, France, West Germany, Italy, Canada or Japan turns communist", Ratio: total[coreFalls], Wanted: "at most 10%"},
		{ID: coreAttacks, Title: "Soviet attacks on those six", Ratio: total[coreAttacks], Average: true},
		{ID: starChanges, Title: "The marker for the nuclear lead is gained or lost", Ratio: total[starChanges], Average: true},
		{ID: collapseWins, Title: "The USSR wins or draws after its republics break away", Ratio: total[collapseWins]},
		{ID: "live-options", Title: "Options on designed cards chosen 15% of the time or more", Ratio: options, Wanted: "at least 90%"},
		{ID: "live-technologies", Title: "Technologies that a side works on in 5% of games or more", Ratio: techs, Wanted: "all"},
		{ID: "live-landmarks", Title: "Landmarks that go as in history most often, but not always", Ratio: history, Wanted: "all"},
	}
	for _, m := range rareMoves {
		all = append(all, figure(total, movePrefix+m.word, "Games in which "+m.deed, ""))
	}
	for _, l := range landmarks {
		if total[landmarkPrefix+l.id].Whole > 0 {
			all = append(all, figure(total, landmarkPrefix+l.id, l.title, l.wanted()))
		}
	}
	for _, name := range slices.Concat(deadOptions, deadTechs) {
		all = append(all, figure(total, name, "Seldom chosen: "+name, ""))
	}
	return all
}

func figure(total health.Sheet, name, title, wanted string) health.Figure {
	return health.Figure{ID: strings.ReplaceAll(name, " ", "-"), Title: title, Ratio: total[name], Wanted: wanted}
}

// tally counts the ratios under a prefix that are healthy, and names the others.
func tally(total health.Sheet, prefix string, healthy func(health.Ratio) bool) (count health.Ratio, ailing []string) {
	for _, name := range slices.Sorted(maps.Keys(total)) {
		if !strings.HasPrefix(name, prefix) {
			continue
		}
		if count.Whole++; healthy(total[name]) {
			count.Part++
		} else {
			ailing = append(ailing, name)
		}
	}
	return count, ailing
}

func (w *watcher) Leader(s rules.State) rules.Seat {
	for _, p := range midnight.Powers {
		if midnight.TableOf(s).Lead(p) > 0 {
			return rules.Seat(p)
		}
	}
	return rules.Nobody
}
