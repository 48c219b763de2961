package ui

import "time"

// Tween is a stretch of time over which something moves. The zero value has ended.
type Tween struct {
	Start  time.Time
	Length time.Duration
}

// Progress rises from 0 to 1, slowing towards the end. Until then it asks for more frames.
func (t Tween) Progress(f *Frame) float64 {
	elapsed := f.Now.Sub(t.Start)
	if elapsed >= t.Length {
		return 1
	}
	f.RedrawAt(f.Now)
	left := 1 - max(0, elapsed.Seconds())/t.Length.Seconds()
	return 1 - left*left*left
}

// Running reports whether the tween has yet to end, and asks for a frame when it does.
func (t Tween) Running(f *Frame) bool {
	if !f.Now.Before(t.end()) {
		return false
	}
	f.RedrawAt(t.end())
	return true
}

// Lasting is Running for a tween that may be started again without a new tree. A frame can follow one.
func (t *Tween) Lasting(f *Frame) bool {
	if !f.Now.Before(t.end()) {
		return false
	}
	f.lasting = t
	return true
}

func (t Tween) end() time.Time { return t.Start.Add(t.Length) }
