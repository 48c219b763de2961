package seat

import "brinkmanship/engine/rules"

// What passes only between a referee and the one screen at which its people sit, beside a real board.

// ProgramsLot is the move that leaves one roll or draw to the program.
const ProgramsLot = "let-the-program"

// Workbench is the board as it is being adjusted.
type Workbench struct {
	// Panels are those that the seat may open. They leave out other people's secrets.
	Panels []rules.Panel
	// Open is the id of the one whose Dials these are, or "".
	Open  string
	Dials []rules.Dial
}

// Chore is what has changed in one part of the table.
type Chore struct {
	// Title is its panel's, and so is Place.
	Title, Place string
	// Changes each say how one thing now stands.
	Changes []string
}

// ChecklistOrder is the standing order, in every game, that says when a question comes with a checklist.
var ChecklistOrder = rules.Option{
	ID: "checklist", Title: "Checklist of pieces to move",
	Help:   "For a game that you follow on a real board: after a bot's turn or an event, it lists all that has changed.",
	Values: []rules.Value{{ID: "manual", Title: "When I roll and draw"}, {ID: "always", Title: "Always"}, {ID: "never", Title: "Never"}},
}

// AsksLot reports whether the question is a roll, a draw or the stop at a card that is played by hand. A nil one is not.
func (q *Question) AsksLot() bool {
	return q != nil && (q.Kind == rules.DiePrompt || q.Kind == rules.DrawPrompt || q.Kind == rules.ByHandPrompt)
}
