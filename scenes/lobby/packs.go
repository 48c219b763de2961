package lobby

import (
	"fmt"
	"maps"
	"slices"

	"brinkmanship/engine/content"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/settings"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/scenes/files"
	"brinkmanship/scenes/parts/forms"
	"brinkmanship/scenes/screen"
)

// useContent changes between the built-in content and the pack that was loaded last.
func (s *setup) useContent(packText string) {
	entry, err := s.entry.WithPack(packText)
	if err != nil {
		s.app.Report(fmt.Errorf("the pack was not loaded: %w", err))
		return
	}
	s.entry = entry
	s.pickByID(s.config.Scenario)
}

func (s *setup) exportContent() {
	text, err := s.entry.Export()
	if s.app.Report(err); err == nil {
		s.app.ExportFile(files.Name(s.entry.Info().ID+" pack", ".toml"), []byte(text))
	}
}

const packHelp = "Our cards and map are partly reconstructed. If you own the box, you can enter the real ones, or load a pack of them."

// buildPackChoice offers the pack that was loaded last, if there is one.
func (s *setup) buildPackChoice(n *ui.Node, area *ui.Rect) {
	const builtIn, packed = "built-in", "pack"
	if s.pack.text == "" {
		return
	}
	forms.Section(n, area, "Content")
	choice := rules.Option{
		ID: "content", Title: "Cards and map", Help: "Our own, partly reconstructed.",
		Values: []rules.Value{{ID: builtIn, Title: "Built-in"}, {ID: packed, Title: words.Shorten(s.pack.title, 24)}},
	}
	chosen := builtIn
	if pack := s.entry.Pack; pack != nil {
		chosen, choice.Help = packed, words.Shorten("Changed by the pack: "+pack.Summary()+".", 300)+undrawable(pack)
	}
	forms.Chooser(n, area, choice, chosen, func(value string) {
		s.useContent(map[string]string{packed: s.pack.text}[value])
		s.rememberContent()
	})
}

// buildPackFiles holds the buttons on a screen with no room for them beside Start.
func (s *setup) buildPackFiles(n *ui.Node, area *ui.Rect) {
	forms.Section(n, area, "Packs")
	n.Paragraph(area, forms.Help, packHelp)
	area.CutTop(6)
	s.buildPackButtons(n, area.CutTop(ui.Reach(44)))
	area.CutTop(16)
}

func (s *setup) buildPackButtons(n *ui.Node, box ui.Rect) {
	thirds := box.Columns(3, 8)
	n.Button(thirds[0], ui.Button{
		Key: "edit pack", Label: "Edit cards and map", Size: 13, Tip: ui.NewTip("Make it your box", packHelp),
		OnClick: func() { s.app.Edit(s.entry.Info().ID, "") },
	})
	n.Button(thirds[1], ui.Button{
		Key: "load pack", Label: "Load a pack…", Size: 13, Tip: ui.NewTip("Load a content pack", packHelp),
		OnClick: func() { s.app.PickFile("Load a pack", ".toml", ".txt") },
	})
	n.Button(thirds[2], ui.Button{
		Key: "export pack", Label: "Export content", Size: 13, OnClick: s.exportContent,
		Tip: ui.NewTip("Export the built-in content", "A text file with every card and country, to edit and load as a pack."),
	})
}

// rememberContent has the next setup of this game start with the same choice of content.
func (s *setup) rememberContent() {
	s.app.Change(func(kept *settings.Settings) {
		if kept.BuiltIn == nil {
			kept.BuiltIn = map[string]bool{}
		}
		kept.BuiltIn[s.entry.Info().ID] = s.entry.Pack == nil
	})
}

// undrawable names the first of a pack's names that has letters which the fonts lack, in a sentence that follows another.
func undrawable(pack *content.Pack) string {
	if !ui.CanDraw(pack.Title) {
		return " Its title has letters that cannot be drawn. " + drawableLetters
	}
	names := maps.Clone(pack.Names)
	for _, plate := range pack.Plates {
		names[plate.ID] += plate.Name
	}
	for _, id := range slices.Sorted(maps.Keys(names)) {
		if !ui.CanDraw(names[id]) {
			return fmt.Sprintf(" The name of “%s” has letters that cannot be drawn. %s", id, drawableLetters)
		}
	}
	return ""
}

const drawableLetters = "They show as boxes: the game has Latin, Greek and Cyrillic letters."

// ShowFaults lists all that is wrong with a pack.
func ShowFaults(host screen.Host, problems []content.Problem) {
	var lines []string
	for _, p := range problems {
		lines = append(lines, p.Message)
	}
	screen.OpenNote(host, "faults", forms.Form{
		Title: "The pack was not loaded", Aside: words.Count(len(problems), "fault"), Width: 760, Body: screen.Paragraphs(lines...),
	})
}
