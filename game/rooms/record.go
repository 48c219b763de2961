package rooms

import (
	"errors"
	"fmt"
	"slices"

	"brinkmanship/engine/match"
	"brinkmanship/engine/referee"
	"brinkmanship/engine/remote"
	"brinkmanship/engine/rules"
	"brinkmanship/game"
)

// record is all that is kept of a game apart from its save and its chat. It is stored as JSON.
type record struct {
	Game            string
	Setup           rules.Setup
	Title, Scenario string
	Hints           bool
	Pace            remote.Pace
	Pack            string

	Members    []member
	Maker      rules.Seat
	WatchToken remote.Token
	Rematch    remote.GameID
	Sealed     referee.Sealed

	// These follow the match, so that a glance need not open it.
	Waiting rules.Seat
	Running bool
	Result  string
}

// member is one seat.
type member struct {
	// Planned is [rules.Human] or the bot that the game was made with, and Bot names the one that plays now, if any does.
	Side, Planned, Bot string
	holder
	Orders map[string]string
	Asked  bool
}

// holder is the person who has a seat, or the invitation that waits for one.
type holder struct {
	Person            string
	Token, Invitation remote.Token
	Notes             string
	// ChatAfter keeps what was said in private to an earlier holder from this one.
	ChatAfter int64
}

// newGame sets up a plan, with an invitation for each person's seat.
func newGame(entry game.Entry, plan remote.Plan) (*record, *match.Match, error) {
	plan.Apart = true
	people := rules.People(plan.Players)
	if len(people) < 2 || !slices.Contains(people, plan.Seat) {
		return nil, nil, errors.New("a game with friends has at least two people, and its maker is one of them")
	}
	m, err := match.New(entry.Game, rules.Config{Setup: plan.Setup, Players: plan.Players, Seed: remote.Entropy()})
	if err != nil {
		return nil, nil, err
	}
	r := &record{
		Game: entry.Info().ID, Setup: m.Config().Setup, Title: entry.Info().Title, Scenario: m.Scenario().Title, Hints: plan.Hints,
		Pace: plan.Pace, Maker: plan.Seat, WatchToken: remote.NewToken(), Waiting: rules.Nobody, Running: true,
	}
	if entry.Pack != nil {
		r.Pack = entry.Pack.Title
	}
	for who, player := range plan.Players {
		if err := entry.CheckPlayer(player); err != nil {
			return nil, nil, err
		}
		seated := member{Side: m.Scenario().Seats[who].Name, Planned: player}
		if player == rules.Human {
			seated.Invitation = remote.NewToken()
		}
		r.Members = append(r.Members, seated)
	}
	return r, m, nil
}

// hold gives a seat to its holder. A person starts with the orders of the game's pace.
func (r *record) hold(who rules.Seat, h holder, entry game.Entry) {
	m := &r.Members[who]
	if m.holder = h; h.Token != "" && m.Orders == nil {
		m.Orders = r.Pace.Orders(entry.Info().Absence)
	}
}

// rematch sets up the same game again, with today's content under the same pack. Each person moves on to the next person's seat, and keeps their link.
func (r *record) rematch(played game.Entry) (*record, *match.Match, error) {
	entry, err := played.WithPack(played.Info().Content.Pack)
	if err != nil {
		entry = played
	}
	plan := remote.Plan{Game: r.Game, Setup: r.Setup, Seat: r.Maker, Hints: r.Hints, Pace: r.Pace}
	for _, m := range r.Members {
		plan.Players = append(plan.Players, m.Planned)
	}
	next, m, err := newGame(entry, plan)
	if err != nil {
		return nil, nil, err
	}
	next.WatchToken = r.WatchToken
	people := rules.People(plan.Players)
	for i, from := range people {
		to := people[(i+1)%len(people)]
		if held := r.Members[from].holder; held.Token != "" || held.Invitation != "" {
			held.Notes = ""
			next.hold(to, held, entry)
		}
		if from == r.Maker {
			next.Maker = to
		}
	}
	return next, m, nil
}

// pass is what a token has opened.
type pass struct {
	// seat is [rules.Nobody] for a spectator.
	seat    rules.Seat
	invited bool
	token   remote.Token
}

// same takes as long wherever two tokens differ.
func same(kept, given remote.Token) bool {
	if kept == "" || len(kept) != len(given) {
		return false
	}
	var difference byte
	for i := range len(kept) {
		difference |= kept[i] ^ given[i]
	}
	return difference == 0
}

var errDeadLink = errors.New("this link no longer opens a seat. An invitation works once, and a link can be replaced. " +
	"If you have joined on another device, copy your own link from Players there; if not, ask whoever made the game for a new one")

// open returns what the first good one of some tokens opens.
func (r *record) open(tokens ...remote.Token) (pass, error) {
	for _, token := range tokens {
		for who, m := range r.Members {
			if invited := same(m.Invitation, token); invited || same(m.Token, token) {
				return pass{rules.Seat(who), invited, token}, nil
			}
		}
		if same(r.WatchToken, token) {
			return pass{rules.Nobody, false, token}, nil
		}
	}
	return pass{}, errDeadLink
}

// Of returns a seat's standing orders.
func (r *record) Of(who rules.Seat) map[string]string { return r.Members[who].Orders }

// Set changes one.
func (r *record) Set(who rules.Seat, order, value string) error {
	const mostOrders = 300
	m := &r.Members[who]
	if _, known := m.Orders[order]; !known && len(m.Orders) >= mostOrders {
		return fmt.Errorf("a seat has at most %d standing orders", mostOrders)
	}
	if m.Orders == nil {
		m.Orders = map[string]string{}
	}
	m.Orders[order] = value
	return nil
}
