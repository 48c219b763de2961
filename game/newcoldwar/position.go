package newcoldwar

import "brinkmanship/engine/rules"

// Position reads a game for a bot or a measure, and cannot change it. It shows secrets too, so a
// bot is given only a game in which all that its seat cannot know has been redealt.
type Position struct{ s *state }

// Read wraps a state of this game.
func Read(s rules.State) Position { return Position{s.(*state)} }

// Turn is from 1 to [LastTurn].
func (v Position) Turn() int { return int(v.s.turn) }

// Round is 1 to [Rounds] in the action phase, 0 before it and 4 after it.
func (v Position) Round() int { return int(v.s.round) }

// ScoringTurn reports whether the turn ends with a global scoring.
func (v Position) ScoringTurn() bool { return v.s.scoringTurn() }

// Over reports whether the game has ended.
func (v Position) Over() bool { return v.s.ending != unfinished }

// Winners is empty until the game ends.
func (v Position) Winners() PowerSet { return v.s.winners }

// Order lists the powers from first place to last (4.2).
func (v Position) Order() [4]Power { return v.s.order() }

// Scenario is the id of the one being played.
func (v Position) Scenario() string { return v.s.scenario.ID }

// PowerAt is the power in a seat.
func (v Position) PowerAt(seat rules.Seat) Power { return v.s.powerAt(seat) }

// Seat is a power's seat.
func (v Position) Seat(p Power) rules.Seat { return v.s.seat(p) }

// Automatic reports whether a printed bot plays the power.
func (v Position) Automatic(p Power) bool { return v.s.automatic(p) }

// VP is a power's score.
func (v Position) VP(p Power) int { return int(v.s.powers[p].vp) }

// Prestige is the box in which a power's marker stands.
func (v Position) Prestige(p Power) int8 { return v.s.powers[p].prestige }

// CheckBox is the box that the power would count at a prestige check now.
func (v Position) CheckBox(p Power) int8 { return v.s.checkBox(p) }

// PrestigeLeader is the power that leads alone, or [Nobody].
func (v Position) PrestigeLeader() Power { return v.s.prestigeLeader() }

// MediaLead is how far the media marker stands on a bloc's side.
func (v Position) MediaLead(b Bloc) int8 { return v.s.mediaLead(b) }

// ScoringMedia is the blue bloc's lead as a global scoring would count it.
func (v Position) ScoringMedia() int8 { return v.s.scoringMedia() }

// Reserve is 1 for an OP reserve, −1 for a negative one, or 0.
func (v Position) Reserve(p Power) int { return int(v.s.powers[p].reserve) }

// MediaReserve is 1 for a media reserve, −1 for a negative marker, or 0.
func (v Position) MediaReserve(p Power) int { return int(v.s.powers[p].mediaReserve) }

// Vetoes counts a power's markers of one kind.
func (v Position) Vetoes(p Power, k VetoKind) int { return int(v.s.powers[p].vetoes[k]) }

// Hand includes a card that is sealed.
func (v Position) Hand(p Power) Pile { return v.s.powers[p].hand }

// Leftover is the pile with which those behind may exchange cards.
func (v Position) Leftover() Pile { return v.s.leftover }

// Crises is every crisis card.
func (v Position) Crises() Pile { return v.s.board.crises }

// CardKey is a card's id in saves and packs.
func (v Position) CardKey(c CardID) string { return v.s.board.cards[c].ID }

// Owner is a card's power, or [Nobody].
func (v Position) Owner(c CardID) Power { return v.s.board.cards[c].owner }

// MayChooseEvent reports whether a power could play a card for its event instead of its OPs now.
func (v Position) MayChooseEvent(p Power, c CardID) bool {
	return v.s.board.cards[c].chooses(p) && v.s.eventPossible(p, c)
}

// EventDue reports whether a play would set off its card's event now.
func (v Position) EventDue(p Power, pl Play) bool { return v.s.eventDue(p, pl) }

