package ui

import (
	"fmt"
	"slices"
	"testing"
	"time"
)

// keypad is a scene of small buttons in two columns that scroll, with a dialog behind the first.
type keypad struct {
	clicked []string
	pressed []Key
	zoom    float64
	open    bool
	scroll  Scroll
}

func (k *keypad) Update(time.Time) Activity { return Activity{} }
func (k *keypad) Press(key Key)             { k.pressed = append(k.pressed, key) }

func (k *keypad) Build(f *Frame) *Node {
	root := NewNode(Sized(f.Size))
	root.OnZoom, root.OnDrag = func(_ Point, factor float64) { k.zoom *= factor }, func(Point) {}
	list, _ := k.scroll.View(root, Box(0, 0, 300, 200), 600)
	for i := range 12 {
		key := fmt.Sprint(i)
		list.Button(Box(float64(i%2)*100+20, float64(i/2)*100+20, 20, 20), Button{Key: key, Label: key, Tip: NewTip(key, "Help."), OnClick: func() {
			k.clicked, k.open = append(k.clicked, key), i == 0
		}})
	}
	if k.open {
		panel := root.Dialog(Pt(200, 100), nil)
		panel.Label(Box(0, 0, 200, 30), Left, Title.At(20, Bright), "Sure?")
		panel.Button(Box(0, 50, 80, 30), Button{Key: "yes", Label: "Yes", Tone: Selected, OnClick: func() { k.open = false }})
		panel.Button(Box(100, 50, 80, 30), Button{Key: "no", Label: "No"})
	}
	return root
}

func onPhone() (*keypad, *Stage) {
	k := &keypad{zoom: 1}
	s := NewStage(k)
	s.SetDevice(Device{Window: Pt(390, 844), Touch: true})
	return k, s
}

func tap(x, y float64, length time.Duration) []Event {
	return []Event{{Kind: Pressed, At: Pt(x, y), Finger: 1}, {Kind: Released, At: Pt(x, y), Finger: 1, Time: length}}
}

func TestKeysMoveTheFocusAndScrollItIntoView(t *testing.T) {
	k, s := onPhone()
	for _, step := range []struct {
		key  Key
		want string
	}{{Enter, ""}, {Tab, "0"}, {Tab, "1"}, {ArrowDown, "3"}, {ArrowDown, "5"}, {ArrowDown, "7"}, {ArrowLeft, "6"}, {BackTab, "5"}, {Enter, "5"}} {
		s.Press(step.key)
		if _, seen := s.Locate(step.want); s.Focus() != step.want || step.want != "" && !seen {
			t.Fatalf("after %q the focus is on %q, want %q; in view: %t", step.key, s.Focus(), step.want, seen)
		}
	}
	if !slices.Equal(k.clicked, []string{"5"}) || !slices.Equal(k.pressed, []Key{Enter}) {
		t.Errorf("clicked %q, and the scene was given %q", k.clicked, k.pressed)
	}
}

func TestADialogTakesTheFocusAndTheReaderAndGivesThemBack(t *testing.T) {
	_, s := onPhone()
	s.Press(Tab)
	s.Press(Enter)
	s.Press(Tab)
	want := []Passage{{Role: Heading, Words: "Sure?"}, {Role: Action, Key: "yes", Words: "Yes", Selected: true}, {Role: Action, Key: "no", Words: "No", Disabled: true}}
	if got := s.Read(""); s.Focus() != "yes" || !slices.Equal(got, want) || s.Click("3") {
		t.Fatalf("the focus is on %q, and the screen reads %+v", s.Focus(), got)
	}
	if s.Press(Enter); s.Focus() != "0" || s.Read("")[0] != (Passage{Role: Action, Key: "0", Words: "0", Note: "Help."}) {
		t.Errorf("afterwards the focus is on %q, and the screen starts %+v", s.Focus(), s.Read("")[0])
	}
}

func TestASmallControlAnswersForAFingertip(t *testing.T) {
	k, s := onPhone()
	s.feed(slices.Concat(tap(130+21, 30, 0), tap(130+24, 30, 0), tap(130, 130-21, 0))...)
	if !slices.Equal(k.clicked, []string{"1", "3"}) {
		t.Errorf("clicked %q, want those within 22 of a centre", k.clicked)
	}
}

func TestALongPressExplainsAndASlowFrameDoesNotMakeOne(t *testing.T) {
	k, s := onPhone()
	s.feed(tap(130, 30, time.Second)...)
	if s.refresh(); len(k.clicked) > 0 || s.tip == nil {
		t.Fatalf("a long press clicked %q; it shows a tip: %t", k.clicked, s.tip != nil)
	}
	s.feed(tap(s.tip.Box.Centre().X, s.tip.Box.Centre().Y, 0)...)
	quick := tap(130, 30, 50*time.Millisecond)
	s.feed(quick[0])
	s.awaitLongPress(time.Now().Add(3 * time.Second))
	s.feed(quick[1])
	if s.refresh(); !slices.Equal(k.clicked, []string{"1"}) || s.tip != nil {
		t.Errorf("a tap that was read late clicked %q; a tip remains: %t", k.clicked, s.tip != nil)
	}
}

