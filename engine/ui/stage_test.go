package ui

import (
	"slices"
	"testing"
	"time"
)

// desk is a scene with a button on a magnified, clipped sheet that can be dragged.
type desk struct {
	clicks  int
	dragged Point
	covered bool
}

func (d *desk) Update(time.Time) Activity { return Activity{} }
func (d *desk) Press(Key)                 {}

func (d *desk) Build(f *Frame) *Node {
	root := NewNode(Sized(f.Size))
	sheet := root.Add(&Node{Box: Box(100, 100, 200, 200), Scale: 2, Clip: true, OnDrag: func(by Point) { d.dragged = d.dragged.Add(by) }})
	sheet.Button(Box(10, 10, 120, 20), Button{Key: "count", OnClick: func() { d.clicks++ }})
	if d.covered {
		root.Dialog(Pt(10, 10), nil)
	}
	return root
}

func (s *Stage) feed(events ...Event) {
	for _, e := range events {
		s.Handle(e)
	}
}

func click(x, y float64) []Event {
	return []Event{{Kind: Pressed, At: Pt(x, y)}, {Kind: Released, At: Pt(x, y)}}
}

func TestEveryClickOfOneFrameArrives(t *testing.T) {
	d := &desk{}
	NewStage(d).feed(slices.Repeat(click(150, 150), 20)...)
	if d.clicks != 20 {
		t.Errorf("%d of 20 clicks arrived", d.clicks)
	}
}

func TestClicksStopAtClipsAndDialogs(t *testing.T) {
	d := &desk{}
	NewStage(d).feed(click(320, 150)...)
	d.covered = true
	s := NewStage(d)
	s.feed(click(150, 150)...)
	if _, reachable := s.Locate("count"); d.clicks != 0 || reachable {
		t.Errorf("a hidden button took %d clicks; reachable: %t", d.clicks, reachable)
	}
}

func TestDragIsNotAClick(t *testing.T) {
	d := &desk{}
	NewStage(d).feed(Event{Kind: Pressed, At: Pt(150, 150)}, Event{Kind: Moved, At: Pt(152, 150)},
		Event{Kind: Moved, At: Pt(180, 150)}, Event{Kind: Released, At: Pt(180, 150)})
	if d.clicks != 0 || d.dragged != Pt(30, 0) {
		t.Errorf("%d clicks and a drag of %v, want none and 30 across", d.clicks, d.dragged)
	}
}

func TestLocateAllowsForASmallWindow(t *testing.T) {
	d := &desk{}
	s := NewStage(d)
	s.SetDevice(Device{Window: Roomy.Mul(0.75)})
	at, ok := s.Locate("count")
	if s.feed(click(at.X, at.Y)...); !ok || at != Pt(180, 105) || d.clicks != 1 {
		t.Errorf("located at %v (%t), with %d clicks", at, ok, d.clicks)
	}
}

func TestZoomKeepsThePointUnderThePointer(t *testing.T) {
	var c Camera
	view := Framing{View: Pt(800, 400), Whole: Pt(800, 400), Closest: 4}
	c.Magnify(2, Pt(200, 100), view)
	if got, want := c.Surface(view), Box(-200, -100, 1600, 800); got != want {
		t.Errorf("the surface is at %v, want %v", got, want)
	}
	c.Pan(Pt(-5000, 5000), view)
	if got, want := c.Surface(view), Box(-800, 0, 1600, 800); got != want {
		t.Errorf("after a long drag the surface is at %v, want %v", got, want)
	}
	if c.Magnify(0.1, Pt(700, 30), view); c != (Camera{}) {
		t.Errorf("zooming right out left %+v", c)
	}
}
