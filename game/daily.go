package game

import (
	"fmt"
	"slices"
	"time"

	"brinkmanship/engine/rules"
)

// dailyGames take turns from day to day. They are scenarios that fit in an evening.
var dailyGames = [][2]string{
	{"midnight", "1956"}, {"newcoldwar", "short"}, {"coldwar", ""}, {"midnight", "cuba"},
	{"newcoldwar", "standard"}, {"midnight", "1976"}, {"midnight", "1986"},
}

// Daily returns the game of a date written as 2026-12-29. It is the same for everyone.
func Daily(date string) (Entry, rules.Config, error) {
	day, err := time.Parse(time.DateOnly, date)
	if err != nil || day.Unix() < 0 {
		return Entry{}, rules.Config{}, fmt.Errorf("a daily game is named by a date since 1970, written as 2026-12-29, not %.40q", date)
	}
	number := uint64(day.Unix() / int64(24*time.Hour/time.Second))
	choice := dailyGames[number%uint64(len(dailyGames))]
	entry, err := Find(choice[0])
	if err != nil {
		return Entry{}, rules.Config{}, err
	}
	scenario, err := entry.Info().Scenario(choice[1])
	if err != nil {
		return Entry{}, rules.Config{}, err
	}
	rng, config := rules.Stream(number, 0), entry.DefaultConfig(scenario)
	config.Daily, config.Seed, config.Players = date, rng.Uint64(), slices.Repeat([]string{"hard"}, scenario.Players())
	config.Players[rng.IntN(scenario.Players())] = rules.Human
	return entry, config, nil
}
