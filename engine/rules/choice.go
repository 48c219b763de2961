package rules

// Prompt is the decision at hand, in words.
type Prompt struct {
	// Kind is a stable id for this sort of decision.
	Kind string
	// Text is one sentence that names who must do what.
	Text string
	// Hint is an optional second line.
	Hint string
	// Rule cites the printed rulebook's section.
	Rule string
	// About is the place that the question concerns, if it has one but no move aims there.
	About Target
	// Barred lists options that a player might look for here, and why each is closed.
	Barred []Barred
}

// Barred is an option that is not open now.
type Barred struct {
	Label, Why string
	// Slot is as in [Choice].
	Slot int
}

// Role says what part a move plays in its decision.
type Role uint8

const (
	// Main moves answer the prompt.
	Main Role = iota
	// Side moves may be made "at any time" and leave the question open.
	Side
	// Pass declines, or goes on without doing more.
	Pass
	// Done ends a player's turn. [State.Routine] is not followed to it for someone who could still undo.
	Done
)

// TargetKind is a sort of thing on the table. Games may add their own.
type TargetKind string

// Kinds of target that the shared table knows.
const (
	Place TargetKind = "place"
	Card  TargetKind = "card"
)

// Target is the thing on the table that a move is played by clicking. The zero
// value means that the move is a button.
type Target struct {
	Kind TargetKind
	ID   string
}

// Choice describes a legal move to a player.
type Choice struct {
	// Label stands alone: "Roll for influence in India".
	Label string
	// Verb names what the moves of one sort have in common, whatever their
	// target: "Influence". It is empty for a move without a target.
	Verb   string
	Target Target
	Role   Role
	// Percent is the chance of success from 1 to 100, or 0 where no roll decides it.
	Percent int
	// Details list modifiers, costs and consequences, a short line each.
	Details []string
	// Slot, from 1, is a button's fixed place among the answers to this kind of question, open or barred.
	Slot int
	// Warning is set on a move that ends a turn in which the player could act and has not. A table asks before playing it.
	Warning string
}

// Orders are one player's standing orders.
type Orders struct {
	// Choices maps the ids of [Info.Orders] to values. A missing one has its default.
	Choices map[string]string
	// SharedScreen is set when several people play at this table, so that a pause
	// which only shows something need not be made for each of them.
	SharedScreen bool
	// Away is set while the player of a game with friends is at no screen, so that the orders of [Info.Absence] apply.
	Away bool `json:",omitempty"`
}

// Of returns the value chosen for an order.
func (o Orders) Of(order Option) string {
	if v := o.Choices[order.ID]; order.allows(v) {
		return v
	}
	return order.Default()
}
