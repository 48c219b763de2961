package scenes

import (
	"errors"
	"strings"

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

// tell shows news until it is dismissed, or the screen changes.
func (a *App) tell(text string) { a.notice = notice{text: text} }

// report shows an error, if there is one, likewise.
func (a *App) report(err error) {
	if err != nil {
		a.notice = notice{text: sentence(err), alarm: true}
	}
}

// notices lists what is to be shown. All but [App.notice] stay for as long as they are true.
func (a *App) notices() []notice {
	var all []notice
	if t, ok := a.screen.(*table); ok && a.overlay == nil {
		all = t.notices()
	}
	if a.notice.text != "" {
		all = append(all, a.notice)
	}
	return all
}

func (t *table) notices() (all []notice) {
	s := t.session
	if s.Unsaved != nil {
		advice := ""
		if errors.Is(s.Unsaved, store.ErrFull) {
			advice = " Delete other games to make room, or export this one."
		}
		all = append(all, notice{text: "This game is not being saved: " + s.Unsaved.Error() + "." + advice, alarm: true,
			action: ui.Button{Key: "export unsaved", Label: "Export", OnClick: t.exportGame}})
	}
	if s.Stalled != nil {
		all = append(all, notice{text: "A bot has failed. You can try again, or change players in the menu.", alarm: true,
			action: t.app.reportButton(s.Match.Save, account(s.Stalled.Error()))})
	}
	return all
}

func (a *App) buildNotices(root *ui.Node) {
	const target, iconRoom, longest = 44, 44, 600
	width, y := min(760, root.Box.W-16), 6.0
	if _, playing := a.screen.(*table); playing {
		// The menu stays within reach.
		y += topBarHeight
	}
	for _, item := range a.notices() {
		face, icon, dismissible := ui.Paper, assets.Check, item.text == a.notice.text
		if item.alarm {
			face, icon = ui.Alarm, assets.Warning
		}
		n := root.Add(&ui.Node{Box: ui.Box((root.Box.W-width)/2, y, width, 0), Solid: true})
		area := n.Bounds().Inset(4, 0)
		var close, action ui.Rect
		if dismissible {
			close = area.CutRight(target)
			area.CutRight(4)
		}
		if item.action.Label != "" {
			action = area.CutRight(item.action.Width())
		}
		text := ui.Bold.At(13.5, ui.Ink).Wrap(shorten(words.Plain(item.text), longest), area.W-iconRoom-8)
		n.Box.H = max(target+8, text.Size.Y+16)
		n.Fill(n.Bounds(), 8, face)
		n.Icon(ui.Pt(24, n.Box.H/2), 20, icon, ui.Ink)
		n.Text(iconRoom, (n.Box.H-text.Size.Y)/2, text)
		if item.action.Label != "" {
			n.Button(ui.Box(action.X, (n.Box.H-target)/2, action.W, target), item.action)
		}
		if dismissible {
			n.Button(ui.Box(close.X, (n.Box.H-target)/2, target, target),
				ui.Button{Key: "dismiss", Label: "Dismiss the message", Icon: assets.Close, OnClick: func() { a.notice = notice{} }})
		}
		y += n.Box.H + 6
	}
}

// shorten puts a text on one line, and cuts it off after so many letters.
func shorten(text string, longest int) string {
	letters := []rune(strings.ReplaceAll(text, "\n", " "))
	if len(letters) > longest {
		letters = append(letters[:longest], '…')
	}
	return string(letters)
}

func sentence(err error) string {
	text := words.Capital(err.Error())
	if strings.HasSuffix(text, "?") || strings.HasSuffix(text, ".") {
		return text
	}
	return text + "."
}
