package lobby

import (
	"slices"
	"time"

	"brinkmanship/engine/shelf"
	"brinkmanship/engine/ui"
	"brinkmanship/game"
	"brinkmanship/scenes/library"
	"brinkmanship/scenes/parts/forms"
	"brinkmanship/scenes/preferences"
	"brinkmanship/scenes/screen"
)

// title is the first screen: the games, and the latest saves to continue.
type title struct {
	app    App
	saves  []shelf.Label
	safety *safety
	scroll ui.Scroll
	// plain leaves out the backdrop and the games' covers.
	plain bool
}

// NewTitle returns the first screen.
func NewTitle(app App) screen.Screen {
	t := &title{app: app, safety: newSafety(app)}
	t.reread()
	return t
}

func (t *title) reread() {
	saves, err := t.app.Shelf().Labels()
	t.app.Report(err)
	t.saves = saves
}

func (t *title) Name() string { return "title" }
func (t *title) Press(ui.Key) {}

const (
	titleGap    = 16
	gamePadding = 18
)

func (t *title) Build(root *ui.Node, f *ui.Frame) {
	const tallest, disclaimer = 800, "Unofficial, and not endorsed by the games' publishers. Much of their boards and cards is our own reconstruction."
	games := t.app.Games()
	if t.plain = f.Opening; !t.plain {
		backdrop(t.app, root, games[0].ID)
	}
	width := min(1160, root.Box.W-32)
	page, area := &ui.Node{}, ui.Box((root.Box.W-width)/2, max(14, (root.Box.H-tallest)/2), width, 0)
	t.buildHeading(page, &area)
	withFriends := t.app.GamesWithFriends()
	if withFriends != nil && withFriends.Pressing() {
		withFriends.Build(page, &area)
	}
	// Where the screen scrolls, the games in progress come first.
	if width < forms.NarrowWidth || root.Box.H < 640 {
		t.buildSaves(page, &area, 1)
		area.CutTop(8)
		t.buildGames(page, &area, games)
	} else {
		t.buildGames(page, &area, games)
		area.CutTop(6)
		t.buildSaves(page, &area, max(1, int((root.Box.H-area.Y-90)/(saveHeight+8))))
	}
	if withFriends != nil && !withFriends.Pressing() {
		withFriends.Build(page, &area)
	}
	area.CutTop(6)
	page.Paragraph(&area, forms.Help, disclaimer)
	contents, _ := t.scroll.View(root, root.Bounds(), area.Y+8)
	contents.Add(page)
}

func (t *title) buildHeading(n *ui.Node, area *ui.Rect) {
	const motto = "Board games of the Cold War, against bots or friends"
	const corner, narrowestWithJoin = 70 + forms.ControlHeight, 760
	join := ui.Button{Key: "join", Label: "Join by a link", Size: 13, OnClick: t.app.JoinByLink,
		Tip: ui.NewTip("Join by a link", "Paste the link that a friend sent you. To invite friends yourself, set up a game.")}
	beside := 0.0
	if area.W >= narrowestWithJoin {
		beside = join.Width() + ui.ButtonGap
	}
	scale := min(1, (area.W-corner-beside)/640)
	heading := area.CutTop(max(56, 106*scale))
	// On a narrow screen the way to join goes beneath the corner's buttons, and the motto beside it.
	underneath := *area
	if beside > 0 {
		n.Button(ui.Box(heading.Right()-corner-beside, heading.Y, join.Width(), forms.ControlHeight), join)
	} else {
		line := area.CutTop(forms.ControlHeight)
		n.Button(line.CutRight(join.Width()), join)
		underneath.W = line.W - ui.ButtonGap
	}
	n.Button(ui.Box(heading.Right()-70, heading.Y, 70, forms.ControlHeight), aboutButton(t.app))
	n.Button(ui.Box(heading.Right()-corner, heading.Y, forms.ControlHeight, forms.ControlHeight), preferences.Button(t.app))
	heading.CutRight(corner + beside)
	forms.DrawClock(n, heading.CutLeft(100*scale).Centre(), 50*scale)
	heading.CutLeft(22 * scale)
	if scale < 0.8 {
		n.Label(heading, ui.Left, ui.Title.At(64*scale, ui.Bright), screen.Program)
		n.Paragraph(&underneath, ui.Italic.At(15, ui.Muted), motto)
		area.CutTop(max(0, underneath.Y-area.Y) + 8)
		return
	}
	heading.CutTop(5)
	n.Label(heading.CutTop(68*scale), ui.Left, ui.Title.At(58*scale, ui.Bright), screen.Program)
	n.Label(heading.CutTop(28*scale), ui.Left, ui.Italic.At(19*scale, ui.Muted), motto)
}

