package editor

import (
	"fmt"
	"slices"

	"brinkmanship/engine/content"
	"brinkmanship/engine/draft"
	"brinkmanship/engine/settings"
	"brinkmanship/engine/ui"
	"brinkmanship/game"
	"brinkmanship/scenes/board"
	"brinkmanship/scenes/parts/cards"
)

// work is a draft with all that follows from it: its place on the device, its faults and its faces.
type work struct {
	*draft.Draft
	app     App
	builtIn game.Entry
	// kept is the draft's text as the device has it, and loaded the text that the rest was made from.
	kept, loaded string
	// borrowed is set until the first edit of a pack that the editor did not write.
	borrowed bool
	stale    bool

	// sound is the game with all of the draft that has no fault.
	sound    game.Entry
	problems []content.Problem
	forms    []draft.Form
	board    board.Board
	// faces holds each card as it last was without a fault.
	faces map[string]cards.Face
}

// openWork takes up the pack that was used last.
func openWork(app App, builtIn game.Entry) (*work, error) {
	_, text := app.LastPack(builtIn)
	d, err := builtIn.Draft(text)
	if err != nil {
		return nil, fmt.Errorf("the pack cannot be edited: %w", err)
	}
	w := &work{Draft: d, app: app, builtIn: builtIn, kept: d.Text(), faces: map[string]cards.Face{}}
	w.borrowed = text != "" && text != w.kept
	return w, w.load()
}

// keep stores the draft after an edit.
func (w *work) keep() {
	w.stale = true
	w.store(w.Draft)
}

func (w *work) store(d *draft.Draft) {
	text := d.Text()
	if text == w.kept {
		return
	}
	if err := w.app.Packs().KeepEdit(w.builtIn, w.kept, game.KeptPack{Title: d.Title(), Text: text}); err != nil {
		w.app.Report(fmt.Errorf("your changes are not being saved, so export the pack before you leave: %w", err))
		return
	}
	if w.kept = text; w.borrowed {
		w.borrowed = false
		w.app.Tell("You are editing a copy. The pack as it was written is kept under Packs.")
	}
	w.choose()
}

// choose has new games start with the pack.
func (w *work) choose() {
	if id := w.builtIn.Info().ID; w.app.Settings().BuiltIn[id] {
		w.app.Change(func(s *settings.Settings) { s.BuiltIn[id] = false })
	}
}

// set changes a value and stores the draft.
func (w *work) set(at draft.Ref, path string, value any) {
	w.Set(at, path, value)
	w.keep()
}

// refresh brings the rest up to date with the draft, and reports whether it had to.
func (w *work) refresh() bool {
	if !w.stale {
		return false
	}
	if w.stale = false; w.Text() != w.loaded {
		w.app.Report(w.load())
	}
	return true
}

func (w *work) load() error {
	w.loaded = w.Text()
	w.sound, w.problems = w.builtIn.WithSoundPart(w.Draft)
	shown, err := w.app.BoardFor(w.sound)
	if err != nil {
		return err
	}
	w.board, w.forms = shown, w.sound.Forms()
	held := map[string]bool{}
	for _, p := range w.problems {
		if form := w.formOf(draft.Ref{Kind: p.Kind, ID: p.ID}); form != nil {
			_, held[form.FacePrefix+p.ID] = w.faces[form.FacePrefix+p.ID]
		}
	}
	for _, face := range shown.Catalogue().Cards {
		if !held[face.ID] {
			w.faces[face.ID] = face
		}
	}
	return nil
}

// formOf returns nil for a kind that has none, such as a scenario.
func (w *work) formOf(at draft.Ref) *draft.Form {
	if i := slices.IndexFunc(w.forms, func(f draft.Form) bool { return f.Kind == at.Kind }); i >= 0 {
		return &w.forms[i]
	}
	return nil
}

// entriesOf lists what a form is for.
func (w *work) entriesOf(form *draft.Form) []draft.Ref {
	if form.Title != "" {
		return []draft.Ref{{Kind: form.Kind}}
	}
	return w.List(form.Kind)
}

func (w *work) problemsOf(at draft.Ref) []content.Problem {
	return slices.DeleteFunc(slices.Clone(w.problems), func(p content.Problem) bool { return p.Kind != at.Kind || p.ID != at.ID })
}

// heading is an entry's name as it stands alone.
func (w *work) heading(at draft.Ref) string {
	if form := w.formOf(at); form != nil && form.Title != "" {
		return form.Title
	}
	return standalone(w.Name(at))
}

// face is a card's, or a blank one with its name if it has never been without a fault.
func (w *work) face(at draft.Ref) cards.Face {
	id := w.formOf(at).FacePrefix + at.ID
	face, drawn := w.faces[id]
	if !drawn {
		face = cards.Face{ID: id, Ink: ui.Grey, When: "Not finished"}
	}
	face.Name = w.Name(at)
	return face
}
