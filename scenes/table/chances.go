package table

import (
	"fmt"
	"math"
	"strings"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/settings"
	"brinkmanship/engine/ui"
)

const chanceBarHeight = 26

// chanceBar shows each seat's chance to win as of this seat's latest question, if the player wants it.
type chanceBar struct {
	*seating
	// asked is the latest question at which the chances were asked for.
	asked   *seat.Question
	chances []float64
}

func (b *chanceBar) isOn() bool {
	return b.app.Settings().ShowChances && !b.replaying() && !b.over() && b.guide == nil && (!b.apart() || b.told.Company.Hints)
}

func (b *chanceBar) toggle() {
	b.app.Change(func(s *settings.Settings) { s.ShowChances = !s.ShowChances })
}

// update asks once at each question, and reports whether it did.
func (b *chanceBar) update() bool {
	if !b.isOn() {
		b.asked, b.chances = nil, nil
		return false
	}
	if b.question == nil || b.asked != nil && b.asked.Number == b.question.Number {
		return false
	}
	b.asked = b.question
	b.send(seat.Request{Kind: seat.AskChances, Question: b.question.Number})
	return true
}

func (b *chanceBar) take(chances []float64) {
	if len(chances) == len(b.scenario.Seats) {
		b.chances = chances
	}
}

// cut draws the bar across the top of area, and cuts off what it takes.
func (b *chanceBar) cut(root *ui.Node, area *ui.Rect) {
	if !b.isOn() || b.chances == nil {
		return
	}
	var each []string
	for who, chance := range b.chances {
		each = append(each, b.SeatName(rules.Seat(who))+" "+chanceInWords(chance))
	}
	summary := strings.Join(each, ", ")
	n := root.Add(&ui.Node{Key: "chances", Name: "Chance to win: " + summary, Box: area.CutTop(chanceBarHeight), Rank: sidebarRank})
	n.Tip = ui.NewTip("Chance to win", summary+".", "The coach judges it at each of your decisions, by what you know. The key C hides it.").Node
	face := n.Add(&ui.Node{Box: n.Bounds(), Part: ui.Unread})
	bar := face.Bounds().Inset(8, 0)
	bar.Y, bar.H = 2, chanceBarHeight-8
	bar.CutLeft(face.Label(bar, ui.Left, ui.Regular.At(11.5, ui.Muted), "To win") + 6)
	width, style := bar.W, ui.Bold.At(11.5, ui.Ink)
	fits := func(words string, chance float64) bool { return style.Width(words)+6 <= width*chance }
	named := true
	for who, chance := range b.chances {
		named = named && fits(each[who], chance)
	}
	for who, chance := range b.chances {
		part, words := bar.CutLeft(width*chance), chanceInWords(chance)
		if named {
			words = each[who]
		}
		if part.W -= 2; part.W > 0 {
			face.Fill(part, min(3, part.W/2), b.SeatColor(rules.Seat(who)))
		}
		if fits(words, chance) {
			face.Label(part, ui.Centre, style, words)
		}
	}
}

// chanceInWords never calls an open game certain.
func chanceInWords(chance float64) string {
	return fmt.Sprintf("%.0f%%", max(1, min(99, math.Round(100*chance))))
}
