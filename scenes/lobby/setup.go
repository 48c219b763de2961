package lobby

import (
	"maps"
	"slices"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
	"brinkmanship/game"
	"brinkmanship/scenes/parts/forms"
	"brinkmanship/scenes/parts/signs"
	"brinkmanship/scenes/screen"
)

// setup is the screen that picks a scenario, who sits where, and the options.
type setup struct {
	screen.Still
	app        App
	entry      game.Entry
	scenario   *rules.Scenario
	config     rules.Config
	list, form ui.Scroll
	// pack is the one on offer, whether or not it is in force.
	pack struct{ title, text string }
}

// usualSetup starts from a game's defaults, with the pack that was loaded last unless the built-in content has been chosen since.
func usualSetup(app App, entry game.Entry) *setup {
	s := setupLike(app, entry, entry.DefaultConfig(&entry.Info().Scenarios[0]))
	if s.pack.text != "" && !app.Settings().BuiltIn[entry.Info().ID] {
		s.useContent(s.pack.text)
	}
	return s
}

// UsualSetup returns the setup screen of a game as the title screen opens it.
func UsualSetup(app App, builtIn game.Entry) screen.Screen { return usualSetup(app, builtIn) }

// NewSetup returns the setup screen of a game, starting from an earlier configuration but for its seed.
func NewSetup(app App, entry game.Entry, config rules.Config) screen.Screen {
	return setupLike(app, entry, config)
}

// WithPack returns the setup screen for a pack that has just been loaded. If the present screen
// is the setup of the same game, its choices are kept.
func WithPack(app App, entry game.Entry, present screen.Screen) screen.Screen {
	config := entry.DefaultConfig(&entry.Info().Scenarios[0])
	if s, ok := present.(*setup); ok && s.entry.Info().ID == entry.Info().ID {
		config = s.config
	}
	s := setupLike(app, entry, config)
	s.rememberContent()
	return s
}

func setupLike(app App, entry game.Entry, config rules.Config) *setup {
	s := &setup{app: app, entry: entry, config: config}
	if entry.Pack != nil {
		s.pack.title, s.pack.text = entry.Pack.Title, entry.Pack.Text
	} else {
		s.pack.title, s.pack.text = app.LastPack(entry)
	}
	s.pickByID(config.Scenario)
	return s
}

// pickByID picks the first scenario if the content has none with this id.
func (s *setup) pickByID(id string) {
	scenarios := s.entry.Info().Scenarios
	s.pick(&scenarios[max(0, slices.IndexFunc(scenarios, func(sc rules.Scenario) bool { return sc.ID == id }))])
}

// pick changes the scenario, keeping the players and options that still apply.
func (s *setup) pick(scenario *rules.Scenario) {
	old := s.config
	s.scenario, s.config = scenario, s.entry.DefaultConfig(scenario)
	copy(s.config.Players, old.Players)
	s.config.Solo, s.config.ManualChance, s.config.DealsToBots = old.Solo, old.ManualChance, old.DealsToBots
	for _, o := range scenario.Options {
		s.config.Options[o.ID] = o.Default()
		if slices.ContainsFunc(o.Values, func(v rules.Value) bool { return v.ID == old.Options[o.ID] }) {
			s.config.Options[o.ID] = old.Options[o.ID]
		}
	}
}

func (s *setup) Name() string { return "setup" }

func (s *setup) Press(key ui.Key) {
	switch key {
	case ui.Escape:
		s.back()
	case ui.Enter:
		s.start()
	}
}

func (s *setup) back() { s.app.Leave() }

func (s *setup) start() {
	config := s.config
	config.Options, config.Players = maps.Clone(config.Options), slices.Clone(config.Players)
	s.app.Start(s.entry, config)
}

