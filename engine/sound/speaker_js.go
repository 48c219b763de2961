package sound

import (
	"syscall/js"
	"time"
)

// restAfter is longer than any sound. A context that runs takes processor time even in silence.
const restAfter = 4 * time.Second

// Speaker plays through the browser. The zero value is ready.
type Speaker struct {
	context js.Value
	rest    *time.Timer
}

// Play starts a sound. It does nothing until the page has been touched, since browsers allow none before.
func (p *Speaker) Play(s Sound) {
	maker, activation := js.Global().Get("AudioContext"), js.Global().Get("navigator").Get("userActivation")
	if !maker.Truthy() || activation.Truthy() && !activation.Get("hasBeenActive").Bool() {
		return
	}
	if p.context.IsUndefined() {
		p.context = maker.New()
		p.rest = time.AfterFunc(restAfter, func() { p.context.Call("suspend") })
	}
	p.context.Call("resume")
	p.rest.Reset(restAfter)
	data := s.encode()
	buffer := p.context.Call("createBuffer", 1, len(data)/4, rate)
	samples := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(samples, data)
	buffer.Call("copyToChannel", js.Global().Get("Float32Array").New(samples.Get("buffer")), 0)
	source := p.context.Call("createBufferSource")
	source.Set("buffer", buffer)
	source.Call("connect", p.context.Get("destination"))
	source.Call("start")
}
