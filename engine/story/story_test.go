package story

import (
	"fmt"
	"slices"
	"testing"

	"brinkmanship/engine/rules"
)

func logOf(entries ...rules.Entry) []rules.Entry {
	var log rules.Log
	for _, e := range entries {
		log.Add(e)
	}
	return log.Entries
}

func turn(title rules.Text) rules.Entry {
	return rules.Entry{Kind: rules.TurnBegun, Level: rules.Chapter, Text: title}
}

func standing(turn int, points ...int) rules.Standing {
	s := rules.Standing{Turn: turn, Unit: "star", Units: "stars"}
	for _, p := range points {
		s.Scores = append(s.Scores, rules.Score{Points: p})
	}
	return s
}

var (
	seats   = []rules.SeatInfo{{Name: "North"}, {Name: "East"}}
	history = logOf(
		turn("Turn 1"),
		rules.Entry{Level: rules.Heading, Text: "A card"},
		rules.Entry{Kind: rules.War, Weight: rules.Momentous, Text: "War begins in {place:peru|Peru}."},
		rules.Entry{Kind: rules.PiecesChanged, Text: "North invests in {place:chile|Chile}."},
		rules.Entry{Kind: rules.Coup, Weight: rules.Momentous, Audience: rules.Only(0), Text: "A secret plot in {place:cuba|Cuba}."},
		rules.Entry{Kind: rules.War, Weight: rules.Momentous, Text: "The war in {place:peru|Peru} ends."},
		rules.Entry{Weight: rules.Trivial, Text: "Nothing happens."},
		turn("Turn 2"),
		rules.Entry{Kind: rules.Attack, Weight: rules.Notable, Seat: 1, Text: "East attacks {place:chile|Chile} {die:5|[5]}."},
	)
)

func TestAFrontPageTellsEachPublicMatterOnceWithTheGravestFirst(t *testing.T) {
	pages := FrontPages(history, []rules.Standing{standing(1, 1, 0), standing(2, 1, 3)}, standing(2, 1, 2))
	var told []string
	for _, s := range pages[0].Stories {
		told = append(told, s.Text.Plain())
	}
	if want := []string{"The war in Peru ends.", "North invests in Chile."}; len(pages) != 2 || !slices.Equal(told, want) {
		t.Fatalf("%d pages, of which the first tells %q; want 2 and %q", len(pages), told, want)
	}
	if setting := pages[0].Stories[0].Setting.Text; setting != "A card" {
		t.Errorf("the lead story's setting is %q", setting)
	}
	if first, second := pages[0].Lead(seats), pages[1].Lead(seats); first != "East takes the lead, by 2 stars." || second != "East leads by 1 star." {
		t.Errorf("the leads are %q and %q", first, second)
	}
	if at, found := TurningPoint(pages, 1); !found || at != 0 {
		t.Errorf("the turning point is page %d (%v), want the first", at, found)
	}
	if _, found := TurningPoint(pages, 0); found {
		t.Error("a seat that does not lead has a turning point")
	}
}

func TestALogThatMarksOnlyItsLaterTurnsGetsPagesForThose(t *testing.T) {
	pages := FrontPages(history[1:], []rules.Standing{standing(1, 0, 0), standing(2, 0, 0)}, standing(2, 0, 0))
	if len(pages) != 1 || pages[0].Dateline() != "Turn 2" || pages[0].Lead(seats) != "Nobody leads." {
		t.Errorf("the pages are %+v", pages)
	}
}

func TestAStopGoesByWeightAndByWhomItTouches(t *testing.T) {
	const peru = "Something in {place:peru|Peru}."
	for name, c := range map[string]struct {
		entry            rules.Entry
		holder, stranger bool
	}{
		"a war":             {rules.Entry{Kind: rules.War, Weight: rules.Notable, Text: peru}, true, true},
		"a skirmish":        {rules.Entry{Kind: rules.War, Text: peru}, false, false},
		"a star":            {rules.Entry{Kind: rules.Scored, Weight: rules.Notable, Text: "A star."}, true, true},
		"a change of hands": {rules.Entry{Kind: rules.ControlChanged, Weight: rules.Notable, Seat: 2, Text: peru}, true, false},
		"a headline":        {rules.Entry{Kind: rules.Headline, Weight: rules.Notable, Seat: 2, Text: peru}, true, false},
		"a notable roll":    {rules.Entry{Kind: rules.Rolled, Weight: rules.Notable, Seat: 0, Text: "A roll {die:5|[5]}."}, true, false},
		"a great discovery": {rules.Entry{Kind: rules.Discovery, Weight: rules.Momentous, Seat: 2, Text: "The Moon."}, true, true},
	} {
		for seat, want := range []bool{c.holder, c.stranger} {
			if _, staged := Centrepiece(logOf(c.entry), 0, Viewer{rules.Seat(seat), map[string]rules.Seat{"peru": 0}}); staged != want {
				t.Errorf("%s takes the centre for seat %d: %v", name, seat, staged)
			}
		}
	}
}

