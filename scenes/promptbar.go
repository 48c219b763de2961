package scenes

import (
	"math"
	"slices"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
	"brinkmanship/scenes/session"
)

const promptMargin, helpWidth = 18, 36

var (
	promptStyle = ui.Bold.At(17, ui.Bright)
	hintStyle   = ui.Regular.At(13, ui.Muted)
)

func (t *table) moveButton(o session.Option, tone ui.Tone) ui.Button {
	b := ui.Button{Key: moveKey(o.Name), Label: unitsKept.Replace(o.Label), Aside: percent(o.Percent), Tone: tone, OnClick: func() { t.click(o.Name) }}
	if len(o.Details) > 0 {
		b.Tip = optionTip(o)
	}
	if face, ok := t.board.Face(o.Target.ID); ok && o.Target.Kind == rules.Card && !t.inHand(o.Target) {
		b.Tip = optionTip(o)
		for i, line := range face.Lines {
			b.Tip.Lines = append(b.Tip.Lines, ui.TipLine{Lead: line.Lead, Words: line.Text, Ruled: i == 0})
		}
	}
	return b
}

func (t *table) moveButtons(options []session.Option, tone ui.Tone) []ui.Button {
	var buttons []ui.Button
	for _, o := range options {
		buttons = append(buttons, t.moveButton(o, tone))
	}
	return buttons
}

func (t *table) verbButtons(verbs []string) []ui.Button {
	var buttons []ui.Button
	for _, verb := range verbs {
		b := ui.Button{Key: verbKey(verb), Label: verb, OnClick: func() { t.toggleVerb(verb) }}
		b.Tip = ui.NewTip(verb, "Lights the places where you can do this.")
		if verb == t.picker.verb {
			b.Tone, b.Tip = ui.Selected, ui.NewTip(verb, "Press again to go back.")
		}
		buttons = append(buttons, b)
	}
	return buttons
}

// filterButtons narrow what is lit to one sort of main move, if there are several.
func (t *table) filterButtons() []ui.Button {
	p := &t.picker
	if len(p.mainVerbs) < 2 || t.session.Replaying() {
		return nil
	}
	every := ui.Button{Key: verbKey(""), Label: "Any", OnClick: func() { t.toggleVerb("") }}
	every.Tip = ui.NewTip("Any", "Lights every place where you can do something, and asks what when you pick one.")
	if p.verb == "" {
		every.Tone = ui.Selected
	}
	return append([]ui.Button{every}, t.verbButtons(p.mainVerbs)...)
}

// questionButtons are the answers, the side moves, the switches for the odds and the hint, and the way on with Undo.
func (t *table) questionButtons() (answers, asides, odds, last []ui.Button) {
	if t.session.Replaying() {
		return nil, nil, nil, nil
	}
	p := &t.picker
	tone := ui.Offered
	if t.session.Guide() != nil {
		tone = ui.Primary
	}
	answers = t.moveButtons(p.answers, tone)
	if t.decision != nil {
		for _, barred := range t.barred() {
			answers = append(answers, ui.Button{Key: "barred " + barred.Label, Label: barred.Label, Tip: ui.NewTip(barred.Label, barred.Why)})
		}
	}
	asides = append(t.verbButtons(p.sideVerbs), t.moveButtons(p.asides, ui.Plain)...)
	onward := t.moveButtons(p.onward, ui.Plain)
	// Passing up what is lit is not the way on.
	if len(onward) > 0 && (len(p.mainVerbs) == 0 || p.onward[len(onward)-1].Role != rules.Pass) {
		onward[len(onward)-1].Tone = ui.Primary
	}

	// Undo keeps the corner and the way on keeps the place beside it, so that a
	// repeated click never lands on a side move.
	if p.hasOdds() || t.hadOdds && len(onward) == 0 && len(asides) > 0 {
		odds = append(odds, t.oddsButton())
	}
	return answers, asides, append(odds, t.hintButtons()...), append(onward, t.cornerButton())
}

// barButtons are those of the prompt bar: a row, and beside it any filters that are set small, on two lines.
type barButtons struct{ row, chips []ui.Button }

const chipSize, chipGap = 12, 3

// chipLines breaks the chips into two lines as even as can be, and returns the width of the longer.
func (b barButtons) chipLines() (lines [2][]ui.Button, width float64) {
	for cut := 1; cut < len(b.chips); cut++ {
		if w := max(rowWidth(b.chips[:cut], chipGap), rowWidth(b.chips[cut:], chipGap)); cut == 1 || w <= width {
			lines, width = [2][]ui.Button{b.chips[:cut], b.chips[cut:]}, w
		}
	}
	return lines, width
}

