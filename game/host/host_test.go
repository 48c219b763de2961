//go:build !js

package host

import (
	"bytes"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"brinkmanship/engine/match"
	"brinkmanship/engine/remote"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/game"
)

var (
	twoPeople   = planFor("midnight", human, human)
	threePeople = planFor("coldwar", human, human, human, "random")
)

func TestWhatIsRefusedChangesNothing(t *testing.T) {
	s := serve(t, Options{})
	screens := s.gather(twoPeople)
	id, mover := screens[0].room.ID, asked(screens)
	other, watcher := screens[1-slices.Index(screens, mover)], s.join(id, screens[0].room.WatchToken)
	before, move := s.stored(id), mover.firstMove()

	wantWords(t, other.request(move), "no longer open")
	wantWords(t, other.request(seat.Request{Kind: seat.Resign, Seat: mover.room.Seat}), "nobody at this screen")
	wantWords(t, other.request(seat.Request{Kind: seat.SetOrder, Seat: mover.room.Seat, Order: "cards", Value: "never"}), "nobody at this screen")
	wantWords(t, other.request(seat.Request{Kind: seat.SetOrder, Seat: 100}), "nobody at this screen")
	wantWords(t, watcher.request(move), "only watch")
	wantWords(t, watcher.ask(remote.Message{Kind: remote.Say, Seat: rules.Nobody, Text: "boo"}), "only watch")
	wantWords(t, screens[1].ask(remote.Message{Kind: remote.Reinvite, Seat: 0}), "only whoever made")
	wantWords(t, screens[0].ask(remote.Message{Kind: remote.Reinvite, Seat: 9}), "not a friend's seat")
	wantWords(t, screens[0].ask(remote.Message{Kind: remote.Dismiss, Seat: 1}), "who is away")
	wantWords(t, mover.ask(remote.Message{Kind: remote.Rematch}), "that is over")
	wantWords(t, mover.request(seat.Request{Kind: seat.Move, Question: move.Question + 1, Move: move.Move}), "no longer open")
	wantWords(t, mover.request(seat.Request{Kind: seat.Move, Question: move.Question, Move: "launch"}), "legal move")
	wantWords(t, mover.request(seat.Request{Kind: seat.AskHint, Question: move.Question}), "without hints")
	wantWords(t, mover.request(seat.Request{Kind: seat.AskChances, Question: move.Question}), "without hints")
	for _, kind := range []seat.Kind{seat.TakeSeat, seat.SetPlayer, seat.SetSolo, seat.AskReview, seat.Watch, seat.Seek, "export", seat.SetChance, seat.OpenPanel, seat.Look, seat.Adjust} {
		wantWords(t, mover.request(seat.Request{Kind: kind, Value: "on"}), "cannot be asked")
	}
	for text, want := range map[string]string{
		"move": "not a JSON object", `{"Kind":"play","Number":900}`: "no request", `{"Kind":"play","Number":900,"As":1}`: "unknown",
		string(encode(remote.Message{Kind: remote.Play, Number: 1, Request: &move})): "repeats",
	} {
		mover.write(text)
		wantWords(t, mover.until(func(r remote.Reply) bool { return r.Refused != "" }).Refused, want)
	}
	other.write(strings.Repeat(" ", remote.LargestMessage+1))
	other.wantFarewell("larger than 16 KB")
	if s.stored(id) != before {
		t.Error("the game has changed")
	}

	wantWords(t, mover.request(move), "")
	after := s.stored(id)
	if wantWords(t, mover.request(move), "no longer open"); after == before || s.stored(id) != after {
		t.Error("a move that was sent twice was not stored once, by the time that it was acknowledged")
	}
}

