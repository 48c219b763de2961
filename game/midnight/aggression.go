package midnight

import "brinkmanship/engine/rules"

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
// the defender rolls or decides, and the grade in ref.
var (
	opTarget     = newOp()
	opFreeTarget = newOp()
	opBlitz      = newOp()
	opStandoff   = newOp()
	opMADRolled  = newOp()
	opOilShock   = newOp()
	opOilRolled  = newOp()
	moveAttack   = newMoveKind()
)

// conventionalBox returns the grant and the modifier that a side's lead gives it.
func (s *state) conventionalBox(p power) (grant string, modifier int8) {
	if lead := s.conventional * p.sign(); lead > 0 {
		box := s.board.Conventional[lead-1]
		return box.Aggression, box.Modifier
	}
	return "", 0
}

func (s *state) grantsAttack(p power, g grade) bool {
	grant, _ := s.conventionalBox(p)
	return grant == gradeIDs[major] || grant == gradeIDs[g]
}

func (s *state) mayAttack(p power, g grade) bool {
	return s.grantsAttack(p, g) || p == usa && g == minor && s.president[intervention] > 0
}

// bases are the places from which the step's side can attack: its homeland and
// loyal countries or, in a blitzkrieg, the country just taken.
func (s *state) bases(st step, c place) places {
	if st.where != 0 {
		return s.neighbours(c) & st.where
	}
	return s.neighbours(c) & (s.ledger.loyal[st.side] | just(s.home(st.side)))
}

func (s *state) attackBar(st step, c place) string {
	switch {
	case s.isHomeland(c):
		return noHomelands
	case s.at(c).loyal(st.side):
		return "It is yours already."
	case s.bases(st, c) == 0 && st.op == opBlitz:
		return "A blitzkrieg goes on only to a neighbour of the country just taken."
	case s.bases(st, c) == 0:
		return "It must border your homeland or a country with your influence and government."
	case grade(st.ref) == minor && (s.at(c).occupied || !s.poor(c)):
		return "A minor aggression needs an unoccupied country worth 0 or 1."
	}
	return ""
}

func (s *state) attackTargets(st step) places {
	open := s.board.world &^ s.ledger.loyal[st.side]
	if grade(st.ref) == minor {
		open &= s.ledger.poor &^ s.ledger.occupied
	}
	return where(open, func(c place) bool { return s.bases(st, c) != 0 })
}

// attackModifier totals the modifiers on the dice of an attack (3.6).
func (s *state) attackModifier(st step, c place, why *reasons) int8 {
	p, l := st.side, s.at(c)
	_, lead := s.conventionalBox(p)
	total := why.add(lead, "your conventional lead")
	ruleTheWaves := s.ahead(navalContest) == p
	bySea := s.country(c).bySea
	for n := range s.neighbours(c).all() {
		strong := s.worth(n) >= 2 || s.isHomeland(n) || s.country(n).Bulwark
		if strong && s.at(n).government == p.enemy().colour() && !(ruleTheWaves && bySea.has(n)) {
			total += why.add(-1, s.country(n).Name)
		}
	}
	if !ruleTheWaves && s.bases(st, c)&^bySea == 0 {
		total += why.add(-1, "attacking by sea without the naval lead")
	}
	if l.war > 0 && l.forces(p.enemy()) == 0 {
		total += why.add(1, "its civil war")
	}
	for m := range s.markersOn(c).all() {
		total += why.add(-s.board.Marker[m].Defence, s.board.Marker[m].Name)
	}
	capped := max(-maxAttackModifier, min(maxAttackModifier, total))
	why.add(capped-total, "to keep the total within 2")
	return capped
}

// madDice is how many dice the defender rolls to stop an attack, if any (3.6, 4.7).
func (s *state) madDice(defender power, c place) int8 {
	l := s.at(c)
	armed := l.nukes[usa]+l.nukes[ussr] > 0 || s.ownBomb(c)
	stakes := armed || l.occupied || l.government == defender.colour() || s.options.blackGold && s.country(c).Oil > 0
	if !stakes || !s.has(defender, deterrent) {
		return 0
	}
	return 1 + oneIf(armed)
}

func (s *state) madNeed(defender power) int8 {
	return s.board.Nuclear[s.ledger.nuclear*defender.sign()+s.board.nuclearEnd()].MAD
}

func (b *board) attackPenalty(p power, g grade) string {
	if p == usa {
		return b.phrase("Costs % unrest in the USA", int8(g)+1)
	}
	return b.phrase("Costs % embargo markers, and the USA may block a trade item", int8(g)+2)
}

// attack pays for an aggression, unless it continues a blitzkrieg, and starts it.
func (s *state) attack(st step, m move) {
	s.pop()
	p, c := st.side, m.place()
	if st.op == opBlitz {
		s.say("% drives on into %.", p, c)
	} else {
		s.say("% attacks % in a % aggression.", p, c, gradeIDs[st.ref])
	}
	if s.options.blackGold && s.country(c).Oil > 0 {
		s.then(do(opOilShock, neither))
	}
	s.then(step{op: opStandoff, side: p, where: just(c), ref: st.ref, m: s.attackModifier(st, c, nil)})
	switch {
	case st.op == opBlitz:
	case p == usa:
		s.addUnrest(s.home(usa), int8(st.ref)+1)
	default:
		s.changeEmbargo(int8(st.ref) + 2)
		s.tryBlockingTrade()
	}
}

