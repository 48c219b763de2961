package forms

import (
	"strings"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
)

const (
	// ControlHeight suits a finger.
	ControlHeight = 44
	// Below NarrowWidth, what would stand side by side is stacked.
	NarrowWidth = 700
)

// Styles of text on a dark panel, and the colour of a link there.
var (
	Help      = ui.Regular.At(12.5, ui.Muted)
	Prose     = ui.Regular.At(14.5, ui.Muted)
	LinkColor = ui.RGB(0xf0d294)
)

// Section cuts a small heading from the top of area.
func Section(n *ui.Node, area *ui.Rect, title string) {
	n.Label(area.CutTop(26), ui.Left, ui.Bold.At(11.5, ui.Faint), strings.ToUpper(title))
}

// Chooser draws an option with its values as buttons, and cuts it from the top of area.
func Chooser(n *ui.Node, area *ui.Rect, o rules.Option, chosen string, choose func(value string)) {
	n.Paragraph(area, ui.Bold.At(14, ui.Bright), o.Title)
	n.Paragraph(area, Help, o.Help)
	area.CutTop(6)
	n.Row(area, 30, ValueButtons(o, chosen, choose)...)
	area.CutTop(14)
}

// ValueButtons has one for each value of an option.
func ValueButtons(o rules.Option, chosen string, choose func(value string)) (buttons []ui.Button) {
	for _, v := range o.Values {
		b := ui.Button{Key: o.ID + "=" + v.ID, Label: v.Title, Of: o.Title, Size: 13, OnClick: func() { choose(v.ID) }}
		if v.ID == chosen {
			b.Tone = ui.Selected
		}
		buttons = append(buttons, b)
	}
	return buttons
}

// Spread sets buttons across the top of area, on as few lines as hold them, and cuts that part off.
func Spread(n *ui.Node, area *ui.Rect, buttons []ui.Button) {
	for len(buttons) > 0 {
		count := len(buttons)
		for count > 1 && ui.RowWidth(buttons[:count]) > area.W {
			count--
		}
		line, stretch := area.CutTop(ControlHeight), (area.W-ui.RowWidth(buttons[:count]))/float64(count)
		for _, b := range buttons[:count] {
			n.Button(line.CutLeft(b.Width()+stretch), b)
			line.CutLeft(ui.ButtonGap)
		}
		if buttons = buttons[count:]; len(buttons) > 0 {
			area.CutTop(ui.ButtonGap)
		}
	}
}

// RowWidth is the room that buttons need side by side, with a gap between them.
func RowWidth(buttons []ui.Button, gap float64) float64 {
	return ui.RowWidth(buttons) + (gap-ui.ButtonGap)*float64(len(buttons)-1)
}
