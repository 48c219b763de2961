package direct

import (
	"fmt"
	"slices"
	"strings"
)

// Servers are those that help two browsers to meet. With none, no third computer is contacted.
type Servers struct {
	// STUN tells a browser its public address, and TURN passes on what two cannot send each other directly.
	STUN, TURN string
	// User and Password are for the TURN server. They go into no link.
	User, Password string
}

// ParseSTUN reads the address of a STUN server as a player would type it. It may be empty.
func ParseSTUN(text string) (string, error) { return parseServer(text, "stun") }

// ParseTURN does the same for a TURN server.
func ParseTURN(text string) (string, error) {
	return parseServer(text, "turn", "?transport=udp", "?transport=tcp")
}

func parseServer(text, kind string, endings ...string) (string, error) {
	text = strings.TrimSpace(text)
	if text == "" {
		return "", nil
	}
	scheme, rest, _ := strings.Cut(strings.ToLower(text), ":")
	if !slices.Contains([]string{"stun", "stuns", "turn", "turns", "http", "https"}, scheme) {
		scheme, rest = kind, strings.ToLower(text)
	}
	rest = strings.TrimPrefix(rest, "//")
	place := rest
	for _, ending := range endings {
		place = strings.TrimSuffix(place, ending)
	}
	const longest = 200
	if !strings.HasPrefix(scheme, kind) || !isWord(place, ".:-[]") || len(rest) > longest {
		return "", fmt.Errorf("%.60q is not the address of a %s server, such as %s:example.org:3478", text, strings.ToUpper(kind), kind)
	}
	return scheme + ":" + rest, nil
}

// ForGuest returns those with which to answer an invitation.
func (s Servers) ForGuest(i Invitation) Servers {
	if s.STUN == "" {
		s.STUN = i.STUN
	}
	return s
}

// Any reports whether there is one.
func (s Servers) Any() bool { return s.STUN != "" || s.TURN != "" }

// silent says which of the servers gave a browser no address, or is "".
func (s Servers) silent(own Description) string {
	switch {
	case s.TURN != "" && !own.has(Relayed):
		return fmt.Sprintf("The TURN server %s did not answer, or refused the user name and password.", s.TURN)
	case s.STUN != "" && !own.has(Public):
		return fmt.Sprintf("The STUN server %s gave no public address.", s.STUN)
	}
	return ""
}

// whyApart says why two browsers have not met, as far as their addresses show it.
func whyApart(own, other Description, servers Servers) string {
	reachable := func(d Description) bool { return d.has(Public) || d.has(Relayed) }
	switch silent := servers.silent(own); {
	case silent != "":
		return silent
	case !reachable(own) && !reachable(other):
		return "Neither browser knows a public address of its own, so they can meet only on the same network. A STUN server would give them one."
	case own.has(Relayed) || other.has(Relayed):
		return "Nothing came through, even by way of the TURN server."
	case !reachable(other):
		return "The other browser got no public address. Its network may block the STUN server."
	}
	return "The networks between you allow no direct path, as is common on mobile and office networks. A TURN server would pass the game on."
}
