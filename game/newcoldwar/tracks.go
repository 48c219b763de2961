package newcoldwar

// The VP, prestige and media tracks, and the two reserves (4.3.2.4 to 4.3.2.6).

const (
	// TrackEnd is the last box of the prestige and media tracks, either way.
	TrackEnd = 5
	// stepVP is the worth of a prestige step past the end of the track, or on turn 9.
	stepVP = 2
	// farthestVP keeps a score within its type, whatever the content does.
	farthestVP = 9999
)

func (s *state) addVP(p Power, n int) {
	s.powers[p].vp = int16(max(-farthestVP, min(farthestVP, int(s.powers[p].vp)+n)))
}

func (s *state) score(p Power, n int8) {
	switch s.addVP(p, int(n)); {
	case n > 0:
		s.tell(scoreNews, p, "% gains % VP and has %.", p, n, s.powers[p].vp)
	case n < 0:
		s.tell(scoreNews, p, "% loses % VP and has %.", p, -n, s.powers[p].vp)
	}
}

func onTrack(box int8) int8 { return max(-TrackEnd, min(TrackEnd, box)) }

// prestigeCost is the price of the power's next step.
func (s *state) prestigeCost(p Power) int8 {
	at := s.powers[p].prestige
	return 2 + oneIf(at >= 3 || at <= -4)
}

func (s *state) shiftPrestige(p Power, n int8) {
	if ban := s.binding(stepNoPrestige, p); ban != nil && n > 0 {
		s.tell(trackNote, p, "% keeps % from gaining prestige.", ban.card, p)
		return
	}
	from := s.powers[p].prestige
	to := onTrack(from + n)
	if s.powers[p].prestige = to; to != from {
		s.tell(trackNews, p, "%'s prestige goes from % to %.", p, level(from), level(to))
	} else {
		s.tell(trackNote, p, "%'s prestige is at the end of the track.", p)
	}
	if s.turn < LastTurn {
		n -= to - from
	}
	s.score(p, stepVP*n)
}

// shiftMedia moves the marker towards the power's bloc, or away if n is negative.
func (s *state) shiftMedia(p Power, n int8) {
	if ban := s.binding(stepNoMedia, p); ban != nil && n > 0 {
		s.tell(trackNote, p, "% keeps % from moving the media marker.", ban.card, p)
		return
	}
	from := s.media
	if s.media = onTrack(from + n*p.Bloc().Sign()); s.media != from {
		s.tell(trackNews, p, "The media marker goes from % to %.", mediaWords(from), mediaWords(s.media))
	} else {
		s.tell(trackNote, p, "The media marker stays at %.", mediaWords(from))
	}
}

func (s *state) gainMediaReserve(p Power) {
	mine, allied := &s.powers[p].mediaReserve, &s.powers[p.Ally()].mediaReserve
	switch ban := s.binding(stepNoMedia, p); {
	case ban != nil:
		s.tell(trackNote, p, "% keeps % from gaining a media reserve.", ban.card, p)
	case *mine > 0:
		s.tell(trackNote, p, "% already has a media reserve.", p)
	case *mine < 0:
		*mine = 0
		s.tell(trackNews, p, "% clears its negative media marker.", p)
	case *allied > 0:
		*allied = 0
		s.tell(trackNews, p, "% pairs a media reserve with its ally's.", p)
		s.shiftMedia(p, 1)
	default:
		*mine = 1
		s.tell(trackNews, p, "% gains a media reserve.", p)
	}
}

// loseMediaReserve gives the power a negative media marker.
func (s *state) loseMediaReserve(p Power) {
	switch mine := &s.powers[p].mediaReserve; {
	case *mine > 0:
		*mine = 0
		s.tell(trackNews, p, "% loses its media reserve.", p)
	case *mine < 0:
		*mine = 0
		s.tell(trackNews, p, "% takes a second negative media marker, which clears the first.", p)
		s.shiftMedia(p, -1)
	default:
		*mine = -1
		s.tell(trackNews, p, "% takes a negative media marker.", p)
	}
}

func (s *state) gainReserve(p Power) {
	box := &s.powers[p].reserve
	s.tell(trackNews, p, [...]string{"% clears its negative OP reserve.", "% gains an OP reserve.", "% already has an OP reserve."}[*box+1], p)
	*box = min(1, *box+1)
}

// loseReserve gives the power a negative OP reserve.
func (s *state) loseReserve(p Power) {
	box := &s.powers[p].reserve
	s.tell(trackNews, p, [...]string{"% already has a negative OP reserve.", "% takes a negative OP reserve.", "% loses its OP reserve."}[*box+1], p)
	*box = max(-1, *box-1)
}
