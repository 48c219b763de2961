package rooms

import (
	"slices"
	"time"

	"brinkmanship/engine/match"
	"brinkmanship/engine/referee"
	"brinkmanship/engine/remote"
	"brinkmanship/engine/rules"
)

// discreetBots are those of a game with hands, whose timing must not show what they hold.
//
// A bot that holds no card to play would answer at once, and one that holds some would think. So at a
// decision where the others cannot know which is the case, it does both: it thinks about the real
// position, and about a decoy with a hand of the other sort. Its answer is then held to a whole number of beats.
type discreetBots struct {
	referee.Bots
	beat time.Duration
	// wake is called, from another goroutine, when an answer that was held is due.
	wake func()
}

func (d discreetBots) Move(m *match.Match, bot string) referee.Thought {
	t := &heldThought{bots: d, began: time.Now(), Thought: d.Bots.Move(m, bot)}
	if decoy := decoyFor(m.State(), rules.Rand(remote.Entropy())); decoy != nil {
		t.decoy = d.Bots.Move(m.Supposing(decoy), bot)
	}
	return t
}

// A hand that leaves no choice is common, and one that gives a choice may be rare. These are the deals tried in search of each.
const dealsForNoChoice, dealsForChoice = 8, 200

// decoyFor returns a position that looks the same to a spectator, and in which the actor has a choice if
// it really has none, or none if it has one. It returns nil if the secrets seem to make no such difference.
func decoyFor(position rules.State, rng rules.Rand) rules.State {
	moves := position.Moves(nil)
	chooses, deals := hasChoice(position, moves), dealsForChoice
	if chooses {
		deals = dealsForNoChoice
	}
	decoy, others := position.Clone(), []rules.Move(nil)
	for range deals {
		decoy.Redeal(rules.Nobody, &rng)
		if others = decoy.Moves(others[:0]); !slices.Equal(others, moves) && hasChoice(decoy, others) != chooses {
			return decoy
		}
	}
	return nil
}

func hasChoice(s rules.State, moves []rules.Move) bool {
	return len(moves) > 1 && slices.ContainsFunc(moves, func(m rules.Move) bool { return s.Describe(m).Role == rules.Main })
}

// heldThought is done at the first beat after both it and any decoy are.
type heldThought struct {
	referee.Thought
	decoy referee.Thought
	bots  discreetBots
	// due is zero while they think.
	began, due time.Time
}

func (t *heldThought) Poll() (move string, done bool, err error) {
	if move, done, err = t.Thought.Poll(); done && t.decoy != nil {
		_, done, _ = t.decoy.Poll()
	}
	if !done {
		return "", false, nil
	}
	if t.due.IsZero() {
		t.due = t.began.Add(time.Since(t.began).Truncate(t.bots.beat) + t.bots.beat)
		time.AfterFunc(time.Until(t.due), t.bots.wake)
	}
	if time.Now().Before(t.due) {
		return "", false, nil
	}
	return move, true, err
}

func (t *heldThought) Cancel() {
	if t.Thought.Cancel(); t.decoy != nil {
		t.decoy.Cancel()
	}
}
