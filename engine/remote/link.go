package remote

import (
	"encoding/base32"
	"encoding/binary"
	"errors"
	"fmt"
	"net/url"
	"strings"
)

// Address is where a host serves the site, such as "https://example.org/games/". It ends with a slash.
type Address string

// UsualAddress is that of a host on this computer that was given no other.
const UsualAddress Address = "http://127.0.0.1:19620/"

// SocketPath is where, beneath its address, a host takes connections.
const SocketPath = "play"

// HostSign is the Server-Timing header with which a host serves the site.
const HostSign = "brink-host"

// ParseAddress reads a host's address as a player would type it.
func ParseAddress(text string) (Address, error) {
	text = strings.TrimSpace(text)
	whole := text
	if !strings.Contains(text, "://") {
		whole = "https://" + text
		if Address("http://" + text).IsLocal() {
			whole = "http://" + text
		}
	}
	u, err := url.Parse(whole)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" || u.User != nil {
		shown, _, _ := strings.Cut(text, "#")
		return "", fmt.Errorf("%.60q is not the address of a host, such as https://example.org/", shown)
	}
	path := strings.TrimSuffix(strings.TrimSuffix(u.EscapedPath(), "index.html"), "/")
	return Address(u.Scheme + "://" + u.Host + path + "/"), nil
}

// IsLocal reports whether the address leads, from any computer, to that computer itself.
func (a Address) IsLocal() bool {
	u, err := url.Parse(string(a))
	return err == nil && (u.Hostname() == "localhost" || u.Hostname() == "::1" || u.Hostname() == "127.0.0.1")
}

// Name is for the sentence "cannot reach …".
func (a Address) Name() string { return "a host at " + string(a) }

// Socket is the address of the host's WebSocket.
func (a Address) Socket() string { return "ws" + strings.TrimPrefix(string(a), "http") + SocketPath }

// Link opens a seat, an invitation or the spectators' view.
type Link struct {
	Host  Address
	Game  GameID
	Token Token
}

// LinkMark comes before a link's secret. A browser sends what follows it to no server, so no log of requests holds it.
const LinkMark = "#join="

func (l Link) String() string {
	return string(l.Host) + LinkMark + string(l.Game) + "-" + string(l.Token)
}

var errDamagedLink = errors.New("the link is cut short or damaged; copy the whole of it again")

// ParseLink reads what [Link.String] wrote.
func ParseLink(text string) (Link, error) {
	address, secret, marked := strings.Cut(strings.TrimSpace(text), LinkMark)
	if !marked {
		return Link{}, fmt.Errorf("that is not a link to a game, which has %q in it", LinkMark)
	}
	host, err := ParseAddress(address)
	if err != nil {
		return Link{}, err
	}
	game, token, _ := strings.Cut(strings.ToLower(secret), "-")
	if !WellFormed(game) || !WellFormed(token) {
		return Link{}, errDamagedLink
	}
	return Link{host, GameID(game), Token(token)}, nil
}

const (
	secretBytes    = 16
	secretAlphabet = "abcdefghijklmnopqrstuvwxyz234567"
)

var secretEncoding = base32.NewEncoding(secretAlphabet).WithPadding(base32.NoPadding)

// NewToken returns 128 bits from the system's secure source.
func NewToken() Token { return Token(secretEncoding.EncodeToString(randomBytes(secretBytes))) }

// NewGameID returns an id that no other game has.
func NewGameID() GameID { return GameID(NewToken()) }

// Entropy returns 64 bits from the same source.
func Entropy() uint64 { return binary.LittleEndian.Uint64(randomBytes(8)) }

// WellFormed reports whether a token or a game's id has the right length and letters.
func WellFormed[T ~string](secret T) bool {
	return len(secret) == secretEncoding.EncodedLen(secretBytes) && strings.Trim(string(secret), secretAlphabet) == ""
}
