package table

import (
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
	hint     hint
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
		b.Tip = ui.NewTip("Hint", "Shows what the strongest bot would do in your place, knowing only what you know.")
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

// take shows the referee's hint, and turns to its move if that is new.
func (c *coach) take(sent *seat.Hint) {
	if c.replaying() {
		return
	}
	last := c.hint
	if c.thinking, c.hint = sent != nil && sent.Thinking && c.question != nil, (hint{}); sent == nil {
		return
	}
	if o, ok := c.question.Option(sent.Move); ok {
		if c.hint = (hint{move: o.Name, label: "Hint: " + o.Label, reason: sent.Reason}); c.hint != last {
			c.targets.bringUp(o)
		}
	}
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
