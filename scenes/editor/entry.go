package editor

import (
	"errors"
	"slices"
	"strings"

	"brinkmanship/engine/content"
	"brinkmanship/engine/draft"
	"brinkmanship/engine/script"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/scenes/parts/forms"
)

// entry is the form of one card, place or track, beside a picture of it.
type entry struct {
	*Editor
	at draft.Ref
	// more shows the fields that are seldom needed.
	more          bool
	page, preview ui.Scroll
	// framed is set once the map has been turned to the place.
	framed bool
}

func (e *entry) form() *draft.Form { return e.work.formOf(e.at) }

func (e *entry) build(n *ui.Node, area ui.Rect, f *ui.Frame) {
	const cardWidth, gutter, formWidth = 300, 28, 720
	form, beside := e.form(), area.W >= forms.NarrowWidth
	switch {
	case beside && form.Card:
		area = area.Inset(max(0, area.W-formWidth-gutter-cardWidth)/2, 0)
		scrolled(n, area.CutRight(min(cardWidth, area.W/3)), &e.preview, e.buildPreview)
		area.CutRight(gutter)
	case beside && form.OnMap:
		e.buildMap(n.Child(area.CutRight(area.W-min(470, area.W/2))), f)
		area.CutRight(gutter)
	default:
		area = area.Inset(max(0, area.W-formWidth)/2, 0)
	}
	e.buildFooter(n, area.CutBottom(forms.ControlHeight))
	area.CutBottom(8)
	e.buildProblems(n, &area)
	scrolled(n, area, &e.page, func(page *ui.Node, area *ui.Rect) {
		usual, rare := e.sortFields(form.Fields)
		for _, field := range usual {
			e.buildField(page, area, field, field.Key)
			if field.Key == draft.WordingField.Key && !beside {
				e.buildPreview(page, area)
			}
		}
		if form.Card && !beside && !slices.ContainsFunc(usual, func(f draft.Field) bool { return f.Key == draft.WordingField.Key }) {
			e.buildPreview(page, area)
		}
		e.buildRare(page, area, rare)
		e.buildActions(page, area)
	})
}

// sortFields sets apart the rare fields. A rare number or script that is in use is not kept out of sight.
func (e *entry) sortFields(fields []draft.Field) (usual, rare []draft.Field) {
	for _, f := range fields {
		decorative := f.Type == draft.Picture || f.Type == draft.Paragraph
		if f.Rare && (decorative || e.work.Get(e.at, f.Key) == nil) {
			rare = append(rare, f)
		} else {
			usual = append(usual, f)
		}
	}
	return usual, rare
}

func (e *entry) buildRare(n *ui.Node, area *ui.Rect, rare []draft.Field) {
	if len(rare) == 0 {
		return
	}
	b := ui.Button{Key: "more", Label: "More fields", Size: 13, OnClick: func() { e.more = !e.more }}
	if e.more {
		b.Tone = ui.Selected
	}
	n.Row(area, 30, b)
	if area.CutTop(fieldGap); e.more {
		for _, field := range rare {
			e.buildField(n, area, field, field.Key)
		}
	}
}

func (e *entry) buildPreview(n *ui.Node, area *ui.Rect) {
	const anyHeight, widest = 2000, 320
	face := e.work.face(e.at)
	card := face.Fitted(ui.Pt(min(area.W, widest), anyHeight), anyHeight)
	card.Name = "Preview: " + face.Aloud()
	n.Place(card, area.X+(area.W-card.Box.W)/2, area.CutTop(card.Box.H+fieldGap).Y)
	if len(e.work.problemsOf(e.at)) > 0 {
		n.Paragraph(area, forms.Help, "The card will catch up when it is complete.")
		area.CutTop(fieldGap)
	}
}

func (e *entry) buildMap(n *ui.Node, f *ui.Frame) {
	if e.world.update(); !e.framed && e.world.places[e.at.ID] == e.at {
		e.framed = true
		e.world.Reveal([]string{e.at.ID})
	}
	e.world.build(n, f, e.open, e.at.ID)
}

