package midnight

// A step keeps its operands in three slots, which its rule's fields fill. The amount is read as it
// is wherever it counts something, such as cubes or unrest. Every other meaning has its name here.

// The subject is the thing, other than a side or a place, that the step is about.

func (st step) action() action       { return action(st.subject) }
func (st step) card() cardID         { return cardID(st.subject) }
func (st step) contest() contest     { return contest(st.subject) }
func (st step) grade() grade         { return grade(st.subject) }
func (st step) headline() int        { return int(st.subject) }
func (st step) label() int           { return int(st.subject) }
func (st step) leader() leader       { return leader(st.subject) }
func (st step) marker() markerID     { return markerID(st.subject) }
func (st step) mission() mission     { return mission(st.subject) }
func (st step) policy() policy       { return policy(st.subject) }
func (st step) regime() Regime       { return Regime(st.subject) }
func (st step) row() rowID           { return rowID(st.subject) }
func (st step) tech() TechID         { return TechID(st.subject) }
func (st step) tradeItem() tradeItem { return tradeItem(st.subject) }
func (st step) unit() Unit           { return Unit(st.subject) }

// diceRolled counts the dice that have landed, and die is the one that is being rolled again.
func (st step) diceRolled() int8 { return st.detail }
func (st step) die() int8        { return st.amount }

// modifier is added to the dice of an attack or of an event.
func (st step) modifier() int8 { return st.detail }

// lowestFace and highestFace bound the faces on which something happens.
func (st step) lowestFace() int8  { return st.amount }
func (st step) highestFace() int8 { return st.detail }

// highestCounted caps the dice of a coup.
func (st step) highestCounted() int8 { return st.amount }

// highDie and lowDie are the result of a coup or an attack that is about to be applied.
func (st step) highDie() int8           { return st.amount }
func (st step) lowDie() int8            { return st.detail }
func (st *step) setDice(high, low int8) { st.amount, st.detail = high, low }

// governmentHits and casualties are carried through a round of a civil war.
func (st step) governmentHits() int8 { return st.amount }
func (st step) casualties() int8     { return st.amount }

// partsMade and lastPart say how far an action has come.
func (st step) partsMade() int8 { return st.amount }
func (st step) lastPart() part  { return part(st.detail) }

// origin is where a step's research cubes come from.
func (st step) origin() origin { return origin(st.detail) }
