package newcoldwar

import "brinkmanship/engine/rules"

// Redeal guesses at the other hands, the face-down piles, the sealed and promised
// cards and the other objectives. Cards whose place the seat knows stay there, and
// what the others know is forgotten.
func (s *state) Redeal(seat rules.Seat, rng *rules.Rand) {
	me := s.powerAt(seat)
	s.guessing = true
	s.redealCards(me, rng)
	for p := range (Everyone &^ Only(me)).All() {
		other := &s.powers[p]
		other.known = Pile{}
		if other.giving != NoCard {
			other.giving = randomCard(s.partable(p), rng)
		}
		if s.table[p].status == sealed {
			var room [64]rules.Move
			moves := s.sealMoves(p, room[:0])
			s.table[p] = SealedBy(Unpack(moves[rng.IntN(len(moves))]))
		}
		pool := s.possibleObjectives(p)
		other.secret = randomObjectives(pool, other.secret.Len(), rng)
		other.dropped = randomObjectives(pool&^other.secret, other.dropped.Len(), rng)
	}
}

// hiddenPile is a face-down pile being refilled.
type hiddenPile struct {
	cards *Pile
	// gaps is the number of cards that it lacks, and crises the most of them that should be crises.
	gaps, crises int
}

func (s *state) redealCards(me Power, rng *rules.Rand) {
	unseen := s.faceDown()
	if me != Nobody {
		unseen = unseen.Without(s.powers[me].hand).Without(s.powers[me].known)
	}
	piles := [7]hiddenPile{{cards: &s.deck, crises: MaxCards}, {cards: &s.leftover}, {cards: &s.buried}}
	for _, p := range Powers {
		piles[3+p] = hiddenPile{cards: &s.powers[p].hand, crises: s.playsLeft(p)}
	}
	for i := range piles {
		h := &piles[i]
		h.gaps = h.cards.And(unseen).Len()
		*h.cards = h.cards.Without(unseen)
	}
	for c := range unseen.And(s.board.crises).All() {
		dealInto(&piles, c, true, rng)
	}
	for c := range unseen.Without(s.board.crises).All() {
		dealInto(&piles, c, false, rng)
	}
}

// playsLeft is the number of cards that a power has yet to reveal this turn.
func (s *state) playsLeft(p Power) int {
	status := s.table[p].status
	return max(0, int(Rounds-s.round+oneIf(status == choosing || status == sealed)))
}

// dealInto puts a card in a random gap. A crisis goes only where one could be, if there is such a gap.
func dealInto(piles *[7]hiddenPile, c CardID, crisis bool, rng *rules.Rand) {
	total := 0
	for i := range piles {
		if !crisis || piles[i].crises > 0 {
			total += piles[i].gaps
		}
	}
	if total == 0 && crisis {
		dealInto(piles, c, false, rng)
		return
	}
	n := rng.IntN(total)
	for i := range piles {
		if h := &piles[i]; !crisis || h.crises > 0 {
			if n -= h.gaps; n < 0 {
				h.cards.Add(c)
				h.gaps, h.crises = h.gaps-1, h.crises-int(oneIf(crisis))
				return
			}
		}
	}
}

func randomCard(among Pile, rng *rules.Rand) CardID {
	n := rng.IntN(among.Len())
	for c := range among.All() {
		if n--; n < 0 {
			return c
		}
	}
	return NoCard
}

func randomObjectives(pool ObjectiveSet, wanted int, rng *rules.Rand) (set ObjectiveSet) {
	left := pool.Len()
	for o := range pool.All() {
		if rng.IntN(left) < wanted {
			set, wanted = set|1<<o, wanted-1
		}
		left--
	}
	return set
}
