package midnight

import (
	"iter"

	"brinkmanship/engine/bitset"
	"brinkmanship/engine/rules"
)

// Table is a position as a player at the table reads it: the pieces, the tracks, what is printed,
// and what the rules would ask of a roll. Nothing can be changed through it.
type Table struct{ s *state }

// TableOf reads a position of this game. It follows the position as moves are made.
func TableOf(position rules.State) Table { return Table{position.(*state)} }

// Turn is where the turn marker stands. It moves early in the end of a turn (5.4).
func (t Table) Turn() int8 { return t.s.turn }

// Scenario is the id of the one being played.
func (t Table) Scenario() string { return t.s.scenario.ID }

// LastTurn is the scenario's last.
func (t Table) LastTurn() int8 { return t.s.scenario.LastTurn }

// EndOfTurn reports whether the end-of-turn sequence is under way.
func (t Table) EndOfTurn() bool { return t.s.endOfTurn }

// BetweenDecks reports whether the turn marker has moved and the new deck is still to be made.
func (t Table) BetweenDecks() bool { return t.s.endOfTurn && t.s.lastStep().kind == opNewDeck }

// CardsLeft is the size of the deck.
func (t Table) CardsLeft() int { return int(t.s.piles.left) }

// Events yields each kind of event card that is in the deck, by its place in the content, and its copies there.
func (t Table) Events() iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for c, copies := range t.s.piles.deck[:len(t.s.board.cards)] {
			if copies > 0 && t.s.board.cards[c].money == noMoney && !yield(c, int(copies)) {
				return
			}
		}
	}
}

// LeadToKeep is the lead that the USSR must end with, in a scenario that is won so (9.0), or 0.
func (t Table) LeadToKeep() int8 { return cubaLead * oneIf(t.s.scenario.Victory == cubaVictory) }

// LaunchChance is the percentage chance of a strategic launch by a side as things stand, or 0 if it could make none (9.0).
func (t Table) LaunchChance(p Power) int {
	if t.LeadToKeep() == 0 || t.s.launchDice(p) <= 0 {
		return 0
	}
	return percent(launchNeed, t.s.launchDice(p))
}

// Card is the id of the card being resolved, if any, and whether we designed it.
func (t Table) Card() (id string, designed bool) {
	if t.s.card == noCard {
		return "", false
	}
	c := &t.s.board.cards[t.s.card]
	return c.ID, c.Source == "designed"
}

// Winner reports whether the game is over, and who won it, if either side.
func (t Table) Winner() (winner Power, over bool) { return t.s.winner, t.s.ending != unfinished }

// Lead is how many more victory markers a side has than the other.
func (t Table) Lead(p Power) int8 { return t.s.lead(p) }

// AtStake reports whether a [DecisiveLead] at the end of this turn wins the game.
func (t Table) AtStake() bool { return t.s.atStake() }

// Mat is the counts on a side's homeland mat.
type Mat struct {
	// Money counts its money cards in the deck, and Owed its money-owed markers.
	Progress, Money, Owed, Rerolls int8
}

// Mat reads a side's mat.
func (t Table) Mat(p Power) Mat {
	me := &t.s.sides[p]
	return Mat{me.progress, t.s.piles.money[p], me.owed, me.rerolls}
}

// Debt is the US debt marker's box from 0, the best box, and the side whose victory marker its box shows.
func (t Table) Debt() (box, best int, award Power) {
	track := t.s.board.Debt
	return int(t.s.debt), len(track) - 1, track[t.s.debt].award
}

// President counts the unused effects: civil rights, economy, containment, trade and intervention.
func (t Table) President() [Policies]int8 { return t.s.president }

// Economy is the USSR's oil and its trade with the West (4.1, 4.2).
type Economy struct {
	OilProduction, OilPrice, TradeItems, Embargo int8
	OilEquipment                                 bool
}

// SovietEconomy reads those tracks.
func (t Table) SovietEconomy() Economy {
	return Economy{t.s.oilProduction, t.s.oilPrice, int8(t.s.tradeItems.Len()), t.s.embargo, t.s.oilEquipment}
}

// Reforms is the box of the reform track from 0, and the cubes on the track.
func (t Table) Reforms() (box, cubes int8) { return t.s.reforms, t.s.reformCubes }

// Reform is what a box of the reform track costs and brings.
type Reform struct {
	Cost, Unrest int8
	Award        bool
}

// NextReform is the box after the present one, if there is one.
func (t Table) NextReform() (Reform, bool) {
	if next := int(t.s.reforms) + 1; next < len(t.s.board.Reform) {
		box := &t.s.board.Reform[next]
		return Reform{box.Cost, box.Unrest, box.Award}, true
	}
	return Reform{}, false
}

// ReformProgress is what the effects of the next reform would do to each side's progress as things
// stand, up to their first roll or decision.
func (t Table) ReformProgress() (change [2]int) {
	if !t.reformHasEffects() {
		return change
	}
	then := &state{position: t.s.position}
	then.tryReform()
	for _, p := range Powers {
		before, after := &t.s.sides[p], &then.sides[p]
		change[p] = int(p.Lap())*int(after.markers-before.markers) + int(after.progress-before.progress)
	}
	return change
}

// SavedByOccupation is the Soviet countries that the effects of the next reform would take unless they were occupied.
func (t Table) SavedByOccupation() Places {
	if !t.reformHasEffects() {
		return 0
	}
	held := t.s.ledger.loyal[USSR] & t.s.board.world
	kept := func(occupied bool) Places {
		then := &state{position: t.s.position}
		for c := range held.All() {
			then.edit(c).Occupied = occupied
		}
		then.tryReform()
		return where(held, func(c Place) bool { return then.controller(c) == USSR })
	}
	return kept(true) &^ kept(false)
}

