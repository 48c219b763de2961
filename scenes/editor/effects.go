package editor

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"brinkmanship/assets"
	"brinkmanship/engine/draft"
	"brinkmanship/engine/script"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/scenes/parts/forms"
)

// effects is a script, or a list of conditions, taken apart for one frame. An edit changes its phrases and writes them back.
type effects struct {
	*entry
	field draft.Field
	path  string
	// top has the script as its body.
	top *script.Phrase
}

// line is a phrase and where it stands.
type line struct {
	*script.Phrase
	parent *script.Phrase
	// key is its place in each block, from the outermost.
	key   string
	scope script.Scope
}

func (e *entry) buildScript(n *ui.Node, area *ui.Rect, f draft.Field, path string) {
	text := draft.Text(e.work.Get(e.at, path))
	s := &effects{entry: e, field: f, path: path, top: &script.Phrase{Body: f.Vocabulary.Read(text)}}
	if f.Type == draft.Conditions {
		s.top.Body = f.Vocabulary.ReadConditions(text)
	}
	heading := area.CutTop(ui.Reach(chipHeight))
	buttons := []ui.Button{{Key: "type " + path, Label: "As text", OnClick: func() { s.askScript(text) }}}
	if text != "" {
		buttons = append(buttons, ui.Button{Key: "clear " + path, Label: "Clear", OnClick: func() { e.work.set(e.at, path, "") }})
	}
	for _, b := range buttons {
		b.Of, b.Size = f.Title, 12
		n.Button(heading.CutRight(b.Width()).Inset(0, 2), b)
		heading.CutRight(6)
	}
	n.Label(heading, ui.Left, titleStyle, f.Title)
	area.CutTop(4)

	const padding = 8
	body, inside := &ui.Node{}, ui.Box(area.X+padding, area.Y+padding, area.W-2*padding, 0)
	s.buildBlock(body, &inside, line{Phrase: s.top, key: path, scope: f.Scope})
	n.Fill(area.CutTop(inside.Y-area.Y+padding/2), 8, ui.Shelf)
	n.Add(body)
}

func (s *effects) write() { s.work.set(s.at, s.path, script.Write(s.top.Body)) }

func (s *effects) askScript(text string) {
	help := "One line for each, with the lines of a block indented beneath it. Names may be written as the map shows them."
	s.askText(s.field.Title, help, text, draft.LongestText, true, func(d *draft.Draft, text string) {
		// Plain would turn a tab into one space, and change which block a line is in.
		d.Set(s.at, s.path, words.Plain(strings.NewReplacer("\r", "", "\t", "    ").Replace(text)))
	})
}

// buildBlock draws the lines beneath one, and the button that adds another.
func (s *effects) buildBlock(n *ui.Node, area *ui.Rect, block line) {
	gap := 4.0
	if area.W < forms.NarrowWidth/2 {
		gap = 8
	}
	for i, p := range block.Body {
		l := line{p, block.Phrase, fmt.Sprint(block.key, ".", i), block.scope}
		s.buildLine(n, area, l)
		if area.CutTop(gap); len(p.Body) > 0 || p.Word != nil && p.Word.Block {
			s.buildBeneath(n, area, l)
		}
	}
	add := ui.Button{Key: "add " + block.key, Label: "+ " + s.nounUnder(block.Phrase), Size: 12.5, Tone: ui.Quiet, OnClick: func() { s.add(block, len(block.Body)) }}
	if len(block.Body) == 0 || block.Phrase == s.top {
		add.Tone = ui.Plain
	}
	if len(block.Body) == 0 && (block.Word == nil || block.Word.Within == "") {
		add.Tone = ui.Primary
	}
	if block.Word != nil {
		add.Of = "Under " + block.Line()
	}
	n.Row(area, 26, add)
	area.CutTop(gap)
}

func (s *effects) buildBeneath(n *ui.Node, area *ui.Rect, l line) {
	inner := *area
	rule := inner.CutLeft(min(22, max(9, area.W/28)))
	if l.Word != nil {
		l.scope |= l.Word.Binds
	}
	s.buildBlock(n, &inner, l)
	n.Fill(ui.Box(rule.X+rule.W/4, area.Y, 2, inner.Y-area.Y-4), 1, ui.Fade(ui.Muted, 0.35))
	area.CutTop(inner.Y - area.Y)
}

// nounUnder is what a block holds.
func (s *effects) nounUnder(block *script.Phrase) string {
	offered := s.offered(block, 0)
	switch {
	case s.field.Type == draft.Conditions:
		return "Condition"
	case offered[0].Within == "":
		return "Effect"
	}
	var titles []string
	for _, w := range offered {
		titles = append(titles, strings.ToLower(w.Title))
	}
	return words.Capital(words.List(titles, "or"))
}

