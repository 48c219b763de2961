package coldwar

import (
	"fmt"
	"slices"

	"brinkmanship/engine/ui"
	"brinkmanship/scenes/board"
	"brinkmanship/scenes/parts/cards"
)

var (
	answerInk    = ui.RGB(0x35596e)
	operationInk = ui.RGB(0x5a5526)
	eventInk     = ui.RGB(0x8a5a24)
)

func (b *Board) allFaces() map[string]cards.Face {
	faces := map[string]cards.Face{}
	lines := func(text []string) (lines []cards.Line) {
		for _, line := range text {
			lines = append(lines, cards.Line{Text: line})
		}
		return lines
	}
	for _, c := range b.guide.Cards {
		ink := answerInk
		if victim, ok := b.powerOf(c.Against); ok {
			ink = victim.ink
		} else if c.Operation {
			ink = operationInk
		}
		faces[c.ID] = cards.Face{
			ID: c.ID, Name: c.Name, Ink: ink, Theme: c.Theme, Lines: lines(c.Text),
			History: c.History, When: fmt.Sprint(c.Copies, " in the game"), Source: cards.Provenance(c.Source),
		}
	}
	for _, e := range b.guide.Events {
		faces[e.ID] = cards.Face{
			ID: e.ID, Name: e.Name, Ink: eventInk, Theme: e.Theme, Lines: lines(e.Text),
			History: e.History, When: "Event", Source: cards.Provenance(e.Source),
		}
	}
	return faces
}

// Face returns an action card or an event card by its id.
func (b *Board) Face(id string) (cards.Face, bool) {
	face, ok := b.faces[id]
	return face, ok
}

// Card is the event that opened this player turn, until the turn has moved on to the map. An auction or a deal takes its place.
func (b *Board) Card() (cards.Face, bool) {
	v := b.view
	if busy := v.Auction != nil || v.Offer != nil || b.dealVerb != ""; !busy && v.Turn > 0 && (v.Phase == "event" || v.Phase == "purchase") {
		return b.Face(v.Event)
	}
	return cards.Face{}, false
}

// Hand is the viewer's action cards.
func (b *Board) Hand() []cards.Face { return cards.Pick(b.faces, b.view.Hand) }

func explainEvent(face cards.Face) *ui.Tip {
	tip := &ui.Tip{Title: face.Name}
	for _, line := range face.Lines {
		tip.Lines = append(tip.Lines, ui.TipLine{Words: line.Text})
	}
	return tip
}

func (b *Board) buildCards(n *ui.Node, _ *board.Surface) {
	n.Fill(n.Bounds(), 0, ui.Sea)
	var seen, unseen []string
	for _, c := range b.view.Cards {
		seen = append(seen, slices.Repeat([]string{c.ID}, c.Seen)...)
		unseen = append(unseen, slices.Repeat([]string{c.ID}, c.Unseen)...)
	}
	b.browser.Build(n, []cards.Pile{
		{Title: "Actions unseen", Help: "These are in the deck or a rival's hand, or were discarded face down.", Cards: cards.Pick(b.faces, unseen)},
		{Title: "Actions seen", Help: "You have seen these go since the deck was last shuffled.", Cards: cards.Pick(b.faces, seen)},
		{Title: "Events to come", Help: "One of these opens each player turn, in an order that nobody knows.", Cards: cards.Pick(b.faces, b.view.EventDeck)},
		{Title: "Events seen", Help: "These have been drawn since the deck was last shuffled.", Cards: cards.Pick(b.faces, b.view.EventsSeen)},
	})
}
