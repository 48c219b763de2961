package rules

import (
	"fmt"
	"strconv"
)

// Cardboard is a [State] that can follow a game on a real table: people may roll and draw for it, and set its pieces by hand.
type Cardboard interface {
	// Lot is the move of [Chance] that is due, if it is one that a person could make.
	Lot() (Lot, bool)
	// Fetch makes legal an outcome of the lot whose card lies in another hidden place, by changing
	// it for one from the deck. It reports whether it did. The same position always makes the same change.
	Fetch(move string, log *Log) bool

	// Panels lists the parts of the table that can be adjusted.
	Panels() []Panel
	// Controls are a panel's, as a seat would work them. They show nothing that is hidden from
	// that seat, apart from the contents of a panel that has a holder.
	Controls(panel string, by Seat, log *Log) []Control
	// CarryOn follows a control's Set: it applies the rules that follow from the change, and runs on to the next decision.
	CarryOn(log *Log)
}

// The kinds of prompt of a [Lot].
const (
	// DiePrompt asks for the face of one die, and DrawPrompt for one of many things, such as a card.
	DiePrompt  = "enter-die"
	DrawPrompt = "enter-draw"
	// ByHandPrompt waits while people carry out the card that it is about. It has one outcome.
	ByHandPrompt = "by-hand"
)

// ByHandText stands for the effects of a card that is played by hand.
const ByHandText = "Played by hand: do what your copy says, with Adjust the board."

// Lot is a roll or a draw as someone at a real table would make it.
type Lot struct {
	Prompt
	// Holder is the seat that alone may know the outcome, or [Nobody] if it is made in the open.
	Holder Seat
	// Outcomes are all that the holder could think possible, which may be more than are legal.
	Outcomes []Outcome
}

// Outcome is one way in which a [Lot] can fall.
type Outcome struct {
	Move, Label string
	// Shows is the card or place, if it is one.
	Shows Target
}

// ByHandLot is the stop at a card that is played by hand, which a move ends.
func ByHandLot(card Target, name, move string) Lot {
	prompt := Prompt{Kind: ByHandPrompt, Text: "Play " + name + " by hand.", Hint: "Adjust the board as the card says, and then go on.", About: card}
	return Lot{prompt, Nobody, []Outcome{{Move: move, Label: "Go on"}}}
}

// Panel is a part of the table, such as a country, a player's tracks or a hand.
type Panel struct {
	// ID is one word. Group is the heading under which it is listed.
	ID, Title, Group string
	// Place is where it lies on the map, if it does.
	Place string `json:",omitempty"`
	// Holder is the seat whose secret it is, or [Nobody].
	Holder Seat
	// Pile is set if each dial counts the copies of a card, and Unlisted if a checklist should leave it out.
	Pile, Unlisted bool `json:",omitempty"`
}

// Dial is one thing on a panel that has a value: a number of pieces, a track's box, or one of some settings.
type Dial struct {
	// ID is one word.
	ID, Title          string
	Value, Least, Most int
	// Settings, if any, name the values from 0.
	Settings []Value `json:",omitempty"`
}

// Control is a dial with the means to turn it. Set takes a value within the dial's range, and changes the position that listed it.
type Control struct {
	Dial
	Set func(value int)
}

// NumberControl is for a count or a track. Its range is widened to hold its value.
func NumberControl(id, title string, value, least, most int, set func(int)) Control {
	return Control{Dial{ID: id, Title: title, Value: value, Least: min(least, value), Most: max(most, value)}, set}
}

// CountControl is a [NumberControl] that only changes a number.
func CountControl[N int | int8 | int16](id, title string, count *N, least, most int) Control {
	return NumberControl(id, title, int(*count), least, most, func(n int) { *count = N(n) })
}

// ChoiceControl is for one of some settings, by its index.
func ChoiceControl(id, title string, settings []Value, chosen int, set func(int)) Control {
	return Control{Dial{ID: id, Title: title, Value: chosen, Most: len(settings) - 1, Settings: settings}, set}
}

var noOrYes = []Value{{ID: "no", Title: "No"}, {ID: "yes", Title: "Yes"}}

// SwitchControl is for something that is so or is not.
func SwitchControl(id, title string, on bool, set func(bool)) Control {
	chosen := 0
	if on {
		chosen = 1
	}
	return ChoiceControl(id, title, noOrYes, chosen, func(i int) { set(i == 1) })
}

// Fixed returns the control with no value open to it but its present one.
func (c Control) Fixed() Control {
	c.Least, c.Most = c.Value, c.Value
	return c
}

// Word is a value as an adjustment writes it, and Shown as a player reads it.
func (d Dial) Word(value int) string {
	if d.Settings != nil {
		return d.Settings[value].ID
	}
	return strconv.Itoa(value)
}

// Shown is a value as a player reads it.
func (d Dial) Shown(value int) string {
	switch {
	case d.Settings != nil:
		return d.Settings[value].Title
	case value < 0:
		return "−" + strconv.Itoa(-value)
	}
	return strconv.Itoa(value)
}

// Read is the reverse of [Dial.Word]. It does not check the range.
func (d Dial) Read(word string) (int, error) {
	if d.Settings != nil {
		return Lookup("setting", word, d.Settings, func(v Value) string { return v.ID })
	}
	value, err := strconv.Atoi(word)
	if err != nil {
		return 0, fmt.Errorf("%s takes a whole number, not %.20q", d.ID, word)
	}
	return value, nil
}

// UnderWayError is what [State.Audit] finds if the pieces are in order, but do not fit the action that is under way.
type UnderWayError struct{ Cause error }

func (e *UnderWayError) Error() string { return e.Cause.Error() }

// The words for who rolls and draws, in saves and addresses.
const (
	AutoChance   = "auto"
	ManualChance = "manual"
	// ManualDeals has the people deal the bots' secret cards as well.
	ManualDeals = "manual-all"
)

// Chance is the word for who rolls and draws.
func (c Config) Chance() string {
	switch {
	case !c.ManualChance:
		return AutoChance
	case c.DealsToBots:
		return ManualDeals
	}
	return ManualChance
}

// SetChance is the reverse of [Config.Chance]. The empty word is [AutoChance].
func (c *Config) SetChance(word string) error {
	if word != "" && word != AutoChance && word != ManualChance && word != ManualDeals {
		return Unknown("chance setting", word, []string{ManualChance, ManualDeals, AutoChance})
	}
	c.ManualChance, c.DealsToBots = word == ManualChance || word == ManualDeals, word == ManualDeals
	return nil
}
