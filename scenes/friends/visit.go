package friends

import (
	"errors"
	"fmt"
	"time"

	"brinkmanship/engine/remote"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/shelf"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/scenes/parts/forms"
	"brinkmanship/scenes/screen"
)

// Visit is this screen's stay at one game with friends.
type Visit struct {
	// Client is the table's connection, and Status how that stood at the last [Visit.Follow].
	Client *remote.Client
	Status remote.Status
	// Away is how long it had been since the game was last opened on this device.
	Away time.Duration

	app  App
	mark remote.Bookmark
	bell *bell
	// kept is the bookmark as it is stored, and fresh is set for a game that has just been made here.
	kept  remote.Bookmark
	fresh bool
	// joinsRematch is set once the player has asked for one.
	joinsRematch bool
	// rematched is set in the visit that follows, whose friends are still on their way.
	rematched bool
}

// NewVisit calls the referee of a bookmark.
func NewVisit(app App, mark remote.Bookmark) *Visit {
	v := &Visit{app: app, mark: mark, bell: newBell(app)}
	if mark.Opened > 0 {
		v.Away = time.Since(time.UnixMilli(mark.Opened))
	}
	v.mark.Opened = time.Now().UnixMilli()
	v.Client = remote.Connect(app.Direct().Route(mark), mark.Opening(remote.Join), v.bell.listener(mark.ID))
	// At once, so that a reload finds it, and an invitation is never traded for a token that is then lost.
	v.keep()
	return v
}

// Bookmark is the way back to this game.
func (v *Visit) Bookmark() remote.Bookmark { return v.mark }

// NoteSave remembers the id under which the finished game is saved on this device.
func (v *Visit) NoteSave(id string) {
	v.mark.Save = id
	v.keep()
}

func (v *Visit) keep() {
	if v.mark == v.kept {
		return
	}
	v.kept = v.mark
	if err := v.app.Friends().Keep(v.mark); err != nil {
		v.app.Report(fmt.Errorf("this device cannot remember the game, so keep your own link from Players: %w", err))
	}
}

// Close hangs up. A link that has never opened anything is forgotten.
func (v *Visit) Close() {
	v.Client.Close()
	v.bell.close()
	if v.mark.Caption == "" && v.Status.Farewell != "" && v.mark.Role == remote.Hosted {
		// If it stays, it can be removed from the title screen.
		_ = v.app.Friends().Forget(v.mark.ID)
	}
}

// Follow takes up what the referee has said, and reports whether there was anything.
func (v *Visit) Follow() bool {
	v.bell.ring()
	status := v.Client.Status()
	if status.Revision == v.Status.Revision {
		return false
	}
	if why := v.Client.TakeRefusal(); why != "" {
		v.app.Report(errors.New(shown(why)))
	}
	// A guest needs no connection once the game is over.
	if status.Farewell != v.Status.Farewell && v.Status.Content != nil && (v.mark.Role != remote.Guest || status.Save == "") {
		v.app.Report(errors.New(shown(status.Farewell)))
	}
	v.Status = status
	room := status.Room
	if room == nil {
		return true
	}
	if v.mark.Caption, v.mark.Result = captionOf(room), shown(room.Result); !room.Invited {
		v.mark.Token = room.Token
	}
	v.mark.YourMove = v.mark.Role != remote.Hosted && room.YourMove
	if v.keep(); v.joinsRematch && room.Rematch != "" {
		v.Rematch()
	}
	return true
}

// Seated is told that the table is on the screen. The maker of a new game is shown the invitations, as is
// the inviter of a direct one to which no friend is connected.
func (v *Visit) Seated() {
	if v.fresh || v.mark.Role == remote.Inviter && v.isAlone() {
		v.openPlayers()
	}
}

// isAlone reports whether the game goes on with friends, none of whom is there.
func (v *Visit) isAlone() bool {
	room, friends := v.Status.Room, 0
	for who, chair := range room.Chairs {
		if rules.Seat(who) != room.Seat && chair.Bot == "" {
			if friends++; chair.Present {
				return false
			}
		}
	}
	return friends > 0 && room.Result == "" && !v.rematched
}

func (v *Visit) post(m remote.Message) { v.app.Report(v.Client.Post(m)) }

// Rematch goes to the game that follows this one, and has the referee make it if nobody has yet.
func (v *Visit) Rematch() {
	if next := v.Status.Room.Rematch; next != "" {
		mark := v.app.Friends().Follow(remote.Link{Host: v.mark.Host, Game: next, Token: v.mark.Token}, v.mark.Role)
		v.app.Direct().Share(v.mark.ID, mark.ID)
		v.app.Visit(mark).rematched = true
		return
	}
	v.joinsRematch = true
	v.post(remote.Message{Kind: remote.Rematch})
}

