package session

import "slices"

// Comfort is the settings that suit the screen and its sounds to a person. The zero value holds the defaults.
type Comfort struct {
	// Size is that of the interface, in percent.
	Size  int  `json:"size,omitempty"`
	Muted bool `json:"muted,omitempty"`
	// Motion is "on" or "off", or empty to follow the system's preference.
	Motion string `json:"motion,omitempty"`
}

// Sizes lists the sizes of the interface, in percent.
var Sizes = []int{90, 100, 125, 150, 200}

// Percent is the size of the interface.
func (c Comfort) Percent() int {
	if slices.Contains(Sizes, c.Size) {
		return c.Size
	}
	return 100
}

// Moves reports whether things may move on a system that does or does not ask for less motion.
func (c Comfort) Moves(reduced bool) bool { return c.Motion == "on" || c.Motion != "off" && !reduced }
