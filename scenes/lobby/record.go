package lobby

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"brinkmanship/engine/shelf"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/game"
	"brinkmanship/scenes/parts/forms"
	"brinkmanship/scenes/screen"
)

const aboutTheRecord = "The record holds the games that you have finished alone against bots on this device, and it goes along with Export all games. " +
	"A game is marked, and not rated, if it had hints, a change of seats, a pack, the guide, your own dice or an adjusted board, " +
	"or was played on from a replay. A challenge is never rated, and only an attempt without marks achieves it."

// openRecord shows the service record.
func openRecord(app App) {
	results, err := app.Shelf().Results()
	app.Report(err)
	screen.OpenNote(app, "record", forms.Form{Title: "Service record", Width: 680, Body: func(n *ui.Node, area *ui.Rect) {
		for _, listing := range app.Games() {
			own := slices.DeleteFunc(slices.Clone(results), func(r shelf.Result) bool { return r.Game != listing.ID || r.Challenge != "" })
			buildRecord(n, area, listing, own)
			buildChallengeRecord(n, area, listing.ID, results)
			area.CutTop(16)
		}
		n.Paragraph(area, forms.Help, aboutTheRecord)
	}})
}

// buildRecord cuts the results of one game from the top of area.
func buildRecord(n *ui.Node, area *ui.Rect, listing game.Listing, results []shelf.Result) {
	n.Paragraph(area, ui.Title.At(19, ui.Bright), listing.Title)
	if len(results) == 0 {
		n.Paragraph(area, forms.Help, "No finished games yet.")
		return
	}
	summary := "No rated games yet."
	if rating, games := game.Rating(listing.ID, results); games > 0 {
		normal, _ := game.BotRating(listing.ID, "normal")
		summary = fmt.Sprintf("Rating %d, from %s. The normal bot is rated %d.", rating, words.Count(games, "game"), normal)
	}
	n.Paragraph(area, ui.Regular.At(14, forms.LinkColor), summary)
	area.CutTop(4)
	entry, groups := listing.Open(), map[string][]shelf.Result{}
	var titles []string
	for _, r := range results {
		title := "As " + sideName(entry, r) + ", against " + opponentNames(entry, r)
		if groups[title] = append(groups[title], r); len(groups[title]) == 1 {
			titles = append(titles, title)
		}
	}
	slices.Sort(titles)
	for _, title := range titles {
		row := ui.Flow([]ui.Run{
			{Words: words.Shorten(words.Plain(title), 120) + ": ", Style: ui.Regular.At(13.5, ui.Muted)},
			{Words: tally(groups[title]), Style: ui.Bold.At(13.5, ui.Bright)},
		}, area.W, 18)
		area.CutTop(n.Text(area.X, area.Y, row) + 3)
	}
}

func sideName(entry game.Entry, r shelf.Result) string {
	if scenario, err := entry.Info().Scenario(r.Scenario); err == nil {
		for _, seat := range scenario.Seats {
			if seat.ID == r.Side {
				return seat.Name
			}
		}
	}
	return r.Side
}

func opponentNames(entry game.Entry, r shelf.Result) string {
	var names []string
	for _, id := range slices.Compact(slices.Sorted(slices.Values(r.Opponents))) {
		profile, _ := entry.Bot(id)
		names = append(names, strings.ToLower(cmp.Or(profile.Title, id)))
	}
	return words.List(names, "and")
}

// tally counts wins, shared wins and losses, and says how many of the games were marked.
func tally(results []shelf.Result) string {
	won, shared, lost, marked := 0, 0, 0, 0
	for _, r := range results {
		switch r.Points {
		case 1:
			won++
		case 0:
			lost++
		default:
			shared++
		}
		marked += min(1, len(r.Marks))
	}
	text := fmt.Sprintf("%d won, %d lost", won, lost)
	if shared > 0 {
		text += fmt.Sprintf(", %d shared", shared)
	}
	if marked > 0 {
		text += fmt.Sprintf(" (%d marked)", marked)
	}
	return text
}
