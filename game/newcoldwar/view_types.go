package newcoldwar

import "brinkmanship/engine/rules"

// Kinds of target beyond the shared ones.
const (
	// Objective names an objective card by its id.
	Objective rules.TargetKind = "objective"
	// Region names a region by its id.
	Region rules.TargetKind = "region"
)

// StopAt is the key of [rules.Orders.Choices] that, set to "on", has a player asked
// about vetoing one revealed card, whatever the standing orders say.
func StopAt(card string) string { return "stop:" + card }

// View is the position as one seat sees it. A power is "us", "eu", "china" or
// "russia", and an array of four is in that order. A bloc is "blue" or "red".
type View struct {
	// Viewer is the power whose view this is, or "" for a spectator.
	Viewer string `json:"viewer"`
	Turn   int    `json:"turn"`
	// Round is 1 to 3 in the action phase, 0 before it and 4 after it.
	Round  int    `json:"round"`
	Decade int    `json:"decade"`
	Years  string `json:"years"`
	// Media runs from −5 (red leads) to 5 (blue leads).
	Media int `json:"media"`
	// MediaEffect says what the marker would give at the next check or scoring.
	MediaEffect string `json:"mediaEffect"`

	Powers [4]PowerView `json:"powers"`
	// Order lists the powers as ties are broken now.
	Order [4]string `json:"order"`
	// Countries, Regions and Subregions are in the order of the [Guide].
	Countries  []CountryView   `json:"countries"`
	Regions    []RegionView    `json:"regions"`
	Subregions []SubregionView `json:"subregions"`
	// Lasting lists the events still in force.
	Lasting []LastingView `json:"lasting"`

	// Hand holds the viewer's cards, without one that is sealed or promised to the ally.
	Hand []string `json:"hand"`
	// Giving is the card that the viewer has promised to the ally, until both have chosen.
	Giving string `json:"giving"`
	// Offered are cards that the viewer is looking through: the leftover pile, in an exchange.
	Offered []string `json:"offered"`
	// Objectives are the viewer's own, the declared ones included.
	Objectives []ObjectiveView `json:"objectives"`

	// Table holds this round's cards: face down in the order of the powers, then
	// face up in order of play. LastRound is the round before it, all face up.
	Table     []PlayView `json:"table"`
	LastRound []PlayView `json:"lastRound"`
	// Spending is set while a power has operation points in hand.
	Spending *SpendingView `json:"spending,omitempty"`

	// Played cards return at the next shuffle and Removed ones never do. Unseen are
	// in the deck, in other hands or face down in a pile; Known are those of the
	// rest that the viewer has seen go there. Coming belong to later decades.
	Played  []string    `json:"played"`
	Removed []string    `json:"removed"`
	Unseen  []string    `json:"unseen"`
	Known   []KnownCard `json:"known"`
	Coming  []string    `json:"coming"`
	// Deck and Leftover count the cards in those piles.
	Deck     int `json:"deck"`
	Leftover int `json:"leftover"`

	// Scoring is the last prestige check or global scoring, or the one under way.
	Scoring *ScoringView `json:"scoring,omitempty"`
}

// KnownCard is a face-down card that the viewer has seen. Where is the power that
// was given it, "leftover" or "discard".
type KnownCard struct {
	ID    string `json:"id"`
	Where string `json:"where"`
}

// PowerView is all that is public about one power.
type PowerView struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Bloc string `json:"bloc"`
	// Seat is its index among the scenario's seats. Automatic marks a printed bot.
	Seat      rules.Seat `json:"seat"`
	Automatic bool       `json:"automatic"`
	VP        int        `json:"vp"`
	Prestige  int        `json:"prestige"`
	// MediaReserve and Reserve are 1 for a marker, −1 for a negative one, or 0.
	MediaReserve int `json:"mediaReserve"`
	Reserve      int `json:"reserve"`
	CoupsLeft    int `json:"coupsLeft"`
	// Vetoes are the markers it holds: "1", "2", "3", "extra" or "presidency". Some
	// scenarios give it two of a kind. Vetoed is set once it has used this turn's veto.
	Vetoes []string `json:"vetoes"`
	Vetoed bool     `json:"vetoed"`
	// Cards and Secret count its hand and its undeclared objectives.
	Cards  int `json:"cards"`
	Secret int `json:"secret"`
	// Declared are its face-up objectives, of which ToWin end the game.
	Declared []string `json:"declared"`
	ToWin    int      `json:"toWin"`
	// Targets are the three regions with which a printed bot wins.
	Targets []string `json:"targets,omitempty"`
	// ScoringNow is what a global scoring would give now, before any media moves,
	// and CheckNow the VP of a prestige check.
	ScoringNow int `json:"scoringNow"`
	CheckNow   int `json:"checkNow"`
}

// CountryView is what changes in a country.
type CountryView struct {
	ID string `json:"id"`
	// Holder is the power in control, or "".
	Holder string `json:"holder,omitempty"`
	// Orbit is the power whose orbit it is in now.
	Orbit string `json:"orbit,omitempty"`
	// Blue and Red are what moving it one position costs each bloc now, token included.
	Blue int `json:"blue"`
	Red  int `json:"red"`
	// Worth is its VP to its holder or, if it has none, its printed value.
	Worth int `json:"worth"`
	// Token is the bloc of its stability token, which Stabilises it or else destabilises it.
	// A Permanent one comes from an event and cannot be removed.
	Token      string `json:"token,omitempty"`
	Stabilises bool   `json:"stabilises,omitempty"`
	Permanent  bool   `json:"permanent,omitempty"`
	// Penalty is the VP that the next power to control it will lose.
	Penalty int `json:"penalty,omitempty"`
}

