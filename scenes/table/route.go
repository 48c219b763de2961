package table

import (
	"slices"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/scenes/board"
)

// bringUp lights a move's target or button, and turns and scrolls to it.
func (t *targets) bringUp(o seat.Option) {
	p, named := &t.picker, func(other seat.Option) bool { return other.Name == o.Name }
	// Where a target has several moves, the verb leaves it one.
	if p.narrow(""); slices.ContainsFunc(p.aimed, named) && (!slices.ContainsFunc(p.lit[o.Target], named) || len(p.mainVerbs) > 1) {
		p.narrow(o.Verb)
	}
	if tab := t.tabs.holding(o.Target.Kind); tab >= 0 && !t.inHand(o.Target) && !t.boardOffers(o) {
		t.tabs.borrow(tab)
		t.sheet.chosen = noSheet
		t.tabs.reveal([]string{o.Target.ID})
	} else if _, closed := t.sheet.clickFor(o, t.tabs); closed {
		t.sheet.chosen = notesSheet
	}
	t.app.Stage().Invalidate()
	key, _ := t.clickOnScreen(o.Name)
	t.app.Stage().Show(key)
}

// clickOnScreen is nextClick for a caller outside a frame. A board may make a first pick as it is drawn.
func (t *targets) clickOnScreen(name string) (key string, plays bool) {
	if _, warning := t.app.Stage().Locate(confirmKey); warning {
		if o, _ := t.question.Option(name); o.Warning != "" {
			return confirmKey, true
		}
		return goBackKey, false
	}
	return t.nextClick(name)
}

// nextClick returns the key of the node to click next in order to play a move,
// and whether that click plays it.
func (t *targets) nextClick(name string) (key string, plays bool) {
	if name == HandOverMove {
		return takeSeatKey, true
	}
	o, legal := t.question.Option(name)
	if !legal {
		return moveKey(name), true
	}
	if key, ok := t.sheet.clickFor(o, t.tabs); ok {
		return key, false
	}
	if t.boardOffers(o) {
		if key, ok := t.board.(board.Offerer).Uncover(o); ok {
			return key, false
		}
	}
	named := func(other seat.Option) bool { return other.Name == name }
	switch tab := t.tabs.holding(o.Target.Kind); {
	case !slices.ContainsFunc(t.aimed, named):
		return moveKey(name), o.Warning == ""
	case !slices.ContainsFunc(t.lit[o.Target], named):
		if o.Role != rules.Side && len(t.mainVerbs) == 1 {
			return verbKey(t.verb), false
		}
		return verbKey(o.Verb), false
	case t.open == o.Target || t.sheet.showing() == listSheet:
		return moveKey(name), true
	case tab != t.tabs.shown && !t.inHand(o.Target):
		return tabKey(t.tabs.all[tab]), false
	}
	_, plays = t.playsAtOnce(o.Target)
	return board.TargetKey(o.Target), plays
}
