//go:build !js

package sound

import (
	"bytes"
	"slices"

	"github.com/ebitengine/oto/v3"
)

// Speaker plays through the system's sound device. The zero value is ready; a program may use only one.
// Ebitengine's own audio would end the game on a machine without a device.
type Speaker struct {
	opened  bool
	context *oto.Context
	ready   chan struct{}
	// playing keeps the players from being collected before they end.
	playing []*oto.Player
}

// Play starts a sound. It does nothing while the device is opening, or if there is none.
func (p *Speaker) Play(s Sound) {
	if !p.opened {
		p.opened = true
		context, ready, err := oto.NewContext(&oto.NewContextOptions{SampleRate: rate, ChannelCount: 1, Format: oto.FormatFloat32LE})
		if err == nil {
			p.context, p.ready = context, ready
		}
	}
	select {
	case <-p.ready:
		if p.context.Err() == nil {
			player := p.context.NewPlayer(bytes.NewReader(s.encode()))
			player.Play()
			p.playing = append(slices.DeleteFunc(p.playing, func(old *oto.Player) bool { return !old.IsPlaying() }), player)
		}
	default:
	}
}
