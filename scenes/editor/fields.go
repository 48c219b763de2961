package editor

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"brinkmanship/assets"
	"brinkmanship/engine/content"
	"brinkmanship/engine/draft"
	"brinkmanship/engine/script"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/scenes/parts/cards"
	"brinkmanship/scenes/parts/forms"
	"brinkmanship/scenes/typing"
)

const (
	fieldGap = 10
	// chipHeight is that of a value to click, where no finger needs more.
	chipHeight = 30
	// fewChoices are all shown in the form, and not in a dialog.
	fewChoices = 5
)

var titleStyle = ui.Bold.At(13, ui.Muted)

// buildField cuts one from the top of area. path is where its value lies in the entry.
func (e *entry) buildField(n *ui.Node, area *ui.Rect, f draft.Field, path string) {
	value := e.work.Get(e.at, path)
	switch {
	case f.Type == draft.Tick:
		on := draft.IsTrue(value)
		tick(n, area.CutTop(ui.Reach(chipHeight)), "field "+path, f.Title, on, func() { e.work.set(e.at, path, !on) })
		n.Paragraph(area, forms.Help, f.Help)
	case f.Type == draft.Effects || f.Type == draft.Conditions:
		e.buildScript(n, area, f, path)
	case f.Type == draft.Row:
		e.buildMembers(n, area, f, path)
	default:
		e.buildTitled(n, area, f, path)
	}
	area.CutTop(fieldGap)
}

// buildTitled sets a field's title beside its control or, where that would leave it too little room, above it.
func (e *entry) buildTitled(n *ui.Node, area *ui.Rect, f draft.Field, path string) {
	room, titleWidth := *area, min(170, area.W*0.3)
	buttons := e.buttons(f, path)
	if area.W >= 430 || buttons != nil && ui.RowWidth(buttons) <= area.W-titleWidth {
		title := titleStyle.Wrap(f.Title, titleWidth-8)
		n.Text(room.X, room.Y+max(0, ui.Reach(chipHeight)-title.Size.Y)/2, title)
		room.CutLeft(titleWidth)
	} else {
		n.Paragraph(&room, titleStyle, f.Title)
		room.CutTop(4)
	}
	if buttons == nil {
		e.buildTyped(n, &room, f, path)
	} else {
		flow(n, &room, chips(buttons))
	}
	if f.Help != "" {
		room.CutTop(3)
		n.Paragraph(&room, forms.Help, f.Help)
	}
	area.CutTop(room.Y - area.Y)
}

// tick draws a box to tick, with its label.
func tick(n *ui.Node, box ui.Rect, key, label string, on bool, toggle func()) {
	const side = 22
	row := n.Add(&ui.Node{Key: key, Box: box, Glow: 6, Selected: on, Name: label, OnClick: toggle})
	square := ui.Around(ui.Pt(side/2+2, box.H/2), side, side)
	if on {
		row.Fill(square, 5, cards.CheckedInk)
		row.Icon(square.Centre(), 16, assets.Check, ui.White)
	} else {
		row.Outline(square, 5, 2, ui.Muted)
	}
	text := ui.Flow([]ui.Run{{Words: label, Style: ui.Bold.At(13.5, ui.Bright)}}, box.W-side-12, 15)
	row.Text(side+12, (box.H-text.Size.Y)/2, text)
}

// oneLine is typed text as a pack may hold it, without line breaks.
func oneLine(text string) string {
	return strings.Join(strings.Fields(words.Plain(strings.ReplaceAll(text, "\r", ""))), " ")
}

// prose keeps them.
func prose(text string) string {
	return strings.Join(content.Paragraphs(words.Plain(strings.ReplaceAll(text, "\r", ""))), "\n")
}