// cause words a fault for someone who sees the form and not the file.
func cause(p content.Problem) string {
	if p.Script == nil {
		return words.Sentence(errors.New(p.Cause))
	}
	if errors.Is(p.Script.Err, script.ErrNeedsBlock) {
		return "“" + p.Script.Line + "” needs an effect beneath it."
	}
	return "“" + p.Script.Line + "”: " + words.Sentence(p.Script.Err)
}

// buildProblems shows the entry's first fault. One that only waits for the next effect is shown by the button that adds it.
func (e *entry) buildProblems(n *ui.Node, area *ui.Rect) {
	for _, p := range e.work.problemsOf(e.at) {
		if p.Script == nil || !errors.Is(p.Script.Err, script.ErrNeedsBlock) {
			room := ui.Box(area.X, 0, area.W, 0)
			strip := &ui.Node{}
			warn(strip, &room, words.Shorten(cause(p), 240), ui.Button{})
			// At the foot it moves nothing that is about to be clicked.
			n.Place(strip, 0, area.CutBottom(room.Y+4).Y+6)
			return
		}
	}
}

func (e *entry) buildFooter(n *ui.Node, line ui.Rect) {
	w, checked := e.work, e.work.Checked(e.at)
	next := ui.Button{Key: "next", Label: "Next", Tip: ui.NewTip("The next that is left to check")}
	if at, found := e.nextUnchecked(); found {
		next.OnClick = func() { e.open(at) }
	}
	buttons := []ui.Button{next}
	if e.form().Playable {
		buttons = append(buttons, ui.Button{Key: "try", Label: "Try it", Tone: ui.Primary, OnClick: e.try})
	}
	for _, b := range buttons {
		n.Button(line.CutRight(b.Width()+min(40, line.W/30)), b)
		line.CutRight(ui.ButtonGap)
	}
	tick(n, line, "checked", "Checked against my box", checked, func() {
		w.Check(e.at, !checked)
		w.keep()
	})
}

func (e *entry) nextUnchecked() (draft.Ref, bool) {
	_, entries := e.index.forms()
	i := max(0, slices.Index(entries, e.at))
	for _, at := range slices.Concat(entries[min(i+1, len(entries)):], entries[:i]) {
		if !e.work.Checked(at) {
			return at, true
		}
	}
	return draft.Ref{}, false
}

func (e *entry) try() {
	e.work.refresh()
	if problems := e.work.problemsOf(e.at); len(problems) > 0 {
		e.app.Report(errors.New("it cannot be tried yet. " + strings.TrimSuffix(cause(problems[0]), ".")))
		return
	}
	e.app.TryCard(e.work.sound, e.at.ID)
}

func (e *entry) buildActions(n *ui.Node, area *ui.Rect) {
	w, form := e.work, e.form()
	var buttons []ui.Button
	if form.Blank != nil {
		buttons = append(buttons, ui.Button{Key: "copy", Label: "Make a copy", Size: 13, OnClick: func() {
			e.askName("The name of the copy", w.Name(e.at)+" II", func(name string) {
				at := w.Copy(e.at, name)
				w.keep()
				e.open(at)
			})
		}}, ui.Button{Key: "remove", Label: "Remove from the game", Size: 13, OnClick: func() {
			w.Remove(e.at, form.LinkKeys()...)
			w.keep()
			e.Back()
		}})
	}
	if w.BuiltIn(e.at) && w.Changed(e.at) {
		buttons = append(buttons, ui.Button{Key: "restore", Label: "Back to the built-in one", Size: 13, OnClick: func() { e.restore(e.at) }})
	}
	if len(buttons) > 0 {
		n.Fill(area.CutTop(17).Inset(0, 8), 0, ui.Raised)
		n.Row(area, 30, buttons...)
	}
	area.CutTop(fieldGap)
}
