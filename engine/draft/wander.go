package draft

import "brinkmanship/engine/rules"

// Wander plays a few games at random, the same ones each time, and returns the first unfinished position that is wanted, or nil.
func Wander(g rules.Game, setup rules.Setup, wanted func(rules.State) bool) rules.State {
	const games = 12
	for seed := range uint64(games) {
		s, err := g.New(setup, nil)
		if err != nil {
			return nil
		}
		var moves []rules.Move
		for n, rng := 0, rules.Dice(seed); s.Actor() != rules.Nobody && n < rules.MoveLimit; n++ {
			if wanted(s) {
				return s
			}
			moves = s.Moves(moves[:0])
			s.Apply(rules.Sample(s, moves, &rng), nil)
		}
	}
	return nil
}
