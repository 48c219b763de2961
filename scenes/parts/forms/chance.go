package forms

import (
	"cmp"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
)

var chanceHelp = map[string]string{
	rules.AutoChance:   "The program rolls the dice and draws the cards.",
	rules.ManualChance: "For playing on your own board: you enter each die and card, and get a checklist of the pieces to move.",
	rules.ManualDeals:  "You enter every card that is dealt, and so you see the bots' hands.",
}

// ChooseChance asks who rolls and draws. It takes and gives the words of [rules.Config.SetChance].
func ChooseChance(n *ui.Node, area *ui.Rect, info *rules.Info, chosen string, choose func(word string)) {
	chosen = cmp.Or(chosen, rules.AutoChance)
	o := rules.Option{ID: "chance", Title: "Dice and cards", Help: chanceHelp[chosen]}
	o.Values = []rules.Value{{ID: rules.AutoChance, Title: "The program"}, {ID: rules.ManualChance, Title: "I roll and draw"}}
	if info.SecretHands {
		if o.Values = append(o.Values, rules.Value{ID: rules.ManualDeals, Title: "I deal to the bots too"}); chosen == rules.ManualChance {
			o.Help += " The bots' secret cards stay with the program."
		}
	}
	Chooser(n, area, o, chosen, choose)
}

// NoteCardsByHand says what follows if a game's pack leaves any cards to be played by hand.
func NoteCardsByHand(n *ui.Node, area *ui.Rect, info *rules.Info) {
	if info.CardsByHand == 0 {
		return
	}
	n.Paragraph(area, ui.Bold.At(14, ui.Bright), words.Count(info.CardsByHand, "card")+" played by hand")
	n.Paragraph(area, Help, "Play stops at such a card, so that you can adjust the board as it says. "+
		"Bots cannot read it, and value it by its side alone. Such a pack cannot be played with friends far away.")
	area.CutTop(14)
}
