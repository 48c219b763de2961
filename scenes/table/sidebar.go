package table

import (
	"slices"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
	"brinkmanship/scenes/board"
)

const (
	diceTrayHeight = 44
	// To keep comfortableLog for the log, the card gives up its poster, and the hand's slips and the recap
	// grow slim. The card gives up its history and type size to keep leastLog.
	comfortableLog = 200
	leastLog       = 70
	handOfSlips    = 124
	recapHeight    = 38
	slimRecap      = 22
	choiceGap      = 4
)

// sidebar is what stands beside the board: its own panel, the card, the dice, the log and the hand.
type sidebar struct {
	*seating
	sheet   *sheet
	targets *targets
	news    *news
	hand    *hand
	history *history
	recap   *recap

	// choices is how far the panel of buttons has scrolled.
	choices ui.Scroll
}

// ask takes up a new question.
func (s *sidebar) ask() { s.choices.Reset() }

// draw stacks the board's own panel, the card, the dice, the log, the hand and any buttons.
func (s *sidebar) draw(n *ui.Node, surface *board.Surface, buttons panelButtons) {
	f, area := surface.Frame, n.Bounds().Inset(8, 0)
	area.CutBottom(6)
	buttons.cut(n, &area, &s.choices)
	if paneller, ok := s.board.(board.Paneller); ok {
		paneller.Panel(n, &area, surface)
	}
	face, resolving := s.board.Card()
	leastCard := 0.0
	if resolving {
		leastCard = face.Fitted(ui.Pt(area.W, 0), 0).Box.H
	}
	slips := area.H - leastCard - comfortableLog
	switch playable := len(s.targets.litIDs(rules.Card)) > 0; {
	case playable:
		s.hand.cut(n, &area, surface, area.H-leastCard-leastLog, slips)
	case area.H-leastCard < leastLog+handOfSlips:
		// A hand that cannot be played gives way to the card and the log.
	case resolving:
		s.hand.cut(n, &area, surface, 0, slips)
	default:
		s.hand.cut(n, &area, surface, min(area.H/2, slips), slips)
	}
	roll := s.roll()
	room := area.H - 6
	// The log shows the dice too, so their tray gives way to it.
	tray := len(roll.Faces) > 0 && room-leastCard-diceTrayHeight >= leastLog
	if tray {
		room -= diceTrayHeight
	}
	if resolving {
		card := face.Fitted(ui.Pt(area.W, room-comfortableLog), room-leastLog)
		s.deal(n, f, card, area.CutTop(card.Box.H+6))
	}
	if tray {
		s.drawDiceTray(n.Child(area.CutTop(diceTrayHeight)), f, roll)
	}
	s.buildHistory(n, area)
}

// deal slides a card in to the top of a box.
func (s *sidebar) deal(n *ui.Node, f *ui.Frame, card *ui.Node, box ui.Rect) {
	card.Part = ui.Unread
	n.Place(card, box.X+(1-s.news.dealt.Progress(f))*sidebarWidth, box.Y)
}

// buildHistory sets the log over the summary of what has happened, where there is room for both.
func (s *sidebar) buildHistory(n *ui.Node, area ui.Rect) {
	height := ui.Reach(recapHeight)
	if area.H-height < comfortableLog {
		height = ui.Reach(slimRecap)
	}
	if s.recap.shown() && area.H-height >= leastLog {
		s.recap.buildLine(n.Child(area.CutBottom(height)))
	}
	area.W += 6
	s.history.draw(n, area)
}

// roll is the board's last, captioned by the log once the board no longer says what it was for.
func (s *sidebar) roll() board.Roll {
	roll := s.board.Dice("")
	for _, e := range slices.Backward(s.log) {
		if roll.Caption != "" || len(roll.Faces) == 0 {
			break
		}
		if showsDice(e) {
			roll.Caption = e.Text.WithoutDice()
		}
	}
	return roll
}

func showsDice(e rules.Entry) bool { return len(e.Dice) > 0 }

func (s *sidebar) drawDiceTray(n *ui.Node, f *ui.Frame, roll board.Roll) {
	tray := n.Bounds().Inset(0, 2)
	n.Fill(tray, 7, ui.Shelf)
	area := tray.Inset(6, 5)
	side := min(area.H, area.W*0.55/float64(len(roll.Faces))/1.16)
	n.Part = ui.Unread
	area.CutLeft(s.news.drawDice(n, f, area.Inset(0, (area.H-side)/2), roll.Faces) + 4)
	caption := ui.Flow([]ui.Run{{Words: roll.Caption, Style: ui.Regular.At(12, ui.Bright)}}, area.W, 14)
	if caption.Lines > 2 {
		caption = ui.Flow([]ui.Run{{Words: roll.Caption, Style: ui.Regular.At(10.5, ui.Bright)}}, area.W, 12)
	}
	n.Text(area.X, area.Centre().Y-caption.Size.Y/2, caption)
}
