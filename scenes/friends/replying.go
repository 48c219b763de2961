package friends

import (
	"errors"
	"time"

	"brinkmanship/engine/direct"
	"brinkmanship/engine/remote"
	"brinkmanship/engine/ui"
	"brinkmanship/scenes/parts/forms"
	"brinkmanship/scenes/screen"
	"brinkmanship/scenes/typing"
)

// replying is the screen on which a guest answers the invitation to a direct game. It contacts nobody until the guest agrees.
type replying struct {
	exchange
	app        App
	invitation direct.Invitation
	mark       remote.Bookmark
	servers    direct.Servers
}

func openReplying(app App, link string) error {
	invitation, err := direct.ParseInvitation(link)
	if err != nil {
		return err
	}
	mark, known := app.Friends().Return(invitation.Game, invitation.Keyhole)
	if invitation.Token != "" {
		mark = app.Friends().Follow(remote.Link{Host: invitation.Site, Game: invitation.Game, Token: invitation.Token}, remote.Guest)
	} else if !known {
		return errors.New("this invitation is for the browser that has played this seat so far. Open it there, or ask the inviter to choose New link under Players")
	}
	app.Show(&replying{app: app, invitation: invitation, mark: mark, servers: app.Direct().Servers().ForGuest(invitation)})
	return nil
}

func (r *replying) Name() string { return "replying" }

func (r *replying) Press(key ui.Key) {
	if key == ui.Escape {
		r.leave()
	}
}

func (r *replying) leave() {
	if r.call != nil {
		r.call.Cancel()
	}
	r.app.Leave()
}

func (r *replying) Update(time.Time) ui.Activity {
	changed := r.follow()
	if r.progress.Stage == direct.Connected {
		r.app.Visit(r.mark)
	}
	return ui.Activity{Changed: changed}
}

func (r *replying) Build(root *ui.Node, _ *ui.Frame) {
	form := forms.Form{Title: "A direct game", Aside: shown(r.invitation.Caption), Width: 560, Buttons: []ui.Button{{Key: "back", Label: "Title screen", OnClick: r.leave}}}
	switch stage := r.progress.Stage; {
	case r.call == nil:
		form.Aside, form.Body = "", r.buildTerms
		form.Buttons = append(form.Buttons, ui.Button{Key: "make reply", Label: "Make my reply", Tone: ui.Primary, OnClick: func() {
			r.start(r.app.Direct().Answer(r.invitation, r.servers, r.mark.ID))
		}})
	case stage == direct.Preparing:
		form.Body = screen.Paragraphs("Making your reply…")
	case stage == direct.Failed:
		form.Title, form.Body = "No connection was made", screen.Paragraphs(r.progress.Trouble, direct.OtherWay)
	default:
		form.Width, form.Body = 780, func(n *ui.Node, area *ui.Rect) { r.buildBesideCode(n, area, "your reply", r.buildSteps) }
	}
	form.Build(root, &r.scroll, nil)
}

func (r *replying) buildTerms(n *ui.Node, area *ui.Rect) {
	say(n, area, ui.Title.At(19, ui.Bright), shown(r.invitation.Caption))
	say(n, area, forms.Prose, "You join by sending a reply to whoever invited you. Your two browsers then connect, and each learns the other's network address.")
	say(n, area, cautionStyle, guestMustTrust)
	if relay := r.invitation.Relay; relay != "" {
		say(n, area, ui.Regular.At(13, ui.Bright), "The inviter has chosen "+relay+" to pass the game on, encrypted, if there is no direct path.")
	}
	buildServers(n, area, r.servers, func() {
		openServers(r.app, func(own direct.Servers) { r.servers = own.ForGuest(r.invitation) })
	})
}

func (r *replying) buildSteps(n *ui.Node, area *ui.Rect) {
	n.Paragraph(area, stepStyle, "Send this reply to the inviter")
	say(n, area, forms.Help, "Send the link, or let their phone scan the code. Keep this tab open: the game opens here as soon as they have it.")
	n.Row(area, 36, ui.Button{Key: "copy reply", Label: "Copy the link", Tone: ui.Primary, OnClick: func() {
		typing.Offer(r.app, typing.Field{Name: "link", Element: "link", Title: "Your reply", Help: "Send it to whoever invited you, and then close this box.", Text: r.progress.Link})
	}})
	area.CutTop(14)
	if !r.progress.Overdue {
		say(n, area, forms.Prose, "Waiting for the inviter…")
		say(n, area, cautionStyle, r.progress.Trouble)
		return
	}
	say(n, area, forms.Prose, "Still waiting. If the inviter has already taken your reply, no connection could be made:")
	say(n, area, cautionStyle, r.progress.Trouble+" "+direct.OtherWay)
}

// passing is the screen of a tab in which a reply has been opened as a link. It hands the reply to the tab that made the invitation.
type passing struct {
	app    App
	taken  chan bool
	text   []string
	scroll ui.Scroll
}

func openPassing(app App, link string) error {
	tab := app.Direct()
	if err := tab.TakeReply(link); !errors.Is(err, direct.ErrNotInvited) {
		if err == nil {
			app.Tell("Connecting to your friend's browser.")
		}
		return err
	}
	p := &passing{app: app, taken: make(chan bool, 1), text: []string{"Looking for the tab that made the invitation…"}}
	go func() {
		p.taken <- tab.Network.Pass(link)
		wake()
	}()
	app.Show(p)
	return nil
}

func (p *passing) Name() string { return "passing" }

func (p *passing) Press(key ui.Key) {
	if key == ui.Escape {
		p.app.Leave()
	}
}

func (p *passing) Update(time.Time) ui.Activity {
	if len(p.taken) == 0 {
		return ui.Activity{}
	}
	if <-p.taken {
		p.text = []string{"The tab with your game has the reply, and is connecting. Go back to it, and close this one."}
	} else {
		p.text = []string{
			"No tab of this browser has that invitation open. Copy the reply, go to the tab with your game, and choose Paste the reply.",
			"An invitation works once, and ends when its tab is closed or reloaded. If that has happened, send a new one.",
		}
	}
	return ui.Activity{Changed: true}
}

func (p *passing) Build(root *ui.Node, _ *ui.Frame) {
	forms.Form{
		Title: "Your friend's reply", Width: 560, Body: screen.Paragraphs(p.text...),
		Buttons: []ui.Button{{Key: "back", Label: "Title screen", OnClick: p.app.Leave}},
	}.Build(root, &p.scroll, nil)
}
