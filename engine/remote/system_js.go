package remote

import (
	"context"
	"errors"
	"syscall/js"
)

// Go's own cryptography and HTTP would add megabytes to the program, so the browser's are used.

func randomBytes(n int) []byte {
	data := make([]byte, n)
	js.CopyBytesToGo(data, js.Global().Get("crypto").Call("getRandomValues", js.Global().Get("Uint8Array").New(n)))
	return data
}

// socket is a WebSocket that lasts as long as its context.
type socket struct {
	value js.Value
	// arrived holds what has not been read, and stirred is signalled after each of the socket's events.
	arrived []string
	stirred chan struct{}
}

// A WebSocket's readyState.
const (
	stateConnecting = iota
	stateOpen
)

// Dial calls the host.
func (a Address) Dial(ctx context.Context) (opened Socket, err error) {
	defer func() {
		if recover() != nil {
			opened, err = nil, errors.New("the browser refuses it, as it does when a secure page calls a host without a certificate")
		}
	}()
	s := &socket{value: js.Global().Get("WebSocket").New(a.Socket()), stirred: make(chan struct{}, 1)}
	listener := js.FuncOf(func(_ js.Value, args []js.Value) any {
		if data := args[0].Get("data"); data.Type() == js.TypeString {
			s.arrived = append(s.arrived, data.String())
		}
		select {
		case s.stirred <- struct{}{}:
		default:
		}
		return nil
	})
	value := s.value
	listen := func(handler any) {
		for _, event := range []string{"onopen", "onmessage", "onclose"} {
			value.Set(event, handler)
		}
	}
	listen(listener)
	context.AfterFunc(ctx, func() {
		listen(nil)
		value.Call("close")
		listener.Release()
	})
	for s.state() == stateConnecting && s.wait(ctx) {
	}
	if s.state() != stateOpen {
		return nil, errors.New("nothing answers")
	}
	return s, nil
}

func (s *socket) state() int { return s.value.Get("readyState").Int() }

// wait reports whether an event came before the context ended.
func (s *socket) wait(ctx context.Context) bool {
	select {
	case <-s.stirred:
		return true
	case <-ctx.Done():
		return false
	}
}

func (s *socket) Read(ctx context.Context, _ int) ([]byte, error) {
	for len(s.arrived) == 0 {
		if s.state() != stateOpen || !s.wait(ctx) {
			return nil, ErrClosed
		}
	}
	data := []byte(s.arrived[0])
	s.arrived = s.arrived[1:]
	return data, nil
}

func (s *socket) Write(_ context.Context, data []byte) error {
	if s.state() != stateOpen {
		return ErrClosed
	}
	s.value.Call("send", string(data))
	return nil
}

func (s *socket) Close() { s.value.Call("close") }
