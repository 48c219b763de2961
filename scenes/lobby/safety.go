package lobby

import (
	"errors"

	"brinkmanship/engine/store"
	"brinkmanship/engine/ui"
	"brinkmanship/scenes/parts/forms"
	"brinkmanship/scenes/screen"
)

// safety warns of a browser that has not promised to keep the saves, and offers what can be done about it.
type safety struct {
	app App
	// keeper is nil where nothing may clear the saves, or it has promised not to.
	keeper store.Keeper
	// answer is set while the browser is being asked.
	answer <-chan bool
}

func newSafety(app App) *safety {
	if keeper, ok := app.Keeper(); ok && !keeper.Promised() {
		return &safety{app: app, keeper: keeper}
	}
	return &safety{app: app}
}

func (s *safety) atRisk() bool { return s.keeper != nil }

// build cuts the warning from the top of area, and reports whether there is one.
func (s *safety) build(n *ui.Node, area *ui.Rect) bool {
	const warning = "This browser has not promised to keep your games. It may clear them when its disk runs low or, as Safari does, after a week without a visit."
	if !s.atRisk() {
		return false
	}
	buttons := []ui.Button{{Key: "keep games", Label: "Ask it to keep them", Size: 13, OnClick: s.explain}, exportAllButton(s.app)}
	style := ui.Regular.At(12.5, ui.Accent)
	if area.W < forms.NarrowWidth {
		n.Paragraph(area, style, warning)
		area.CutTop(4)
		n.Row(area, 32, buttons...)
	} else {
		line := area.CutTop(ui.Reach(36))
		row := line.CutRight(ui.RowWidth(buttons))
		line.CutRight(ui.ButtonGap)
		n.Paragraph(&line, style, warning)
		n.Row(&row, row.H, buttons...)
	}
	area.CutTop(8)
	return true
}

// explain comes before the browser's own question, which says little.
func (s *safety) explain() {
	ask := ui.Button{Key: "ask to keep", Label: "Ask the browser", Tone: ui.Offered, OnClick: func() {
		s.app.CloseDialog()
		s.answer = s.keeper.AskForPromise()
	}}
	screen.OpenNote(s.app, "storage", forms.Form{Title: "Keeping your games", Width: 560, Buttons: []ui.Button{ask}, Body: screen.Paragraphs(
		"Your games are stored in this browser, and nowhere else. A browser can promise not to clear them by itself.",
		"Firefox will ask you whether to allow persistent storage. Others decide without asking, and often agree only once the game is installed or bookmarked.",
		"Clearing the site's data removes them all the same, so export them now and then.")})
}

// answered takes up the browser's answer, and reports whether that has just come.
func (s *safety) answered() bool {
	select {
	case granted := <-s.answer:
		if granted {
			s.keeper = nil
			s.app.Tell("The browser has promised to keep your games.")
		} else {
			s.app.Report(errors.New("the browser would not promise to keep your games, so export them now and then"))
		}
		return true
	default:
		return false
	}
}
