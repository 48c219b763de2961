//go:build !js

package friends

import (
	"github.com/hajimehoshi/ebiten/v2"

	"brinkmanship/engine/remote"
)

func nearestHost() remote.Address { return remote.UsualAddress }

func servedByHost() bool { return false }

func setTitle(title string) { ebiten.SetWindowTitle(title) }

// A window never rests or loses its frames, and has no notifications.

func wake()                       {}
func pageHidden() bool            { return false }
func canOfferNotifications() bool { return false }
func askToNotify()                {}
func notify(_, _ string)          {}
