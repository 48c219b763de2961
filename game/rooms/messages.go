package rooms

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"brinkmanship/engine/remote"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/words"
)

// handle deals with a message from a guest. It returns an error only for a fault of the referee's.
func (r *room) handle(g *guest, m remote.Message) error {
	if !slices.Contains(r.guests, g) {
		return nil
	}
	if !g.glancing {
		if err := r.openMatch(); err != nil {
			return err
		}
	}
	var refusal error
	switch {
	case g.glancing || m.Opens():
		refusal = errors.New("that needs a connection of its own")
	case g.invited != (m.Kind == remote.Accept):
		refusal = errors.New("an invitation is accepted once, before anything else")
	case m.Kind == remote.Play:
		if m.Request.Kind == seat.Note && g.seat != rules.Nobody {
			r.record.Members[g.seat].Notes = words.Plain(strings.ReplaceAll(m.Request.Value, "\r\n", "\n"))
		}
		g.answering = m.Number
		g.visit.Send(*m.Request)
		return nil
	case g.seat == rules.Nobody:
		refusal = errors.New("a spectator can only watch")
	case m.Kind == remote.Accept:
		refusal = r.accept(g, m.Text)
	case m.Kind == remote.Say:
		refusal = r.say(g, m.Seat, m.Text)
	case m.Kind == remote.Rematch:
		refusal = r.rematch(g)
	default:
		refusal = r.reseat(g, m)
	}
	reply := remote.Reply{Answers: m.Number}
	if refusal != nil {
		reply.Refused = refusal.Error()
	}
	g.unsent = append(g.unsent, reply)
	return nil
}

// accept trades an invitation for the guest's own token, so that whoever sent it cannot use it to see the hand.
func (r *room) accept(g *guest, name string) error {
	if _, err := r.record.open(g.claim); err == nil {
		return errors.New("to accept an invitation, join with a new token of your own beside it")
	}
	m := &r.record.Members[g.seat]
	r.record.hold(g.seat, holder{Person: name, Token: g.claim, ChatAfter: m.ChatAfter}, r.entry)
	g.invited, g.token = false, g.claim
	r.turnOutDeadLinks()
	r.announce("%s has taken the seat of %s.", name, m.Side)
	r.seat(g)
	return nil
}

func (r *room) turnOutDeadLinks() {
	for _, g := range slices.Clone(r.guests) {
		if _, err := r.record.open(g.token); err != nil {
			r.turnOut(g, err)
		}
	}
}

// reseat takes a seat from its holder, for a new invitation or for a bot. Everyone is told, since a new link shows that seat's hand.
func (r *room) reseat(g *guest, m remote.Message) error {
	members := r.record.Members
	switch {
	case g.seat != r.record.Maker:
		return errors.New("only whoever made the game can do that")
	case m.Seat < 0 || int(m.Seat) >= len(members) || m.Seat == g.seat || members[m.Seat].Planned != rules.Human:
		return errors.New("that is not a friend's seat")
	case m.Kind == remote.Dismiss && r.present(m.Seat) > 0:
		return errors.New("a bot takes the seat only of someone who is away")
	}
	taken, maker := &members[m.Seat], members[g.seat].Person
	player := rules.Human
	if m.Kind == remote.Dismiss {
		player = r.entry.DefaultBot()
	}
	if r.match.Config().Players[m.Seat] != player {
		if err := r.gathering.SetPlayer(m.Seat, player); err != nil {
			return err
		}
	}
	if m.Kind == remote.Dismiss {
		// The old link still opens the game, to watch.
		taken.Invitation = ""
		r.announce("%s has given the seat of %s to the %s.", maker, taken.Side, r.entry.PlayerName(player))
	} else {
		taken.holder = holder{Invitation: remote.NewToken(), ChatAfter: r.latestChat()}
		r.announce("%s has made a new invitation for the seat of %s. Its old link no longer works.", maker, taken.Side)
	}
	r.turnOutDeadLinks()
	return nil
}

func (r *room) rematch(g *guest) error {
	if !r.match.Over() {
		return errors.New("a rematch follows a game that is over")
	}
	if r.record.Rematch != "" {
		return nil
	}
	if err := g.vet(nil); err != nil {
		return err
	}
	next, m, err := r.record.rematch(r.entry)
	if err != nil {
		return err
	}
	id, err := r.service.add(next, m)
	if err != nil {
		return err
	}
	r.record.Rematch = id
	asker := r.record.Members[g.seat]
	r.announce("%s has started a rematch.", cmp.Or(asker.Person, asker.Side))
	return nil
}

func (r *room) announce(format string, arguments ...any) {
	r.addLine(remote.Line{From: rules.Nobody, To: rules.Nobody, Text: fmt.Sprintf(format, arguments...)})
}
