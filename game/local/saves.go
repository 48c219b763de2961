package local

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/shelf"
	"brinkmanship/engine/story"
	"brinkmanship/engine/words"
	"brinkmanship/game"
)

// read opens a save that can be played at a table.
func read(save []byte) (game.Entry, *match.Match, error) {
	m, err := match.Open(save, game.Rules)
	if err != nil {
		return game.Entry{}, nil, err
	}
	entry, err := game.Of(m.Game())
	if err != nil {
		return game.Entry{}, nil, err
	}
	return entry, m, checkPlayers(entry, m)
}

func checkPlayers(entry game.Entry, m *match.Match) error {
	for _, player := range m.Config().Players {
		if err := entry.CheckPlayer(player); err != nil {
			return err
		}
	}
	return nil
}

// describe makes the label of a save that has lost its own.
func describe(save []byte) (shelf.Label, error) {
	entry, m, err := read(save)
	if err != nil {
		return shelf.Label{}, err
	}
	return labelOf(entry, m, time.Time{}), nil
}

func labelOf(entry game.Entry, m *match.Match, saved time.Time) shelf.Label {
	label := shelf.Label{
		Name: m.Name(), Game: m.Game().Info().Title, Scenario: m.Scenario().Title, Players: playersOf(entry, m),
		Turn: m.State().Turn(), Over: m.Over(), Saved: saved,
	}
	if entry.Pack != nil {
		label.Pack = fmt.Sprintf("%.60s", entry.Pack.Title)
	}
	if standing := rules.StandingOf(m.State()); standing != nil && !m.Over() {
		label.Score = story.Lead(*standing, m.Scenario().Seats)
	}
	if m.Over() {
		label.Result = m.State().Result().Headline
	}
	return label
}

// playersOf says who plays: for one person, their side and their opponents.
func playersOf(entry game.Entry, m *match.Match) string {
	var seats, opponents []string
	players := m.Config().Players
	for seat, player := range players {
		seats = append(seats, m.Scenario().Seats[seat].Name+": "+entry.PlayerName(player))
		if profile, err := entry.Bot(player); err == nil && !slices.Contains(opponents, profile.Title) {
			opponents = append(opponents, profile.Title)
		}
	}
	people := rules.People(players)
	if len(people) != 1 {
		return strings.Join(seats, " · ")
	}
	if len(players) < len(m.Scenario().Seats) {
		opponents = append(opponents, game.PrintedBot)
	}
	return m.Scenario().Seats[people[0]].Name + " against " + strings.ToLower(words.List(opponents, "and"))
}

// nameAsCopy renames a game as "Sunday, copy", followed by any further words.
func nameAsCopy(m *match.Match, further string) {
	m.Rename(fmt.Sprintf("%.36s, copy%s", cmp.Or(m.Name(), m.Game().Info().Title), further))
}
