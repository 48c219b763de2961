package thinker

import (
	"encoding/json"
	"errors"
	"fmt"

	"brinkmanship/engine/coach"
	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/game"
)

// Hint asks the game's strongest bot for the move of the seat to act, and for its [Job.Reason].
func Hint(entry game.Entry, m *match.Match) *Job {
	profile, ok := coach.Strongest(entry.Bots)
	if !ok {
		return &Job{settled: &outcome{err: errors.New("this game has no bot to give hints")}}
	}
	return start(entry, m, profile.ID, true)
}

// Reason is why a hint suggests its move, once [Job.Poll] has given that.
func (j *Job) Reason() string { return j.settled.note }

// CanReview reports whether the coach can review games of this title.
func CanReview(entry game.Entry) bool {
	profile, _ := coach.Strongest(entry.Bots)
	return coach.CanReview(profile)
}

// Reviewing is a review in the making. Use it from one goroutine.
type Reviewing struct {
	// Review is as much as there is so far, and Err why there will be no more.
	Review coach.Review
	Err    error

	job  *Job
	read *string
}

// Review has the coach look back over a match for a seat, or for [rules.Nobody].
func Review(m *match.Match, seat rules.Seat) *Reviewing {
	r := &Reviewing{job: &Job{pending: make(chan outcome, 1)}}
	r.job.beginReview(reviewRequest{string(m.Save()), seat})
	return r
}

// Working reports whether more is to come.
func (r *Reviewing) Working() bool { return r.job != nil }

// Poll takes up the latest work, and reports whether there was any. It never blocks.
func (r *Reviewing) Poll() bool {
	if r.job == nil {
		return false
	}
	latest := r.job.draft.Load()
	if _, done, err := r.job.Poll(); done {
		if latest, r.Err, r.job = &r.job.settled.note, err, nil; err != nil {
			return true
		}
	}
	if latest == r.read {
		return false
	}
	r.read, r.Review = latest, coach.Review{}
	r.Err = json.Unmarshal([]byte(*latest), &r.Review)
	return true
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
	if !CanReview(entry) {
		return outcome{err: errors.New("the coach has not learned this game")}
	}
	profile, _ := coach.Strongest(entry.Bots)
	text, err := json.Marshal(coach.Look(m, profile, r.Seat, func(draft coach.Review) bool {
		text, err := json.Marshal(draft)
		return err == nil && tell(string(text))
	}))
	return outcome{note: string(text), err: err}
}
