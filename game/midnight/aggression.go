package midnight

import (
	"brinkmanship/engine/bitset"
	"brinkmanship/engine/rules"
)

// grade is the scale of an aggression (3.6).
type grade uint8

const (
	minor grade = iota
	major
)

var (
	gradeIDs   = []string{"minor", "major"}
	gradeField = oneOf("aggression", gradeIDs)
)

const maxAttackModifier = 2

// The steps of an aggression, in order. Each has the attacker as its side, unless
// the defender rolls or decides, and the grade as its subject.
var (
	opTarget     = newStepKind()
	opFreeTarget = newStepKind()
	opBlitz      = newStepKind()
	opStandoff   = newStepKind()
	opMADRolled  = newStepKind()
	opOilShock   = newStepKind()
	opOilRolled  = newStepKind()
	moveAttack   = newMoveKind()
)

// conventionalBox returns the grant and the modifier that a side's lead gives it.
func (s *state) conventionalBox(p Power) (grant string, modifier int8) {
	if lead := s.conventional * p.Sign(); lead > 0 {
		box := s.board.Conventional[lead-1]
		return box.Aggression, box.Modifier
	}
	return "", 0
}

func (s *state) grantsAttack(p Power, g grade) bool {
	grant, _ := s.conventionalBox(p)
	return grant == gradeIDs[major] || grant == gradeIDs[g]
}

func (s *state) mayAttack(p Power, g grade) bool {
	return s.grantsAttack(p, g) || p == USA && g == minor && s.president[intervention] > 0
}

// bases are the places from which the step's side can attack: its homeland and
// loyal countries or, in a blitzkrieg, the country just taken.
func (s *state) bases(st step, c Place) Places {
	if st.where != 0 {
		return s.neighbours(c) & st.where
	}
	return s.neighbours(c) & (s.ledger.loyal[st.side] | bitset.Just64(s.home(st.side)))
}

func (s *state) attackBar(st step, c Place) string {
	switch {
	case s.isHomeland(c):
		return noHomelands
	case s.at(c).Loyal(st.side):
		return "It is yours already."
	case s.bases(st, c) == 0 && st.kind == opBlitz:
		return "A blitzkrieg goes on only to a neighbour of the country just taken."
	case s.bases(st, c) == 0:
		return "It must border your homeland or a country with your influence and government."
	case st.grade() == minor && (s.at(c).Occupied || !s.poor(c)):
		return "A minor aggression needs an unoccupied country worth 0 or 1."
	}
	return ""
}

func (s *state) attackTargets(st step) Places {
	open := s.board.world &^ s.ledger.loyal[st.side]
	if st.grade() == minor {
		open &= s.ledger.poor &^ s.ledger.occupied
	}
	return where(open, func(c Place) bool { return s.bases(st, c) != 0 })
}

// attackModifier totals the modifiers on the dice of an attack (3.6).
func (s *state) attackModifier(st step, c Place, why *reasons) int8 {
	p, l := st.side, s.at(c)
	_, lead := s.conventionalBox(p)
	total := why.add(lead, "your conventional lead")
	ruleTheWaves := s.ahead(navalContest) == p
	bySea := s.country(c).bySea
	for n := range s.neighbours(c).All() {
		strong := s.worth(n) >= 2 || s.isHomeland(n) || s.country(n).Bulwark
		if strong && s.at(n).Government == p.Enemy().Colour() && !(ruleTheWaves && bySea.Has(n)) {
			total += why.add(-1, s.country(n).Name)
		}
	}
	if !ruleTheWaves && s.bases(st, c)&^bySea == 0 {
		total += why.add(-1, "attacking by sea without the naval lead")
	}
	if l.War > 0 && l.Forces(p.Enemy()) == 0 {
		total += why.add(1, "its civil war")
	}
	for m := range s.markersOn(c).All() {
		total += why.add(-s.board.Marker[m].Defence, s.board.Marker[m].Name)
	}
	capped := max(-maxAttackModifier, min(maxAttackModifier, total))
	why.add(capped-total, "to keep the total within 2")
	return capped
}

