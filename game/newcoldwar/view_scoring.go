package newcoldwar

import "strings"

func (s *state) scoringView() *ScoringView {
	sc, b := &s.scoring, s.board
	if sc.kind == noScoring {
		return nil
	}
	v := &ScoringView{Kind: scoringIDs[sc.kind], Turn: int(sc.turn), Title: b.sentence("Prestige check, turn %", sc.turn), Steps: []ScoringStep{}}
	for _, p := range Powers {
		v.Before[p] = int(sc.before[p])
	}
	if sc.kind == globalScoring {
		v.Title = b.sentence("Global scoring, turn %", sc.turn)
		for i := 0; sc.finished && i < len(b.regions); i++ {
			v.Steps = append(v.Steps, b.regionStep(RegionID(i), &sc.regions[i]))
		}
		return s.withRestOfTurn(v)
	}
	boxes := ScoringStep{Title: "Prestige track"}
	for p := range sc.checked.All() {
		boxes.Gains[p], boxes.Notes[p] = int(BoxVP(sc.boxes[p])), b.sentence("Box %: %", level(sc.boxes[p]), boxText(sc.boxes[p]))
	}
	if v.Steps = append(v.Steps, boxes); sc.finished {
		bonus := ScoringStep{Title: "Leader's bonus", Holder: sc.leader.ID()}
		if sc.leader != Nobody {
			bonus.Gains[sc.leader], bonus.Notes[sc.leader] = LeaderBonus, "Highest prestige"
		}
		v.Steps = append(v.Steps, bonus)
	}
	return s.withRestOfTurn(v)
}

func (b *board) regionStep(r RegionID, score *regionScore) ScoringStep {
	step := ScoringStep{Title: title(b.regions[r].Name), Region: b.regions[r].ID, Holder: score.holder.ID()}
	for _, p := range Powers {
		var parts []string
		if score.countries[p] != 0 {
			parts = append(parts, b.phrase("% for countries", score.countries[p]))
		}
		if score.modifier[p] != 0 {
			parts = append(parts, b.phrase("% modifier", signed(score.modifier[p])))
		}
		if p == score.holder {
			parts = append(parts, b.phrase("% for control", signed(score.reward)))
		}
		step.Gains[p], step.Notes[p] = score.gain(p), strings.Join(parts, ", ")
	}
	return step
}

// withRestOfTurn adds whatever else has changed the scores in the scoring's turn, so that the steps lead to them.
func (s *state) withRestOfTurn(v *ScoringView) *ScoringView {
	rest := &s.scoring.rest
	add := func(title, note string, gains [4]int16) {
		step := ScoringStep{Title: title}
		for p, gain := range gains {
			if gain != 0 {
				step.Gains[p], step.Notes[p] = int(gain), note
			}
		}
		if gains != [4]int16{} {
			v.Steps = append(v.Steps, step)
		}
	}
	add("Subregions", "First to hold all of one", rest.Subregions)
	add("Objectives", "Declared this turn", rest.Objectives)
	if !rest.Closed && !s.scoredThisTurn() {
		return v
	}
	var others [4]int16
	for _, p := range Powers {
		after := s.powers[p].vp
		if rest.Closed {
			after = rest.After[p]
		}
		others[p] = after - s.scoring.before[p]
		for _, step := range v.Steps {
			others[p] -= int16(step.Gains[p])
		}
	}
	add("Moves made", "From penalties and other results of the moves that the scoring allowed", others)
	return v
}
