package table

import (
	"brinkmanship/engine/rules"
	"brinkmanship/engine/settings"
	"brinkmanship/engine/ui"
)

// Name is that of the dialog that lies over the table, or else "table".
func (t *Table) Name() string {
	switch {
	case t.menu.isOpen:
		return "menu"
	case t.newspaper.isOpen:
		return "front-page"
	case t.over() && !t.result.putAside && !t.replaying() && !t.spotlight.wasOn:
		return "result"
	case t.handingOver() && !t.handOver.putAside:
		return "hand-over"
	}
	return "table"
}

// Layers counts the menus that are open: the game's, and under it a target's or that of the overlays.
func (t *Table) Layers() (layers int) {
	for _, open := range []bool{t.menu.isOpen, t.newspaper.isOpen, t.adjusting(), t.overlays.choosing, t.targets.open != rules.Target{}} {
		if open {
			layers++
		}
	}
	return layers
}

// Back closes the topmost menu, or else leaves the game.
func (t *Table) Back() {
	switch {
	case t.menu.isOpen:
		t.menu.isOpen = false
	case t.newspaper.isOpen:
		t.newspaper.close()
	case t.overlays.choosing:
		t.overlays.choosing = false
	case t.targets.open != rules.Target{}:
		t.targets.open = rules.Target{}
	case t.adjusting():
		t.clipboard.adjuster.close()
	default:
		t.app.Leave()
	}
}

// Press handles a key.
func (t *Table) Press(key ui.Key) {
	onward := t.targets.onward
	switch {
	case t.Name() == "table" && t.clipboard.press(key):
	case key == ui.Escape:
		t.escape()
	case t.Name() == "front-page" && (key == ui.Enter || key == ui.Space || key == "n"):
		t.newspaper.close()
	case t.Name() != "table":
	case key == ui.Enter && len(onward) > 0:
		t.pick(onward[len(onward)-1])
	case key == ui.Enter || key == ui.Space:
		t.skip()
	case key == "?" || key == "/":
		t.prompt.openHelp()
	case key == "z":
		t.undo()
	case key == "h":
		t.coach.toggle()
	case key == "c":
		t.chances.toggle()
	case key == "o":
		t.prompt.toggleOdds()
	case key == "v":
		t.overlays.next()
	case key == "r":
		t.recap.open()
	case key == "n":
		t.newspaper.openBriefing()
	case key == "s":
		t.menu.openOrders()
	case key == "l":
		t.targets.toggleSheet(notesSheet)
	case key == "m":
		t.app.Change(func(s *settings.Settings) { s.Muted = !s.Muted })
	case len(key) == 1 && key[0] >= '1' && int(key[0]-'1') < len(t.tabs.all):
		t.targets.turnTo(int(key[0] - '1'))
	}
}

// escape backs out of the topmost thing, or else opens the menu.
func (t *Table) escape() {
	switch name := t.Name(); {
	case name == "menu":
		t.menu.isOpen = false
	case name == "front-page":
		t.newspaper.close()
	case name == "result":
		t.result.putAside = true
	case name == "hand-over":
		t.handOver.putAside = true
	case t.overlays.choosing:
		t.overlays.choosing = false
	case t.targets.verb != "" || t.targets.open != rules.Target{}:
		t.targets.narrow("")
	default:
		t.menu.isOpen = true
	}
}
