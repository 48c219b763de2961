package friends

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	"brinkmanship/engine/direct"
	"brinkmanship/engine/remote"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/game"
	"brinkmanship/scenes/parts/forms"
	"brinkmanship/scenes/screen"
	"brinkmanship/scenes/typing"
)

// making is the dialog that takes a setup to a referee: this tab, or a host.
type making struct {
	app      App
	entry    game.Entry
	scenario *rules.Scenario
	plan     remote.Plan
	// bots holds the one that each seat has if it is given to a bot.
	bots    []string
	habits  remote.Habits
	servers direct.Servers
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
	case entry.Info().CardsByHand > 0:
		err = remote.ErrCardsByHand
	case scenario.Players() < 2:
		err = errors.New("this scenario has one player; choose another to play with friends")
	}
	if app.Report(err); err != nil {
		return
	}
	m := &making{app: app, entry: entry, scenario: scenario, habits: app.Friends().Habits(), servers: app.Direct().Servers()}
	m.plan = remote.Plan{Game: entry.Info().ID, Setup: rules.Setup{Scenario: scenario.ID, Options: maps.Clone(config.Options)}, Players: slices.Clone(config.Players)}
	m.plan.Pack = entry.Info().Content.Pack
	m.plan.PackBytes = len(m.plan.Pack)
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
		m.habits.Host, m.habits.Direct = nearestHost(), !servedByHost()
	}
	m.habits.Direct = m.habits.Direct && app.Direct().Network != nil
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
	if plan.Players = slices.Clone(plan.Players); !m.habits.Direct {
		plan.Key = m.habits.Key
	}
	opening := remote.Message{Kind: remote.Create, Plan: &plan, Token: remote.NewToken(), Text: m.habits.Name}
	m.client = remote.Connect(m.app.Direct().Route(m.bookmark(&remote.Room{})), opening, func(remote.Status) { wake() })
}

// bookmark is the way back to the game of a room.
func (m *making) bookmark(room *remote.Room) remote.Bookmark {
	mark := remote.NewBookmark(remote.Link{Host: m.habits.Host, Game: room.ID, Token: room.Token})
	if m.habits.Direct {
		mark.Host, mark.Role = nearestHost(), remote.Inviter
	}
	return mark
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
		m.app.Visit(m.bookmark(status.Room)).fresh = true
		return ui.Activity{Changed: true}
	}
	if m.fault = words.Sentence(errors.New(shown(status.Farewell))); status.Farewell == status.Trouble && !m.habits.Direct {
		m.fault += " A site that only serves files is not a host. One of you can run “brink host”, and give its address below."
	}
	m.scroll.Reset()
	return ui.Activity{Changed: true}
}

func (m *making) Build(root *ui.Node, _ *ui.Frame) {
	send, body := ui.Button{Key: "make", Label: "Make the game", Tone: ui.Primary}, m.buildChoices
	switch {
	case m.client != nil:
		body = screen.Paragraphs("Calling " + string(m.habits.Host) + "…")
		if m.habits.Direct {
			body = screen.Paragraphs("Making the game…")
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

var wayOption = rules.Option{
	ID: "way", Title: "Where the game is kept",
	Values: []rules.Value{{ID: "direct", Title: "In this browser"}, {ID: "host", Title: "At a host"}},
}

var paceOption = rules.Option{
	ID: "pace", Title: "Pace",
	Values: []rules.Value{{ID: string(remote.Live), Title: "Live"}, {ID: string(remote.OverDays), Title: "Over days"}, {ID: string(remote.FewestWaits), Title: "Fewest waits"}},
}

var paceHelp = map[remote.Pace]string{
	remote.Live:        "The game waits for each player's every decision.",
	remote.OverDays:    "Standing orders make rerolls and other small decisions for a player who is away. Each can change their own under Menu.",
	remote.FewestWaits: "Standing orders make small decisions for a player who is away, and a bot makes the choices that events give them. Each can change that under Menu.",
}

// chooseEither sets a flag by an option of two values, of which the second is true.
func chooseEither(n *ui.Node, area *ui.Rect, o rules.Option, second bool, set func(second bool)) {
	chosen := o.Default()
	if second {
		chosen = o.Values[1].ID
	}
	forms.Chooser(n, area, o, chosen, func(value string) { set(value != o.Default()) })
}

func (m *making) buildChoices(n *ui.Node, area *ui.Rect) {
	say(n, area, faultStyle, m.fault)
	for who := range m.plan.Players {
		m.buildSeat(n, area, rules.Seat(who))
	}
	if len(rules.People(m.plan.Players)) < 2 {
		n.Paragraph(area, ui.Bold.At(13.5, ui.Accent), "Keep at least one seat for a friend.")
	}
	area.CutTop(8)
	if m.app.Direct().Network != nil {
		way := wayOption
		if way.Help = "A host is a program that one of you runs. It suits play over days, and any network."; m.habits.Direct {
			way.Help = "No server is needed. Your friends connect to this tab, and can play only while it is open."
		}
		chooseEither(n, area, way, !m.habits.Direct, func(hosted bool) { m.habits.Direct, m.fault = !hosted, "" })
	}
	if m.habits.Direct {
		say(n, area, cautionStyle, inviterHoldsSecrets)
		buildServers(n, area, m.servers, func() {
			openServers(m.app, func(servers direct.Servers) { m.servers = servers; m.app.OpenDialog(m) })
		})
	} else {
		m.buildHost(n, area)
	}
	if len(m.entry.Info().Absence.OverDays) > 0 {
		pace := paceOption
		pace.Help = paceHelp[m.plan.Pace]
		forms.Chooser(n, area, pace, string(m.plan.Pace), func(value string) { m.plan.Pace = remote.Pace(value) })
	}
	chooseEither(n, area, hintsOption, m.plan.Hints, func(on bool) { m.plan.Hints = on })
	nameField(m.habits.Name, m, func(name string) { m.habits.Name = name }).build(m.app, n, area)
}

func (m *making) buildHost(n *ui.Node, area *ui.Rect) {
	const longestAddress, longestKey = 200, 200
	field{set: m.setHost, Field: typing.Field{
		Name: "host", Title: "Host", Text: string(m.habits.Host), Longest: longestAddress, Back: m,
		Help: "It keeps the game and rolls the dice, so whoever runs it could see every hand.",
	}}.build(m.app, n, area)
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
