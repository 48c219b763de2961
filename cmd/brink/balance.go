package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/tournament"
)

// bySeat keys some figures by the ids of their seats.
func (s *series) bySeat(figures []float64) map[string]float64 {
	named := map[string]float64{}
	for seat, figure := range figures {
		named[s.scenario.Seats[seat].ID] = figure
	}
	return named
}

func (s *series) tallyJSON(tally tournament.Tally, seconds float64) map[string]any {
	ways := map[string]any{}
	for ending, wins := range tally.Ways {
		ways[ending] = s.bySeat(wins)
	}
	report := map[string]any{
		"games": s.Games, "finished": tally.Finished, "decisions": tally.Decisions, "seconds": seconds,
		"wins": s.bySeat(tally.Wins), "endings": tally.Endings, "ways": ways, "turns": tally.Turns,
	}
	if s.Usage {
		uses := []any{}
		for _, u := range tally.Uses {
			row := map[string]any{"kind": u.Kind, "name": u.Name, "offered": u.Offered, "taken": u.Taken, "games": u.Games}
			switch {
			case u.Games == 0:
			case u.Kind == tournament.Drawn:
				row["wins"] = s.bySeat(u.Wins)
			default:
				row["share"], row["par"] = u.Share, u.Par
			}
			uses = append(uses, row)
		}
		report["usage"] = uses
	}
	if s.Checkup != nil {
		report["health"] = healthJSON(tally.Health)
	}
	return report
}

func (s *series) printTally(tally tournament.Tally, seats []bot.Profile, seconds float64) error {
	if *s.asJSON {
		return printJSON(s.tallyJSON(tally, seconds))
	}
	fmt.Printf("%s\n%d of %d games finished: %d decisions in %.1f s\n\nWins\n", s.title(), tally.Finished, s.Games, tally.Decisions, seconds)
	for seat, points := range tally.Wins {
		who := s.scenario.Seats[seat].ID
		if seat < len(seats) {
			who += " (" + seats[seat].ID + ")"
		}
		fmt.Printf("  %-24s %7.6g  %5.1f%%\n", who, points, 100*points/float64(s.Games))
	}
	fmt.Println("Endings")
	for _, ending := range slices.Sorted(maps.Keys(tally.Endings)) {
		var winners []string
		for seat, points := range tally.Ways[ending] {
			if points > 0 {
				winners = append(winners, fmt.Sprintf("%s %.6g", s.scenario.Seats[seat].ID, points))
			}
		}
		games := tally.Endings[ending]
		fmt.Printf("  %-24s %7d  %5.1f%%  %s\n", ending, games, 100*float64(games)/float64(s.Games), strings.Join(winners, ", "))
	}
	fmt.Printf("Length: %.0f decisions a game\n", float64(tally.Decisions)/float64(s.Games))
	for _, turn := range slices.Sorted(maps.Keys(tally.Turns)) {
		fmt.Printf("  ended in turn %-10d %7d  %5.1f%%\n", turn, tally.Turns[turn], 100*float64(tally.Turns[turn])/float64(s.Games))
	}
	printHealth(tally.Health)
	s.printUses(tally.Uses)
	return nil
}

// printUses prints a table for each kind of subject.
func (s *series) printUses(uses []tournament.Use) {
	width := 0
	for _, u := range uses {
		width = max(width, len(u.Name))
	}
	for i, u := range uses {
		if i == 0 || u.Kind != uses[i-1].Kind {
			fmt.Printf("\n%-*s %8s %8s %7s", width+2, "Usage: "+u.Kind, "offered", "taken", "games")
			if u.Kind == tournament.Drawn {
				for _, seat := range s.scenario.Seats {
					fmt.Printf(" %6s", seat.ID)
				}
			} else {
				fmt.Printf(" %6s %6s", "won", "par")
			}
			fmt.Println()
		}
		fmt.Printf("  %-*s %8d %8d %7d", width, u.Name, u.Offered, u.Taken, u.Games)
		switch {
		case u.Games == 0:
			fmt.Print("  never")
		case u.Kind == tournament.Drawn:
			for seat, share := range u.Wins {
				fmt.Printf(" %*.0f%%", max(6, len(s.scenario.Seats[seat].ID))-1, 100*share)
			}
		default:
			fmt.Printf(" %5.0f%% %5.0f%%", 100*u.Share, 100*u.Par)
		}
		fmt.Println()
	}
}
