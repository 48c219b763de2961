//go:build !js

package table

import (
	"time"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/story"
	"brinkmanship/engine/ui"
	"brinkmanship/game/learn"
)

// Question is the one on the screen, or nil.
func (t *Table) Question() *seat.Question { return t.question }

// Pick makes a move as a click on the table does.
func (t *Table) Pick(move string) {
	o, _ := t.question.Option(move)
	t.play(t.question.Number, o, true)
}

// WouldAskForDone reports whether a Done that came now would be put to the person.
func (t *Table) WouldAskForDone() bool { return !t.pace.skipsDone }

// Hurry drops the pauses until the next question.
func (t *Table) Hurry() { t.pace.hurried = t.running() }

// Lesson is the one being taught, or nil. Lessons are all those of the guide.
func (t *Table) Lesson() *learn.Lesson   { return t.lesson.taught() }
func (t *Table) Lessons() []learn.Lesson { return t.guide.Lessons }

// Flights counts the pieces on their way, and Rolling reports whether dice are tumbling.
func (t *Table) Flights() int  { return len(t.news.flights) }
func (t *Table) Rolling() bool { return t.news.rolled.Length > 0 }

// PromptFits reports whether the prompt and its hint fit their bar at this width.
func (t *Table) PromptFits(width float64) bool {
	buttons, _ := t.prompt.arrangeButtons(width)
	return t.prompt.buildBar(ui.NewNode(ui.Box(0, 0, width, promptBarHeight)), &ui.Frame{Now: time.Now()}, buttons) <= promptBarHeight
}

// LogLines is how many lines of the log are in view.
func (t *Table) LogLines() int {
	box, _ := t.app.Stage().Tree().Where(logKey)
	return int(box.H / logLeading)
}

// Hint is the name of the move that the coach points to.
func (t *Table) Hint() string { return t.coach.hint.move }

// InSuspense reports whether an update is waiting for dice to land, and Centrepiece is the last event to take the centre.
func (t *Table) InSuspense() bool         { return t.spotlight.held != nil }
func (t *Table) Centrepiece() rules.Entry { return t.spotlight.story.Entry }

// Pages has the news of each turn so far.
func (t *Table) Pages() []story.FrontPage { return t.newspaper.pages() }
