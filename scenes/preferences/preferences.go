// Package preferences draws the settings and the list of controls, for the title screen and the table's menu.
package preferences

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"brinkmanship/assets"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/settings"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/scenes/parts/forms"
	"brinkmanship/scenes/parts/signs"
	"brinkmanship/scenes/screen"
)

// Button opens the settings from a screen that has no menu.
func Button(host screen.Host) ui.Button {
	return ui.Button{Key: "settings", Label: "Settings", Icon: assets.Cog, Tip: ui.NewTip("Settings"), Tone: ui.Quiet, OnClick: func() {
		screen.OpenNote(host, "settings", forms.Form{Title: "Settings", Width: 680, Body: func(n *ui.Node, area *ui.Rect) {
			Build(host, n, area)
			BuildControls(host, n, area)
		}})
	}}
}

// Build draws the settings from the top of area, and cuts off what they take.
func Build(host screen.Host, n *ui.Node, area *ui.Rect) {
	now := host.Settings()
	offer := func(o rules.Option, chosen string, set func(s *settings.Settings, value string)) {
		forms.Chooser(n, area, o, chosen, func(value string) { host.Change(func(s *settings.Settings) { set(s, value) }) })
	}
	speed := rules.Option{ID: "speed", Title: "Speed", Help: "How long pieces take to move, and the table waits after a card, a roll or a bot's move."}
	for _, s := range settings.Speeds {
		speed.Values = append(speed.Values, rules.Value{ID: string(s), Title: words.Capital(string(s))})
	}
	offer(speed, string(now.Speed), func(s *settings.Settings, value string) { s.Speed = settings.Speed(value) })

	const system = "system"
	motion := rules.Option{ID: "motion", Title: "Animation", Help: "Without it nothing slides, tumbles or pulses, and changes are only ringed.",
		Values: []rules.Value{{ID: system, Title: "As the system prefers"}, {ID: "on", Title: "On"}, {ID: "off", Title: "Off"}}}
	offer(motion, cmp.Or(now.Motion, system), func(s *settings.Settings, value string) { s.Motion = strings.TrimPrefix(value, system) })

	paper, delivered := rules.Option{ID: "front-pages", Title: "Front pages", Help: "The news of each game turn, at its end. The menu has them all in any case.",
		Values: []rules.Value{{ID: "on", Title: "After each turn"}, {ID: "off", Title: "Only when I ask"}}}, "on"
	if now.NoFrontPages {
		delivered = "off"
	}
	offer(paper, delivered, func(s *settings.Settings, value string) { s.NoFrontPages = value == "off" })

	chances, shown := rules.Option{ID: "chances", Title: "Chance to win", Help: "A bar with the coach's odds, by what you know. It counts as a hint, so the game is not rated.",
		Values: []rules.Value{{ID: "off", Title: "Hidden"}, {ID: "on", Title: "Shown"}}}, "off"
	if now.ShowChances {
		shown = "on"
	}
	offer(chances, shown, func(s *settings.Settings, value string) { s.ShowChances = value == "on" })

	size := rules.Option{ID: "size", Title: "Interface size", Help: "When the table no longer fits, its panels become sheets."}
	sizes := sizesUpTo(int(100 * host.Stage().LargestSize()))
	if largest := slices.Max(sizes); largest < settings.LargestSize {
		size.Help += fmt.Sprintf(" This screen has room for %d%%; the map zooms further.", largest)
	}
	for _, percent := range sizes {
		size.Values = append(size.Values, rules.Value{ID: strconv.Itoa(percent), Title: fmt.Sprint(percent, "%")})
	}
	offer(size, strconv.Itoa(nearest(sizes, now.Percent())), func(s *settings.Settings, value string) { s.Size, _ = strconv.Atoi(value) })

	sound, chosen := rules.Option{ID: "sound", Title: "Sound", Help: "Quiet notes for cards, dice, pieces and your turn.",
		Values: []rules.Value{{ID: "on", Title: "On"}, {ID: "off", Title: "Muted"}}}, "on"
	if now.Muted {
		chosen = "off"
	}
	offer(sound, chosen, func(s *settings.Settings, value string) { s.Muted = value == "off" })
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
	{"Z, Ctrl+Z", "Undo"},
	{"H", "Show or hide a hint"},
	{"C", "Show or hide the chances to win"},
	{"O", "Show or hide the odds"},
	{"V", "Next overlay on the map"},
	{"R", "What has happened since your last move"},
	{"N", "The newspaper: where things stand"},
	{"S", "Standing orders"},
	{"L", "The card and the log, on a small screen"},
	{"M", "Mute"},
}

// BuildControls lists the keys and the gestures. It starts with those of the device in use.
func BuildControls(host screen.Host, n *ui.Node, area *ui.Rect) {
	first, second := buildKeyHelp, buildTouchHelp
	if host.Stage().Device().Touch {
		first, second = second, first
	}
	first(n, area)
	second(n, area)
}

func buildKeyHelp(n *ui.Node, area *ui.Rect) {
	forms.Section(n, area, "Keyboard")
	for _, row := range keyHelp {
		line := n.Add(&ui.Node{Name: row[0] + ": " + row[1]})
		line.Label(ui.Box(area.X, area.Y, 80, forms.Help.Leading()), ui.Left, ui.Bold.At(12.5, ui.Bright), row[0])
		area.CutTop(line.Text(area.X+88, area.Y, forms.Help.Wrap(row[1], area.W-88)) + 2)
	}
}

func buildTouchHelp(n *ui.Node, area *ui.Rect) {
	forms.Section(n, area, "Touch")
	signs.Note(n, area, "Tap", "Choose something, or learn why you cannot.")
	signs.Note(n, area, "Press and hold", "Read about anything, with its odds, without choosing it.")
	signs.Note(n, area, "Drag and pinch", "Move about the map, and zoom.")
}

// sizesUpTo lists sizes of the interface, in percent, that all differ on a screen with room for so much.
func sizesUpTo(most int) []int {
	const leastStep = 5
	sizes := slices.DeleteFunc([]int{settings.SmallestSize, 100, 110, 125, 150}, func(size int) bool { return size > 100 && size > most-leastStep })
	if most >= 100+leastStep {
		sizes = append(sizes, min(most, settings.LargestSize))
	}
	return sizes
}

func nearest(sizes []int, wanted int) int {
	distance := func(size int) int { return max(size-wanted, wanted-size) }
	return slices.MinFunc(sizes, func(a, b int) int { return distance(a) - distance(b) })
}
