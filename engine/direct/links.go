package direct

import (
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"

	"brinkmanship/engine/remote"
	"brinkmanship/engine/version"
	"brinkmanship/engine/words"
)

// What follows these in a link is sent to no server.
const (
	InvitationMark = "#invite="
	ReplyMark      = "#reply="
)

// LongestLink is more than the letters of any link that is made here, with an address of a usual length.
const LongestLink = 4000

// IsLink reports whether what follows the path of a page's address leads to a game with friends, of either kind.
func IsLink(fragment string) bool {
	return slices.ContainsFunc([]string{remote.LinkMark, InvitationMark, ReplyMark}, func(mark string) bool { return strings.HasPrefix(fragment, mark) })
}

// Place is what an invitation is to.
type Place struct {
	// Site is where the inviter's page came from.
	Site remote.Address
	Game remote.GameID
	// Token is an invitation to a seat, or the spectators'. For a friend who has a seat already, there is only its Keyhole.
	Token   remote.Token
	Keyhole remote.Keyhole
	// Caption names the game and the seat.
	Caption string
}

// Invitation is what the inviter sends. It works once, and only while the tab that made it stays open.
type Invitation struct {
	Place
	// STUN is the inviter's server, for a guest who has none. Relay names the TURN server, if any, through which the inviter can be reached.
	STUN, Relay string
	Offer       Description
}

// Reply is what the guest sends back.
type Reply struct {
	// To is the user name in the offer that it answers.
	To     string
	Answer Description
}

// Link writes the invitation out.
func (i Invitation) Link() string {
	head := []string{string(i.Game), string(i.Token), string(i.Keyhole), i.Caption, i.STUN, i.Relay}
	return string(i.Site) + InvitationMark + pack(append(head, i.Offer.fields()...))
}

// Link writes the reply out, so that it leads to the inviter's site.
func (r Reply) Link(site remote.Address) string {
	return string(site) + ReplyMark + pack(append([]string{r.To}, r.Answer.fields()...))
}

var errDamaged = errors.New("the link is cut short or damaged; copy the whole of it again")

// ParseInvitation reads what [Invitation.Link] wrote.
func ParseInvitation(link string) (Invitation, error) {
	const head = 6
	address, packed, marked := strings.Cut(strings.TrimSpace(link), InvitationMark)
	if !marked {
		return Invitation{}, fmt.Errorf("that is not an invitation, which has %q in it", InvitationMark)
	}
	site, err := remote.ParseAddress(address)
	if err != nil {
		return Invitation{}, errDamaged
	}
	f, err := unpack(packed, head)
	if err != nil {
		return Invitation{}, err
	}
	i := Invitation{Place: Place{site, remote.GameID(f[0]), remote.Token(f[1]), remote.Keyhole(f[2]), remote.OneLine(f[3])}, STUN: f[4], Relay: f[5]}
	offer, sound := descriptionOf(f[head:])
	stun, _ := ParseSTUN(i.STUN)
	relay, _ := ParseTURN(i.Relay)
	opens := remote.WellFormed(i.Token) || i.Token == "" && isWord(string(i.Keyhole), "")
	if i.Offer = offer; !sound || !opens || !remote.WellFormed(i.Game) || stun != i.STUN || relay != i.Relay {
		return Invitation{}, errDamaged
	}
	return i, nil
}

// ParseReply reads what [Reply.Link] wrote.
func ParseReply(link string) (Reply, error) {
	_, packed, marked := strings.Cut(link, ReplyMark)
	if strings.Contains(link, InvitationMark) {
		return Reply{}, errors.New("that is the invitation itself; your friend opens it, and gets a reply to send back to you")
	} else if !marked {
		return Reply{}, fmt.Errorf("that is not a reply to an invitation, which has %q in it", ReplyMark)
	}
	f, err := unpack(packed, 1)
	if err != nil {
		return Reply{}, err
	}
	answer, sound := descriptionOf(f[1:])
	if !sound {
		return Reply{}, errDamaged
	}
	return Reply{f[0], answer}, nil
}

const longestField = 255

// pack writes the protocol and the release, and then some fields.
func pack(fields []string) string {
	return encodeFields(slices.Concat([]string{strconv.Itoa(remote.Protocol), version.Number}, fields))
}

// encodeFields writes each after a byte with its length, and then their checksum.
func encodeFields(fields []string) string {
	var data []byte
	for _, field := range fields {
		field = field[:min(len(field), longestField)]
		data = append(append(data, byte(len(field))), field...)
	}
	return base64.RawURLEncoding.EncodeToString(binary.BigEndian.AppendUint32(data, crc32.ChecksumIEEE(data)))
}

// unpack returns the fields that were packed, of which there must be at least so many. Mail may have broken the text into lines.
func unpack(text string, least int) ([]string, error) {
	data, err := base64.RawURLEncoding.DecodeString(strings.Join(strings.Fields(text), ""))
	end := len(data) - crc32.Size
	if err != nil || end < 0 || crc32.ChecksumIEEE(data[:end]) != binary.BigEndian.Uint32(data[end:]) {
		return nil, errDamaged
	}
	var fields []string
	for data = data[:end]; len(data) > 0 && int(data[0]) < len(data); data = data[1+int(data[0]):] {
		fields = append(fields, string(data[1:1+int(data[0])]))
	}
	if len(fields) >= 2 && (fields[0] != strconv.Itoa(remote.Protocol) || fields[1] != version.Number) {
		return nil, fmt.Errorf("the link was made by Brinkmanship %s (protocol %s) and you have %s (protocol %d); both of you reload the game from the same site, and start again with a new invitation",
			words.Plain(words.Shorten(fields[1], 20)), words.Plain(words.Shorten(fields[0], 5)), version.Number, remote.Protocol)
	}
	if len(data) > 0 || len(fields) < 2+least {
		return nil, errDamaged
	}
	return fields[2:], nil
}
