package friends

import (
	"syscall/js"

	"brinkmanship/engine/remote"
)

// wake ends the page's rest between frames.
func wake() { js.Global().Get("brinkmanshipInput").Call("wake") }

// nearestHost is where the page came from, which is a host unless it only serves files.
func nearestHost() remote.Address {
	address, err := remote.ParseAddress(js.Global().Get("URL").New(".", js.Global().Get("location").Get("href")).Get("href").String())
	if err != nil {
		return remote.UsualAddress
	}
	return address
}

// servedByHost reports whether the page came with a host's header. A browser shows that only on a secure page.
func servedByHost() bool {
	loads := js.Global().Get("performance").Call("getEntriesByType", "navigation")
	if loads.Length() == 0 || !loads.Index(0).Get("serverTiming").Truthy() {
		return false
	}
	timings := loads.Index(0).Get("serverTiming")
	for i := range timings.Length() {
		if timings.Index(i).Get("name").String() == remote.HostSign {
			return true
		}
	}
	return false
}

func setTitle(title string) { js.Global().Get("document").Set("title", title) }

func pageHidden() bool { return js.Global().Get("document").Get("hidden").Bool() }

func permissionIs(answer string) bool {
	notification := js.Global().Get("Notification")
	return notification.Truthy() && notification.Get("permission").String() == answer
}

func canOfferNotifications() bool { return permissionIs("default") }

func askToNotify() { js.Global().Get("Notification").Call("requestPermission") }

func notify(title, text string) {
	// Phones refuse a notification from a page. The title and the sound remain.
	defer func() { _ = recover() }()
	if permissionIs("granted") {
		js.Global().Get("Notification").New(title, map[string]any{"body": text, "tag": text})
	}
}
