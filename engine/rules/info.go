package rules

import (
	"fmt"
	"maps"
	"slices"
)

// Info introduces a game.
type Info struct {
	ID, Title, Years, Blurb string
	// Scenarios start with the game's full standard form.
	Scenarios []Scenario
	// Orders are the standing orders that a player can set.
	Orders []Option
	// SecretHands is set if seats hold hidden cards. People who share a screen then hand it over,
	// and the table does not show who is being asked whether to react.
	SecretHands bool
	// SealedPrompts are the kinds of prompt that the printed rules have all players answer at once, each with one move.
	// People at different screens are asked them together.
	SealedPrompts []string
	// CardsByHand counts the cards whose effects are left to the people at the table.
	CardsByHand int
	Absence     Absence
	// OfferMove is the first word of the moves that start an offer to another player, and OfferPrompt the kind of prompt that answers one.
	OfferMove, OfferPrompt string
	// Content is what the game was loaded from. Saves carry it.
	Content Content
}

// Content is all the text that a game's cards, map and scenarios are read from.
type Content struct {
	// Files holds the game's own files by their paths, such as "map.toml".
	Files map[string]string
	// Pack is the text of the player's pack that lies over them, if there is one.
	Pack string
}

// Equal reports whether two contents are the same text.
func (c Content) Equal(other Content) bool {
	return c.Pack == other.Pack && maps.Equal(c.Files, other.Files)
}

// Scenario is one way to set a game up.
type Scenario struct {
	ID, Title, Blurb string
	// Seats are indexed by [Seat]. Those that the rules play themselves come last.
	Seats   []SeatInfo
	Options []Option
}

// SeatInfo names a seat.
type SeatInfo struct {
	ID, Name string
	// Automatic marks a power that the rules play. It never acts, but may win.
	Automatic bool
}

// Option is a setup option or a standing order. Its first value is the default.
type Option struct {
	ID, Title, Help string
	Values          []Value
}

// Value is one setting of an [Option].
type Value struct{ ID, Title string }

// Setup selects a scenario and its options.
type Setup struct {
	Scenario string
	Options  map[string]string
	// Apart is set if the people are at different screens. The rules then deal to all of them before any makes a sealed choice.
	Apart bool `json:",omitempty"`
}

// Default is the option's first value.
func (o Option) Default() string { return o.Values[0].ID }

func (o Option) allows(value string) bool {
	return slices.ContainsFunc(o.Values, func(v Value) bool { return v.ID == value })
}

// Scenario returns the scenario with this id; the empty id means the first.
func (g *Info) Scenario(id string) (*Scenario, error) {
	if id == "" {
		return &g.Scenarios[0], nil
	}
	i, err := Lookup("scenario", id, g.Scenarios, func(s Scenario) string { return s.ID })
	if err != nil {
		return nil, fmt.Errorf("%s: %w", g.ID, err)
	}
	return &g.Scenarios[i], nil
}

// Complete checks a setup and fills in its defaults.
func (g *Info) Complete(setup Setup) (Setup, error) {
	sc, err := g.Scenario(setup.Scenario)
	if err != nil {
		return Setup{}, err
	}
	full := Setup{Scenario: sc.ID, Options: map[string]string{}, Apart: setup.Apart}
	for _, o := range sc.Options {
		full.Options[o.ID] = o.Default()
	}
	for _, id := range slices.Sorted(maps.Keys(setup.Options)) {
		i, err := Lookup("option", id, sc.Options, func(o Option) string { return o.ID })
		if err != nil {
			return Setup{}, fmt.Errorf("scenario %s: %w", sc.ID, err)
		}
		value := setup.Options[id]
		if _, err := Lookup("value", value, sc.Options[i].Values, func(v Value) string { return v.ID }); err != nil {
			return Setup{}, fmt.Errorf("option %s: %w", id, err)
		}
		full.Options[id] = value
	}
	return full, nil
}

// Players is the number of seats that a person or a bot can fill.
func (s *Scenario) Players() int {
	n := 0
	for _, seat := range s.Seats {
		if !seat.Automatic {
			n++
		}
	}
	return n
}

// SeatID is the stable name of a seat: "chance" for [Chance], "" for [Nobody].
func (s *Scenario) SeatID(seat Seat) string {
	switch seat {
	case Chance:
		return "chance"
	case Nobody:
		return ""
	}
	return s.Seats[seat].ID
}

// Seat returns the seat with this id.
func (s *Scenario) Seat(id string) (Seat, error) {
	i, err := Lookup("seat", id, s.Seats, func(s SeatInfo) string { return s.ID })
	return Seat(i), err
}