// OpsFor is the OPs that a play gives.
func (v Position) OpsFor(p Power, pl Play) int { return int(v.s.opsFor(p, pl)) }

// PrintedMode is how a power's printed bot would play a card (6.4).
func (v Position) PrintedMode(p Power, c CardID) Mode { return v.s.printedMode(p, c) }

// Giftee is the printed bot that is given a card this turn.
func (v Position) Giftee() Power { return v.s.giftee() }

// Waiting is the powers whose cards are face up and yet to be resolved.
func (v Position) Waiting() PowerSet { return v.s.withStatus(waiting) }

// Resolved reports whether the power's card of this round is done with.
func (v Position) Resolved(p Power) bool { return v.s.table[p].status == resolved }

// Resolving is the power whose card is being resolved, or [Nobody].
func (v Position) Resolving() Power { return v.s.resolving() }

// Played is a power's card of this round, and whether its event is to happen.
func (v Position) Played(p Power) (pl Play, event bool) { return v.s.table[p], v.s.table[p].event }

// Question is a kind of decision.
type Question uint8

// The questions. NoQuestion is any step at which no player has a say.
const (
	NoQuestion Question = iota
	// AtReveal waits for the cards to be turned over. A [Trial] stops there too.
	AtReveal
	AtDeal
	AskConfirm
	AskDeploy
	AskDropObjective
	AskDeclare
	AskExchange
	AskRetrieve
	AskGift
	AskGive
	AskSeal
	AskVeto
	// AskCardOps spends a card's own OPs, AskEventOps an event's, and AskBonusOps those of prestige box 5.
	AskCardOps
	AskEventOps
	AskBonusOps
	AskEscape
	AskCountry
	// AskOption chooses among an event's options, regions or powers.
	AskOption
	AskMediaMove
	AskDebt
)

var questions [256]Question

func init() {
	for kind, q := range map[stepKind]Question{
		stepReveal: AtReveal, stepDeal: AtDeal, stepConfirm: AskConfirm, stepDeploy: AskDeploy,
		stepDropObjective: AskDropObjective, stepDeclare: AskDeclare, stepExchange: AskExchange, stepRetrieve: AskRetrieve,
		stepGift: AskGift, stepGive: AskGive, stepSeal: AskSeal, stepVeto: AskVeto,
		stepSpend: AskCardOps, stepOps: AskEventOps, stepBonus: AskBonusOps, stepEscape: AskEscape, stepPick: AskCountry,
		stepChoose: AskOption, stepPickRegion: AskOption, stepPickPower: AskOption,
		stepMediaMove: AskMediaMove, stepSecondMove: AskMediaMove, stepDebt: AskDebt,
	} {
		questions[kind] = q
	}
}

// Spends reports whether the question is how to spend OPs.
func (q Question) Spends() bool { return q == AskCardOps || q == AskEventOps || q == AskBonusOps }

// Question is the decision at hand in a game that is not over.
func (v Position) Question() Question { return questions[v.s.next().kind] }

// Asked is the power that must answer it.
func (v Position) Asked() Power { return v.s.next().side }

// Moves appends the legal answers.
func (v Position) Moves(buf []rules.Move) []rules.Move { return v.s.Moves(buf) }

// OpsLeft is the OPs that are being spent.
func (v Position) OpsLeft() int { return int(v.s.next().opsLeft()) }

// Budget is the most of them that one action may cost.
func (v Position) Budget() int { return int(budget(v.s.next())) }

// Targets is where they can pay for each of [MapActions].
func (v Position) Targets() [len(MapActions)]PlaceSet { return v.s.targets(v.s.next()) }

// CanBuy reports whether they can pay for prestige, the media or a reserve.
func (v Position) CanBuy(k MoveKind) bool { return v.s.trackBar(v.s.next(), k) == "" }

// Price is what an action costs a power.
func (v Position) Price(p Power, m Move) int { return int(v.s.price(p, m)) }
