package table

import (
	"fmt"
	"slices"
	"time"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/settings"
	"brinkmanship/engine/sound"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/game"
	"brinkmanship/game/learn"
	"brinkmanship/scenes/board"
	"brinkmanship/scenes/parts/cards"
)

// seating is what every part of the table may read: the game, and what the seat that has the screen has been told of it.
type seating struct {
	app      App
	entry    game.Entry
	info     *rules.Info
	scenario *rules.Scenario
	board    board.Board
	send     func(seat.Request)
	shape    shape

	// told is the latest update, and log all the entries that the seat has been sent.
	told seat.Update
	log  []rules.Entry
	// unseen is where the entries since the person's last move begin.
	unseen int
	// question is the one on the screen. It is nil while play waits for Undo in place of Done.
	question *seat.Question
	// checkedOff is the question whose checklist has been dealt with.
	checkedOff seat.Number
	// guide is set while the game follows one.
	guide *learn.Guide
}

// shape is how the table is laid out.
type shape struct {
	// compact is set for a small screen or for fingers, narrow while that is as narrow as a phone,
	// and notesShown while it has room for the card, the hand and the log beside the board.
	compact, narrow, notesShown bool
}

// take replaces what the seat has been told.
func (s *seating) take(u seat.Update, changedHands bool) {
	if u.Kept < len(s.log) || changedHands {
		s.log, s.unseen = slices.Clone(s.log[:min(u.Kept, len(s.log))]), u.Kept+len(u.Events)
	}
	if s.log = append(s.log, u.Events...); u.Replay != nil {
		s.unseen = len(s.log) - u.News
	}
	// The parts know a question by its address.
	if last := s.told.Question; !changedHands && last != nil && u.Question != nil && last.Number == u.Question.Number {
		u.Question = last
	}
	s.told, s.question = u, u.Question
	if u.Lesson == 0 {
		s.guide = nil
	} else if s.guide == nil {
		// The referee has read the same file.
		s.guide, _ = learn.GuideFor(s.info)
	}
}

// latestNews is the entries that came with the latest update.
func (s *seating) latestNews() []rules.Entry { return s.log[len(s.log)-min(s.told.News, len(s.log)):] }

func (s *seating) over() bool        { return s.told.Result != nil }
func (s *seating) replaying() bool   { return s.told.Replay != nil }
func (s *seating) handingOver() bool { return s.told.Awaited != rules.Nobody }

// lingering reports whether play is waiting, in place of Done, to see if the person will undo.
func (s *seating) lingering() bool { return s.question == nil && s.told.Question != nil }

// running reports whether the game will go on by itself.
func (s *seating) running() bool { return s.told.Running || s.lingering() }

func (s *seating) isPerson(who rules.Seat) bool { return slices.Contains(s.told.People(), who) }

// ordersOf returns a seat's standing orders, if the viewer may know them.
func (s *seating) ordersOf(who rules.Seat) seat.Orders {
	if i := slices.IndexFunc(s.told.Orders, func(o seat.Orders) bool { return o.Seat == who }); i >= 0 {
		return s.told.Orders[i]
	}
	return seat.Orders{Seat: who}
}

// Caption names the game, its scenario and any pack.
func (s *seating) Caption() string {
	caption := s.info.Title + " · " + s.scenario.Title
	if pack := s.packTitle(); pack != "" {
		caption += " · " + pack
	}
	return caption
}

// packTitle says which pack the game uses, or is "".
func (s *seating) packTitle() string {
	if s.entry.Pack == nil {
		return ""
	}
	return "Pack: " + words.Shorten(words.Plain(s.entry.Pack.Title), 40)
}

// Seats lists the scenario's.
func (s *seating) Seats() []rules.SeatInfo { return s.scenario.Seats }

// People lists the seats that no bot plays.
func (s *seating) People() []rules.Seat { return s.told.People() }

// SeatName is what a seat is called.
func (s *seating) SeatName(who rules.Seat) string { return s.scenario.Seats[who].Name }

// SeatColor is a seat's colour on a dark panel.
func (s *seating) SeatColor(who rules.Seat) ui.Color {
	if who < 0 {
		return ui.Faint
	}
	return ui.Lighten(s.board.Ink(who))
}

// player says who fills a seat.
func (s *seating) player(who rules.Seat) string {
	if s.scenario.Seats[who].Automatic {
		return "Printed bot"
	}
	if s.apart() && s.isPerson(who) {
		return s.friend(who)
	}
	if people := s.People(); len(people) == 1 && people[0] == who {
		return "You"
	}
	return s.entry.PlayerName(s.told.Players[who])
}

// held is the viewer's hand.
func (s *seating) held() []cards.Face {
	if holder, ok := s.board.(board.HandHolder); ok {
		return holder.Hand()
	}
	return nil
}

func (s *seating) inHand(target rules.Target) bool {
	return target.Kind == rules.Card && slices.ContainsFunc(s.held(), func(f cards.Face) bool { return f.ID == target.ID })
}

// boardOffers reports whether the board draws the button for a move itself.
func (s *seating) boardOffers(o seat.Option) bool {
	offerer, ok := s.board.(board.Offerer)
	return ok && !s.question.AsksLot() && offerer.Offers(o)
}

// motion is how long an animation takes, which is no time for someone who wants none.
func (s *seating) motion(normal time.Duration) time.Duration {
	if kept := s.app.Settings(); kept.Moves(s.app.Stage().Device().Calm) {
		return kept.Speed.Scale(normal)
	}
	return 0
}

// soundMove is for what happens on the board, which at instant speed would be a clatter.
func (s *seating) soundMove(heard sound.Sound) {
	if s.app.Settings().Speed != settings.Instant {
		s.app.Play(heard)
	}
}

// meaning is what playing a move would do, for telling a repeated click from a stray one. The same move
// can be meant twice in quick succession, but only by one seat, at one kind of question, under one heading
// of the log. A move that passes or ends something is meant for its own question alone.
func (s *seating) meaning(o seat.Option) string {
	if s.question == nil {
		return ""
	}
	if o.Role == rules.Pass || o.Role == rules.Done || o.Warning != "" {
		return fmt.Sprint(s.question.Number, " ", o.Name)
	}
	heading := len(s.log)
	for heading > 0 && s.log[heading-1].Level == rules.Line {
		heading--
	}
	return fmt.Sprint(s.told.Seat, " ", s.question.Kind, " ", heading, " ", o.Name)
}
