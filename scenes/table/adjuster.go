package table

import (
	"slices"
	"strconv"
	"strings"

	"brinkmanship/assets"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/ui"
	"brinkmanship/scenes/parts/forms"
	"brinkmanship/scenes/screen"
	"brinkmanship/scenes/typing"
)

// adjuster is the clipboard's page that adjusts the board: a list of panels, and the dials of the one that is open.
type adjuster struct {
	*seating
	targets *targets

	finder finder
	// opened is the panel that was open at the last update. held are the dials of a pile that had cards then, which stay on top.
	opened string
	held   map[string]bool
	// spread is the dial whose many settings are all on show.
	spread string
}

// follow starts afresh if another panel has been opened.
func (a *adjuster) follow() {
	bench := a.told.Workbench
	if bench == nil {
		bench = &seat.Workbench{}
		a.finder = finder{}
	}
	if bench.Open == a.opened {
		return
	}
	a.opened, a.finder, a.held, a.spread = bench.Open, finder{}, map[string]bool{}, ""
	for _, d := range bench.Dials {
		a.held[d.ID] = d.Value > 0
	}
}

func (a *adjuster) close() { a.send(seat.Request{Kind: seat.ClosePanels}) }

func (a *adjuster) back() {
	if a.opened == "" {
		a.close()
	} else {
		a.send(seat.Request{Kind: seat.OpenPanel})
	}
}

func (a *adjuster) open(panel rules.Panel) {
	if panel.Holder == rules.Nobody || a.isPerson(panel.Holder) {
		a.send(seat.Request{Kind: seat.OpenPanel, Value: panel.ID})
		if panel.Place != "" {
			a.targets.visit(rules.Target{Kind: rules.Place, ID: panel.Place})
		}
		return
	}
	a.app.OpenDialog(screen.NewNote(a.app, "look", forms.Form{
		Title: "Look at the " + panel.Title + "?", Width: 480,
		Body: screen.Paragraphs("These are a bot's secrets. The log will say that you looked, the game will be marked as adjusted, and Undo will not take it back."),
		Buttons: []ui.Button{
			{Key: "look", Label: "Look", OnClick: func() { a.app.CloseDialog(); a.send(seat.Request{Kind: seat.Look, Value: panel.ID}) }},
			{Key: goBackKey, Label: "Go back", Tone: ui.Primary, OnClick: a.app.CloseDialog},
		},
	}))
}

func (a *adjuster) openPlace(id string) {
	panels := a.told.Workbench.Panels
	if i := slices.IndexFunc(panels, func(p rules.Panel) bool { return p.Place == id }); i >= 0 {
		a.open(panels[i])
	}
}

func (a *adjuster) foundPanels() []rules.Panel {
	return found(a.finder.query, a.told.Workbench.Panels, func(p rules.Panel) string { return p.Title })
}

func (a *adjuster) openFirst() {
	if panels := a.foundPanels(); a.opened == "" && len(panels) > 0 {
		a.open(panels[0])
	}
}

func (a *adjuster) draw(n *ui.Node, f *ui.Frame, area ui.Rect) {
	const fewDials = 8
	bench := a.told.Workbench
	i := slices.IndexFunc(bench.Panels, func(p rules.Panel) bool { return p.ID == bench.Open })
	if i < 0 {
		a.finder.buildField(n, &area, f, a.app)
		a.finder.buildList(n, area, a.buildPanels)
		return
	}
	panel, dials := bench.Panels[i], slices.Clone(bench.Dials)
	line := area.CutTop(ui.Reach(34))
	n.Button(line.CutLeft(line.H), ui.Button{Key: "all panels", Label: "Back to the list", Icon: assets.Previous, OnClick: a.back})
	line.CutLeft(10)
	n.Label(line, ui.Left, ui.Title.At(18, ui.Bright), panel.Title)
	if area.CutTop(6); len(dials) > fewDials || a.finder.query != "" {
		a.finder.buildField(n, &area, f, a.app)
	}
	if panel.Pile {
		slices.SortStableFunc(dials, func(x, y rules.Dial) int {
			if a.held[x.ID] != a.held[y.ID] {
				return map[bool]int{true: -1, false: 1}[a.held[x.ID]]
			}
			return strings.Compare(x.Title, y.Title)
		})
	}
	a.finder.buildList(n, area, func(list *ui.Node, area *ui.Rect) {
		shown := found(a.finder.query, dials, func(d rules.Dial) string { return d.Title })
		for _, d := range shown {
			a.buildDial(list, area, d)
		}
		if len(shown) == 0 {
			list.Paragraph(area, forms.Help, "There is nothing here to adjust.")
		}
	})
}

