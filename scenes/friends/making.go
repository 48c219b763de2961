package friends

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	"brinkmanship/engine/remote"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/game"
	"brinkmanship/scenes/parts/forms"
	"brinkmanship/scenes/typing"
)

// making is the dialog that takes a setup to a host.
type making struct {
	app      App
	entry    game.Entry
	scenario *rules.Scenario
	plan     remote.Plan
	// bots holds the one that each seat has if it is given to a bot.
	bots   []string
	habits remote.Habits
	// client is set while the host is being asked, and fault says why it last did not make the game.
	client *remote.Client
	fault  string
	scroll ui.Scroll
}

// OpenMaking offers to play a setup with friends.
func OpenMaking(app App, entry game.Entry, config rules.Config) {
	scenario, err := entry.Info().Scenario(config.Scenario)
	switch {
	case err != nil:
	case entry.Pack != nil:
		err = errors.New("a host plays only the built-in content; choose that to play with friends")
	case scenario.Players() < 2:
		err = errors.New("this scenario has one player; choose another to play with friends")
	}
	if app.Report(err); err != nil {
		return
	}
	m := &making{app: app, entry: entry, scenario: scenario, habits: app.Friends().Habits()}
	m.plan = remote.Plan{Game: entry.Info().ID, Setup: rules.Setup{Scenario: scenario.ID, Options: maps.Clone(config.Options)}, Players: slices.Clone(config.Players)}
	m.plan.Seat = rules.Seat(max(0, slices.Index(config.Players, rules.Human)))
	for who, player := range config.Players {
		if m.bots = append(m.bots, player); player == rules.Human {
			m.bots[who] = entry.DefaultBot()
		}
		// A setup for one person says nothing of how many friends will come.
		if len(rules.People(config.Players)) < 2 {
			m.plan.Players[who] = rules.Human
		}
	}
	if m.habits.Host == "" {
		m.habits.Host = nearestHost()
	}
	app.OpenDialog(m)
}

func (m *making) Name() string { return "make" }

func (m *making) Press(key ui.Key) {
	if key == ui.Escape {
		m.cancel()
	}
}

func (m *making) cancel() {
	if m.client != nil {
		m.client.Close()
	}
	m.app.CloseDialog()
}

func (m *making) send() {
	m.fault = ""
	if m.habits.Name == "" {
		nameField("", m, func(name string) {
			if m.habits.Name = name; name != "" {
				m.send()
			}
		}).ask(m.app)
		return
	}
	plan := m.plan
	plan.Key, plan.Players = m.habits.Key, slices.Clone(plan.Players)
	m.client = remote.Connect(m.habits.Host, remote.Message{Kind: remote.Create, Plan: &plan, Token: remote.NewToken(), Text: m.habits.Name}, func(remote.Status) { wake() })
}

func (m *making) Update(time.Time) ui.Activity {
	if m.client == nil {
		return ui.Activity{}
	}
	status := m.client.Status()
	if status.Room == nil && status.Farewell == "" {
		return ui.Activity{}
	}
	m.client.Close()
	if m.client = nil; status.Room != nil {
		// They only save typing.
		_ = m.app.Friends().KeepHabits(m.habits)
		m.app.Visit(remote.NewBookmark(remote.Link{Host: m.habits.Host, Game: status.Room.ID, Token: status.Room.Token})).fresh = true
		return ui.Activity{Changed: true}
	}
	if m.fault = words.Sentence(errors.New(shown(status.Farewell))); status.Farewell == status.Trouble {
		m.fault += " A site that only serves files is not a host. One of you can run “brink host”, and give its address below."
	}
	m.scroll.Reset()
	return ui.Activity{Changed: true}
}

