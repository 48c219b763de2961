// Package remote is a seat over a connection: the protocol that a screen speaks with a referee, the
// links that open a seat, and a client that keeps itself connected. docs/developers/protocol.md
// describes the protocol.
package remote

import (
	"errors"
	"maps"
	"time"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
)

// Protocol is the version that is spoken here. It rises whenever a message changes its meaning.
const Protocol = 1

// Limits on what a screen sends.
const (
	// LargestMessage is in bytes, and the others are in letters.
	LargestMessage = 16 << 10
	LongestName    = 24
	LongestChat    = 400
	// longestWord bounds ids, moves, orders and keys, in bytes.
	longestWord = 200
)

// Beat is the longest that a host stays silent.
const Beat = 20 * time.Second

// GameID names a game at its host. It opens nothing by itself.
type GameID string

// Token is a secret that opens a seat, an invitation to one, or the spectators' view.
type Token string

// Message is what a screen sends. Its kind says which other fields count.
type Message struct {
	Kind Kind
	// Number rises with each message of a connection. One that does not is a repeat, and is refused.
	Number int
	// Protocol and Release come with the first message, and must be the host's own.
	Protocol int    `json:",omitempty"`
	Release  string `json:",omitempty"`

	Game       GameID        `json:",omitempty"`
	Token      Token         `json:",omitempty"`
	Invitation Token         `json:",omitempty"`
	Plan       *Plan         `json:",omitempty"`
	Request    *seat.Request `json:",omitempty"`
	Seat       rules.Seat    `json:",omitempty"`
	Text       string        `json:",omitempty"`
}

// Kind is a sort of [Message].
type Kind string

// What a connection starts with.
const (
	// Create makes the game of Plan, and sits down at it with the name Text. Token will open that seat.
	Create Kind = "create"
	// Join enters Game by Token or, if that opens nothing, by Invitation.
	Join Kind = "join"
	// Glance is like Join, but asks only to be told of the [Room], and does not count as being there.
	Glance Kind = "glance"
)

// What may follow.
const (
	// Accept takes the seat of an invitation, with the name Text. From then on only the Token of the Join opens it.
	Accept Kind = "accept"
	// Play passes Request to the referee.
	Play Kind = "play"
	// Say sends Text to Seat, or to everybody for [rules.Nobody].
	Say Kind = "say"
	// Reinvite ends Seat's link and makes a new invitation, and Dismiss gives Seat to a bot. Only the game's maker may send them.
	Reinvite Kind = "reinvite"
	Dismiss  Kind = "dismiss"
	// Rematch makes another game for the people of one that is over.
	Rematch Kind = "rematch"
)

// Plan is a game to make.
type Plan struct {
	Game string
	rules.Setup
	// Players holds [rules.Human] or a bot's id for each seat, and Seat is the maker's.
	Players []string
	Seat    rules.Seat
	Hints   bool
	Pace    Pace `json:",omitempty"`
	// Pack is the text of a pack to play with. It is not in the message, but follows it as one of its own, of PackBytes.
	Pack      string `json:"-"`
	PackBytes int    `json:",omitempty"`
	// Key is the host's creation key, if it has one.
	Key string `json:",omitempty"`
}

// Pace says which standing orders each person starts with.
type Pace string

// The paces. OverDays has the orders of [rules.Absence], and FewestWaits adds [rules.DeputyOrder].
const (
	Live        Pace = ""
	OverDays    Pace = "days"
	FewestWaits Pace = "fewest-waits"
)

// Orders returns a new map of them, or nil if there are none.
func (p Pace) Orders(absence rules.Absence) map[string]string {
	if p == Live {
		return nil
	}
	orders := maps.Clone(absence.OverDays)
	if p == FewestWaits && orders != nil {
		orders[rules.DeputyOrder.ID] = rules.DeputyOrder.Values[1].ID
	}
	return orders
}

// ErrCardsByHand refuses a pack that needs the people to adjust the board.
var ErrCardsByHand = errors.New("this pack leaves some cards to be carried out by hand, which needs everyone at one screen")

// Reply is what a referee sends. One with no fields is a beat.
type Reply struct {
	// Answers is the number of the message that has been dealt with. All that it changed is stored.
	Answers int `json:",omitempty"`
	// Refused says why that message did nothing, and Farewell why the host ends the connection for good.
	Refused  string `json:",omitempty"`
	Farewell string `json:",omitempty"`

	Room *Room `json:",omitempty"`
	// Content comes once, before the first Update.
	Content *rules.Content `json:",omitempty"`
	Update  *seat.Update   `json:",omitempty"`
	// Chat follows the lines already sent on this connection.
	Chat []Line `json:",omitempty"`
	// Save is the whole game, secrets included. It comes once the game is over, and never before.
	Save string `json:",omitempty"`
}

// Room is who is at a game, as one screen may know it.
type Room struct {
	ID GameID
	// Game and Setup say what is played, and Title and Scenario are their names.
	Game            string
	Setup           rules.Setup
	Title, Scenario string
	Hints           bool
	Pace            Pace `json:",omitempty"`
	// Pack is the title of the pack that the game is played with, if it has one.
	Pack string `json:",omitempty"`

	// Seat is this screen's, or [rules.Nobody]. Invited is set until its invitation is accepted.
	Seat    rules.Seat
	Invited bool
	// Token opens the same again from any device, and WatchToken opens the spectators' view.
	Token, WatchToken Token

	Chairs     []Chair
	Maker      rules.Seat
	Spectators int

	// Waiting is the person whose turn it is, or [rules.Nobody]. YourMove is set if this screen's seat is being
	// asked, which for a sealed choice may be before its turn.
	Waiting  rules.Seat
	YourMove bool
	// Result is the headline of a game that is over, and Rematch the game that follows it. The same tokens open that.
	Result  string `json:",omitempty"`
	Rematch GameID `json:",omitempty"`
}

// Chair is a seat with whoever has it.
type Chair struct {
	// Side is the seat's name, and Person that of whoever has accepted it. Bot names the bot that plays it, if one does.
	Side, Person, Bot string
	// ForPeople is set if the game was made with a person in this seat.
	ForPeople bool
	Present   bool
	// Invitation is sent to the game's maker alone, until it has been accepted.
	Invitation Token `json:",omitempty"`
	// Keyhole is sent to the maker of a direct game once it has been. It lets the friend's device pick out its own token.
	Keyhole Keyhole `json:",omitempty"`
}

// Keyhole is the start of a token: enough to tell it from others, and far too little to guess it by.
type Keyhole string

// Keyhole returns the token's, or "" for no token.
func (t Token) Keyhole() Keyhole {
	const letters = 6
	return Keyhole(t[:min(len(t), letters)])
}

// Line is one of the chat.
type Line struct {
	// From is [rules.Nobody] for the host's own announcements, and To is for a line that everybody may read.
	From, To rules.Seat
	Name     string
	Text     string
	// At is in milliseconds since 1970, and rises from line to line.
	At int64
	// Deals counts the entries of the log for which [IsDeal] held when it was said.
	Deals int `json:",omitempty"`
}
