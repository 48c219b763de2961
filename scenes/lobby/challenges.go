package lobby

import (
	"fmt"
	"slices"

	"brinkmanship/assets"
	"brinkmanship/engine/shelf"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/game/challenge"
	"brinkmanship/scenes/parts/cards"
	"brinkmanship/scenes/parts/forms"
	"brinkmanship/scenes/screen"
)

// openChallenges lists them by game, each with how it has gone so far.
func openChallenges(app App) {
	const narrowest, gap = 320, 14
	results, err := app.Shelf().Results()
	app.Report(err)
	screen.OpenNote(app, "challenges", forms.Form{Title: "Challenges", Aside: "A set position, a goal and about twenty minutes", Width: 1100, Body: func(n *ui.Node, area *ui.Rect) {
		abreast := max(1, min(len(app.Games()), int(area.W/narrowest)))
		for row := range slices.Chunk(app.Games(), abreast) {
			bottom := area.Y
			for i, column := range area.Columns(abreast, gap)[:len(row)] {
				forms.Section(n, &column, row[i].Title)
				for _, c := range challengesOf(row[i].ID) {
					buildChallenge(n, &column, c, results, func() { app.Challenge(c.ID) })
				}
				bottom = max(bottom, column.Y)
			}
			area.CutTop(bottom - area.Y)
		}
	}})
}

func challengesOf(game string) []*challenge.Challenge {
	return slices.DeleteFunc(slices.Clone(challenge.All()), func(c *challenge.Challenge) bool { return c.Game != game })
}

func buildChallenge(n *ui.Node, area *ui.Rect, c *challenge.Challenge, results []shelf.Result, start func()) {
	const padding, leastForSummary, poster = 10, 50, 96
	standing, achieved := attempts(c, results)
	summary := ui.Regular.At(12.5, ui.Ink).Wrap(c.Summary, area.W-3*padding-poster)
	card := n.Add(&ui.Node{Key: "challenge " + c.ID, Box: area.CutTop(max(leastForSummary, summary.Size.Y) + 58), Glow: 8, OnClick: start})
	card.Fill(card.Bounds(), 8, ui.Paper)
	inside := card.Bounds().Inset(padding, 6)
	cards.Poster(card, ui.Around(inside.CutLeft(poster).Centre(), poster, 88), c.Picture, ui.Rust)
	inside.CutLeft(padding)
	line := inside.CutTop(26)
	if achieved {
		card.Icon(line.CutRight(24).Centre(), 24, assets.Medal, ui.Rust)
	}
	card.Label(line, ui.Left, ui.Title.At(17, ui.Ink), c.Title)
	card.Text(inside.X, inside.Y, summary)
	note := ui.Bold.At(11.5, ui.Rust)
	card.Label(inside.CutBottom(18), ui.Left, note, note.Opening(standing, inside.W))
	area.CutTop(8)
}

// attempts says how a challenge has gone. Only an attempt without marks achieves it.
func attempts(c *challenge.Challenge, results []shelf.Result) (standing string, achieved bool) {
	tries := 0
	var marks []string
	for _, r := range results {
		if r.Challenge != c.ID {
			continue
		}
		if tries++; r.Points == 1 && len(r.Marks) == 0 {
			return fmt.Sprintf("Achieved on attempt %d", tries), true
		} else if r.Points == 1 {
			marks = r.Marks
		}
	}
	switch {
	case marks != nil:
		return "Won, but marked: " + words.Shorten(words.Plain(words.List(marks, "and")), 40), false
	case tries > 0:
		return "Not achieved in " + words.Count(tries, "attempt"), false
	}
	return "Not tried yet", false
}

// buildChallengeRecord cuts a line for each of a game's challenges that has been tried from the top of area.
func buildChallengeRecord(n *ui.Node, area *ui.Rect, game string, results []shelf.Result) {
	for _, c := range challengesOf(game) {
		if !slices.ContainsFunc(results, func(r shelf.Result) bool { return r.Challenge == c.ID }) {
			continue
		}
		standing, achieved := attempts(c, results)
		line := ui.Flow([]ui.Run{
			{Words: "Challenge, " + c.Title + ": ", Style: ui.Regular.At(13.5, ui.Muted)}, {Words: standing, Style: ui.Bold.At(13.5, ui.Bright)},
		}, area.W-24, 18)
		if achieved {
			n.Icon(ui.Pt(area.X+9, area.Y+9), 18, assets.Medal, ui.Accent)
		}
		area.CutTop(n.Text(area.X+24, area.Y, line) + 3)
	}
}
