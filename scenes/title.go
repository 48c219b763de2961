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
	doomed        session.SaveID
	games, scroll ui.Scroll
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
	t.app.backdrop(root, game.All()[0])
	area := ui.Around(root.Bounds().Centre(), 1000, 620)
	heading := area.CutTop(150)
	drawClock(root, heading.CutLeft(124).Centre(), 60)
	heading.CutLeft(24)
	heading.CutTop(20)
	root.Label(heading.CutTop(80), ui.Left, ui.Title.At(68, ui.Bright), Name)
	root.Label(heading.CutTop(30), ui.Left, ui.Italic.At(20, ui.Muted), "Board games of the Cold War, against a bot or a friend")
	root.Label(area.CutBottom(24), ui.Left, helpStyle,
		"Unofficial, and not endorsed by the games' publishers. Much of their boards and cards is our own reconstruction.")
	area.CutTop(24)
	area.CutBottom(12)
	columns := area.Columns(2, 32)
	t.buildGames(root, columns[0])
	t.buildSaves(root, columns[1])
}

func (t *title) buildGames(root *ui.Node, box ui.Rect) {
	const padding = 22
	section(root, &box, "New game")
	list, y := &ui.Node{}, 0.0
	for _, entry := range game.All() {
		info := entry.Info()
		card := list.Child(ui.Box(0, y, box.W, 0))
		words := &ui.Node{}
		area := ui.Box(padding, padding-4, box.W-2*padding, 0)
		line := area.CutTop(40)
		line.CutRight(words.Label(line, ui.Right, ui.Bold.At(14, ui.FadedInk), info.Years))
		words.Label(line, ui.Left, ui.Title.At(26, ui.Ink), info.Title)
		area.CutTop(8)
		t.app.boards[info.ID].Cover(words.Child(area.CutTop(120).Inset(-padding, 0)))
		area.CutTop(14)
		words.Paragraph(&area, ui.Regular.At(14.5, ui.Ink), info.Blurb)
		area.CutTop(16)
		words.Button(area.CutTop(42), ui.Button{Key: "new " + info.ID, Label: "Set up a game", Size: 15, Tone: ui.Primary, OnClick: func() {
			t.app.show(setupLike(t.app, entry, session.DefaultConfig(entry, &info.Scenarios[0])))
		}})
		card.Box.H = area.Y + padding
		card.Fill(card.Bounds(), 10, ui.Paper)
		card.Add(words)
		y += card.Box.H + 12
	}
	contents, _ := t.games.View(root, box, y)
	contents.Add(list)
}

func (t *title) buildSaves(root *ui.Node, box ui.Rect) {
	const height, gap = 76, 8
	section(root, &box, "Continue")
	if len(t.saves) == 0 {
		root.Paragraph(&box, ui.Regular.At(14.5, ui.Muted), "A game is saved after every move. Once you have started one, it waits for you here.")
		return
	}
	width := box.W
	box.W += 16
	contents, _ := t.scroll.View(root, box, float64(len(t.saves))*(height+gap))
	for i, save := range t.saves {
		t.buildSave(contents.Child(ui.Box(0, float64(i)*(height+gap), width, height)), save, i == 0)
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
