package remote

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"brinkmanship/engine/content"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/version"
	"brinkmanship/engine/words"
)

// ErrTooLarge refuses a message of more than [LargestMessage] bytes.
var ErrTooLarge = fmt.Errorf("the message is larger than %d KB, the most that one may be", LargestMessage>>10)

// Read decodes a message from a screen, and checks all that needs no knowledge of its game. Names and
// chat come out as one line of plain text. With an error, the message holds no more than its number.
func Read(data []byte) (Message, error) {
	if len(data) > LargestMessage {
		return Message{}, ErrTooLarge
	}
	// Another version may have other fields, so it is judged first.
	var head struct {
		Number, Protocol int
		Release          string
	}
	if err := json.Unmarshal(data, &head); err != nil {
		return Message{}, errors.New("the message is not a JSON object of this protocol")
	}
	var m Message
	strict := json.NewDecoder(bytes.NewReader(data))
	strict.DisallowUnknownFields()
	err := strict.Decode(&m)
	switch {
	case (head.Protocol != 0 || m.Opens()) && (head.Protocol != Protocol || head.Release != version.Number):
		err = fmt.Errorf("this host runs Brinkmanship %s (protocol %d) and you have %s (protocol %d); update the older one, or open the link in a browser and reload",
			version.Number, Protocol, words.Plain(words.Shorten(head.Release, 20)), head.Protocol)
	case err != nil:
		err = errors.New("the message has a field that is unknown, or of the wrong type")
	default:
		err = m.check()
	}
	if err != nil {
		return Message{Number: head.Number}, err
	}
	return m, nil
}

// Opens reports whether the message is of a kind that starts a connection.
func (m *Message) Opens() bool { return m.Kind == Create || m.Kind == Join || m.Kind == Glance }

func (m *Message) check() error {
	if m.Number < 1 {
		return errors.New("the message has no number")
	}
	if m.Opens() && (!WellFormed(m.Token) || m.Invitation != "" && !WellFormed(m.Invitation) || m.Kind != Create && !WellFormed(m.Game)) {
		return errDamagedLink
	}
	switch m.Kind {
	case Create:
		if m.Plan == nil {
			return errors.New("the message has no plan")
		}
		if pace := m.Plan.Pace; pace != Live && pace != OverDays && pace != FewestWaits {
			return fmt.Errorf("there is no pace %.40q", pace)
		}
		if m.Plan.PackBytes < 0 || m.Plan.PackBytes > content.MaxPack {
			return fmt.Errorf("a pack has at most %d MB", content.MaxPack>>20)
		}
		return m.tidyText("a name", LongestName)
	case Accept:
		return m.tidyText("a name", LongestName)
	case Say:
		return m.tidyText("a message", LongestChat)
	case Play:
		if m.Request == nil {
			return errors.New("the message has no request")
		}
		if m.Request.Kind == seat.Note {
			if utf8.RuneCountInString(m.Request.Value) > rules.LongestNotes {
				return fmt.Errorf("a notepad has at most %d letters", rules.LongestNotes)
			}
		} else if max(len(m.Request.Move), len(m.Request.Order), len(m.Request.Value)) > longestWord {
			return fmt.Errorf("a move or an order has at most %d bytes", longestWord)
		}
	case Join, Glance, Reinvite, Dismiss, Rematch:
	default:
		return fmt.Errorf("there is no message %.40q", m.Kind)
	}
	return nil
}

func (m *Message) tidyText(what string, longest int) error {
	m.Text = OneLine(m.Text)
	if letters := utf8.RuneCountInString(m.Text); letters == 0 || letters > longest {
		return fmt.Errorf("%s has from 1 to %d letters", what, longest)
	}
	return nil
}

// OneLine makes a player's words one line of plain text.
func OneLine(text string) string { return words.Plain(strings.Join(strings.Fields(text), " ")) }
