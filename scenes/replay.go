package scenes

import (
	"fmt"
	"math"
	"time"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
	"brinkmanship/scenes/session"
)

// replayPause is how long a replay that plays itself rests on each step, at normal speed.
const replayPause = 1200 * time.Millisecond

// replay is the screen that looks back over a game: its table, above a scrubber.
type replay struct {
	*session.Replay
	app   *App
	table *table
	// onClose goes back to where the player came from.
	onClose func()
	playing bool
	due     time.Time
}

// replay goes to the replay of a saved game, after a number of its moves.
func (a *App) replay(id session.SaveID, moves int) { a.watch(a.shelf.Replay(id, moves)) }

func (a *App) watch(opened *session.Replay, err error) error {
	var board Board
	if err == nil {
		board, err = a.boardFor(opened.Shown.Entry)
	}
	if a.report(err); err != nil {
		return err
	}
	r := &replay{Replay: opened, app: a, onClose: a.showSaves}
	if t, ok := a.screen.(*table); ok {
		r.onClose = func() { a.sit(a.shelf.Resume(t.session.ID)) }
	}
	r.table = newTable(a, opened.Shown, board)
	r.table.resultPutAside = true
	a.show(r)
	return nil
}

// shownTable is the table on the screen, whether it is played or replayed.
func (a *App) shownTable() (*table, bool) {
	if r, ok := a.screen.(*replay); ok {
		return r.table, true
	}
	t, ok := a.screen.(*table)
	return t, ok
}

func (r *replay) name() string { return "replay" }

func (r *replay) update(now time.Time) ui.Activity {
	if r.playing && !now.Before(r.due) && !r.table.menuOpen {
		r.Step(1)
		r.playing = r.Point < r.Line.Last
		r.due = now.Add(max(replayPause/12, r.app.shelf.Settings.Speed.Scale(replayPause)))
	}
	activity := r.table.update(now)
	activity.Busy = activity.Busy || r.playing
	return activity
}

// by returns a control's work: to stop any playing, and then to move.
func (r *replay) by(move func(int), n int) func() {
	return func() {
		r.playing = false
		r.table.dropHint()
		move(n)
		r.table.catchUp(time.Now())
	}
}

func (r *replay) togglePlaying() {
	r.table.dropHint()
	if r.playing = !r.playing; r.playing && r.Point == r.Line.Last {
		r.Seek(0)
	}
}

func (r *replay) press(key ui.Key) {
	keys := map[ui.Key]func(){
		ui.Escape: r.onClose, ui.Space: r.togglePlaying,
		ui.ArrowLeft: r.by(r.Step, -1), ui.ArrowRight: r.by(r.Step, 1), "[": r.by(r.StepTurn, -1), "]": r.by(r.StepTurn, 1),
	}
	if do := keys[key]; do != nil && r.table.name() == "table" {
		do()
	} else {
		r.table.press(key)
	}
}

// takes has the arrows step through the game, unless they are steering the focus.
func (r *replay) takes(key ui.Key) bool {
	return (key == ui.ArrowLeft || key == ui.ArrowRight) && r.table.name() == "table" && r.app.stage.Focus() == ""
}

// where says which point of the game is shown.
func (r *replay) where() string {
	where := fmt.Sprintf("%s · move %d of %d", turnTitle(r.Shown.Match.State().Turn()), r.Point, r.Line.Last)
	if r.Point == 0 && r.Point > 0 {
		where += " · earlier moves no longer replay"
	}
	return where
}

func (r *replay) build(root *ui.Node, f *ui.Frame) {
	const gap, row = 6, controlHeight + 6
	area, rows := root.Bounds(), 1.0
	if area.W < narrowWidth {
		rows = 3
	}
	bar := area.CutBottom(rows*row + gap)
	r.table.build(root.Child(area), f)
	f.KeepClear += bar.H
	if r.table.name() != "table" {
		return
	}
	n := root.Add(&ui.Node{Box: bar, Solid: true, TipsAbove: true, Rank: answersRank})
	n.Fill(n.Bounds(), 0, ui.Panel)
	inside := n.Bounds().Inset(8, gap)
	steps, others := r.stepButtons(), r.otherButtons(inside.W >= 1000)
	var track, stepBox, otherBox ui.Rect
	if rows == 1 {
		otherBox = inside.CutRight(ui.RowWidth(others))
		stepBox = inside.CutLeft(min(370, inside.W*0.55))
		track = inside.Inset(8, 0)
	} else {
		track, stepBox, otherBox = inside.CutTop(row), inside.CutTop(row), inside
		track.H, stepBox.H = controlHeight, controlHeight
	}
	for i, box := range stepBox.Columns(len(steps), 4) {
		steps[i].Size = min(13, box.W/5.2)
		n.Button(box, steps[i])
	}
	r.buildScrubber(n.Child(track))
	stretch := (otherBox.W - ui.RowWidth(others)) / float64(len(others))
	for _, b := range others {
		n.Button(otherBox.CutLeft(b.Width()+stretch), b)
		otherBox.CutLeft(ui.ButtonGap)
	}
}

