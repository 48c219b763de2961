package referee

import (
	"errors"
	"slices"

	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
)

// bench is a screen's state while the board is being adjusted. Only a [Screen] has one, so nobody at a gathering can adjust anything.
type bench struct {
	open rules.Panel
	// lookedAt is the point from which a bot's secret panel may be seen, until play goes on.
	lookedAt int
}

// panels are those that whoever has the screen may open: all but other people's secrets.
func (s *Screen) panels() []rules.Panel {
	return slices.DeleteFunc(s.referee.match.Panels(), func(p rules.Panel) bool { return s.referee.isPerson(p.Holder) && !s.speaksFor(p.Holder) })
}

func (s *Screen) isBots(p rules.Panel) bool {
	return p.Holder != rules.Nobody && !s.referee.isPerson(p.Holder)
}

// workBench carries out a request of someone who is adjusting the board.
func (s *Screen) workBench(request seat.Request) error {
	r, who := s.referee, s.sitting.seat
	switch {
	case request.Kind == seat.ClosePanels:
		s.bench = nil
		return nil
	case r.match.Over():
		return errors.New("the game is over")
	case r.guide != nil:
		return errors.New("the board can be adjusted once the guide is over")
	case !s.speaksFor(who):
		return errors.New("only a player who has the screen can adjust the board")
	case request.Kind == seat.Adjust && !s.mayWorkOpenPanel():
		return errors.New("no panel is open")
	case request.Kind == seat.Adjust:
		return r.adjust(who, s.bench.open.ID+" "+request.Order+" "+request.Value)
	case request.Value == "":
		s.bench = &bench{}
		return nil
	}
	panels := s.panels()
	i, err := rules.Lookup("panel", request.Value, panels, func(p rules.Panel) string { return p.ID })
	switch {
	case err != nil || !s.isBots(panels[i]):
	case request.Kind == seat.Look:
		err = r.adjust(who, panels[i].ID)
	default:
		err = errors.New("that is a bot's secret")
	}
	if err == nil {
		s.bench = &bench{panels[i], len(r.match.Record())}
	}
	return err
}

// mayWorkOpenPanel reports whether one is open, and is still for the eyes of whoever has the screen.
func (s *Screen) mayWorkOpenPanel() bool {
	if s.bench == nil || !slices.Contains(s.panels(), s.bench.open) {
		return false
	}
	record := s.referee.match.Record()
	isMove := func(played rules.Played) bool { return !match.IsAdjustment(played) }
	return !s.isBots(s.bench.open) || s.bench.lookedAt <= len(record) && !slices.ContainsFunc(record[s.bench.lookedAt:], isMove)
}

// workbench is what an update says of the bench, or nil.
func (s *Screen) workbench() *seat.Workbench {
	if s.bench == nil || s.referee.match.Over() {
		return nil
	}
	w := &seat.Workbench{Panels: s.panels()}
	if s.mayWorkOpenPanel() {
		w.Open, w.Dials = s.bench.open.ID, s.referee.match.Dials(s.bench.open.ID, s.sitting.seat)
	}
	return w
}

// adjust changes the position, and works out afresh who is asked. A bot that was thinking starts again.
func (r *Referee) adjust(who rules.Seat, setting string) error {
	if err := r.match.Adjust(who, setting); err != nil {
		return err
	}
	r.stopBot()
	r.bot.stalled = nil
	r.startChecklist()
	r.moveOn()
	r.staff.Save()
	return nil
}
