package scenes

import (
	"fmt"
	"math"
	"time"

	"brinkmanship/assets"
	"brinkmanship/engine/ui"
	"brinkmanship/game"
	"brinkmanship/scenes/session"
)

// title is the first screen: the games, and the saves to continue.
type title struct {
	app   *App
	saves []session.Label
	// doomed is the save whose deletion awaits a second click.
	doomed session.SaveID
	scroll ui.Scroll
}

func newTitle(app *App) *title {
	saves, err := app.shelf.Labels()
	app.report(err)
	return &title{app: app, saves: saves}
}

func (t *title) name() string                 { return "title" }
func (t *title) update(time.Time) ui.Activity { return ui.Activity{} }
func (t *title) press(ui.Key)                 { t.doomed = "" }

func (t *title) build(root *ui.Node, _ *ui.Frame) {
	games := t.app.games()
	t.app.backdrop(root, games[0])
	area := ui.Around(root.Bounds().Centre(), 1160, min(800, root.Box.H-36))
	heading := area.CutTop(112)
	root.Button(ui.Box(heading.Right()-80, heading.Y, 80, 32), aboutButton(t.app))
	drawClock(root, heading.CutLeft(100).Centre(), 50)
	heading.CutLeft(22)
	heading.CutTop(8)
	root.Label(heading.CutTop(68), ui.Left, ui.Title.At(58, ui.Bright), Name)
	root.Label(heading.CutTop(28), ui.Left, ui.Italic.At(19, ui.Muted), "Board games of the Cold War, against bots or friends")
	root.Label(area.CutBottom(24), ui.Left, helpStyle,
		"Unofficial, and not endorsed by the games' publishers. Much of their boards and cards is our own reconstruction.")
	area.CutTop(6)
	area.CutBottom(6)
	t.buildGames(root, &area, games)
	area.CutTop(12)
	t.buildSaves(root, area)
}

const (
	titleGap    = 16
	gamePadding = 18
)

// buildGames sets the games side by side, and cuts them from the top of area.
func (t *title) buildGames(root *ui.Node, area *ui.Rect, games []game.Entry) {
	const aroundBlurb = 236
	section(root, area, "New game")
	blurbs, height := make([]ui.Block, len(games)), 0.0
	for i, box := range area.Columns(len(games), titleGap) {
		blurbs[i] = ui.Regular.At(13.5, ui.Ink).Wrap(games[i].Info().Blurb, box.W-2*gamePadding)
		height = max(height, blurbs[i].Size.Y+aroundBlurb)
	}
	for i, box := range area.CutTop(height).Columns(len(games), titleGap) {
		t.buildGame(root.Child(box), games[i], blurbs[i])
	}
}

func (t *title) buildGame(n *ui.Node, entry game.Entry, blurb ui.Block) {
	info := entry.Info()
	n.Fill(n.Bounds(), 10, ui.Paper)
	area := n.Bounds().Inset(gamePadding, 0)
	line := area.CutTop(52)
	line.CutRight(n.Label(line, ui.Right, ui.Bold.At(13, ui.FadedInk), info.Years) + 8)
	n.Label(line, ui.Left, ui.Title.At(23, ui.Ink), info.Title)
	t.app.boards[info.ID].Cover(n.Child(area.CutTop(104).Inset(-gamePadding, 0)))
	n.Text(area.X, area.Y+12, blurb)
	area.CutBottom(gamePadding - 2)
	n.Button(area.CutBottom(40), ui.Button{Key: "new " + info.ID, Label: "Set up a game", Size: 15, Tone: ui.Primary, OnClick: func() {
		t.app.show(setupLike(t.app, entry, session.DefaultConfig(entry, &info.Scenarios[0])))
	}})
}

func (t *title) buildSaves(root *ui.Node, box ui.Rect) {
	const height, gap, abreast = 76, 8, 2
	section(root, &box, "Continue")
	if len(t.saves) == 0 {
		root.Paragraph(&box, ui.Regular.At(14.5, ui.Muted), "A game is saved after every move. Once you have started one, it waits for you here.")
		return
	}
	columns := ui.Box(0, 0, box.W, height).Columns(abreast, titleGap)
	box.W += 16
	contents, _ := t.scroll.View(root, box, float64((len(t.saves)+1)/abreast)*(height+gap))
	for i, save := range t.saves {
		t.buildSave(contents.Child(columns[i%abreast].Moved(0, float64(i/abreast)*(height+gap))), save, i == 0)
	}
}

func (t *title) buildSave(n *ui.Node, save session.Label, latest bool) {
	n.Fill(n.Bounds(), 10, ui.Shelf)
	n.Outline(n.Bounds(), 10, 1, ui.Raised)
	area := n.Bounds().Inset(16, 11)
	open := ui.Button{Key: "continue " + string(save.ID), Label: "Continue", OnClick: func() { t.app.sit(t.app.shelf.Resume(save.ID)) }}
	remove := ui.Button{Key: "delete " + string(save.ID), Icon: assets.Trash, Tone: ui.Quiet, OnClick: func() { t.doomed = save.ID }}
	remove.Tip = ui.NewTip("Delete this game")
	stage, removeWidth := fmt.Sprint("turn ", save.Turn), 36.0
	if save.Over {
		open.Label, stage = "Review", "finished"
	} else if latest {
		open.Tone = ui.Primary
	}
	if t.doomed == save.ID {
		open = ui.Button{Key: "really delete", Label: "Delete", OnClick: func() {
			t.app.report(t.app.shelf.Delete(save.ID))
			t.app.screen = newTitle(t.app)
		}}
		remove = ui.Button{Key: "keep", Label: "Keep", Tone: ui.Selected, OnClick: func() { t.doomed = "" }}
		removeWidth = remove.Width()
	}
	n.Button(area.CutRight(removeWidth).Inset(0, 9), remove)
	area.CutRight(6)
	n.Button(area.CutRight(96).Inset(0, 9), open)
	area.CutRight(10)
	n.Label(area.CutTop(20), ui.Left, ui.Bold.At(14.5, ui.Bright), save.Game)
	if !save.Saved.IsZero() {
		n.Label(area.CutTop(17), ui.Left, helpStyle, save.Scenario+" · "+stage)
		n.Label(area, ui.Left, ui.Regular.At(11.5, ui.Faint), save.Players+" · "+save.Saved.Local().Format("2 Jan 15:04"))
	}
}

// drawClock draws the program's emblem: a clock at two minutes to twelve.
func drawClock(n *ui.Node, centre ui.Point, radius float64) {
	towards := func(minutes, reach float64) ui.Point {
		sin, cos := math.Sincos(minutes * math.Pi / 30)
		return centre.Add(ui.Pt(sin, -cos).Mul(radius * reach))
	}
	disc := func(r float64, c ui.Color) { n.Fill(ui.Around(centre, 2*r, 2*r), r, c) }
	disc(radius, ui.Paper)
	for minutes := 0.0; minutes < 60; minutes += 5 {
		n.Line(towards(minutes, 0.76), towards(minutes, 0.9), radius/18, ui.Ink)
	}
	n.Line(centre, towards(-1.0/6, 0.48), radius/9, ui.Ink)
	n.Line(centre, towards(-2, 0.84), radius/15, ui.Red)
	disc(radius/9, ui.Ink)
}
