package newcoldwar

import "brinkmanship/engine/rules"

// vetoKind is a veto marker (4.3.3). The first three stop cards of up to 1, 2 and 3 OPs.
type vetoKind uint8

const (
	extraVeto vetoKind = 3 + iota
	presidencyVeto
	vetoKinds

	// maxVetoes is the most markers of one kind that a power holds.
	maxVetoes = 4
)

var (
	vetoIDs   = []string{"1", "2", "3", "extra", "presidency"}
	vetoNames = []string{"1 OP veto", "2 OP veto", "3 OP veto", "extra veto", "free veto"}

	opVeto   = newOp()
	moveVeto = newMoveKind()
)

func (s *state) vetoable(pl play) bool {
	c := &s.board.cards[pl.card]
	return pl.event && c.kind != crisis && c.Ops < maxOps
}

// usableVetoes is the set of the power's markers that could stop the card being resolved.
func (s *state) usableVetoes(p power) (set uint64) {
	player, me := s.resolving(), &s.powers[p]
	if player == nobody || !s.vetoable(s.table[player]) || s.bound(opNoVeto, p) {
		return 0
	}
	value := s.board.cards[s.table[player].card].Ops
	for k, held := range me.vetoes {
		if held > 0 && int8(k)+1 >= value && (!me.vetoed || vetoKind(k) == presidencyVeto) {
			set |= 1 << k
		}
	}
	return set
}

// atStake is the card being resolved.
func (s *state) atStake() cardID { return s.table[s.resolving()].card }

// vetoCost is the VP that a marker costs against the card being resolved.
func (s *state) vetoCost(k vetoKind) int8 {
	switch c := &s.board.cards[s.atStake()]; k {
	case presidencyVeto:
		return 0
	case extraVeto:
		return c.Ops - oneIf(c.owner == china || c.owner == eu)
	}
	return int8(k) + 1
}

func init() {
	opVeto.define(stepRule{
		name: "veto",
		open: func(s *state, st *step) bool {
			return s.usableVetoes(st.side) != 0 && (!s.automatic(st.side) || s.printedVeto(st).kind == moveVeto)
		},
		moves: func(s *state, st *step, buf []rules.Move) []rules.Move {
			for k := range members[uint8](s.usableVetoes(st.side)) {
				buf = append(buf, moveVeto.of(k))
			}
			return append(buf, movePass.plain())
		},
		printed: (*state).printedVeto, routine: (*state).vetoOrder,
		prompt: func(s *state, st *step) rules.Prompt {
			player, id := s.resolving(), s.atStake()
			text := joined(s.board.voice(s.eventContext(player, id)).lines(s.board.cards[id].script, 0))
			return hinted(s.ask(st, "4.3.3", "veto the event of %, played by %?", id, player), text)
		},
	})
	moveVeto.define(moveRule{
		word: "veto", object: func(_ *state, m move) string { return vetoIDs[m.a] },
		play: func(s *state, st *step, m move) {
			p, k, pl := st.side, vetoKind(m.a), &s.table[s.resolving()]
			s.pop()
			me := &s.powers[p]
			me.vetoes[k]--
			me.vetoed = me.vetoed || k != presidencyVeto
			pl.event, pl.vetoedBy = false, p
			s.tell(p, "% stops the event of % with its %.", p, pl.card, vetoNames[k])
			s.score(p, -s.vetoCost(k))
		},
		describe: func(s *state, _ *step, m move) rules.Choice {
			k, player := vetoKind(m.a), s.resolving()
			c := s.label("Use your % (% VP)", vetoNames[k], -s.vetoCost(k))
			if c = detailed(c, "The marker does not come back"); k != presidencyVeto {
				c = detailed(c, "It is your one veto of this turn")
			}
			if pl := s.table[player]; pl.mode == forOps {
				pl.event = false
				c = detailed(c, s.board.sentence("% still spends %", player, points(s.opsFor(player, pl))))
			}
			return c
		},
	})
}
