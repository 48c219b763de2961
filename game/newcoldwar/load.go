package newcoldwar

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"brinkmanship/engine/content"
)

//go:embed content
var embedded embed.FS

// document is what any content file may hold.
type document struct {
	Region    []region
	Subregion []subregion
	Country   []country
	Card      []card
	Objective []objective
	Bot       []printedBot
	Scenario  []scenario
}

// loader builds a board.
type loader struct {
	board
	bots  []printedBot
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
	if err := l.files.Link(l.checkSizes, l.linkMap, l.linkCards, l.linkObjectives, l.linkBots, l.linkScenarios); err != nil {
		return nil, err
	}
	l.headlines = slices.Clip(l.headlines)
	return &l.board, nil
}

func (l *loader) read(file content.File) error {
	var doc document
	file.Decode(&doc)
	return errors.Join(
		content.Gather(file, "region", &l.regions, doc.Region, func(e region) string { return e.ID }),
		content.Gather(file, "subregion", &l.subregions, doc.Subregion, func(e subregion) string { return e.ID }),
		content.Gather(file, "country", &l.countries, doc.Country, func(e country) string { return e.ID }),
		content.Gather(file, "card", &l.cards, doc.Card, func(e card) string { return e.ID }),
		content.Gather(file, "objective", &l.objectives, doc.Objective, func(e objective) string { return e.ID }),
		content.Gather(file, "bot", &l.bots, doc.Bot, func(e printedBot) string { return e.ID }),
		content.Gather(file, "scenario", &l.scenarios, doc.Scenario, func(e scenario) string { return e.ID }),
	)
}

func (l *loader) checkSizes() error {
	return cmp.Or(
		content.AtMost("regions", len(l.regions), MaxRegions), content.AtMost("subregions", len(l.subregions), MaxSubregions),
		content.AtMost("countries", len(l.countries), MaxPlaces), content.AtMost("cards", len(l.cards), MaxCards),
		content.AtMost("objectives", len(l.objectives), maxObjectives),
	)
}

// byPower reads a table of numbers keyed by power.
func byPower(what string, table map[string]int8, limit int8) (each [4]int8, err error) {
	for _, id := range slices.Sorted(maps.Keys(table)) {
		p, err := findPower(id)
		if err == nil {
			err = content.Within(what, table[id], 0, limit)
		}
		if err != nil {
			return each, err
		}
		each[p] = table[id]
	}
	return each, nil
}

const maxReward = 30

func (l *loader) linkMap() error {
	for i := range l.regions {
		r := &l.regions[i]
		var f content.Check
		var decades [4]int8
		f.Note(content.Source(r.Source))
		f.Note(content.Within("minimum", r.Minimum, 1, 30))
		content.Into(&f, &r.reward)(byPower("reward", r.Reward, maxReward))
		content.Into(&f, &decades)(byPower("locked", r.Locked, 3))
		content.Into(&f, &r.never)(findPowers(r.Never))
		content.Into(&f, &r.turnFive)(findPowers(r.TurnFive))
		for _, p := range Powers {
			if decades[p] > 0 {
				r.locked |= Only(p)
			}
		}
		l.files.Note("region", r.ID, f.All())
	}
	l.placeIDs = map[string]Place{}
	for i := range l.countries {
		l.files.Note("country", l.countries[i].ID, l.linkCountry(Place(i)))
	}
	for i := range l.subregions {
		r := &l.subregions[i]
		var f content.Check
		f.Note(content.Source(r.Source))
		f.Note(content.Within("the number of countries", len(r.Countries), 1, MaxPlaces))
		content.Into(&f, &r.reward)(byPower("reward", r.Reward, maxReward))
		content.Into(&f, &r.members)(l.places(r.Countries))
		l.files.Note("subregion", r.ID, f.All())
	}
	return nil
}

func (l *loader) linkCountry(at Place) error {
	c := &l.countries[at]
	var f content.Check
	var orbit Power
	f.Note(content.Source(c.Source))
	f.Note(content.Within("value", c.Value, 1, 3))
	f.Note(content.Within("blue", c.Blue, 1, maxStability))
	f.Note(content.Within("red", c.Red, 1, maxStability))
	content.Into(&f, &c.region)(l.region(c.Region))
	content.Into(&f, &orbit)(findPowerOrNobody(c.Orbit))
	l.placeIDs[c.ID] = at
	l.world.Add(at)
	l.regions[c.region].members.Add(at)
	switch {
	case f.Err != nil:
		return f.All()
	case orbit == Nobody && c.Blue != c.Red:
		return errors.New("only an orbit country has two different ratings")
	case orbit != Nobody && c.Red-c.Blue != orbit.Bloc().Sign():
		return errors.New("an orbit country must cost the other bloc exactly 1 more")
	case orbit != Nobody:
		l.printedOrbits[orbit].Add(at)
	}
	c.stability = min(c.Blue, c.Red)
	for n := c.stability; n <= maxStability; n++ {
		l.upTo[n].Add(at)
	}
	if c.Value >= 2 {
		l.geostrategic.Add(at)
	}
	if c.Value == 3 {
		l.regionalPowers.Add(at)
	}
	return nil
}

// cardsNeeded is how many cards must have entered by each decade if every one played is unique (3.2).
var cardsNeeded = [4]int{0, 48, 88, 124}

