package scenes

import (
	"strings"
	"time"

	"brinkmanship/assets"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/version"
)

const (
	aboutWidth   = 1160
	creditsWidth = 400
	termsWidth   = aboutWidth - creditsWidth - 48
)

var termsStyle = ui.Regular.At(13, ui.Muted)

// about is the screen of credits and licences.
type about struct {
	app *App
	// reading is the notice whose terms are open, or nil for the list.
	reading *assets.Notice
	terms   []ui.Block
	scroll  ui.Scroll
}

func aboutButton(app *App) ui.Button {
	return ui.Button{Key: "about", Label: "About", Tone: ui.Quiet, OnClick: func() { app.show(&about{app: app}) }}
}

func (a *about) name() string                 { return "about" }
func (a *about) update(time.Time) ui.Activity { return ui.Activity{} }

func (a *about) press(key ui.Key) {
	if key == ui.Escape && a.reading != nil {
		a.read(nil)
	} else if key == ui.Escape {
		a.app.leave()
	}
}

// read opens a notice's terms, or with nil returns to the list.
func (a *about) read(notice *assets.Notice) {
	a.reading, a.terms = notice, nil
	a.scroll.Reset()
	if notice != nil {
		for _, text := range paragraphs(notice.Terms()) {
			a.terms = append(a.terms, termsStyle.Wrap(text, termsWidth-16))
		}
	}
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

func (a *about) build(root *ui.Node, _ *ui.Frame) {
	area := ui.Around(root.Bounds().Centre(), aboutWidth, min(800, root.Box.H-36))
	heading := area.CutTop(76)
	drawClock(root, heading.CutLeft(60).Centre(), 30)
	heading.CutLeft(18)
	root.Button(heading.CutRight(170).Inset(0, 18), ui.Button{Key: "back", Label: "Back to the title", Tone: ui.Primary, OnClick: a.app.leave})
	heading.CutLeft(root.Label(heading, ui.Left, ui.Title.At(36, ui.Bright), Name) + 16)
	root.Label(heading.Moved(0, 7), ui.Left, ui.Regular.At(14, ui.Muted), "Version "+version.String())
	area.CutTop(8)
	buildCredits(root, area.CutLeft(creditsWidth))
	if right := area.CutRight(termsWidth); a.reading == nil {
		a.buildNotices(root, right)
	} else {
		a.buildTerms(root, right)
	}
}

func buildCredits(root *ui.Node, area ui.Rect) {
	section(root, &area, "The board games")
	for _, credit := range assets.Credits {
		makers := ui.Regular.At(13.5, ui.Ink).Wrap(credit.Makers, area.W-36)
		n := root.Child(area.CutTop(makers.Size.Y + 62))
		n.Fill(n.Bounds(), 10, ui.Paper)
		n.Label(ui.Box(18, 10, area.W-36, 34), ui.Left, ui.Title.At(20, ui.Ink), credit.Title)
		n.Text(18, 46, makers)
		area.CutTop(10)
	}
	area.CutTop(8)
	root.Paragraph(&area, ui.Regular.At(14.5, ui.Bright), assets.Disclaimer)
}

func (a *about) buildNotices(root *ui.Node, area ui.Rect) {
	const height, gap = 44, 4
	section(root, &area, "Licences · choose one to read it")
	contents, _ := a.scroll.View(root, area, float64(len(assets.Notices))*(height+gap)-gap)
	for i := range assets.Notices {
		notice := &assets.Notices[i]
		n := contents.Add(&ui.Node{Key: "licence " + notice.Name, Box: ui.Box(0, float64(i)*(height+gap), area.W, height), Glow: 6, OnClick: func() { a.read(notice) }})
		n.Fill(n.Bounds(), 6, ui.Shelf)
		inside := n.Bounds().Inset(14, 4)
		n.Label(inside.CutRight(120), ui.Right, helpStyle, notice.Licence)
		n.Label(inside.CutTop(19), ui.Left, ui.Bold.At(13.5, ui.Bright), notice.Name)
		n.Label(inside, ui.Left, ui.Regular.At(12, ui.Muted), notice.Role)
	}
}

func (a *about) buildTerms(root *ui.Node, area ui.Rect) {
	const gap = 10
	heading := area.CutTop(34)
	root.Button(heading.CutRight(130), ui.Button{Key: "licences", Label: "All licences", OnClick: func() { a.read(nil) }})
	root.Label(heading, ui.Left, ui.Title.At(20, ui.Bright), a.reading.Name)
	area.CutTop(gap)
	height := 0.0
	for _, block := range a.terms {
		height += block.Size.Y + gap
	}
	contents, visible := a.scroll.View(root, area, height)
	y := 0.0
	for _, block := range a.terms {
		if visible.Overlaps(ui.Box(0, y, area.W, block.Size.Y)) {
			contents.Text(0, y, block)
		}
		y += block.Size.Y + gap
	}
}
