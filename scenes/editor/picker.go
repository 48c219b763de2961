package editor

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"brinkmanship/engine/script"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/scenes/parts/cards"
	"brinkmanship/scenes/parts/forms"
	"brinkmanship/scenes/screen"
	"brinkmanship/scenes/typing"
)

// picker is the dialog that puts a question. Typing narrows its choices.
type picker struct {
	screen.Still
	question
	app App
	// world is set if some of the choices are places.
	world  *world
	search string
	scroll ui.Scroll
	// touched is set once one of several choices has been clicked.
	touched bool
}

// manyChoices are worth a search.
const manyChoices = 30

func (e *Editor) ask(q question) {
	const mostButtons = 100
	if q.cell > 0 && len(q.choices) > mostButtons {
		e.askNumber(q)
		return
	}
	p := &picker{question: q, app: e.app}
	e.world.update()
	places := slices.DeleteFunc(slices.Clone(q.choices), func(c script.Choice) bool { return c.Group == "" || e.world.places[c.ID].ID == "" })
	if len(places) > fewChoices {
		p.world = e.world
		p.world.Reveal(q.chosen)
	}
	if q.cell == 0 && q.tips == nil {
		p.choices = alphabetical(q.choices)
	}
	e.app.OpenDialog(p)
}

// alphabetical sorts each long group by name, and puts the groups that are shorter first.
func alphabetical(choices []script.Choice) []script.Choice {
	size, first := map[string]int{}, map[string]int{}
	for i, c := range slices.Backward(choices) {
		size[c.Group], first[c.Group] = size[c.Group]+1, i
	}
	const long = 45
	return slices.SortedStableFunc(slices.Values(choices), func(a, b script.Choice) int {
		if size[a.Group] > long && a.Group == b.Group {
			return cmp.Compare(standalone(a.Name), standalone(b.Name))
		}
		return cmp.Or(min(1, size[a.Group]/long)-min(1, size[b.Group]/long), first[a.Group]-first[b.Group])
	})
}

// askNumber is for a range that is too long for buttons.
func (e *Editor) askNumber(q question) {
	least, most := q.choices[0].ID, q.choices[len(q.choices)-1].ID
	typing.Ask(e.app, typing.Field{Name: "number", Element: "editor-text", Title: q.title, Accept: "Done", Text: q.told(), Longest: 9, Done: func(text string) {
		if id := oneLine(text); slices.ContainsFunc(q.choices, func(c script.Choice) bool { return c.ID == id }) {
			q.answer([]string{id})
		} else {
			e.app.Report(fmt.Errorf("%q is not a whole number from %s to %s", id, least, most))
		}
	}})
}

func (p *picker) Name() string { return "picker" }

// Takes keeps letters for the search.
func (p *picker) Takes(key ui.Key) bool {
	letter, size := utf8.DecodeRuneInString(string(key))
	return size == len(key) && unicode.IsLetter(letter) || p.search != "" && (key == ui.Space || key == ui.Enter)
}

func (p *picker) Press(key ui.Key) {
	switch matching := p.matching(); {
	case key == ui.Enter && p.search != "" && len(matching) > 0:
		p.pick(matching[0].ID)
	case key == ui.Escape && p.search != "":
		p.search = ""
	case key == ui.Escape || key == ui.Enter:
		p.close()
	case key == ui.Space && p.search != "":
		p.search += " "
	case p.Takes(key) && key != ui.Enter:
		p.search += string(key)
		p.scroll.Reset()
	}
}

// close keeps any choices that have been made.
func (p *picker) close() {
	if p.app.CloseDialog(); p.touched {
		p.answer(p.chosen)
	}
}

func (p *picker) pick(id string) {
	if p.chosen, p.touched, p.search = p.after(id), true, ""; !p.several {
		p.close()
	}
}

// matching lists the choices that the search leaves, with any whose name starts with it first.
func (p *picker) matching() []script.Choice {
	if p.search == "" {
		return p.choices
	}
	var starting, others []script.Choice
	for _, c := range p.choices {
		if c.Group = ""; strings.HasPrefix(strings.ToLower(standalone(c.Name)), strings.ToLower(p.search)) {
			starting = append(starting, c)
		} else if mentions(c.Name+" "+strings.Join(c.Also, " "), p.search) {
			others = append(others, c)
		}
	}
	return append(starting, others...)
}