func (s *state) describeAttack(st step, m move) rules.Choice {
	c := m.place()
	var why reasons
	modifier := s.attackModifier(st, c, &why)
	choice := s.odds(s.label("Attack %", c), attackSuccess-modifier, 2, why,
		s.board.phrase("On a % you win only politically", attackSuccess-1-modifier))
	if n := s.madDice(st.side.enemy(), c); n > 0 {
		stopped := percent(s.madNeed(st.side.enemy()), n)
		choice.Percent = max(min(1, choice.Percent), choice.Percent*(100-stopped)/100)
		choice.Details = append(choice.Details, s.board.phrase("First a MAD roll may stop it: %", stopped)+"%")
	}
	if s.ahead(navalContest) == st.side.enemy() {
		choice.Details = append(choice.Details, "The enemy navy may then take 1 from your roll")
	}
	return choice
}

func targetRule(name string, optional bool, prompt string, fields ...field) stepRule {
	r := moveAttack.pickTarget(stepRule{
		name: name, fields: append([]field{sideField, gradeField}, fields...),
		prompt: func(s *state, st step) rules.Prompt { return s.ask(st, "3.6", prompt, gradeIDs[st.ref]) },
	})
	if targets := r.moves; optional {
		r.moves = func(s *state, st step, buf []rules.Move) []rules.Move {
			return append(targets(s, st, buf), movePass.plain())
		}
	}
	return r
}

// attackFields are the side, the target, the grade and the modifier.
var attackFields = []field{sideField, placeField, gradeField, number(memberM, -maxAttackModifier, maxAttackModifier)}

func (st step) as(o op, p power) step {
	st.op, st.side = o, p
	return st
}

func init() {
	opTarget.define(targetRule("aggression-target", false, "choose the target of your % aggression."))
	opBlitz.define(targetRule("blitzkrieg", true, "blitzkrieg! You may carry your % aggression on to a neighbour, free.", placeField))
	free := targetRule("aggression", true, "you may make a % aggression without paying money.")
	free.text = func(b *board, st step) string {
		return b.phrase("% may make a free % aggression", st.side, gradeIDs[st.ref])
	}
	opFreeTarget.define(free)
	moveAttack.define(moveRule{
		word: "attack", verb: "Attack", bar: (*state).attackBar, allowed: (*state).attackTargets,
		play: (*state).attack, describe: (*state).describeAttack,
	})

	opStandoff.define(stepRule{
		name: "standoff", fields: attackFields,
		run: func(s *state, st step) {
			if n := s.madDice(st.side.enemy(), st.place()); n > 0 {
				s.roll(n, st.as(opMADRolled, st.side.enemy()))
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
				s.say("% MAD roll %: % backs down.", st.side.whose(), s.dice, st.side.enemy())
				return
			}
			s.say("% MAD roll % fails, needing %.", st.side.whose(), s.dice, s.madNeed(st.side))
			s.roll(2, st.as(opAttackRolled, st.side.enemy()))
		},
	})
	opOilShock.define(stepRule{name: "oil-shock", run: func(s *state, _ step) { s.roll(1, do(opOilRolled, neither)) }})
	opOilRolled.define(stepRule{
		name: "oil-shock-rolled", reading: readingFor("the oil price", nil),
		run: func(s *state, _ step) {
			if s.dice.high() < 5 || s.oilPrice == maxOilPrice {
				s.say("Oil price roll %: the price holds.", s.dice)
				return
			}
			s.say("Oil price roll %: the market takes fright.", s.dice)
			s.changeOilPrice(1)
		},
	})
	defineEffect(balanceEffect("conventional", func(s *state, by int8) int8 {
		end := int8(len(s.board.Conventional))
		adjust(&s.conventional, by, -end, end)
		return s.conventional
	}))
	defineEffect(balanceEffect("naval", func(s *state, by int8) int8 {
		adjust(&s.naval, by, -s.board.NavalEnd, s.board.NavalEnd)
		s.ledger.stale = true
		return s.navalBalance()
	}))
}

// navalBalance counts each Soviet waterway against the USA (5.3).
func (s *state) navalBalance() int8 {
	return max(-s.board.NavalEnd, s.naval-int8(s.ledger.waterways.len()))
}

// balanceEffect moves a balance in a side's favour; shift returns where it then stands.
func balanceEffect(name string, shift func(*state, int8) int8) stepRule {
	return stepRule{
		name: name, fields: []field{sideField, changeField},
		run: func(s *state, st step) { s.sayBalance(name, shift(s, st.n*st.side.sign())) },
		text: func(b *board, st step) string {
			verb, n := gainsOrLoses(st.n)
			return b.phrase("% % % on the % balance", st.side, verb, n, name)
		},
	}
}

func (s *state) sayBalance(name string, balance int8) {
	if p := leaderOf(balance); p != neither {
		s.say("% leads the % balance by %.", p, name, balance*p.sign())
	} else {
		s.say("The % balance is even.", name)
	}
}
