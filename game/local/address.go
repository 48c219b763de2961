package local

import (
	"fmt"
	"maps"
	"slices"
	"sync"

	"brinkmanship/engine/rules"
	"brinkmanship/game"
)

// ReadAddress turns the names and values of a page's parameters into a request. Other sites add
// their own to any link, so a name with no meaning here is ignored, unless it is a slip for one that has.
func ReadAddress(parameters [][2]string) (Request, error) {
	r := Request{Options: map[string]string{}}
	fields := map[string]*string{
		"save": &r.Save, "replay": &r.Replay, "game": &r.Game, "scenario": &r.Scenario,
		"seats": &r.Seats, "solo": &r.Solo, "seed": &r.Seed, "speed": &r.Speed, "learn": &r.Learn, "daily": &r.Daily,
		"friends": &r.Friends, "chance": &r.Chance, "challenge": &r.Challenge,
	}
	// Listing the options opens every game, which most addresses need not wait for.
	options := sync.OnceValue(optionIDs)
	given := map[string]string{}
	var slip error
	for _, p := range parameters {
		name, value := rules.Fold(p[0]), rules.Fold(p[1])
		switch earlier, twice := given[name]; {
		case twice && earlier != value:
			return Request{}, fmt.Errorf("the address gives %.40q twice, as %.40q and %.40q", name, earlier, value)
		case fields[name] != nil:
			given[name], *fields[name] = value, value
		case slices.Contains(options(), name):
			given[name], r.Options[name] = value, value
		default:
			if meant, found := rules.SlipFor(name, append(slices.Sorted(maps.Keys(fields)), options()...)); found {
				slip = fmt.Errorf("no page parameter %q; did you mean %q?", name, meant)
			}
		}
	}
	named := r
	if named.Options = nil; !named.StartsGame() {
		r.Options = nil
	}
	if slip != nil && r.Save == "" {
		return Request{}, slip
	}
	return r, nil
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
