package table

import (
	"time"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/settings"
	"brinkmanship/engine/story"
)

// doneOrder is the standing order that every game has: when a person is asked for Done, where there is nothing else to do.
var doneOrder = rules.Option{
	ID: "done", Title: "Ask me for Done",
	Help: "When you are not asked, play waits a moment so that you can still undo. At instant speed every move is asked about, and people who share a screen always are.",
	Values: []rules.Value{
		{ID: "several", Title: "After three moves or more"}, {ID: "always", Title: "After every move"}, {ID: "never", Title: "Never"},
	},
}

// severalMoves is the fewest that are worth looking over before Done.
const severalMoves = 3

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
	// made counts the person's moves, other than passes, since Undo last stopped.
	made int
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
	if !p.told.CanUndo {
		p.made = 0
	}
	if o.Role == rules.Main || o.Role == rules.Side {
		p.made++
	}
	// Someone who wants no waits would rather click.
	few, order := p.made < severalMoves && p.app.Settings().Speed != settings.Instant, p.ordersOf(p.told.Seat).Of(doneOrder)
	p.skipsDone = watching && p.guide == nil && len(p.People()) == 1 && (order == "never" || order == "several" && few)
}

// forgetMove has Done asked for again, after Undo.
func (p *pace) forgetMove() { p.skipsDone = false }

// lingers reports whether the question is a Done to hold back, and starts that wait if it is new.
func (p *pace) lingers(now time.Time) bool {
	if p.adjusting() {
		p.forgetMove()
	}
	q := p.told.Question
	if q == nil || q.OnlyDone == "" || q.Checklist != nil || !p.skipsDone || len(p.People()) != 1 {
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
	// digestLetterPause is longer, because a digest has not been seen to happen line by line.
	digestLetterPause = 14 * time.Millisecond
	longestPause      = 4 * time.Second
	ownMovePause      = 350 * time.Millisecond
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

// pause is the time to wait after a move that made itself, whose news ends the log. A bot's turn
// waits only for its headings and headlines, and at its end for its digest.
func (p *pace) pause(news []rules.Entry) (pause time.Duration) {
	var told []rules.Entry
	from := len(p.log) - len(news)
	for _, s := range story.Sections(p.log, story.SectionStart(p.log, from)) {
		if s.Start > from {
			told = append(told, s.Heading)
		}
		for _, e := range s.Lines[min(len(s.Lines), max(0, from-s.Start)):] {
			if e.Kind == rules.Headline || !p.digests(s) {
				told = append(told, e)
			}
		}
	}
	if ended, ok := p.endedDigest(len(news)); ok {
		pause = linePause + digestLetterPause*time.Duration(len(digestOf(ended)))
	}
	return min(pause+pauseAfter(told), longestPause)
}
