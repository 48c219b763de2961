package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"strings"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/words"
	"brinkmanship/game"
)

type listedGame struct {
	ID        string           `json:"id"`
	Title     string           `json:"title"`
	Bots      []string         `json:"bots"`
	Scenarios []listedScenario `json:"scenarios"`
}

type listedScenario struct {
	ID      string         `json:"id"`
	Title   string         `json:"title"`
	Seats   []string       `json:"seats"`
	Options []listedOption `json:"options"`
}

type listedOption struct {
	ID      string   `json:"id"`
	Title   string   `json:"title"`
	Default string   `json:"default"`
	Values  []string `json:"values"`
}

func defineList(flags *flag.FlagSet) func(string) error {
	asJSON := jsonFlag(flags)
	pack := packFlag(flags)
	return func(string) error {
		games := game.All()
		if *pack != "" {
			entry, err := openPack(*pack)
			if err != nil {
				return err
			}
			games = []game.Entry{entry}
		}
		if *asJSON {
			return printJSON(map[string]any{"games": each(games, listGame)})
		}
		for _, entry := range games {
			printGame(entry)
		}
		return nil
	}
}

func listGame(entry game.Entry) listedGame {
	info := entry.Info()
	return listedGame{info.ID, info.Title, each(entry.Bots, func(p bot.Profile) string { return p.ID }), each(info.Scenarios, listScenario)}
}

func listScenario(s rules.Scenario) listedScenario {
	seats := each(s.Seats[:s.Players()], func(seat rules.SeatInfo) string { return seat.ID })
	return listedScenario{s.ID, s.Title, seats, each(s.Options, func(o rules.Option) listedOption {
		return listedOption{o.ID, o.Title, o.Default(), each(o.Values, func(v rules.Value) string { return v.ID })}
	})}
}

func printGame(entry game.Entry) {
	listed := listGame(entry)
	fmt.Printf("%s: %s\n\n  Bots\n", listed.ID, listed.Title)
	for _, p := range entry.Bots {
		fmt.Printf("    %-16s %s\n", p.ID, p.Blurb)
	}
	fmt.Print("\n  Scenarios, with their options (the first of each is the default)\n")
	for _, s := range listed.Scenarios {
		fmt.Printf("    %-16s %s (seats: %s)\n", s.ID, s.Title, strings.Join(s.Seats, ", "))
		for _, o := range s.Options {
			fmt.Printf("    %-16s   %s=%s: %s\n", "", o.ID, strings.Join(o.Values, "|"), o.Title)
		}
	}
}

// each maps a list. Its result is never nil, so it encodes as a JSON array.
func each[T, U any](items []T, convert func(T) U) []U {
	converted := make([]U, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

func jsonFlag(flags *flag.FlagSet) *bool { return flags.Bool("json", false, "print one line of JSON") }

// say prints a line that may hold names from a file, as plain text only.
func say(format string, args ...any) { fmt.Println(words.Plain(fmt.Sprintf(format, args...))) }

func printJSON(v any) error {
	out := json.NewEncoder(os.Stdout)
	out.SetEscapeHTML(false)
	return out.Encode(v)
}
