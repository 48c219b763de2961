package midnight

import "brinkmanship/engine/rules"

// Tech is the kind of target that names a box of the technology chart.
const Tech rules.TargetKind = "tech"

// View is the position as players see it. This game has no secrets: the deck is
// an unordered pile whose contents both sides know. A side is "usa" or "ussr",
// and an array of two is in that order.
type View struct {
	Turn     int    `json:"turn"`
	LastTurn int    `json:"lastTurn"`
	Years    string `json:"years"`
	// Victory says how a scenario with a rule of its own is won, and how that stands. It is empty in the others.
	Victory string `json:"victory,omitempty"`
	// EndOfTurn is set during the end-of-turn sequence.
	EndOfTurn bool `json:"endOfTurn"`
	// Card is the id of the card being resolved, if any.
	Card string `json:"card"`
	// Deck, Cycled, Removed and Coming hold a card's id once for each copy.
	Deck    []string `json:"deck"`
	Cycled  []string `json:"cycled"`
	Removed []string `json:"removed"`
	Coming  []string `json:"coming"`
	// Dice are the last dice rolled for this card, and DiceFor says what for.
	Dice    []int  `json:"dice"`
	DiceFor string `json:"diceFor"`

	Sides     [2]SideView   `json:"sides"`
	Countries []CountryView `json:"countries"`
	Techs     []TechView    `json:"techs"`
	// Outlook holds the nuclear, conventional, naval and intelligence tracks.
	Outlook []TrackView `json:"outlook"`
	// Lasting lists the event markers that apply worldwide.
	Lasting []Note `json:"lasting"`
	// Plan is the row of the chart that the five-year plan asks for, if any.
	Plan string `json:"plan"`
}

// Note is a short name with its explanation.
type Note struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

// SideView is one superpower and its homeland mat.
type SideView struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Markers are its stars or hammers. Progress earns another on reaching Lap.
	Markers  int `json:"markers"`
	Progress int `json:"progress"`
	Lap      int `json:"lap"`
	// Unrest is in the homeland, which is in Crisis at three.
	Unrest int  `json:"unrest"`
	Crisis bool `json:"crisis"`
	// Money counts its money cards still in the deck.
	Money   int `json:"money"`
	Owed    int `json:"owed"`
	Rerolls int `json:"rerolls"`
	// Spies counts those in the force pool.
	Spies int        `json:"spies"`
	Units []UnitView `json:"units"`
	// Tracks are the tracks and displays of the mat, in reading order.
	Tracks []TrackView `json:"tracks"`
}

// UnitView counts one kind of a side's military units.
type UnitView struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Help string `json:"help"`
	// Locked units await a technology; Built ones are in the weapons box or on the map.
	Locked  int `json:"locked"`
	Pool    int `json:"pool"`
	Built   int `json:"built"`
	Removed int `json:"removed"`
}

// TrackView is a row of boxes, some of them marked.
type TrackView struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Summary says in a few words where it stands; Help says how it works.
	Summary string `json:"summary"`
	Help    string `json:"help"`
	// Leader is the side that an outlook track favours, if either.
	Leader string    `json:"leader"`
	Boxes  []BoxView `json:"boxes"`
}

// BoxView is one box of a track.
type BoxView struct {
	Name string `json:"name"`
	Text string `json:"text"`
	// Marks counts the discs or counters on it.
	Marks int `json:"marks"`
	// Award is the side whose victory marker the box shows, if any.
	Award string `json:"award"`
}

