package coldwar

import (
	"brinkmanship/engine/ui"
)

var phasesBox = ui.Box(8, 8, 340, 24)

// drawPhases shows the round of a turn, with the present phase in the colour of whoever is playing it.
func (b *Board) drawPhases(n *ui.Node) {
	if b.view.Turn == 0 || b.view.Phase == "over" {
		return
	}
	active, _ := powerOf(b.view.Active)
	n.Solid = true
	n.Fill(n.Bounds(), 6, ui.Fade(ui.Panel, 0.85))
	phases := []string{"event", "purchase", "maneuver", "action", "growth"}
	boxes := n.Bounds().Inset(2, 2).Columns(len(phases), 2)
	for i, id := range phases {
		for _, phase := range b.guide.Phases {
			if phase.ID != id {
				continue
			}
			cell := n.Add(&ui.Node{Key: "phase " + id, Box: boxes[i], Tip: ui.NewTip(phase.Name, phase.Help).Node})
			style := ui.Bold.At(11, ui.Faint)
			if id == b.view.Phase {
				cell.Fill(cell.Bounds(), 4, active.ink)
				style.Color = ui.White
			}
			cell.Label(cell.Bounds(), ui.Centre, style, phase.Name)
		}
	}
}
