// Package scenes is the screens that all games share: title, setup and the table.
// What only one game shows comes in through a [Board].
package scenes

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"brinkmanship/assets"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/game"
	"brinkmanship/scenes/session"
)

// Name is the program's.
const Name = "Brinkmanship"

type screen interface {
	name() string
	update(now time.Time) ui.Activity
	build(root *ui.Node, f *ui.Frame)
	press(key ui.Key)
}

// App is the whole program on screen. It is a [ui.Scene].
type App struct {
	shelf  *session.Shelf
	boards map[string]Board
	screen screen
	stage  *ui.Stage
	page   page
	// trouble is shown over the screen until it is dismissed.
	trouble error
}

// NewApp starts at the title screen. boards are by their games' ids, and a game without one is not offered.
func NewApp(shelf *session.Shelf, boards map[string]Board) *App {
	a := &App{shelf: shelf, boards: boards}
	a.stage, a.screen = ui.NewStage(a), newTitle(a)
	return a
}

// Open goes to the game that a request names, if it names one. On an error the
// title screen stays and says what was wrong.
func (a *App) Open(r session.Request) error {
	s, err := a.shelf.Open(r)
	if s != nil || err != nil {
		return a.sit(s, err)
	}
	return nil
}

// Run shows the program until its window or page is closed.
func (a *App) Run() error {
	a.page.connect(a)
	return a.stage.Run(Name)
}

func (a *App) show(s screen) { a.screen, a.trouble = s, nil }

// sit goes to the table with a session that was just started or resumed.
func (a *App) sit(s *session.Session, err error) error {
	if err == nil && a.boards[s.Entry.Info().ID] == nil {
		err = fmt.Errorf("%s has no table, and is played only through the command line", s.Entry.Info().Title)
	}
	if err != nil {
		a.report(err)
		return err
	}
	a.show(newTable(a, s, a.boards[s.Entry.Info().ID]))
	a.setOnTable(s.ID)
	return nil
}

// leave puts the game away and returns to the title screen.
func (a *App) leave() {
	if t, ok := a.screen.(*table); ok {
		t.session.Close()
	}
	a.trouble = nil
	a.setOnTable("")
	a.screen = newTitle(a)
}

func (a *App) setOnTable(id session.SaveID) {
	a.page.setAddress(id)
	a.report(a.shelf.Change(func(s *session.Settings) { s.OnTable = id }))
}

func (a *App) report(err error) {
	if err != nil {
		a.trouble = err
	}
}

// warning is what has gone wrong, if anything. A failed save shows for as long as saves fail.
func (a *App) warning() string {
	if t, ok := a.screen.(*table); ok && t.session.Unsaved != nil {
		return fmt.Sprintf("This game is not being saved: %v.", t.session.Unsaved)
	}
	if a.trouble != nil {
		return sentence(a.trouble)
	}
	return ""
}

// Update lets the screen work, and brings the page's own elements up to date.
func (a *App) Update(now time.Time) ui.Activity {
	activity := a.screen.update(now)
	a.page.mirror(a)
	return activity
}

// Press hands a key to the screen.
func (a *App) Press(key ui.Key) { a.screen.press(key) }

// Build returns the screen, under any warning.
func (a *App) Build(f *ui.Frame) *ui.Node {
	root := ui.NewNode(ui.Sized(f.Size))
	a.screen.build(root, f)
	if warning := a.warning(); warning != "" {
		const width = 720
		text := ui.Bold.At(14, ui.Ink).Wrap(warning, width-96)
		n := root.Add(&ui.Node{Box: ui.Box((f.Size.X-width)/2, 8, width, text.Size.Y+24), Solid: true})
		n.Fill(n.Bounds(), 8, ui.Alarm)
		n.Icon(ui.Pt(24, n.Box.H/2), 20, assets.Warning, ui.Ink)
		n.Text(46, 12, text)
		if a.trouble != nil {
			n.Button(ui.Around(ui.Pt(width-24, n.Box.H/2), 28, 28), ui.Button{Key: "dismiss", Icon: assets.Close, OnClick: func() { a.trouble = nil }})
		}
	}
	return root
}

// games lists those of the catalogue that have a board.
func (a *App) games() []game.Entry {
	return slices.DeleteFunc(slices.Clone(game.All()), func(e game.Entry) bool { return a.boards[e.Info().ID] == nil })
}

func (a *App) backdrop(root *ui.Node, entry game.Entry) {
	a.boards[entry.Info().ID].Backdrop(root)
}

func sentence(err error) string {
	text := words.Capital(err.Error())
	if strings.HasSuffix(text, "?") {
		return text
	}
	return text + "."
}
