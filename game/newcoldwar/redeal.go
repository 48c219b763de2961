package newcoldwar

import "brinkmanship/engine/rules"

// Redeal guesses at the other hands, the face-down piles, the sealed and promised
// cards and the other objectives. Cards whose place the seat knows stay there, and
// what the others know is forgotten.
func (s *state) Redeal(seat rules.Seat, rng *rules.Rand) {
	me := s.powerAt(seat)
	s.redealCards(me, rng)
	for p := range (everyone &^ only(me)).all() {
		other := &s.powers[p]
		other.known = pile{}
		if other.giving != noCard {
			other.giving = randomCard(s.partable(p), rng)
		}
		if s.table[p].status == sealed {
			var room [64]rules.Move
			moves := s.sealMoves(p, room[:0])
			s.table[p] = sealedBy(unpack(moves[rng.IntN(len(moves))]))
		}
		pool := s.possibleObjectives(p)
		other.secret = randomObjectives(pool, other.secret.count(), rng)
		other.dropped = randomObjectives(pool&^other.secret, other.dropped.count(), rng)
	}
}

// hiding is a face-down pile being refilled.
type hiding struct {
	cards *pile
	// gaps is the number of cards that it lacks, and crises the most of them that should be crises.
	gaps, crises int
}

func (s *state) redealCards(me power, rng *rules.Rand) {
	unseen := s.faceDown()
	if me != nobody {
		unseen = unseen.without(s.powers[me].hand).without(s.powers[me].known)
	}
	piles := [7]hiding{{cards: &s.deck, crises: maxCards}, {cards: &s.leftover}, {cards: &s.buried}}
	for _, p := range powers {
		piles[3+p] = hiding{cards: &s.powers[p].hand, crises: s.playsLeft(p)}
	}
	for i := range piles {
		h := &piles[i]
		h.gaps = h.cards.and(unseen).count()
		*h.cards = h.cards.without(unseen)
	}
	for c := range unseen.and(s.board.crises).all() {
		dealInto(&piles, c, true, rng)
	}
	for c := range unseen.without(s.board.crises).all() {
		dealInto(&piles, c, false, rng)
	}
}

// playsLeft is the number of cards that a power has yet to reveal this turn.
func (s *state) playsLeft(p power) int {
	status := s.table[p].status
	return max(0, int(rounds-s.round+oneIf(status == choosing || status == sealed)))
}

// dealInto puts a card in a random gap. A crisis goes only where one could be, if there is such a gap.
func dealInto(piles *[7]hiding, c cardID, crisis bool, rng *rules.Rand) {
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
				h.cards.add(c)
				h.gaps, h.crises = h.gaps-1, h.crises-int(oneIf(crisis))
				return
			}
		}
	}
}

func randomCard(among pile, rng *rules.Rand) cardID {
	n := rng.IntN(among.count())
	for c := range among.all() {
		if n--; n < 0 {
			return c
		}
	}
	return noCard
}

func randomObjectives(pool objectives, wanted int, rng *rules.Rand) (set objectives) {
	left := pool.count()
	for o := range pool.all() {
		if rng.IntN(left) < wanted {
			set, wanted = set|1<<o, wanted-1
		}
		left--
	}
	return set
}
