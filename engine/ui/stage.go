package ui

import (
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// Scene is everything on the screen.
type Scene interface {
	// Update does the work that is due, and says what has come of it.
	Update(now time.Time) Activity
	// Build returns the tree to show.
	Build(f *Frame) *Node
	// Press handles a key: a lower-case letter, or one of the named keys.
	Press(key Key)
}

// Activity is what a scene is doing.
type Activity struct {
	// Changed asks for a new tree. Busy asks for updates at the full rate.
	Changed, Busy bool
}

// Frame is the moment for which a tree is built.
type Frame struct {
	Size Point
	Now  time.Time
	// Compact is set when the size is less than [Roomy], or the screen is worked by finger.
	Compact bool
	// Touch is set on a screen that is worked by finger. See [Reach].
	Touch bool
	// Opening is set for a page's first picture, which a player is waiting for. The scene may leave out
	// ornaments that are slow to make, and is built again as soon as that picture has been drawn.
	Opening bool
	// Hover is the key of the node under the pointer, or of the one with the keyboard's focus.
	Hover string
	// KeepClear is the height at the foot of the screen that tips stay out of. The scene sets it.
	KeepClear float64
	// Means is to Enter what [Node.Means] is to a click, while nothing has the focus. The scene sets it.
	Means string

	again time.Time
	// lasting is a tween at whose end, however that moves, another tree is due.
	lasting *Tween
	// anchored is set if something was placed by where another node lies.
	anchored bool
}

func (f *Frame) due(now time.Time) bool {
	return !f.again.IsZero() && !now.Before(f.again) || f.lasting != nil && !now.Before(f.lasting.end())
}

// RedrawAt asks for another tree no later than t.
func (f *Frame) RedrawAt(t time.Time) {
	if f.again.IsZero() || t.Before(f.again) {
		f.again = t
	}
}

// Stage shows a scene and routes input to its nodes. It is an [ebiten.Game].
type Stage struct {
	scene  Scene
	input  *input
	device Device
	// density is device pixels to a unit of the window.
	density float64
	frame   Frame
	tree    *Node
	tip     *Node
	pointer pointer
	focus   focus
	// paintings are the latest trees that have been drawn, and gesture the last input that could answer something.
	paintings []painting
	gesture   gesture
	// size is that of the interface, as a factor.
	size     float64
	revision int
	// stale is set when the tree must be built again, unpainted when it must be drawn.
	stale, unpainted bool
	// opening is set until a page has drawn its first picture.
	opening bool
	// slid is a box whose contents have moved since they were drawn.
	slid Rect
}

// NewStage returns a stage for the scene.
func NewStage(scene Scene) *Stage {
	return &Stage{scene: scene, device: Device{Window: Roomy}, size: 1, revision: 1, density: 1, stale: true, pointer: pointer{at: nowhere}}
}

// Run opens the window, or takes over the page, until it is closed.
func (s *Stage) Run(title string) error {
	s.input = newInput()
	ebiten.SetWindowTitle(title)
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	return runWindow(s)
}

// Invalidate has the tree built again, after a change made from outside the stage.
func (s *Stage) Invalidate() { s.stale, s.revision = true, s.revision+1 }

// Revision rises whenever the tree may say something new, which pointing and animation do not make it.
func (s *Stage) Revision() int { return s.revision }

// Opening reports whether a page has yet to draw its first picture. Another frame follows that at once.
func (s *Stage) Opening() bool { return s.opening }

// Tree is what the stage shows.
func (s *Stage) Tree() *Node {
	s.refresh()
	return s.tree
}

// Update handles the input that has queued up and lets the scene work.
func (s *Stage) Update() error {
	defer s.Rescue()
	for _, e := range s.input.events() {
		s.Handle(e)
	}
	now := time.Now()
	s.awaitLongPress(now)
	activity := s.scene.Update(now)
	if activity.Changed {
		s.Invalidate()
	}
	s.stale = s.stale || s.frame.due(now)
	s.refresh()
	s.input.handled()
	if activity.Busy || s.unpainted || !s.frame.again.IsZero() {
		s.input.stayAwake()
	}
	ebiten.SetCursorShape(s.cursor())
	return nil
}

// refresh builds the tree if it is stale, and once more if that moved something under the pointer.
func (s *Stage) refresh() {
	for pass := 0; s.stale && pass < 2; pass++ {
		s.frame = s.newFrame()
		building = s.frame
		s.tree, s.stale, s.unpainted = s.scene.Build(&s.frame), false, true
		s.frame.anchored = building.anchored
		s.hover()
		s.placeTip()
	}
}

func (s *Stage) placeTip() {
	s.tip = nil
	if s.frame.Hover == "" {
		return
	}
	over := s.hovered()
	if over == nil || over.Tip == nil {
		return
	}
	tip := over.Tip()
	if tip == nil {
		return
	}
	place := over.Screen.Inset(-over.TipGap, 0).Beside
	for n := over; n != nil; n = n.above {
		if n.TipsAbove {
			place = over.Screen.above
		}
	}
	bounds := Sized(s.frame.Size).Inset(8, 8)
	if tip.Box.H <= bounds.H-s.frame.KeepClear {
		bounds.CutBottom(s.frame.KeepClear)
	}
	scale := min(1, bounds.W/tip.Box.W, bounds.H/tip.Box.H)
	s.tip = &Node{Box: place(tip.Box.Size().Mul(scale), bounds), Scale: scale}
	s.tip.Place(tip, 0, 0)
}

// hovered is the node that the frame's Hover names: the one under the pointer, if several have its key.
func (s *Stage) hovered() (over *Shown) {
	under, _ := s.topmost(keyed)
	s.tree.Walk(func(n *Shown) bool {
		if n.Key == s.frame.Hover && (over == nil || over.Node != under.Node) {
			over = n
		}
		return true
	})
	return over
}

// Draw paints the tree if it is new, or the part of it that has slid, and otherwise leaves the screen as it is.
func (s *Stage) Draw(screen *ebiten.Image) {
	defer s.Rescue()
	c := canvas{transform{scale: s.density * s.magnification()}, screen}
	if !s.unpainted {
		part := c.pixels(s.slid).Intersect(screen.Bounds())
		if part.Empty() {
			return
		}
		c.target = screen.SubImage(part).(*ebiten.Image)
	}
	s.unpainted, s.slid = false, Rect{}
	if !s.tree.hides(c) {
		c.target.Fill(Panel)
	}
	s.tree.paint(c, s.frame.Hover)
	s.focusRing().paint(c, "")
	if s.tip != nil {
		s.tip.paint(c, "")
	}
	s.stale, s.opening = s.stale || s.opening, false
	if s.input != nil {
		s.Painted(s.input.now())
	}
}

// DrawFinalScreen copies the screen pixel for pixel, without the default filter's blur and cost.
func (s *Stage) DrawFinalScreen(screen ebiten.FinalScreen, offscreen *ebiten.Image, geometry ebiten.GeoM) {
	screen.DrawImage(offscreen, &ebiten.DrawImageOptions{GeoM: geometry, Blend: ebiten.BlendCopy})
}

// Layout gives the screen one pixel for each of the device's.
func (s *Stage) Layout(width, height int) (int, int) {
	window, density := Pt(float64(width), float64(height)), s.input.density()
	device := s.input.device()
	device.Window = window
	s.SetDevice(device)
	if density != s.density || s.input.wiped() {
		s.density, s.stale = density, true
	}
	return max(1, int(math.Floor(window.X*density))), max(1, int(math.Floor(window.Y*density)))
}

// Locate returns a point of the window at which a click reaches the node with
// this key, or false if the node is absent or covered.
func (s *Stage) Locate(key string) (Point, bool) {
	s.refresh()
	node, ok := s.tree.find(key, transform{scale: 1})
	if !ok {
		return Point{}, false
	}
	at := node.screen.Centre()
	top, ok := s.topmostAt(at, clickable)
	return at.Mul(s.magnification()), ok && top.Key == key
}

// Extent returns the box of the node with this key, in the window's units, and the area
// that it must be moved into to be seen.
func (s *Stage) Extent(key string) (box, window Rect, ok bool) {
	s.Tree().Walk(func(n *Shown) bool {
		if n.Key == key {
			t := transform{scale: s.magnification()}
			box, window, ok = t.rect(n.Screen), t.rect(n.Window.Shared(s.tree.Box)), true
		}
		return true
	})
	return box, window, ok
}