func TestAMoveThatCannotBeStoredIsToldToNobody(t *testing.T) {
	s := serve(t, Options{})
	screens := s.gather(twoPeople)
	mover := asked(screens)
	before, move := s.stored(mover.room.ID), mover.firstMove()
	screens[0].catchUp()
	screens[1].catchUp()
	_, err := s.database.sql.Exec(`PRAGMA query_only = on`)
	must(t, err)
	mover.post(remote.Message{Kind: remote.Play, Request: &move})
	for _, c := range screens {
		if reply, err := c.tryNext(); err == nil {
			t.Errorf("seat %d was sent %+v", c.room.Seat, reply)
		}
	}
	_, err = s.database.sql.Exec(`PRAGMA query_only = off`)
	must(t, err)
	again := s.join(mover.room.ID, mover.room.Token)
	if _, offered := again.told.Question.Option(move.Move); !offered || s.stored(mover.room.ID) != before {
		t.Error("the game does not stand where it was stored")
	}
	if logged := s.logged.String(); !strings.Contains(logged, "cannot be stored") || strings.Contains(logged, string(mover.room.Token)) {
		t.Errorf("the log says %q", logged)
	}
}

func TestAnInvitationWorksOnceAndALinkCanBeReplaced(t *testing.T) {
	s := serve(t, Options{})
	maker := s.call(remote.Message{Kind: remote.Create, Plan: &threePeople, Token: remote.NewToken(), Text: "Maker"}).seated()
	id, invitation := maker.room.ID, maker.room.Chairs[1].Invitation

	onlooker := s.call(remote.Message{Kind: remote.Join, Game: id, Token: invitation})
	wantWords(t, onlooker.request(seat.Request{Kind: seat.Undo}), "accepted once")
	wantWords(t, onlooker.ask(remote.Message{Kind: remote.Accept, Text: "Maker"}), "new token of your own")
	friend := s.accept(id, invitation, "Ann")
	if onlooker.wantFarewell("no longer opens"); onlooker.told.Company != nil || friend.room.Chairs[2].Invitation != "" {
		t.Error("an invitation showed a hand before it was accepted, or a friend was sent another's")
	}
	s.call(remote.Message{Kind: remote.Join, Game: id, Token: invitation}).wantFarewell("no longer opens")
	s.call(remote.Message{Kind: remote.Join, Game: remote.NewGameID(), Token: invitation}).wantFarewell("no such game")
	if second := s.join(id, friend.room.Token); second.told.Seat != 1 {
		t.Errorf("a friend's own link opens seat %d", second.told.Seat)
	}

	third := s.accept(id, maker.room.Chairs[2].Invitation, "Bo")
	third.ask(remote.Message{Kind: remote.Say, Seat: 1, Text: "a secret"})
	third.ask(remote.Message{Kind: remote.Say, Seat: rules.Nobody, Text: " <b>hello</b>\n\x1b[2J "})
	friend.catchUp()
	if maker.catchUp(); !slices.Contains(friend.chat, "a secret") || slices.Contains(maker.chat, "a secret") || !slices.Contains(maker.chat, "<b>hello</b> \ufffd[2J") {
		t.Errorf("the friend read %q, and the maker %q", friend.chat, maker.chat)
	}

	wantWords(t, maker.ask(remote.Message{Kind: remote.Reinvite, Seat: 1}), "")
	friend.wantFarewell("no longer opens")
	heir := s.accept(id, maker.room.Chairs[1].Invitation, "Cy")
	if third.catchUp(); slices.Contains(heir.chat, "a secret") || !strings.Contains(strings.Join(third.chat, " "), "Maker has made a new invitation") {
		t.Errorf("the new holder read %q, and the third player %q", heir.chat, third.chat)
	}
}

func TestWhoeverLeavesASeatToABotOnlyWatches(t *testing.T) {
	s := serve(t, Options{})
	screens := s.gather(threePeople)
	maker, absent := screens[0], screens[2]
	absent.socket.CloseNow()
	for maker.catchUp(); maker.room.Chairs[2].Present; {
		maker.catchUp()
	}
	wantWords(t, maker.ask(remote.Message{Kind: remote.Dismiss, Seat: 2}), "")
	back := s.join(maker.room.ID, absent.room.Token)
	if back.told.Seat != rules.Nobody || back.room.Chairs[2].Bot == "" {
		t.Errorf("the absent player is shown seat %d, and the chair is %+v", back.told.Seat, back.room.Chairs[2])
	}
	screens[1].request(seat.Request{Kind: seat.Resign, Seat: 1})
	if maker.catchUp(); screens[1].told.Seat != rules.Nobody || len(maker.told.People()) != 1 || maker.save+screens[1].save != "" {
		t.Errorf("after resigning a player is shown seat %d, and the players are %v", screens[1].told.Seat, maker.told.Players)
	}
}

