package scenes

import (
	"errors"

	"brinkmanship/assets"
	"brinkmanship/engine/store"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
)

// notice is a message across the top of the screen.
type notice struct {
	text  string
	alarm bool
	// action, if it has a label, is what can be done about it.
	action ui.Button
}

// Tell shows news until it is dismissed, or the screen changes.
func (a *App) Tell(text string) { a.notice = notice{text: text} }

// Report shows an error, if there is one, likewise.
func (a *App) Report(err error) {
	if err != nil {
		a.notice = notice{text: words.Sentence(err), alarm: true}
	}
}

// notices lists what is to be shown. All but [App.notice] stay for as long as they are true.
func (a *App) notices() (all []notice) {
	if g := a.playing; g != nil && a.screen == g.table {
		if all = a.gameNotices(g); a.trial != nil {
			all = append(all, a.trialNotice())
		}
	}
	if a.notice.text != "" {
		all = append(all, a.notice)
	}
	return all
}

func (a *App) gameNotices(g *playing) (all []notice) {
	if err := g.Unsaved(); err != nil {
		advice := ""
		if errors.Is(err, store.ErrFull) {
			advice = " Erase other games to make room, or export this one."
		}
		all = append(all, notice{text: "This game is not being saved: " + err.Error() + "." + advice, alarm: true,
			action: ui.Button{Key: "export unsaved", Label: "Export", OnClick: a.ExportGame}})
	}
	if g.OpenElsewhere() {
		all = append(all, notice{text: "This game is open in another tab or window. Close it there to go on here. A move made here now starts a copy.",
			action: ui.Button{Key: "play a copy", Label: "Play a copy", OnClick: g.Fork}})
	}
	if stalled := g.table.Told().Stalled; stalled != "" {
		all = append(all, notice{text: "A bot has failed. You can try again, or change players in the menu.", alarm: true,
			action: ui.Button{Key: "bug report", Label: "Bug report", OnClick: func() { a.exportReport(g.Export(), stalled) }}})
	}
	return all
}

// buildNotices sets them across the top, and returns the node for the screen. That has the room below, so that they cover nothing.
func (a *App) buildNotices(root *ui.Node) *ui.Node {
	all := a.notices()
	if len(all) == 0 {
		return root
	}
	area := root.Bounds()
	// The inner node gives the screen an origin of its own.
	below := root.Add(&ui.Node{Clip: true})
	for _, item := range all {
		a.buildNotice(root, &area, item)
	}
	below.Box = area
	return below.Child(below.Bounds())
}

func (a *App) buildNotice(root *ui.Node, room *ui.Rect, item notice) {
	const target, iconRoom, longest, mostOfScreen = 44, 40, 600, 0.3
	face, icon, dismissible := ui.Paper, ui.Icon(assets.Check), item.text == a.notice.text
	if item.alarm {
		face, icon = ui.Alarm, assets.Warning
	}
	area := ui.Box(0, 0, room.W-4, 0)
	var close, action ui.Rect
	if dismissible {
		close = area.CutRight(target)
	}
	if item.action.Label != "" {
		action = area.CutRight(item.action.Width())
	}
	message, style := words.Shorten(words.Plain(item.text), longest), ui.Bold.At(13.5, ui.Ink)
	text := style.Wrap(message, area.W-iconRoom-8)
	if text.Size.Y > root.Box.H*mostOfScreen {
		text = ui.Bold.At(11, ui.Ink).Wrap(message, area.W-iconRoom-8)
	}
	n := root.Add(&ui.Node{Box: room.CutTop(max(target+4, text.Size.Y+10)), Solid: true})
	n.Fill(n.Bounds(), 0, face)
	n.Icon(ui.Pt(20, n.Box.H/2), 20, icon, ui.Ink)
	n.Text(iconRoom, (n.Box.H-text.Size.Y)/2, text)
	if item.action.Label != "" {
		n.Button(ui.Box(action.X, (n.Box.H-target)/2, action.W, target), item.action)
	}
	if dismissible {
		n.Button(ui.Box(close.X, (n.Box.H-target)/2, target, target),
			ui.Button{Key: "dismiss", Label: "Dismiss the message", Icon: assets.Close, OnClick: func() { a.notice = notice{} }})
	}
}
