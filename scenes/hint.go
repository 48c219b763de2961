package scenes

import (
	"fmt"
	"slices"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
	"brinkmanship/game/thinker"
	"brinkmanship/scenes/session"
)

// hintColor is the coach's, apart from the amber of all that can be chosen.
var hintColor = ui.RGB(0x8be07a)

// coaching is what the coach has to say at a table.
type coaching struct {
	// job is set while it thinks of a hint.
	job  *thinker.Job
	hint hint
	// review is kept once it has been opened.
	review *review
}

// hint is a move that the coach points to. The zero value is none.
type hint struct{ move, label, reason string }

// hintButtons is the button for a hint, if there is a choice to make.
func (t *table) hintButtons() []ui.Button {
	if t.decision == nil || len(t.decision.Options) < 2 {
		return nil
	}
	b := ui.Button{Key: "hint", Label: "Hint", Aside: "H", OnClick: t.toggleHint}
	if t.coach.job != nil || t.coach.hint != (hint{}) {
		b.Tone = ui.Selected
	} else {
		b.Tip = ui.NewTip("Hint", "Shows what the strongest bot would do in your place, knowing only what you know.")
	}
	return []ui.Button{b}
}

func (t *table) toggleHint() {
	if t.coach.job != nil || t.coach.hint != (hint{}) {
		t.dropHint()
	} else if len(t.hintButtons()) > 0 {
		t.coach.job = thinker.Hint(t.session.Entry, t.session.Match)
	}
}

func (t *table) dropHint() {
	if t.coach.job != nil {
		t.coach.job.Cancel()
	}
	t.coach.job, t.coach.hint = nil, hint{}
}

// awaitHint shows the hint once it is ready, and reports whether that is now.
func (t *table) awaitHint() bool {
	job := t.coach.job
	if job == nil {
		return false
	}
	move, done, err := job.Poll()
	if !done {
		return false
	}
	if t.coach.job = nil; err != nil {
		t.app.report(fmt.Errorf("there is no hint: %w", err))
	} else if i := slices.IndexFunc(t.decision.Options, func(o session.Option) bool { return o.Name == move }); i >= 0 {
		t.coach.hint = hint{move, "Hint: " + t.decision.Options[i].Label, job.Reason()}
		t.bringUp(t.decision.Options[i])
	}
	return true
}

// bringUp lights a move's target or button, and turns and scrolls to it.
func (t *table) bringUp(o session.Option) {
	p, named := &t.picker, func(other session.Option) bool { return other.Name == o.Name }
	// Where a target has several moves, the verb leaves it one.
	if p.narrow(""); slices.ContainsFunc(p.aimed, named) && (!slices.ContainsFunc(p.lit[o.Target], named) || len(p.mainVerbs) > 1) {
		p.narrow(o.Verb)
	}
	if tab := tabFor(t.tabs, o.Target.Kind); tab >= 0 && !t.inHand(o.Target) && !t.boardOffers(o) {
		t.tab, t.borrowedTab, t.small.sheet = tab, t.borrowedTab || tab != t.tab, noSheet
		t.reveal([]string{o.Target.ID})
	} else if _, closed := t.sheetClick(o.Name); closed {
		t.small.sheet = notesSheet
	}
	t.app.stage.Invalidate()
	key, _ := t.clickOnScreen(o.Name)
	t.app.stage.Show(key)
}

// pointOut shows a move that could have been made at this point of a replay.
func (t *table) pointOut(h hint) {
	t.coach.hint = h
	s := t.session.Match.State()
	if move, ok := rules.Find(s, h.move); ok {
		if target := s.Describe(move).Target; tabFor(t.tabs, target.Kind) >= 0 {
			t.visit(target)
		}
	}
}

// hintKey is that of the node to click next for the hint, or in a replay that of its target.
func (t *table) hintKey() string {
	if !t.session.Replaying() {
		key, _ := t.nextClick(t.coach.hint.move)
		return key
	}
	s := t.session.Match.State()
	move, _ := rules.Find(s, t.coach.hint.move)
	return targetKey(s.Describe(move).Target)
}

// lightHint rings what the hint points to: a target from outside, and a button within its own edge.
func (t *table) lightHint(root *ui.Node) {
	if t.coach.hint == (hint{}) {
		return
	}
	key := t.hintKey()
	root.Walk(func(n *ui.Shown) bool {
		if n.Key != key || n.Minor {
			return true
		}
		over, ring := n.Child(n.Bounds()), n.Bounds().Inset(-2, -2)
		if targetOf(key).Kind != "" && !t.inHand(targetOf(key)) {
			ring = ring.Inset(-4, -4)
			over.Outline(ring.Inset(-5, -5), 13, 2, hintColor)
		}
		over.Outline(ring.Inset(-1, -1), 9, 5.5, ui.Ink)
		over.Outline(ring, 8, 3.5, hintColor)
		if n.Name != "" {
			n.Name += ", the hint"
		}
		return false
	})
}