// arrangeButtons shares the buttons between the prompt bar and the sidebar's panel,
// which takes those that would crowd out the prompt.
func (t *table) arrangeButtons(width float64) (bar barButtons, panel []ui.Button) {
	answers, asides, odds, last := t.questionButtons()
	filters, leastForPrompt := t.filterButtons(), 500.0+helpWidth
	if t.decision != nil {
		// A long second line must fit on three, in its smallest type.
		leastForPrompt = max(leastForPrompt, hintStyle.Width(t.decision.Hint)*0.3+3*promptMargin+helpWidth)
	}
	fits := func(buttons []ui.Button) bool { return ui.RowWidth(buttons) <= width-leastForPrompt }
	if all := slices.Concat(asides, odds, filters, answers, last); fits(all) {
		return barButtons{row: all}, nil
	}
	bar.chips = slices.Clone(filters)
	for i := range bar.chips {
		bar.chips[i].Size = chipSize
	}
	if _, needed := bar.chipLines(); needed+ui.RowWidth(slices.Concat(odds, last)) <= width-leastForPrompt {
		width -= needed
	} else {
		bar.chips, answers = nil, slices.Concat(filters, answers)
	}
	if bar.row = slices.Concat(asides, odds, last); fits(bar.row) {
		return bar, answers
	}
	bar.row = slices.Concat(odds, last)
	return bar, slices.Concat(answers, asides)
}

// buildChips cuts the chips from the right of area, each line stretched to one width.
func (b barButtons) buildChips(n *ui.Node, area *ui.Rect) {
	if len(b.chips) == 0 {
		return
	}
	lines, width := b.chipLines()
	area.CutRight(ui.ButtonGap)
	box := area.CutRight(width).Inset(0, 6)
	height := (box.H - chipGap) / 2
	for _, chips := range lines {
		line, spare := box.CutTop(height), (width-rowWidth(chips, chipGap))/float64(len(chips))
		for _, chip := range chips {
			n.Button(line.CutLeft(chip.Width()+spare), chip)
			line.CutLeft(chipGap)
		}
		box.CutTop(chipGap)
	}
}

func (t *table) cornerButton() ui.Button {
	switch s := t.session; {
	case s.Match.Over():
		return ui.Button{Key: "show result", Label: "Show the result", Tone: ui.Primary, OnClick: func() { t.resultPutAside = false }}
	case s.Stalled != nil:
		return ui.Button{Key: "retry", Label: "Try again", Tone: ui.Primary, OnClick: s.Retry}
	case t.handingOver():
		return t.takeSeatButton()
	case s.CanUndo():
		return ui.Button{Key: "undo", Label: "Undo", Aside: "Z", OnClick: t.undo}
	}
	tip := ui.NewTip("Nothing to undo", "Undo stops at a roll, a new card or another player's decision.")
	if t.session.Guide() != nil {
		tip = ui.NewTip("Nothing to undo", "The guide's moves are set. Undo works once it is over.")
	}
	return ui.Button{Key: "undo", Label: "Undo", Aside: "Z", Tip: tip}
}

func (t *table) oddsButton() ui.Button {
	b := ui.Button{Key: "odds", Label: "Show odds", Aside: "O", OnClick: t.toggleOdds}
	b.Tip = ui.NewTip("Show odds", "Puts the best chance of success on everything that is lit.")
	if t.app.shelf.Settings.ShowOdds {
		b.Tone = ui.Selected
	}
	return b
}

// prompt is the sentence that says who must do what, and a second line.
func (t *table) prompt() (text, hint string) {
	s := t.session
	switch actor := s.Match.State().Actor(); {
	case s.Match.Over():
		result := s.Match.State().Result()
		return result.Headline, result.Reason
	case t.coach.hint.label != "":
		return t.coach.hint.label, t.coach.hint.reason
	case s.Replaying():
		heading, line := t.latest()
		return "Replay: " + heading, line
	case s.Stalled != nil:
		return "The game has stopped, and is saved", sentence(s.Stalled)
	case t.coach.job != nil:
		return t.decision.Text, "The coach is thinking…"
	case t.decision != nil:
		return t.decision.Text, t.decision.Hint
	case s.Lingering():
		return "Your move is made.", "Play goes on in a moment. Until then, Undo takes it back."
	case t.handingOver():
		return t.handOverPrompt()
	case actor >= 0 && !t.secretive() && !slices.Contains(s.People(), actor):
		_, line := t.latest()
		return t.seatName(actor) + " (" + t.player(actor) + ") is playing", line
	}
	heading, line := t.latest()
	return "Playing out: " + heading, line
}

