package coldwar

import (
	"slices"
	"strconv"

	"brinkmanship/engine/content"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/words"
)

// NewGuide describes the built-in content.
func NewGuide() *Guide { return GuideOf(New()) }

var phaseGuides = []PhaseGuide{
	{"event", "Event", "The richest power that has yet to play draws an event. It may deal cards, pay or stop income, open a power vacuum or set the last turn."},
	{"purchase", "Purchase", "Buy diplomats, agents and military at 5 SP each, and pay 5 SP for each military at sea or without your influence."},
	{"maneuver", "Maneuver", "Move each piece once, any distance. Diplomats and military need permission to enter where a rival rules."},
	{"action", "Action", "In each region, try for one marker and run one operation. Anyone with a piece there can answer with cards, and the last card decides."},
	{"growth", "Growth", "When all four have played, each draws up to two cards and collects income. It then pays 5 SP for each rival in control of the Middle East or of one of its vital regions."},
}

var pieceHelp = [pieceKinds]string{
	Diplomat:         "Founds factions. In a rival's home it earns cards and is half of a link.",
	Agent:            "Runs operations and needs nobody's permission. In a rival's home it earns cards.",
	Military:         "Backs coups and insurgencies, makes Security cards free and blocks a rival's military control.",
	MilitaryControl:  "Rules a region: you may bar, expel, degrade and expropriate. One blow removes it.",
	Faction:          "A foothold, which allows a factory and military.",
	Alliance:         "The step between a faction and political or economic control.",
	PoliticalControl: "Rules a region: you may bar, expel, degrade and expropriate.",
	Factory:          "Earns the region's value each turn.",
	EconomicControl:  "Earns twice the region's value. Only one power can have it there.",
	Vital:            "Makes the region worth 4 SP, or 6 after an event. Its owner pays any rival with control there.",
}

// GuideOf describes the content of a game that came from [New] or [Load].
func GuideOf(g rules.Game) *Guide {
	b, guide := g.(*game).board, &Guide{Phases: slices.Clone(phaseGuides)}
	for _, p := range Powers {
		guide.Powers = append(guide.Powers, PowerGuide{ID: b.powerID(p), Name: b.places[p].title()})
	}
	for at := range b.onMap().All() {
		sp := &b.places[at]
		guide.Places = append(guide.Places, PlaceGuide{
			ID: sp.ID, Name: sp.Name, Kind: b.kindOf(at), Value: sp.Value, VitalFor: sp.Vital,
			Volatile: sp.Volatile, Adjacent: b.placeIDs(sp.adjacent), Source: sp.Source,
		})
	}
	for _, c := range b.cards {
		guide.Cards = append(guide.Cards, CardGuide{
			ID: c.ID, Name: c.Name, Theme: c.Theme, Copies: c.Copies, Text: b.cardText(&c), History: c.History, Source: c.Source,
			Operation: c.starts != NoAction, Against: b.powerID(c.beatsPower),
		})
	}
	for _, e := range b.events {
		guide.Events = append(guide.Events, EventGuide{ID: e.ID, Name: e.Name, Theme: e.Theme, Kind: e.kind(), Text: b.eventText(&e), History: e.History, Source: e.Source})
	}
	for _, o := range []StepKind{StepPurchase, StepManeuver, StepAction} {
		for _, k := range o.rule().aims {
			guide.Verbs = append(guide.Verbs, VerbGuide{Verb: k.rule().verb, Help: k.rule().help})
		}
	}
	for k := range pieceKinds {
		help := b.phrase("% Strength %", pieceHelp[k], pieceFacts[k].strength)
		if k.isControl() {
			help += b.phrase("; scores %", pieceFacts[k].score)
		}
		guide.Pieces = append(guide.Pieces, PieceGuide{ID: k.id(), Name: words.Capital(k.name()), Help: help + "."})
	}
	return guide
}

func priceTag(points int) string {
	if points == 0 {
		return "Free"
	}
	return strconv.Itoa(points) + " SP"
}

