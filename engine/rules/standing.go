package rules

// Standing is how a game stands, from public facts alone.
type Standing struct {
	Turn int
	// Period is the years of the turn, if the game has any.
	Period string `json:",omitempty"`
	// Scores are by seat. Unit and Units name one point and several.
	Scores      []Score
	Unit, Units string
	// Looming says what could soon decide the game or shake it, from the gravest.
	Looming []string `json:",omitempty"`
	// Holders gives the seat that controls each place that one does.
	Holders map[string]Seat `json:",omitempty"`
	// Departures are the ways in which the latest turn to end has left the world unlike ours.
	Departures []Departure `json:",omitempty"`
}

// Departure is a way in which a game's world differs from ours at the end of a turn. Here and Ours are a sentence each.
type Departure struct {
	Turn       int
	Here, Ours string
}

// Score is one seat's points, and what lies behind them.
type Score struct {
	Points int
	Parts  []ScorePart `json:",omitempty"`
}

// ScorePart is one figure behind a score. Every seat has the same parts, in the same order.
type ScorePart struct {
	Label string
	Value int
}

// Scorer is a view that can say how its game stands.
type Scorer interface{ Standing() Standing }

// StandingOf returns how a position stands, or nil if its game does not say.
func StandingOf(s State) *Standing {
	scorer, ok := s.View(Nobody).(Scorer)
	if !ok {
		return nil
	}
	return new(scorer.Standing())
}

// Leader is the seat with the most points, and its margin over the next. In a tie it is [Nobody].
func (s *Standing) Leader() (leader Seat, margin int) {
	for seat, score := range s.Scores {
		if score.Points > s.Scores[leader].Points {
			leader = Seat(seat)
		}
	}
	for seat, score := range s.Scores {
		gap := s.Scores[leader].Points - score.Points
		if Seat(seat) != leader && gap == 0 {
			return Nobody, 0
		} else if Seat(seat) != leader && (margin == 0 || gap < margin) {
			margin = gap
		}
	}
	return leader, margin
}
