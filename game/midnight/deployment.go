package midnight

import "brinkmanship/engine/rules"

var (
	opWithdrawNuke = newStepKind()
	opAgreement    = newStepKind()
	opFirstStrike  = newStepKind()
	moveDeploy     = newMoveKind()
)

func (s *state) deployBar(st step, c Place) string {
	switch {
	case s.sides[st.side].units[Nuke].pool == 0:
		return "You have no nuke to deploy."
	case !s.at(c).Loyal(st.side):
		return "Nukes go only to a country with your influence and government."
	}
	return s.investBar(st, c)
}

// deploy places a nuclear weapon in a friendly country (4.7).
func (s *state) deploy(p Power, c Place) {
	stock := &s.sides[p].units[Nuke]
	stock.pool--
	stock.built++
	s.edit(c).Nukes[p]++
	s.say(rules.PiecesChanged, rules.Notable, "% deploys a nuke in %.", p, c)
}

func (s *state) loseNukes(p Power, c Place, n int8) {
	s.lands[c].Nukes[p] -= n
	for range n {
		s.discard(p, Nuke, builtShelf)
	}
}

// capture removes the nukes in a country whose government has changed sides, and
// gives the captor one influence nearby (4.7).
func (s *state) capture(captor Power, c Place) {
	s.loseNukes(captor.Enemy(), c, s.at(c).Nukes[captor.Enemy()])
	s.say(rules.ControlChanged, rules.Notable, "% captures the % nukes in %.", captor, captor.Enemy().whose(), c)
	s.offerPick(opMayPick, captor, s.board.withinTwo(c), doAt(opInfluence, captor, it))
}

func (s *state) ownBomb(c Place) bool {
	for m := range s.markersOn(c).All() {
		if s.board.Marker[m].Nuclear {
			return true
		}
	}
	return false
}

// threat returns the countries where a side's nukes stand within two links of the
// enemy homeland, and how many there are.
func (s *state) threat(p Power) (sites Places, n int8) {
	for c := range s.board.firstStrike[p.Enemy()].All() {
		sites.Put(c, s.at(c).Nukes[p] > 0)
		n += s.at(c).Nukes[p]
	}
	return sites, n
}

// agree withdraws threatening nukes one for one, until one side has none left.
func (s *state) agree(st step) {
	us, _ := s.threat(USA)
	soviet, _ := s.threat(USSR)
	if us == 0 || soviet == 0 {
		return
	}
	s.say(rules.PiecesChanged, rules.Notable, "The superpowers agree to withdraw a nuke each.")
	s.then(st)
	for p, sites := range [...]Places{us, soviet} {
		if withdraw := doAt(opWithdrawNuke, Power(p), it); sites.Len() > 1 {
			s.offerPick(opPick, Power(p), sites, withdraw)
		} else {
			s.then(doAt(opWithdrawNuke, Power(p), sites.First()))
		}
	}
}

func (s *state) firstStrikeUnrest(step) {
	for _, p := range Powers {
		if _, n := s.threat(p.Enemy()); n > 0 && !s.has(p, SecondStrike) {
			s.say(rules.PiecesChanged, rules.Ordinary, "% lives under the threat of a first strike.", p)
			s.addUnrest(s.home(p), n)
		}
	}
}

func init() {
	moveDeploy.define(moveRule{
		word: "deploy-nuke", verb: "Deploy nuke", bar: (*state).deployBar,
		allowed: func(s *state, st step) Places {
			return s.investTargets(st) & s.ledger.loyal[st.side] * Places(oneIf(s.sides[st.side].units[Nuke].pool > 0))
		},
		play: func(s *state, st step, m move) {
			s.partMade(investPart)
			s.deploy(st.side, m.place())
		},
		describe: func(s *state, st step, m move) rules.Choice {
			c, enemy := s.label("Deploy a nuke in %", m.place()), st.side.Enemy()
			c.Details = []string{"Takes the place of this investment", "You roll two MAD dice if it is attacked"}
			if s.board.firstStrike[enemy].Has(m.place()) && !s.has(enemy, SecondStrike) {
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
		can: func(s *state, st step) bool { return s.at(st.place()).Nukes[st.side] > 0 },
		run: func(s *state, st step) {
			s.loseNukes(st.side, st.place(), 1)
			s.say(rules.PiecesChanged, rules.Notable, "% withdraws a nuke from %.", st.side, st.place())
		},
	}))
	defineEffect(onPlace(stepRule{
		name: "deploy-nuke", fields: sideAt, text: sideAtText("% deploys a nuke in %, if it has one and the country is its own"),
		can: func(s *state, st step) bool { return s.deployBar(st, st.place()) == "" },
		run: func(s *state, st step) { s.deploy(st.side, st.place()) },
	}))
}
