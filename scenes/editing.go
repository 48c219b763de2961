package scenes

import (
	"brinkmanship/engine/ui"
	"brinkmanship/game"
	"brinkmanship/scenes/editor"
	"brinkmanship/scenes/lobby"
)

// Edit opens the editor of a game, at the card with a face's id if one is given. Closing it
// returns to the setup screen, or to the game on the table if that is one of this device's.
func (a *App) Edit(id, face string) {
	if back := a.trial; back != nil {
		back.ShowCard(face)
		a.Show(back)
		return
	}
	leave := a.Leave
	if g := a.playing; g != nil {
		leave = func() {
			a.Leave()
			_ = a.Resume(g.ID())
		}
	}
	builtIn, err := game.Find(id)
	if a.screen.Name() == "setup" {
		leave = func() { a.Show(lobby.UsualSetup(a, builtIn)) }
	}
	var opened *editor.Editor
	if err == nil {
		opened, err = editor.New(a, builtIn, face, leave)
	}
	if a.Report(err); err == nil {
		a.Show(opened)
	}
}

// Packs is where the editor keeps them.
func (a *App) Packs() editor.Packs { return a.device }

// InUse returns a game with the content that a new one would start with, leaving out any part of its pack that has a fault.
func (a *App) InUse(builtIn game.Entry) game.Entry {
	_, text := a.LastPack(builtIn)
	if text == "" || a.Settings().BuiltIn[builtIn.Info().ID] {
		return builtIn
	}
	if entry, err := builtIn.WithPack(text); err == nil {
		return entry
	}
	d, err := builtIn.Draft(text)
	if err != nil {
		return builtIn
	}
	entry, _ := builtIn.WithSoundPart(d)
	return entry
}

// SetUpWith goes to the setup of a game with its pack.
func (a *App) SetUpWith(entry game.Entry) { a.Show(lobby.WithPack(a, entry, a.screen)) }

// TryCard leaves the editor for a scratch game, in which a card is being played.
func (a *App) TryCard(entry game.Entry, card string) {
	back, _ := a.screen.(*editor.Editor)
	g, err := a.device.Try(entry, card)
	if a.Report(err); err != nil {
		return
	}
	t, err := a.newTable(g.Entry, g.Setup(), g)
	if a.Report(err); err != nil {
		g.Close()
		return
	}
	a.Show(t)
	a.playing, a.trial = &playing{g, t}, back
}

func (a *App) trialNotice() notice {
	return notice{
		text:   "This is a scratch game, in which you play every side. It is not saved.",
		action: ui.Button{Key: "back to editor", Label: "Back to the editor", Tone: ui.Primary, OnClick: a.Leave},
	}
}
