package forms

import (
	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
	"brinkmanship/game"
)

// ChoosePlayer offers a seat and, under it, the temperaments of the bot in it.
func ChoosePlayer(form *ui.Node, area *ui.Rect, entry game.Entry, seat rules.SeatInfo, player string, set func(string)) {
	plain := player
	if profile, _ := entry.Bot(player); profile.Like != "" {
		plain = profile.Like
	}
	Chooser(form, area, seatOption(entry, seat, plain), plain, set)
	o := rules.Option{ID: seat.ID + "-temperament", Title: "Its temperament", Help: "Plays whatever it thinks best."}
	o.Values = []rules.Value{{ID: plain, Title: "Balanced"}}
	for _, bot := range entry.Bots {
		if bot.Like == plain {
			o.Values = append(o.Values, rules.Value{ID: bot.ID, Title: bot.Title})
		}
		if bot.Like == plain && bot.ID == player {
			o.Help = bot.Blurb
		}
	}
	if len(o.Values) > 1 {
		Chooser(form, area, o, player, set)
	}
}

// seatOption offers a seat to a person or a bot.
func seatOption(entry game.Entry, seat rules.SeatInfo, player string) rules.Option {
	o := rules.Option{ID: seat.ID, Title: seat.Name, Help: "Played by someone at this screen."}
	o.Values = []rules.Value{{ID: rules.Human, Title: entry.PlayerName(rules.Human)}}
	for _, bot := range entry.Bots {
		if bot.ID == player {
			o.Help = entry.PlayerName(bot.ID) + ". " + bot.Blurb
		}
		if !bot.Yardstick && bot.Like == "" || bot.Yardstick && bot.ID == player {
			o.Values = append(o.Values, rules.Value{ID: bot.ID, Title: bot.Title})
		}
	}
	return o
}

// soloOption is for games with hands, when several seats are human.
var soloOption = rules.Option{
	ID: "solo", Title: "Who plays the human seats", Help: "One person sees each seat's cards as its turn comes, with no hand-over screens.",
	Values: []rules.Value{{ID: "off", Title: "Different people"}, {ID: "on", Title: "I play them all"}},
}

// ChooseSolo asks whether one person plays all the human seats.
func ChooseSolo(n *ui.Node, area *ui.Rect, solo bool, choose func(solo bool)) {
	chosen := map[bool]string{false: "off", true: "on"}[solo]
	Chooser(n, area, soloOption, chosen, func(value string) { choose(value == "on") })
}
