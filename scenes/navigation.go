package scenes

import (
	"time"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/settings"
	"brinkmanship/engine/shelf"
	"brinkmanship/engine/ui"
	"brinkmanship/game"
	"brinkmanship/game/local"
	"brinkmanship/scenes/crash"
	"brinkmanship/scenes/lobby"
	"brinkmanship/scenes/replay"
	"brinkmanship/scenes/screen"
	"brinkmanship/scenes/table"
)

// longBreak is the time after which someone who returns to a game is told where things stand.
const longBreak = time.Hour

// playing is a game with its table.
type playing struct {
	*local.Game
	table *table.Table
}

// Open goes to the game that a request names, if it names one. On an error the
// title screen stays and says what was wrong.
func (a *App) Open(r local.Request) error {
	defer a.stage.Rescue()
	if r.VisitsFriends() {
		return a.join(r)
	}
	if r.Replay != "" {
		opened, err := a.device.OpenReplay(r)
		return a.watchSaved(opened, err)
	}
	opened, err := a.device.Open(r)
	if opened != nil || err != nil {
		return a.sit(opened, err)
	}
	return nil
}

// Show replaces the screen, and puts away any game.
func (a *App) Show(s screen.Screen) {
	a.putAway()
	a.replace(s)
}

func (a *App) replace(s screen.Screen) {
	a.screen, a.dialog, a.notice, a.replayed = s, nil, notice{}, ""
}

func (a *App) putAway() {
	a.leaveFriends()
	a.trial = nil
	if was := a.playing; was != nil {
		a.playing = nil
		was.table.Close()
	}
}

// Leave returns to the title screen, or from a scratch game to its editor.
func (a *App) Leave() {
	if a.trial != nil {
		a.Show(a.trial)
		return
	}
	a.putAway()
	a.replace(lobby.NewTitle(a))
	a.noteOnTable("")
}

// noteOnTable remembers the game that the desktop program should open with.
func (a *App) noteOnTable(id shelf.ID) {
	if a.Settings().OnTable != string(id) {
		// If the store refuses this it refuses the game too, which has a warning of its own.
		_ = a.device.Settings.Change(func(s *settings.Settings) { s.OnTable = string(id) })
	}
}

// Start begins a game.
func (a *App) Start(entry game.Entry, config rules.Config) { _ = a.sit(a.device.Start(entry, config)) }

// Learn begins a game's guide.
func (a *App) Learn(entry game.Entry) { _ = a.sit(a.device.Learn(entry)) }

// Daily begins the game of a date.
func (a *App) Daily(date string) { _ = a.sit(a.device.Daily(date)) }

// Challenge begins an attempt at one.
func (a *App) Challenge(id string) { _ = a.sit(a.device.Challenge(id)) }

// DailyResult says how the game on the table went, if it is a finished daily game.
func (a *App) DailyResult() (line, query string, ok bool) {
	if a.playing == nil {
		return "", "", false
	}
	return a.playing.DailyResult()
}

// Resume opens a saved game.
func (a *App) Resume(id shelf.ID) error { return a.sit(a.device.Resume(id)) }

// PlayAgain goes to the setup of a game like one that has ended. It has today's content, under the same pack.
func (a *App) PlayAgain(entry game.Entry, config rules.Config) {
	if v := a.visiting; v != nil && v.Status.Room.Seat != rules.Nobody {
		v.Rematch()
		return
	}
	today, err := entry.WithPack(entry.Info().Content.Pack)
	if err != nil {
		today = entry
	}
	a.Show(lobby.NewSetup(a, today, config))
	a.noteOnTable("")
}

func (a *App) newTable(entry game.Entry, setup rules.Setup, connection seat.Connection) (*table.Table, error) {
	shown, err := a.BoardFor(entry)
	if err != nil {
		return nil, err
	}
	return table.New(a, table.Game{Entry: entry, Setup: setup, Board: shown, Connection: connection})
}

// sit goes to the table with a game that was just started or resumed, or reports why there is none.
func (a *App) sit(g *local.Game, err error) error {
	var t *table.Table
	if err == nil {
		if t, err = a.newTable(g.Entry, g.Setup(), g); err != nil {
			g.Close()
		}
	}
	if a.Report(err); err == nil {
		a.Show(t)
		a.playing = &playing{g, t}
		a.noteOnTable(g.ID())
		a.followGame(time.Time{})
		if !t.OpenBriefing() && g.Idle() >= longBreak {
			t.Brief()
		}
	}
	return err
}

// followGame takes up what has become of the game's save, and reports whether anything has.
func (a *App) followGame(now time.Time) bool {
	g := a.playing
	if g == nil {
		return false
	}
	if a.screen == g.table && g.Freed(now) {
		a.Leave()
		_ = a.Resume(g.ID())
		return true
	}
	remark := g.TakeRemark()
	if remark != "" {
		a.noteOnTable(g.ID())
		a.Tell(remark)
	}
	return remark != ""
}

// Replay looks back over a saved game from its start.
func (a *App) Replay(id shelf.ID) { _ = a.watchSaved(a.device.Replay(id, 0)) }

func (a *App) watchSaved(r *local.Replay, err error) error {
	if err == nil {
		_, err = a.watch(r, func() { a.Show(lobby.NewSaves(a)) })
	}
	a.Report(err)
	return err
}

// ReplayGame looks back over the game on the table, which waits underneath.
func (a *App) ReplayGame(point int, prepare func(*table.Table), back screen.Screen) {
	g := a.playing
	shown, err := a.watch(g.Replay(point), func() {
		a.replace(g.table)
		g.table.Resume()
		a.dialog = back
	})
	if a.Report(err); err == nil && prepare != nil {
		prepare(shown)
	}
}

func (a *App) watch(r *local.Replay, onClose func()) (*table.Table, error) {
	t, err := a.newTable(r.Entry, r.Setup, r)
	if err == nil {
		a.replace(&replay.Screen{Host: a, Table: t, Close: onClose, PlayOn: func() { _ = a.sit(r.PlayOn(), nil) }})
		a.replayed = r.ID
	}
	return t, err
}

// Table is the table on the screen, whether it is played or replayed, or nil.
func (a *App) Table() *table.Table {
	switch s := a.screen.(type) {
	case *replay.Screen:
		return s.Table
	case *table.Table:
		return s
	}
	return nil
}

// depth is how many times Back has something to close.
func (a *App) depth() (depth int) {
	if a.screen.Name() != "title" {
		depth++
	}
	if a.trial != nil {
		depth += 1 + a.trial.Layers()
	}
	if a.replayed != "" {
		// Under a replay lies its table or the list of saves.
		depth++
	}
	if layered, ok := a.screen.(screen.Layered); ok {
		depth += layered.Layers()
	}
	if a.dialog != nil {
		depth++
	}
	return depth
}

// back closes the topmost dialog or screen.
func (a *App) back() {
	switch front := a.front().(type) {
	case screen.Layered:
		front.Back()
	case *crash.Screen:
		a.Leave()
	default:
		front.Press(ui.Escape)
	}
}
