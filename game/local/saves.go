package local

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"time"

	"brinkmanship/engine/match"
	"brinkmanship/engine/shelf"
	"brinkmanship/game"
)

// read opens a save that can be played at a table.
func read(save []byte) (game.Entry, *match.Match, error) {
	m, err := match.Open(save, game.Rules)
	if err != nil {
		return game.Entry{}, nil, err
	}
	if m.Config().ManualChance {
		return game.Entry{}, nil, errors.New(`its dice are played by hand; remove its "chance" line to play it here`)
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
	var players []string
	for seat, player := range m.Config().Players {
		players = append(players, m.Scenario().Seats[seat].Name+": "+entry.PlayerName(player))
	}
	label := shelf.Label{
		Name: m.Name(), Game: m.Game().Info().Title, Scenario: m.Scenario().Title, Players: strings.Join(players, " · "),
		Turn: m.State().Turn(), Over: m.Over(), Saved: saved,
	}
	if entry.Pack != nil {
		label.Pack = fmt.Sprintf("%.60s", entry.Pack.Title)
	}
	if m.Over() {
		label.Result = m.State().Result().Headline
	}
	return label
}

// nameAsCopy renames a game as "Sunday, copy", followed by any further words.
func nameAsCopy(m *match.Match, further string) {
	m.Rename(fmt.Sprintf("%.36s, copy%s", cmp.Or(m.Name(), m.Game().Info().Title), further))
}
