package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"strings"

	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/game"
)

// blamePosition, when deferred, turns a panic in the rules into an error. A snapshot
// edited by hand can describe a position that no game reaches.
func blamePosition(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("the rules cannot go on from this position: %v", cause)
	}
}

// withSave returns a command's work: to open its file and use the match.
func withSave(use func(path string, m *match.Match) error) func(string) error {
	open := func(path string, data []byte) (err error) {
		defer blamePosition(&err)
		m, err := match.Open(data, game.Rules)
		if err != nil {
			return err
		}
		return use(path, m)
	}
	return func(path string) error {
		data, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		if err := open(path, data); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		return nil
	}
}

func defineCheck(*flag.FlagSet) func(string) error {
	return withSave(func(path string, m *match.Match) error {
		entry, err := game.Find(m.Game().Info().ID)
		if err != nil {
			return err
		}
		for _, player := range m.Config().Players {
			if _, err := entry.Bot(player); err != nil && player != match.Human {
				return fmt.Errorf("players: %w", err)
			}
		}
		if err := m.State().Audit(); err != nil {
			return fmt.Errorf("snapshot: %w", err)
		}
		if !m.Over() && len(m.State().Moves(nil)) == 0 {
			return errors.New("snapshot: the game is not over, but no move is legal")
		}
		fmt.Printf("%s is a sound save.\n%s\n%s\n%s\n", path, heading(m), standing(m), reach(m.Replay()))
		return nil
	})
}

func defineReplay(flags *flag.FlagSet) func(string) error {
	moves := flags.Bool("moves", false, "play the moves again, and print each above what it did")
	return withSave(func(_ string, m *match.Match) error {
		fmt.Println(heading(m))
		if *moves {
			replay := m.Replay()
			fmt.Println(reach(replay))
			for i, step := range replay.Steps {
				fmt.Printf("#%d %s: %s\n", replay.Skipped+i+1, m.Scenario().SeatID(step.Seat), step.Move)
				printLog(m, step.Log)
			}
		} else {
			printLog(m, m.FullLog())
		}
		fmt.Printf("\n%s\n", standing(m))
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
			fmt.Printf("\n== %s ==\n", text)
		case rules.Heading:
			fmt.Printf("  %s\n", text)
		default:
			fmt.Printf("    %s\n", text)
		}
	}
}

func heading(m *match.Match) string {
	parts := []string{m.Game().Info().Title, m.Scenario().Title, fmt.Sprint("seed ", m.Config().Seed)}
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
	return fmt.Sprintf("Turn %d. %s", m.State().Turn(), m.State().Prompt().Text)
}

func reach(replay match.Replay) string {
	if replay.Skipped == 0 {
		return fmt.Sprintf("Moves that replay: all %d.", len(replay.Steps))
	}
	return fmt.Sprintf("Moves that replay: the last %d of %d, from turn %d. The rules or the snapshot have changed since the others.",
		len(replay.Steps), replay.Skipped+len(replay.Steps), replay.Turn)
}
