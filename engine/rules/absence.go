package rules

// Absence is what a player can leave to be done while away from a game with friends.
type Absence struct {
	// Orders are followed only under [Orders.Away]. The first value of each is [WaitForMe].
	Orders []Option
	// OverDays gives the values with which they start in a game that is made to be played over days.
	OverDays map[string]string
	// MinorPrompts are the kinds of prompt that a player can leave to a bot, by [DeputyOrder].
	MinorPrompts []string
}

// WaitForMe is the value of an order that leaves the decision to the player.
var WaitForMe = Value{ID: "wait", Title: "Wait for me"}

// DeputyOrder has a bot answer [Absence.MinorPrompts] for an absent player. The referee follows it, and not the rules.
var DeputyOrder = Option{
	ID: "away-deputy", Title: "Choices that events give me",
	Help:   "A bot can make them for you, and your log says what it chose. Your actions always wait for you.",
	Values: []Value{WaitForMe, {ID: "bot", Title: "Let a bot choose"}},
}

// All lists every order that a player can leave.
func (a Absence) All() []Option {
	if len(a.MinorPrompts) == 0 {
		return a.Orders
	}
	return append(a.Orders[:len(a.Orders):len(a.Orders)], DeputyOrder)
}