// madDice is how many dice the defender rolls to stop an attack, if any (3.6, 4.7).
func (s *state) madDice(defender Power, c Place) int8 {
	l := s.at(c)
	armed := l.Nukes[USA]+l.Nukes[USSR] > 0 || s.ownBomb(c)
	stakes := armed || l.Occupied || l.Government == defender.Colour() || s.options.blackGold && s.country(c).Oil > 0
	if !stakes || !s.has(defender, Deterrent) {
		return 0
	}
	return 1 + oneIf(armed)
}

func (s *state) madNeed(defender Power) int8 {
	return s.board.Nuclear[s.ledger.nuclear*defender.Sign()+s.board.nuclearEnd()].MAD
}

func (b *board) attackPenalty(p Power, g grade) string {
	if p == USA {
		return b.phrase("Costs % unrest in the USA", int8(g)+1)
	}
	return b.phrase("Costs % embargo markers, and the USA may block a trade item", int8(g)+2)
}

// attack pays for an aggression, unless it continues a blitzkrieg, and starts it.
func (s *state) attack(st step, m move) {
	s.pop()
	p, c := st.side, m.place()
	if st.kind == opBlitz {
		s.say(rules.Attack, rules.Notable, "% drives on into %.", p, c)
	} else {
		s.say(rules.Attack, momentousIf(st.grade() == major), "% attacks % in a % aggression.", p, c, gradeIDs[st.grade()])
	}
	if s.options.blackGold && s.country(c).Oil > 0 {
		s.then(do(opOilShock, Neither))
	}
	s.then(step{kind: opStandoff, side: p, where: bitset.Just64(c), subject: st.subject, detail: s.attackModifier(st, c, nil)})
	switch {
	case st.kind == opBlitz:
	case p == USA:
		s.addUnrest(s.home(USA), int8(st.grade())+1)
	default:
		s.changeEmbargo(int8(st.grade()) + 2)
		s.tryBlockingTrade()
	}
}

func (s *state) describeAttack(st step, m move) rules.Choice {
	c := m.place()
	var why reasons
	modifier := s.attackModifier(st, c, &why)
	choice := s.odds(s.label("Attack %", c), attackSuccess-modifier, 2, why,
		s.board.phrase("On a % you win only politically", attackSuccess-1-modifier))
	if n := s.madDice(st.side.Enemy(), c); n > 0 {
		stopped := percent(s.madNeed(st.side.Enemy()), n)
		choice.Percent = max(min(1, choice.Percent), choice.Percent*(100-stopped)/100)
		choice.Details = append(choice.Details, s.board.phrase("First a MAD roll may stop it: %", stopped)+"%")
	}
	if s.ahead(navalContest) == st.side.Enemy() {
		choice.Details = append(choice.Details, "The enemy navy may then take 1 from your roll")
	}
	return choice
}

func targetRule(name string, optional bool, prompt string, fields ...field) stepRule {
	r := moveAttack.pickTarget(stepRule{
		name: name, fields: append([]field{sideField, gradeField}, fields...),
		prompt: func(s *state, st step) rules.Prompt { return s.ask(st, "3.6", prompt, gradeIDs[st.grade()]) },
	})
	if targets := r.moves; optional {
		r.moves = func(s *state, st step, buf []rules.Move) []rules.Move {
			return append(targets(s, st, buf), movePass.plain())
		}
	}
	return r
}

// attackFields are the side, the target, the grade and the modifier.
var attackFields = []field{sideField, placeField, gradeField, number(detailOf, -maxAttackModifier, maxAttackModifier)}

func (st step) as(o StepKind, p Power) step {
	st.kind, st.side = o, p
	return st
}

