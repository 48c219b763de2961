package referee

import (
	"errors"
	"fmt"
	"time"

	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
)

// Bots think while the referee's caller goes on. The match may change once a method has returned.
type Bots interface {
	// Check returns an error unless a player is [rules.Human] or a bot's id.
	Check(player string) error
	// Default is the bot that takes over a seat that is given up.
	Default() (id, name string)
	// Move asks a bot for the move of the seat to act, and Hint asks the coach.
	Move(m *match.Match, bot string) Thought
	Hint(m *match.Match) Thought
	// Chances is each seat's chance to win, by what one knows. It is quick.
	Chances(m *match.Match, viewer rules.Seat) []float64
	// Review has the coach look back over a match for a seat, or for [rules.Nobody].
	Review(m *match.Match, who rules.Seat) Reviewer
}

// Thought is one decision being thought over.
type Thought interface {
	// Poll returns the move's name, or why there is none, once done. It never blocks.
	Poll() (move string, done bool, err error)
	// Suggestions are a hint's moves, from the best, once Poll has given that one.
	Suggestions() []seat.Suggestion
	Cancel()
}

// Reviewer is a review in the making.
type Reviewer interface {
	// Poll returns the review as it stands, and reports whether that is news. It never blocks.
	Poll() (seat.Reviewing, bool)
	Cancel()
}

const (
	// botTries is how often a bot is started for one decision before the players are told.
	botTries = 3
	// botPatience is how long a bot may be silent, doubled at each try. A worker
	// that the browser kills says nothing.
	botPatience = 30 * time.Second
)

// botAtWork is the state of the bot whose move it is.
type botAtWork struct {
	thought Thought
	// woken is when the thought began, and failures how many before it came to nothing.
	woken    time.Time
	failures int
	// stalled says why the bot has been given up.
	stalled error
}

// botIsNext reports whether the next move is a bot's to choose.
func (r *Referee) botIsNext() bool {
	actor := r.match.State().Actor()
	return r.running() && r.guide == nil && actor >= 0 && (!r.isPerson(actor) || r.deputised)
}

func (r *Referee) wakeBot(now time.Time) {
	if !r.botIsNext() || r.bot.thought != nil {
		return
	}
	player := r.match.Config().Players[r.match.State().Actor()]
	if r.deputised {
		player, _ = r.staff.Bots.Default()
	}
	r.bot.thought, r.bot.woken = r.staff.Bots.Move(r.match, player), now
}

func (r *Referee) stopBot() {
	if r.bot.thought != nil {
		r.bot.thought.Cancel()
		r.bot.thought = nil
	}
}

// playBot makes the bot's move if it has one. A bot that has failed is started again.
func (r *Referee) playBot(now time.Time) bool {
	actor, bot := r.match.State().Actor(), &r.bot
	move, done, err := bot.thought.Poll()
	if !done && now.Sub(bot.woken) < botPatience<<bot.failures {
		return false
	}
	r.stopBot()
	if !done {
		err = errors.New("it does not answer")
	} else if err == nil && r.deputised {
		err = r.match.PlayByOrder(move)
	} else if err == nil {
		err = r.match.Play(move)
	}
	if err == nil {
		bot.failures = 0
	} else if bot.failures++; bot.failures == botTries {
		bot.failures, bot.stalled = 0, fmt.Errorf("the bot for %s cannot move: %w", r.match.Scenario().Seats[actor].Name, err)
		r.version++
	}
	return err == nil
}
