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