// askText opens a real field. What is typed is stored as it comes, and kept however the field is closed.
func (e *entry) askText(title, help, text string, longest int, pad bool, apply func(d *draft.Draft, text string)) {
	w := e.work
	typing.Ask(e.app, typing.Field{
		Name: "text", Element: "editor-text", Title: title, Help: help, Accept: "Done", Text: text, Longest: longest, Pad: pad, Keep: true,
		Typed: func(text string) {
			sofar := w.Branch()
			apply(sofar, text)
			w.store(sofar)
		},
		Done: func(text string) {
			apply(w.Draft, text)
			w.keep()
		},
	})
}

func (e *entry) buildTyped(n *ui.Node, area *ui.Rect, f draft.Field, path string) {
	const padding = 9
	text, style := draft.Text(e.work.Get(e.at, path)), ui.Regular.At(14, ui.Ink)
	shown := cmp.Or(words.Shorten(words.Plain(text), 600), "None")
	if text == "" {
		style = ui.Italic.At(14, ui.FadedInk)
	}
	lines, inside := &ui.Node{}, ui.Box(padding, 0, area.W-2*padding, 0)
	for line := range strings.SplitSeq(shown, "\n") {
		lines.Paragraph(&inside, style, line)
	}
	box := n.Add(&ui.Node{Key: "field " + path, Box: area.CutTop(max(ui.Reach(chipHeight), inside.Y+10)), Glow: 6, Name: f.Title + ": " + shown})
	box.Fill(box.Bounds(), 6, ui.Paper)
	box.Place(lines, 0, (box.Box.H-inside.Y)/2)
	box.OnClick = func() {
		longest, clean := f.High, oneLine
		if f.Type == draft.Paragraph {
			longest, clean = draft.LongestText, prose
		}
		e.askText(f.Title, f.Help, text, longest, f.Type == draft.Paragraph, func(d *draft.Draft, text string) { d.Set(e.at, path, clean(text)) })
	}
}

// buttons returns those that show and change a field, or nil for one that is typed.
func (e *entry) buttons(f draft.Field, path string) []ui.Button {
	w := e.work
	value, set := w.Get(e.at, path), func(value any) { w.set(e.at, path, value) }
	q := question{title: f.Title, unset: f.Unset, choices: w.Choices(f), several: true}
	switch f.Type {
	case draft.Line, draft.Paragraph:
		return nil
	case draft.NumberRow:
		return e.numberButtons(f, path)
	case draft.Number:
		q = numberQuestion(f.Title, f.Low, f.High)
		q.chosen, q.answer = []string{cmp.Or(draft.Text(value), "0")}, func(ids []string) { set(whole(ids[0])) }
	case draft.NumberSet:
		q = numberQuestion(f.Title, f.Low, f.High)
		q.several, q.chosen = true, draft.Texts(value)
		q.answer = func(ids []string) {
			slices.SortFunc(ids, func(a, b string) int { return int(whole(a) - whole(b)) })
			list := draft.List(ids)
			for i, id := range ids {
				list[i] = whole(id)
			}
			set(list)
		}
	case draft.One, draft.Joined, draft.Picture:
		q.several, q.answer = f.Type == draft.Joined, func(ids []string) { set(strings.Join(ids, ",")) }
		q.chosen = strings.FieldsFunc(draft.Text(value), func(r rune) bool { return r == ',' })
		if f.Type == draft.Picture {
			q = pictureQuestion(q, w.face(e.at).Ink)
		}
	case draft.Several:
		q.chosen, q.answer = draft.Texts(value), func(ids []string) { set(draft.List(ids)) }
	case draft.Links:
		q.choices = slices.DeleteFunc(q.choices, func(c script.Choice) bool { return c.ID == e.at.ID })
		q.chosen, q.answer = w.Linked(e.at, path), func(ids []string) {
			w.Link(e.at, path, ids, e.form().LinkKeys())
			w.keep()
		}
	}
	if len(q.choices) <= fewChoices {
		return q.buttons(path + "=")
	}
	return []ui.Button{e.opener("field "+path, q)}
}

// opener is a button that shows the answer to a question, and asks it again.
func (e *entry) opener(key string, q question) ui.Button {
	return ui.Button{Key: key, Of: q.title, Label: standalone(cmp.Or(q.told(), q.unset, "None")), Size: 13, Tone: ui.Offered, OnClick: func() { e.ask(q) }}
}

