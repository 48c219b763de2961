package midnight

import "brinkmanship/engine/rules"

// StepNamed returns the kind of step that saves and scripts call by a name. It panics if there is none.
func StepNamed(name string) StepKind {
	for kind, rule := range stepRules.All() {
		if rule.name == name {
			return kind
		}
	}
	panic("midnight: no step is called " + name)
}

// Step is a piece of unfinished business.
type Step struct {
	Kind   StepKind
	Side   Power
	Amount int8
}

// Pending is the step that has i others before it. A game that is not over has a last step that
// carries it on, and nothing may be asked for beyond that one.
func (t Table) Pending(i int) Step {
	st := t.s.next(i)
	return Step{st.kind, st.side, st.amount}
}

// Roll is the step that will read the dice that are being rolled, or that may still be rerolled.
func (t Table) Roll() Step {
	st, _ := t.s.reader()
	return Step{st.kind, st.side, st.amount}
}

// RollNeeds is the lowest face that counts as a hit in that roll, if it is one of hits and misses.
func (t Table) RollNeeds() (face int8, ok bool) {
	st, _ := t.s.reader()
	if need := st.kind.rule().reading.need; need != nil {
		return need(t.s, st), true
	}
	return 0, false
}

// MoveWord is the first word of a move's name, and its role.
func MoveWord(m rules.Move) (string, rules.Role) {
	rule := unpack(m).kind.rule()
	return rule.word, rule.role
}

// RerolledFace is the face of the die that a move rerolls, if it is such a move.
func RerolledFace(packed rules.Move) (face int8, ok bool) {
	m := unpack(packed)
	return int8(m.a), m.kind == moveReroll
}