var operationPhrases = [ActionKinds]string{
	Assassination:   "remove a rival diplomat or agent",
	EconomicWarfare: "degrade a rival factory or economic control",
	Destabilization: "degrade rival diplomats, factions and alliances",
	Coup:            "if you have military there too, degrade all rival pieces but agents and industry",
	Insurgency:      "if you have military there or next door, degrade all rival pieces but agents and industry",
}

func (b *board) cardText(c *card) (lines []string) {
	if own := content.Paragraphs(c.Text); own != nil {
		return own
	}
	if c.starts != NoAction {
		lines = append(lines, b.phrase("%, where you have an agent: %.", priceTag(c.StartCost), operationPhrases[c.starts]))
	}
	var answered []string
	for _, family := range c.AnswersCards {
		answered = append(answered, "any "+b.familyName(family)+" card")
	}
	var markers []string
	for a := range Assassination {
		if c.beatsActions&(1<<a) != 0 {
			markers = append(markers, a.Marker().one())
		}
	}
	if markers != nil {
		answered = append(answered, "an attempt at "+words.List(markers, "or"))
	}
	if c.beatsPower != Nobody {
		answered = append(answered, b.phrase("whatever % plays or attempts", c.beatsPower))
	}
	if c.AnswersAll {
		answered = []string{"any card or attempt"}
	}
	if answered != nil {
		lines = append(lines, b.phrase("%: answer %.", priceTag(c.AnswerCost), words.List(answered, "or")))
	}
	if c.FreeWithMilitary {
		lines = append(lines, "Free if you have military there.")
	}
	if c.Final {
		lines = append(lines, "Nothing can answer it, unless the setup lets a Mole do so.")
	}
	return lines
}

// familyName is the words that the names of a family's cards begin with.
func (b *board) familyName(family string) string {
	name := b.cards[slices.IndexFunc(b.cards, func(c card) bool { return c.Family == family })].Name
	return name[:min(len(name), len(family))]
}

func onTurns(list []int8) string {
	var numbers []string
	for _, turn := range list {
		numbers = append(numbers, strconv.Itoa(int(turn)))
	}
	return "On turn " + words.List(numbers, "or")
}

func (e *event) kind() string {
	switch {
	case e.Ends != 0:
		return "Game ends"
	case e.income != 0:
		return "Instant income"
	case e.noIncome != 0:
		return "No income"
	case e.Increase.turns != 0:
		return "Vital increase"
	}
	return "Other event"
}

func (b *board) eventText(e *event) (lines []string) {
	if own := content.Paragraphs(e.Text); own != nil {
		return own
	}
	line := func(applies bool, format string, args ...any) {
		if applies {
			lines = append(lines, b.phrase(format, args...))
		}
	}
	line(e.ByHand, rules.ByHandText)
	lines = append(lines, b.handText(e)...)
	line(e.draw.Len() == 1, "Draw a card if you have a diplomat or agent in %.", b.listPlaces(e.draw, "and"))
	line(e.draw.Len() > 1, "Draw a card for each of % in which you have a diplomat or agent.", b.listPlaces(e.draw, "and"))
	line(e.income != 0, "Income is paid now in %.", b.listPlaces(e.income, "and"))
	line(e.noIncome != 0, "Industry in % earns nothing this turn.", b.listPlaces(e.noIncome, "and"))
	line(e.Increase.turns != 0, "%: %, if vital, becomes worth %.", onTurns(e.Increase.Turns), e.Increase.at, raisedValue)
	line(e.Vacuum.turns != 0, "%: a power vacuum opens in %.", onTurns(e.Vacuum.Turns), e.Vacuum.at)
	line(e.Ends != 0, "The game ends after turn %, unless another such card follows.", int(e.Ends))
	line(e.Ends != 0 && e.Ends < lastTurn, "If that turn has passed, it ends with a growth turn now.")
	line(e.reshuffle != 0, "%: shuffle all other events back into the deck.", onTurns(e.Reshuffle))
	return lines
}
