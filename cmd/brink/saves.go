package main

import (
	"errors"
	"flag"
	"fmt"
	"strings"

	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/textfile"
	"brinkmanship/engine/words"
	"brinkmanship/game"
)

// blamePosition, when deferred, turns a panic in the rules into an error. A snapshot
// edited by hand can describe a position that no game reaches.
func blamePosition(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("the rules cannot go on from this position: %v", cause)
	}
}

// useSave opens a file's data and uses the match.
func useSave(path string, data []byte, use func(*match.Match) error) (err error) {
	defer func() {
		if err != nil {
			err = fmt.Errorf("%s: %w", path, err)
		}
	}()
	defer blamePosition(&err)
	m, err := match.Open(data, game.Rules)
	if err != nil {
		return err
	}
	return use(m)
}

// withSave returns a command's work: to open its file and use the match.
func withSave(use func(*match.Match) error) func(string) error {
	return func(path string) error {
		data, err := textfile.Read(path, match.Largest)
		if err != nil {
			return err
		}
		return useSave(path, data, use)
	}
}

func defineCheck(*flag.FlagSet) func(string) error {
	return func(path string) error {
		data, err := textfile.Read(path, match.Largest)
		if err != nil {
			return err
		}
		if !game.IsPack(path, data) {
			return checkSave(path, data)
		}
		return checkPack(path, data)
	}
}

func checkSave(path string, data []byte) error {
	return useSave(path, data, func(m *match.Match) error {
		entry, err := game.Of(m.Game())
		if err != nil {
			return err
		}
		for _, player := range m.Config().Players {
			if _, err := entry.Bot(player); err != nil && player != rules.Human {
				return fmt.Errorf("players: %w", err)
			}
		}
		if err := m.State().Audit(); err != nil {
			return fmt.Errorf("snapshot: %w", err)
		}
		if !m.Over() && len(m.State().Moves(nil)) == 0 {
			return errors.New("snapshot: the game is not over, but no move is legal")
		}
		say("%s is a sound save.\n%s\n%s\n%s", path, heading(m), standing(m), reach(m.Timeline()))
		return nil
	})
}

func defineReplay(flags *flag.FlagSet) func(string) error {
	moves := flags.Bool("moves", false, "play the moves again, and print each above what it did")
	return withSave(func(m *match.Match) error {
		say("%s", heading(m))
		if *moves {
			say("%s", reach(m.Timeline()))
			for i, played := range m.Record() {
				say("#%d %s: %s", i+1, m.Scenario().SeatID(played.Seat), played.Move)
				printLog(m, m.Written(i))
			}
		} else {
			printLog(m, m.FullLog())
		}
		say("\n%s", standing(m))
		return nil
	})
}

func printLog(m *match.Match, log []rules.Entry) {
	for _, entry := range log {
		text := entry.Text.Plain()
		if readers := m.Readers(entry); readers != nil {
			text += " (only for " + strings.Join(readers, ", ") + ")"
		}
		switch entry.Level {
		case rules.Chapter:
			say("\n== %s ==", text)
		case rules.Heading:
			say("  %s", text)
		default:
			say("    %s", text)
		}
	}
}

func heading(m *match.Match) string {
	parts := []string{m.Game().Info().Title, m.Scenario().Title, fmt.Sprint("seed ", m.Config().Seed)}
	if entry, err := game.Of(m.Game()); err == nil && entry.Pack != nil {
		parts = append(parts, "pack "+entry.Pack.Title)
	}
	for seat, player := range m.Config().Players {
		parts = append(parts, m.Scenario().Seats[seat].ID+": "+player)
	}
	for _, o := range m.Scenario().Options {
		if value := m.Config().Options[o.ID]; value != o.Default() {
			parts = append(parts, o.ID+"="+value)
		}
	}
	return strings.Join(parts, ", ")
}

func standing(m *match.Match) string {
	if m.Over() {
		result := m.State().Result()
		return result.Headline + " " + result.Reason
	}
	return fmt.Sprintf("%s. %s", words.Capital(words.Turn(m.State().Turn())), m.State().Prompt().Text)
}

func reach(line *match.Timeline) string {
	if line.Told() == 0 {
		return fmt.Sprintf("Moves that replay: all %d.", line.Last)
	}
	return fmt.Sprintf("Moves that replay: %d of %d. The log tells the others, since the rules or the snapshot have changed.", line.Last-line.Told(), line.Last)
}
