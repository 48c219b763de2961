package bots

import (
	"brinkmanship/engine/bot"
	ncw "brinkmanship/game/newcoldwar"
)

// features are what the expert's corrections to a power's prospects are learned from.
var features bot.Features

// What is on the table. Some tables are by the phase, which is the turn's place among the three that lead to a scoring.
var (
	fVP         = features.Add("vp", 25, 1)
	fVPOf       = features.Add("vp-of-each-power", 8, len(ncw.Powers))
	fCountries  = features.Add("countries-by-kind-and-phase", 20, countryKinds, phases)
	fKinds      = features.Add("countries-by-kind", 30, countryKinds)
	fRegion     = features.Add("region-reward-by-effort-and-phase", 12, efforts, phases)
	fRegions    = features.Add("region-by-effort", 80, efforts)
	fEachRegion = features.Add("each-region-by-power", 100, ncw.MaxRegions, len(ncw.Powers), 2)
	fPrestige   = features.Add("prestige-by-phase", 100, 2*ncw.TrackEnd+1, phases)
	fMedia      = features.Add("media-by-phase", 80, 2*ncw.TrackEnd+1, phases)
	fMarkers    = features.Add("tracks-and-markers", 80, 9)
	fLacking    = features.Add("objectives-lacking", 500, 4, 2)
	fConquest   = features.Add("printed-bot-by-effort", 300, efforts+4)
	fWritten    = features.Add("written-parts", 40, 2, 2)
)

// What only the power itself knows.
var (
	fNearestAim  = features.Add("nearest-objective-by-effort", 300, efforts, 3)
	fSecondAim   = features.Add("second-objective-by-effort", 200, efforts, 3)
	fWrittenAims = features.Add("written-objectives", 40, 3)
)

// What the search values but first sight does not.
var (
	fPower     = features.Add("each-power", 500, len(ncw.Powers), 2)
	fPlace     = features.Add("place-in-the-order", 150, len(ncw.Powers))
	fAlly      = features.Add("ally-by-objectives-lacking", 200, 4)
	fHand      = features.Add("hand-by-round", 60, 5, ncw.Rounds+1)
	fObjective = features.Add("each-objective", 200, 64)
)

const (
	phases       = 3
	countryKinds = 9
	efforts      = 10
)

// effortClass tells the least efforts apart one by one, and greater ones ever more roughly.
func effortClass(effort int) int {
	if effort <= 4 {
		return max(0, effort)
	}
	return 5 + oneIf(effort > 6) + oneIf(effort > 9) + oneIf(effort > 13) + oneIf(effort > 19)
}

// countTable counts a power's public features. It relies on the efforts that mapProspects has just worked out.
func (j *judge) countTable(t *bot.Tally, s ncw.Position, p ncw.Power, onMap, onTracks int) {
	phase, printed := s.Turn()%phases, oneIf(s.Automatic(p))
	t.Count(fVP.At(0), s.VP(p))
	t.Count(fVPOf.At(int(p)), s.VP(p))
	t.Add(fWritten.At2(0, printed), onMap)
	t.Add(fWritten.At2(1, printed), onTracks)
	held, enemy := s.Held(p), p.Bloc().Other()
	cheap, fair := held.And(s.Costing(enemy, 1)), held.And(s.Costing(enemy, 2))
	for kind, n := range [countryKinds]int{
		held.Len(), s.Worth(p, held), cheap.Len(), s.Worth(p, cheap), fair.Len(), s.Worth(p, fair),
		held.And(s.Orbit(p)).Len(), held.And(s.Tokens(p.Bloc())).Len(), j.prices[p].cheap.Len() / 2,
	} {
		t.Count(fCountries.At2(kind, phase), n)
		t.Count(fKinds.At(kind), n)
	}
	for r := range s.Regions() {
		if effort := effortClass(j.effort[p][r]); effort < efforts-2 {
			t.Count(fRegion.At2(effort, phase), s.RegionReward(p, r))
			t.Mark(fRegions.At(effort))
			t.Mark(fEachRegion.At3(int(r), int(p), oneIf(effort < uncontrolled)))
		}
	}
	prestige, media := int(s.Prestige(p)), int(s.MediaLead(p.Bloc()))
	t.Mark(fPrestige.At2(prestige+ncw.TrackEnd, phase))
	t.Mark(fMedia.At2(media+ncw.TrackEnd, phase))
	for i, n := range [...]int{
		prestige, media, oneIf(s.PrestigeLeader() == p), s.Reserve(p), s.MediaReserve(p), s.Locked(p).Len(),
		s.Vetoes(p, 0), s.Vetoes(p, 1) + s.Vetoes(p, 2), s.Vetoes(p, ncw.PresidencyVeto) + s.Vetoes(p, ncw.ExtraVeto),
	} {
		t.Count(fMarkers.At(i), n)
	}
	if a := &j.aims[p]; a.printed {
		effort, _ := j.aimEffort(s, p, &a.aims[0])
		t.Mark(fConquest.At(effort / 2))
	} else {
		t.Mark(fLacking.At2(a.lacking, oneIf(a.stake > 0)))
	}
}

// countAims counts the features of the judge's own objectives, which have some written worth.
func (j *judge) countAims(t *bot.Tally, s ncw.Position, written int) {
	a := &j.aims[j.me]
	if a.printed {
		return
	}
	// A stake is nothing, a step toward an automatic victory, or the victory itself.
	stake := oneIf(a.stake > 0) + oneIf(a.nearVictory())
	t.Add(fWrittenAims.At(stake), written)
	nearest, second := hopeless, hopeless
	for i := range a.aims {
		effort, _ := j.aimEffort(s, j.me, &a.aims[i])
		nearest, second = min(nearest, effort), min(second, max(nearest, effort))
	}
	t.Mark(fNearestAim.At2(effortClass(nearest), stake))
	t.Mark(fSecondAim.At2(effortClass(second), stake))
}

// countProspects counts the features that no action changes: who the power is, its hand and its objectives.
func countProspects(t *bot.Tally, s ncw.Position, p ncw.Power) {
	t.Mark(fPower.At2(int(p), oneIf(s.Automatic(p))))
	for place, other := range s.Order() {
		t.Count(fPlace.At(place), oneIf(other == p))
	}
	t.Mark(fAlly.At(s.ObjectivesLacking(p.Ally())))
	for id := range s.Secret(p).All() {
		t.Mark(fObjective.At(int(id)))
	}
	if s.Round() > ncw.Rounds {
		return
	}
	for c := range s.Hand(p).All() {
		kind := 1 + oneIf(s.Owner(c) == p) + 2*oneIf(s.Owner(c) != ncw.Nobody && s.Owner(c).Bloc() != p.Bloc())
		if s.Crises().Has(c) {
			kind = 4
		} else {
			t.Count(fHand.At2(0, s.Round()), s.OpsFor(p, ncw.Play{Card: c, Mode: ncw.ForOps}))
		}
		t.Mark(fHand.At2(kind, s.Round()))
	}
}
