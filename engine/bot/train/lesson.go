package train

import (
	"hash/crc32"
	"slices"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
)

// each holds a number for each seat.
type each = [bot.MaxSeats]float32

// lesson is a game as the fit reads it.
type lesson struct {
	seats     int
	positions []position
	// changes holds how the features of each position differ from those of the one before. Few do, so a
	// whole game takes little more room and time than a dozen positions.
	changes []change
	// share is each seat's part of the result, in which the margin counts.
	share     each
	contrasts []contrast
}

// position is the start of one moment.
type position struct {
	timeLeft int
	// written is the hand-written score.
	written each
	// luck is what chance added to the first seat's score, beyond the average, between it and the next.
	luck float32
	// end is where its changes end in the lesson's.
	end int
}

type change struct {
	feature uint16
	seat    uint8
	// amount is in wholes.
	amount float32
}

// study turns a record into a lesson.
func (t Trainer) study(game Played) (lesson, error) {
	e := t.Expert
	// Secrets change slowly, so neighbouring moments say much the same of them.
	const momentsToAContrast = 5
	var l lesson
	rng := rules.Stream(uint64(crc32.ChecksumIEEE(game.Moves)), 0)
	for seat, guest := range game.Guests {
		if guest > 0 {
			l.changes = append(l.changes, change{uint16(e.Features.Size + guest - 1), uint8(seat), 1})
		}
	}
	var before [bot.MaxSeats][]bot.Amount
	a, blank := bot.Appraisal{Seen: new([bot.MaxSeats][]bot.Amount)}, e.Features.Blank(1)
	difference := make([]int32, e.Features.Size)
	last, err := t.replay(game, func(s rules.State) {
		e.Appraise(blank, s, &a)
		p, n := position{timeLeft: a.TimeLeft}, len(l.positions)
		if n < len(game.Luck) {
			p.luck = float32(game.Luck[n])
		}
		if e.Clues != nil && rng.IntN(momentsToAContrast) == 0 {
			l.contrasts = append(l.contrasts, contrastsAt(e, s, &a, blank, &rng)...)
		}
		for seat, seen := range a.Seen {
			for _, old := range before[seat] {
				difference[old.Feature] -= old.Amount
			}
			for _, now := range seen {
				difference[now.Feature] += now.Amount
			}
			for _, list := range [...][]bot.Amount{before[seat], seen} {
				for _, one := range list {
					if by := &difference[one.Feature]; *by != 0 {
						l.changes, *by = append(l.changes, change{uint16(one.Feature), uint8(seat), float32(*by) / bot.Whole}), 0
					}
				}
			}
			before[seat], p.written[seat] = append(before[seat][:0], seen...), float32(a.Written[seat])
		}
		p.end = len(l.changes)
		l.positions = append(l.positions, p)
	})
	if err != nil {
		return l, err
	}
	outcome := e.Outcome(last)
	l.seats, l.changes, l.positions = len(outcome), slices.Clone(l.changes), slices.Clone(l.positions)
	for seat, share := range bot.Shares(outcome, e.OutcomeDoubling) {
		l.share[seat] = float32(share) / bot.Certain
	}
	return l, nil
}
