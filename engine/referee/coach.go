package referee

import (
	"errors"
	"fmt"

	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
)

// coaching is the coach's work for one sitting.
type coaching struct {
	// hint is for one question, and thought is set until it is ready.
	hint     *seat.Hint
	question seat.Number
	thought  Thought

	// chances have been asked for, and not yet sent.
	chances []float64

	reviewer Reviewer
	// review is the latest that has not been sent.
	review *seat.Reviewing
}

func (c *coaching) askHint(r *Referee, question seat.Number) {
	c.dropHint()
	r.noteHint()
	c.hint, c.question, c.thought = &seat.Hint{Thinking: true}, question, r.staff.Bots.Hint(r.match)
}

func (c *coaching) askChances(r *Referee, viewer rules.Seat) {
	r.noteHint()
	c.chances = r.staff.Bots.Chances(r.match, viewer)
}

// noteHint marks the game as played with the coach's help.
func (r *Referee) noteHint() {
	if r.match.NoteAid(match.Hinted) {
		r.staff.Save()
	}
}

func (c *coaching) dropHint() {
	if c.thought != nil {
		c.thought.Cancel()
	}
	c.hint, c.thought = nil, nil
}

func (c *coaching) askReview(r *Referee, who rules.Seat) error {
	switch {
	case !r.match.Over():
		return errors.New("a game is reviewed once it is over")
	case who != rules.Nobody && !r.isPerson(who):
		return fmt.Errorf("no person played seat %d", who+1)
	}
	c.dropReview()
	c.reviewer = r.staff.Bots.Review(r.match, who)
	return nil
}

func (c *coaching) dropReview() {
	if c.reviewer != nil {
		c.reviewer.Cancel()
	}
	c.reviewer, c.review = nil, nil
}

func (c *coaching) close() {
	c.dropHint()
	c.dropReview()
}

// poll takes up the coach's latest work, and reports whether there was any. A hint ends with its question.
func (c *coaching) poll(question *seat.Question) (changed bool, err error) {
	if c.hint != nil && (question == nil || question.Number != c.question) {
		c.dropHint()
	}
	if c.reviewer != nil {
		if review, news := c.reviewer.Poll(); news {
			c.review, changed = &review, true
		}
	}
	if c.thought == nil {
		return changed, nil
	}
	_, done, err := c.thought.Poll()
	if err != nil {
		c.dropHint()
		return true, fmt.Errorf("there is no hint: %w", err)
	}
	if done {
		best := c.thought.Suggestions()
		c.hint, c.thought = &seat.Hint{Suggestion: best[0], Others: best[1:]}, nil
	}
	return changed || done, nil
}

func (c *coaching) takeReview() *seat.Reviewing {
	review := c.review
	c.review = nil
	return review
}
