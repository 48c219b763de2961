package midnight

import (
	"errors"
	"fmt"
	"strings"

	"brinkmanship/engine/content"
)

// What content may ask of the rules. No game may be endless, nor overflow the stack.
const (
	// maxWork bounds the steps that one script may come to, with the cards that it brings in.
	maxWork = 2000
	// maxRoom bounds the stack that a card may take, and that a chain of rewards may.
	maxRoom = 60
)

// total adds up a measure of each step of a script, as often as the step could run.
// It stops counting just past maxWork.
func total(script []step, measure func(step) int) int {
	sum := 0
	for head, body := range language.Blocks(script) {
		times := 1
		switch head.kind {
		case opEach:
			times = head.where.Len()
		case opPick, opMayPick, opRepeat:
			times = int(head.amount)
		case opEachSide:
			times = 2
		}
		sum = min(maxWork+1, sum+measure(*head)+times*total(body, measure))
	}
	return sum
}

// room is the most of the stack that a script takes, with the copies that its blocks make.
func room(script []step) int {
	most, after := len(script), len(script)
	for head, body := range language.Blocks(script) {
		after -= 1 + len(body)
		kept := 0
		if head.kind.bindsPlace() || head.kind == opEachSide {
			kept = 1 + len(body)
		}
		most = max(most, after+kept+room(body))
	}
	return most
}

// cubesFrom is the most research that a step can give.
func cubesFrom(st step) int {
	switch st.kind.rule().name {
	case "research", "advance":
		return int(st.amount)
	case "research-action", "steal", "trade-item", "trade-offer":
		return 2
	}
	return 0
}

func (l *loader) checkEffects() error {
	if err := l.checkCardLoops(); err != nil {
		return err
	}
	work := map[cardID]int{}
	var measure func(step) int
	measure = func(st step) int {
		if !l.bringsBack(st) {
			return 1
		}
		c := st.card()
		if work[c] == 0 {
			work[c] = 1 + total(l.cards[c].effects, measure)
		}
		return work[c]
	}
	check := func(script []step) error {
		if total(script, measure) > maxWork {
			return fmt.Errorf("its effects could come to more than the limit of %d steps", maxWork)
		}
		if room(script) > maxRoom {
			return errors.New("its blocks are nested too deeply for their length")
		}
		return nil
	}
	for _, c := range l.cards {
		l.files.Note("card", c.ID, check(c.effects))
	}
	for _, box := range l.Reform {
		if err := check(box.effects); err != nil {
			return l.files.Fault("reform", "", fmt.Errorf("%q: %w", box.Name, err))
		}
	}
	return l.checkRewards(check)
}

// bringsBack reports whether a step shuffles in a card that can be shuffled in again once drawn.
func (b *board) bringsBack(st step) bool {
	return st.kind.rule().name == "add-card" && b.cards[st.card()].fate == returns
}

// checkCardLoops refuses cards that could keep a turn's deck from ever running out.
func (l *loader) checkCardLoops() error {
	loop := content.Loop(len(l.cards), func(i int) (added []int) {
		if l.cards[i].money == oilSale && l.cards[l.supply.oil].fate == returns {
			added = append(added, int(l.supply.oil))
		}
		for _, st := range l.cards[i].effects {
			if l.bringsBack(st) {
				added = append(added, int(st.subject))
			}
		}
		return added
	})
	if loop == nil {
		return nil
	}
	var ids []string
	for _, c := range loop {
		ids = append(ids, l.cards[c].ID)
	}
	return l.files.Fault("card", ids[0], fmt.Errorf(
		`its effects would loop: %s, and the turn would never end; give one of them a "fate" other than supply`, strings.Join(ids, " adds ")))
}

// checkRewards bounds the rewards that finish other technologies, each of which waits on the stack for the next.
func (l *loader) checkRewards(check func([]step) error) error {
	cheapest := maxWork
	for _, t := range l.techs {
		if t.Repeats {
			cheapest = min(cheapest, int(t.Cost))
		}
	}
	chain, last := 0, 0
	for _, t := range l.techs {
		err := errors.Join(check(t.first), check(t.reward))
		need := room(t.reward) + room(t.first)
		if total(t.first, cubesFrom)+total(t.reward, cubesFrom) > 0 {
			chain += len(Powers) * (need + 1)
		} else {
			last = max(last, need)
		}
		switch {
		case err != nil:
		case t.Repeats && (total(t.reward, cubesFrom) >= cheapest || total(t.reward, givesMoney) > 0):
			err = fmt.Errorf(`its effects would loop: a technology that "repeats" must give fewer than %d cubes, and no card or debt`, cheapest)
		case chain+last > maxRoom:
			err = errors.New("with the rewards before it that give research, its own could set off too long a chain")
		}
		l.files.Note("tech", t.ID, err)
	}
	return nil
}

// givesMoney counts the steps that could pay for more research.
func givesMoney(st step) int {
	name := st.kind.rule().name
	return int(oneIf(name == "add-card" || name == "debt"))
}