func (s *setup) Build(root *ui.Node, _ *ui.Frame) {
	backdrop(s.app, root, s.entry.Info().ID)
	margin, tallest, padding, title := 20.0, 740.0, ui.Pt(30, 18), ui.Title.At(28, ui.Bright)
	if root.Box.W < 900 || root.Box.H < 500 {
		margin, tallest, padding, title = 4, root.Box.H, ui.Pt(16, 8), ui.Title.At(22, ui.Bright)
	}
	n := root.Child(ui.Around(root.Bounds().Centre(), min(1080, root.Box.W-2*margin), min(tallest, root.Box.H-2*margin)))
	n.Fill(n.Bounds(), 14, ui.Fade(ui.Panel, 0.94))
	n.Outline(n.Bounds(), 14, 1, ui.Raised)
	area := n.Bounds().Inset(padding.X, padding.Y)
	n.Label(area.CutTop(28+padding.Y), ui.Left, title, s.entry.Info().Title)
	buttons := area.CutBottom(44)
	n.Button(buttons.CutLeft(120), ui.Button{Key: "back", Label: "Back", OnClick: s.back})
	n.Button(buttons.CutRight(min(220, buttons.W-8)), ui.Button{Key: "start", Label: "Start the game", Size: 15, Tone: ui.Primary, OnClick: s.start})
	area.CutBottom(12)
	if root.Box.W < 700 {
		column(n, area, &s.list, s.buildPackChoice, s.buildScenarios, s.buildPlayers, s.buildOptions, s.buildPackFiles)
		return
	}
	s.buildPackButtons(n, ui.Around(buttons.Centre(), min(450, buttons.W-24), buttons.H))
	halves := area.Columns(2, 32)
	if len(s.entry.Info().Scenarios) == 1 {
		column(n, halves[0], &s.list, s.buildScenarios, s.buildOptions)
		column(n, halves[1], &s.form, s.buildPackChoice, s.buildPlayers)
		return
	}
	column(n, halves[0], &s.list, s.buildScenarios)
	column(n, halves[1], &s.form, s.buildPackChoice, s.buildPlayers, s.buildOptions)
}

// column stacks the parts of a form in a box that scrolls.
func column(n *ui.Node, box ui.Rect, scroll *ui.Scroll, parts ...func(*ui.Node, *ui.Rect)) {
	form, area := &ui.Node{}, ui.Box(0, 0, box.W, 0)
	for _, part := range parts {
		part(form, &area)
	}
	box.W += 14
	contents, _ := scroll.View(n, box, area.Y-14)
	contents.Add(form)
}

func (s *setup) buildScenarios(list *ui.Node, area *ui.Rect) {
	const padding = 14
	forms.Section(list, area, "Scenario")
	for i := range s.entry.Info().Scenarios {
		scenario := &s.entry.Info().Scenarios[i]
		face, heading, help := ui.Shelf, ui.Bold.At(14.5, ui.Bright), forms.Help
		if scenario == s.scenario {
			face, heading.Color, help.Color = ui.Paper, ui.Ink, ui.Ink
		}
		blurb := help.Wrap(scenario.Blurb, area.W-2*padding)
		row := list.Add(&ui.Node{Key: "scenario " + scenario.ID, Box: area.CutTop(34 + blurb.Size.Y), Glow: 8, Selected: scenario == s.scenario, OnClick: func() { s.pick(scenario) }})
		row.Fill(row.Bounds(), 8, face)
		row.Label(ui.Box(padding, 7, area.W-2*padding, 20), ui.Left, heading, scenario.Title)
		row.Text(padding, 27, blurb)
		area.CutTop(5)
	}
	area.CutTop(9)
}

func (s *setup) buildPlayers(form *ui.Node, area *ui.Rect) {
	forms.NoteCardsByHand(form, area, s.entry.Info())
	forms.Section(form, area, "Players")
	if len(s.config.Players) > 1 {
		form.Row(area, 32, ui.Button{Key: "invite", Label: "Play with friends far away…", Size: 13, Tone: ui.Offered, OnClick: func() { s.app.Invite(s.entry, s.config) }})
		area.CutTop(12)
	}
	for seat, player := range s.config.Players {
		forms.ChoosePlayer(form, area, s.entry, s.scenario.Seats[seat], player, func(value string) { s.config.Players[seat] = value })
	}
	for _, seat := range s.scenario.Seats[len(s.config.Players):] {
		signs.Note(form, area, seat.Name, "Played by the rulebook's own bot.")
		area.CutTop(6)
	}
	if s.entry.Info().SecretHands && len(rules.People(s.config.Players)) > 1 {
		forms.ChooseSolo(form, area, s.config.Solo, func(solo bool) { s.config.Solo = solo })
	}
}

func (s *setup) buildOptions(form *ui.Node, area *ui.Rect) {
	forms.Section(form, area, "Options")
	// The chooser gives only words that are taken.
	forms.ChooseChance(form, area, s.entry.Info(), s.config.Chance(), func(word string) { _ = s.config.SetChance(word) })
	for _, o := range s.scenario.Options {
		forms.Chooser(form, area, o, s.config.Options[o.ID], func(value string) { s.config.Options[o.ID] = value })
	}
}
