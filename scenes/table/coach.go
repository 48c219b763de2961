package table

import (
	"fmt"
	"slices"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/ui"
	"brinkmanship/scenes/board"
)

// coach is the hint at a table.
type coach struct {
	*seating
	targets *targets

	thinking bool
	// suggestions are the coach's best moves for this question, and hint is the one that it points to.
	suggestions []seat.Suggestion
	hint        hint
}

// hint is a move that the coach points to. The zero value is none.
type hint struct {
	move, label, reason string
	// target is set in a replay, where the move cannot be played.
	target rules.Target
}

func (c *coach) active() bool { return c.thinking || c.hint != hint{} }

// buttons is the one for a hint, if there is a choice to make.
func (c *coach) buttons() []ui.Button {
	if c.question == nil || len(c.question.Options) < 2 || c.question.AsksLot() || c.engrossed() || c.apart() && !c.told.Company.Hints {
		return nil
	}
	b := ui.Button{Key: "hint", Label: "Hint", Aside: "H", OnClick: c.toggle}
	if c.active() {
		b.Tone = ui.Selected
	} else {
		b.Tip = ui.NewTip("Hint", "Shows the best three moves that the expert bot finds in your place, knowing only what you know.")
	}
	return []ui.Button{b}
}

func (c *coach) toggle() {
	switch {
	case c.replaying():
		c.hint = hint{}
	case c.active():
		c.send(seat.Request{Kind: seat.DropHint})
	case len(c.buttons()) > 0:
		c.send(seat.Request{Kind: seat.AskHint, Question: c.question.Number})
	}
}

// take shows the referee's hint, and turns to its best move if it is new.
func (c *coach) take(sent *seat.Hint) {
	if c.replaying() {
		return
	}
	var suggestions []seat.Suggestion
	if c.thinking = sent != nil && sent.Thinking && c.question != nil; sent != nil {
		suggestions = slices.DeleteFunc(append([]seat.Suggestion{sent.Suggestion}, sent.Others...), func(s seat.Suggestion) bool {
			_, legal := c.question.Option(s.Move)
			return !legal
		})
	}
	if !slices.Equal(suggestions, c.suggestions) {
		if c.suggestions, c.hint = suggestions, (hint{}); len(suggestions) > 0 {
			c.turnTo(0)
		}
	}
}

// turnTo points to one of the suggestions.
func (c *coach) turnTo(rank int) {
	s, lead := c.suggestions[rank], [...]string{"Hint: ", "Second best: ", "Next best: "}[min(rank, 2)]
	o, _ := c.question.Option(s.Move)
	c.hint = hint{move: o.Name, label: lead + o.Label, reason: s.Reason}
	c.targets.bringUp(o)
}

// cutSuggestions lists them at the foot of area, in a column or side by side, and cuts off what they take.
func (c *coach) cutSuggestions(root *ui.Node, area *ui.Rect, sideBySide bool) {
	const margin, captionHeight = 8, 18
	var buttons []ui.Button
	for rank, s := range c.suggestions {
		o, legal := c.question.Option(s.Move)
		if !legal {
			return
		}
		b := ui.Button{Key: fmt.Sprint("suggestion ", rank+1), Label: chanceInWords(s.Chance) + " · " + o.Label, OnClick: func() { c.turnTo(rank) }}
		if b.Tip = ui.NewTip(o.Label, s.Reason, "This shows the move, and does not play it."); s.Move == c.hint.move {
			b.Tone = ui.Selected
		}
		buttons = append(buttons, b)
	}
	if len(buttons) == 0 {
		return
	}
	columns := 1
	if sideBySide {
		columns = len(buttons)
	}
	grid := buttonGrid(buttons, area.W-2*margin, columns, 0)
	n := root.Add(&ui.Node{Box: area.CutBottom(captionHeight + grid.Box.H + margin), Rank: promptRank})
	n.Label(ui.Box(margin, 0, n.Box.W-2*margin, captionHeight), ui.Left, ui.Bold.At(11.5, ui.Advice), "The best moves, and your chance to win after each")
	n.Place(grid, margin, captionHeight)
}

func (c *coach) pointOut(m seat.Mistake) {
	c.hint = hint{m.BetterName, "Better: " + m.Better, m.Reason, m.Target}
	if c.targets.tabs.holding(m.Target.Kind) >= 0 {
		c.targets.visit(m.Target)
	}
}

// key is that of the node to click next for the hint, or in a replay that of its target.
func (c *coach) key() string {
	if c.replaying() {
		return board.TargetKey(c.hint.target)
	}
	key, _ := c.targets.nextClick(c.hint.move)
	return key
}

// light rings what the hint points to: a target from outside, and a button within its own edge.
func (c *coach) light(root *ui.Node) {
	if c.hint == (hint{}) {
		return
	}
	key := c.key()
	root.Walk(func(n *ui.Shown) bool {
		if n.Key != key || n.Minor {
			return true
		}
		over, ring := n.Child(n.Bounds()), n.Bounds().Inset(-2, -2)
		if board.TargetOf(key).Kind != "" && !c.inHand(board.TargetOf(key)) {
			ring = ring.Inset(-4, -4)
			over.Outline(ring.Inset(-5, -5), 13, 2, ui.Advice)
		}
		over.Outline(ring.Inset(-1, -1), 9, 5.5, ui.Ink)
		over.Outline(ring, 8, 3.5, ui.Advice)
		if n.Name != "" {
			n.Name += ", the hint"
		}
		return false
	})
}
