package direct

import (
	"reflect"
	"strings"
	"testing"

	"brinkmanship/engine/remote"
)

// offered is in the form that browsers write, with addresses that are kept for examples.
var offered = strings.Join([]string{
	"v=0", "o=- 46117 2 IN IP4 127.0.0.1", "s=-", "t=0 0", "a=group:BUNDLE 0", "m=application 9 UDP/DTLS/SCTP webrtc-datachannel",
	"a=candidate:2 1 udp 1677729535 203.0.113.7 61000 typ srflx raddr 0.0.0.0 rport 0 generation 0",
	"a=candidate:1 1 UDP 2113937151 5e0c7e4a-0d0b-4a5e-8f0a-1b2c3d4e5f60.local 50000 typ host generation 0 network-cost 999",
	"a=candidate:3 1 tcp 1518280447 192.0.2.9 9 typ host tcptype active",
	"a=ice-ufrag:aB+/", "a=ice-pwd:0123456789abcdefghijklmn",
	"a=fingerprint:sha-256 " + strings.Repeat("0A:", 31) + "FF", "a=setup:actpass", "a=mid:0", "",
}, "\r\n")

func sample(t testing.TB) Invitation {
	offer, err := ReadSDP(offered)
	if err != nil {
		t.Fatal(err)
	}
	place := Place{Site: "https://example.org/games/", Game: remote.NewGameID(), Token: remote.NewToken(), Caption: "Cold War · China"}
	return Invitation{Place: place, STUN: "stun:example.org:3478", Offer: offer}
}

func TestALinkCarriesAllThatABrowserNeeds(t *testing.T) {
	sent := sample(t)
	link := sent.Link()
	// Mail breaks long lines.
	got, err := ParseInvitation(" " + link[:100] + "\r\n" + link[100:] + "\n")
	if err != nil || !reflect.DeepEqual(got, sent) {
		t.Fatalf("%+v came back as %+v, %v", sent, got, err)
	}
	wantLines := []string{
		"candidate:1 1 udp 2113937151 5e0c7e4a-0d0b-4a5e-8f0a-1b2c3d4e5f60.local 50000 typ host",
		"candidate:2 1 udp 1677729535 203.0.113.7 61000 typ srflx raddr 0.0.0.0 rport 0",
	}
	if lines := got.Offer.CandidateLines(); !reflect.DeepEqual(lines, wantLines) {
		t.Errorf("the candidates are %q", lines)
	}
	for line := range strings.Lines(offered) {
		if (strings.HasPrefix(line, "a=ice") || strings.HasPrefix(line, "a=finger")) && !strings.Contains(got.Offer.SDP(Starts), line) {
			t.Errorf("the description has lost %q", line)
		}
	}
	reply := Reply{To: sent.Offer.User, Answer: sent.Offer}
	if got, err := ParseReply(reply.Link(sent.Site)); err != nil || !reflect.DeepEqual(got, reply) {
		t.Errorf("the reply came back as %+v, %v", got, err)
	}
}

func TestABadLinkSaysWhatIsWrong(t *testing.T) {
	link := sample(t).Link()
	for cut := strings.Index(link, "=") + 1; cut < len(link); cut++ {
		if _, err := ParseInvitation(link[:cut]); err != errDamaged {
			t.Fatalf("cut to %d letters, it gives %v", cut, err)
		}
	}
	smuggling, elsewhere := sample(t), sample(t)
	smuggling.Offer.Password, elsewhere.STUN = "x\r\nm=video 9", "https://example.org/"
	for _, bad := range []Invitation{smuggling, elsewhere} {
		if _, err := ParseInvitation(bad.Link()); err != errDamaged {
			t.Errorf("%+v gives %v", bad, err)
		}
	}
	if _, err := ParseReply(link); err == nil || !strings.Contains(err.Error(), "the invitation itself") {
		t.Errorf("an invitation, as a reply, gives %v", err)
	}
	if _, err := ParseReply(ReplyMark + encodeFields([]string{"2", "9.0.0", "anything"})); err == nil || !strings.Contains(err.Error(), "9.0.0 (protocol 2)") {
		t.Errorf("another version's reply gives %v", err)
	}
}

func FuzzLinks(f *testing.F) {
	f.Add(sample(f).Link(), "host 192.0.2.1 9 1", "password")
	f.Add(ReplyMark+"AAAAAA", "relay a\nb 9 1", "\r\n")
	f.Fuzz(func(t *testing.T, text, candidate, password string) {
		_, _ = ParseInvitation(text)
		_, _ = ParseReply(text)
		// A checksum is no guard against a link that was made by hand.
		reply, err := ParseReply(ReplyMark + pack([]string{"to", "user", password, strings.Repeat("f", fingerprintSize), candidate}))
		if err != nil {
			return
		}
		if strings.Count(reply.Answer.SDP(Waits), "\n") != strings.Count(Description{}.SDP(Waits), "\n") || strings.ContainsAny(reply.Answer.CandidateLines()[0], "\r\n") {
			t.Errorf("%+v adds lines to the description", reply)
		}
	})
}

func TestServersAreReadAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]string{
		"": "", " Example.org:3478 ": "stun:example.org:3478", "stun://example.org": "stun:example.org", "stun:[2001:db8::1]:19": "stun:[2001:db8::1]:19",
		"turn:example.org": "refused", "https://example.org": "refused", "example org": "refused", "stun:": "refused",
	} {
		if got, err := ParseSTUN(typed); err == nil && got != want || err != nil && want != "refused" {
			t.Errorf("%q gives %q, %v", typed, got, err)
		}
	}
	if got, err := ParseTURN("turns:example.org:443?transport=tcp"); got != "turns:example.org:443?transport=tcp" {
		t.Errorf("a TURN server over TLS gives %q, %v", got, err)
	}
}

func TestTheReasonForAFailureFollowsTheAddresses(t *testing.T) {
	with := func(kinds ...CandidateKind) (d Description) {
		for _, kind := range kinds {
			d.Candidates = append(d.Candidates, Candidate{Kind: kind})
		}
		return d
	}
	stun, turn := Servers{STUN: "stun:example.org"}, Servers{TURN: "turn:example.org"}
	for want, got := range map[string]string{
		"only on the same network":          whyApart(with(Local), with(Local), Servers{}),
		"stun:example.org gave no public":   whyApart(with(Local), with(Local), stun),
		"turn:example.org did not answer":   whyApart(with(Local, Public), with(Local), turn),
		"other browser got no public":       whyApart(with(Public), with(Local), stun),
		"A TURN server would pass the game": whyApart(with(Public), with(Public), stun),
		"even by way of the TURN server":    whyApart(with(Public), with(Relayed), stun),
	} {
		if !strings.Contains(got, want) {
			t.Errorf("%q lacks %q", got, want)
		}
	}
}
