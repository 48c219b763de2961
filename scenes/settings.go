package scenes

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"brinkmanship/assets"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/scenes/session"
	"brinkmanship/scenes/signs"
)

// change edits the settings, and says so if they cannot be kept.
func (a *App) change(edit func(*session.Settings)) { a.report(a.shelf.Change(edit)) }

// settingsButton opens the settings from a screen that has no menu.
func (a *App) settingsButton() ui.Button {
	return ui.Button{Key: "settings", Label: "Settings", Icon: assets.Cog, Tip: ui.NewTip("Settings"), Tone: ui.Quiet, OnClick: func() {
		a.openNote("settings", form{title: "Settings", width: 680, body: func(n *ui.Node, area *ui.Rect) {
			a.buildSettings(n, area)
			a.buildControls(n, area)
		}})
	}}
}

func (a *App) buildSettings(n *ui.Node, area *ui.Rect) {
	now := a.shelf.Settings
	offer := func(o rules.Option, chosen string, set func(s *session.Settings, value string)) {
		chooser(n, area, o, chosen, func(value string) { a.change(func(s *session.Settings) { set(s, value) }) })
	}
	speed := rules.Option{ID: "speed", Title: "Speed", Help: "How long pieces take to move, and the table waits after a card, a roll or a bot's move."}
	for _, s := range session.Speeds {
		speed.Values = append(speed.Values, rules.Value{ID: string(s), Title: words.Capital(string(s))})
	}
	offer(speed, string(now.Speed), func(s *session.Settings, value string) { s.Speed = session.Speed(value) })

	const system = "system"
	motion := rules.Option{ID: "motion", Title: "Animation", Help: "Without it nothing slides, tumbles or pulses, and changes are only ringed.",
		Values: []rules.Value{{ID: system, Title: "As the system prefers"}, {ID: "on", Title: "On"}, {ID: "off", Title: "Off"}}}
	offer(motion, cmp.Or(now.Motion, system), func(s *session.Settings, value string) { s.Motion = strings.TrimPrefix(value, system) })

	size := rules.Option{ID: "size", Title: "Interface size", Help: "When the table no longer fits, its panels become sheets."}
	for _, percent := range session.Sizes {
		size.Values = append(size.Values, rules.Value{ID: strconv.Itoa(percent), Title: fmt.Sprint(percent, "%")})
	}
	offer(size, strconv.Itoa(now.Percent()), func(s *session.Settings, value string) { s.Size, _ = strconv.Atoi(value) })

	sound, chosen := rules.Option{ID: "sound", Title: "Sound", Help: "Quiet notes for cards, dice, pieces and your turn.",
		Values: []rules.Value{{ID: "on", Title: "On"}, {ID: "off", Title: "Muted"}}}, "on"
	if now.Muted {
		chosen = "off"
	}
	offer(sound, chosen, func(s *session.Settings, value string) { s.Muted = value == "off" })
}

// keyHelp lists the keys of the table.
var keyHelp = [][2]string{
	{"Tab", "Next thing to choose; with Shift, the one before"},
	{"Arrows", "Go to whatever lies that way, and read it"},
	{"Enter", "Choose what has the focus, or else press the amber button"},
	{"Space", "Choose what has the focus, or else skip a wait"},
	{"Esc", "Back out, or open the menu"},
	{"1–9", "Turn to a tab"},
	{"+ −", "Zoom"},
	{"PgUp PgDn", "Scroll"},
	{"? /", "The rules for the question at hand"},
	{"Z", "Undo"},
	{"H", "Show or hide a hint"},
	{"O", "Show or hide the odds"},
	{"V", "Next overlay on the map"},
	{"R", "What has happened since your last move"},
	{"S", "Standing orders"},
	{"L", "The card and the log, on a small screen"},
	{"M", "Mute"},
}

// buildControls starts with those of the device in use.
func (a *App) buildControls(n *ui.Node, area *ui.Rect) {
	first, second := buildKeyHelp, buildTouchHelp
	if a.stage.Device().Touch {
		first, second = second, first
	}
	first(n, area)
	second(n, area)
}

func buildKeyHelp(n *ui.Node, area *ui.Rect) {
	section(n, area, "Keyboard")
	for _, row := range keyHelp {
		line := n.Add(&ui.Node{Name: row[0] + ": " + row[1]})
		line.Label(ui.Box(area.X, area.Y, 80, helpStyle.Leading()), ui.Left, ui.Bold.At(12.5, ui.Bright), row[0])
		area.CutTop(line.Text(area.X+88, area.Y, helpStyle.Wrap(row[1], area.W-88)) + 2)
	}
}

func buildTouchHelp(n *ui.Node, area *ui.Rect) {
	section(n, area, "Touch")
	signs.Note(n, area, "Tap", "Choose something, or learn why you cannot.")
	signs.Note(n, area, "Press and hold", "Read about anything, with its odds, without choosing it.")
	signs.Note(n, area, "Drag and pinch", "Move about the map, and zoom.")
}