func (a *adjuster) buildPanels(list *ui.Node, area *ui.Rect) {
	const narrowest = 135
	panels := a.foundPanels()
	if len(panels) == 0 {
		list.Paragraph(area, forms.Help, "Nothing has such a name.")
	}
	for len(panels) > 0 {
		group := panels[0].Group
		var buttons []ui.Button
		for ; len(panels) > 0 && panels[0].Group == group; panels = panels[1:] {
			panel := panels[0]
			buttons = append(buttons, ui.Button{Key: "panel " + panel.ID, Label: panel.Title, OnClick: func() { a.open(panel) }})
		}
		forms.Section(list, area, group)
		grid := buttonGrid(buttons, area.W, max(1, int(area.W/narrowest)), slotHeight)
		list.Place(grid, area.X, area.CutTop(grid.Box.H+4).Y)
	}
}

// turn is the click that sets a dial, or nil if it cannot take the value.
func (a *adjuster) turn(d rules.Dial, value int) func() {
	if value < d.Least || value > d.Most || value == d.Value {
		return nil
	}
	return func() { a.send(seat.Request{Kind: seat.Adjust, Order: d.ID, Value: d.Word(value)}) }
}

// buildDial cuts a dial from the top of area: a few settings side by side, or else a value between two steps.
func (a *adjuster) buildDial(list *ui.Node, area *ui.Rect, d rules.Dial) {
	const fewSettings = 5
	height, style := ui.Reach(30), ui.Regular.At(13, ui.Bright)
	controls := a.settingButtons(d)
	steps := len(controls) == 0 || len(controls) > fewSettings
	if steps {
		controls = a.steppers(d)
	}
	widths, width := make([]float64, len(controls)), 0.0
	for i, b := range controls {
		if widths[i] = b.Width(); steps && i == 1 {
			// The steps stay under the pointer, whatever the value.
			widths[i] = min(widestValue(d), area.W-2*(widths[0]+2*choiceGap))
		}
		width += widths[i] + choiceGap
	}
	var line ui.Rect
	if beside := area.W - width; beside < min(style.Width(d.Title)+8, area.W*0.36) {
		list.Paragraph(area, style, d.Title)
		if area.CutTop(2); beside < 0 {
			list.Row(area, height, controls...)
			controls = nil
		} else {
			line = area.CutTop(height)
		}
	} else {
		title := ui.Flow([]ui.Run{{Words: d.Title, Style: style}}, beside-4, 15)
		line = area.CutTop(max(height, title.Size.Y))
		list.Text(line.X, line.Centre().Y-title.Size.Y/2, title)
	}
	line = line.CutRight(width).Inset(0, (line.H-height)/2)
	for i, b := range controls {
		line.CutLeft(choiceGap)
		list.Button(line.CutLeft(widths[i]), b)
	}
	if a.spread == d.ID {
		area.CutTop(choiceGap)
		list.Row(area, height, a.settingButtons(d)...)
	}
	list.Fill(area.CutTop(11).Inset(0, 5), 0, ui.Shelf)
}

func widestValue(d rules.Dial) float64 {
	width := func(label string) float64 { return ui.Button{Label: label, Size: 13}.Width() }
	widest := max(width("00"), width(d.Shown(d.Least)), width(d.Shown(d.Most)))
	for _, setting := range d.Settings {
		widest = max(widest, width(setting.Title))
	}
	return widest
}

func (a *adjuster) settingButtons(d rules.Dial) (buttons []ui.Button) {
	for value, setting := range d.Settings {
		b := ui.Button{Key: "dial " + d.ID + "=" + setting.ID, Label: setting.Title, Of: d.Title, Size: 12, OnClick: a.turn(d, value)}
		if value == d.Value {
			b.Tone, b.OnClick = ui.Selected, func() { a.spread = "" }
		}
		buttons = append(buttons, b)
	}
	return buttons
}

// steppers are a step down, the value and a step up. The value opens all the settings, or a field for a number.
func (a *adjuster) steppers(d rules.Dial) []ui.Button {
	key := "dial " + d.ID
	value := ui.Button{Key: key, Label: d.Shown(d.Value), Of: d.Title, Size: 13, Tone: ui.Quiet, OnClick: func() { a.askNumber(d) }}
	if d.Value != 0 && d.Settings == nil {
		value.Tone = ui.Selected
	}
	if d.Settings != nil {
		value.OnClick = func() { a.spread = map[bool]string{false: d.ID}[a.spread == d.ID] }
	}
	return []ui.Button{
		{Key: key + " less", Label: "Less", Of: d.Title, Icon: assets.Minus, OnClick: a.turn(d, d.Value-1)},
		value,
		{Key: key + " more", Label: "More", Of: d.Title, Icon: assets.Plus, OnClick: a.turn(d, d.Value+1)},
	}
}

func (a *adjuster) askNumber(d rules.Dial) {
	const digits = 5
	typing.Ask(a.app, typing.Field{
		Name: "dial", Element: "dial-value", Title: d.Title, Help: "From " + d.Shown(d.Least) + " to " + d.Shown(d.Most) + ".",
		Accept: "Set", Text: strconv.Itoa(d.Value), Longest: digits,
		Done: func(text string) {
			if word := strings.ReplaceAll(strings.Join(strings.Fields(text), ""), "−", "-"); word != "" && word != d.Word(d.Value) {
				a.send(seat.Request{Kind: seat.Adjust, Order: d.ID, Value: word})
			}
		},
	})
}