// offered lists the words that may stand at a place in a block.
func (s *effects) offered(block *script.Phrase, at int) []*script.Word {
	if s.field.Type == draft.Conditions {
		return s.field.Vocabulary.Conditions
	}
	var previous *script.Word
	if at > 0 {
		previous = block.Body[at-1].Word
	}
	return s.field.Vocabulary.Offered(block.Word, previous)
}

func (s *effects) buildLine(n *ui.Node, area *ui.Rect, l line) {
	room, side := *area, ui.Reach(chipHeight)
	menu := room.CutRight(side)
	n.Button(ui.Box(menu.X, menu.Y, side, side), ui.Button{
		Key: "line " + l.key, Label: "Move, copy or delete", Of: l.Line(), Icon: assets.Menu, Size: 12, Tone: ui.Quiet, OnClick: func() { s.openMenu(l) },
	})
	pieces := s.sentence(l)
	if first := &pieces[0]; first.word == "" && l.Word != nil {
		first.button.Label = words.Capital(first.button.Label)
	}
	flow(n.Child(ui.Rect{}), &room, pieces)
	// Where lines wrap, only a band behind each tells one from the next.
	if box := area.CutTop(room.Y - area.Y); box.H > side {
		n.Fill(box.Inset(-3, 0), 6, ui.Fade(ui.Panel, 0.75))
	}
}

// sentence reads a phrase out, with a button for each of its values.
func (s *effects) sentence(l line) (pieces []piece) {
	if l.Word == nil {
		return chips([]ui.Button{{Key: l.key, Label: l.Unread, Size: 13, Tone: ui.Offered, OnClick: func() { s.askScript(script.Write(s.top.Body)) }}})
	}
	say := func(text string) {
		for word := range strings.FieldsSeq(text) {
			pieces = append(pieces, piece{word: word})
		}
	}
	parts := strings.Split(l.Word.Sentence, "%")
	say(parts[0])
	for i := range l.Word.Slots {
		slot, inSentence := &l.Word.Slots[i], i+1 < len(parts)
		b := ui.Button{Key: fmt.Sprint(l.key, " ", i), Of: slot.Question, Size: 13, Tone: ui.Offered, OnClick: func() { s.change(l, i) }}
		switch {
		case slot.Kind == script.Test:
			pieces = append(pieces, s.sentence(line{l.Test, l.Phrase, l.key + " test", l.scope})...)
		case l.Values[i] != nil || inSentence:
			if !inSentence {
				say(slot.Reads)
			}
			q := s.question(l, i)
			b.Label = cmp.Or(q.told(), slot.Unset)
			pieces = append(pieces, piece{button: b})
		case slot.Invites != "":
			b.Label, b.Tone = slot.Invites, ui.Quiet
			pieces = append(pieces, piece{button: b})
		}
		if inSentence {
			say(parts[i+1])
		}
	}
	return pieces
}

func (s *effects) openMenu(l line) {
	at, block := slices.Index(l.parent.Body, l.Phrase), l.parent
	edit := func(key, label string, possible bool, change func()) ui.Button {
		b := ui.Button{Key: key, Label: label}
		if possible {
			b.OnClick = func() {
				change()
				s.write()
			}
		}
		return b
	}
	swap := func(other int) func() {
		return func() { block.Body[at], block.Body[other] = block.Body[other], block.Body[at] }
	}
	above := line{Phrase: block, scope: l.scope}
	actions := []ui.Button{
		edit("up", "Move up", at > 0, swap(at-1)), edit("down", "Move down", at+1 < len(block.Body), swap(at+1)),
		edit("duplicate", "Copy", true, func() { block.Body = slices.Insert(block.Body, at, l.Phrase) }),
		edit("delete", "Delete", true, func() { block.Body = slices.Delete(block.Body, at, at+1) }),
		{Key: "insert", Label: "Add a line above", OnClick: func() { s.add(above, at) }},
	}
	if l.Test != nil {
		actions = append(actions, ui.Button{Key: "condition", Label: "Another condition", OnClick: func() { s.askCondition(l, s.write) }})
	}
	for _, part := range []line{l, {Phrase: l.Test, scope: l.scope}} {
		if part.Phrase == nil || part.Word == nil {
			continue
		}
		for i, slot := range part.Word.Slots {
			if slot.Optional() && i >= strings.Count(part.Word.Sentence, "%") {
				actions = append(actions, ui.Button{Key: "clause " + slot.Question, Label: slot.Question, OnClick: func() { s.change(part, i) }})
			}
		}
	}
	offer(s.app, "This line", actions)
}
