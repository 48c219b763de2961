package seat

import (
	"time"

	"brinkmanship/engine/rules"
)

// Request is something that a table asks of the referee. Its kind says which other fields count.
type Request struct {
	Kind Kind
	// Question is the one that was on the screen. A request that answers another does nothing.
	Question Number `json:",omitempty"`
	Move     string `json:",omitempty"`
	// Seat is the one that the request is about.
	Seat         rules.Seat   `json:",omitempty"`
	Order, Value string       `json:",omitempty"`
	Target       rules.Target `json:",omitzero"`
	Verbs        []string     `json:",omitempty"`
	// Count is a point of a replay, or a direction: 1 or -1.
	Count int `json:",omitempty"`
}

// Kind is a sort of [Request].
type Kind string

// What any seat may ask.
const (
	// Move plays Move in answer to Question.
	Move Kind = "move"
	// Undo takes back the last move that was chosen.
	Undo Kind = "undo"
	// SetOrder gives Seat's standing Order a Value, for this game and later ones. Mark does so for a passing order, which is not kept.
	SetOrder Kind = "order"
	Mark     Kind = "mark"
	// Resign gives up Seat.
	Resign Kind = "resign"
	// Note replaces the text of this seat's notepad with Value.
	Note Kind = "note"
	// WhyNot asks why no move of the Verbs has Target, at Question.
	WhyNot Kind = "why-not"
	// AskHint sets the coach to work on Question, and DropHint stops it.
	AskHint  Kind = "hint"
	DropHint Kind = "drop-hint"
	// AskChances asks for the chances to win at Question, by what this seat knows. It counts as a hint.
	AskChances Kind = "chances"
	// AskReview sets the coach to review a finished game for Seat, and DropReview stops it.
	AskReview  Kind = "review"
	DropReview Kind = "drop-review"
)

// What only the screen at which the game is kept may ask.
const (
	// TakeSeat shows the awaited Seat its secrets.
	TakeSeat Kind = "take-seat"
	// SetPlayer gives Seat to Value, which is [rules.Human] or a bot's id.
	SetPlayer Kind = "player"
	// SetSolo says, by a Value of "on" or "off", whether one person plays all the human seats.
	SetSolo Kind = "solo"
	// SetChance says who rolls and draws, by a Value that [rules.Config.SetChance] takes.
	SetChance Kind = "chance"
	// OpenPanel asks for a [Workbench] with each update, and in it the dials of the panel Value, if that names one.
	// ClosePanels ends that. A bot's secret panel must be opened by Look, which is logged and marks the game.
	OpenPanel   Kind = "open-panel"
	Look        Kind = "look"
	ClosePanels Kind = "close-panels"
	// Adjust sets the open panel's dial Order to Value, which is a word of [rules.Dial.Word].
	Adjust Kind = "adjust"
	// LeaveGuide makes the game an ordinary one.
	LeaveGuide Kind = "leave-guide"
	// Retry asks a stalled bot again.
	Retry Kind = "retry"
)

// What a replay may be asked.
const (
	// Seek goes to the point Count.
	Seek Kind = "seek"
	// Step goes to the next move that the viewer can see, and StepTurn to the next start of a turn, in the direction Count.
	Step     Kind = "step"
	StepTurn Kind = "step-turn"
	// Watch changes to Seat's view.
	Watch Kind = "watch"
)

// Connection joins a table to a referee. It never makes its caller wait for a bot.
type Connection interface {
	// Send makes a request. What comes of it is in a later update.
	Send(Request)
	// Receive lets the game go on as far as the pace allows, and returns an update if anything has changed.
	Receive(now time.Time, pace Pace) (Update, bool)
	// Close stops all work for this table.
	Close()
}

// Pace is how far a table is ready for the game to go on.
type Pace uint8

// Paces.
const (
	// Hold takes only the answers to requests.
	Hold Pace = iota
	// UntilNews takes moves until one writes in the seat's log.
	UntilNews
	// Hurry takes all that there are.
	Hurry
)