func init() {
	opTarget.define(targetRule("aggression-target", false, "choose the target of your % aggression."))
	opBlitz.define(targetRule("blitzkrieg", true, "blitzkrieg! You may carry your % aggression on to a neighbour, free.", placeField))
	free := targetRule("aggression", true, "you may make a % aggression without paying money.")
	free.text = func(b *board, st step) string {
		return b.phrase("% may make a free % aggression", st.side, gradeIDs[st.grade()])
	}
	opFreeTarget.define(free)
	moveAttack.define(moveRule{
		word: "attack", verb: "Attack", bar: (*state).attackBar, allowed: (*state).attackTargets,
		play: (*state).attack, describe: (*state).describeAttack,
	})

	opStandoff.define(stepRule{
		name: "standoff", fields: attackFields,
		run: func(s *state, st step) {
			if n := s.madDice(st.side.Enemy(), st.place()); n > 0 {
				s.roll(n, st.as(opMADRolled, st.side.Enemy()))
			} else {
				s.roll(2, st.as(opAttackRolled, st.side))
			}
		},
	})
	mad := readingAt("the MAD standoff over %", func(s *state, st step) int8 { return s.madNeed(st.side) })
	mad.decisive = true
	opMADRolled.define(stepRule{
		name: "mad-rolled", fields: attackFields, reading: mad,
		run: func(s *state, st step) {
			if s.hits(st) > 0 {
				s.say(rules.Attack, rules.Notable, "% MAD roll %: % backs down.", st.side.whose(), s.dice, st.side.Enemy())
				return
			}
			s.say(rules.Attack, rules.Ordinary, "% MAD roll % fails, needing %.", st.side.whose(), s.dice, s.madNeed(st.side))
			s.roll(2, st.as(opAttackRolled, st.side.Enemy()))
		},
	})
	opOilShock.define(stepRule{name: "oil-shock", run: func(s *state, _ step) { s.roll(1, do(opOilRolled, Neither)) }})
	opOilRolled.define(stepRule{
		name: "oil-shock-rolled", reading: readingFor("the oil price", nil),
		run: func(s *state, _ step) {
			if s.dice.high() < 5 || s.oilPrice == maxOilPrice {
				s.say(rules.Rolled, rules.Trivial, "Oil price roll %: the price holds.", s.dice)
				return
			}
			s.say(rules.Rolled, rules.Ordinary, "Oil price roll %: the market takes fright.", s.dice)
			s.changeOilPrice(1)
		},
	})
	defineEffect(balanceEffect("conventional", func(s *state, by int8) int8 {
		end := int8(len(s.board.Conventional))
		adjust(&s.conventional, by, -end, end)
		return s.conventional
	}))
	defineEffect(balanceEffect("naval", func(s *state, by int8) int8 {
		s.setNaval(s.navalBalance() + by)
		s.ledger.stale = true
		return s.navalBalance()
	}))
}

// navalBalance counts each Soviet waterway against the USA (5.3).
func (s *state) navalBalance() int8 {
	end := s.board.NavalEnd
	return max(-end, min(end, s.naval-int8(s.ledger.waterways.Len())))
}

// setNaval puts the marker on a box, or at the end of the track. What lies beyond the end is lost.
func (s *state) setNaval(balance int8) {
	end := s.board.NavalEnd
	s.naval = max(-end, min(end, balance)) + int8(s.ledger.waterways.Len())
}

// balanceEffect moves a balance in a side's favour; shift returns where it then stands.
func balanceEffect(name string, shift func(*state, int8) int8) stepRule {
	return stepRule{
		name: name, fields: []field{sideField, changeField},
		run: func(s *state, st step) { s.sayBalance(name, shift(s, st.amount*st.side.Sign())) },
		text: func(b *board, st step) string {
			verb, n := gainsOrLoses(st.amount)
			return b.phrase("% % % on the % balance", st.side, verb, n, name)
		},
	}
}

func (s *state) sayBalance(name string, balance int8) {
	if p := leaderOf(balance); p != Neither {
		s.say(rules.TrackMoved, rules.Ordinary, "% leads the % balance by %.", p, name, balance*p.Sign())
	} else {
		s.say(rules.TrackMoved, rules.Ordinary, "The % balance is even.", name)
	}
}
