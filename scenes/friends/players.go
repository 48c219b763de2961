package friends

import (
	"fmt"

	"brinkmanship/engine/direct"
	"brinkmanship/engine/remote"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/scenes/parts/forms"
	"brinkmanship/scenes/screen"
	"brinkmanship/scenes/typing"
)

// players is the lobby: the seats, who is there, and the links.
type players struct {
	screen.Still
	*Visit
	scroll ui.Scroll
}

func (v *Visit) openPlayers() { v.app.OpenDialog(&players{Visit: v}) }

func (p *players) Name() string { return "players" }

func (p *players) Press(key ui.Key) {
	if key == ui.Escape || key == ui.Enter {
		p.app.CloseDialog()
	}
}

func (p *players) Build(root *ui.Node, _ *ui.Frame) {
	forms.Form{
		Title: "Players", Aside: shown(p.Status.Room.Title), Width: 680, Body: p.buildBody,
		Buttons: []ui.Button{{Key: "close players", Label: "To the table", Tone: ui.Primary, OnClick: p.app.CloseDialog}},
	}.Build(root, &p.scroll, p.app.CloseDialog)
}

func (p *players) buildBody(n *ui.Node, area *ui.Rect) {
	room := p.Status.Room
	if p.mark.Role == remote.Inviter {
		say(n, area, forms.Prose, "Invite each friend who is not here. Keep this tab open while you play: after it is closed or reloaded, a fresh invitation resumes the game.")
	} else if p.fresh {
		say(n, area, forms.Prose, "Send each friend the invitation for their seat. You need not wait here: the game goes on whenever the person to move is at it.")
	}
	if p.mark.Role == remote.Hosted && p.mark.Host.IsLocal() && room.Seat == room.Maker {
		say(n, area, cautionStyle, "These links work only on this computer. For friends elsewhere, make the game at an address that they can reach.")
	} else if p.mark.Role == remote.Inviter && p.mark.Host.IsLocal() {
		say(n, area, cautionStyle, "This site is on your own computer, so friends elsewhere must paste your invitation into Join by a link in their own copy of it.")
	}
	for who := range rules.Seat(len(room.Chairs)) {
		buildChair(n, area, room, who, p.buttonsFor(who))
	}
	area.CutTop(4)
	var buttons []ui.Button
	switch p.mark.Role {
	case remote.Hosted:
		buttons = append(buttons, p.linkButton("spectators", "Link for spectators", room.WatchToken, "Anyone with this link can watch, and read the open chat. They see no hands."))
	case remote.Inviter:
		buttons = append(buttons, p.directButton("spectators", "Invite a spectator", "watching", direct.Place{Token: room.WatchToken}))
	}
	if canOfferNotifications() {
		buttons = append(buttons, ui.Button{Key: "notify", Label: "Notify me of my move", Size: 13, OnClick: askToNotify})
	}
	n.Row(area, 32, buttons...)
	area.CutTop(8)
	hints := map[bool]string{false: "off", true: "on"}[room.Hints]
	kept := map[remote.Role]string{remote.Hosted: "The game is kept at " + string(p.mark.Host), remote.Inviter: inviterHoldsSecrets, remote.Guest: guestMustTrust}[p.mark.Role]
	n.Paragraph(area, forms.Help, fmt.Sprintf("%s watching. Hints are %s. %s", words.Count(room.Spectators, "spectator"), hints, kept))
}

// directButton leads to an invitation to a direct game, for a place of which only the token or the keyhole is given.
func (p *players) directButton(key, label, side string, place direct.Place) ui.Button {
	place.Site, place.Game, place.Caption = nearestHost(), p.mark.Game, shown(p.Status.Room.Title+" · "+side)
	title := label
	if place.Token != p.Status.Room.WatchToken {
		title = "Invitation for " + shown(side)
	}
	return ui.Button{Key: "link " + key, Label: label, Size: 13, OnClick: func() { openInviting(p.app, title, place, p) }}
}

func (p *players) linkButton(key, label string, token remote.Token, help string) ui.Button {
	return ui.Button{Key: "link " + key, Label: label, Size: 13, OnClick: func() {
		typing.Offer(p.app, typing.Field{Name: "link", Element: "link", Title: label, Help: help, Text: remote.Link{Host: p.mark.Host, Game: p.mark.Game, Token: token}.String(), Back: p})
	}}
}

