package newcoldwar

import (
	"fmt"
	"slices"

	"brinkmanship/assets"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/game/newcoldwar"
	"brinkmanship/scenes/board"
	"brinkmanship/scenes/parts/cards"
	"brinkmanship/scenes/parts/signs"
)

// Panel shows, beside the map, the leftover pile, a scoring that has just been made, or the round's cards.
func (b *Board) Panel(n *ui.Node, area *ui.Rect, s *board.Surface) {
	v := b.view
	revealed := slices.ContainsFunc(v.Table, func(p newcoldwar.PlayView) bool { return p.Status != "choosing" && p.Status != "sealed" })
	switch scored := v.Scoring != nil && (v.Scoring.Turn == v.Turn || v.Scoring.Turn == v.Turn-1 && v.Round <= 1); {
	case len(v.Offered) > 0:
		b.buildLeftovers(n, area, s)
	case revealed && v.Round != beforeRounds && v.Round != afterRounds:
		b.buildPlays(n, area, s, fmt.Sprintf("Round %d, in order of play", v.Round), v.Table)
	case scored:
		signs.Panel(n, area, ui.Raised, func(n *ui.Node, room *ui.Rect) { drawScoring(n, room, v.Scoring, "panel") })
	case revealed:
		b.buildPlays(n, area, s, "Last round", v.Table)
	case len(v.LastRound) > 0:
		b.buildPlays(n, area, s, "Last round", v.LastRound)
	}
}

func (b *Board) buildPlays(n *ui.Node, area *ui.Rect, s *board.Surface, title string, plays []newcoldwar.PlayView) {
	signs.Caption(n, area.CutTop(18), ui.Left, title)
	for _, play := range plays {
		height := 22.0
		if b.mayStopAt(play) {
			height = ui.Reach(height)
		}
		b.drawPlay(n.Child(area.CutTop(height)), s, play)
		area.CutTop(2)
	}
	area.CutTop(4)
}

// drawPlay is one line of a round: who played which card and how, and a switch to stop at it.
func (b *Board) drawPlay(n *ui.Node, s *board.Surface, play newcoldwar.PlayView) {
	player, _ := powerOf(play.Power)
	face, area := b.faces[play.Card], n.Bounds()
	n.Fill(area, 4, ui.Shelf)
	if play.Status == "resolving" {
		n.Outline(area, 4, 1.25, ui.Lighten(player.ink))
	}
	if b.mayStopAt(play) {
		order := newcoldwar.StopAt(play.Card)
		stop := ui.Button{Key: order, Label: "Stop at " + face.Name, Icon: assets.Pause, Tone: ui.Quiet, OnClick: func() { s.Mark(order, !s.Marked(order)) }}
		stop.Tip = ui.NewTip("Stop here", "Ask me whether to veto this card, whatever my standing orders say.")
		if s.Marked(order) {
			stop.Tone = ui.Selected
		}
		n.Button(area.CutRight(area.H), stop)
	}
	line := n.Add(&ui.Node{Key: "play " + play.Power, Box: area, Tip: face.Whole})
	area = line.Bounds().Inset(5, 0)
	player.drawName(line, area.CutLeft(58), 11)
	area.CutRight(line.Label(area, ui.Right, ui.Narrow.At(11.5, ui.Muted), mode(play)) + 5)
	style := ui.Narrow.At(12.5, ui.Bright)
	if play.Status == "done" {
		style.Color = ui.Muted
	}
	line.Label(area, ui.Left, style, style.Opening(face.Name, area.W))
}

func (b *Board) mayStopAt(play newcoldwar.PlayView) bool {
	me := indexOf(b.view.Viewer)
	return play.Vetoable && play.Status == "waiting" && me >= 0 && len(b.view.Powers[me].Vetoes) > 0 && !b.view.Powers[me].Vetoed
}

func mode(play newcoldwar.PlayView) string {
	switch {
	case play.VetoedBy != "":
		return "vetoed"
	case play.Mode == "event":
		return "as event"
	case play.Event:
		return words.Count(play.Value, "OP") + " + event"
	}
	return "for " + words.Count(play.Value, "OP")
}

// Offers says that the panel has the buttons for taking a leftover card.
func (b *Board) Offers(o seat.Option) bool {
	return o.Target.Kind == rules.Card && slices.Contains(b.view.Offered, o.Target.ID)
}

// Uncover has nothing to click first.
func (b *Board) Uncover(seat.Option) (string, bool) { return "", false }

func (b *Board) buildLeftovers(n *ui.Node, area *ui.Rect, s *board.Surface) {
	signs.Caption(n, area.CutTop(18), ui.Left, "The leftover pile")
	for row := range slices.Chunk(cards.Pick(b.faces, b.view.Offered), 2) {
		for i, box := range area.CutTop(ui.Reach(30)).Inset(3, 0).Columns(2, 7)[:len(row)] {
			slip := n.Add(row[i].Slip(box))
			slip.Key, slip.Name, slip.Tip = "leftover "+row[i].ID, row[i].Name, row[i].Whole
			for _, o := range s.Options() {
				if b.Offers(o) && o.Target.ID == row[i].ID {
					take := s.MoveButton(o, ui.Offered)
					slip.Key, slip.Name, slip.OnClick, slip.Glow = take.Key, take.Label, take.OnClick, 4
					slip.Outline(slip.Bounds().Inset(-2, -2), 5, 2, ui.Accent)
				}
			}
		}
		area.CutTop(6)
	}
}