func (t Table) reformHasEffects() bool {
	next := int(t.s.reforms) + 1
	return next < len(t.s.board.Reform) && len(t.s.board.Reform[next].effects) > 0 && t.s.ending == unfinished
}

// tryReform drops all other business, and runs the next reform's effects up to their first roll or decision.
func (s *state) tryReform() {
	s.agenda().Clear()
	s.then(do(opConfirm, USSR))
	s.perform(s.board.Reform[s.reforms+1].effects, USSR)
	s.advance()
}

// ReformPressure is the cubes that the end of this turn would add.
func (t Table) ReformPressure() int8 { return t.s.reformPressure() }

// Outlook is the strategic balances, each in the USA's favour.
type Outlook struct{ Nuclear, Conventional, Naval int8 }

// Outlook reads those tracks.
func (t Table) Outlook() Outlook {
	return Outlook{t.s.ledger.nuclear, t.s.conventional, t.s.navalBalance()}
}

// Intelligence is a side's box on that track.
func (t Table) Intelligence(p Power) int8 { return t.s.sides[p].intelligence }

// Arsenal is a side's strength on the nuclear balance, which may reach beyond the track.
func (t Table) Arsenal(p Power) int8 { return t.s.arsenal(p) }

// NuclearEnd is the lead at which the nuclear track ends.
func (t Table) NuclearEnd() int8 { return t.s.board.nuclearEnd() }

// NuclearUnrest is the unrest that a side causes by reaching a nuclear lead.
func (t Table) NuclearUnrest(lead int8) int8 { return t.s.board.Nuclear[t.NuclearEnd()+lead].Unrest }

// Pool counts a side's units of a kind in its force pool.
func (t Table) Pool(p Power, u Unit) int8 { return t.s.sides[p].units[u].pool }

// StrongestWeapon is the most that one unit in a side's weapons box adds to the nuclear balance.
func (t Table) StrongestWeapon(p Power) (strength int8) {
	for u := range t.s.holding(p, allWeapons, builtShelf).All() {
		strength = max(strength, u.Strength())
	}
	return strength
}

// CanBuild reports whether a side's force pool holds a weapon.
func (t Table) CanBuild(p Power) bool { return t.s.holding(p, buildable, poolShelf) != 0 }

// Strength is what the unit adds to the nuclear balance.
func (u Unit) Strength() int8 { return unitRules[u].strength }

// Threat counts a side's nukes within two links of the enemy homeland.
func (t Table) Threat(p Power) (nukes int8) {
	if t.s.sides[p].units[Nuke].built > 0 {
		_, nukes = t.s.threat(p)
	}
	return nukes
}

// SameArms reports whether another position has the same research, units, intelligence and balances.
func (t Table) SameArms(other Table) bool {
	for _, p := range Powers {
		a, b := &t.s.sides[p], &other.s.sides[p]
		if a.done != b.done || a.cubes != b.cubes || a.units != b.units || a.computing != b.computing || a.intelligence != b.intelligence {
			return false
		}
	}
	return t.s.conventional == other.s.conventional && t.s.navalBalance() == other.s.navalBalance()
}

// Chart is a side's pieces on the technology chart.
type Chart struct {
	// Done holds its discs, and Earned all that it has ever finished.
	Done, Earned bitset.Of64[TechID]
	// Computing is 1 if its Super Computer adds a cube to the next research.
	Computing int8
}

// Chart reads them.
func (t Table) Chart(p Power) Chart {
	me := &t.s.sides[p]
	return Chart{me.done, me.earned, me.computing}
}

// Cubes counts a side's cubes on a technology. On a finished one they count the money paid.
func (t Table) Cubes(p Power, id TechID) int8 { return t.s.sides[p].cubes[id] }

// Has reports whether a side has the technology that grants an ability.
func (t Table) Has(p Power, a Ability) bool { return t.s.has(p, a) }

// Technology is what the chart prints in a box.
type Technology struct {
	Cost, Price, Intelligence int8
	Needs                     TechID
	Ability                   Ability
	// Planned is set if finishing it would fulfil the five-year plan.
	Award, Lapses, Farming, Planned bool
	Units                           [UnitKinds][2]int8
}

// Techs counts the technologies. Each comes after the one that it needs.
func (t Table) Techs() int { return len(t.s.board.techs) }

// Technology reads a box of the chart.
func (t Table) Technology(id TechID) Technology {
	box := &t.s.board.techs[id]
	return Technology{
		box.Cost, box.Price, box.Intelligence, box.needs, box.ability,
		box.Award, box.Lapses, box.row == t.s.board.farming, box.row == t.s.plan && !box.Lapses, box.units,
	}
}

// Rewards yields the word and the amount of each effect that a side would get for finishing a technology.
func (t Table) Rewards(p Power, id TechID) iter.Seq2[string, int8] {
	return func(yield func(string, int8) bool) {
		box := &t.s.board.techs[id]
		scripts := [2][]step{box.reward, box.first}
		if t.s.sides[p.Enemy()].earned.Has(id) {
			scripts[1] = nil
		}
		for _, script := range scripts {
			for _, st := range script {
				if !yield(st.kind.rule().name, st.amount) {
					return
				}
			}
		}
	}
}
