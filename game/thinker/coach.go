package thinker

import (
	"encoding/json"
	"fmt"

	"brinkmanship/engine/coach"
	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/game"
)

// Hint asks the coach for the best moves of the seat to act, which are the job's [Job.Suggestions].
func Hint(entry game.Entry, m *match.Match) *Job { return start(entry, m, coachID, true) }

// coachID is the bot behind a hint.
const coachID = "expert"

// Suggestions are a hint's moves, from the best, once [Job.Poll] has given that one.
func (j *Job) Suggestions() (best []seat.Suggestion) {
	if json.Unmarshal([]byte(j.settled.note), &best) != nil || len(best) == 0 {
		return []seat.Suggestion{{Move: j.settled.move}}
	}
	return best
}

// suggest makes a hint.
func suggest(c coach.Coach, s rules.State, t task) outcome {
	best := c.Hint(s, t.Seats, t.Rand)
	text, err := json.Marshal(best)
	return outcome{move: best[0].Move, note: string(text), err: err}
}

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
	text, err := json.Marshal(CoachFor(entry).Look(m, r.Seat, func(draft seat.Review) bool {
		text, err := json.Marshal(draft)
		return err == nil && tell(string(text))
	}))
	return outcome{note: string(text), err: err}
}
