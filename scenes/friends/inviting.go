package friends

import (
	"time"

	"brinkmanship/engine/direct"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/scenes/parts/forms"
	"brinkmanship/scenes/screen"
	"brinkmanship/scenes/typing"
)

// inviting is the dialog in which the inviter of a direct game sends an invitation and takes its reply.
type inviting struct {
	exchange
	app     App
	title   string
	place   direct.Place
	servers direct.Servers
	// back is the dialog to return to, and refused why the last reply was not taken.
	back    screen.Screen
	refused string
}

func openInviting(app App, title string, place direct.Place, back screen.Screen) {
	i := &inviting{app: app, title: title, place: place, back: back}
	i.use(app.Direct().Servers())
}

// use shows the invitation for some servers. One that would contact a server waits until the player has read its name.
func (i *inviting) use(servers direct.Servers) {
	i.app.OpenDialog(i)
	i.servers = servers
	open := i.app.Direct().Invitation(i.place)
	if open != nil && open.Servers != servers {
		open.Cancel()
		open = nil
	}
	if i.start(open); open == nil && !servers.Any() {
		i.invite()
	}
	i.follow()
}

func (i *inviting) invite() {
	i.refused = ""
	i.start(i.app.Direct().Invite(i.place, i.servers))
}

func (i *inviting) Name() string { return "inviting" }

func (i *inviting) close() { i.app.OpenDialog(i.back) }

func (i *inviting) Press(key ui.Key) {
	if key == ui.Escape {
		i.close()
	}
}

func (i *inviting) Update(time.Time) ui.Activity {
	changed := i.follow()
	if changed && i.progress.Stage == direct.Failed {
		// This dialog says it, so no notice need.
		i.app.Direct().ForgetFailure()
	} else if i.progress.Stage == direct.Connected {
		i.close()
	}
	return ui.Activity{Changed: changed}
}

func (i *inviting) Build(root *ui.Node, _ *ui.Frame) {
	form := forms.Form{Title: i.title, Width: 560, Buttons: []ui.Button{{Key: "close inviting", Label: "Back", OnClick: i.close}}}
	switch stage := i.progress.Stage; {
	case i.call == nil:
		form.Body = i.buildServers
		form.Buttons = append(form.Buttons, ui.Button{Key: "make invitation", Label: "Make the invitation", Tone: ui.Primary, OnClick: i.invite})
	case stage == direct.Preparing:
		form.Body = screen.Paragraphs("Making the invitation…")
	case stage == direct.Waiting:
		form.Width, form.Body = 780, func(n *ui.Node, area *ui.Rect) { i.buildBesideCode(n, area, "the invitation", i.buildSteps) }
	case stage == direct.Failed:
		form.Body = i.buildFailure
		form.Buttons = append(form.Buttons, ui.Button{Key: "make invitation", Label: "New invitation", Tone: ui.Primary, OnClick: i.invite})
	default:
		form.Body = screen.Paragraphs("Connecting to your friend's browser. This takes 15 seconds at most.")
	}
	form.Build(root, &i.scroll, i.close)
}

func (i *inviting) buildServers(n *ui.Node, area *ui.Rect) {
	buildServers(n, area, i.servers, func() { openServers(i.app, i.use) })
}

func (i *inviting) buildFailure(n *ui.Node, area *ui.Rect) {
	say(n, area, faultStyle, "No connection was made.")
	say(n, area, forms.Prose, i.progress.Trouble)
	say(n, area, forms.Prose, direct.OtherWay)
	i.buildServers(n, area)
}

func (i *inviting) buildSteps(n *ui.Node, area *ui.Rect) {
	say(n, area, faultStyle, i.refused)
	say(n, area, cautionStyle, i.progress.Trouble)
	n.Paragraph(area, stepStyle, "1. Send the invitation")
	say(n, area, forms.Help, "Send the link, or let a phone scan the code. It works once, and only while this tab stays open.")
	n.Row(area, 36, ui.Button{Key: "copy invitation", Label: "Copy the link", Tone: ui.Primary, OnClick: func() {
		typing.Offer(i.app, typing.Field{Name: "link", Element: "link", Title: "The invitation", Help: "Your friend opens it, and gets a reply to send back.", Text: i.progress.Link, Back: i})
	}})
	area.CutTop(14)
	n.Paragraph(area, stepStyle, "2. Take the reply")
	say(n, area, forms.Help, "Your friend gets one to send back. Paste it here, or open it in another tab of this browser.")
	n.Row(area, 36, ui.Button{Key: "paste reply", Label: "Paste the reply", Tone: ui.Offered, OnClick: func() {
		typing.Ask(i.app, typing.Field{Name: "reply", Element: "reply", Title: "Your friend's reply", Longest: direct.LongestLink, Accept: "Connect", Back: i, Done: i.takeReply})
	}})
	area.CutTop(14)
	i.buildServers(n, area)
}

func (i *inviting) takeReply(link string) {
	i.refused = ""
	if err := i.app.Direct().TakeReply(link); err != nil {
		i.refused = words.Sentence(err)
		i.scroll.Reset()
	} else if i.call.Progress().Stage == direct.Waiting {
		i.refused = "That reply was to another seat's invitation, and is being connected. This one still waits."
	}
}