// BuildBar cuts from the top of area the line that says whom the game waits for, and leads to the chat and the players.
func (v *Visit) BuildBar(root *ui.Node, area *ui.Rect) {
	n := root.Add(&ui.Node{Box: area.CutTop(ui.Reach(28) + 4), Solid: true})
	n.Fill(n.Bounds(), 0, ui.Shelf)
	chat := ui.Button{Key: "chat", Label: "Chat", Size: 13, OnClick: v.openChat}
	if unread := v.unread(); unread > 0 {
		chat.Label, chat.Tone = fmt.Sprintf("Chat (%d)", unread), ui.Selected
	}
	buttons, room := []ui.Button{chat, {Key: "players", Label: "Players", Size: 13, OnClick: v.openPlayers}}, v.Status.Room
	if v.isParted() && room.Result != "" {
		buttons = buttons[:1]
	} else if v.isParted() {
		buttons = []ui.Button{v.pasteButton()}
	} else if room.Rematch != "" {
		buttons = append(buttons, ui.Button{Key: "rematch", Label: "Join the rematch", Size: 13, Tone: ui.Primary, OnClick: v.Rematch})
	} else if room.Result != "" && room.Seat != rules.Nobody {
		buttons = append(buttons, ui.Button{Key: "rematch", Label: "Rematch", Size: 13, Tone: ui.Offered, OnClick: v.Rematch})
	}
	line := n.Bounds().Inset(8, 2)
	row := line.CutRight(ui.RowWidth(buttons))
	n.Row(&row, row.H, buttons...)
	line = line.Inset(8, 0)
	text, style := standing(v.Status, v.mark.Role)
	if style.Width(text) > line.W {
		style.Size = 11.5
		if block := style.Wrap(text, line.W); block.Size.Y <= line.H {
			n.Text(line.X, line.Centre().Y-block.Size.Y/2, block)
			return
		}
	}
	n.Label(line, ui.Left, style, text)
}

// isParted reports whether a guest needs a fresh invitation.
func (v *Visit) isParted() bool { return v.mark.Role == remote.Guest && v.Status.Farewell != "" }

func (v *Visit) pasteButton() ui.Button {
	return ui.Button{Key: "join", Label: "Paste an invitation", Size: 13, Tone: ui.Primary, OnClick: func() { AskForLink(v.app) }}
}

// Door returns the screen that is shown until there is a table: the call, the invitation, or why the link does not open.
func (v *Visit) Door() screen.Screen { return &door{Visit: v, name: v.app.Friends().Habits().Name} }

type door struct {
	screen.Still
	*Visit
	name   string
	scroll ui.Scroll
}

func (d *door) Name() string { return "joining" }

func (d *door) Press(key ui.Key) {
	if key == ui.Escape {
		d.app.Leave()
	}
}

func (d *door) Build(root *ui.Node, _ *ui.Frame) {
	status, back := d.Status, ui.Button{Key: "back", Label: "Title screen", OnClick: d.app.Leave}
	form := forms.Form{Title: "Joining a game", Width: 560, Buttons: []ui.Button{back}, Body: screen.Paragraphs("Calling " + d.app.Direct().Route(d.mark).Name() + "…")}
	switch {
	case d.isParted() && d.mark.Save != "":
		form.Title, form.Body = "The game is over", screen.Paragraphs(d.mark.Result+" It is among your saved games.")
		form.Buttons = append(form.Buttons, ui.Button{Key: "open save", Label: "Open it", Tone: ui.Primary, OnClick: func() { _ = d.app.Resume(shelf.ID(d.mark.Save)) }})
	case d.isParted():
		form.Title, form.Body = "Not connected", screen.Paragraphs(words.Sentence(errors.New(shown(status.Farewell))))
		form.Buttons = append(form.Buttons, d.pasteButton())
	case status.Farewell != "":
		form.Title, form.Body = "The game did not open", screen.Paragraphs(words.Sentence(errors.New(shown(status.Farewell))))
	case status.Trouble != "":
		form.Body = screen.Paragraphs(words.Sentence(errors.New(status.Trouble)), "Trying again. It may be switched off, or you may be offline.")
	case status.Room != nil && status.Room.Invited:
		form.Title, form.Body = "You are invited", d.buildInvitation
		form.Buttons = append(form.Buttons, ui.Button{Key: "accept invitation", Label: "Take the seat", Tone: ui.Primary, OnClick: d.accept})
	}
	form.Build(root, &d.scroll, nil)
}

func (d *door) buildInvitation(n *ui.Node, area *ui.Rect) {
	room := d.Status.Room
	n.Paragraph(area, ui.Title.At(19, ui.Bright), shown(room.Title))
	n.Paragraph(area, forms.Prose, shown(room.Scenario)+". Your seat is "+shown(room.Chairs[room.Seat].Side)+".")
	if room.Pack != "" {
		n.Paragraph(area, forms.Prose, "It is played with the pack “"+shown(room.Pack)+"”.")
	}
	if room.Pace != remote.Live {
		n.Paragraph(area, forms.Prose, "It is played over days. "+paceHelp[room.Pace])
	}
	area.CutTop(12)
	for who := range room.Chairs {
		buildChair(n, area, room, rules.Seat(who), nil)
	}
	area.CutTop(8)
	nameField(d.name, nil, func(name string) { d.name = name }).build(d.app, n, area)
}

func (d *door) accept() {
	if d.name == "" {
		nameField("", nil, func(name string) {
			if d.name = name; name != "" {
				d.accept()
			}
		}).ask(d.app)
		return
	}
	habits := d.app.Friends().Habits()
	habits.Name = d.name
	// They only save typing.
	_ = d.app.Friends().KeepHabits(habits)
	d.post(remote.Message{Kind: remote.Accept, Text: d.name})
}