func (p *picker) Build(root *ui.Node, f *ui.Frame) {
	if p.world == nil {
		width := 520.0
		if len(p.choices) > manyChoices && p.cell == 0 || p.ink != (ui.Color{}) {
			width = 1100
		}
		forms.Form{Title: p.title, Width: width, Body: p.buildChoices, Buttons: p.footer()}.Build(root, &p.scroll, p.close)
		return
	}
	n, area := forms.ReadingRoom(root, ui.Pt(1400, 900), p.title, p.Name(), p.close)
	var side ui.Rect
	if area.W >= forms.NarrowWidth {
		side = area.CutRight(250)
		area.CutRight(12)
	} else {
		side = area.CutBottom(area.H * 0.5)
		area.CutBottom(8)
	}
	offered := func(id string) bool {
		return slices.ContainsFunc(p.choices, func(c script.Choice) bool { return c.ID == id })
	}
	p.world.buildChoice(n.Child(area), f, offered, p.pick, p.chosen)
	buttons := p.footer()
	for i, box := range side.CutBottom(forms.ControlHeight).Columns(len(buttons), ui.ButtonGap) {
		n.Button(box, buttons[i])
	}
	side.CutBottom(8)
	scrolled(n, side, &p.scroll, p.buildChoices)
}

func (p *picker) footer() (buttons []ui.Button) {
	if len(p.choices) > manyChoices && p.cell == 0 {
		buttons = append(buttons, ui.Button{Key: "find", Label: "Search", OnClick: p.askSearch, Tip: ui.NewTip("Search", "Or just start typing.")})
	}
	if p.several {
		return append(buttons, ui.Button{Key: "done", Label: "Done", Aside: fmt.Sprint(" ", len(p.chosen)), Tone: ui.Primary, OnClick: p.close})
	}
	return append(buttons, ui.Button{Key: "cancel", Label: "Cancel", OnClick: p.close})
}

func (p *picker) askSearch() {
	typing.Ask(p.app, typing.Field{Name: "search", Element: "editor-text", Title: "Search", Accept: "Search", Text: p.search, Longest: 60, Back: p, Done: func(text string) {
		p.search = oneLine(text)
		p.scroll.Reset()
	}})
}

func (p *picker) buildChoices(n *ui.Node, area *ui.Rect) {
	choices := p.matching()
	if p.search != "" {
		n.Row(area, chipHeight, ui.Button{Key: "show all", Label: "“" + words.Shorten(p.search, 16) + "”: show all", Size: 13, Tone: ui.Selected, OnClick: func() { p.search = "" }})
		area.CutTop(ui.ButtonGap)
	} else if p.unset != "" && !p.several {
		choices = append([]script.Choice{{Name: p.unset}}, choices...)
	}
	for len(choices) > 0 {
		group := choices[0].Group
		end := slices.IndexFunc(append(slices.Clip(choices), script.Choice{Group: group + " ends"}), func(c script.Choice) bool { return c.Group != group })
		if group != "" {
			forms.Section(n, area, group)
		}
		p.buildGroup(n, area, choices[:end])
		area.CutTop(6)
		choices = choices[end:]
	}
}

func (p *picker) button(c script.Choice) ui.Button {
	b := ui.Button{Key: "choose " + c.ID, Label: standalone(c.Name), Size: 13, OnClick: func() { p.pick(c.ID) }}
	if p.has(c.ID) && p.tips == nil {
		b.Tone = ui.Selected
	}
	if tip := p.tips[c.ID]; tip != "" {
		b.Tip = ui.NewTip(c.Name, tip)
	}
	return b
}

func (p *picker) buildGroup(n *ui.Node, area *ui.Rect, choices []script.Choice) {
	const gap, posterHeight = 5, 60
	if p.cell == 0 {
		var buttons []ui.Button
		for _, c := range choices {
			buttons = append(buttons, p.button(c))
		}
		flow(n, area, chips(buttons))
		return
	}
	columns, pictured := max(1, int((area.W+gap)/(p.cell+gap))), p.ink != (ui.Color{})
	for row := range slices.Chunk(choices, columns) {
		height := ui.Reach(34)
		if pictured {
			height = posterHeight
		}
		for i, box := range area.CutTop(height).Columns(columns, gap)[:len(row)] {
			if b := n.Button(box, p.button(row[i])); pictured {
				cards.Poster(b, b.Bounds().Inset(3, 3), row[i].ID, p.ink)
			}
		}
		area.CutTop(gap)
	}
}

// offer opens a menu of things to do.
func offer(host screen.Host, title string, actions []ui.Button) {
	for i, b := range actions {
		if b.OnClick != nil {
			actions[i].OnClick = func() {
				host.CloseDialog()
				b.OnClick()
			}
		}
	}
	host.OpenDialog(screen.NewNote(host, "menu", forms.Form{
		Title: title, Width: 480, Buttons: []ui.Button{{Key: "cancel", Label: "Cancel", OnClick: host.CloseDialog}},
		Body: func(n *ui.Node, area *ui.Rect) { forms.Spread(n, area, actions) },
	}))
}
