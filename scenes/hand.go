package scenes

import (
	"slices"
	"time"

	"brinkmanship/assets"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
	"brinkmanship/scenes/cards"
	"brinkmanship/scenes/signs"
)

// takeSeatMove is what the page's buttons call the end of a hand-over, and takeSeatKey its control.
const takeSeatMove, takeSeatKey = "hand-over", "take seat"

func (t *table) secretive() bool {
	_, ok := t.board.(Secretive)
	return ok
}

func (t *table) hand() []cards.Face {
	if board, ok := t.board.(Secretive); ok {
		return board.Hand()
	}
	return nil
}

func (t *table) inHand(target rules.Target) bool {
	return target.Kind == rules.Card && slices.ContainsFunc(t.hand(), func(f cards.Face) bool { return f.ID == target.ID })
}

// buildHand cuts the viewer's cards from the bottom of area. They show their rules if those fit a height.
func (t *table) buildHand(n *ui.Node, area *ui.Rect, s *Surface, height float64) {
	const caption, ring = 20, 3
	held, height := cards.Hand(t.hand(), ui.Pt(area.W-2*ring, height-caption))
	if len(held) == 0 {
		return
	}
	box := area.CutBottom(height+caption).Inset(ring, 0)
	title := "Your hand"
	if t.session.HandsOver() {
		title += ", " + t.seatName(t.session.Viewer)
	}
	signs.Caption(n, box.CutTop(caption), ui.Left, title)
	hand := n.Add(&ui.Node{Box: box, Rank: answersRank, Part: ui.Unread})
	for _, card := range held {
		card.Node.TipGap = card.Node.Box.X
		s.Target(hand.Add(card.Node), rules.Target{Kind: rules.Card, ID: card.ID})
	}
}

// playing is the seat that is shown to be at work. In a game with hands that is
// never one that is only being asked whether to react.
func (t *table) playing() rules.Seat {
	s := t.session
	if !s.Replaying() && (!t.secretive() || !s.Running()) {
		return s.Match.State().Actor()
	}
	for _, e := range slices.Backward(s.Log) {
		if e.Level != rules.Line {
			return e.Seat
		}
	}
	return rules.Nobody
}

func (t *table) handingOver() bool { return t.session.Awaited != rules.Nobody }

func (t *table) handOverPrompt() (text, hint string) {
	return "Pass the screen to " + t.seatName(t.session.Awaited) + ".", "Until then the table shows only what everyone may see."
}

func (t *table) takeSeatButton() ui.Button {
	return ui.Button{Key: takeSeatKey, Label: t.seatName(t.session.Awaited) + ": show my cards", Tone: ui.Primary, OnClick: t.takeSeat}
}

func (t *table) takeSeat() {
	t.handOverPutAside = false
	t.session.TakeSeat()
	t.catchUp(time.Now())
}

// buildHandOver has no key and ignores clicks beside it, so that the last player's
// repeated press cannot open the next one's hand.
func (t *table) buildHandOver(root *ui.Node) {
	const margin, banner = 24, 104
	seat, width := t.session.Awaited, min(520, root.DialogRoom().X)
	body, area := &ui.Node{}, ui.Box(margin, 20, width-2*margin, 0)
	body.Icon(ui.Pt(width-margin-30, banner/2), 60, assets.Cards, ui.Paper)
	body.Label(area.CutTop(20), ui.Left, ui.Regular.At(14, ui.White), "Pass the screen to")
	name := area.CutTop(48)
	name.CutRight(64)
	body.Label(name, ui.Left, ui.Title.At(min(38, width/12), ui.White), t.seatName(seat))
	area.CutTop(36)
	body.Paragraph(&area, ui.Regular.At(14.5, ui.Muted), "All secrets are hidden, so anyone may look at the table now. Everyone else should look away before the cards are shown.")
	area.CutTop(16)
	look, buttons := ui.Button{Key: "look", Label: "Look at the table", OnClick: func() { t.handOverPutAside = true }}, area.CutTop(44)
	body.Button(buttons.CutLeft(min(150, buttons.W/3)), look)
	buttons.CutLeft(10)
	body.Button(buttons, t.takeSeatButton())

	n := root.Dialog(ui.Pt(width, area.Y+20), nil)
	n.FillTop(ui.Box(0, 0, width, banner), 12, t.board.Ink(seat))
	n.Add(body)
}