// latest returns the log's last heading, and the last thing that happened under it.
func (t *table) latest() (heading, line string) {
	for _, e := range slices.Backward(t.session.Log) {
		if e.Level != rules.Line {
			return e.Text.Plain(), line
		}
		if line == "" && !e.ByOrder {
			line = e.Text.Plain()
		}
	}
	return "setup", line
}

// buildPromptBar returns the height that the words took.
func (t *table) buildPromptBar(n *ui.Node, f *ui.Frame, buttons barButtons) float64 {
	area := t.drawPromptGround(n).Inset(promptMargin, 0)
	t.buildHelpButton(n, area.CutLeft(helpWidth).Moved(-6, 0))
	row := area.CutRight(ui.RowWidth(buttons.row)).Inset(0, 12)
	buttons.buildChips(n, &area)
	n.Row(&row, row.H, buttons.row...)
	area.CutRight(16)
	if t.session.Running() {
		area.CutRight(n.Add(&ui.Node{Part: ui.Unread}).Label(area, ui.Right, ui.Regular.At(12, ui.Faint), "Click to skip the wait") + 16)
	}
	t.drawDiceAtStake(n, f, &area, area.H-22)
	top, bottom := t.promptBlocks(area.Size(), promptStyle.Size)
	words, y := n.Add(&ui.Node{Box: area, Part: ui.Unread}), (area.H-top.Size.Y-bottom.Size.Y)/2
	words.Text(0, y+words.Text(0, y-1, top), bottom)
	return top.Size.Y + bottom.Size.Y
}

// drawPromptGround returns what is left inside the line that says whose turn it is.
func (t *table) drawPromptGround(n *ui.Node) ui.Rect {
	area, edge := n.Bounds(), ui.Accent
	n.TipsAbove, n.Rank = true, promptRank
	n.Fill(area, 0, ui.Shelf)
	if t.decision == nil {
		edge = t.seatColor(t.playing())
	}
	n.Fill(area.CutTop(2), 0, edge)
	if t.decision != nil {
		n.Fill(ui.Box(0, area.Y, 7, area.H), 0, t.seatColor(t.decision.Seat))
	}
	return area
}

// diceAtStake are those that the question is about.
func (t *table) diceAtStake() []int {
	if t.decision != nil {
		if roll := t.board.Dice(t.decision.Kind); roll.AtStake {
			return roll.Faces
		}
	}
	return nil
}

func (t *table) drawDiceAtStake(n *ui.Node, f *ui.Frame, area *ui.Rect, side float64) {
	if faces := t.diceAtStake(); len(faces) > 0 {
		area.CutLeft(t.drawDice(n, f, area.Inset(0, (area.H-side)/2), faces) + 8)
	}
}

// promptBlocks sets the prompt and its hint as large as they fit, up to a size.
func (t *table) promptBlocks(room ui.Point, size float64) (top, bottom ui.Block) {
	text, hint := t.prompt()
	style, lesser := promptStyle, hintStyle
	if style.Size = size; t.coach.hint.label != "" {
		style.Color = hintColor
	}
	switch p := &t.picker; {
	case p.refusal != "":
		hint, lesser.Color = p.refusal, ui.Alarm
	case slices.Contains(p.sideVerbs, p.verb) && t.coach.hint.label == "":
		hint, lesser.Color = p.verb+": choose a lit place, or the button again to go back.", ui.Accent
	}
	for ; ; style.Size, lesser.Size = style.Size-1, lesser.Size-0.5 {
		top = ui.Flow([]ui.Run{{Words: text, Style: style}}, room.X, style.Size+4)
		bottom = ui.Flow([]ui.Run{{Words: hint, Style: lesser}}, room.X, lesser.Size+3)
		if top.Size.Y+bottom.Size.Y <= room.Y-6 || style.Size <= 12 {
			return top, bottom
		}
	}
}

// drawDice sets dice as tall as the box from its left, and returns the width taken. New ones tumble first.
func (t *table) drawDice(n *ui.Node, f *ui.Frame, box ui.Rect, faces []int) float64 {
	const turns = 7
	dice, step, left := n.Add(&ui.Node{Part: ui.Unread}), box.H*1.16, 1-t.news.rolled.Progress(f)
	for i, face := range faces {
		if turn := int(left * turns); turn > 0 {
			face = (face+turn*5+i)%6 + 1
		}
		hop := left * math.Abs(math.Sin(left*3*math.Pi+float64(i))) * box.H / 2
		dice.Die(ui.Box(box.X+float64(i)*step, box.Y-hop, box.H, box.H), face)
	}
	return step * float64(len(faces))
}
