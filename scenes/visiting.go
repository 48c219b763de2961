package scenes

import (
	"errors"
	"fmt"
	"time"

	"brinkmanship/engine/direct"
	"brinkmanship/engine/remote"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/shelf"
	"brinkmanship/engine/sound"
	"brinkmanship/engine/ui"
	"brinkmanship/game"
	"brinkmanship/game/local"
	"brinkmanship/scenes/friends"
	"brinkmanship/scenes/page"
	"brinkmanship/scenes/table"
)

// visiting is a game with friends, which its referee keeps. It is its table's [seat.Connection].
type visiting struct {
	*friends.Visit
	// table is nil until the host has sent a position.
	table *table.Table
	// finished is the copy on this device of a game that is over, which serves its replay and its review.
	finished *local.Game
	imported bool
}

func (v *visiting) Send(request seat.Request) {
	if v.finished != nil && (request.Kind == seat.AskReview || request.Kind == seat.DropReview) {
		v.finished.Send(request)
	} else {
		v.Client.Send(request)
	}
}

func (v *visiting) Receive(now time.Time, pace seat.Pace) (seat.Update, bool) {
	u, changed := v.Client.Receive(now, pace)
	if changed || v.finished == nil {
		return u, changed
	}
	own, _ := v.finished.Receive(now, seat.Hold)
	u = v.table.Told().Again()
	u.Review, u.Refused = own.Review, own.Refused
	return u, own.Review != nil || own.Refused != ""
}

func (v *visiting) Close() {
	if v.Visit.Close(); v.finished != nil {
		v.finished.Close()
	}
}

// Friends is what this device remembers of its games with friends.
func (a *App) Friends() remote.Book { return a.device.Friends() }

// Direct is this tab's part in games that have no host.
func (a *App) Direct() *direct.Tab { return a.device.Direct() }

// JoinByLink asks for a link to a game with friends.
func (a *App) JoinByLink() { friends.AskForLink(a) }

// PlayNow makes a sound at once.
func (a *App) PlayNow(s sound.Sound) {
	if a.Speak != nil && !a.Settings().Muted {
		a.Speak(s)
	}
}

// Invite offers to play a setup with friends.
func (a *App) Invite(entry game.Entry, config rules.Config) { friends.OpenMaking(a, entry, config) }

// GamesWithFriends is the title screen's list. It is nil until that screen's first update.
func (a *App) GamesWithFriends() *friends.List { return a.withFriends }

// Visit goes to a game with friends.
func (a *App) Visit(mark remote.Bookmark) *friends.Visit {
	a.Leave()
	v := friends.NewVisit(a, mark)
	a.visiting, a.screen = &visiting{Visit: v}, v.Door()
	return v
}

// join goes to the game of a link, or of a bookmark's id.
func (a *App) join(r local.Request) (err error) {
	var mark remote.Bookmark
	if r.StartsGame() || r.Save != "" || r.Replay != "" {
		err = errors.New("ask for a game with friends or one of your own, not both")
	} else if r.Link != "" {
		err = friends.OpenLink(a, r.Link)
	} else if mark, err = a.Friends().Find(remote.BookmarkID(r.Friends)); err == nil {
		a.Visit(mark)
	}
	a.Report(err)
	return err
}

// leaveFriends hangs up on every host.
func (a *App) leaveFriends() {
	if a.visiting != nil && a.playing == nil {
		a.visiting.Close()
	}
	if a.withFriends != nil {
		a.withFriends.Close()
	}
	a.visiting, a.withFriends = nil, nil
}

// followFriends takes up what hosts have said.
func (a *App) followFriends() (activity ui.Activity) {
	if a.withFriends != nil {
		activity.Changed = a.withFriends.Follow()
	} else if a.screen.Name() == "title" {
		a.withFriends, activity.Changed = friends.NewList(a), true
	}
	if err := a.Direct().TakeFault(); err != nil {
		a.Report(err)
		activity.Changed = true
	}
	v := a.visiting
	if v == nil {
		return activity
	}
	// Following may lead on to a rematch.
	if activity.Changed = v.Follow() || activity.Changed; a.visiting != v {
		return activity
	}
	if v.table == nil && v.Status.Content != nil && v.Client.Behind() {
		activity.Changed = true
		if err := a.sitWithFriends(v); err != nil {
			a.Leave()
			a.Report(fmt.Errorf("your friends' game cannot be shown: %w", err))
			return activity
		}
	}
	if v.table != nil && v.Status.Save != "" && !v.imported {
		v.imported = true
		a.Report(a.keepFinished(v))
	}
	activity.Busy = v.Client.Behind() && a.front() == v.table && v.table.Name() == "table"
	return activity
}

func (a *App) sitWithFriends(v *visiting) error {
	room := v.Status.Room
	entry, err := game.Load(room.Game, *v.Status.Content)
	if err != nil {
		return err
	}
	if v.table, err = a.newTable(entry, room.Setup, v); err != nil {
		return err
	}
	if a.screen = v.table; v.Away >= longBreak {
		v.table.Brief()
	}
	v.Seated()
	return nil
}

// keepFinished puts a game that is over among this device's own, once.
func (a *App) keepFinished(v *visiting) (err error) {
	if id := v.Bookmark().Save; id != "" {
		v.finished, _ = a.device.Resume(shelf.ID(id))
	}
	if v.finished == nil {
		if v.finished, err = a.device.Import([]byte(v.Status.Save)); err != nil {
			return fmt.Errorf("the finished game cannot be kept for its replay: %w", err)
		}
		v.NoteSave(string(v.finished.ID()))
	}
	a.playing = &playing{v.finished, v.table}
	return nil
}

// atFriendsTable reports whether the screen is the table of a game with friends.
func (a *App) atFriendsTable() bool {
	return a.visiting != nil && a.visiting.table != nil && a.screen == a.visiting.table
}

// buildFriendsBar sets the bar of a game with friends above its table, and returns the room that is left.
func (a *App) buildFriendsBar(room *ui.Node) *ui.Node {
	if !a.atFriendsTable() {
		return room
	}
	area, below := room.Bounds(), room.Add(&ui.Node{Clip: true})
	a.visiting.BuildBar(room, &area)
	below.Box = area
	return below.Child(below.Bounds())
}

// tellOfFriends adds a game with friends to the page's state.
func (a *App) tellOfFriends(s *page.State) {
	v := a.visiting
	if v == nil || a.replayed != "" {
		return
	}
	s.Query = "?friends=" + string(v.Bookmark().ID)
	if s.Running = s.Running || v.Client.Awaiting() || v.Client.Behind(); v.table == nil {
		s.Prompt = "Joining a game with friends."
	}
}