func (l *loader) linkCards() error {
	slices.SortStableFunc(l.cards, func(a, b card) int { return a.Number - b.Number })
	l.cardIDs = map[string]CardID{}
	for i, c := range l.cards {
		l.cardIDs[c.ID] = CardID(i)
	}
	for i := range l.cards {
		l.files.Note("card", l.cards[i].ID, l.linkCard(CardID(i)))
	}
	for decade, total := 1, 0; decade <= 3; decade++ {
		if total += l.decades[decade].Len(); total < cardsNeeded[decade] && l.files.SoundBut() {
			return fmt.Errorf("only %d cards enter by decade %d, and the deals need %d", total, decade, cardsNeeded[decade])
		}
	}
	return nil
}

func (l *loader) linkCard(id CardID) error {
	c := &l.cards[id]
	var f content.Check
	f.Note(content.Source(c.Source))
	f.Note(content.Within("decade", c.Decade, 1, 3))
	f.Note(content.Within("bot-until", c.BotUntil, 0, 3))
	if c.Kind != "" {
		content.Into(&f, &c.kind)(findIn[cardKind]("kind", c.Kind, cardKindIDs))
	}
	content.Into(&f, &c.owner)(findPowerOrNobody(c.Owner))
	content.Into(&f, &c.war)(l.places(c.War))
	content.Into(&f, &c.notFor)(findPowers(c.NotFor))
	content.Into(&f, &c.botEvent)(findPowers(c.BotEvent))
	content.Into(&f, &c.requires)(l.parseConditions(c.Requires))
	content.Into(&f, &c.script)(l.parse(c.Effects, scope{}))
	if c.kind != crisis {
		f.Note(content.Within("ops", c.Ops, 1, MaxOps))
	}
	if c.ByHand {
		c.script = nil
	}
	switch {
	case f.Err != nil:
		return f.All()
	case c.Name == "" || len(c.script) == 0 && !c.ByHand:
		return errors.New("it needs a name and at least one effect")
	case c.kind == crisis && (c.Ops != 0 || c.owner == Nobody):
		return errors.New("a crisis has an owner and 0 OPs")
	case (c.kind == war) != c.war.Any():
		return errors.New(`a war card, and no other, lists its countries under "war"`)
	case c.kind == war && c.Lower == 0:
		return errors.New(`a war card needs a "lower" value`)
	case c.Lower != 0 && (c.Lower < 0 || c.Lower >= c.Ops || c.kind == ordinary || c.kind == negative && c.owner == Nobody):
		return errors.New(`"lower" is below "ops", and only for a war card or a power's negative card`)
	}
	c.named = c.war
	for i := range c.script {
		for _, at := range c.script[i].named.list() {
			c.named.Add(at)
		}
	}
	if l.decades[c.Decade].Add(id); c.kind == crisis {
		l.crises.Add(id)
	}
	return nil
}

func (l *loader) linkObjectives() error {
	slices.SortStableFunc(l.objectives, func(a, b objective) int { return a.Number - b.Number })
	for i := range l.objectives {
		o := &l.objectives[i]
		var f content.Check
		f.Note(content.Source(o.Source))
		f.Note(content.Within("vp", o.VP, 0, maxReward))
		content.Into(&f, &o.owner)(findPower(o.Owner))
		content.Into(&f, &o.needs)(l.parseConditions(o.Needs))
		if o.Name == "" || len(o.needs) == 0 {
			f.Note(errors.New("it needs a name and some conditions"))
		}
		if f.Err != nil {
			l.files.Note("objective", o.ID, f.All())
			continue
		}
		o.parts = l.objectiveParts(o)
		l.objectiveDecks[o.owner] |= 1 << i
	}
	return nil
}

func (l *loader) linkBots() error {
	for _, bot := range l.bots {
		p, err := findPower(bot.ID)
		if err == nil {
			err = l.linkBot(p, &bot)
		}
		l.files.Note("bot", bot.ID, err)
		l.printed[p] = bot
	}
	return content.Within("the number of printed bots", len(l.bots), 4, 4)
}

func (l *loader) linkBot(p Power, bot *printedBot) error {
	if len(bot.Priorities) != 3 || slices.ContainsFunc(bot.Priorities, func(list []string) bool { return len(list) == 0 }) {
		return errors.New("it needs three lists of priorities, one for each of its regions")
	}
	var f content.Check
	f.Note(content.Source(bot.Source))
	content.Into(&f, &bot.orbits)(l.placeList(bot.Orbits))
	for i, level := range difficultyOption.Values {
		content.Into(&f, &bot.deploy[i])(l.places(bot.Deploy[level.ID]))
		f.Note(l.checkEntry(p, bot.deploy[i]))
	}
	for _, id := range bot.Vetoes {
		if c, err := l.card(id); !l.files.Removed("card", id) {
			f.Note(err)
			bot.vetoes.Add(c)
		}
	}
	for i, ids := range bot.Priorities {
		if content.Into(&f, &bot.priorities[i])(l.placeList(ids)); f.Err != nil {
			return f.All()
		}
		bot.regions[i] = l.countries[bot.priorities[i][0]].region
		for _, c := range bot.priorities[i] {
			if l.countries[c].region != bot.regions[i] {
				return fmt.Errorf("%s is not in the region of its list", l.countries[c].ID)
			}
		}
	}
	return nil
}
