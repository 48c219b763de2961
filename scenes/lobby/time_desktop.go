//go:build !js

package lobby

import "time"

func localTime(t time.Time) time.Time { return t.Local() }
