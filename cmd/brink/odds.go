package main

import (
	"flag"
	"fmt"
	"math"
	"strings"

	"brinkmanship/engine/coach"
	"brinkmanship/game/thinker"
)

// fewestGames is how many must reach a tenth before its gap is counted. With fewer, luck alone is often 7 points.
const fewestGames = 50

func defineOdds(flags *flag.FlagSet) func(string) error {
	s := defineSeries(flags, 200)
	names := flags.String("seats", "hard", "`BOTS` for the seats in order, between commas; one name fills them all")
	ownKnowledge := flags.Bool("own-knowledge", false, "judge each seat's chance by what that seat knows, as the bar at the table does")
	return func(string) error {
		if err := s.resolve(); err != nil {
			return err
		}
		seats, err := s.seatBots(strings.Split(*names, ","))
		if err != nil {
			return err
		}
		s.Checkup = thinker.CoachFor(s.entry).Calibration(s.entry.Expert().Moment, *ownKnowledge)
		tally, err := s.Sim(seats)
		if err != nil {
			return err
		} else if tally.Fault != nil {
			return tally.Fault
		}
		return s.printOdds(coach.Tenths(tally.Health))
	}
}

func (s *series) printOdds(tenths []coach.Tenth) error {
	var rows []any
	var widest, total, chances float64
	for _, t := range tenths {
		gap := math.Abs(t.Won - t.Given)
		if total, chances = total+gap*float64(t.Chances), chances+float64(t.Chances); t.Games >= fewestGames {
			widest = max(widest, gap)
		}
		rows = append(rows, map[string]any{"from": t.From, "given": t.Given, "won": t.Won, "chances": t.Chances, "games": t.Games})
	}
	mean := total / max(1, chances)
	if *s.asJSON {
		return printJSON(map[string]any{"games": s.Games, "tenths": rows, "meanGap": mean, "widestGap": widest})
	}
	fmt.Printf("%s\n%8s %7s %7s %6s %9s %6s\n", s.title(), "Tenth", "Given", "Won", "Gap", "Chances", "Games")
	for _, t := range tenths {
		fmt.Printf("%8s %6.1f%% %6.1f%% %+6.1f %9d %6d\n", fmt.Sprintf("%d–%d%%", t.From, t.From+10), 100*t.Given, 100*t.Won, 100*(t.Won-t.Given), t.Chances, t.Games)
	}
	fmt.Printf("The mean gap is %.1f points.", 100*mean)
	if widest > 0 {
		fmt.Printf(" The widest, in a tenth that %d games or more reached, is %.1f.", fewestGames, 100*widest)
	}
	fmt.Println()
	return nil
}
