package coldwar

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"brinkmanship/engine/content"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/script"
)

//go:embed content
var embedded embed.FS

// document is what any content file may hold.
type document struct {
	Counters          countersEntry
	Home, Region, Sea []space
	Card              []card
	Event             []event
}

type countersEntry struct {
	CounterMix
	Source string
}

// loader builds a board.
type loader struct {
	board
	all   document
	files *content.Files
}

// load reads a folder of content into a board.
func load(folder fs.FS) (*board, error) {
	l := new(loader)
	var err error
	if l.files, err = content.Read(folder, l.read); err != nil {
		return nil, err
	}
	l.hash, l.counters = l.files.Hash, l.all.Counters.CounterMix
	l.places, l.cards, l.events = slices.Concat(l.all.Home, l.all.Region, l.all.Sea), l.all.Card, l.all.Event
	if err := l.files.Link(l.checkSizes, l.linkMap, l.linkCards, l.linkEvents); err != nil {
		return nil, err
	}
	l.forecast = newForecast(&l.board)
	return &l.board, nil
}

func (l *loader) read(file content.File) error {
	doc := document{Counters: l.all.Counters}
	file.Decode(&doc)
	l.all.Counters = doc.Counters
	spaceID := func(sp space) string { return sp.ID }
	return errors.Join(
		content.Gather(file, "home", &l.all.Home, doc.Home, spaceID),
		content.Gather(file, "region", &l.all.Region, doc.Region, spaceID),
		content.Gather(file, "sea", &l.all.Sea, doc.Sea, spaceID),
		content.Gather(file, "card", &l.all.Card, doc.Card, func(c card) string { return c.ID }),
		content.Gather(file, "event", &l.all.Event, doc.Event, func(e event) string { return e.ID }),
	)
}

func (m CounterMix) check() error {
	return errors.Join(
		content.Within("the number of operatives", m.Operatives, 1, MaxCounters),
		content.Within("the number of military counters", m.Military, 0, MaxCounters),
		content.Within("the number of faction-alliance counters", m.FactionAlliance, 0, MaxCounters),
		content.Within("the number of alliance-political counters", m.AlliancePolitical, 0, MaxCounters),
		content.Within("the number of factory-economic counters", m.FactoryEconomic, 0, MaxCounters),
	)
}

func (l *loader) checkSizes() error {
	return errors.Join(
		content.Within("the number of home countries", len(l.all.Home), PowerCount, PowerCount),
		content.Within("the number of places", len(l.places), PowerCount+1, int(Deploy)),
		content.Within("the number of kinds of action card", len(l.cards), 1, MaxCards),
		content.Within("the number of events", len(l.events), 1, maxEvents),
		l.counters.check(), content.Source(l.all.Counters.Source),
	)
}

// kindOf is the word that heads a place's entry.
func (b *board) kindOf(at Place) string {
	switch {
	case b.regions.Has(at):
		return "region"
	case b.seas.Has(at):
		return "sea"
	}
	return "home"
}

func (l *loader) linkMap() error {
	firstSea := Place(PowerCount + len(l.all.Region))
	l.regions = (Just(firstSea) - 1) &^ Homes
	l.seas = Just(Place(len(l.places))) - Just(firstSea)
	for at := range l.onMap().All() {
		l.files.Note(l.kindOf(at), l.places[at].ID, l.linkPlace(at))
	}
	for _, p := range Powers {
		if n := l.candidates[p].Len(); n < vitalMarkers && l.files.SoundBut() {
			return fmt.Errorf("%d regions can be vital to %s, which needs at least %d", n, l.powerID(p), vitalMarkers)
		}
	}
	return nil
}

func checkEntry(name, source string) error {
	if name == "" {
		return errors.New("it needs a name")
	}
	return content.Source(source)
}

func (l *loader) linkPlace(at Place) error {
	sp := &l.places[at]
	var f content.Check
	f.Note(checkEntry(sp.Name, sp.Source))
	if first, _ := l.placeOrBox(sp.ID); first != at {
		f.Note(errors.New("its id is taken"))
	}
	sp.adjacent |= placesNamed(&f, sp.Adjacent, l.place)
	if sp.adjacent.Has(at) {
		f.Note(errors.New("it cannot be adjacent to itself"))
	}
	for next := range sp.adjacent.All() {
		l.places[next].adjacent |= Just(at)
	}
	if !l.regions.Has(at) {
		if sp.Value != 0 || sp.Vital != "" || sp.Volatile {
			f.Note(errors.New("only a region can have a value, or be vital or volatile"))
		}
		return f.All()
	}
	f.Note(content.Within("value", sp.Value, 1, 9))
	if sp.Volatile {
		l.volatile |= Just(at)
	}
	if sp.Vital != "" {
		p, err := l.power(sp.Vital)
		f.Note(err)
		l.candidates[p] |= Just(at)
	}
	return f.All()
}

