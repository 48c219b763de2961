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
func (w who) named() Power {
	if w >= namedUS && w <= namedRussia {
		return Power(w - namedUS)
	}
	return Nobody
}

// several reports whether the word stands for more than one power.
func (w who) several() bool { return w >= theRivals && w <= allPowers }

// fixed reports whether the word means the same powers in any position.
func (w who) fixed() bool { return w <= allPowers }

// from is the meaning of a fixed word for a side.
func (w who) from(side Power) PowerSet {
	switch w {
	case you:
		return Only(side)
	case theAlly:
		return Only(side.Ally())
	case theRivals:
		return Everyone &^ Only(side)
	case theOtherBloc:
		return side.Bloc().Other().members()
	case ownBloc:
		return side.Bloc().members()
	case allPowers:
		return Everyone
	}
	return Only(w.named())
}

// meant is the powers that a word stands for now.
func (s *state) meant(w who, in context) PowerSet {
	switch w {
	case thePlayer:
		return Only(s.resolving())
	case theHolder:
		return Only(s.holder(in.it))
	case theLeader:
		return Only(s.order()[0])
	case theLast:
		return Only(s.order()[3])
	}
	return w.from(in.side)
}

// shareOut replaces the next step with a copy for each power that performs it.
func (s *state) shareOut() {
	st := s.next()
	among, in := s.meant(st.who, st.context), st.context
	block := s.stack().Pending()[:1+st.size]
	st.who = you
	s.drop()
	order := s.order()
	for i := len(order) - 1; i >= 0; i-- {
		if in.side = order[i]; among.Has(in.side) {
			s.enter(block, in)
		}
	}
}
