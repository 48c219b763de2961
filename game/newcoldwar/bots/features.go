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

// Each of a power's objectives. A rival's count for as much as it is believed to hold them.
var (
	fAim         = [stakes]*bot.Table{aimTable("objective"), aimTable("objective-of-two-to-win"), aimTable("objective-of-more-to-win"), aimTable("only-objective-to-win"), aimTable("objective-to-win")}
	fAimByRound  = features.Add("objective-within-reach-by-round", 100, stakes, 4, ncw.Rounds+1)
	fEachAim     = features.Add("nearness-to-each-objective", 100, mostObjectives)
	fObjective   = features.Add("each-objective", 300, mostObjectives)
	fWrittenAims = features.Add("written-objective", 30, stakes)
)

// What the search values but first sight does not.
var (
	fPower = features.Add("each-power", 500, len(ncw.Powers), 2)
	fPlace = features.Add("place-in-the-order", 150, len(ncw.Powers))
	fAlly  = features.Add("ally-by-objectives-lacking", 200, 4)
	fHand  = features.Add("hand-by-round", 60, 2+cardKinds, ncw.Rounds+1)
)

const (
	phases       = 3
	countryKinds = 9
	// A stake is nothing, a step toward an automatic victory or the victory itself. The last two come with an
	// objective to spare or without.
	stakes = 5
	// A card is neutral, the power's own, its ally's or the other bloc's.
	cardKinds      = 4
	mostObjectives = 64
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
func (j *judge) correction(s ncw.Position, p ncw.Power, onMap, onTracks int) (total int) {
	t := *j.learned
	j.countTable(&t, s, p, onMap, onTracks)
	for i := range j.aims[p].aims {
		total += j.aims[p].aims[i].correction * j.aims[p].aims[i].belief / surely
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

// nearnessOf is how far an objective's effort falls short of the furthest that counts.
func nearnessOf(a *aim) int { return max(0, aimBounds[len(aimBounds)-1]-a.effort) }

// countAim counts the features of one objective, whose effort has been worked out.
func (v *victoryPlan) countAim(t *bot.Tally, s ncw.Position, a *aim) {
	const effortToAWhole, closeAtHand, withinReach = 10, 4, 8
	stake := 0
	if v.stake > 0 {
		stake = 1 + oneIf(v.secret > v.lacking) + 2*oneIf(v.lacking == 1)
	}
	t.Mark(fObjective.At(int(a.id)))
	t.Add(fWrittenAims.At(stake), a.chance*(a.vp+v.stake/oneVP))
	countNearness(t, fAim[stake], a.effort, 1, aimBounds)
	t.Add(fEachAim.At(int(a.id)), (nearnessOf(a)-withinReach*2)*bot.Whole/effortToAWhole)
	for class, reached := range [...]bool{a.effort <= withinReach, a.effort <= closeAtHand, a.met, a.met && a.effort <= 1} {
		if reached {
			t.Mark(fAimByRound.At3(stake, class, s.Round()))
		}
	}
}

func cardKind(s ncw.Position, p ncw.Power, c ncw.CardID) int {
	switch owner := s.Owner(c); owner {
	case ncw.Nobody:
		return 0
	case p:
		return 1
	case p.Ally():
		return 2
	}
	return 3
}

// countProspects counts the features that no action changes: who the power is, and its hand.
func countProspects(t *bot.Tally, s ncw.Position, p ncw.Power) {
	t.Mark(fPower.At2(int(p), oneIf(s.Automatic(p))))
	for place, other := range s.Order() {
		t.Count(fPlace.At(place), oneIf(other == p))
	}
	t.Mark(fAlly.At(s.ObjectivesLacking(p.Ally())))
	if s.Round() > ncw.Rounds {
		return
	}
	for c := range s.Hand(p).All() {
		kind := 1 + cardKind(s, p, c)
		if s.Crises().Has(c) {
			kind = 1 + cardKinds
		} else {
			t.Count(fHand.At2(0, s.Round()), s.OpsFor(p, ncw.Play{Card: c, Mode: ncw.ForOps}))
		}
		t.Mark(fHand.At2(kind, s.Round()))
	}
}