// CountryView is one space of the map, in the order of [Guide.Countries].
type CountryView struct {
	ID string `json:"id"`
	// InPlay is false outside the introductory scenario's area.
	InPlay bool `json:"inPlay"`
	// Government is "democratic", "communist" or "authoritarian".
	Government string `json:"government"`
	// Controller is the side that scores its worth, if either.
	Controller string `json:"controller"`
	// Worth counts uncovered factories; FullWorth counts all.
	Worth     int           `json:"worth"`
	FullWorth int           `json:"fullWorth"`
	Factories []FactoryView `json:"factories"`

	Influence  [2]int `json:"influence"`
	Investment [2]int `json:"investment"`
	Spies      [2]int `json:"spies"`
	SpentSpies [2]int `json:"spentSpies"`
	Armies     [2]int `json:"armies"`
	Nukes      [2]int `json:"nukes"`
	FrenchArmy bool   `json:"frenchArmy"`
	// InfluenceOdds is each side's chance, in percent, with one roll for influence. It is 0 where none may be made.
	InfluenceOdds [2]int `json:"influenceOdds"`

	// Unrest counts loose markers. Occupation adds one toward CoupLimit, which is
	// 0 in a homeland.
	Unrest      int  `json:"unrest"`
	Occupied    bool `json:"occupied"`
	CoupLimit   int  `json:"coupLimit"`
	War         int  `json:"war"`
	Secrets     int  `json:"secrets"`
	Reparations int  `json:"reparations"`
	// OwnBomb is set when one of its Markers is a national nuclear weapon.
	OwnBomb bool `json:"ownBomb"`
	// Bombs names those markers.
	Bombs   []string `json:"bombs,omitempty"`
	Markers []Note   `json:"markers"`
}

// FactoryView is one factory symbol.
type FactoryView struct {
	Worth int `json:"worth"`
	// Cover is "", "trade" or "destruction"; Modifier applies to the roll to lift it.
	Cover    string `json:"cover"`
	Modifier int    `json:"modifier"`
}

// TechView is the state of one technology, in the order of [Guide.Techs].
type TechView struct {
	ID    string  `json:"id"`
	Cubes [2]int  `json:"cubes"`
	Done  [2]bool `json:"done"`
	// Open is set where the side has the prerequisites and could place a cube.
	Open [2]bool `json:"open"`
	// Unpaid is the money that a finished technology still needs before it works.
	Unpaid [2]int `json:"unpaid"`
	// First is the side that took a first-only reward, if either.
	First string `json:"first"`
}

// Guide is the game's content, as the table shows it.
type Guide struct {
	Countries []CountryGuide
	Links     []LinkGuide
	Rows      []RowGuide
	Techs     []TechGuide
	Cards     []CardGuide
}

// CountryGuide is what the map prints for a space.
type CountryGuide struct {
	ID, Name string
	Homeland bool
	Oil      int
	Waterway bool
	// Objective is the side whose homeland this country watches, if either.
	Objective string
	// Includes names the other countries that the space stands for.
	Includes []string
	Source   string
}

// LinkGuide joins two countries, by land or by sea.
type LinkGuide struct {
	A, B string
	Sea  bool
}

// RowGuide is one field of research.
type RowGuide struct {
	ID, Name string
	// Lanes is how many boxes deep it is drawn.
	Lanes int
}

// TechGuide is one box of the chart.
type TechGuide struct {
	ID, Name, Row string
	// Cost is also its column, from 1. Lane is its line within the row, from 0.
	Cost, Lane int
	// Needs is the technology that must come first, if any.
	Needs string
	// Only is the one side that can research it, if it is not open to both.
	Only string
	// Summary fits in the box; Text has the whole rule, a sentence to a line.
	Summary string
	Text    []string
	// Award is set if it carries a victory marker.
	Award  bool
	Source string
}

// CardGuide is the face of a card.
type CardGuide struct {
	ID, Name string
	// Side is the card's colour, or "" for a neutral card.
	Side  string
	Money bool
	// Theme picks the art.
	Theme string
	// Enters and Fate say in a few words when it joins the deck and where it goes.
	Enters, Fate string
	// Turn is the first turn in whose deck it is, or 0 if an effect brings it in. Always marks an "A" card.
	Turn    int
	Always  bool
	Text    []CardLine
	History string
	// Source is "printed", "derived" or "designed".
	Source string
}

// CardLine is one line of rules text.
type CardLine struct {
	// Depth is its indent under a roll, a choice or a condition.
	Depth int
	// Lead is set in bold before the text: a range of a die, or an option's name.
	Lead string
	Text string
}