func (r *replay) stepButtons() []ui.Button {
	buttons := []ui.Button{
		{Key: "turn back", Label: "« Turn", OnClick: r.by(r.StepTurn, -1), Tip: ui.NewTip("Back a turn", "Key: [")},
		{Key: "step back", Label: "← Step", OnClick: r.by(r.Step, -1), Tip: ui.NewTip("Back a step", "Key: ←")},
		{Key: "play", Label: "Play", OnClick: r.togglePlaying, Tip: ui.NewTip("Play or pause", "Key: Space")},
		{Key: "step on", Label: "Step →", OnClick: r.by(r.Step, 1), Tip: ui.NewTip("On a step", "Key: →")},
		{Key: "turn on", Label: "Turn »", OnClick: r.by(r.StepTurn, 1), Tip: ui.NewTip("On a turn", "Key: ]")},
	}
	if r.playing {
		buttons[2].Label, buttons[2].Tone = "Pause", ui.Selected
	}
	return buttons
}

func (r *replay) otherButtons(roomy bool) []ui.Button {
	viewer := ui.Button{Key: "viewer", Label: "As spectator", Size: 13,
		Tip: ui.NewTip("Whose view is shown", "Other players' secrets stay hidden until the game is over.")}
	if seat := r.Shown.Viewer; seat != rules.Nobody {
		viewer.Label = "As " + r.table.seatName(seat)
	}
	if len(r.Viewers) > 1 {
		viewer.OnClick = r.by(func(int) { r.NextViewer() }, 0)
	}
	playOn := ui.Button{Key: "play on", Label: "Play on", Size: 13, Tone: ui.Primary,
		Tip: ui.NewTip("Play on from here", "Starts a copy with new dice. The original stays as it is.")}
	if roomy {
		playOn.Label = "Play on from here"
	}
	if r.CanPlayOn() {
		playOn.OnClick = func() { r.app.sit(r.PlayOn(), nil) }
	}
	return []ui.Button{viewer, playOn, {Key: "close replay", Label: "Close", Size: 13, OnClick: r.onClose}}
}

// buildScrubber draws the game as a line, with a tick for each turn. The line is cut
// into slices, each of which knows the point at which a click or a drag on it starts.
func (r *replay) buildScrubber(n *ui.Node) {
	const knob, slices = 8, 100
	area := n.Bounds().Inset(knob, 0)
	n.Label(area.CutTop(20), ui.Centre, helpStyle, r.where())
	first, length := 0, float64(max(1, r.Line.Last-0))
	xOf := func(point int) float64 { return area.X + area.W*float64(point-first)/length }
	seek := func(x float64) {
		if point := r.Line.Clamp(first + int(math.Round((x-area.X)/area.W*length))); point != r.Point {
			r.by(r.Seek, point)()
		}
	}
	y := area.Centre().Y
	n.Fill(ui.Box(area.X, y-2.5, area.W, 5), 2.5, ui.Raised)
	n.Fill(ui.Box(area.X, y-2.5, xOf(r.Point)-area.X, 5), 2.5, ui.Accent)
	for _, start := range r.Line.Turns() {
		n.Fill(ui.Around(ui.Pt(xOf(start), y), 1.5, 13), 0, ui.Muted)
	}
	n.Fill(ui.Around(ui.Pt(xOf(r.Point), y), 2*knob, 2*knob), knob, ui.Bright)
	for i, box := range n.Bounds().Columns(slices+1, 0) {
		x := box.Centre().X
		n.Add(&ui.Node{Key: fmt.Sprint("scrub ", i), Box: box, OnClick: func() { seek(x) }, OnDrag: func(by ui.Point) {
			x += by.X
			seek(x)
		}})
	}
}
