package midnight

import "brinkmanship/engine/rules"

var (
	opWithdrawNuke = newOp()
	opAgreement    = newOp()
	opFirstStrike  = newOp()
	moveDeploy     = newMoveKind()
)

func (s *state) deployBar(st step, c place) string {
	switch {
	case s.sides[st.side].units[nuke].pool == 0:
		return "You have no nuke to deploy."
	case !s.at(c).loyal(st.side):
		return "Nukes go only to a country with your influence and government."
	}
	return s.investBar(st, c)
}

// deploy places a nuclear weapon in a friendly country (4.7).
func (s *state) deploy(p power, c place) {
	stock := &s.sides[p].units[nuke]
	stock.pool--
	stock.built++
	s.edit(c).nukes[p]++
	s.say("% deploys a nuke in %.", p, c)
}

func (s *state) loseNukes(p power, c place, n int8) {
	s.lands[c].nukes[p] -= n
	for range n {
		s.discard(p, nuke, builtShelf)
	}
}

// capture removes the nukes in a country whose government has changed sides, and
// gives the captor one influence nearby (4.7).
func (s *state) capture(captor power, c place) {
	s.loseNukes(captor.enemy(), c, s.at(c).nukes[captor.enemy()])
	s.say("% captures the % nukes in %.", captor, captor.enemy().whose(), c)
	s.offerPick(opMayPick, captor, s.board.withinTwo(c), doAt(opInfluence, captor, it))
}

func (s *state) ownBomb(c place) bool {
	for m := range s.markersOn(c).all() {
		if s.board.Marker[m].Nuclear {
			return true
		}
	}
	return false
}

// threat returns the countries where a side's nukes stand within two links of the
// enemy homeland, and how many there are.
func (s *state) threat(p power) (sites places, n int8) {
	for c := range s.board.firstStrike[p.enemy()].all() {
		sites.put(c, s.at(c).nukes[p] > 0)
		n += s.at(c).nukes[p]
	}
	return sites, n
}

// agree withdraws threatening nukes one for one, until one side has none left.
func (s *state) agree(st step) {
	us, _ := s.threat(usa)
	soviet, _ := s.threat(ussr)
	if us == 0 || soviet == 0 {
		return
	}
	s.say("The superpowers agree to withdraw a nuke each.")
	s.then(st)
	for p, sites := range [...]places{us, soviet} {
		if withdraw := doAt(opWithdrawNuke, power(p), it); sites.len() > 1 {
			s.offerPick(opPick, power(p), sites, withdraw)
		} else {
			s.then(doAt(opWithdrawNuke, power(p), sites.first()))
		}
	}
}

func (s *state) firstStrikeUnrest(step) {
	for _, p := range powers {
		if _, n := s.threat(p.enemy()); n > 0 && !s.has(p, secondStrike) {
			s.say("% lives under the threat of a first strike.", p)
			s.addUnrest(s.home(p), n)
		}
	}
}

func init() {
	moveDeploy.define(moveRule{
		word: "deploy-nuke", verb: "Deploy nuke", bar: (*state).deployBar,
		allowed: func(s *state, st step) places {
			return s.investTargets(st) & s.ledger.loyal[st.side] * places(oneIf(s.sides[st.side].units[nuke].pool > 0))
		},
		play: func(s *state, st step, m move) {
			s.partMade(investPart)
			s.deploy(st.side, m.place())
		},
		describe: func(s *state, st step, m move) rules.Choice {
			c, enemy := s.label("Deploy a nuke in %", m.place()), st.side.enemy()
			c.Details = []string{"Takes the place of this investment", "You roll two MAD dice if it is attacked"}
			if s.board.firstStrike[enemy].has(m.place()) && !s.has(enemy, secondStrike) {
				c.Details = append(c.Details, s.board.phrase("Adds 1 unrest in % each turn", enemy))
			}
			return c
		},
	})
	opAgreement.define(stepRule{name: "agreement", run: (*state).agree})
	opFirstStrike.define(stepRule{name: "first-strike", run: (*state).firstStrikeUnrest})
	sideAt := []field{sideField, placeField}
	opWithdrawNuke.define(onPlace(stepRule{
		name: "remove-nuke", fields: sideAt, text: sideAtText("% gives up a nuke in %"),
		can: func(s *state, st step) bool { return s.at(st.place()).nukes[st.side] > 0 },
		run: func(s *state, st step) {
			s.loseNukes(st.side, st.place(), 1)
			s.say("% withdraws a nuke from %.", st.side, st.place())
		},
	}))
	defineEffect(onPlace(stepRule{
		name: "deploy-nuke", fields: sideAt, text: sideAtText("% deploys a nuke in %, if it has one and the country is its own"),
		can: func(s *state, st step) bool { return s.deployBar(st, st.place()) == "" },
		run: func(s *state, st step) { s.deploy(st.side, st.place()) },
	}))
}
