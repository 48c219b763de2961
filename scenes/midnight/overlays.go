package midnight

import (
	"fmt"
	"strconv"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
	"brinkmanship/game/midnight"
	"brinkmanship/scenes/board"
)

var (
	unrestInk = ui.RGB(0xb5500a)
	worthInk  = ui.RGB(0x27764e)
)

// Overlays show control, unrest, worth and a side's reach. A spectator sees the US reach.
func (b *Board) Overlays(viewer rules.Seat) []board.Overlay {
	over := func(shade func(c *midnight.CountryView) board.Shade) func(string) board.Shade {
		return func(id string) board.Shade { return shade(&b.view.Countries[b.countries[id]]) }
	}
	me := int(max(0, viewer))
	return []board.Overlay{
		{Title: "Control", Help: "Which side scores each country.", Shade: over(control)},
		{Title: "Unrest", Help: "Unrest, with occupation, out of what starts a coup.", Shade: over(unrest)},
		{Title: "Value", Help: "What each country is worth now.", Shade: over(worth)},
		{Title: "Reach", Help: "The chance that one " + sides[me].adjective + " influence roll would succeed.",
			Shade: over(func(c *midnight.CountryView) board.Shade { return reach(c, me) })},
	}
}

func control(c *midnight.CountryView) board.Shade {
	if s, controlled := sideOf(holder(c)); controlled {
		return board.Shade{Ink: s.ink, Mark: s.name}
	}
	return board.Shade{}
}

func unrest(c *midnight.CountryView) board.Shade {
	const homelandCrisis = 3
	level, limit := c.Unrest, c.CoupLimit
	if c.Occupied {
		level++
	}
	if limit == 0 {
		limit = homelandCrisis
	}
	switch {
	case c.War > 0:
		return board.Shade{Ink: unrestInk, Mark: "War"}
	case level == 0:
		return board.Shade{}
	}
	return board.Shade{Ink: unrestInk, Depth: float64(level) / float64(limit), Mark: fmt.Sprint(level, "/", limit)}
}

func worth(c *midnight.CountryView) board.Shade {
	const rich = 4
	if c.Worth == 0 {
		return board.Shade{}
	}
	return board.Shade{Ink: worthInk, Depth: float64(c.Worth) / rich, Mark: strconv.Itoa(c.Worth)}
}

func reach(c *midnight.CountryView, side int) board.Shade {
	chance := c.InfluenceOdds[side]
	if chance == 0 {
		return board.Shade{}
	}
	return board.Shade{Ink: sides[side].ink, Depth: float64(chance) / 60, Mark: fmt.Sprint(chance, "%")}
}
