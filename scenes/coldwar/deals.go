package coldwar

import (
	"strings"

	"brinkmanship/engine/seat"
	"brinkmanship/engine/ui"
	"brinkmanship/scenes/board"
)

// dealVerbs have a caption for their button, and a question for the rivals' buttons to answer.
var dealVerbs = [...]struct{ id, caption, question string }{
	{"offer", "Offer a deal", "To whom?"}, {"ask", "Ask for SP", "From whom?"}, {"give", "Give SP", "To whom?"},
}

func dealKey(verb string) string { return "deal " + verb }

// isDeal reports whether a move is an offer, a request or a gift that stands beside another question.
func (b *Board) isDeal(o seat.Option) bool {
	verb, _, _ := strings.Cut(o.Name, " ")
	return b.view.Dealing && (verb == "offer" || verb == "ask" || verb == "give")
}

// partners are the rivals with whom a verb of dealing is open.
func (b *Board) partners(s *board.Surface, verb string) (partners []power) {
	for _, partner := range b.powers {
		if o, open := optionNamed(s, verb+" "+partner.id); open && b.isDeal(o) {
			partners = append(partners, partner)
		}
	}
	return partners
}

// buildDeals sets a button each for offers, requests and gifts. The one that is pressed lists the rivals beneath it.
func (b *Board) buildDeals(n *ui.Node, area *ui.Rect, s *board.Surface) {
	const gap, height = 4, 26
	var buttons []ui.Button
	question := ""
	for _, verb := range dealVerbs {
		if len(b.partners(s, verb.id)) == 0 {
			continue
		}
		button := ui.Button{Key: dealKey(verb.id), Label: verb.caption, Size: 12, OnClick: func() { b.dealVerb = verb.id }}
		if verb.id == b.dealVerb {
			button.Tone, button.OnClick, question = ui.Selected, func() { b.dealVerb = "" }, verb.question
		}
		buttons = append(buttons, button)
	}
	if len(buttons) == 0 {
		return
	}
	for i, box := range area.CutTop(ui.Reach(height)).Columns(len(buttons), gap) {
		n.Button(box, buttons[i])
	}
	if area.CutTop(gap); question == "" {
		return
	}
	n.Label(area.CutTop(16), ui.Left, panelNote, question)
	partners := b.partners(s, b.dealVerb)
	for i, box := range area.CutTop(ui.Reach(height)).Columns(len(partners), gap) {
		o, _ := optionNamed(s, b.dealVerb+" "+partners[i].id)
		move := s.MoveButton(o, ui.Plain)
		button := n.Add(&ui.Node{Key: move.Key, Name: o.Label, Box: box, Glow: 4, OnClick: move.OnClick, Tip: move.Tip.Node, TipGap: box.X - area.X})
		face := button.Add(&ui.Node{Part: ui.Unread})
		face.Fill(button.Bounds(), 5, partners[i].ink)
		face.Label(button.Bounds().Inset(3, 0), ui.Centre, ui.Narrow.At(12.5, ui.White), partners[i].name)
	}
	area.CutTop(gap)
}
