package thinker

import (
	"encoding/json"
	"errors"
	"fmt"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/coach"
	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/game"
)

// Hint asks the game's strongest bot for the move of the seat to act, and for its [Job.Reason].
func Hint(entry game.Entry, m *match.Match) *Job {
	profile, ok := bot.Strongest(entry.Bots)
	if !ok {
		return &Job{settled: &outcome{err: errors.New("this game has no bot to give hints")}}
	}
	return start(entry, m, profile.ID, true)
}

// Reason is why a hint suggests its move, once [Job.Poll] has given that.
func (j *Job) Reason() string { return j.settled.note }

// Reviewing is a review in the making. Use it from one goroutine.
type Reviewing struct {
	latest seat.Reviewing
	// job is set while more is to come, and read is the last of its drafts that was taken up.
	job  *Job
	read *string
}

// Review has the coach look back over a match for a seat, or for [rules.Nobody].
func Review(m *match.Match, who rules.Seat) *Reviewing {
	r := &Reviewing{latest: seat.Reviewing{Seat: who, Working: true}, job: &Job{pending: make(chan outcome, 1)}}
	r.job.beginReview(reviewRequest{string(m.Save()), who})
	return r
}

// Poll returns the review as it stands, and reports whether that is news. It never blocks.
func (r *Reviewing) Poll() (seat.Reviewing, bool) {
	if r.job == nil {
		return r.latest, false
	}
	draft := r.job.draft.Load()
	_, done, err := r.job.Poll()
	if done {
		draft, r.job, r.latest.Working = &r.job.settled.note, nil, false
	}
	if draft == r.read {
		return r.latest, false
	}
	if r.read = draft; err == nil {
		r.latest.Review = seat.Review{}
		err = json.Unmarshal([]byte(*draft), &r.latest.Review)
	}
	if err != nil {
		r.latest.Fault = err.Error()
	}
	return r.latest, true
}

// Cancel stops the work, if it is not done.
func (r *Reviewing) Cancel() {
	if r.job != nil {
		r.job.Cancel()
		r.Poll()
	}
}

type reviewRequest struct {
	Save string
	Seat rules.Seat
}

// serve makes the review, and passes its drafts to tell until that returns false.
func (r reviewRequest) serve(tell func(draft string) bool) (o outcome) {
	defer func() {
		if cause := recover(); cause != nil {
			o.err = fmt.Errorf("the coach failed: %v", cause)
		}
	}()
	m, err := match.Open([]byte(r.Save), game.Rules)
	if err != nil {
		return outcome{err: err}
	}
	entry, err := game.Of(m.Game())
	if err != nil {
		return outcome{err: err}
	}
	if !entry.CanReview() {
		return outcome{err: errors.New("the coach has not learned this game")}
	}
	profile, _ := bot.Strongest(entry.Bots)
	text, err := json.Marshal(coach.Look(m, profile, r.Seat, func(draft seat.Review) bool {
		text, err := json.Marshal(draft)
		return err == nil && tell(string(text))
	}))
	return outcome{note: string(text), err: err}
}
