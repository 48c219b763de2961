package coldwar

import (
	"brinkmanship/engine/ui"
	"brinkmanship/scenes"
	"brinkmanship/scenes/signs"
)

// buildReference explains the turn, the pieces and the actions, in the guide's words.
func (b *Board) buildReference(n *ui.Node, _ *scenes.Surface) {
	const margin, counter, gap = 18, 22, 4
	n.Fill(n.Bounds(), 0, ui.Sea)
	text, columns := &ui.Node{}, ui.Box(margin, 10, n.Box.W-2*margin, 0).Columns(3, 24)
	for i, title := range []string{"The turn", "The pieces", "What you can do in a place"} {
		signs.Caption(text, columns[i].CutTop(26), ui.Left, title)
	}
	turn, pieces, verbs := &columns[0], &columns[1], &columns[2]
	for _, phase := range b.guide.Phases {
		signs.Note(text, turn, phase.Name, phase.Help)
		turn.CutTop(gap)
	}
	signs.Note(text, turn, "Links", linkHelp)
	margins := pieces.CutLeft(counter + 8)
	for _, piece := range b.guide.Pieces {
		drawCounter(text, ui.Box(margins.X, pieces.Y, counter, counter), piece.ID, actionInk, ui.White)
		signs.Note(text, pieces, piece.Name, piece.Help)
		pieces.CutTop(2 * gap)
	}
	for _, verb := range b.guide.Verbs {
		signs.Note(text, verbs, verb.Verb, verb.Help)
	}
	page, _ := b.reference.View(n, n.Bounds(), max(turn.Y, pieces.Y, verbs.Y)+10)
	page.Add(text)
}
