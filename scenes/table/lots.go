package table

import (
	"cmp"
	"slices"
	"strings"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/ui"
	"brinkmanship/scenes/parts/forms"
)

// The clipboard's pages for dice, draws and cards that people handle themselves.

func (s *seating) asksDie() bool { return s.asks(rules.DiePrompt) && !s.engrossed() }

// enterDie plays the face whose number is a key, and reports whether there is one.
func (c *clipboard) enterDie(key ui.Key) bool {
	if !c.asksDie() {
		return false
	}
	i := slices.IndexFunc(c.question.Options, func(o seat.Option) bool { return o.Label == string(key) })
	if i >= 0 {
		c.targets.play(c.question.Options[i])
	}
	return i >= 0
}

// buildDice cuts a face to tap for each answer from the right of area, and reports whether a die is asked for.
func (c *clipboard) buildDice(n *ui.Node, area *ui.Rect) bool {
	const gap = choiceGap
	if !c.asksDie() {
		return false
	}
	faces := c.outcomes()
	side := min(area.H, (area.W+gap)/float64(len(faces))-gap)
	row := area.CutRight(float64(len(faces))*(side+gap) - gap)
	for i, o := range faces {
		box := ui.Box(row.X+float64(i)*(side+gap), row.Centre().Y-side/2, side, side)
		die := n.Add(&ui.Node{Key: moveKey(o.Name), Box: box, Glow: side / 5, Rank: answersRank, Name: o.Label, Means: c.meaning(o), OnClick: func() { c.targets.play(o) }})
		die.Die(die.Bounds(), i+1)
	}
	return true
}

// outcomes are the answers to a roll or a draw, which the clipboard sets out itself.
func (s *seating) outcomes() []seat.Option {
	if !s.asks(rules.DrawPrompt) && !s.asks(rules.DiePrompt) {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(s.question.Options), func(o seat.Option) bool { return o.Role != rules.Main })
}

func (c *clipboard) foundDraws() []seat.Option {
	all := c.outcomes()
	slices.SortStableFunc(all, func(a, b seat.Option) int { return cmp.Compare(strings.ToLower(a.Label), strings.ToLower(b.Label)) })
	return found(c.draws.query, all, func(o seat.Option) string { return o.Label })
}

func (c *clipboard) drawFirst() {
	if draws := c.foundDraws(); len(draws) > 0 {
		c.targets.play(draws[0])
	}
}

func (c *clipboard) buildDraws(n *ui.Node, f *ui.Frame, area ui.Rect) {
	const narrowest = 170
	c.draws.buildField(n, &area, f, c.app)
	c.draws.buildList(n, area, func(list *ui.Node, area *ui.Rect) {
		draws, abreast := c.foundDraws(), max(1, int(area.W/narrowest))
		for row := range slices.Chunk(draws, abreast) {
			for i, box := range area.CutTop(ui.Reach(40)).Columns(abreast, choiceGap)[:len(row)] {
				c.buildDraw(list, box, row[i], c.draws.query != "" && row[i].Name == draws[0].Name && !f.Touch)
			}
			area.CutTop(choiceGap)
		}
		area.CutTop(6)
		list.Paragraph(area, forms.Help, "Is yours missing? The program has it in another pile, or under another name.")
		area.CutTop(6)
		list.Row(area, 32, c.adjustButton(ui.Plain))
	})
}

// buildDraw sets one outcome, with enough of its card to tell it from another of the same name. Enter plays the first.
func (c *clipboard) buildDraw(list *ui.Node, box ui.Rect, o seat.Option, first bool) {
	row := list.Add(&ui.Node{Key: moveKey(o.Name), Box: box, Glow: 6, Name: o.Label, Means: c.meaning(o), OnClick: func() { c.targets.play(o) }})
	row.Fill(row.Bounds(), 6, ui.Raised)
	if first {
		row.Outline(row.Bounds(), 6, 2, ui.Accent)
	}
	inside := row.Bounds().Inset(5, (box.H-32)/2)
	if face, ok := c.board.Face(o.Target.ID); ok && o.Target.Kind != rules.Place {
		row.Tip = face.Whole
		row.Fill(inside.CutLeft(4), 2, ui.Lighten(face.Ink))
		inside.CutLeft(6)
		small := ui.Regular.At(11, ui.Muted)
		row.Label(inside.CutBottom(14), ui.Left, small, small.Opening(face.RunTogether(), inside.W))
	}
	name := ui.Bold.At(13, ui.Bright)
	row.Label(inside, ui.Left, name, name.Opening(o.Label, inside.W))
}

// buildByHand shows the card that play has stopped at, with none of its text left out.
func (c *clipboard) buildByHand(n *ui.Node, area ui.Rect) {
	const widest, anyHeight = 340, 2000
	face, known := c.board.Face(c.question.About.ID)
	if !known {
		return
	}
	room := area.H
	c.draws.buildList(n, area, func(list *ui.Node, area *ui.Rect) {
		card := face.Fitted(ui.Pt(min(widest, area.W), room), anyHeight)
		card.Name = face.Aloud()
		list.Place(card, (area.W-card.Box.W)/2, area.CutTop(card.Box.H).Y)
	})
}