// RegionView is the count of one region.
type RegionView struct {
	ID string `json:"id"`
	// Holder is the power that controls it now, or "".
	Holder    string      `json:"holder"`
	Standings [4]Standing `json:"standings"`
}

// Standing is one power's position in a region.
type Standing struct {
	// Access is "open", "locked" or "never".
	Access    string `json:"access"`
	Countries int    `json:"countries"`
	// VP includes the Modifier, but not the Reward for control.
	VP       int `json:"vp"`
	Modifier int `json:"modifier,omitempty"`
	Reward   int `json:"reward"`
	// NeedCountries and NeedVP are what it lacks for control, and Missing says so in words.
	NeedCountries int    `json:"needCountries"`
	NeedVP        int    `json:"needVP"`
	Missing       string `json:"missing,omitempty"`
}

// SubregionView is the count of one subregion.
type SubregionView struct {
	ID string `json:"id"`
	// Claimed is the power that has taken its reward, or "".
	Claimed string `json:"claimed,omitempty"`
	// Held counts each power's countries in it.
	Held [4]int `json:"held"`
}

// LastingView is an event in force. It may lie on a country or a region.
type LastingView struct {
	Name    string `json:"name"`
	Text    string `json:"text"`
	Country string `json:"country,omitempty"`
	Region  string `json:"region,omitempty"`
}

// ObjectiveView is the viewer's progress on an objective.
type ObjectiveView struct {
	ID string `json:"id"`
	// VP is its reward in this scenario.
	VP       int        `json:"vp"`
	Met      bool       `json:"met"`
	Declared bool       `json:"declared"`
	Parts    []Progress `json:"parts"`
}

// Progress is one condition of an objective.
type Progress struct {
	// Text is the condition, and Status how it stands: "2 more countries".
	Text   string `json:"text"`
	Status string `json:"status"`
	Met    bool   `json:"met"`
}

// PlayView is one power's card in a round.
type PlayView struct {
	Power string `json:"power"`
	// Status is "choosing", "sealed", "waiting", "resolving" or "done".
	Status string `json:"status"`
	// Card and Mode ("event" or "ops") are empty while the card is hidden from the viewer.
	Card string `json:"card,omitempty"`
	Mode string `json:"mode,omitempty"`
	// Reserve is set if an OP reserve lies on it. Value, which includes that, orders the cards.
	Reserve bool `json:"reserve,omitempty"`
	Value   int  `json:"value"`
	// Event is set if its event is to happen, and Vetoable if a veto could still stop it.
	Event    bool `json:"event,omitempty"`
	Vetoable bool `json:"vetoable,omitempty"`
	// VetoedBy is the power that stopped its event.
	VetoedBy string `json:"vetoedBy,omitempty"`
}

// SpendingView counts operation points.
type SpendingView struct {
	Power string `json:"power"`
	Left  int    `json:"left"`
}

// ScoringView is a prestige check or a global scoring, step by step.
type ScoringView struct {
	// Kind is "prestige" or "global". With Turn it tells one scoring from the next.
	Kind  string `json:"kind"`
	Turn  int    `json:"turn"`
	Title string `json:"title"`
	// Before are the scores at its start.
	Before [4]int        `json:"before"`
	Steps  []ScoringStep `json:"steps"`
}

// ScoringStep is one region of a global scoring, or one part of a prestige check.
type ScoringStep struct {
	Title  string `json:"title"`
	Region string `json:"region,omitempty"`
	// Holder is the power that controlled the region, or led in prestige.
	Holder string `json:"holder,omitempty"`
	// Gains are each power's VP from this step, and Notes how they add up.
	Gains [4]int    `json:"gains"`
	Notes [4]string `json:"notes"`
}

// Guide is the content that never changes during a game.
type Guide struct {
	Countries  []CountryGuide
	Regions    []RegionGuide
	Subregions []SubregionGuide
	Cards      []CardGuide
	Objectives []ObjectiveGuide
	// Prestige says what each box from −5 to 5 gives at a check, and Media what a
	// lead of 0 to 5 gives.
	Prestige [11]string
	Media    [6]string
	// Turns says what is special about each of the nine.
	Turns [9]string
}

// CountryGuide is a country as printed. Value is 3 for a regional power, 2 for a
// geostrategic country and otherwise 1. Blue and Red are its stability for each bloc.
type CountryGuide struct {
	ID, Name, Region, Subregion, Orbit string
	Value, Blue, Red                   int
	Source                             string
}

// RegionGuide is a region. Minimum is the number of countries that control needs.
type RegionGuide struct {
	ID, Name string
	Minimum  int
	Rewards  [4]int
	Source   string
}

// SubregionGuide is a subregion.
type SubregionGuide struct {
	ID, Name  string
	Countries []string
	Rewards   [4]int
	Source    string
}

// CardGuide is an event card.
type CardGuide struct {
	ID, Name string
	Number   int
	// Owner is a power, or "" for a neutral card.
	Owner  string
	Decade int
	// Kind is "ordinary", "negative", "war" or "crisis".
	Kind string
	// Ops is its value. Lower is the second value of a war or negative card, or 0.
	Ops, Lower int
	// Unique cards leave the game once played.
	Unique bool
	Theme  string
	Lines  []CardLine
	// Countries are those that its event names.
	Countries       []string
	History, Source string
}

// CardLine is a line of a card's rules text. Depth is its indentation.
type CardLine struct {
	Depth int
	Text  string
}

// ObjectiveGuide is an objective card. All of its Parts must hold at once.
type ObjectiveGuide struct {
	ID, Name, Owner string
	Number, VP      int
	Parts           []string
	Source          string
	Theme, History  string
}
