package newcoldwar

import (
	"strings"

	"brinkmanship/engine/rules"
)

// How a printed bot spends operation points (6.6).

// reason is the printed rule behind a bot's move.
type reason uint8

const (
	noReason reason = iota
	step1
	step2A
	step2B
	step2C
	step2D
	step4
	step5
	step6A
	step6B
	step7A
	step7B
	noStep
	mediaPlace
	mediaReclaim
	mediaEliminate
	mediaAbroad
	cardOrder
	leastPriority
	ownNegativeCard
	watchedCard

	// afterStep3 is added when the bot has passed over a region that it has not reinforced.
	afterStep3 reason = 1 << 7
)

var reasonWords = [...]string{
	step1: "flowchart step 1", step2A: "flowchart step 2.A", step2B: "flowchart step 2.B", step2C: "flowchart step 2.C",
	step2D: "flowchart step 2.D", step4: "flowchart step 4", step5: "flowchart step 5", step6A: "flowchart step 6.A",
	step6B: "flowchart step 6.B", step7A: "flowchart step 7.A", step7B: "flowchart step 7.B", noStep: "no flowchart step applies",
	mediaPlace: "rule 6.7, step 1", mediaReclaim: "rule 6.7, step 2", mediaEliminate: "rule 6.7, step 3", mediaAbroad: "rule 6.7, other orbits",
	cardOrder: "rule 6.4", leastPriority: "its lowest priority", ownNegativeCard: "its own negative card", watchedCard: "rule 6.9",
}

// attacks reports whether the move is one of step 2.
func (r reason) attacks() bool { return r&^afterStep3 >= step2A && r&^afterStep3 <= step2D }

func (r reason) words() string {
	if r&afterStep3 != 0 {
		return "flowchart step 3, then " + strings.TrimPrefix(reasonWords[r&^afterStep3], "flowchart step ")
	}
	return reasonWords[r]
}

// playCiting makes a bot's move, and names its rule in the first line that it logs.
func (s *state) playCiting(st *step, m move) {
	first := len(s.log.Entries)
	if m.kind.rule().play(s, st, m); first < len(s.log.Entries) {
		line := &s.log.Entries[first].Text
		*line = rules.Text(strings.TrimSuffix(string(*line), ".") + " (" + m.why.words() + ").")
	}
}

// remedy is a line of the flowchart: an action and the countries where it is open.
type remedy struct {
	why     reason
	kind    moveKind
	targets places
}

// firstOf takes the first remedy that has a target in the list, and the first such target.
func firstOf(remedies []remedy, list []place) (move, bool) {
	for _, r := range remedies {
		for _, c := range list {
			if r.targets.has(c) {
				return move{r.kind, uint8(c), r.why}, true
			}
		}
	}
	return move{}, false
}

// regionOrder lists the bot's three tables: first the open ones, whose regions it has not reinforced.
func (s *state) regionOrder(p power) (tables [3][]place, open int) {
	bot := &s.board.printed[p]
	var held [3]bool
	for i, r := range bot.regions {
		if held[i] = s.reinforced(p, r); !held[i] {
			tables[open] = bot.priorities[i]
			open++
		}
	}
	for i, n := 0, open; i < len(held); i++ {
		if held[i] {
			tables[n] = bot.priorities[i]
			n++
		}
	}
	return tables, open
}

// spared is the countries of other bots in regions where this one has had its attack (6.5).
func (s *state) spared(st *step) (set places) {
	if st.op != opSpend {
		return set
	}
	var bots places
	for q := range (everyone &^ s.scenario.players).all() {
		bots = bots.or(s.powers[q].held)
	}
	for r := range s.powers[st.side].attacked.all() {
		set = set.or(bots.and(s.board.regions[r].members))
	}
	return set
}

func (s *state) flowchart(st *step) move {
	p := st.side
	each := s.targets(st)
	control, oust, coup, stabilise, destabilise, removeToken := each[0], each[1], each[2], each[3], each[4], each[5]
	spared, own := s.spared(st), s.powers[p].held
	enemies := s.heldByBloc(p.bloc().other()).without(spared)
	expand := [...]remedy{
		{step1, moveControl, control},
		{step2A, moveCoup, coup.without(spared)},
		{step2B, moveOust, oust.without(spared)},
		{step2C, moveDestabilise, destabilise.and(enemies)},
		{step2D, moveRemoveToken, removeToken.and(enemies)},
	}
	defend := [...]remedy{{step7A, moveRemoveToken, removeToken.and(own)}, {step7B, moveStabilise, stabilise.and(own)}}

	// An event's own list comes before the bot's tables (6.4).
	listed := st.named.n > 0 || st.hinted.n > 0 || st.table != you
	tables, open := s.regionOrder(p)
	for i := 0; i < open && !listed; i++ {
		if m, ok := firstOf(expand[:], tables[i]); ok {
			if i > 0 && st.op != opOps {
				m.why |= afterStep3
			}
			return m
		}
	}
	// Only an event takes a bot beyond its three regions (6.2.1).
	var room [maxPlaces]place
	var anywhere []place
	if st.op == opOps && st.given() {
		anywhere = s.preferences(st, room[:0])
	}
	if m, ok := firstOf(expand[:], anywhere); ok {
		return m
	}
	for _, m := range [...]move{{moveReserve, 0, step4}, {movePrestige, 0, step5}, {moveMedia, 0, step6A}, {moveMediaReserve, 0, step6B}} {
		if s.trackBar(st, m.kind) == "" && (m.kind != movePrestige || s.turn < lastTurn) {
			return m
		}
	}
	for i := 0; i < len(tables) && !listed; i++ {
		if m, ok := firstOf(defend[:], tables[i]); ok {
			return m
		}
	}
	if m, ok := firstOf(defend[:], anywhere); ok {
		return m
	}
	return move{kind: moveForfeit, why: noStep}
}