func TestResigningEndsAGameOfTwoAndARematchSwapsTheSides(t *testing.T) {
	s := serve(t, Options{})
	screens := s.gather(twoPeople)
	wantWords(t, screens[1].request(seat.Request{Kind: seat.Resign, Seat: 1}), "")
	if screens[0].catchUp(); !slices.Equal(screens[0].told.Result.Winners, []rules.Seat{0}) || screens[0].save == "" {
		t.Fatalf("the result is %+v", screens[0].told.Result)
	}
	for _, c := range screens {
		wantWords(t, c.ask(remote.Message{Kind: remote.Rematch}), "")
	}
	for _, c := range screens {
		next := s.join(screens[0].room.Rematch, c.room.Token)
		if next.room.Seat != 1-c.room.Seat || next.told.Result != nil || next.room.Maker != 1 || c.room.Rematch != screens[0].room.Rematch {
			t.Errorf("seat %d finds the rematch as %+v", c.room.Seat, next.room)
		}
	}
}

func TestUndoAndHintsAndOrdersReachTheirOwnSeat(t *testing.T) {
	s, plan := serve(t, Options{}), twoPeople
	plan.Hints = true
	screens := s.gather(plan)
	mover := asked(screens)
	if mover.request(seat.Request{Kind: seat.AskChances, Question: mover.told.Question.Number}); len(mover.told.Chances) != len(mover.told.Players) {
		t.Errorf("the chances are %v", mover.told.Chances)
	}
	mover.request(seat.Request{Kind: seat.AskHint, Question: mover.told.Question.Number})
	if mover.told.Hint.Thinking {
		mover.until(func(remote.Reply) bool { return !mover.told.Hint.Thinking })
	}
	if _, legal := mover.told.Question.Option(mover.told.Hint.Move); !legal {
		t.Errorf("the hint is %+v", mover.told.Hint)
	}
	var logged int
	for mover.told.Question == nil || !mover.told.CanUndo {
		mover = asked(screens)
		logged = len(mover.log)
		mover.request(mover.firstMove())
	}
	if mover.request(seat.Request{Kind: seat.Undo}); len(mover.log) != logged || len(mover.told.Events) > 0 {
		t.Errorf("after Undo the log has %d entries, want %d with none sent again", len(mover.log), logged)
	}
	mover.request(seat.Request{Kind: seat.Mark, Seat: mover.room.Seat, Order: "cards", Value: "never"})
	if s.record(mover.room.ID).Members[mover.room.Seat].Orders["cards"] != "never" {
		t.Error("the order was not stored")
	}
}

func TestTheSeedDoesNotDecideTheDice(t *testing.T) {
	s := serve(t, Options{})
	screens := s.gather(twoPeople)
	for range 40 {
		mover := asked(screens)
		mover.request(mover.firstMove())
	}
	m, err := match.Open([]byte(s.stored(screens[0].room.ID)), game.Rules)
	must(t, err)
	seeded, err := match.New(m.Game(), m.Config())
	must(t, err)
	for _, played := range m.Record() {
		if !seeded.Chance() {
			must(t, seeded.Play(played.Move))
		}
		if seeded.Record()[len(seeded.Record())-1] != played {
			return
		}
	}
	t.Errorf("the seed foretells all of %v", m.Record())
}

