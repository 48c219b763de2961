package coldwar

import "sync"

// Certain is a probability of one.
const Certain = 1 << 24

// Odds gives the chance of each turn being the last.
type Odds [lastTurn + 1]int32

// outlook is all that decides when a game ends.
type outlook struct {
	// draws counts the events drawn this turn.
	turn, draws, endsAfter int8
	// waiting are the Game Ends cards in the deck, and size is the whole deck's.
	waiting, size uint8
}

// forecast works out exact odds, and keeps them for every game on its board.
type forecast struct {
	board *board
	lock  sync.Mutex
	known map[outlook]Odds
}

func newForecast(b *board) *forecast { return &forecast{board: b, known: map[outlook]Odds{}} }

func (s *state) endOdds() (result Odds) {
	if s.over() {
		result[s.turn] = Certain
		return result
	}
	o := outlook{turn: max(1, s.turn), endsAfter: s.endsAfter}
	if s.turn > 0 {
		o.draws = int8(s.played.Len() - oneIf(s.top().kind == stepEvent))
	}
	for e := range s.board.events {
		o.size += uint8(oneIf(!s.drawn[e]))
	}
	for i, e := range s.board.endings {
		o.waiting |= uint8(oneIf(!s.drawn[e])) << i
	}
	f := s.board.forecast
	f.lock.Lock()
	defer f.lock.Unlock()
	return f.odds(o)
}

func isLast(turn, endsAfter int8) bool {
	return turn >= lastTurn || endsAfter != 0 && turn >= endsAfter
}

func (f *forecast) odds(o outlook) (result Odds) {
	if o.draws == PowerCount {
		if isLast(o.turn, o.endsAfter) {
			result[o.turn] = Certain
			return result
		}
		o.turn, o.draws = o.turn+1, 0
	}
	if o.size == 0 {
		o.size = uint8(len(f.board.events) - len(f.board.endings))
	}
	if known, ok := f.known[o]; ok {
		return known
	}
	weigh := func(next outlook, cards uint8) {
		for turn, chance := range f.odds(next) {
			result[turn] += int32(int64(chance) * int64(cards) / int64(o.size))
		}
	}
	plain, ordinary := o, o.size
	plain.draws, plain.size = o.draws+1, o.size-1
	for i, id := range f.board.endings {
		if o.waiting&(1<<i) == 0 {
			continue
		}
		e, next := &f.board.events[id], plain
		if e.reshuffle.Has(o.turn) {
			next.waiting, next.size = 1<<len(f.board.endings)-1, uint8(len(f.board.events)-1)
		}
		if next.endsAfter = e.Ends; e.Ends < o.turn {
			next.draws = PowerCount
		}
		next.waiting &^= 1 << i
		weigh(next, 1)
		ordinary--
	}
	if ordinary > 0 {
		weigh(plain, ordinary)
	}
	f.known[o] = result
	return result
}
