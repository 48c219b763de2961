package midnight

import (
	"errors"
	"fmt"
	"slices"
)

// maxTotal bounds sums over the content that a position keeps in one small number.
const maxTotal = 100

// checkPlaceID refuses an id that a script would read as something else.
func checkPlaceID(id string) error {
	if id == "world" || slices.Contains(standIns, id) || slices.ContainsFunc(conditions, func(c condition) bool { return c.name == id }) {
		return fmt.Errorf("%q has another meaning in effects; choose another id", id)
	}
	return nil
}

func (l *loader) checkMap() error {
	for _, p := range Powers {
		if l.homeland[p] == home {
			return fmt.Errorf("no country has homeland = %q", p.ID())
		}
	}
	oil := 0
	for _, c := range l.countries {
		if oil += int(c.Oil); oil > maxTotal {
			return l.files.Fault("country", c.ID, fmt.Errorf(`its "oil" takes the map's past the limit of %d`, maxTotal))
		}
	}
	for _, r := range l.regions {
		if r.members == 0 {
			return l.files.Fault("region", r.ID, errors.New("no country is in it"))
		}
	}
	return nil
}

func (l *loader) checkChart() error {
	if _, err := l.row("any"); err == nil {
		return l.files.Fault("row", "any", errors.New("that id has another meaning in effects"))
	}
	var totals [UnitKinds][2]int
	for i := range l.techs {
		t := &l.techs[i]
		var err error
		for _, other := range l.techs[:i] {
			if other.row == t.row && other.Cost == t.Cost && other.Lane == t.Lane {
				err = fmt.Errorf(`its "lane" puts it on top of %s on the chart`, other.ID)
			}
			if t.ability != noAbility && other.ability == t.ability {
				err = fmt.Errorf("the ability %q is already %s's", t.Ability, other.ID)
			}
		}
		for u := range UnitKinds {
			for _, p := range Powers {
				if totals[u][p] += int(t.units[u][p]); totals[u][p] > maxCount {
					err = fmt.Errorf("it takes a side's %q counters past the limit of %d", u.ID(), maxCount)
				}
			}
		}
		if t.Cost == 0 {
			err = errors.New(`it needs a "cost"`)
		}
		l.files.Note("tech", t.ID, err)
	}
	return nil
}

func (l *loader) checkMoney() error {
	for _, id := range []cardID{l.supply.debt, l.supply.oil, l.supply.oilProduction, l.supply.reparations} {
		if c := &l.cards[id]; c.money == noMoney {
			return l.files.Fault("card", c.ID, errors.New(`the rules hand it out as money, so it needs "money"`))
		}
	}
	var totals [2]int
	for _, c := range l.cards {
		if c.money == noMoney {
			continue
		}
		if totals[c.side] += int(c.Copies); totals[c.side] > maxTotal {
			return l.files.Fault("card", c.ID, fmt.Errorf("it takes a side's money cards past the limit of %d", maxTotal))
		}
	}
	return nil
}
