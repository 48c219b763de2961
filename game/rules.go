package game

import "brinkmanship/engine/rules"

// Rules is [Find] in the form that opening a save asks for.
func Rules(id string) (rules.Game, error) {
	entry, err := Find(id)
	return entry.Game, err
}
