package lobby

import (
	"syscall/js"
	"time"
)

// localTime asks the browser for the zone's offset at that moment. Go knows only the one at which the page loaded.
func localTime(t time.Time) time.Time {
	minutesBehind := js.Global().Get("Date").New(t.UnixMilli()).Call("getTimezoneOffset").Int()
	return t.In(time.FixedZone("", -60*minutesBehind))
}
