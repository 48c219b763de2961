package scenes

import (
	"errors"
	"fmt"
	"path"
	"strings"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
	"brinkmanship/game"
	"brinkmanship/scenes/files"
	"brinkmanship/scenes/session"
)

const packExtension = ".toml"

// Repacker is a [Board] that can show a content pack.
type Repacker interface {
	// With returns a new board for the entry's content.
	With(entry game.Entry) (Board, error)
}

// packBoard is the board that was last made for a pack.
type packBoard struct {
	text  string
	board Board
}

// boardFor returns the board that shows a game, with its pack if it has one.
func (a *App) boardFor(entry game.Entry) (Board, error) {
	info := entry.Info()
	builtIn, err := a.board(info.ID)
	repacker, takesPacks := builtIn.(Repacker)
	switch {
	case err != nil:
		return nil, err
	case builtIn == nil:
		return nil, fmt.Errorf("%s has no table, and is played only through the command line", info.Title)
	case entry.Pack == nil:
		return builtIn, nil
	case !takesPacks:
		return nil, fmt.Errorf("the table of %s cannot show a pack", info.Title)
	case a.packed.text != info.Content.Pack:
		board, err := repacker.With(entry)
		if err != nil {
			return nil, entry.Pack.Blame(err)
		}
		a.packed = packBoard{info.Content.Pack, board}
	}
	return a.packed.board, nil
}

// isPack goes by a file's name, to which Notepad may have added ".txt".
func isPack(f files.File) bool {
	return path.Ext(strings.TrimSuffix(strings.ToLower(f.Name), ".txt")) == packExtension
}

// loadPack goes to the setup screen of a pack's game, with that pack.
func (a *App) loadPack(f files.File) error {
	if _, playing := a.screen.(*table); playing {
		return errors.New("a pack is chosen before a game starts; leave this game first")
	}
	entry, err := game.OpenPack(f.Name, f.Data)
	if err == nil {
		_, err = a.boardFor(entry)
	}
	if err != nil {
		// The error names the file already.
		a.report(fmt.Errorf("the pack was not loaded: %w", err))
		return nil
	}
	config := session.DefaultConfig(entry, &entry.Info().Scenarios[0])
	if s, ok := a.screen.(*setup); ok && s.entry.Info().ID == entry.Info().ID {
		config = s.config
	}
	a.show(setupLike(a, entry, config))
	if err := a.shelf.KeepPack(entry); err != nil {
		a.report(fmt.Errorf("the pack is loaded, but could not be kept for next time: %w", err))
	}
	return nil
}

// useContent changes between the built-in content and the pack that was loaded last.
func (s *setup) useContent(packText string) {
	entry, err := s.entry.WithPack(packText)
	if err != nil {
		s.app.report(fmt.Errorf("the pack was not loaded: %w", err))
		return
	}
	s.entry = entry
	s.pickByID(s.config.Scenario)
}

func (s *setup) exportContent() {
	text, err := s.entry.Export()
	if s.app.report(err); err == nil {
		s.app.exportFile(files.Name(s.entry.Info().ID+" pack", packExtension), []byte(text))
	}
}

const packHelp = "Our cards and map are partly reconstructed. If you own the box, a pack can bring in the real ones."

// buildPackChoice offers the pack that was loaded last, if there is one.
func (s *setup) buildPackChoice(n *ui.Node, area *ui.Rect) {
	const builtIn, packed = "built-in", "pack"
	if s.pack.text == "" {
		return
	}
	section(n, area, "Content")
	choice := rules.Option{
		ID: "content", Title: "Cards and map", Help: "Our own, partly reconstructed.",
		Values: []rules.Value{{ID: builtIn, Title: "Built-in"}, {ID: packed, Title: shorten(s.pack.title, 24)}},
	}
	chosen := builtIn
	if pack := s.entry.Pack; pack != nil {
		chosen, choice.Help = packed, shorten("Changed by the pack: "+pack.Summary()+".", 300)
	}
	chooser(n, area, choice, chosen, func(value string) { s.useContent(map[string]string{packed: s.pack.text}[value]) })
}

// buildPackFiles holds the buttons on a screen with no room for them beside Start.
func (s *setup) buildPackFiles(n *ui.Node, area *ui.Rect) {
	section(n, area, "Packs")
	n.Paragraph(area, helpStyle, packHelp)
	area.CutTop(6)
	s.buildPackButtons(n, area.CutTop(ui.Reach(44)))
	area.CutTop(16)
}

func (s *setup) buildPackButtons(n *ui.Node, box ui.Rect) {
	halves := box.Columns(2, 8)
	n.Button(halves[0], ui.Button{
		Key: "load pack", Label: "Load a pack…", Tip: ui.NewTip("Load a content pack", packHelp),
		OnClick: func() { s.app.pickFile("Load a pack", packExtension, s.app.loadPack) },
	})
	n.Button(halves[1], ui.Button{
		Key: "export pack", Label: "Export content", OnClick: s.exportContent,
		Tip: ui.NewTip("Export the built-in content", "A text file with every card and country, to edit and load as a pack."),
	})
}
