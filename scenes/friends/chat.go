package friends

import (
	"fmt"
	"time"

	"brinkmanship/engine/remote"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
	"brinkmanship/scenes/parts/forms"
	"brinkmanship/scenes/typing"
)

// chat is the dialog with what the players have said, and the offers and promises that they have made in the game.
type chat struct {
	*Visit
	// to is the seat that the next line is for, or [rules.Nobody] for everybody.
	to     rules.Seat
	scroll ui.Scroll
	// blocks are the lines and the deals, as wrapped to width at a revision of the status.
	blocks   []ui.Block
	width    float64
	revision int
}

func (v *Visit) openChat() {
	v.app.OpenDialog(&chat{Visit: v, to: rules.Nobody, scroll: ui.Scroll{FromEnd: true}})
}

// unread counts the lines of others since the chat was last open.
func (v *Visit) unread() (lines int) {
	for _, line := range v.Status.Chat {
		if line.At > v.mark.ChatRead && (line.From != v.Status.Room.Seat || line.From == rules.Nobody) {
			lines++
		}
	}
	return lines
}

func (c *chat) Name() string { return "chat" }

func (c *chat) Update(time.Time) ui.Activity {
	if c.unread() == 0 {
		return ui.Activity{}
	}
	c.mark.ChatRead = c.Status.Chat[len(c.Status.Chat)-1].At
	c.keep()
	return ui.Activity{Changed: true}
}

func (c *chat) Press(key ui.Key) {
	if key == ui.Escape {
		c.app.CloseDialog()
	} else if key == ui.Enter && c.Status.Room.Seat != rules.Nobody {
		c.write("")
	}
}

func (c *chat) write(draft string) {
	line := typing.Field{Name: "say", Element: "say", Title: "To everybody", Text: draft, Longest: remote.LongestChat, Accept: "Send", Back: c}
	if c.to != rules.Nobody {
		line.Title = "Privately, to " + nameOf(c.Status.Room.Chairs[c.to])
	}
	line.Done = func(text string) {
		if remote.OneLine(text) == "" {
			return
		}
		c.scroll.Reset()
		if err := c.Client.Post(remote.Message{Kind: remote.Say, Seat: c.to, Text: text}); err != nil {
			c.app.Report(err)
			c.write(text)
		}
	}
	typing.Ask(c.app, line)
}

func (c *chat) Build(root *ui.Node, _ *ui.Frame) {
	n, area := forms.ReadingRoom(root, ui.Pt(620, 640), "Chat", "chat", c.app.CloseDialog)
	if c.Status.Room.Seat == rules.Nobody {
		n.Label(area.CutBottom(24), ui.Left, forms.Help, "Spectators read the open chat, and cannot write.")
	} else {
		// It comes first for the keyboard, so that Enter after one message starts the next.
		write := ui.Button{Key: "write", Label: "Write a message", Aside: "Enter", Tone: ui.Primary, OnClick: func() { c.write("") }}
		n.Rank, n.Button(area.CutBottom(forms.ControlHeight), write).Rank = 2, 1
		area.CutBottom(ui.ButtonGap)
		c.buildReaders(n, &area)
		c.buildOffers(n, &area)
	}
	c.buildLines(n, area)
}

// buildReaders offers private messages where there is more than one other person.
func (c *chat) buildReaders(n *ui.Node, area *ui.Rect) {
	room := c.Status.Room
	choice := func(who rules.Seat, label string) ui.Button {
		b := ui.Button{Key: fmt.Sprint("to ", who), Label: label, Of: "Write to", Size: 13, OnClick: func() { c.to = who }}
		if who == c.to {
			b.Tone = ui.Selected
		}
		return b
	}
	buttons := []ui.Button{choice(rules.Nobody, "Everybody")}
	for who, chair := range room.Chairs {
		if chair.ForPeople && rules.Seat(who) != room.Seat {
			buttons = append(buttons, choice(rules.Seat(who), "Only "+shown(chair.Side)))
		}
	}
	if len(buttons) > 2 {
		cutRows(n, area, buttons)
	}
}

func (c *chat) buildLines(n *ui.Node, view ui.Rect) {
	const gap = 8
	if c.width != view.W || c.revision != c.Status.Revision {
		c.width, c.revision = view.W, c.Status.Revision
		c.blocks = c.wrapAll()
	}
	if len(c.blocks) == 0 {
		n.Paragraph(&view, forms.Prose, "Nothing has been said yet.")
		return
	}
	height := 0.0
	for _, block := range c.blocks {
		height += block.Size.Y + gap
	}
	view.W += 12
	contents, _ := c.scroll.View(n, view, height)
	y := 0.0
	for _, block := range c.blocks {
		contents.Text(0, y, block)
		y += block.Size.Y + gap
	}
}

// wrapAll sets each line after the deals that came before it.
func (c *chat) wrapAll() (blocks []ui.Block) {
	deals, told := c.Status.Deals, 0
	tellUpTo := func(count int) {
		for ; told < min(count, len(deals)); told++ {
			blocks = append(blocks, ui.Regular.At(13.5, ui.Accent).Wrap(shown(deals[told].Text.Plain()), c.width))
		}
	}
	for _, line := range c.Status.Chat {
		tellUpTo(line.Deals)
		blocks = append(blocks, c.wrap(line))
	}
	tellUpTo(len(deals))
	return blocks
}

func (c *chat) wrap(line remote.Line) ui.Block {
	chairs := c.Status.Room.Chairs
	seated := func(who rules.Seat) bool { return who >= 0 && int(who) < len(chairs) }
	if !seated(line.From) {
		return ui.Italic.At(13.5, ui.Muted).Wrap(shown(line.Text), c.width)
	}
	speaker, ink := nameOf(remote.Chair{Side: chairs[line.From].Side, Person: line.Name}), ui.Bright
	if seated(line.To) {
		speaker, ink = speaker+", privately to "+shown(chairs[line.To].Side), forms.LinkColor
	}
	said := ui.Regular.At(14.5, ink)
	return ui.Flow([]ui.Run{{Words: speaker + ": ", Style: ui.Bold.At(14.5, ink)}, {Words: shown(line.Text), Style: said}}, c.width, said.Leading())
}
