package table

import (
	"time"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/settings"
)

// doneOrder is the standing order that every game has: when a person is asked for Done, where there is nothing else to do.
var doneOrder = rules.Option{
	ID: "done", Title: "Ask me for Done",
	Help: "When you are not asked, play waits a moment so that you can still undo. At instant speed a single move is asked about too, and people who share a screen always are.",
	Values: []rules.Value{
		{ID: "several", Title: "After several moves"}, {ID: "always", Title: "After every move"}, {ID: "never", Title: "Never"},
	},
}

// undoPause is the moment that is left for Undo in place of Done. It is a person's time, so no speed shortens it.
const undoPause = 2 * time.Second

// thinkingPause is the least that any decision of a bot takes in a game with hands,
// so that one with no choice takes as long as one with many.
const thinkingPause = 200 * time.Millisecond

// pace decides how fast the game may go on, so that the people watching can follow it.
type pace struct {
	*seating
	// resumeAt ends the present pause, and hurried drops all pauses until a person is next asked.
	resumeAt time.Time
	hurried  bool
	// acted is set if the person has done more than pass since Undo last stopped.
	acted bool
	// skipsDone is set by a move after which Done is not to be asked for, and lingered is the question that it is held back at.
	skipsDone bool
	lingered  seat.Number
}

func (p *pace) scaled(normal time.Duration) time.Duration {
	return p.app.Settings().Speed.Scale(normal)
}

// allowed is how far the referee may go now.
func (p *pace) allowed(now time.Time) seat.Pace {
	switch {
	case p.hurried || p.app.Settings().Speed == settings.Instant:
		return seat.Hurry
	case now.Before(p.resumeAt):
		return seat.Hold
	}
	return seat.UntilNews
}

// rest starts the pause that follows the latest news.
func (p *pace) rest(now time.Time) {
	pause := p.pause(p.latestNews())
	if p.told.Deliberating && p.info.SecretHands {
		pause = max(pause, thinkingPause)
	}
	p.resumeAt = now.Add(p.scaled(pause))
}

// restAfterOwnMove shortens the pause after a move that the person has seen themselves make.
func (p *pace) restAfterOwnMove(now time.Time) {
	if latest := now.Add(p.scaled(ownMovePause)); !p.lingering() && latest.Before(p.resumeAt) {
		p.resumeAt = latest
	}
}

// noteMove is told of a move that is about to answer the question. Someone who is watching the table follows their [doneOrder].
func (p *pace) noteMove(o seat.Option, watching bool) {
	actedBefore, order := p.acted && p.told.CanUndo, p.ordersOf(p.told.Seat).Of(doneOrder)
	// Someone who wants no waits would rather click.
	single := !actedBefore && p.app.Settings().Speed != settings.Instant
	p.skipsDone = watching && p.guide == nil && len(p.People()) == 1 && (order == "never" || order == "several" && single)
	p.acted = actedBefore || o.Role == rules.Main || o.Role == rules.Side
}

// forgetMove has Done asked for again, after Undo.
func (p *pace) forgetMove() { p.skipsDone = false }

// lingers reports whether the question is a Done to hold back, and starts that wait if it is new.
func (p *pace) lingers(now time.Time) bool {
	q := p.told.Question
	if q == nil || q.OnlyDone == "" || !p.skipsDone || len(p.People()) != 1 {
		return false
	}
	if p.lingered != q.Number {
		p.lingered, p.resumeAt = q.Number, now.Add(max(undoPause, p.scaled(undoPause)))
	}
	return true
}

// pressDone plays a Done that has been held back for long enough, and reports whether it did.
func (p *pace) pressDone(now time.Time) bool {
	if !p.lingering() || now.Before(p.resumeAt) && !p.hurried {
		return false
	}
	p.skipsDone = false
	p.send(seat.Request{Kind: seat.Move, Question: p.told.Question.Number, Move: p.told.Question.OnlyDone})
	return true
}

// Pauses at normal speed.
const (
	headingPause = 1500 * time.Millisecond
	linePause    = 450 * time.Millisecond
	letterPause  = 9 * time.Millisecond
	longestPause = 4 * time.Second
	ownMovePause = 350 * time.Millisecond
)

// pauseAfter is the time that it takes to see what a move wrote in the log.
func pauseAfter(news []rules.Entry) time.Duration {
	var pause time.Duration
	for _, e := range news {
		switch {
		case e.Level != rules.Line:
			pause += headingPause
		case !e.ByOrder():
			pause += linePause + letterPause*time.Duration(len(e.Text.Plain()))
		}
	}
	return min(pause, longestPause)
}

// In a bot's turn the first line is shown for at most firstBotLine, and each later one for four
// fifths of the one before, down to quickestLine. So a turn of any length takes a few seconds.
const (
	firstBotLine = 800 * time.Millisecond
	quickestLine = 100 * time.Millisecond
)

// pause is the time to wait after a move that made itself, whose news ends the log.
func (p *pace) pause(news []rules.Entry) time.Duration {
	start := len(p.log) - 1
	for start >= 0 && p.log[start].Level == rules.Line {
		start--
	}
	earlier := len(p.log) - len(news) - max(start+1, p.unseen)
	if start < 0 || earlier < 0 || p.guide != nil || p.log[start].Seat < 0 || p.isPerson(p.log[start].Seat) {
		return pauseAfter(news)
	}
	return min(pauseAfter(news), botPause(earlier, len(news)))
}

// botPause is the most time for some lines of a bot's turn that follow some earlier ones.
func botPause(earlier, lines int) (pause time.Duration) {
	each := firstBotLine
	for line := range earlier + lines {
		if line >= earlier {
			pause += max(each, quickestLine)
		}
		each = each * 4 / 5
	}
	return pause
}
