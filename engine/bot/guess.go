package bot

import "brinkmanship/engine/rules"

// Clues counts the features of what a seat holds unseen in some guessed world, in the light of what the table shows.
// Their score says how much likelier that holding is than a redeal makes it, with [ClueDoubling] for twice as likely.
type Clues func(world rules.State, seat rules.Seat, t *Tally)

// ClueDoubling is the score of clues that makes a holding twice as likely.
const ClueDoubling = 100

// Likelihood is in proportion to the chance of what has some score of clues. It is 0 far below the likeliest.
func Likelihood(score, likeliest int) int {
	odds := Shares([]int{score, likeliest}, ClueDoubling)
	return odds[0] * Certain / odds[1]
}

// guesser deals the worlds that a viewer believes in.
type guesser struct {
	root   rules.State
	viewer rules.Seat
	seats  int
	clues  Clues
	// blank is an empty tally of the clues' weights.
	blank Tally
	// deals and scores have room for each redeal that a guess chooses among.
	deals  []rules.Rand
	scores []int
}

// guesserAt needs the position's appraisal.
func (e *Expert) guesserAt(s rules.State, viewer rules.Seat, a *Appraisal, redeals int) *guesser {
	g := &guesser{root: s, viewer: viewer, seats: a.Seats}
	if e.Clues != nil && redeals > 1 {
		g.clues, g.blank = e.Clues(s), e.Value().Tally(a.TimeLeft)
		g.deals, g.scores = make([]rules.Rand, redeals), make([]int, redeals)
	}
	return g
}

// guess overwrites a world with a redeal of the root. It tries several, and takes each with the chance that its clues give it.
func (g *guesser) guess(world rules.State, rng *rules.Rand) {
	redeal := func(deal rules.Rand) {
		world.CopyFrom(g.root)
		world.Redeal(g.viewer, &deal)
	}
	if g.clues == nil {
		redeal(rules.Rand(rng.Uint64()))
		return
	}
	likeliest := 0
	for i := range g.deals {
		g.deals[i] = rules.Rand(rng.Uint64())
		redeal(g.deals[i])
		t := g.blank
		for seat := range rules.Seat(g.seats) {
			if seat != g.viewer {
				g.clues(world, seat, &t)
			}
		}
		if g.scores[i] = t.Score(); g.scores[i] > g.scores[likeliest] {
			likeliest = i
		}
	}
	chosen, total := likeliest, 0
	for i, score := range g.scores {
		if weight := Likelihood(score, g.scores[likeliest]); weight > 0 {
			if total += weight; rng.IntN(total) < weight {
				chosen = i
			}
		}
	}
	redeal(g.deals[chosen])
}
