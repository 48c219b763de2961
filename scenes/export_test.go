//go:build !js

package scenes

import (
	"time"

	"brinkmanship/engine/sound"
	"brinkmanship/engine/ui"
	"brinkmanship/scenes/session"
)

func (a *App) table() *table { return a.screen.(*table) }

// Session is the game on the table.
func (a *App) Session() *session.Session { return a.table().session }

// Settle runs the table on to its next question, or to the end.
func (a *App) Settle() {
	for a.Update(time.Now()).Busy {
	}
	a.stage.Invalidate()
}

// Play makes a move as the page's buttons do.
func (a *App) Play(move string) { a.table().play(move) }

// Pick makes a move as a click on the table does, and cuts short any wait for Undo.
func (a *App) Pick(move string) {
	a.table().click(move)
	a.Session().Hurry()
}

// Stage is what shows the program.
func (a *App) Stage() *ui.Stage { return a.stage }

// NextClick is the key of the node to click next on the way to a move, and whether that plays it.
func (a *App) NextClick(move string) (key string, plays bool) { return a.table().clickOnScreen(move) }

// Reading is the screen in words: its controls, and the board.
func (a *App) Reading() (controls, board []ui.Passage) {
	r := a.reading()
	return r.Controls, r.Board
}

// Listen has the sounds played to a function.
func (a *App) Listen(play func(sound.Sound)) { a.sounds.play = play }

// Flights counts the pieces on their way, and Rolling reports whether dice are tumbling.
func (a *App) Flights() int  { return len(a.table().news.flights) }
func (a *App) Rolling() bool { return a.table().news.rolled.Length > 0 }

// PromptFits reports whether the prompt and its hint fit their bar at this width.
func (a *App) PromptFits(width float64) bool {
	t := a.table()
	buttons, _ := t.arrangeButtons(width)
	return t.buildPromptBar(ui.NewNode(ui.Box(0, 0, width, promptBarHeight)), &ui.Frame{Now: time.Now()}, buttons) <= promptBarHeight
}

// Hint is the name of the move that the coach points to, at the table or in a replay.
func (a *App) Hint() string {
	t, _ := a.shownTable()
	return t.coach.hint.move
}
