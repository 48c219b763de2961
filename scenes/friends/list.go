package friends

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"brinkmanship/assets"
	"brinkmanship/engine/remote"
	"brinkmanship/engine/ui"
	"brinkmanship/scenes/parts/forms"
	"brinkmanship/scenes/screen"
)

const (
	// mostWatched bounds the connections that the title screen holds, and usualRows the games that it lists unless asked for all.
	mostWatched = 20
	usualRows   = 4
)

// List is the title screen's games with friends. It hears from the hosts of those in progress whose move it is.
type List struct {
	app      App
	games    []*listed
	bell     *bell
	showsAll bool
}

type listed struct {
	remote.Bookmark
	// client is nil for a game that is over, and for a direct one that this tab is not connected to.
	client *remote.Client
	status remote.Status
}

// NewList reads the bookmarks. With none of a game in progress, it calls nobody.
func NewList(app App) *List {
	l := &List{app: app, bell: newBell(app)}
	for i, mark := range app.Friends().All() {
		g := &listed{Bookmark: mark}
		if mark.Result == "" && i < mostWatched && app.Direct().Reaches(mark) {
			g.client = remote.Connect(app.Direct().Route(mark), mark.Opening(remote.Glance), l.bell.listener(mark.ID))
		}
		l.games = append(l.games, g)
	}
	return l
}

// Close hangs up on every host.
func (l *List) Close() {
	for _, g := range l.games {
		if g.client != nil {
			g.client.Close()
		}
	}
	l.bell.close()
}

// Follow takes up what the hosts have said, and reports whether there was anything.
func (l *List) Follow() (changed bool) {
	l.bell.ring()
	for _, g := range l.games {
		if g.client != nil {
			status := g.client.Status()
			changed, g.status = changed || status.Revision != g.status.Revision, status
		}
	}
	return changed
}

// Pressing reports whether any game is in progress, so that the list belongs at the top of the screen.
func (l *List) Pressing() bool { return len(l.games) > 0 && l.games[0].Result == "" }

func (g *listed) yourMove() bool {
	return g.status.Connected && g.status.Room.YourMove || g.client == nil && g.YourMove
}

// standing is the line beneath a game's name.
func (g *listed) standing() (string, ui.Style) {
	text, style := shown(g.Result), ui.Regular.At(13.5, ui.Muted)
	switch {
	case g.client != nil:
		return standing(g.status, g.Role)
	case g.Result != "":
	case g.YourMove && g.Role == remote.Guest:
		return "Your move, after a fresh invitation", ui.Bold.At(13.5, ui.Accent)
	case g.YourMove:
		return "Your move", ui.Bold.At(13.5, ui.Accent)
	case g.Role == remote.Guest:
		text = "Needs a fresh invitation"
	case g.Role == remote.Inviter:
		text = "Open it to invite your friends back"
	}
	return text, style
}

// Build cuts the list from the top of area.
func (l *List) Build(n *ui.Node, area *ui.Rect) {
	const rowHeight, gap = 60, 16
	if len(l.games) == 0 {
		return
	}
	line := area.CutTop(26)
	forms.Section(n, &line, "With friends")
	area.CutTop(8)
	games, abreast := slices.Clone(l.games), 1
	if area.W >= forms.NarrowWidth {
		abreast = 2
	}
	if !l.showsAll {
		// Any game that waits for the player is listed.
		games = slices.DeleteFunc(games, func(g *listed) bool { return slices.Index(l.games, g) >= usualRows && !g.yourMove() })
	}
	for row := range slices.Chunk(games, abreast) {
		for i, box := range area.CutTop(rowHeight).Columns(abreast, gap)[:len(row)] {
			l.buildGame(n.Child(box), row[i])
		}
		area.CutTop(8)
	}
	if len(games) < len(l.games) {
		n.Row(area, 32, ui.Button{Key: "all with friends", Label: fmt.Sprintf("Show all %d", len(l.games)), Size: 13, OnClick: func() { l.showsAll = true }})
		area.CutTop(8)
	}
}

func (l *List) buildGame(n *ui.Node, g *listed) {
	n.Fill(n.Bounds(), 10, ui.Shelf)
	n.Outline(n.Bounds(), 10, 1, ui.Raised)
	area, caption := n.Bounds().Inset(12, 8), cmp.Or(g.Caption, "A game from "+string(g.Host))
	text, style := g.standing()
	open := ui.Button{Key: "visit " + string(g.ID), Label: "Open", Of: caption, Tone: ui.Offered, OnClick: func() { l.app.Visit(g.Bookmark) }}
	if g.yourMove() {
		open.Label, open.Tone = "Play", ui.Primary
	}
	n.Button(area.CutRight(68), open)
	n.Button(area.CutRight(forms.ControlHeight), ui.Button{
		Key: "forget " + string(g.ID), Label: "Remove from this device", Of: caption, Icon: assets.Trash, Tone: ui.Quiet, OnClick: func() { l.askToForget(g) },
	})
	n.Label(area.CutTop(23), ui.Left, ui.Bold.At(14.5, ui.Bright), strings.TrimSpace(shown(caption)))
	n.Label(area, ui.Left, style, text)
}

func (l *List) askToForget(g *listed) {
	remove := ui.Button{Key: "confirm", Label: "Remove", OnClick: func() {
		l.app.CloseDialog()
		err := l.app.Direct().Forget(g.Bookmark)
		if err == nil {
			err = l.app.Friends().Forget(g.ID)
		}
		if l.app.Report(err); err != nil {
			return
		}
		if g.client != nil {
			g.client.Close()
		}
		l.bell.forget(g.ID)
		l.games = slices.DeleteFunc(l.games, func(other *listed) bool { return other == g })
	}}
	outcome := map[remote.Role]string{
		remote.Hosted:  "This device forgets its link. The game stays at its host, and you do not resign. To come back you will need your own link, or a new invitation.",
		remote.Guest:   "This device forgets its seat. The game stays with its inviter, and you do not resign. To come back you will need a new link.",
		remote.Inviter: "This browser has the only copy of the game, so it is deleted for your friends too. That cannot be undone. A finished game stays among your saved games.",
	}[g.Role]
	screen.OpenNote(l.app, "forget", forms.Form{Title: "Remove this game?", Width: 520, Buttons: []ui.Button{remove}, Body: screen.Paragraphs(outcome)})
}
