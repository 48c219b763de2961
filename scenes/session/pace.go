package session

import (
	"time"

	"brinkmanship/engine/rules"
)

// Speed is how fast the moves that make themselves go by.
type Speed string

// The speeds.
const (
	Slow    Speed = "slow"
	Normal  Speed = "normal"
	Fast    Speed = "fast"
	Instant Speed = "instant"
)

// Speeds lists the speeds from the slowest.
var Speeds = []Speed{Slow, Normal, Fast, Instant}

// Scale turns a time at normal speed into one at this speed.
func (s Speed) Scale(d time.Duration) time.Duration {
	switch s {
	case Slow:
		return 2 * d
	case Fast:
		return d / 3
	case Instant:
		return 0
	}
	return d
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
		case !e.ByOrder:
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
func (s *Session) pause(news []rules.Entry) time.Duration {
	start := len(s.Log) - 1
	for start >= 0 && s.Log[start].Level == rules.Line {
		start--
	}
	earlier := len(s.Log) - len(news) - max(start+1, s.Unseen)
	if start < 0 || earlier < 0 || s.guide != nil || s.Log[start].Seat < 0 || s.isPerson(s.Log[start].Seat) {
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
