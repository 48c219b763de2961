package coldwar

import "brinkmanship/engine/rules"

// Kinds of target beyond [rules.Place] and [rules.Card], which is an action card.
const (
	// Box names the mover's Deploy box, whose id is "deploy".
	Box rules.TargetKind = "box"
	// Event names an event card in the log.
	Event rules.TargetKind = "event"
)

// View is the position as one seat sees it. A power is named by its id, which is
// also that of its home country, and an array of four is in seat order.
type View struct {
	// Turn is 0 during setup.
	Turn int `json:"turn"`
	// Phase is "setup", "between", "event", "purchase", "maneuver", "action", "growth" or "over".
	Phase string `json:"phase"`
	// Draft is the round of setup: "vital", "post" or "opening".
	Draft string `json:"draft,omitempty"`
	// Active is the power whose player turn it is, if any.
	Active string `json:"active"`
	// Order lists the powers yet to begin a turn, richest first as things stand.
	Order []string `json:"order"`
	// Verbs are those that the viewer's decision can aim at a place, open or not.
	Verbs []string `json:"verbs"`
	// Dealing is set if gifts, requests for points and any offers are side moves of that decision.
	Dealing bool `json:"dealing"`

	Powers [4]PowerView `json:"powers"`
	// Places are in the order of [Guide.Places].
	Places []PlaceView `json:"places"`

	// Hand holds the id of each of the viewer's action cards. While it is asked for an answer, those that are one come first.
	Hand []string `json:"hand"`
	// Cards accounts for each kind of action card, in the order of [Guide.Cards].
	Cards []CardView `json:"cards"`
	// Deck and Discards count action cards.
	Deck     int `json:"deck"`
	Discards int `json:"discards"`

	// Event is the event card drawn last. EventDeck and EventsSeen list the cards
	// still to come and those discarded since the last reshuffle.
	Event      string   `json:"event"`
	EventDeck  []string `json:"eventDeck"`
	EventsSeen []string `json:"eventsSeen"`
	End        EndView  `json:"end"`

	// Chain, Auction, Moving and Entry are nil unless one is under way.
	Chain   *ChainView   `json:"chain"`
	Auction *AuctionView `json:"auction"`
	Moving  *MovingView  `json:"moving"`
	Entry   *EntryView   `json:"entry"`

	// Offer is nil unless one is being put together or considered.
	Offer *OfferView `json:"offer"`
	// Promises lists those that have not yet lapsed, broken or not.
	Promises []PromiseView `json:"promises"`
}

// OfferView is a deal under discussion.
type OfferView struct {
	From string `json:"from"`
	To   string `json:"to"`
	// Asked is what To would do and Pledged what From would, as in "leave Egypt alone". Either may be empty.
	Asked   string `json:"asked"`
	Pledged string `json:"pledged"`
	Threat  bool   `json:"threat"`
	// Counter is set if it is the reply to an offer.
	Counter bool `json:"counter"`
}

// PromiseView is one power's word to another.
type PromiseView struct {
	By string `json:"by"`
	To string `json:"to"`
	// Kind is "entry", "keep-out" or "against". Place is the region to be left alone, if any.
	Kind  string `json:"kind"`
	Place string `json:"place,omitempty"`
	// Words say what was promised, as in "leave Egypt alone".
	Words string `json:"words"`
	// Until is the last turn that it covers.
	Until  int  `json:"until"`
	Broken bool `json:"broken"`
}

// PowerView is one player's public affairs.
type PowerView struct {
	ID string `json:"id"`
	// Points are its strategic points. Pledged are those that partners have promised for its next payment.
	Points  int `json:"points"`
	Pledged int `json:"pledged"`
	Cards   int `json:"cards"`
	// Played is set once its player turn has begun.
	Played bool `json:"played"`

	Purchase  PurchaseBox  `json:"purchase"`
	Deploy    DeployBox    `json:"deploy"`
	Establish EstablishBox `json:"establish"`
	// Links are the powers with which it has a diplomatic link.
	Links []string `json:"links"`
	// Kept and Broken count its promises so far.
	Kept   int `json:"kept"`
	Broken int `json:"broken"`

	// Income and Penalties are what a growth turn would bring now; penalties paid are negative.
	Income    Sum `json:"income"`
	Penalties Sum `json:"penalties"`
	// Upkeep is what its military would cost in a purchase phase.
	Upkeep int `json:"upkeep"`
	// Score is its final score if the game ended with the coming growth turn.
	Score Sum `json:"score"`
}

// Sum is a total with its parts.
type Sum struct {
	Total int    `json:"total"`
	Parts []Part `json:"parts"`
}

// Part is one line of a [Sum].
type Part struct {
	Label  string `json:"label"`
	Points int    `json:"points"`
}

// PurchaseBox holds the pieces that must be bought. An operative is a diplomat or an agent.
type PurchaseBox struct {
	Operatives int `json:"operatives"`
	Military   int `json:"military"`
}

// DeployBox holds the pieces ready to move onto the map.
type DeployBox struct {
	Diplomats int `json:"diplomats"`
	Agents    int `json:"agents"`
	Military  int `json:"military"`
}

// EstablishBox holds the spare two-sided markers.
type EstablishBox struct {
	FactionAlliance   int `json:"factionAlliance"`
	AlliancePolitical int `json:"alliancePolitical"`
	FactoryEconomic   int `json:"factoryEconomic"`
}

