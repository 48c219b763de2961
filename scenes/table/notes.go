package table

import (
	"brinkmanship/assets"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
	"brinkmanship/scenes/board"
)

// buildPeek is the handle of the notes. It names the card or the hand, and says what happened last.
func (s *sidebar) buildPeek(n *ui.Node) {
	open := s.sheet.showing() == notesSheet
	n.Key, n.Glow, n.Selected, n.Name = peekKey, 4, open, "Card and log"
	n.OnClick = func() { s.targets.toggleSheet(notesSheet) }
	n.Fill(n.Bounds(), 0, ui.Panel)
	n.Fill(ui.Box(0, 0, n.Box.W, 1), 0, ui.Raised)
	area, icon := n.Bounds().Inset(compactMargin, 7), ui.Icon(assets.Up)
	heading, line := s.latest()
	switch face, resolving := s.board.Card(); {
	case open:
		icon, heading, line = assets.Down, "Back to the board", ""
	case resolving:
		n.Fill(area.CutLeft(6), 2, ui.Lighten(face.Ink))
		area.CutLeft(8)
		heading = face.Name
	case s.info.SecretHands:
		heading = "Hand and log"
	}
	n.Icon(area.CutRight(28).Centre(), 22, icon, ui.Bright)
	if len(s.targets.litIDs(rules.Card)) > 0 && !open {
		n.Fill(ui.Around(area.CutRight(14).Centre(), 8, 8), 4, ui.Accent)
	}
	small, large := ui.Regular.At(12, ui.Muted), ui.Bold.At(13.5, ui.Bright)
	if s.question != nil && s.recap.current && !open && len(s.recap.changes) > 0 {
		line = s.recap.gist(small, area.W)
	}
	if line != "" {
		n.Label(area.CutBottom(16), ui.Left, small, small.Opening(line, area.W))
	}
	n.Label(area, ui.Left, large, large.Opening(heading, area.W))
}

// buildNotes sets the board's panel, the card, the dice and the hand above the log, or beside it where there is room.
func (s *sidebar) buildNotes(n *ui.Node, surface *board.Surface) {
	const twoColumns, logShare = 500, 0.25
	area := n.Bounds().Inset(compactMargin, 4)
	box, room := area, area.H*(1-logShare)
	if area.W >= twoColumns {
		box.W, room = min(340, area.W*0.55), area.H
	}
	most := area.H
	// On a short sheet the log gives way to the hand.
	if area.W < twoColumns && (len(s.held()) == 0 || area.H > leastForHand) {
		most -= leastLog
	}
	stack := s.stack(surface, ui.Pt(box.W, room), most)
	switch {
	case stack.Box.H == 0:
	case area.W >= twoColumns:
		area.CutLeft(box.W + 12)
	default:
		box = area.CutTop(min(stack.Box.H, most))
	}
	if box.W += compactMargin; stack.Box.H > 0 {
		contents, _ := s.sheet.notes.View(n, box, stack.Box.H)
		contents.Add(stack)
	}
	s.buildHistory(n, area)
}

// leastForHand is the height in which a hand can be read without scrolling.
const leastForHand = 330

// stack is what lies above the log. It aims to fit a size, and is taller rather than leave out a rule.
// Beyond the most that can be seen at once it scrolls, so a hand that must be played comes first.
func (s *sidebar) stack(surface *board.Surface, size ui.Point, most float64) *ui.Node {
	const leastForPanel, roomForRules = 420, 2000
	above, area := &ui.Node{}, ui.Box(0, 0, size.X, max(size.Y, leastForPanel))
	if paneller, ok := s.board.(board.Paneller); ok {
		paneller.Panel(above, &area, surface)
	}
	roll := s.roll()
	if face, resolving := s.board.Card(); resolving {
		room := size.Y - area.Y - 6 - float64(min(1, len(roll.Faces))*diceTrayHeight)
		card := face.Fitted(ui.Pt(area.W, room), roomForRules)
		s.deal(above, surface.Frame, card, area.CutTop(card.Box.H+6))
	}
	if len(roll.Faces) > 0 {
		s.drawDiceTray(above.Child(area.CutTop(diceTrayHeight)), surface.Frame, roll)
	}
	playable, height := len(s.targets.litIDs(rules.Card)) > 0, most-area.Y
	if playable && s.shape.narrow || height < leastForHand && (playable || !s.shape.notesShown) {
		height = roomForRules
	}
	// The hand is cut from the bottom of an empty box, and so lies above its own origin.
	cards, room := &ui.Node{}, ui.Box(0, 0, size.X, 0)
	s.hand.cut(cards, &room, surface, height, roomForRules)
	handHeight := -room.H
	n := ui.NewNode(ui.Box(0, 0, size.X, area.Y+handHeight))
	if hidden := area.Y+min(handHeight, leastForHand/2) > most; hidden && playable && !s.targets.onBoard {
		n.Place(cards, 0, handHeight)
		n.Place(above, 0, handHeight)
	} else {
		n.Add(above)
		n.Place(cards, 0, n.Box.H)
	}
	return n
}
