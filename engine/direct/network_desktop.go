//go:build !js

package direct

// SystemNetwork is nil, since only a browser has WebRTC.
func SystemNetwork() Network { return nil }