func (m *making) Build(root *ui.Node, _ *ui.Frame) {
	send, body := ui.Button{Key: "make", Label: "Make the game", Tone: ui.Primary}, m.buildChoices
	switch {
	case m.client != nil:
		body = func(n *ui.Node, area *ui.Rect) {
			n.Paragraph(area, forms.Prose, "Calling "+string(m.habits.Host)+"…")
		}
	case len(rules.People(m.plan.Players)) > 1:
		send.OnClick = m.send
	}
	forms.Form{
		Title: "Play with friends", Aside: m.scenario.Title, Width: 620, Body: body,
		Buttons: []ui.Button{{Key: "cancel", Label: "Cancel", OnClick: m.cancel}, send},
	}.Build(root, &m.scroll, m.cancel)
}

var hintsOption = rules.Option{
	ID: "hints", Title: "Hints", Help: "Whether the players may ask the coach for a move.",
	Values: []rules.Value{{ID: "off", Title: "Off"}, {ID: "on", Title: "On"}},
}

func (m *making) buildChoices(n *ui.Node, area *ui.Rect) {
	const longestAddress, longestKey = 200, 200
	if m.fault != "" {
		n.Paragraph(area, ui.Bold.At(13.5, ui.Alarm), m.fault)
		area.CutTop(12)
	}
	for who := range m.plan.Players {
		m.buildSeat(n, area, rules.Seat(who))
	}
	if len(rules.People(m.plan.Players)) < 2 {
		n.Paragraph(area, ui.Bold.At(13.5, ui.Accent), "Keep at least one seat for a friend.")
	}
	area.CutTop(8)
	nameField(m.habits.Name, m, func(name string) { m.habits.Name = name }).build(m.app, n, area)
	field{set: m.setHost, Field: typing.Field{
		Name: "host", Title: "Host", Text: string(m.habits.Host), Longest: longestAddress, Back: m,
		Help: "It keeps the game and rolls the dice, so whoever runs it could see every hand.",
	}}.build(m.app, n, area)
	hints := map[bool]string{false: "off", true: "on"}[m.plan.Hints]
	forms.Chooser(n, area, hintsOption, hints, func(value string) { m.plan.Hints = value == "on" })
	field{hidden: true, empty: "None", set: func(key string) { m.habits.Key = key }, Field: typing.Field{
		Name: "creation-key", Title: "The host's key", Help: "Some hosts ask for one before they make a game.", Text: m.habits.Key, Longest: longestKey, Back: m,
	}}.build(m.app, n, area)
}

func (m *making) setHost(text string) {
	address, err := remote.ParseAddress(text)
	if m.fault = ""; err != nil {
		m.fault = words.Sentence(err)
		m.scroll.Reset()
	} else if address != m.habits.Host {
		// One host's key is not for another's eyes.
		m.habits.Host, m.habits.Key = address, ""
	}
}

func (m *making) buildSeat(n *ui.Node, area *ui.Rect, who rules.Seat) {
	const me, friend, bot, widestName = "me", "friend", "bot", 170
	info, chosen := m.scenario.Seats[who], bot
	if who == m.plan.Seat {
		chosen = me
	} else if m.plan.Players[who] == rules.Human {
		chosen = friend
	}
	o := rules.Option{ID: "seat " + info.ID, Title: info.Name, Values: []rules.Value{{ID: me, Title: "Me"}, {ID: friend, Title: "A friend"}}}
	if len(m.plan.Players) > 2 {
		o.Values = append(o.Values, rules.Value{ID: bot, Title: strings.TrimSpace(m.entry.PlayerName(m.bots[who]))})
	}
	buttons := forms.ValueButtons(o, chosen, func(value string) {
		if m.plan.Players[who] = rules.Human; value == me {
			m.plan.Seat = who
			return
		}
		if who == m.plan.Seat {
			m.plan.Seat = (who + 1) % rules.Seat(len(m.plan.Players))
			m.plan.Players[m.plan.Seat] = rules.Human
		}
		if value == bot {
			m.plan.Players[who] = m.bots[who]
		}
	})
	line := area.CutTop(ui.Reach(32))
	n.Label(line.CutLeft(min(widestName, line.W-ui.RowWidth(buttons))), ui.Left, ui.Bold.At(14, ui.Bright), info.Name)
	n.Row(&line, line.H, buttons...)
	area.CutTop(ui.ButtonGap)
}