func (p *players) buttonsFor(who rules.Seat) (buttons []ui.Button) {
	room := p.Status.Room
	chair, key := room.Chairs[who], fmt.Sprint(who)
	if who == room.Seat && p.mark.Role != remote.Hosted {
		return nil
	} else if who == room.Seat {
		return []ui.Button{p.linkButton("own", "Your own link", room.Token, "It opens your seat on any other device, and shows your hand. Keep it to yourself.")}
	}
	if room.Seat != room.Maker || !chair.ForPeople {
		return nil
	}
	if p.mark.Role == remote.Inviter && !chair.Present && (chair.Invitation != "" || chair.Keyhole != "") {
		b := p.directButton(key, "Invitation", chair.Side, direct.Place{Token: chair.Invitation, Keyhole: chair.Keyhole})
		b.Tone, b.Of = ui.Primary, shown(chair.Side)
		buttons = append(buttons, b)
	}
	if room.Result != "" {
		return buttons
	}
	if p.mark.Role == remote.Hosted && chair.Invitation != "" {
		b := p.linkButton(key, "Invitation", chair.Invitation, "Send this to the friend who is to play "+shown(chair.Side)+". It works once: whoever accepts it has the seat.")
		b.Tone, b.Of = ui.Primary, shown(chair.Side)
		buttons = append(buttons, b)
	}
	confirmed := func(label, outcome string, kind remote.Kind) ui.Button {
		return ui.Button{Key: string(kind) + " " + key, Label: label, Of: shown(chair.Side), Size: 13, OnClick: func() {
			back := func() { p.app.OpenDialog(p) }
			p.app.OpenDialog(screen.NewNote(p.app, string(kind), forms.Form{Title: label + "?", Width: 520, Body: screen.Paragraphs(outcome), Buttons: []ui.Button{
				{Key: "cancel", Label: "Cancel", OnClick: back},
				{Key: "confirm", Label: label, Tone: ui.Primary, OnClick: func() { p.post(remote.Message{Kind: kind, Seat: who}); back() }},
			}}))
		}}
	}
	buttons = append(buttons, confirmed("New link", "The link of "+nameOf(chair)+" stops working, and you get a new invitation for that seat. Everyone is told.", remote.Reinvite))
	if chair.Bot == "" && !chair.Present {
		buttons = append(buttons, confirmed("Give it to a bot", "A bot plays on for "+nameOf(chair)+". A new link gives the seat back to a person.", remote.Dismiss))
	}
	return buttons
}

// buildChair cuts a seat, with its buttons, from the top of area.
func buildChair(parent *ui.Node, area *ui.Rect, room *remote.Room, who rules.Seat, buttons []ui.Button) {
	const padding, height, leastForWords = 12, 52, 200
	chair, light := room.Chairs[who], ui.Raised
	person := shown(chair.Person) + ", away"
	switch {
	case chair.Bot != "":
		person = shown(chair.Bot)
	case who == room.Seat:
		person, light = "You", ui.Accent
	case chair.Person == "":
		person = "Invited, and has not joined"
	case chair.Present:
		person, light = shown(chair.Person)+", here now", ui.Advice
	}
	if who == room.Waiting {
		person += " · to move"
	}
	n := parent.Child(area.CutTop(0))
	inside := ui.Box(padding, 0, n.Box.W-2*padding, 0)
	line := inside.CutTop(height)
	controls := n.Child(n.Bounds())
	if width := ui.RowWidth(buttons); line.W-width >= leastForWords || len(buttons) == 1 {
		row := line.CutRight(width).Inset(0, (height-ui.Reach(32))/2)
		controls.Row(&row, row.H, buttons...)
	} else if len(buttons) > 0 {
		controls.Row(&inside, 32, buttons...)
		inside.CutTop(8)
	}
	n.Box.H, controls.Box.H = inside.Y, inside.Y
	n.Fill(n.Bounds(), 8, ui.Panel)
	n.Fill(ui.Around(line.CutLeft(10).Centre(), 10, 10), 5, light)
	line = line.Inset(10, 7)
	n.Label(line.CutTop(20), ui.Left, ui.Bold.At(14.5, ui.Bright), shown(chair.Side))
	n.Label(line, ui.Left, forms.Help, person)
	area.CutTop(n.Box.H + 6)
}
