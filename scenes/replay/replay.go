// Package replay is the screen that looks back over a game: its table, above a scrubber.
package replay

import (
	"fmt"
	"math"
	"slices"
	"time"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/scenes/parts/forms"
	"brinkmanship/scenes/screen"
	"brinkmanship/scenes/table"
)

// pause is how long a replay that plays itself rests on each step, at normal speed.
const pause = 1200 * time.Millisecond

// Screen shows a table whose connection is to a replay.
type Screen struct {
	Host  screen.Host
	Table *table.Table
	// Close goes back to where the player came from, and PlayOn starts a copy from the point that is shown.
	Close, PlayOn func()

	playing bool
	due     time.Time
}

func (r *Screen) at() *seat.ReplayPoint { return r.Table.Told().Replay }

// Name is what the page's status calls it.
func (r *Screen) Name() string { return "replay" }

// Update steps on, if the replay is playing itself.
func (r *Screen) Update(now time.Time) ui.Activity {
	stepped := r.playing && !now.Before(r.due) && r.Table.Layers() == 0
	if stepped {
		r.Table.Send(seat.Request{Kind: seat.Step, Count: 1})
		r.playing = r.at().Point < r.at().Last
		r.due = now.Add(max(pause/12, r.Host.Settings().Speed.Scale(pause)))
	}
	return ui.Activity{Changed: r.Table.Update(now).Changed || stepped, Busy: r.playing}
}

// send stops any playing, and then makes a request.
func (r *Screen) send(request seat.Request) {
	r.playing = false
	r.Table.DropHint()
	r.Table.Send(request)
}

// by returns the work of a control that moves through the game.
func (r *Screen) by(kind seat.Kind, count int) func() {
	return func() { r.send(seat.Request{Kind: kind, Count: count}) }
}

func (r *Screen) togglePlaying() {
	playing := !r.playing
	if playing && r.at().Point == r.at().Last {
		r.send(seat.Request{Kind: seat.Seek})
	}
	r.Table.DropHint()
	r.playing = playing
}

// Press handles a key.
func (r *Screen) Press(key ui.Key) {
	keys := map[ui.Key]func(){
		ui.Escape: r.Close, ui.Space: r.togglePlaying,
		ui.ArrowLeft: r.by(seat.Step, -1), ui.ArrowRight: r.by(seat.Step, 1), "[": r.by(seat.StepTurn, -1), "]": r.by(seat.StepTurn, 1),
	}
	if do := keys[key]; do != nil && r.Table.Layers() == 0 {
		do()
	} else {
		r.Table.Press(key)
	}
}

// Takes has the arrows step through the game, unless they are steering the focus.
func (r *Screen) Takes(key ui.Key) bool {
	return (key == ui.ArrowLeft || key == ui.ArrowRight) && r.Table.Name() == "table" && r.Host.Stage().Focus() == ""
}

// Layers counts the table's.
func (r *Screen) Layers() int { return r.Table.Layers() }

// Back closes the table's menu, or else the replay.
func (r *Screen) Back() { r.Press(ui.Escape) }

// Where says which point of the game is shown.
func (r *Screen) Where() string {
	at := r.at()
	where := fmt.Sprintf("%s · move %d of %d", words.TurnTitle(r.Table.Told().Turn), at.Point, at.Last)
	if at.Told {
		where += " · log only: the rules have changed"
	}
	return where
}

