// Package lobby is the screens before the table: the title, a game's setup, the saved games and the credits.
package lobby

import (
	"brinkmanship/engine/rules"
	"brinkmanship/engine/shelf"
	"brinkmanship/engine/store"
	"brinkmanship/engine/ui"
	"brinkmanship/game"
	"brinkmanship/scenes/board"
	"brinkmanship/scenes/friends"
	"brinkmanship/scenes/screen"
)

// App is what the lobby needs of the program around it. Each way to a table reports its own failure.
type App interface {
	screen.Host
	// Show replaces the screen, and Leave returns to the title.
	Show(screen.Screen)
	Leave()

	// Games lists those on offer. Box is one's pictures, and BoardFor its board for some content.
	Games() []game.Listing
	Box(id string) board.Box
	BoardFor(entry game.Entry) (board.Board, error)

	Start(entry game.Entry, config rules.Config)
	Learn(entry game.Entry)
	Daily(date string)
	Challenge(id string)
	Resume(id shelf.ID) error
	Replay(id shelf.ID)
	// Invite offers to play a setup with friends, and GamesWithFriends lists such games, or is nil.
	Invite(entry game.Entry, config rules.Config)
	JoinByLink()
	GamesWithFriends() *friends.List

	Shelf() *shelf.Shelf
	Rename(id shelf.ID, name string) error
	// Keeper returns whatever may clear the saves, if anything may.
	Keeper() (store.Keeper, bool)
	// LastPack returns the pack that was last loaded for a game, or empty strings.
	LastPack(entry game.Entry) (title, text string)
	// InUse returns a game with the content that a new one would start with.
	InUse(builtIn game.Entry) game.Entry
	// Edit opens a game's editor, at a card if one is given.
	Edit(game, card string)

	// PickFile asks for a save, an archive of saves or a pack, which the app then opens.
	PickFile(title string, extensions ...string)
	ExportFile(name string, data []byte)
}

// backdrop draws a game's map behind a screen.
func backdrop(app App, root *ui.Node, id string) {
	box := app.Box(id)
	if box.Backdrop != nil {
		box.Backdrop(root)
	} else if shown, err := box.Unpack(); err == nil {
		shown.Backdrop(root)
	}
}
