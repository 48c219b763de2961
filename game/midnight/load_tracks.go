package midnight

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"brinkmanship/engine/bitset"
	"brinkmanship/engine/content"
)

// fixedPlaces reads places outside a script, where "it" and "home" mean nothing.
func (l *loader) fixedPlaces(names string) (Places, error) {
	all, err := l.placesNamed(content.Fold(names))
	if all >= bitset.Just64(it) {
		return 0, fmt.Errorf("%q must name countries or regions", names)
	}
	return all, err
}

func (l *loader) linkTracks() error {
	in := func(key string, err error) { l.files.Note(key, "", err) }
	var err error
	for face := range 6 {
		l.plan[face], err = l.row(l.Plan[face])
		in("plan", err)
		l.president[face], err = findIn[policy]("president's effect", l.President[face], policyIDs)
		in("president", err)
		if l.Leaks[face] != "" {
			l.leaks[face], err = l.fixedPlaces(l.Leaks[face])
			in("leaks", err)
		}
	}
	for i, box := range l.Debt {
		l.Debt[i].award, err = findPower(box.Award)
		in("debt", err)
	}
	for _, box := range l.Conventional {
		_, err = findIn[uint8]("aggression", box.Aggression, []string{"minor", "major"})
		in("conventional", err)
	}
	if len(l.Nuclear)%2 == 0 {
		in("nuclear", errors.New("it needs an odd number of boxes, with a tie in the middle"))
	}
	for i := range l.Reform {
		box := &l.Reform[i]
		box.effects, err = l.parse(box.Effects, scope{})
		if in("reform", err); i > 0 && box.Cost == 0 {
			in("reform", fmt.Errorf("%q needs a cost", box.Name))
		}
	}
	l.linkMarkers()
	return nil
}

func (l *loader) linkMarkers() {
	for m, marker := range l.Marker {
		reach := l.world | bitset.Just64(l.homeland[USA]) | bitset.Just64(l.homeland[USSR])
		if marker.Place != "" {
			var err error
			reach, err = l.fixedPlaces(marker.Place)
			l.files.Note("marker", marker.ID, err)
		}
		for c := range reach.All() {
			l.countries[c].markers.Add(markerID(m))
			for _, p := range Powers {
				l.hindered[p] |= bitset.Just64(c) * Places(oneIf(l.Marker[m].Influence[p] < 0))
			}
		}
	}
}

func (l *loader) linkScenarios() error {
	slices.SortStableFunc(l.scenarios, func(a, b scenario) int { return cmp.Compare(a.Order, b.Order) })
	// One with a position of its own is checked first, since any fault in it is its own.
	for _, borrows := range []bool{false, true} {
		for i := range l.scenarios {
			if sc := &l.scenarios[i]; borrows == (sc.Like != "") {
				l.files.Note("scenario", sc.ID, l.linkScenario(sc))
			}
		}
	}
	return nil
}

func (l *loader) linkScenario(sc *scenario) error {
	var f content.Check
	if sc.Like != "" {
		var model uint8
		content.Into(&f, &model)(find[uint8]("scenario", sc.Like, l.scenarios, func(s scenario) string { return s.ID }))
		if sc.Position != nil || l.scenarios[model].Like != "" {
			f.Note(errors.New(`"like" must name a scenario with a position, and takes the place of this one's`))
		}
		sc.Position = l.scenarios[model].Position
	}
	if sc.area = 1<<len(l.countries) - 1; sc.Area != "" {
		content.Into(&f, &sc.area)(l.fixedPlaces(sc.Area))
	}
	_, err := findIn[uint8]("kind of victory", sc.Victory, []string{"", "count", cubaVictory})
	switch f.Note(err); {
	case f.Err != nil:
		return f.All()
	case sc.Position == nil:
		return errors.New(`it needs a "position", or "like" to share another's`)
	case !sc.area.Has(l.homeland[USA]) || !sc.area.Has(l.homeland[USSR]):
		return errors.New(`its "area" must hold both homelands`)
	case sc.LastTurn < 1 || int(sc.LastTurn) > len(l.Turn):
		return fmt.Errorf(`"last-turn" must be from 1 to %d`, len(l.Turn))
	}
	return l.checkOpening(sc)
}

// checkOpening sets a scenario up once, so that an impossible position is found now.
func (l *loader) checkOpening(sc *scenario) error {
	at := sc.Position
	if len(at.Steps)+len(at.Dice)+len(at.Deck) > 0 || at.Card != nil || at.Ending+at.Unconfirmed != "" || at.EndOfTurn {
		return errors.New(`its position is the start of a turn, so it takes no "steps", "card", "dice", "deck", "ending", "unconfirmed" or "endOfTurn"`)
	}
	for _, id := range slices.Concat(sc.Carried, sc.Omitted, at.Cycled, at.Removed) {
		if _, err := l.card(id); err != nil && !l.files.Removed("card", id) {
			return err
		}
	}
	if !l.files.SoundBut("card", "scenario", "plate") {
		// No position can be judged on a board that has faults.
		return nil
	}
	if !l.files.FromPack("scenario", sc.ID, "position") {
		l.fitFactories(at)
	}
	sc.opening = new(state)
	sc.opening.board, sc.opening.scenario = &l.board, sc
	return sc.opening.setUp()
}

// fitFactories takes a built-in position's markers off the factories that a pack has done away with.
func (l *loader) fitFactories(at *snapshot) {
	for _, c := range l.countries {
		land, listed := at.Countries[c.ID]
		if gone := func(factory int) bool { return factory > len(c.Factories) }; listed && l.files.FromPack("country", c.ID, "factories") {
			land.Trade, land.Destroyed = slices.DeleteFunc(land.Trade, gone), slices.DeleteFunc(land.Destroyed, gone)
			at.Countries[c.ID] = land
		}
	}
}
