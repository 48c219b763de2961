package newcoldwar

import "brinkmanship/engine/rules"

// VetoKind is a veto marker (4.3.3). The first three stop cards of up to 1, 2 and 3 OPs.
type VetoKind uint8

const (
	// ExtraVeto is the marker that the US and Russia have in the first decade, and PresidencyVeto a free one from an event.
	ExtraVeto VetoKind = 3 + iota
	PresidencyVeto
	vetoKinds

	// maxVetoes is the most markers of one kind that a power holds.
	maxVetoes = 4
)

var (
	vetoIDs   = []string{"1", "2", "3", "extra", "presidency"}
	vetoNames = []string{"1 OP veto", "2 OP veto", "3 OP veto", "extra veto", "free veto"}

	stepVeto = stepRules.Reserve()
)

func (s *state) vetoable(pl Play) bool {
	c := &s.board.cards[pl.Card]
	return pl.event && c.kind != crisis && c.Ops < MaxOps
}

// usableVetoes is the set of the power's markers that could stop the card being resolved.
func (s *state) usableVetoes(p Power) (set indexSet) {
	player, me := s.resolving(), &s.powers[p]
	if player == Nobody || !s.vetoable(s.table[player]) || s.bound(stepNoVeto, p) {
		return 0
	}
	value := s.board.cards[s.table[player].Card].Ops
	for k, held := range me.vetoes {
		if held > 0 && int8(k)+1 >= value && (!me.vetoed || VetoKind(k) == PresidencyVeto) {
			set |= 1 << k
		}
	}
	return set
}

// atStake is the card being resolved.
func (s *state) atStake() CardID { return s.table[s.resolving()].Card }

// vetoCost is the VP that a marker costs against the card being resolved.
func (s *state) vetoCost(k VetoKind) int8 {
	switch c := &s.board.cards[s.atStake()]; k {
	case PresidencyVeto:
		return 0
	case ExtraVeto:
		return c.Ops - oneIf(c.owner == China || c.owner == EU)
	}
	return int8(k) + 1
}

func init() {
	stepVeto.define(stepRule{
		name: "veto",
		open: func(s *state, st *step) bool {
			return s.usableVetoes(st.side) != 0 && (!s.automatic(st.side) || s.printedVeto(st).Kind == MoveVeto)
		},
		moves: func(s *state, st *step, buf []rules.Move) []rules.Move {
			for k := range s.usableVetoes(st.side).All() {
				buf = append(buf, MoveVeto.of(k))
			}
			return append(buf, MovePass.Plain())
		},
		printed: (*state).printedVeto, routine: (*state).vetoOrder,
		prompt: func(s *state, st *step) rules.Prompt {
			player, id := s.resolving(), s.atStake()
			text := joined(s.board.voice(s.eventContext(player, id)).lines(s.board.cards[id].script, 0))
			return hinted(s.ask(st, "4.3.3", "veto the event of %, played by %?", id, player), text)
		},
	})
	MoveVeto.define(moveRule{
		word: "veto", object: func(_ *state, m Move) string { return vetoIDs[m.arg] },
		play: func(s *state, st *step, m Move) {
			p, k, pl := st.side, VetoKind(m.arg), &s.table[s.resolving()]
			s.pop()
			me := &s.powers[p]
			me.vetoes[k]--
			me.vetoed = me.vetoed || k != PresidencyVeto
			pl.event, pl.vetoedBy = false, p
			s.tell(s.vetoNews(*pl), p, "% stops the event of % with its %.", p, pl.Card, vetoNames[k])
			s.score(p, -s.vetoCost(k))
		},
		describe: func(s *state, _ *step, m Move) rules.Choice {
			k, player := VetoKind(m.arg), s.resolving()
			c := s.label("Use your % (% VP)", vetoNames[k], -s.vetoCost(k))
			if c = detailed(c, "The marker does not come back"); k != PresidencyVeto {
				c = detailed(c, "It is your one veto of this turn")
			}
			if pl := s.table[player]; pl.Mode == ForOps {
				pl.event = false
				c = detailed(c, s.board.sentence("% still spends %", player, points(s.opsFor(player, pl))))
			}
			return c
		},
	})
}
