package coldwar

import (
	"brinkmanship/engine/ui"
	"brinkmanship/game/coldwar"
	"brinkmanship/scenes/board"
)

// leastForPhases is the width of a map that has room for them along its top.
const leastForPhases = 900

var phasesBox = ui.Box(8, 8, 340, 24)

var setupRounds = []coldwar.PhaseGuide{
	{ID: "vital", Name: "1 Vital regions", Help: "In three rounds, each power picks regions that its rivals will have to defend."},
	{ID: "post", Name: "2 Placement", Help: "Each power is dealt a hand, and then places its diplomats and agents one at a time, free."},
	{ID: "opening", Name: "3 First purchases", Help: "Each power in turn buys one marker or military presence, until all have stopped."},
}

// drawPhases shows the rounds of setup or of a turn, with the present one in the colour of whoever is playing it.
func (b *Board) drawPhases(n *ui.Node) {
	phases, now := b.guide.Phases, b.view.Phase
	if b.view.Turn == 0 {
		phases, now = setupRounds, b.view.Draft
	} else if now == "over" {
		return
	}
	active, _ := b.powerOf(b.view.Active)
	n.Solid = true
	n.Fill(n.Bounds(), 6, ui.Panel)
	for i, box := range n.Bounds().Inset(2, 2).Columns(len(phases), 2) {
		phase := phases[i]
		cell := n.Add(&ui.Node{Key: "phase " + phase.ID, Box: box, Selected: phase.ID == now, Tip: ui.NewTip(phase.Name, phase.Help).Node})
		if event, drawn := b.faces[b.view.Event]; drawn && phase.ID == "event" {
			cell.Tip = event.Whole
		}
		style := ui.Bold.At(11, ui.Faint)
		if cell.Selected {
			cell.Fill(cell.Bounds(), 4, active.ink)
			style.Color = ui.White
		}
		cell.Label(cell.Bounds(), ui.Centre, style, phase.Name)
	}
}

// drawOrdersButton keeps the standing orders one click from the map.
func drawOrdersButton(n *ui.Node, s *board.Surface) {
	if s.Viewer() < 0 {
		return
	}
	button := ui.Button{Key: "orders", Label: "Standing orders", Aside: "S", Size: 12, OnClick: s.Orders().Open}
	button.Tip = ui.NewTip(button.Label, "Choose when you are asked about cards, entry and loans, and what is answered for you.")
	n.Button(ui.Box(n.Box.W-button.Width()-phasesBox.X, phasesBox.Y, button.Width(), ui.Reach(phasesBox.H)), button)
}