// PlaceView is a region, home country or sea zone.
type PlaceView struct {
	ID string `json:"id"`
	// Value is what a factory earns here: the vital marker's number, if there is one.
	Value int `json:"value"`
	// Vital is the power whose vital region this is, if any.
	Vital    string `json:"vital"`
	NoIncome bool   `json:"noIncome"`
	// Controller is the power with political or military control, if any.
	Controller string `json:"controller"`
	// Actions counts those that the active power has begun here this phase, of two.
	Actions int           `json:"actions"`
	Pieces  [4]PiecesView `json:"pieces"`
}

// PiecesView is what one power has in one place.
type PiecesView struct {
	Diplomats int `json:"diplomats,omitempty"`
	Agents    int `json:"agents,omitempty"`
	// Military counts presence markers, apart from any military control.
	Military        int  `json:"military,omitempty"`
	MilitaryControl bool `json:"militaryControl,omitempty"`
	// Politics is "", "faction", "alliance" or "political-control".
	Politics string `json:"politics,omitempty"`
	// Industry is "", "factory" or "economic-control".
	Industry string `json:"industry,omitempty"`
	// Yield is what that would pay in a growth turn now.
	Yield int `json:"yield,omitempty"`
	// Strength is what they would show in a power vacuum, vital marker included.
	Strength int `json:"strength,omitempty"`
}

// CardView says where the copies of one kind of action card are, as far as the viewer knows.
type CardView struct {
	ID   string `json:"id"`
	Held int    `json:"held"`
	// Seen were played, or discarded by the viewer, since the last reshuffle.
	Seen   int `json:"seen"`
	Unseen int `json:"unseen"`
}

// EndView is what is known of when the game ends.
type EndView struct {
	// Turn is that of the topmost Game Ends card, or 0 if none has been drawn.
	Turn int `json:"turn"`
	// InDeck are the turns of the Game Ends cards that could still be drawn.
	InDeck []int `json:"inDeck"`
	// Odds give the chance of each turn that could be the last.
	Odds    []EndOdds `json:"odds"`
	Summary string    `json:"summary"`
}

// EndOdds is the chance that the game ends with a turn.
type EndOdds struct {
	Turn    int `json:"turn"`
	Percent int `json:"percent"`
}

// ChainView is an action and the cards played over it.
type ChainView struct {
	Power string `json:"power"`
	Place string `json:"place"`
	// Title says what is attempted, as a sentence.
	Title   string       `json:"title"`
	Success []PlayedCard `json:"success"`
	Failure []PlayedCard `json:"failure"`
	// Succeeding is how it would end if nobody played another card.
	Succeeding bool `json:"succeeding"`
	// IfSuccess and IfFailure say what each outcome does.
	IfSuccess string `json:"ifSuccess"`
	IfFailure string `json:"ifFailure"`
}

// PlayedCard is one card of a chain.
type PlayedCard struct {
	// Card is empty if the content has lost it since the game was saved.
	Card  string `json:"card"`
	Power string `json:"power"`
}

// AuctionView is a power vacuum, from the show of strength to the end of the seizure.
type AuctionView struct {
	Place   string       `json:"place"`
	Bidders []BidderView `json:"bidders"`
	// High is the total to beat, and Control the total that also wins political control.
	High    int `json:"high"`
	Control int `json:"control"`
	// Winner is set while that power is seizing the region.
	Winner string `json:"winner"`
	// Limit is the viewer's own "bid up to" total, or 0.
	Limit int `json:"limit"`
}

// BidderView is one power's place on the bidding track. Total is Strength plus Paid.
type BidderView struct {
	Power    string `json:"power"`
	Strength int    `json:"strength"`
	Paid     int    `json:"paid"`
	Total    int    `json:"total"`
	Passed   bool   `json:"passed"`
}

// MovingView is the piece that has been picked up. It is still counted where it stands.
type MovingView struct {
	// Piece is "diplomat", "agent" or "military".
	Piece string `json:"piece"`
	// From is a place, or "deploy".
	From string `json:"from"`
}

// EntryView is a piece that waits for permission to enter a place.
type EntryView struct {
	Guest string `json:"guest"`
	Piece string `json:"piece"`
	Place string `json:"place"`
	// Order is the id of the host's standing order for such requests.
	Order string `json:"order"`
}

// Guide is the content, which never changes during a game.
type Guide struct {
	Powers []PowerGuide
	Places []PlaceGuide
	Cards  []CardGuide
	Events []EventGuide
	Verbs  []VerbGuide
	Pieces []PieceGuide
	Phases []PhaseGuide
}

// PowerGuide names a seat.
type PowerGuide struct{ ID, Name string }

// PlaceGuide is a space of the map.
type PlaceGuide struct {
	ID, Name string
	// Kind is "region", "home" or "sea".
	Kind  string
	Value int
	// VitalFor is the power whose vital marker may be placed here, if any.
	VitalFor string
	// Volatile is set where every power pays a penalty to whoever has control.
	Volatile bool
	// Adjacent lists the places from which an insurgency here can be backed.
	Adjacent []string
	Source   string
}

// CardGuide is a kind of action card.
type CardGuide struct {
	ID, Name, Theme string
	Copies          int
	// Operation is set if it can begin one. Against is the one power that it answers, if it names one.
	Operation bool
	Against   string
	// Text is its rules, a sentence to a line.
	Text            []string
	History, Source string
}

// EventGuide is an event card.
type EventGuide struct {
	ID, Name, Theme string
	// Kind names its chief effect.
	Kind            string
	Text            []string
	History, Source string
}

// VerbGuide explains a [rules.Choice.Verb].
type VerbGuide struct{ Verb, Help string }

// PieceGuide explains one face of a counter.
type PieceGuide struct{ ID, Name, Help string }

// PhaseGuide explains a [View.Phase] of the game turn.
type PhaseGuide struct{ ID, Name, Help string }
