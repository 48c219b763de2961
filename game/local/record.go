package local

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/shelf"
	"brinkmanship/engine/story"
	"brinkmanship/game"
)

// resultOf is how a finished game went for its person, if it had just one.
func resultOf(entry game.Entry, m *match.Match, ended time.Time) (shelf.Result, bool) {
	players, scenario := m.Config().Players, m.Scenario()
	people := rules.People(players)
	if len(people) != 1 || !m.Over() {
		return shelf.Result{}, false
	}
	r := shelf.Result{Game: entry.Info().ID, Scenario: scenario.ID, Side: scenario.SeatID(people[0]), Challenge: m.Config().Challenge, Ended: ended}
	for seat := range rules.Seat(len(scenario.Seats)) {
		if scenario.Seats[seat].Automatic {
			r.Opponents = append(r.Opponents, game.PrintedBot)
		} else if seat != people[0] {
			r.Opponents = append(r.Opponents, players[seat])
		}
	}
	if winners := m.State().Result().Winners; slices.Contains(winners, people[0]) {
		r.Points = 1 / float64(len(winners))
	}
	for _, aid := range m.Aids() {
		r.Marks = append(r.Marks, string(aid))
	}
	if m.GuidedMoves() > 0 {
		r.Marks = append(r.Marks, "guide")
	}
	if entry.Pack != nil {
		r.Marks = append(r.Marks, "pack")
	}
	return r, true
}

// Daily begins the game of a date written as 2026-12-29.
func (d *Device) Daily(date string) (*Game, error) {
	entry, config, err := game.Daily(date)
	if err != nil {
		return nil, err
	}
	m, err := match.New(entry.Game, config)
	if err != nil {
		return nil, err
	}
	m.Rename("Daily game of " + date)
	g, side := d.add(entry, m), m.Scenario().Seats[rules.People(config.Players)[0]]
	g.remark = fmt.Sprintf("The daily game of %s is “%s”, as %s. Everyone has the same start and the same dice.", date, m.Scenario().Title, side.Name)
	return g, nil
}

// DailyResult is a line that says how a finished daily game went, with the query that starts the same game.
func (g *Game) DailyResult() (line, query string, ok bool) {
	date := g.match.Config().Daily
	r, ok := resultOf(g.Entry, g.match, time.Time{})
	if !ok || date == "" {
		return "", "", false
	}
	outcome := "shared the win"
	switch r.Points {
	case 0:
		outcome = "lost"
	case 1:
		outcome = "won"
	}
	person := rules.People(g.match.Config().Players)[0]
	line = fmt.Sprintf("Brinkmanship, %s: I %s %s as %s", date, outcome, g.Entry.Info().Title, g.match.Scenario().Seats[person].Name)
	if s := rules.StandingOf(g.match.State()); s != nil {
		line += ", with " + story.Points(*s, s.Scores[person].Points)
	}
	if len(r.Marks) > 0 {
		line += " (marked: " + strings.Join(r.Marks, ", ") + ")"
	}
	return line + ".", "?daily=" + date, true
}
