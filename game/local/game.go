package local

import (
	"fmt"
	"time"

	"brinkmanship/engine/match"
	"brinkmanship/engine/referee"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/settings"
	"brinkmanship/engine/shelf"
	"brinkmanship/game"
	"brinkmanship/game/challenge/attempt"
	"brinkmanship/game/learn"
	"brinkmanship/game/thinker"
)

// Game is a match that is being played at this device's screen. It is a [seat.Connection].
type Game struct {
	Entry game.Entry

	device *Device
	slot   *shelf.Slot
	match  *match.Match
	screen *referee.Screen
	// unsaved says why the last save failed.
	unsaved error
	// elsewhere is set while another window is the game's writer, and claimed is when that was last checked.
	elsewhere bool
	claimed   time.Time
	remark    string
	idle      time.Duration
	// recorded is set once the game needs no entry in the service record.
	recorded bool
}

func (d *Device) seat(slot *shelf.Slot, entry game.Entry, m *match.Match) *Game {
	g := &Game{Entry: entry, device: d, slot: slot, match: m, elsewhere: !slot.Claim(), recorded: m.Over()}
	staff := referee.Staff{Bots: thinker.Bots{Entry: entry}, Orders: keptOrders{d.Settings, m}, Save: g.save}
	if m.Config().Guided {
		// Without its guide, the game goes on as an ordinary one.
		if guide, err := learn.GuideFor(entry.Info()); err == nil {
			staff.Guide = &guide.Script
		}
	}
	if judge, ok := attempt.JudgeOf(m); ok {
		staff.Judge = judge
	}
	d.last, g.screen = slot, referee.New(m, staff).Screen()
	return g
}

// keptOrders keeps the standing orders of a match's seats in the settings.
type keptOrders struct {
	settings *settings.Kept
	match    *match.Match
}

func (k keptOrders) owner(who rules.Seat) string {
	return k.match.Game().Info().ID + "/" + k.match.Scenario().SeatID(who)
}

func (k keptOrders) Of(who rules.Seat) map[string]string { return k.settings.Orders[k.owner(who)] }

func (k keptOrders) Set(who rules.Seat, order, value string) error {
	return k.settings.Change(func(s *settings.Settings) { s.SetOrder(k.owner(who), order, value) })
}

// ID names the game on the shelf. It changes if the game goes on as a copy.
func (g *Game) ID() shelf.ID { return g.slot.ID() }

// Idle is how long the game had lain on the shelf when it was opened.
func (g *Game) Idle() time.Duration { return g.idle }

// Setup is the scenario and its options.
func (g *Game) Setup() rules.Setup { return g.match.Config().Setup }

// Label describes the game as it stands.
func (g *Game) Label() shelf.Label { return labelOf(g.Entry, g.match, time.Now()) }

// Export returns the game as it stands, secrets included, whatever the shelf holds.
func (g *Game) Export() []byte { return g.match.Save() }

// Unsaved says why the last save failed, if it did.
func (g *Game) Unsaved() error { return g.unsaved }

// OpenElsewhere reports whether another tab or window is the game's writer. Nothing then moves by itself here.
func (g *Game) OpenElsewhere() bool { return g.elsewhere }

// Freed reports whether a game that was open elsewhere has been closed there, so that it should be opened afresh here.
func (g *Game) Freed(now time.Time) bool {
	const checkGap = time.Second
	if !g.elsewhere || now.Sub(g.claimed) < checkGap {
		return false
	}
	g.claimed = now
	return g.slot.Claim()
}

// Fork goes on with the game as a copy, and leaves the original to whoever else has it.
func (g *Game) Fork() {
	g.slot.Fork()
	nameAsCopy(g.match, "")
	g.elsewhere = false
	g.remark = fmt.Sprintf("This game is also played in another tab or window. What you play here is saved as “%s”, so both are kept.", g.match.Name())
	g.save()
}

// TakeRemark returns, once, anything that the players should be told about the game or its save.
func (g *Game) TakeRemark() (remark string) {
	remark, g.remark = g.remark, ""
	return remark
}

// save stores the game. Nothing is drawn between a move and its save.
func (g *Game) save() {
	if !g.slot.Writable() {
		g.Fork()
		return
	}
	g.elsewhere, g.unsaved = false, g.slot.Write(g.match.Save(), g.Label())
	if result, ended := resultOf(g.Entry, g.match, time.Now()); ended && !g.recorded {
		// A store that refuses this has refused the game too, which has a warning of its own.
		g.recorded = g.device.Shelf.PutResult(g.ID(), result) == nil
	}
}

// Send makes a request of the referee.
func (g *Game) Send(request seat.Request) { g.screen.Send(request) }

// Receive returns the next update for whoever has the screen.
func (g *Game) Receive(now time.Time, pace seat.Pace) (seat.Update, bool) {
	if g.elsewhere {
		pace = seat.Hold
	}
	return g.screen.Receive(now, pace)
}

// Close stops the bots, and lets another window write the game.
func (g *Game) Close() {
	g.screen.Close()
	g.slot.Close()
}