func TestBotsThatCannotThinkHoldUpNoOtherGame(t *testing.T) {
	s := serve(t, Options{})
	for range cap(s.thinking) {
		s.thinking <- struct{}{}
	}
	plan := planFor("coldwar", "hard", "hard", human, human)
	plan.Seat = 2
	wantWords(t, s.gather(plan)[0].ask(remote.Message{Kind: remote.Say, Seat: rules.Nobody, Text: "slow bots"}), "")
	screens := s.gather(twoPeople)
	for range 10 {
		mover := asked(screens)
		wantWords(t, mover.request(mover.firstMove()), "")
	}
}

func TestLimitsAndTheKey(t *testing.T) {
	limits := roomy
	limits.Games, limits.MessagesASecond, limits.ConnectionsFromAddress, limits.ScreensAtSeat = 1, 5, 30, 2
	s, plan := serve(t, Options{Key: "open sesame", Limits: limits}), twoPeople
	create := func(plan remote.Plan) *screen {
		return s.call(remote.Message{Kind: remote.Create, Plan: &plan, Token: remote.NewToken(), Text: "Maker"})
	}
	create(plan).wantFarewell("give its key")
	plan.Key = "open sesame"
	for want, players := range map[string][]string{"two people": {human, "easy"}, "has 2 seats": {human, human, human}} {
		create(remote.Plan{Game: "midnight", Players: players, Key: plan.Key}).wantFarewell(want)
	}
	create(remote.Plan{Game: "coldwar", Players: []string{human, human, "easy", "wizard"}, Key: plan.Key}).wantFarewell("wizard")
	maker := create(plan).seated()
	create(plan).wantFarewell("full")

	old := s.dial()
	old.write(`{"Kind":"join","Number":1,"Protocol":2,"Release":"9.0.0","Novelty":true}`)
	old.wantFarewell("you have 9.0.0 (protocol 2)")

	refused := 0
	for range 30 {
		maker.post(remote.Message{Kind: remote.Say, Seat: rules.Nobody, Text: "flood"})
	}
	for range 30 {
		if strings.Contains(maker.until(func(r remote.Reply) bool { return r.Answers > 0 }).Refused, "too many") {
			refused++
		}
	}
	if refused == 0 || len(maker.chat) != 30-refused {
		t.Errorf("of 30 lines %d were refused and %d said", refused, len(maker.chat))
	}
	s.join(maker.room.ID, maker.room.Token)
	s.join(maker.room.ID, maker.room.Token)
	maker.wantFarewell("too many screens")

	for range limits.ConnectionsFromAddress + 1 {
		socket, response, err := websocket.Dial(t.Context(), s.address.Socket(), nil)
		if err != nil && response != nil && response.StatusCode == 429 {
			return
		}
		must(t, err)
		defer socket.CloseNow()
	}
	t.Error("one address may open any number of connections")
}

func TestOneHostToADatabaseAndItsBackupOpens(t *testing.T) {
	s := serve(t, Options{})
	id, path := s.gather(twoPeople)[0].room.ID, strings.TrimSuffix(s.database.lock.Path(), ".lock")
	if _, err := Open(Options{Database: path}); err == nil || !strings.Contains(err.Error(), "another host") {
		t.Errorf("a second host gets %v", err)
	}
	copyPath := filepath.Join(t.TempDir(), "copy.db")
	must(t, Backup(path, copyPath))
	if Backup(path, copyPath) == nil {
		t.Error("a backup overwrote a file")
	}
	restored, err := openDatabase(copyPath)
	must(t, err)
	defer restored.close()
	if save, _, err := restored.readSave(id); err != nil || string(save) != s.stored(id) {
		t.Errorf("the backup differs (%v)", err)
	}
}

func TestPagesMakeAnyTextWholeAgain(t *testing.T) {
	long := strings.Repeat("x", 3*pageSize+1)
	for _, text := range []string{"", long, long + sectionMarks[2] + long + sectionMarks[0], strings.Join(sectionMarks, long)} {
		pages := paginate([]byte(text))
		var whole bytes.Buffer
		for _, place := range slices.Sorted(maps.Keys(pages)) {
			whole.Write(pages[place])
		}
		if whole.String() != text {
			t.Errorf("%d bytes came back as %d", len(text), whole.Len())
		}
	}
}
