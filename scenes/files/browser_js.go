package files

import (
	"errors"
	"strings"
	"syscall/js"

	"brinkmanship/scenes/screen"
)

// Inbox collects the files that are dropped on the page or picked.
type Inbox struct {
	picker  js.Value
	arrived []Arrival
}

func element(tag string) js.Value { return js.Global().Get("document").Call("createElement", tag) }

// Listen starts to take files.
func (in *Inbox) Listen() {
	on := func(target js.Value, event string, handle func(e js.Value)) {
		target.Call("addEventListener", event, js.FuncOf(func(_ js.Value, args []js.Value) any {
			// The browser would leave the page to show the file.
			args[0].Call("preventDefault")
			args[0].Call("stopPropagation")
			handle(args[0])
			return nil
		}), true)
	}
	on(js.Global(), "dragover", func(js.Value) {})
	on(js.Global(), "drop", func(e js.Value) { in.read(e.Get("dataTransfer").Get("files")) })

	in.picker = element("input")
	in.picker.Set("type", "file")
	in.picker.Set("id", "file-picker")
	in.picker.Set("hidden", true)
	js.Global().Get("document").Get("body").Call("append", in.picker)
	on(in.picker, "change", func(js.Value) {
		in.read(in.picker.Get("files"))
		// Otherwise picking the same file again would be no change.
		in.picker.Set("value", "")
	})
}

// Pick opens the browser's picker for files with some extensions, such as ".toml". A file that is chosen arrives later.
func (in *Inbox) Pick(_ screen.Host, _ string, extensions ...string) {
	in.picker.Set("accept", strings.Join(extensions, ","))
	// WebKit honours a click on the picker only within the player's own gesture, and this runs a frame later.
	js.Global().Get("brinkmanshipPage").Call("showPicker", in.picker)
}

func (in *Inbox) read(list js.Value) {
	if list.Length() > mostDropped {
		in.arrived = append(in.arrived, Arrival{Err: errTooMany})
		return
	}
	for i := range list.Length() {
		file := list.Index(i)
		arrive := func(data []byte, err error) {
			a := arrival(file.Get("name").String(), data, err)
			in.arrived = append(in.arrived, a)
			js.Global().Get("brinkmanshipInput").Call("wake")
		}
		if err := checkSize(file.Get("name").String(), int64(file.Get("size").Float())); err != nil {
			arrive(nil, err)
			continue
		}
		var settled js.Func
		settled = js.FuncOf(func(_ js.Value, args []js.Value) any {
			settled.Release()
			if !args[0].InstanceOf(js.Global().Get("ArrayBuffer")) {
				arrive(nil, errors.New("the browser cannot read it; it may be a folder"))
				return nil
			}
			bytes := js.Global().Get("Uint8Array").New(args[0])
			data := make([]byte, bytes.Length())
			js.CopyBytesToGo(data, bytes)
			arrive(data, nil)
			return nil
		})
		file.Call("arrayBuffer").Call("then", settled, settled)
	}
}

// Take returns the files that have arrived since the last call.
func (in *Inbox) Take() []Arrival {
	arrived := in.arrived
	in.arrived = nil
	return arrived
}

// Deliver hands a file to the browser to keep.
func Deliver(host screen.Host, f File) {
	const longEnough = 60_000
	bytes := js.Global().Get("Uint8Array").New(len(f.Data))
	js.CopyBytesToJS(bytes, f.Data)
	urls := js.Global().Get("URL")
	address := urls.Call("createObjectURL", js.Global().Get("Blob").New([]any{bytes}, map[string]any{"type": "application/octet-stream"}))
	link := element("a")
	link.Set("href", address)
	link.Set("download", f.Name)
	link.Call("click")
	js.Global().Call("setTimeout", urls.Get("revokeObjectURL").Call("bind", urls, address), longEnough)
	host.Tell("Your browser is downloading " + f.Name + ".")
}