func placesNamed[T Place | Power](f *content.Check, ids []string, find func(string) (T, error)) (set Places) {
	for _, id := range ids {
		at, err := find(id)
		if f.Note(err); err == nil {
			set |= Just(Place(at))
		}
	}
	return set
}

func (l *loader) linkCards() error {
	total := 0
	for i := range l.cards {
		l.files.Note("card", l.cards[i].ID, l.linkCard(CardID(i)))
		total += l.cards[i].Copies
	}
	if total <= PowerCount*HandLimit && l.files.SoundBut() {
		return fmt.Errorf("%d action cards are too few: four full hands take %d, and the deck needs one more", total, PowerCount*HandLimit)
	}
	return nil
}

func (l *loader) linkCard(id CardID) error {
	c := &l.cards[id]
	var f content.Check
	f.Note(checkEntry(c.Name, c.Source))
	f.Note(content.Within("copies", c.Copies, 1, maxCopies))
	f.Note(content.Within("start-cost", c.StartCost, 0, maxCost))
	f.Note(content.Within("answer-cost", c.AnswerCost, 0, maxCost))
	for _, headline := range []string{c.Headline, c.FoiledHeadline} {
		f.Note(checkHeadline(headline, script.PowerBlank, script.RivalBlank, script.CountryBlank))
	}
	c.starts, c.beatsPower = NoAction, Nobody
	if c.Starts != "" {
		content.Into(&f, &c.starts)(findAction("operation", c.Starts, Assassination, ActionKinds))
		l.starters[c.starts] = append(l.starters[c.starts], id)
	}
	if c.AnswersPower != "" {
		content.Into(&f, &c.beatsPower)(l.power(c.AnswersPower))
	}
	for _, name := range c.AnswersActions {
		a, err := findAction("influence action", name, 0, Assassination)
		f.Note(err)
		c.beatsActions |= 1 << a
	}
	for _, family := range c.AnswersCards {
		_, err := rules.Lookup("family", family, l.cards, func(c card) string { return c.Family })
		f.Note(err)
		for i, other := range l.cards {
			c.beatsCards |= uint32(oneIf(other.Family == family)) << i
		}
	}
	if c.starts == NoAction && !c.isAnswer() {
		f.Note(errors.New("it neither starts nor answers anything"))
	}
	return f.All()
}

func (c *card) isAnswer() bool {
	return c.AnswersAll || c.beatsPower != Nobody || c.beatsActions != 0 || c.beatsCards != 0
}

func (l *loader) linkEvents() error {
	for i := range l.events {
		e := &l.events[i]
		err := l.linkEvent(e)
		if _, unknown := l.card(e.ID); unknown == nil {
			err = errors.New("an action card has the same id")
		}
		l.files.Note("event", e.ID, err)
		if e.Ends != 0 {
			l.endings = append(l.endings, eventID(i))
		}
	}
	return content.Within("the number of Game Ends cards", len(l.endings), 0, min(maxEndings, len(l.events)-1))
}

func (l *loader) linkEvent(e *event) error {
	var f content.Check
	f.Note(checkEntry(e.Name, e.Source))
	f.Note(checkHeadline(e.Headline))
	e.draw, e.reveal = placesNamed(&f, e.Draw, l.power), placesNamed(&f, e.Reveal, l.power)
	e.income, e.noIncome = placesNamed(&f, e.Income, l.region), placesNamed(&f, e.NoIncome, l.region)
	f.Note(content.Within("the number of regions under income and no-income", len(e.Income)+len(e.NoIncome), 0, maxListed))
	e.reshuffle = turnsListed(&f, e.Reshuffle)
	for _, t := range []*timed{&e.Increase, &e.Vacuum} {
		if t.Region != "" || len(t.Turns) > 0 {
			content.Into(&f, &t.at)(l.region(t.Region))
			f.Note(content.Within("the number of turns listed", len(t.Turns), 1, lastTurn))
			t.turns = turnsListed(&f, t.Turns)
		}
	}
	messages := e.draw|e.income|e.noIncome|e.reveal != 0 || e.AllDraw+e.AllDiscard > 0 || e.Increase.turns|e.Vacuum.turns != 0
	switch {
	case e.ByHand:
		f.Note(e.leaveToHand())
	case e.Ends != 0 && messages:
		f.Note(errors.New("a Game Ends card can have no other message"))
	case e.Ends != 0:
		f.Note(content.Within("ends", e.Ends, 1, lastTurn))
	case e.reshuffle != 0:
		f.Note(errors.New("only a Game Ends card can reshuffle"))
	case !messages:
		f.Note(errors.New("it does nothing"))
	}
	return f.All()
}

func turnsListed(f *content.Check, list []int8) (set turns) {
	for _, turn := range list {
		err := content.Within("a turn", turn, 1, lastTurn)
		if f.Note(err); err == nil {
			set |= 1 << turn
		}
	}
	return set
}
