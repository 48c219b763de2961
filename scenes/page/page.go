// Package page keeps the document around the canvas in step with the game: its words, its buttons and
// its address. wasm/page.js is the other half. On the desktop there is no page, and it does nothing.
package page

import (
	"brinkmanship/engine/ui"
	"brinkmanship/scenes/table"
)

// State is the program as the page tells it.
type State struct {
	// Screen is the name of the screen under any dialog.
	Screen string
	// Speech has a prompt on every screen, and the rest at a table.
	table.Speech
	// Query is the address after its path, and Depth how many times Back has something to close.
	Query string
	Depth int
}

// Reading is the screen in words, apart from the prompt, the moves and the log.
type Reading struct {
	// Controls is any screen or dialog, as its tree reads.
	Controls []ui.Passage `json:"controls"`
	// Board describes the position, if a game is on the table.
	Board []ui.Passage `json:"board"`
	// Focus says what has the keyboard's focus on the canvas.
	Focus string `json:"focus"`
}

// Program is what the page asks of the app. None of it may change anything or wait.
type Program interface {
	Stage() *ui.Stage
	State() State
	Reading() Reading
	// NextClick returns the key to click next on the way to a move, and whether that plays it. It is "" away from a table.
	NextClick(move string) (key string, plays bool)
}

// The commands that the page sends through the stage.
const (
	// Play has the number of a question, a space and the name of a move.
	Play = "play"
	// Back is the browser's.
	Back = "back"
)