func whole(text string) int64 {
	n, _ := strconv.Atoi(text)
	return int64(n)
}

// numberButtons shows a short list of numbers on one line.
func (e *entry) numberButtons(f draft.Field, path string) (buttons []ui.Button) {
	member := f.Fields[0]
	for i, value := range draft.Items(e.work.Get(e.at, path)) {
		at := fmt.Sprint(path, ".", i)
		q := numberQuestion(f.Title, member.Low, member.High)
		q.chosen, q.answer = []string{draft.Text(value)}, func(ids []string) { e.work.set(e.at, at, whole(ids[0])) }
		buttons = append(buttons, e.opener("field "+at, q))
	}
	return slices.DeleteFunc(append(buttons, e.lengthButtons(f, path)...), func(b ui.Button) bool { return b.OnClick == nil })
}

// lengthButtons add a member to the end of a row, and take the last away.
func (e *entry) lengthButtons(f draft.Field, path string) []ui.Button {
	items := draft.Items(e.work.Get(e.at, path))
	more := ui.Button{Key: "longer " + path, Of: f.Title, Label: "Add a " + f.Member, Size: 12, Tone: ui.Quiet}
	fewer := ui.Button{Key: "shorter " + path, Of: f.Title, Label: "Drop one", Size: 12, Tone: ui.Quiet}
	if len(items) < f.High {
		more.OnClick = func() { e.work.set(e.at, path, append(slices.Clone(items), f.First)) }
	}
	if len(items) > f.Low {
		fewer.OnClick = func() { e.work.set(e.at, path, items[:len(items)-1]) }
	}
	return []ui.Button{more, fewer}
}

// buildMembers shows each box of a track with its own fields.
func (e *entry) buildMembers(n *ui.Node, area *ui.Rect, f draft.Field, path string) {
	n.Paragraph(area, forms.Prose, f.Help)
	for i := range draft.Items(e.work.Get(e.at, path)) {
		title, at := fmt.Sprint(words.Capital(f.Member), " ", i+1), fmt.Sprint(path, ".", i)
		if member := f.Fields[0]; member.Key == "" {
			member.Title = title
			e.buildField(n, area, member, at)
			continue
		}
		n.Label(area.CutTop(34), ui.Left, ui.Title.At(17, ui.Accent), title)
		for _, member := range f.Fields {
			e.buildField(n, area, member, at+"."+member.Key)
		}
	}
	if f.Low < f.High {
		buttons := e.lengthButtons(f, path)
		buttons[0].Tone, buttons[1].Tone, buttons[1].Label = ui.Plain, ui.Plain, "Remove the last"
		n.Row(area, chipHeight, buttons...)
	}
}

// piece is a word or a button in a line that wraps.
type piece struct {
	word   string
	button ui.Button
}

func chips(buttons []ui.Button) (pieces []piece) {
	for _, b := range buttons {
		pieces = append(pieces, piece{button: b})
	}
	return pieces
}

// flow sets words and buttons from the top left of area, on as many lines as they need, and cuts those off.
func flow(n *ui.Node, area *ui.Rect, pieces []piece) {
	const gap = 5
	style, height := ui.Regular.At(14, ui.Bright), ui.Reach(chipHeight)
	line := area.CutTop(height)
	for _, p := range pieces {
		width := style.Width(p.word) + 0.5
		if p.word == "" {
			width = min(p.button.Width(), area.W)
		}
		if width > line.W && line.X > area.X {
			area.CutTop(gap)
			line = area.CutTop(height)
		}
		box := line.CutLeft(width)
		if line.CutLeft(gap); p.word != "" {
			n.Label(box, ui.Left, style, p.word)
			continue
		}
		if p.button.Width() > area.W {
			box.H = max(height, p.button.Height(width))
			area.CutTop(box.H - height)
		}
		n.Button(box, p.button)
	}
}
