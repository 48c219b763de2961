package midnight

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"brinkmanship/engine/bitset"
	"brinkmanship/engine/content"
)

//go:embed content
var embedded embed.FS

// document is what any content file may hold.
type document struct {
	tracks
	Region   []region
	Country  []country
	Row      []row
	Tech     []tech
	Card     []card
	Scenario []scenario
}

// loader builds a board.
type loader struct {
	board
	files *content.Files
}

// load reads a folder of content into a board.
func load(folder fs.FS) (*board, error) {
	l := new(loader)
	var err error
	if l.files, err = content.Read(folder, l.read); err != nil {
		return nil, err
	}
	l.hash = l.files.Hash
	if err := l.files.Link(l.checkSizes, l.linkMap, l.linkTechs, l.linkCards, l.linkTracks, l.linkScenarios, l.checkEffects); err != nil {
		return nil, err
	}
	// A game that adds a headline from its save must not write into the list that others share.
	l.headlines = slices.Clip(l.headlines)
	return &l.board, nil
}

func (l *loader) read(file content.File) error {
	doc := document{tracks: l.tracks}
	file.Decode(&doc)
	l.tracks = doc.tracks
	return errors.Join(
		content.Gather(file, "region", &l.regions, doc.Region, func(e region) string { return e.ID }),
		content.Gather(file, "country", &l.countries, doc.Country, func(e country) string { return e.ID }),
		content.Gather(file, "row", &l.rows, doc.Row, func(e row) string { return e.ID }),
		content.Gather(file, "tech", &l.techs, doc.Tech, func(e tech) string { return e.ID }),
		content.Gather(file, "card", &l.cards, doc.Card, func(e card) string { return e.ID }),
		content.Gather(file, "scenario", &l.scenarios, doc.Scenario, func(e scenario) string { return e.ID }),
	)
}

func (l *loader) checkSizes() error {
	if len(l.scenarios) == 0 {
		return errors.New("no scenario is left")
	}
	return cmp.Or(
		content.AtMost("countries", len(l.countries), MaxPlaces), content.AtMost("technologies", len(l.techs), MaxTechs),
		content.AtMost("cards", len(l.cards), maxCards-1), content.AtMost("markers", len(l.Marker), maxMarkers),
		content.AtMost("regions", len(l.regions), MaxPlaces), content.AtMost("rows", len(l.rows), maxRows),
		content.AtMost("scenarios", len(l.scenarios), maxScenarios),
	)
}

// needed explains the lack of an entry that the rules themselves name.
func needed(err error) error { return fmt.Errorf("the rules need an entry that is gone: %w", err) }

func (l *loader) linkMap() error {
	for _, r := range l.regions {
		l.files.Note("region", r.ID, checkPlaceID(r.ID))
	}
	l.homeland = [2]Place{home, home}
	for i := range l.countries {
		l.files.Note("country", l.countries[i].ID, l.linkCountry(Place(i)))
	}
	var f content.Check
	var ukraine Place
	content.Into(&f, &l.france)(l.place("france"))
	content.Into(&f, &ukraine)(l.place("ukraine"))
	if f.Err != nil {
		return needed(f.Err)
	}
	if err := l.checkMap(); err != nil {
		return err
	}
	l.reformUnrest = l.countries[ukraine].adjacent | bitset.Just64(l.homeland[USSR])
	for _, p := range Powers {
		l.firstStrike[p] = l.withinTwo(l.homeland[p])
	}
	return nil
}

func (l *loader) linkCountry(at Place) error {
	c := &l.countries[at]
	var f content.Check
	var owner Power
	f.Note(content.Source(c.Source))
	f.Note(checkPlaceID(c.ID))
	if slices.ContainsFunc(l.regions, func(r region) bool { return r.ID == c.ID }) {
		f.Note(errors.New("a region has the same id"))
	}
	content.Into(&f, &c.printed)(findIn[Regime]("government", c.Government, regimeIDs))
	content.Into(&f, &c.objective)(findPower(c.Objective))
	if content.Into(&f, &owner)(findPower(c.Homeland)); owner != Neither {
		if other := l.homeland[owner]; other != home {
			f.Note(fmt.Errorf("%q already has a homeland, in %s", c.Homeland, l.countries[other].ID))
		}
		l.homeland[owner] = at
	} else if r, err := find[uint8]("region", c.Region, l.regions, func(r region) string { return r.ID }); err == nil {
		l.world.Add(at)
		l.regions[r].members.Add(at)
	} else {
		f.Note(err)
	}
	for i, id := range slices.Concat(c.Land, c.Sea) {
		other, err := l.place(id)
		if err == nil && other == at {
			err = fmt.Errorf("%q cannot link to itself", id)
		}
		if f.Note(err); err != nil {
			continue
		}
		for _, end := range [][2]Place{{at, other}, {other, at}} {
			l.countries[end[0]].adjacent |= bitset.Just64(end[1])
			l.countries[end[0]].bySea.Put(end[1], i >= len(c.Land))
		}
	}
	c.worth = make([]int8, 1<<len(c.Factories))
	for covered := range c.worth {
		for i, worth := range c.Factories {
			c.worth[covered] += worth * oneIf(covered&(1<<i) == 0)
		}
	}
	return f.All()
}