// Build draws the table above the scrubber.
func (r *Screen) Build(root *ui.Node, f *ui.Frame) {
	const gap, row = 6, forms.ControlHeight + 6
	area, rows := root.Bounds(), 1.0
	if area.W < forms.NarrowWidth {
		rows = 3
	}
	bar := area.CutBottom(rows*row + gap)
	r.Table.Build(root.Child(area), f)
	f.KeepClear += bar.H
	if r.Table.Name() != "table" {
		return
	}
	n := root.Add(&ui.Node{Box: bar, Solid: true, TipsAbove: true, Rank: 1})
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
		track.H, stepBox.H = forms.ControlHeight, forms.ControlHeight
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

func (r *Screen) stepButtons() []ui.Button {
	buttons := []ui.Button{
		{Key: "turn back", Label: "« Turn", OnClick: r.by(seat.StepTurn, -1), Tip: ui.NewTip("Back a turn", "Key: [")},
		{Key: "step back", Label: "← Step", OnClick: r.by(seat.Step, -1), Tip: ui.NewTip("Back a step", "Key: ←")},
		{Key: "play", Label: "Play", OnClick: r.togglePlaying, Tip: ui.NewTip("Play or pause", "Key: Space")},
		{Key: "step on", Label: "Step →", OnClick: r.by(seat.Step, 1), Tip: ui.NewTip("On a step", "Key: →")},
		{Key: "turn on", Label: "Turn »", OnClick: r.by(seat.StepTurn, 1), Tip: ui.NewTip("On a turn", "Key: ]")},
	}
	if r.playing {
		buttons[2].Label, buttons[2].Tone = "Pause", ui.Selected
	}
	return buttons
}

func (r *Screen) otherButtons(roomy bool) []ui.Button {
	viewer := ui.Button{Key: "viewer", Label: "As spectator", Size: 13,
		Tip: ui.NewTip("Whose view is shown", "Other players' secrets stay hidden until the game is over.")}
	viewers, shown := r.at().Viewers, r.Table.Told().Seat
	if shown != rules.Nobody {
		viewer.Label = "As " + r.Table.SeatName(shown)
	}
	if len(viewers) > 1 {
		viewer.OnClick = func() {
			r.send(seat.Request{Kind: seat.Watch, Seat: viewers[(slices.Index(viewers, shown)+1)%len(viewers)]})
		}
	}
	playOn := ui.Button{Key: "play on", Label: "Play on", Size: 13, Tone: ui.Primary,
		Tip: ui.NewTip("Play on from here", "Starts a copy with new dice. The original stays as it is.")}
	if roomy {
		playOn.Label = "Play on from here"
	}
	if r.at().CanPlayOn {
		playOn.OnClick = r.PlayOn
	}
	return []ui.Button{viewer, playOn, {Key: "close replay", Label: "Close", Size: 13, OnClick: r.Close}}
}

// buildScrubber draws the game as a line, with a tick for each turn. The line is cut
// into slices, each of which knows the point at which a click or a drag on it starts.
func (r *Screen) buildScrubber(n *ui.Node) {
	const knob, parts = 8, 100
	area := n.Bounds().Inset(knob, 0)
	n.Label(area.CutTop(20), ui.Centre, forms.Help, r.Where())
	length := float64(max(1, r.at().Last))
	xOf := func(point int) float64 { return area.X + area.W*float64(point)/length }
	seek := func(x float64) {
		if point := max(0, min(r.at().Last, int(math.Round((x-area.X)/area.W*length)))); point != r.at().Point {
			r.by(seat.Seek, point)()
		}
	}
	y := area.Centre().Y
	n.Fill(ui.Box(area.X, y-2.5, area.W, 5), 2.5, ui.Raised)
	n.Fill(ui.Box(area.X, y-2.5, xOf(r.at().Point)-area.X, 5), 2.5, ui.Accent)
	for _, start := range r.at().Turns {
		n.Fill(ui.Around(ui.Pt(xOf(start), y), 1.5, 13), 0, ui.Muted)
	}
	n.Fill(ui.Around(ui.Pt(xOf(r.at().Point), y), 2*knob, 2*knob), knob, ui.Bright)
	for i, box := range n.Bounds().Columns(parts+1, 0) {
		x := box.Centre().X
		n.Add(&ui.Node{Key: fmt.Sprint("scrub ", i), Box: box, OnClick: func() { seek(x) }, OnDrag: func(by ui.Point) {
			x += by.X
			seek(x)
		}})
	}
}