func TestAPinchZoomsAndClicksNothing(t *testing.T) {
	k, s := onPhone()
	s.feed(Event{Kind: Pressed, At: Pt(130, 30), Finger: 1}, Event{Kind: Pressed, At: Pt(130, 130), Finger: 2},
		Event{Kind: Moved, At: Pt(130, 230), Finger: 2}, Event{Kind: Released, Finger: 2}, Event{Kind: Released, At: Pt(130, 30), Finger: 1})
	if k.zoom != 2 || len(k.clicked) > 0 {
		t.Errorf("zoomed by %v and clicked %q", k.zoom, k.clicked)
	}
}

func TestLayoutSuitsTheDeviceAndTheSizeChosen(t *testing.T) {
	for _, c := range []struct {
		Device
		size    float64
		layout  Point
		compact bool
	}{
		{Device{Window: Pt(1280, 720)}, 1, Pt(1280, 720), false},
		{Device{Window: Pt(3840, 2160)}, 1, Pt(1600, 900), false},
		{Device{Window: Pt(960, 540)}, 1, Pt(1280, 720), false},
		{Device{Window: Pt(1280, 720)}, 2, Pt(640, 360), true},
		{Device{Window: Pt(640, 900)}, 1, Pt(640, 900), true},
		{Device{Window: Pt(1180, 820), Touch: true}, 1, Pt(1180, 820), true},
		{Device{Window: Pt(390, 844), Touch: true}, 2, Pt(312, 844*312/390.0), true},
	} {
		s := NewStage(&keypad{})
		s.SetDevice(c.Device)
		s.SetSize(c.size)
		if f := s.newFrame(); f.Size.Sub(c.layout).Len() > 0.01 || f.Compact != c.compact {
			t.Errorf("%+v at size %v has a layout of %v, compact: %t", c.Device, c.size, f.Size, f.Compact)
		}
	}
}

func TestAFigureCountsToItsNewValue(t *testing.T) {
	var tickers Tickers
	start := time.Now()
	for _, step := range []struct {
		value int
		after time.Duration
		want  []string
	}{{10, 0, []string{"10"}}, {18, 0, []string{"10", "+8"}}, {18, time.Second / 2, []string{"17", "+8"}}, {18, time.Second, []string{"18"}}} {
		n := &Node{}
		n.Figure(Box(0, 0, 50, 20), Left, Bold.At(14, Bright), "score", step.value)
		if tickers.Run(n, &Frame{Now: start.Add(step.after)}, time.Second); !slices.Equal(n.Words(), step.want) {
			t.Errorf("after %v it shows %q, want %q", step.after, n.Words(), step.want)
		}
	}
}

// slate is a scene that slides under a drag, and counts its trees.
type slate struct {
	built  int
	at     Point
	pinned bool
	rest   Tween
}

func (*slate) Update(time.Time) Activity { return Activity{} }
func (*slate) Press(Key)                 {}

func (l *slate) Build(f *Frame) *Node {
	l.built++
	root := NewNode(Sized(f.Size))
	window := root.Add(&Node{Box: Box(0, 0, 500, 500), Clip: true})
	mark := window.Add(&Node{Key: "mark", Box: Box(l.at.X, l.at.Y, 10, 10)})
	window.OnDrag = func(by Point) { l.at, l.rest = l.at.Add(by), Tween{time.Now(), time.Hour} }
	window.Slide = func() bool { mark.Box.X, mark.Box.Y = l.at.X, l.at.Y; return true }
	if l.rest.Lasting(f); l.pinned {
		root.Where("mark")
	}
	return root
}

func TestADragSlidesTheTreeUnlessSomethingIsPlacedByIt(t *testing.T) {
	for pinned, want := range map[bool]int{false: 0, true: 3} {
		l := &slate{pinned: pinned, rest: Tween{time.Now(), time.Minute}}
		s := NewStage(l)
		s.Handle(Event{Kind: Pressed, At: Pt(100, 100)})
		before := l.built
		for x := 120.0; x <= 160; x += 20 {
			s.Handle(Event{Kind: Moved, At: Pt(x, 100)})
			s.refresh()
		}
		if box, _, _ := s.Extent("mark"); l.built-before != want || box.X != 60 {
			t.Errorf("pinned %t: %d new trees, want %d; the mark is at %v, want 60", pinned, l.built-before, want, box.X)
		}
		if now := time.Now(); s.frame.due(now.Add(30*time.Minute)) || !s.frame.due(now.Add(2*time.Hour)) {
			t.Errorf("pinned %t: the next tree is not due when the prolonged tween ends", pinned)
		}
	}
}

func TestShortcutsWorkOnAnyLayout(t *testing.T) {
	for _, c := range []struct {
		layout                string
		typed, physical, want Key
	}{
		{"German", "?", "", "?"}, {"German", "z", "y", "z"}, {"French", "é", "2", "2"}, {"French", "&", "1", "1"}, {"French", "?", "m", "?"},
		{"Czech", "ě", "2", "2"}, {"Russian", "я", "z", "z"}, {"Dvorak", "h", "j", "h"}, {"any", Enter, "", Enter},
	} {
		if got := shortcut(c.typed, c.physical); got != c.want {
			t.Errorf("on a %s keyboard %q is taken for %q, want %q", c.layout, c.typed, got, c.want)
		}
	}
}

func TestGreekAndCyrillicCanBeDrawn(t *testing.T) {
	if !CanDraw("Ελλάδα, Київ, Ёлка, Łódź, Chișinău") || CanDraw("北京") {
		t.Error("the fonts lack a European letter, or claim a Chinese one")
	}
}
