package session

// Settings last from one game to the next.
type Settings struct {
	Speed    Speed `json:"speed"`
	ShowOdds bool  `json:"showOdds"`
	Comfort
	// Orders holds standing orders under "game/seat".
	Orders map[string]map[string]string `json:"orders,omitempty"`
	// OnTable is the game that was open last, unless its players left it.
	OnTable SaveID `json:"onTable,omitempty"`
}

func (s *Settings) setOrder(owner, order, value string) {
	if s.Orders == nil {
		s.Orders = map[string]map[string]string{}
	}
	if s.Orders[owner] == nil {
		s.Orders[owner] = map[string]string{}
	}
	s.Orders[owner][order] = value
}
