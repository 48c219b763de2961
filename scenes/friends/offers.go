package friends

import (
	"strings"

	"brinkmanship/engine/seat"
	"brinkmanship/engine/ui"
	"brinkmanship/game"
)

// offerMoves returns the moves of the seat's question that answer an offer, or else those that start one.
func (v *Visit) offerMoves() (moves []seat.Option, answers bool) {
	q := v.Status.Question
	entry, err := game.Find(v.Status.Room.Game)
	if q == nil || err != nil || entry.Info().OfferMove == "" {
		return nil, false
	}
	if q.Kind == entry.Info().OfferPrompt {
		return q.Options, true
	}
	for _, option := range q.Options {
		if word, _, _ := strings.Cut(option.Name, " "); word == entry.Info().OfferMove {
			moves = append(moves, option)
		}
	}
	return moves, false
}

// buildOffers cuts from the bottom of area the buttons that answer or start an offer. Its terms are then named at the table, where the map is.
func (c *chat) buildOffers(n *ui.Node, area *ui.Rect) {
	moves, answers := c.offerMoves()
	var buttons []ui.Button
	for _, move := range moves {
		request := seat.Request{Kind: seat.Move, Question: c.Status.Question.Number, Move: move.Name}
		b := ui.Button{Key: "chat " + move.Name, Label: shown(move.Label), Size: 13, OnClick: func() {
			c.Client.Send(request)
			c.app.CloseDialog()
		}}
		if answers {
			b.Tone = ui.Offered
		}
		buttons = append(buttons, b)
	}
	if len(buttons) > 0 {
		cutRows(n, area, buttons)
	}
}

// cutRows sets buttons in as many rows as they need, at the bottom of area.
func cutRows(n *ui.Node, area *ui.Rect, buttons []ui.Button) {
	rows, measure := &ui.Node{}, ui.Box(0, 0, area.W, 0)
	rows.Row(&measure, 32, buttons...)
	rows.Box = area.CutBottom(measure.Y)
	n.Add(rows)
	area.CutBottom(ui.ButtonGap)
}
