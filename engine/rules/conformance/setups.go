package conformance

import (
	"slices"

	"brinkmanship/engine/rules"
)

// Setups returns a scenario with its default options, and then with every option
// changed, as many times as it takes to use each value.
func Setups(scenario rules.Scenario) []rules.Setup {
	setups := []rules.Setup{{Scenario: scenario.ID}}
	for n := 1; slices.ContainsFunc(scenario.Options, func(o rules.Option) bool { return n < len(o.Values) }); n++ {
		options := map[string]string{}
		for _, o := range scenario.Options {
			options[o.ID] = o.Values[min(n, len(o.Values)-1)].ID
		}
		setups = append(setups, rules.Setup{Scenario: scenario.ID, Options: options})
	}
	return setups
}
