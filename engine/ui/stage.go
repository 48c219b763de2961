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
	// Hover is the key of the node under the pointer.
	Hover string
	// KeepClear is the height at the foot of the screen that tips stay out of. The scene sets it.
	KeepClear float64

	again time.Time
}

// RedrawAt asks for another tree no later than t.
func (f *Frame) RedrawAt(t time.Time) {
	if f.again.IsZero() || t.Before(f.again) {
		f.again = t
	}
}

// The layout has at least the smallest size, and is magnified beyond the largest.
var (
	smallestLayout = Pt(1280, 720)
	largestLayout  = Pt(1600, 900)
)

// magnification is how many of the window's units make one unit of layout.
func magnification(window Point) float64 {
	fit := func(layout Point) float64 { return min(window.X/layout.X, window.Y/layout.Y) }
	return max(min(1, fit(smallestLayout)), fit(largestLayout))
}

// Stage shows a scene and routes input to its nodes. It is an [ebiten.Game].
type Stage struct {
	scene  Scene
	input  *input
	window Point
	// density is device pixels to a unit of the window.
	density float64
	frame   Frame
	tree    *Node
	tip     *Node
	pointer pointer
	// stale is set when the tree must be built again, unpainted when it must be drawn.
	stale, unpainted bool
}

// NewStage returns a stage for the scene.
func NewStage(scene Scene) *Stage {
	return &Stage{scene: scene, window: smallestLayout, density: 1, stale: true, pointer: pointer{at: nowhere}}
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
func (s *Stage) Invalidate() { s.stale = true }

// Update handles the input that has queued up and lets the scene work.
func (s *Stage) Update() error {
	defer s.Rescue()
	for _, e := range s.input.events() {
		s.handle(e)
	}
	now := time.Now()
	activity := s.scene.Update(now)
	due := !s.frame.again.IsZero() && !now.Before(s.frame.again)
	s.stale = s.stale || activity.Changed || due
	s.refresh()
	if activity.Busy || s.unpainted || !s.frame.again.IsZero() {
		s.input.stayAwake()
	}
	ebiten.SetCursorShape(s.cursor())
	return nil
}

// refresh builds the tree if it is stale, and once more if that moved something under the pointer.
func (s *Stage) refresh() {
	for pass := 0; s.stale && pass < 2; pass++ {
		s.frame = Frame{Size: s.window.Mul(1 / magnification(s.window)), Now: time.Now(), Hover: s.frame.Hover}
		s.tree, s.stale, s.unpainted = s.scene.Build(&s.frame), false, true
		s.hover()
		s.placeTip()
	}
}

func (s *Stage) placeTip() {
	s.tip = nil
	if over, ok := s.topmost(keyed); ok && over.Tip != nil && !s.pointer.dragging {
		if s.tip = over.Tip(); s.tip != nil {
			place := over.screen.Inset(-over.TipGap, 0).Beside
			if _, inBar := s.topmost(func(n *Node) bool { return n.TipsAbove }); inBar {
				place = over.screen.above
			}
			bounds := Sized(s.frame.Size).Inset(8, 8)
			bounds.CutBottom(s.frame.KeepClear)
			s.tip.Box = place(s.tip.Box.Size(), bounds)
		}
	}
}

// Draw paints the tree if it is new, and otherwise leaves the screen as it is.
func (s *Stage) Draw(screen *ebiten.Image) {
	defer s.Rescue()
	if !s.unpainted {
		return
	}
	s.unpainted = false
	screen.Fill(Panel)
	c := canvas{transform{scale: s.density * magnification(s.window)}, screen}
	s.tree.paint(c, s.frame.Hover)
	if s.tip != nil {
		s.tip.paint(c, "")
	}
}

// DrawFinalScreen copies the screen pixel for pixel, without the default filter's blur and cost.
func (s *Stage) DrawFinalScreen(screen ebiten.FinalScreen, offscreen *ebiten.Image, geometry ebiten.GeoM) {
	screen.DrawImage(offscreen, &ebiten.DrawImageOptions{GeoM: geometry, Blend: ebiten.BlendCopy})
}

// Layout gives the screen one pixel for each of the device's.
func (s *Stage) Layout(width, height int) (int, int) {
	window, density := Pt(float64(width), float64(height)), ebiten.Monitor().DeviceScaleFactor()
	if window != s.window || density != s.density {
		s.window, s.density, s.stale = window, density, true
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
	return at.Mul(magnification(s.window)), ok && top.Key == key
}
