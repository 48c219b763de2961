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
	fCountries  = features.Add("countries-by-kind-and-phase", 9, countryKinds, phases)
	fKinds      = features.Add("countries-by-kind", 25, countryKinds)
	fRegion     = features.Add("reward-by-nearness-to-a-region", 3, len(regionBounds)-1)
	fHeldRegion = features.Add("reward-of-a-held-region-by-phase", 10, phases)
	fRegions    = features.Add("nearness-to-a-region", 15, len(regionBounds)-1)
	fEachRegion = features.Add("each-region-by-power", 50, ncw.MaxRegions, len(ncw.Powers))
	fPrestige   = features.Add("prestige-box", 40, 2*ncw.TrackEnd+1)
	fTracks     = features.Add("prestige-and-media-by-phase", 40, 2, phases)
	fMarkers    = features.Add("tracks-and-markers", 80, 9)
	fLacking    = features.Add("objectives-lacking", 500, 4, 2)
	fConquest   = features.Add("nearness-of-a-printed-bot", 40, len(aimBounds)-1)
	fWritten    = features.Add("written-parts", 40, 2, 2)
)

// What only the power itself knows.
var (
	// The two nearest objectives each have a table for each stake.
	fNearestAim  = [...]*bot.Table{aimTable("nearest-objective"), aimTable("nearest-objective-of-two-to-win"), aimTable("nearest-objective-to-win")}
	fSecondAim   = [...]*bot.Table{aimTable("second-objective"), aimTable("second-objective-of-two-to-win"), aimTable("second-objective-to-win")}
	fWrittenAims = features.Add("written-objectives", 30, 3)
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
)

// Nearness is how far an effort falls short of the last of these bounds. It is learned as slopes, since a weight for
// each effort would have errors that hide what one more step is worth.
var (
	regionBounds = []int{0, 6, 10, 13, 14, 16}
	aimBounds    = []int{0, 12, 20, 25, 28}
)

func aimTable(id string) *bot.Table { return features.Add(id, 20, len(aimBounds)-1) }

func countNearness(t *bot.Tally, slopes *bot.Table, effort, times int, bounds []int) {
	t.Ramp(slopes, bounds[len(bounds)-1]-effort, times, bounds)
}

// correction is what the expert adds to a power's prospects, of which some parts are given.
func (j *judge) correction(s ncw.Position, p ncw.Power, onMap, onTracks, ofAims int) (total int) {
	t := *j.learned
	j.countTable(&t, s, p, onMap, onTracks)
	if p == j.me {
		j.countAims(&t, s, ofAims)
	}
	for r := range s.Regions() {
		total += j.regionCorrections[r][p]
	}
	return total + t.Score()
}

// countRegion counts the features of a region that a power is some effort from holding safely.
func countRegion(t *bot.Tally, s ncw.Position, p ncw.Power, r ncw.RegionID, effort int) {
	countNearness(t, fRegion, effort, s.RegionReward(p, r), regionBounds)
	countNearness(t, fRegions, effort, 1, regionBounds)
	if effort < uncontrolled {
		t.Count(fHeldRegion.At(s.Turn()%phases), s.RegionReward(p, r))
		t.Mark(fEachRegion.At2(int(r), int(p)))
	}
}

// countTable counts a power's public features, but for those of regions. It relies on the efforts that have just been worked out.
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
	prestige, media := int(s.Prestige(p)), int(s.MediaLead(p.Bloc()))
	t.Mark(fPrestige.At(prestige + ncw.TrackEnd))
	t.Count(fTracks.At2(0, phase), prestige)
	t.Count(fTracks.At2(1, phase), media)
	for i, n := range [...]int{
		prestige, media, oneIf(s.PrestigeLeader() == p), s.Reserve(p), s.MediaReserve(p), s.Locked(p).Len(),
		s.Vetoes(p, 0), s.Vetoes(p, 1) + s.Vetoes(p, 2), s.Vetoes(p, ncw.PresidencyVeto) + s.Vetoes(p, ncw.ExtraVeto),
	} {
		t.Count(fMarkers.At(i), n)
	}
	if a := &j.aims[p]; a.printed {
		countNearness(t, fConquest, a.aims[0].effort, 1, aimBounds)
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
		effort := a.aims[i].effort
		nearest, second = min(nearest, effort), min(second, max(nearest, effort))
	}
	countNearness(t, fNearestAim[stake], nearest, 1, aimBounds)
	countNearness(t, fSecondAim[stake], second, 1, aimBounds)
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