// buildGames sets the games side by side if they fit, and cuts them from the top of area.
func (t *title) buildGames(n *ui.Node, area *ui.Rect, games []game.Listing) {
	const aroundBlurb, narrowest = 292, 250
	line := area.CutTop(ui.Reach(34))
	for _, b := range []ui.Button{
		{Key: "record", Label: "Service record", Size: 13, OnClick: func() { openRecord(t.app) }},
		{Key: "challenges", Label: "Challenges", Size: 13, Tone: ui.Offered, OnClick: func() { openChallenges(t.app) }},
		{Key: "daily", Label: "Daily game", Size: 13, Tone: ui.Offered, Tip: ui.NewTip("Daily game", "Today's date picks the game, your side and the dice. It is the same for everyone."),
			OnClick: func() { t.app.Daily(localTime(time.Now()).Format(time.DateOnly)) }},
	} {
		n.Button(line.CutRight(b.Width()), b)
		line.CutRight(ui.ButtonGap)
	}
	if line.CutTop(line.H - 26); line.W >= 70 {
		forms.Section(n, &line, "New game")
	}
	area.CutTop(6)
	abreast := max(1, min(len(games), int(area.W/narrowest)))
	for row := range slices.Chunk(games, abreast) {
		blurbs, height := make([]ui.Block, len(row)), 0.0
		for i, listing := range row {
			blurbs[i] = ui.Regular.At(13.5, ui.Ink).Wrap(listing.Blurb, area.Columns(abreast, titleGap)[i].W-2*gamePadding)
			height = max(height, blurbs[i].Size.Y+aroundBlurb)
		}
		for i, box := range area.CutTop(height).Columns(abreast, titleGap)[:len(row)] {
			t.buildGame(n.Child(box), row[i], blurbs[i])
		}
		area.CutTop(10)
	}
}

func (t *title) buildGame(n *ui.Node, listing game.Listing, blurb ui.Block) {
	n.Fill(n.Bounds(), 10, ui.Paper)
	area := n.Bounds().Inset(gamePadding, 0)
	line := area.CutTop(52)
	years := ui.Bold.At(13, ui.FadedInk)
	if area.W >= 280 {
		line.CutRight(n.Label(line, ui.Right, years, listing.Years) + 8)
	}
	n.Label(line, ui.Left, ui.Title.At(23, ui.Ink), listing.Title)
	if cover := area.CutTop(104).Inset(-gamePadding, 0); !t.plain {
		t.app.Box(listing.ID).Cover(n.Child(cover))
	}
	n.Text(area.X, area.Y+12, blurb)
	area.CutBottom(gamePadding - 2)
	t.buildLearning(n, area.CutBottom(forms.ControlHeight), listing)
	area.CutBottom(ui.ButtonGap)
	n.Button(area.CutBottom(forms.ControlHeight), ui.Button{Key: "new " + listing.ID, Label: "Set up a game", Size: 15, Tone: ui.Primary, OnClick: func() {
		t.app.Show(usualSetup(t.app, listing.Open()))
	}})
}

// buildLearning sets the ways to learn a game on one line.
func (t *title) buildLearning(n *ui.Node, line ui.Rect, listing game.Listing) {
	cards := ui.Button{Key: "library " + listing.ID, Label: "Cards", Of: listing.Title, OnClick: func() {
		shown, err := t.app.BoardFor(t.app.InUse(listing.Open()))
		if t.app.Report(err); err == nil {
			library.OpenCards(t.app, listing.Open().Info(), shown.Catalogue())
		}
	}}
	rulebook := ui.Button{Key: "rules " + listing.ID, Label: "Rules", Of: listing.Title, OnClick: func() {
		library.OpenRules(t.app, listing.Open().Info(), library.Contents)
	}}
	for _, b := range []ui.Button{cards, rulebook} {
		n.Button(line.CutRight(b.Width()), b)
		line.CutRight(ui.ButtonGap)
	}
	n.Button(line, ui.Button{Key: "learn " + listing.ID, Label: "Learn to play", Of: listing.Title, Tone: ui.Offered, OnClick: func() { t.app.Learn(listing.Open()) }})
}

// buildSaves cuts so many rows of the latest saves from the top of area.
func (t *title) buildSaves(n *ui.Node, area *ui.Rect, rows int) {
	line := area.CutTop(forms.ControlHeight)
	all := ui.Button{Key: "saves", Label: "All saved games", OnClick: func() { t.app.Show(NewSaves(t.app)) }}
	for _, b := range []ui.Button{importButton(t.app), all} {
		n.Button(line.CutRight(b.Width()), b)
		line.CutRight(ui.ButtonGap)
	}
	line.CutTop(forms.ControlHeight - 26)
	forms.Section(n, &line, "Continue")
	area.CutTop(8)
	saves := slices.DeleteFunc(slices.Clone(t.saves), func(save shelf.Label) bool { return save.Stage() == shelf.Deleted })
	if len(saves) == 0 {
		n.Paragraph(area, forms.Prose, "A game is saved after every move. Once you have started one, it waits for you here.")
		area.CutTop(8)
	}
	if t.safety.atRisk() {
		rows = max(1, rows-1)
	}
	abreast := 1
	if area.W >= forms.NarrowWidth {
		abreast = 2
	}
	for row := range slices.Chunk(saves[:min(len(saves), rows*abreast)], abreast) {
		for i, box := range area.CutTop(saveHeight).Columns(abreast, titleGap)[:len(row)] {
			t.buildSave(n.Child(box), row[i], row[i].ID == saves[0].ID)
		}
		area.CutTop(8)
	}
	if len(saves) > 0 {
		t.safety.build(n, area)
	}
}

func (t *title) buildSave(n *ui.Node, save shelf.Label, latest bool) {
	drawSavePanel(n)
	area := n.Bounds().Inset(12, 10)
	open := continueButton(t.app, save, t.reread)
	if latest && open.Tone == ui.Offered {
		open.Tone = ui.Primary
	}
	button := area.CutRight(100).Inset(0, (area.H-forms.ControlHeight)/2)
	area.CutRight(8)
	describeSave(n, &area, save)
	n.Button(button, open)
}

func (t *title) Update(time.Time) ui.Activity { return ui.Activity{Changed: t.safety.answered()} }
