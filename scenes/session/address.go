package session

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"brinkmanship/engine/rules"
	"brinkmanship/game"
)

// ReadAddress turns the names and values of a page's parameters into a request.
// A name with no meaning of its own is an option of the new game. Without a new
// game it is ignored, unless it looks like a slip for one that has a meaning.
func ReadAddress(parameters [][2]string) (Request, error) {
	var r Request
	fields := map[string]*string{
		"save": &r.Save, "replay": &r.Replay, "game": &r.Game, "scenario": &r.Scenario,
		"seats": &r.Seats, "solo": &r.Solo, "seed": &r.Seed, "speed": &r.Speed, "learn": &r.Learn,
	}
	given := map[string]string{}
	for _, p := range parameters {
		name, value := rules.Fold(p[0]), rules.Fold(p[1])
		if earlier, twice := given[name]; twice && earlier != value {
			return Request{}, fmt.Errorf("the address gives %.40q twice, as %.40q and %.40q", name, earlier, value)
		}
		if !isTracker(name) {
			given[name] = value
		}
	}
	for name, field := range fields {
		*field = given[name]
		delete(given, name)
	}
	// Listing the options opens every game, which most addresses need not wait for.
	var options []string
	if len(given) > 0 {
		options = optionIDs()
	}
	for _, name := range slices.Sorted(maps.Keys(given)) {
		if slices.Contains(options, name) {
			continue
		}
		err := rules.Unknown("page parameter", name, append(slices.Sorted(maps.Keys(fields)), options...))
		if r.StartsGame() || r.Save == "" && strings.Contains(err.Error(), "did you mean") {
			return Request{}, err
		}
	}
	if r.StartsGame() {
		r.Options = given
	}
	return r, nil
}

// isTracker reports whether a parameter is one that other sites add to any link.
func isTracker(name string) bool {
	return strings.HasPrefix(name, "utm_") || strings.HasSuffix(name, "clid") || name == "ref"
}

func optionIDs() (ids []string) {
	for _, entry := range game.All() {
		for _, scenario := range entry.Info().Scenarios {
			for _, option := range scenario.Options {
				ids = append(ids, option.ID)
			}
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}
