// Package friends is the screens for playing with people who are far away: making a game, directly or at a host,
// joining one, the players and the chat beside its table, and the list on the title screen.
// Nothing here calls anybody before the player has made or joined a game.
package friends

import (
	"cmp"
	"fmt"

	"brinkmanship/engine/direct"
	"brinkmanship/engine/remote"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/shelf"
	"brinkmanship/engine/sound"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/scenes/parts/forms"
	"brinkmanship/scenes/screen"
	"brinkmanship/scenes/typing"
)

// App is what these screens need of the program around them.
type App interface {
	screen.Host
	// Leave returns to the title screen.
	Leave()
	// Show replaces the screen, and Resume goes to one of this device's own games.
	Show(screen.Screen)
	Resume(shelf.ID) error
	Friends() remote.Book
	Direct() *direct.Tab
	// Visit goes to a game with friends.
	Visit(mark remote.Bookmark) *Visit
	// PlayNow makes a sound without waiting for a frame, of which a hidden page has none.
	PlayNow(sound.Sound)
}

// shown makes a referee's words safe to draw.
func shown(text string) string { return words.Shorten(remote.OneLine(text), remote.LongestChat) }

// nameOf is what a seat's person is called, with their side.
func nameOf(chair remote.Chair) string {
	if chair.Person == "" {
		return shown(chair.Side)
	}
	return fmt.Sprintf("%s (%s)", shown(chair.Person), shown(chair.Side))
}

func captionOf(room *remote.Room) string {
	side := "watching"
	if room.Seat != rules.Nobody {
		side = room.Chairs[room.Seat].Side
	}
	return shown(room.Title + " · " + side)
}

// standing says how a game stands, in a style that shows whether it needs the player.
func standing(status remote.Status, role remote.Role) (string, ui.Style) {
	room, plain := status.Room, ui.Regular.At(13.5, ui.Muted)
	switch {
	case role == remote.Guest && room != nil && room.Result != "":
		return shown(room.Result), plain
	case status.Farewell != "" && role == remote.Guest:
		return "Disconnected. Ask for a fresh invitation", ui.Bold.At(13.5, ui.Alarm)
	case status.Farewell != "":
		return "This seat has been closed", ui.Bold.At(13.5, ui.Alarm)
	case room == nil && status.Trouble == "":
		return "Connecting…", plain
	case !status.Connected:
		return "No connection. Trying again…", ui.Bold.At(13.5, ui.Alarm)
	case room.Result != "":
		return shown(room.Result), plain
	case room.Invited:
		return "You are invited", ui.Bold.At(13.5, ui.Accent)
	case room.YourMove:
		return "Your move", ui.Bold.At(13.5, ui.Accent)
	case room.Waiting == rules.Nobody:
		return "The bots are moving", plain
	}
	chair := room.Chairs[room.Waiting]
	switch text := "Waiting for " + nameOf(chair); {
	case chair.Person == "":
		return text + ", who has not joined", plain
	case !chair.Present && role != remote.Hosted:
		return text + ", who is not connected", plain
	case !chair.Present:
		return text + ", who is away", plain
	default:
		return text, plain
	}
}

// field is a line of a form that opens a dialog to type in.
type field struct {
	typing.Field
	// hidden is set for a secret, and empty is what stands in place of no text.
	hidden bool
	empty  string
	set    func(text string)
}

func (f field) build(app App, n *ui.Node, area *ui.Rect) {
	n.Paragraph(area, ui.Bold.At(14, ui.Bright), f.Title)
	n.Paragraph(area, forms.Help, f.Help)
	area.CutTop(6)
	text, style := f.Text, ui.Regular.At(15, ui.Ink)
	if text == "" {
		style = ui.Italic.At(15, ui.FadedInk)
	} else if f.hidden {
		text = "••••••••"
	}
	text = cmp.Or(text, f.empty)
	box := n.Add(&ui.Node{Key: f.Name, Name: f.Title + ": " + text, Box: area.CutTop(forms.ControlHeight), Glow: 6, OnClick: func() { f.ask(app) }})
	box.Fill(box.Bounds(), 6, ui.Paper)
	box.Label(box.Bounds().Inset(12, 0), ui.Left, style, text)
	area.CutTop(14)
}

func (f field) ask(app App) {
	f.Element, f.Accept, f.Done = f.Name, "OK", func(text string) { f.set(remote.OneLine(text)) }
	typing.Ask(app, f.Field)
}

func nameField(name string, under screen.Screen, set func(string)) field {
	return field{empty: "Type a name", set: set, Field: typing.Field{
		Name: "your-name", Title: "Your name", Help: "The other players see it. There are no accounts.", Text: name, Longest: remote.LongestName, Back: under,
	}}
}
