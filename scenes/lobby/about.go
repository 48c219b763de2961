package lobby

import (
	"strings"

	"brinkmanship/assets"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/version"
	"brinkmanship/scenes/parts/forms"
	"brinkmanship/scenes/screen"
)

// about is the screen of credits and licences.
type about struct {
	screen.Still
	app App
	// reading is the notice whose terms are open, or nil for the list.
	reading *assets.Notice
	// terms is its paragraphs, as wrapped to termsWidth.
	terms      []ui.Block
	termsWidth float64
	scroll     ui.Scroll
}

func aboutButton(app App) ui.Button {
	return ui.Button{Key: "about", Label: "About", Tone: ui.Quiet, OnClick: func() { app.Show(&about{app: app}) }}
}

func (a *about) Name() string { return "about" }

func (a *about) Press(key ui.Key) {
	if key == ui.Escape && a.reading != nil {
		a.read(nil)
	} else if key == ui.Escape {
		a.app.Leave()
	}
}

// read opens a notice's terms, or with nil returns to the list.
func (a *about) read(notice *assets.Notice) {
	a.reading, a.terms = notice, nil
	a.scroll.Reset()
}

// paragraphs joins the lines of a plain text file. A line of punctuation alone counts as blank.
func paragraphs(text string) (all []string) {
	var open []string
	for line := range strings.SplitSeq(text+"\n", "\n") {
		if strings.Trim(line, " \t\r.-=`") != "" {
			open = append(open, strings.Fields(line)...)
		} else if open != nil {
			all, open = append(all, strings.Join(open, " ")), nil
		}
	}
	return all
}

func (a *about) Build(root *ui.Node, _ *ui.Frame) {
	const widest, widestTerms, tallest = 1160, 760, 800
	area := ui.Around(root.Bounds().Centre(), min(widest, root.Box.W-32), min(tallest, root.Box.H-16))
	title, back := "About "+screen.Program, ui.Button{Key: "back", Label: "Back", Tone: ui.Primary, OnClick: a.app.Leave}
	if a.reading != nil {
		area = area.Inset(max(0, area.W-widestTerms)/2, 0)
		title, back.Key, back.OnClick = a.reading.Name, "licences", func() { a.read(nil) }
	}
	heading := area.CutTop(forms.ControlHeight)
	root.Button(heading.CutRight(84), back)
	heading.CutRight(8)
	forms.DrawClock(root, heading.CutLeft(heading.H).Centre(), heading.H/2)
	heading.CutLeft(12)
	root.Label(heading, ui.Left, ui.Title.At(min(30, area.W/17), ui.Bright), title)
	area.CutTop(12)
	if a.reading != nil {
		a.buildTerms(root, area)
	} else {
		a.buildLists(root, area)
	}
}

// buildLists sets the licences beside the credits, or under them on a narrow screen.
func (a *about) buildLists(root *ui.Node, view ui.Rect) {
	page, credits := &ui.Node{}, ui.Box(0, 0, view.W, 0)
	notices := credits
	if view.W >= forms.NarrowWidth {
		credits = notices.CutLeft(view.W * 0.36)
		notices.CutLeft(32)
	}
	buildCredits(page, &credits)
	if view.W < forms.NarrowWidth {
		notices.Y = credits.Y + 12
	}
	a.buildNotices(page, &notices)
	view.W += 14
	contents, _ := a.scroll.View(root, view, max(credits.Y, notices.Y))
	contents.Add(page)
}

func buildCredits(page *ui.Node, area *ui.Rect) {
	forms.Section(page, area, "The board games")
	for _, credit := range assets.Credits {
		makers := ui.Regular.At(13.5, ui.Ink).Wrap(credit.Makers, area.W-36)
		n := page.Child(area.CutTop(makers.Size.Y + 62))
		n.Fill(n.Bounds(), 10, ui.Paper)
		n.Label(ui.Box(18, 10, area.W-36, 34), ui.Left, ui.Title.At(20, ui.Ink), credit.Title)
		n.Text(18, 46, makers)
		area.CutTop(10)
	}
	area.CutTop(4)
	page.Paragraph(area, ui.Regular.At(14.5, ui.Bright), assets.Disclaimer)
	area.CutTop(10)
	page.Paragraph(area, forms.Help, "Version "+version.String())
}

func (a *about) buildNotices(page *ui.Node, area *ui.Rect) {
	const padding = 14
	forms.Section(page, area, "Licences · choose one to read it")
	for i := range assets.Notices {
		notice := &assets.Notices[i]
		role := forms.Help.Wrap(notice.Role, area.W-2*padding)
		n := page.Add(&ui.Node{Key: "licence " + notice.Name, Box: area.CutTop(role.Size.Y + 35), Glow: 6, OnClick: func() { a.read(notice) }})
		n.Fill(n.Bounds(), 6, ui.Shelf)
		line := ui.Box(padding, 7, area.W-2*padding, 20)
		n.Label(line, ui.Left, ui.Bold.At(14, ui.Bright), notice.Name)
		n.Label(line, ui.Right, forms.Help, notice.Licence)
		n.Text(padding, 27, role)
		area.CutTop(5)
	}
}

func (a *about) buildTerms(root *ui.Node, view ui.Rect) {
	const gap = 10
	if a.terms == nil || a.termsWidth != view.W {
		a.terms, a.termsWidth = nil, view.W
		for _, text := range paragraphs(a.reading.Terms()) {
			a.terms = append(a.terms, ui.Regular.At(14, ui.Muted).Wrap(text, view.W))
		}
	}
	height := 0.0
	for _, block := range a.terms {
		height += block.Size.Y + gap
	}
	view.W += 14
	contents, _ := a.scroll.View(root, view, height)
	y := 0.0
	for _, block := range a.terms {
		contents.Text(0, y, block)
		y += block.Size.Y + gap
	}
}
