package newcoldwar

import (
	"fmt"
	"strconv"

	"brinkmanship/engine/ui"
	"brinkmanship/game/newcoldwar"
	"brinkmanship/scenes/board"
	"brinkmanship/scenes/parts/art"
	"brinkmanship/scenes/parts/cards"
)

var kinds = map[string]string{"ordinary": "event", "negative": "negative event", "war": "war", "crisis": "crisis"}

func faceOf(c newcoldwar.CardGuide) cards.Face {
	owner, owned := powerOf(c.Owner)
	if !owned {
		owner.name = "Neutral"
	}
	face := cards.Face{
		ID: c.ID, Name: c.Name, Ink: owner.ink, Value: strconv.Itoa(c.Ops), Theme: art.Subject("newcoldwar", c.ID, c.Theme), History: c.History,
		When: fmt.Sprintf("%s · Decade %d", owner.name, c.Decade), Fate: "Returns", Source: cards.Provenance(c.Source),
	}
	if c.Lower > 0 {
		face.Value += fmt.Sprint("/", c.Lower)
	}
	if c.Unique {
		face.Fate = "Once only"
	}
	// The first line says whose card it is, which its colour alone would not.
	for i, line := range c.Lines {
		face.Lines = append(face.Lines, cards.Line{Depth: line.Depth, Text: line.Text})
		if i == 0 {
			face.Lines[0].Lead = owner.name + " " + kinds[c.Kind]
		}
	}
	return face
}

// Face returns a card by its id.
func (b *Board) Face(id string) (cards.Face, bool) {
	face, ok := b.faces[id]
	return face, ok
}

// Card is the card being resolved.
func (b *Board) Card() (cards.Face, bool) {
	for _, play := range b.view.Table {
		if play.Status == "resolving" {
			return b.Face(play.Card)
		}
	}
	return cards.Face{}, false
}

// Hand is the viewer's cards.
func (b *Board) Hand() []cards.Face { return cards.Pick(b.faces, b.view.Hand) }

func (b *Board) buildCards(n *ui.Node, _ *board.Surface) {
	n.Fill(n.Bounds(), 0, ui.Sea)
	v := b.view
	var known []cards.Face
	for _, card := range v.Known {
		face := b.faces[card.ID]
		if face.When = "In the " + card.Where + " pile"; indexOf(card.Where) >= 0 {
			face.When = "Held by " + powers[indexOf(card.Where)].name
		}
		known = append(known, face)
	}
	b.browser.Build(n, []cards.Pile{
		{Title: "Unseen", Help: "These are in the deck, in a rival's hand or face down in a pile.", Cards: cards.Pick(b.faces, v.Unseen)},
		{Title: "Your hand", Help: "Nobody else sees these.", Cards: b.Hand()},
		{Title: "Seen", Help: "These are face down, but you saw where they went.", Cards: known},
		{Title: "Played", Help: "These return when the deck is shuffled for the next decade.", Cards: cards.Pick(b.faces, v.Played)},
		{Title: "Removed", Help: "These are out of the game.", Cards: cards.Pick(b.faces, v.Removed)},
		{Title: "To come", Help: "These join the deck in a later decade.", Cards: cards.Pick(b.faces, v.Coming)},
	})
}
