package train

import (
	"math"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
)

// fortune adds up what chance has given each seat's share of one game's result, if the game reckons that.
type fortune struct {
	expert *bot.Expert
	value  *bot.Value
	gains  each

	// The rest describe the moment at hand. sharpness turns a score into the logarithm of odds.
	moment    int
	luckOf    func(rules.State, rules.Move) int
	shares    each
	sharpness float32
}

// note counts a move that is about to be made.
func (f *fortune) note(s rules.State, m rules.Move) {
	e := f.expert
	if e.Luck == nil || s.Actor() != rules.Chance {
		return
	}
	if f.luckOf == nil || e.Moment(s) != f.moment {
		var a bot.Appraisal
		e.Appraise(f.value, s, &a)
		scores := a.Scores()
		for seat, share := range f.value.Shares(scores[:a.Seats], a.TimeLeft) {
			f.shares[seat] = float32(share) / bot.Certain
		}
		f.moment, f.luckOf, f.sharpness = e.Moment(s), e.Luck(f.value, s), math.Ln2/float32(f.value.DoublingAt(a.TimeLeft))
	}
	for seat, gain := range luckOfShares(float32(f.luckOf(s, m))*f.sharpness*luckPart, f.shares) {
		f.gains[seat] += gain
	}
}
