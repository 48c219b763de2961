package scenes

import (
	"slices"
	"time"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
)

// buildGameMenu is the menu's page for the game as a whole, and for who plays it.
func (t *table) buildGameMenu(n *ui.Node, area *ui.Rect) {
	s := t.session
	rulebook, library := t.app.rulesButton(s.Entry.Listing()), t.app.libraryButton(s.Entry.Listing())
	library.Label = "Card library"
	spread(n, area, []ui.Button{rulebook, library})
	area.CutTop(ui.ButtonGap)
	if s.Replaying() {
		n.Paragraph(area, helpStyle, "This is a replay. Nothing that you do here changes the game.")
		return
	}
	resign := ui.Button{Key: "resign", Label: "Resign"}
	if !s.Match.Over() && len(t.mayResign()) > 0 {
		resign.OnClick = t.askToResign
	}
	spread(n, area, []ui.Button{
		{Key: "replay", Label: "Replay", OnClick: func() { t.app.replay(s.ID, len(s.Match.Record())) }},
		{Key: "export", Label: "Export", OnClick: t.exportGame},
		resign,
	})
	area.CutTop(14)
	if !s.Match.Over() {
		t.buildPlayers(n, area)
	}
}

// soloOption is for games with hands, when several seats are human.
var soloOption = rules.Option{
	ID: "solo", Title: "Who plays the human seats", Help: "One person sees each seat's cards as its turn comes, with no hand-over screens.",
	Values: []rules.Value{{ID: "off", Title: "Different people"}, {ID: "on", Title: "I play them all"}},
}

func chooseSolo(n *ui.Node, area *ui.Rect, solo bool, choose func(solo bool)) {
	chosen := map[bool]string{false: "off", true: "on"}[solo]
	chooser(n, area, soloOption, chosen, func(value string) { choose(value == "on") })
}

func (s *setup) buildSolo(n *ui.Node, area *ui.Rect) {
	people := slices.DeleteFunc(slices.Clone(s.config.Players), func(player string) bool { return player != rules.Human })
	board, _ := s.app.board(s.entry.Info().ID)
	if _, hands := board.(Secretive); hands && len(people) > 1 {
		chooseSolo(n, area, s.config.Solo, func(solo bool) { s.config.Solo = solo })
	}
}

func (t *table) buildPlayers(n *ui.Node, area *ui.Rect) {
	s := t.session
	section(n, area, "Players")
	for seat, player := range s.Match.Config().Players {
		choosePlayer(n, area, s.Entry, s.Match.Scenario().Seats[seat], player, func(value string) {
			t.app.report(s.SetPlayer(rules.Seat(seat), value))
			t.catchUp(time.Now())
		})
	}
	if t.secretive() && len(s.People()) > 1 {
		chooseSolo(n, area, s.Match.Config().Solo, func(solo bool) {
			s.SetSolo(solo)
			t.catchUp(time.Now())
		})
	}
}

// mayResign lists the seats for which whoever has the screen can speak.
func (t *table) mayResign() []rules.Seat {
	s := t.session
	return slices.DeleteFunc(s.People(), func(seat rules.Seat) bool { return s.HandsOver() && seat != s.Viewer })
}

func (t *table) askToResign() {
	s := t.session
	var buttons []ui.Button
	for _, seat := range t.mayResign() {
		buttons = append(buttons, ui.Button{Key: "resign " + s.Match.Scenario().SeatID(seat), Label: "Resign as " + t.seatName(seat), OnClick: func() {
			t.menuOpen, t.app.overlay = false, nil
			t.app.report(s.Resign(seat))
			t.catchUp(time.Now())
		}})
	}
	outcome := "A bot takes the seat, and the others play on."
	if s.ResigningEnds() {
		outcome = "The game ends here, without a winner."
		if len(s.Match.Scenario().Seats) == 2 {
			outcome = "The game ends here, and the other side wins."
		}
		outcome += " You can still replay it, and play on from any point as a copy."
	}
	t.app.openNote("resign", form{title: "Resign?", width: 520, body: func(n *ui.Node, area *ui.Rect) {
		n.Paragraph(area, proseStyle, outcome)
		area.CutTop(14)
		spread(n, area, buttons)
	}})
}

// spread sets buttons across the top of area, on as few lines as hold them, and cuts that part off.
func spread(n *ui.Node, area *ui.Rect, buttons []ui.Button) {
	for len(buttons) > 0 {
		count := len(buttons)
		for count > 1 && ui.RowWidth(buttons[:count]) > area.W {
			count--
		}
		line, stretch := area.CutTop(controlHeight), (area.W-ui.RowWidth(buttons[:count]))/float64(count)
		for _, b := range buttons[:count] {
			n.Button(line.CutLeft(b.Width()+stretch), b)
			line.CutLeft(ui.ButtonGap)
		}
		if buttons = buttons[count:]; len(buttons) > 0 {
			area.CutTop(ui.ButtonGap)
		}
	}
}