var card = logOf(
	rules.Entry{Kind: rules.CardPlayed, Level: rules.Heading, Weight: rules.Notable, Text: "Civil War"},
	rules.Entry{Kind: rules.PiecesChanged, Text: "East gains 2 cubes in {place:peru|Peru}."},
	rules.Entry{Kind: rules.Rolled, Text: "A roll {die:5|[5]}."},
	rules.Entry{Kind: rules.Headline, Text: "The rebels win"},
	rules.Entry{Kind: rules.PiecesChanged, Text: "East gains 2 cubes in the {place:uk|UK}."},
	rules.Entry{Kind: rules.ControlChanged, Weight: rules.Momentous, Text: "{place:chile|Chile} falls."},
	rules.Entry{Kind: rules.Chosen, Weight: rules.Trivial, Text: "North uses a spy."},
	rules.Entry{Kind: rules.PiecesChanged, Text: "A spy is caught."},
	rules.Entry{Kind: rules.PiecesChanged, Text: "A spy is caught."},
)

func TestASummaryLeadsWithTheHeadlineAndFoldsTheSteps(t *testing.T) {
	section := Sections(card, 0)[0]
	var told []string
	for _, e := range section.Summary() {
		told = append(told, e.Text.Plain())
	}
	want := []string{"The rebels win", "East gains 2 cubes in each of Peru and the UK. Chile falls. A spy is caught (twice)."}
	if !slices.Equal(told, want) || len(section.Steps()) != 2 {
		t.Errorf("it tells %q, with %d steps", told, len(section.Steps()))
	}
	if short := Digest(section.Changes(), 20).Plain(); short != "Chile falls." {
		t.Errorf("with little room it tells %q", short)
	}
}

func TestAHeadlineHasTheWeightAndThePlacesOfWhatItChanged(t *testing.T) {
	s, staged := Centrepiece(card, 0, Viewer{Seat: rules.Nobody})
	if !staged || s.Text != "The rebels win" || s.Topic() != "Change of power" || len(s.Changes) != 2 || !slices.Equal(s.IDs(rules.Place), []string{"uk", "chile"}) {
		t.Errorf("the centre has %+v", s)
	}
}

func TestTheMarginIsOverTheNextBest(t *testing.T) {
	for want, s := range map[[2]int]rules.Standing{{2, 3}: standing(1, 4, -1, 7, 2), {int(rules.Nobody), 0}: standing(1, 1, 5, 2, 5)} {
		if leader, margin := s.Leader(); [2]int{int(leader), margin} != want {
			t.Errorf("of %v, seat %d leads by %d; want %v", s.Scores, leader, margin, want)
		}
	}
}

func TestEachDepartureFromHistoryIsToldOnceByItsOwnTurn(t *testing.T) {
	china, cuba, spain := rules.Departure{Turn: 1, Here: "China"}, rules.Departure{Turn: 1, Here: "Cuba"}, rules.Departure{Turn: 2, Here: "Spain"}
	page := func(turn int, departures ...rules.Departure) FrontPage {
		return FrontPage{Before: standing(turn), After: rules.Standing{Departures: departures}}
	}
	// The last turn is cut short, so its standing still speaks of the one before.
	pages := []FrontPage{page(1, china, cuba), page(2, spain), page(3, spain)}
	if all, two := Departures(pages, 6), Departures(pages, 2); !slices.Equal(all, []rules.Departure{china, cuba, spain}) || len(two) != 2 || two[0] != china {
		t.Errorf("all are %v, and two of them %v", all, two)
	}
}

func TestALongRunOfOneKindIsBrokenWhereTheSideChanges(t *testing.T) {
	var section Section
	for i := range 2 * longParagraph {
		section.Lines = append(section.Lines, rules.Entry{Kind: rules.PiecesChanged, Seat: rules.Seat(i % 2), Text: rules.Text(fmt.Sprint("Purchase ", i, "."))})
	}
	if summary := section.Summary(); len(summary) != 2 {
		t.Errorf("the summary is %v, want two paragraphs", summary)
	}
}
