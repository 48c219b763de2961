//go:build !js

package scenes

import (
	"time"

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

// CanReach reports whether the next click towards a move would land.
func (a *App) CanReach(move string) bool {
	key, _ := a.table().nextClick(move)
	_, ok := a.stage.Locate(key)
	return ok
}

// Tabs builds the screen with each tab in turn.
func (a *App) Tabs(size ui.Point) []*ui.Node {
	t := a.table()
	defer func(tab int) { t.tab = tab }(t.tab)
	var screens []*ui.Node
	for t.tab = range t.tabs {
		screens = append(screens, a.Build(&ui.Frame{Size: size, Now: time.Now()}))
	}
	return screens
}

// PromptFits reports whether the prompt and its hint fit their bar at this width.
func (a *App) PromptFits(width float64) bool {
	t := a.table()
	buttons, _ := t.arrangeButtons(width)
	return t.buildPromptBar(ui.NewNode(ui.Box(0, 0, width, promptBarHeight)), &ui.Frame{Now: time.Now()}, buttons) <= promptBarHeight
}
