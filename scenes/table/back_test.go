//go:build !js

package table_test

import (
	"testing"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/scenes/board"
	"brinkmanship/scenes/page"
)

// backCloses opens something, and checks that Back has one thing more to close, which is that.
func (in *inspector) backCloses(key string) {
	in.t.Helper()
	before, controls := in.app.State(), len(in.controls(""))
	if in.click(key); in.app.State().Depth != before.Depth+1 {
		in.t.Fatalf("%q took the depth from %d to %d", key, before.Depth, in.app.State().Depth)
	}
	in.app.Command(page.Back, "")
	in.app.Stage().Invalidate()
	if now := in.app.State(); now.Screen != before.Screen || now.Depth != before.Depth || len(in.controls("")) != controls {
		in.t.Fatalf("Back from %q leads to %q, at depth %d", key, now.Screen, now.Depth)
	}
}

func TestBackClosesASmallMenuAndStaysAtTheTable(t *testing.T) {
	h, faction := until(t, "coldwar", func(q *seat.Question) (seat.Option, bool) {
		return q.Options[0], q.Kind == "action" && q.Options[0].Target.Kind == rules.Place
	})
	in := &inspector{t: t, app: h.app}
	in.backCloses(board.TargetKey(faction.Target))
	in.backCloses("overlay")
	in.click("menu")
	in.click("replay")
	in.backCloses("overlay")
}
