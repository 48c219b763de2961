package checkup

import (
	"slices"
	"strings"

	"brinkmanship/engine/health"
	"brinkmanship/engine/rules"
	"brinkmanship/game/midnight"
)

// westernCore is the countries that the West never came close to losing.
var westernCore = []string{"uk", "france", "west-germany", "italy", "canada", "japan"}

// rareMoves are the moves, by their first word, that a poorly designed game leaves unused.
var rareMoves = []struct{ word, deed string }{
	{"occupy", "the USSR spends an action to occupy a country"},
	{"crack-down", "the USSR occupies a country to stop a coup"},
	{"agitate", "a US spy pushes for reform"},
	{"censor", "the USSR silences reformers"},
}

const (
	// breakUpBox is the box of the reform track, from 0, in which the republics become sovereign.
	breakUpBox = 5
	lateTurn   = 8
)

var chooseStep, researchStep = midnight.StepNamed("choose"), midnight.StepNamed("research")

// watcher follows one game.
type watcher struct {
	sheet health.Sheet
	// opening is the turn in which the game began, and turn the latest whose deck has been made.
	opening, turn int8
	core          []midnight.Place
	coreFell      bool
	nuclearHolder midnight.Power
	// made holds the first words of the moves made, and the names of those that chose an option.
	made map[string]bool
	// researched tells, of each technology that was open, whether a side worked on it.
	researched map[string]bool
}

func watch(opening rules.State) health.Watcher {
	table := midnight.TableOf(opening)
	w := &watcher{
		sheet: health.Sheet{}, opening: table.Turn(), turn: table.Turn(), nuclearHolder: nuclearHolder(table),
		made: map[string]bool{}, researched: map[string]bool{},
	}
	for i, c := range view(opening).Countries {
		if slices.Contains(westernCore, c.ID) {
			w.core = append(w.core, midnight.Place(i))
		}
	}
	return w
}

func view(s rules.State) *midnight.View { return s.View(rules.Nobody).(*midnight.View) }

func nuclearHolder(table midnight.Table) midnight.Power {
	for _, p := range midnight.Powers {
		if table.Outlook().Nuclear*p.Sign() == table.NuclearEnd() {
			return p
		}
	}
	return midnight.Neither
}

func (w *watcher) Note(s rules.State, legal []rules.Move, chosen rules.Move) {
	table := midnight.TableOf(s)
	w.look(table)
	if table.Turn() > w.turn && !table.EndOfTurn() {
		w.noteLandmarks(s)
		w.turn = table.Turn()
	}
	word, _ := midnight.MoveWord(chosen)
	w.made[word] = true
	switch asked := table.Pending(0); {
	case asked.Kind == chooseStep:
		w.noteOptions(s, legal, chosen)
	case asked.Kind == researchStep:
		for _, m := range legal {
			id := object(s, m)
			w.researched[id] = w.researched[id] || m == chosen
		}
	case word == "attack" && asked.Side == midnight.USSR && slices.Contains(westernCore, object(s, chosen)):
		w.sheet.Add(coreAttacks, 1, 0)
	}
}

// object is the rest of a move's name, after its first word.
func object(s rules.State, m rules.Move) string {
	_, rest, _ := strings.Cut(s.Name(m), " ")
	return rest
}

// look notes what can change with any move.
func (w *watcher) look(table midnight.Table) {
	for _, c := range w.core {
		w.coreFell = w.coreFell || table.Land(c).Government == midnight.Communist
	}
	if holder := nuclearHolder(table); holder != w.nuclearHolder {
		w.nuclearHolder = holder
		w.sheet.Add(starChanges, 1, 0)
	}
}

// noteOptions counts a card's options where there was a choice between them.
func (w *watcher) noteOptions(s rules.State, legal []rules.Move, chosen rules.Move) {
	card, designed := midnight.TableOf(s).Card()
	w.made[card+" "+object(s, chosen)] = true
	for _, m := range legal {
		if designed && len(legal) > 1 {
			w.sheet.Count(optionPrefix+card+" "+object(s, m), m == chosen)
		}
	}
}

// noteLandmarks judges those of the turn that has just ended.
func (w *watcher) noteLandmarks(s rules.State) {
	world := world{view(s), w.made}
	for _, l := range landmarks {
		if l.judged == w.turn && l.begins >= w.opening && world.inPlay(l.country) {
			w.sheet.Count(landmarkPrefix+l.id, l.happened(world))
		}
	}
}

func (w *watcher) Finish(end rules.State, sheet health.Sheet) {
	table := midnight.TableOf(end)
	w.look(table)
	w.noteLandmarks(end)
	for name, r := range w.sheet {
		sheet.Add(name, r.Part, r.Whole)
	}
	sheet.Add(coreAttacks, 0, 1)
	sheet.Add(starChanges, 0, 1)
	sheet.Count(coreFalls, w.coreFell)
	sheet.Count(lateGames, table.Turn() >= lateTurn)
	winner, _ := table.Winner()
	halves := map[midnight.Power]int{midnight.USA: 2, midnight.Neither: 1}
	sheet.Add(usaWins, halves[winner], 2)
	if box, _ := table.Reforms(); box >= breakUpBox {
		sheet.Count(collapseWins, winner != midnight.USA)
	}
	for _, m := range rareMoves {
		sheet.Count(movePrefix+m.word, w.made[m.word])
	}
	for id, worked := range w.researched {
		sheet.Count(researchPrefix+id, worked)
	}
}