func (l *loader) linkTechs() error {
	for a := range l.abilities {
		l.abilities[a] = NoTech
	}
	for i := range l.techs {
		l.files.Note("tech", l.techs[i].ID, l.linkTech(TechID(i)))
	}
	var f content.Check
	content.Into(&f, &l.landAir)(l.row("land-air"))
	content.Into(&f, &l.farming)(l.row("farming"))
	if f.Err != nil {
		return needed(f.Err)
	}
	return l.checkChart()
}

func (l *loader) optionalTech(id string) (TechID, error) {
	if id == "" {
		return NoTech, nil
	}
	return l.tech(id)
}

func (l *loader) linkTech(id TechID) error {
	t := &l.techs[id]
	var f content.Check
	f.Note(content.Source(t.Source))
	content.Into(&f, &t.row)(l.row(t.Row))
	content.Into(&f, &t.needs)(l.optionalTech(t.Needs))
	content.Into(&f, &t.unitsAwait)(l.optionalTech(t.UnitsAwait))
	content.Into(&f, &t.only)(findPower(t.Only))
	content.Into(&f, &t.ability)(findIn[Ability]("ability", t.Ability, abilityIDs[:]))
	content.Into(&f, &t.reward)(l.parse(t.Reward, scope{side: true}))
	content.Into(&f, &t.first)(l.parse(t.First, scope{side: true}))
	for _, name := range slices.Sorted(maps.Keys(t.Units)) {
		var u Unit
		content.Into(&f, &u)(findIn[Unit]("unit", name, unitIDs()))
		t.units[u] = t.Units[name]
	}
	if f.Err != nil {
		return f.All()
	}
	if t.needs != NoTech {
		if t.needs >= id {
			return fmt.Errorf("%q must come before it in the file", t.Needs)
		}
		l.techs[t.needs].opens.Add(id)
	}
	l.rows[t.row].techs.Add(id)
	l.abilities[t.ability] = id
	return nil
}

func (l *loader) linkCards() error {
	for i := range l.cards {
		c := &l.cards[i]
		var f content.Check
		f.Note(content.Source(c.Source))
		content.Into(&f, &c.side)(findPower(c.Side))
		content.Into(&f, &c.money)(findIn[currency]("kind of money", c.Money, currencyIDs))
		content.Into(&f, &c.fate)(findIn[fate]("fate", c.Fate, fateIDs))
		content.Into(&f, &c.effects)(l.parse(c.Effects, scope{}))
		if (len(c.Turns) == 0) == (c.Copies == 0) {
			f.Note(errors.New(`it needs either "turns" or "copies"`))
		}
		if c.money != noMoney && c.side == Neither {
			f.Note(errors.New(`a money card needs a "side"`))
		}
		if c.ByHand && c.money != noMoney {
			f.Note(errors.New(`a money card cannot be "by-hand"`))
		} else if c.ByHand {
			c.effects = nil
		}
		if c.money != noMoney && len(c.effects) > 0 {
			f.Note(errors.New(`a money card cannot have "effects"`))
		}
		c.Copies += uint8(len(c.Turns))
		l.files.Note("card", c.ID, f.All())
	}
	var f content.Check
	content.Into(&f, &l.supply.debt)(l.card("debt-money"))
	content.Into(&f, &l.supply.oil)(l.card("oil-money"))
	content.Into(&f, &l.supply.oilProduction)(l.card("oil-production"))
	content.Into(&f, &l.supply.reparations)(l.card("reparations-money"))
	if f.Err != nil {
		return needed(f.Err)
	}
	return l.checkMoney()
}
