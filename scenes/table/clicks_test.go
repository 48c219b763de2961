//go:build !js

package table_test

import (
	"maps"
	"slices"
	"testing"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/game"
	"brinkmanship/game/local"
)

// BenchmarkClicks counts the questions that the first seat is asked in a game turn, on default
// standing orders, and the clicks that it takes to answer them as the normal bot would. An
// acknowledgement is a question with no main answer, at which the bot only goes on.
func BenchmarkClicks(b *testing.B) {
	for _, id := range slices.Sorted(maps.Keys(boards)) {
		b.Run(id, func(b *testing.B) {
			entry, _ := game.Find(id)
			player, _ := entry.Bot("normal")
			app, rng, questions, clicks, kinds := newApp(b), rules.Rand(1), 0.0, 0.0, map[string]int{}
			acknowledgements := 0.0
			if err := app.Open(local.Request{Game: id, Seed: "1"}); err != nil {
				b.Fatal(err)
			}
			app.Table().Hurry()
			for app.Settle(); app.Question() != nil; app.Settle() {
				s := app.Stored(b).State()
				move := s.Name(bot.Decide(player.Play, s, &rng, 0))
				kinds[app.Question().Kind]++
				chosen, _ := app.Question().Option(move)
				if !slices.ContainsFunc(app.Question().Options, func(o seat.Option) bool { return o.Role == rules.Main }) && chosen.Role != rules.Side {
					acknowledgements++
				}
				for key, plays := app.NextClick(move); !plays; key, plays = app.NextClick(move) {
					if clicks++; !app.Stage().Click(key) {
						b.Fatalf("%q cannot be clicked on the way to %q", key, move)
					}
				}
				questions, clicks = questions+1, clicks+1
				app.CloseDialog()
				app.Table().Pick(move)
				app.Table().Hurry()
			}
			turns := float64(app.Table().Told().Turn)
			b.Log(turns, "turns:", kinds)
			b.ReportMetric(questions/turns, "questions/turn")
			b.ReportMetric(acknowledgements/turns, "acknowledgements/turn")
			b.ReportMetric(clicks/turns, "clicks/turn")
		})
	}
}
