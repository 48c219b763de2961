package direct

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"syscall/js"

	"brinkmanship/engine/promise"
	"brinkmanship/engine/remote"
)

// SystemNetwork is the browser's WebRTC, through wasm/peers.js.
func SystemNetwork() Network { return browser{} }

type browser struct{}

func peers() js.Value { return js.Global().Get("brinkmanshipPeers") }

func list(texts []string) (all []any) {
	for _, text := range texts {
		all = append(all, text)
	}
	return all
}

// open starts a peer, and has it describe itself by one of its methods.
func open(servers Servers, method string, arguments ...any) (Peer, Description, error) {
	if !js.Global().Get("RTCPeerConnection").Truthy() {
		return nil, Description{}, errors.New("this browser has no WebRTC, or it is switched off")
	}
	var named []any
	if servers.STUN != "" {
		named = append(named, map[string]any{"urls": servers.STUN})
	}
	if servers.TURN != "" {
		named = append(named, map[string]any{"urls": servers.TURN, "username": servers.User, "credential": servers.Password})
	}
	value, err := promise.Await(peers().Call("open", named))
	if err != nil {
		return nil, Description{}, fmt.Errorf("the browser refuses to start a connection (%w)", err)
	}
	var own Description
	sdp, err := promise.Await(value.Call(method, arguments...))
	if err == nil {
		own, err = ReadSDP(sdp.String())
	}
	if err != nil {
		value.Call("close")
		return nil, own, fmt.Errorf("the browser cannot prepare a connection (%w)", err)
	}
	return peer{value}, own, nil
}

func (browser) Offer(servers Servers) (Peer, Description, error) {
	// It leaves room for the longest burst of messages that a referee takes.
	const mostUnread = 64 * remote.LargestMessage
	return open(servers, "offer", mostUnread)
}

func (browser) Answer(offer Description, servers Servers) (Peer, Description, error) {
	return open(servers, "answer", offer.SDP(Starts), list(offer.CandidateLines()))
}

func (browser) Listen(take func(string) bool) {
	peers().Call("listen", js.FuncOf(func(_ js.Value, args []js.Value) any { return take(args[0].String()) }))
}

func (browser) Pass(reply string) bool {
	taken, err := promise.Await(peers().Call("pass", reply))
	return err == nil && taken.Truthy()
}

func (browser) Code(text string) (code Code, err error) {
	rows, err := promise.Await(peers().Call("code", text))
	for i := 0; err == nil && i < rows.Length(); i++ {
		code = append(code, rows.Index(i).String())
	}
	return code, err
}

func (browser) Wake() { js.Global().Get("brinkmanshipInput").Call("wake") }

type peer struct{ value js.Value }

// keepTime starts once there is a guest. Go runs its timers that are due whenever it is called, so the call need do nothing.
var keepTime = sync.OnceFunc(func() {
	// A browser that refuses a worker only makes the bots of a hidden tab slower.
	defer func() { _ = recover() }()
	peers().Call("keepTime", js.FuncOf(func(js.Value, []js.Value) any { return nil }))
})

func (p peer) Complete(answer Description) error {
	keepTime()
	_, err := promise.Await(p.value.Call("complete", answer.SDP(Waits), list(answer.CandidateLines())))
	return err
}

func (p peer) Meet() bool {
	met, err := promise.Await(p.value.Call("meeting"))
	return err == nil && met.Truthy()
}

func (p peer) Dial(ctx context.Context) (opened remote.Socket, err error) {
	defer func() {
		if recover() != nil {
			opened, err = nil, remote.ErrClosed
		}
	}()
	value := p.value.Call("dial", remote.LargestReply)
	if !value.Truthy() {
		return nil, errors.New("the path to it is down")
	}
	s := socket{value}
	context.AfterFunc(ctx, s.Close)
	return s, nil
}

func (p peer) Accept() (remote.Socket, error) {
	value, err := promise.Await(p.value.Call("accept"))
	if err != nil || !value.Truthy() {
		return nil, remote.ErrClosed
	}
	return socket{value}, nil
}

func (p peer) Close()       { p.value.Call("close") }
func (p peer) Closed() bool { return p.value.Get("closed").Bool() }

type socket struct{ value js.Value }

// call waits for one of the socket's methods, whose answer is not truthy if it has been closed.
func (s socket) call(ctx context.Context, method string, argument any) (js.Value, error) {
	defer context.AfterFunc(ctx, s.Close)()
	result, err := promise.Await(s.value.Call(method, argument))
	if err == nil && !result.Truthy() {
		err = remote.ErrClosed
	}
	return result, err
}

func (s socket) Read(ctx context.Context, most int) ([]byte, error) {
	message, err := s.call(ctx, "read", most)
	if err != nil {
		return nil, err
	}
	data := make([]byte, min(message.Length(), most+1))
	js.CopyBytesToGo(data, message)
	return data, nil
}

func (s socket) Write(ctx context.Context, data []byte) error {
	message := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(message, data)
	_, err := s.call(ctx, "write", message)
	return err
}

func (s socket) Close() { s.value.Call("close") }
