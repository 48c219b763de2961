package coldwar

import (
	"brinkmanship/engine/ui"
	"brinkmanship/game/coldwar"
	"brinkmanship/scenes/board"
	"brinkmanship/scenes/parts/signs"
)

// buildReference explains the turn, the pieces and the actions, in the guide's words.
func (b *Board) buildReference(n *ui.Node, _ *board.Surface) {
	const margin, narrowest = 16, 280
	n.Fill(n.Bounds(), 0, ui.Sea)
	text, area := &ui.Node{}, ui.Box(margin, 6, n.Box.W-2*margin, 0)
	sections := []func(*ui.Node, *ui.Rect){b.explainTurn, b.explainPieces, b.explainVerbs}
	columns, depth := area.Columns(max(1, min(len(sections), int(area.W/narrowest))), 24), 0.0
	for i, section := range sections {
		column := &columns[i*len(columns)/len(sections)]
		section(text, column)
		depth = max(depth, column.Y)
	}
	page, _ := b.reference.View(n, n.Bounds(), depth+10)
	page.Add(text)
}

func (b *Board) explainTurn(n *ui.Node, area *ui.Rect) {
	signs.Caption(n, area.CutTop(30), ui.Left, "The aim")
	signs.Note(n, area, "Score the most", "Strategic points (SP) pay for everything. At the end you score those that you have left, and more for each control marker.")
	signs.Note(n, area, "Build step by step", "A diplomat founds a faction. That allows a factory and grows into an alliance, which leads to political or economic control.")
	signs.Caption(n, area.CutTop(30), ui.Left, "The turn")
	for _, phase := range b.guide.Phases {
		signs.Note(n, area, phase.Name, phase.Help)
	}
	signs.Note(n, area, "Links", linkHelp)
	signs.Note(n, area, "Deals", "In your own turn you can make each rival one offer. No rule enforces a promise, but everyone sees who breaks one.")
	signs.Caption(n, area.CutTop(30), ui.Left, "A plate on the map")
	signs.Note(n, area, "The number", "What a factory earns there. It takes the colour of a power to which the region is vital.")
	signs.Note(n, area, "The name", "It takes the colour of whoever rules there. Dots above it count the actions taken this phase.")
	signs.Note(n, area, "The land", "A region stands for several countries, which its plate lists when you point at it.")
}

func (b *Board) explainPieces(n *ui.Node, area *ui.Rect) {
	const counter = 22
	signs.Caption(n, area.CutTop(30), ui.Left, "The pieces")
	for _, piece := range b.guide.Pieces {
		drawLegend(n, area, counter, piece, answerInk, piece.Help)
		area.CutTop(6)
	}
}

// drawLegend sets a counter beside its name and some words, and cuts them from the top of area.
func drawLegend(n *ui.Node, area *ui.Rect, side float64, piece coldwar.PieceGuide, face ui.Color, words string) {
	text := *area
	drawCounter(n, ui.Box(text.CutLeft(side+7).X, area.Y, side, side), piece.ID, face, ui.White)
	signs.Note(n, &text, piece.Name, words)
	area.CutTop(max(side, text.Y-area.Y))
}

func (b *Board) explainVerbs(n *ui.Node, area *ui.Rect) {
	signs.Caption(n, area.CutTop(30), ui.Left, "What you can do in a place")
	for _, verb := range b.guide.Verbs {
		signs.Note(n, area, verb.Verb, verb.Help)
	}
}
