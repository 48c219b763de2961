//go:build bench && linux

// Package bench measures brink host under load.
package bench

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/coder/websocket"

	"brinkmanship/engine/remote"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/testkit/budget"
	"brinkmanship/engine/version"
)

var (
	games    = flag.Int("games", 500, "games that are open at once")
	thought  = flag.Duration("thought", 10*time.Second, "the mean time that a person takes over a move")
	duration = flag.Duration("duration", time.Minute, "how long they are played")
)

var plans = []remote.Plan{
	{Game: "midnight", Players: []string{rules.Human, rules.Human}},
	{Game: "newcoldwar", Players: []string{rules.Human, rules.Human, "easy", "easy"}},
	{Game: "coldwar", Players: []string{rules.Human, rules.Human, "easy", "easy"}},
}

// person plays one seat at random.
type person struct {
	socket   *websocket.Conn
	numbered int
	room     *remote.Room
	question *seat.Question
}

func (p *person) post(ctx context.Context, m remote.Message) error {
	p.numbered++
	m.Number, m.Protocol, m.Release = p.numbered, remote.Protocol, version.Number
	data, _ := json.Marshal(m)
	return p.socket.Write(ctx, websocket.MessageText, data)
}

// next reads a reply, and reports whether it answers the last message. It decodes no more than it needs, since it shares the host's cores.
func (p *person) next(ctx context.Context) (answered bool, err error) {
	var reply struct {
		Answers           int
		Refused, Farewell string
		Room              *remote.Room
		Update            *struct{ Question *seat.Question }
	}
	_, data, err := p.socket.Read(ctx)
	if err == nil {
		err = json.Unmarshal(data, &reply)
	}
	if reply.Room != nil {
		p.room = reply.Room
	}
	if reply.Update != nil {
		p.question = reply.Update.Question
	}
	if fault := reply.Refused + reply.Farewell; fault != "" {
		err = errors.New(fault)
	}
	return reply.Answers == p.numbered, err
}

// play returns the milliseconds in which each move was answered.
func (p *person) play(ctx context.Context) (waits []float64, err error) {
	for err == nil {
		if p.question == nil {
			_, err = p.next(ctx)
			continue
		}
		select {
		case <-time.After(rand.N(2 * *thought)):
		case <-ctx.Done():
			return waits, nil
		}
		q, sent := p.question, time.Now()
		err = p.post(ctx, remote.Message{Kind: remote.Play, Request: &seat.Request{Kind: seat.Move, Question: q.Number, Move: q.Options[rand.N(len(q.Options))].Name}})
		for answered := false; err == nil && !answered; {
			answered, err = p.next(ctx)
		}
		waits = append(waits, time.Since(sent).Seconds()*1000)
	}
	if ctx.Err() != nil {
		err = nil
	}
	return waits, err
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestHostUnderLoad(t *testing.T) {
	folder := t.TempDir()
	program := filepath.Join(folder, "brink")
	if out, err := exec.Command("go", "build", "-buildvcs=false", "-o", program, "..").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	// As behind a proxy, each game's players have an address of their own, so that the usual limits apply.
	host := exec.CommandContext(t.Context(), program, "host", "--proxy", "--listen", "127.0.0.1:0", "--games", filepath.Join(folder, "games.db"))
	out, err := host.StdoutPipe()
	must(t, err)
	must(t, host.Start())
	line, _ := bufio.NewReader(out).ReadString('\n')
	address := remote.Address(regexp.MustCompile(`http://\S+`).FindString(line))

	var people []*person
	call := func(game int, opening remote.Message) *person {
		socket, _, err := websocket.Dial(t.Context(), address.Socket(), &websocket.DialOptions{
			HTTPHeader: http.Header{"X-Forwarded-For": {fmt.Sprint("game ", game)}}, CompressionMode: websocket.CompressionNoContextTakeover,
		})
		must(t, err)
		socket.SetReadLimit(-1)
		p := &person{socket: socket}
		opening.Token = remote.NewToken()
		for must(t, p.post(t.Context(), opening)); p.room == nil; {
			_, err := p.next(t.Context())
			must(t, err)
		}
		people = append(people, p)
		return p
	}
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	var playing sync.WaitGroup
	var mu sync.Mutex
	var waits []float64
	for game := range *games {
		room := call(game, remote.Message{Kind: remote.Create, Text: "Ann", Plan: &plans[game%len(plans)]}).room
		guest := call(game, remote.Message{Kind: remote.Join, Game: room.ID, Invitation: room.Chairs[1].Invitation})
		must(t, guest.post(ctx, remote.Message{Kind: remote.Accept, Text: "Bo"}))
		for _, p := range people[len(people)-2:] {
			playing.Go(func() {
				own, err := p.play(ctx)
				if err != nil {
					t.Error(err)
				}
				mu.Lock()
				defer mu.Unlock()
				waits = append(waits, own...)
			})
		}
	}
	time.Sleep(*duration)
	stop()
	playing.Wait()
	must(t, host.Process.Signal(os.Interrupt))
	must(t, host.Wait())

	slices.Sort(waits)
	usage := host.ProcessState
	budget.Figure("moves by people", float64(len(waits)), "")
	budget.Figure("the host's processor time, with setting up and bots", (usage.UserTime() + usage.SystemTime()).Seconds(), "s")
	budget.Figure("half of the moves are answered within", budget.Median(waits), "ms")
	budget.AtMost(t, "95% of the moves are answered within", waits[len(waits)*95/100], 50, "ms")
	budget.AtMost(t, "the host's greatest resident memory", float64(usage.SysUsage().(*syscall.Rusage).Maxrss)/1000, 500, "MB")
}
