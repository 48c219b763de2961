package direct

import (
	"cmp"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Description is all that a browser must be told in order to reach another. It is the few parts of
// an SDP text that vary, so that a link stays short enough for a QR code, and nothing else can be smuggled in.
type Description struct {
	User, Password string
	// Fingerprint is the SHA-256 hash of the browser's certificate, by which the other knows that nobody is in between.
	Fingerprint string
	Candidates  []Candidate
}

// Candidate is a UDP address at which a browser may be reached.
type Candidate struct {
	Kind     CandidateKind
	Address  string
	Port     int
	Priority int64
}

// CandidateKind says where an address came from, in the words of SDP.
type CandidateKind string

// The kinds of candidate.
const (
	Local   CandidateKind = "host"
	Public  CandidateKind = "srflx"
	Relayed CandidateKind = "relay"
)

const (
	fingerprintSize = 32
	// mostOfKind bounds the candidates of each kind, of which a computer with many networks has dozens.
	mostOfKind = 4
)

// ReadSDP takes a description from what a browser has written.
func ReadSDP(sdp string) (d Description, err error) {
	for line := range strings.Lines(sdp) {
		switch name, value, _ := strings.Cut(strings.TrimSpace(line), ":"); name {
		case "a=ice-ufrag":
			d.User = value
		case "a=ice-pwd":
			d.Password = value
		case "a=fingerprint":
			if digits, ok := strings.CutPrefix(strings.ToLower(value), "sha-256 "); ok {
				hash, _ := hex.DecodeString(strings.ReplaceAll(digits, ":", ""))
				d.Fingerprint = string(hash)
			}
		case "a=candidate":
			// The fields are a foundation, a component, a protocol, a priority, an address, a port, "typ" and a kind.
			if f := strings.Fields(value); len(f) >= 8 && f[1] == "1" && strings.EqualFold(f[2], "udp") {
				if c, ok := readCandidate(f[7], f[4], f[5], f[3]); ok {
					d.Candidates = append(d.Candidates, c)
				}
			}
		}
	}
	slices.SortStableFunc(d.Candidates, func(a, b Candidate) int { return cmp.Compare(b.Priority, a.Priority) })
	counts := map[CandidateKind]int{}
	d.Candidates = slices.DeleteFunc(d.Candidates, func(c Candidate) bool { counts[c.Kind]++; return counts[c.Kind] > mostOfKind })
	if !d.sound() {
		return Description{}, errors.New("its description of itself lacks a password or a SHA-256 fingerprint")
	}
	return d, nil
}

const alphanumerics = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

// isWord reports whether a text is short, and has nothing but letters, digits and some other signs.
func isWord(text, signs string) bool {
	return text != "" && len(text) <= longestField && strings.Trim(text, alphanumerics+signs) == ""
}

func readCandidate(kind, address, port, priority string) (c Candidate, ok bool) {
	portNumber, badPort := strconv.ParseUint(port, 10, 16)
	rank, badPriority := strconv.ParseUint(priority, 10, 32)
	c = Candidate{CandidateKind(kind), address, int(portNumber), int64(rank)}
	return c, badPort == nil && badPriority == nil && isWord(address, ".:-") && slices.Contains([]CandidateKind{Local, Public, Relayed}, c.Kind)
}

func (d Description) sound() bool {
	return isWord(d.User, "+/") && isWord(d.Password, "+/") && len(d.Fingerprint) == fingerprintSize
}

func (d Description) has(kind CandidateKind) bool {
	return slices.ContainsFunc(d.Candidates, func(c Candidate) bool { return c.Kind == kind })
}

// Handshake is a browser's part in securing the connection, in the words of SDP.
type Handshake string

// The inviter starts, once it has the reply. A guest that started would have slowed its tries to one a minute by then.
const (
	Starts Handshake = "active"
	Waits  Handshake = "passive"
)

// SDP writes the description out again, without its candidates.
func (d Description) SDP(part Handshake) string {
	return strings.Join([]string{
		"v=0", "o=- 1 1 IN IP4 0.0.0.0", "s=-", "t=0 0", "a=group:BUNDLE 0",
		"m=application 9 UDP/DTLS/SCTP webrtc-datachannel", "c=IN IP4 0.0.0.0", "a=mid:0",
		"a=ice-ufrag:" + d.User, "a=ice-pwd:" + d.Password, "a=ice-options:trickle",
		"a=fingerprint:sha-256 " + strings.ReplaceAll(fmt.Sprintf("% X", d.Fingerprint), " ", ":"),
		"a=setup:" + string(part), "a=sctp-port:5000", "a=max-message-size:65536", "",
	}, "\r\n")
}

// CandidateLines writes out its candidates.
func (d Description) CandidateLines() (lines []string) {
	for i, c := range d.Candidates {
		line := fmt.Sprintf("candidate:%d 1 udp %d %s %d typ %s", i+1, c.Priority, c.Address, c.Port, c.Kind)
		if c.Kind != Local {
			line += " raddr 0.0.0.0 rport 0"
		}
		lines = append(lines, line)
	}
	return lines
}

func (d Description) fields() []string {
	fields := []string{d.User, d.Password, d.Fingerprint}
	for _, c := range d.Candidates {
		fields = append(fields, fmt.Sprint(c.Kind, " ", c.Address, " ", c.Port, " ", c.Priority))
	}
	return fields
}

func descriptionOf(fields []string) (Description, bool) {
	if len(fields) < 3 || len(fields) > 3+3*mostOfKind {
		return Description{}, false
	}
	d := Description{User: fields[0], Password: fields[1], Fingerprint: fields[2]}
	for _, field := range fields[3:] {
		f := strings.Fields(field)
		if len(f) != 4 {
			return Description{}, false
		}
		c, ok := readCandidate(f[0], f[1], f[2], f[3])
		if !ok {
			return Description{}, false
		}
		d.Candidates = append(d.Candidates, c)
	}
	return d, d.sound()
}
