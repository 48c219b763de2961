package newcoldwar

// who names one power or several, as seen from a step's side.
type who uint8

const (
	you who = iota
	namedUS
	namedEU
	namedChina
	namedRussia
	theAlly
	theRivals
	theOtherBloc
	ownBloc
	allPowers
	thePlayer
	theHolder
	theLeader
	theLast
)

var whoIDs = []string{"you", "us", "eu", "china", "russia", "ally", "rivals", "other-bloc", "own-bloc", "all", "player", "holder", "leader", "last"}

// named is the power that the word names outright, or nobody.
func (w who) named() power {
	if w >= namedUS && w <= namedRussia {
		return power(w - namedUS)
	}
	return nobody
}

// several reports whether the word stands for more than one power.
func (w who) several() bool { return w >= theRivals && w <= allPowers }

// fixed reports whether the word means the same powers in any position.
func (w who) fixed() bool { return w <= allPowers }

// from is the meaning of a fixed word for a side.
func (w who) from(side power) coterie {
	switch w {
	case you:
		return only(side)
	case theAlly:
		return only(side.ally())
	case theRivals:
		return everyone &^ only(side)
	case theOtherBloc:
		return side.bloc().other().members()
	case ownBloc:
		return side.bloc().members()
	case allPowers:
		return everyone
	}
	return only(w.named())
}

// meant is the powers that a word stands for now.
func (s *state) meant(w who, in context) coterie {
	switch w {
	case thePlayer:
		return only(s.resolving())
	case theHolder:
		return only(s.holder(in.it))
	case theLeader:
		return only(s.order()[0])
	case theLast:
		return only(s.order()[3])
	}
	return w.from(in.side)
}

// shareOut replaces the next step with a copy for each power that performs it.
func (s *state) shareOut() {
	st := s.next()
	among, in := s.meant(st.who, st.context), st.context
	block := s.stack[s.top:][:1+st.size]
	st.who = you
	s.drop()
	order := s.order()
	for i := len(order) - 1; i >= 0; i-- {
		if in.side = order[i]; among.has(in.side) {
			s.enter(block, in)
		}
	}
}
