//go:build !js

package main

import (
	"bufio"
	"crypto/x509"
	"encoding/pem"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"brinkmanship/engine/remote"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
)

// startHost runs brink host, and returns its address and a way to kill it, which returns what it logged.
func startHost(t *testing.T, args ...string) (address remote.Address, kill func() string) {
	t.Helper()
	var logged strings.Builder
	cmd := brink(t, append([]string{"host"}, args...)...)
	cmd.Stderr = &logged
	out, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	kill = func() string {
		cmd.Process.Kill()
		cmd.Wait()
		return logged.String()
	}
	t.Cleanup(func() { kill() })
	line, _ := bufio.NewReader(out).ReadString('\n')
	if address = remote.Address(regexp.MustCompile(`https?://127\.0\.0\.1:\d+/`).FindString(line)); address == "" {
		t.Fatalf("the host said %q and %q", line, kill())
	}
	return address, kill
}

func eventually(t *testing.T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("still waiting for", what)
		}
	}
}

// friend is a client with what its table would hold.
type friend struct {
	*remote.Client
	told seat.Update
	log  []string
}

func (f *friend) look() {
	if u, ok := f.Receive(time.Now(), seat.Hurry); ok {
		f.told, f.log = u, f.log[:u.Kept]
		for _, e := range u.Events {
			f.log = append(f.log, string(e.Text))
		}
	}
}

func TestAKilledHostLosesNothingAndItsPlayersComeBack(t *testing.T) {
	games := filepath.Join(t.TempDir(), "games.db")
	address, kill := startHost(t, "--games", games, "--listen", "127.0.0.1:0")
	connect := func(opening remote.Message) *friend {
		opening.Token = remote.NewToken()
		f := &friend{Client: remote.Connect(address, opening, func(remote.Status) {})}
		t.Cleanup(f.Close)
		eventually(t, "the room", func() bool { return f.Status().Connected })
		return f
	}
	maker := connect(remote.Message{Kind: remote.Create, Text: "Ann", Plan: &remote.Plan{Game: "midnight", Players: []string{rules.Human, rules.Human}}})
	room := maker.Status().Room
	guest := connect(remote.Message{Kind: remote.Join, Game: room.ID, Invitation: room.Chairs[1].Invitation})
	must(t, guest.Post(remote.Message{Kind: remote.Accept, Text: "Bo"}))
	both := []*friend{maker, guest}
	move := func() (mover *friend) {
		eventually(t, "a question", func() bool {
			for _, f := range both {
				if f.look(); f.told.Question != nil && !f.Awaiting() {
					mover = f
				}
			}
			return mover != nil
		})
		q := mover.told.Question
		mover.Send(seat.Request{Kind: seat.Move, Question: q.Number, Move: q.Options[len(q.Options)-1].Name})
		return mover
	}
	for round := range 4 {
		var mover *friend
		for range 5 {
			mover = move()
			eventually(t, "the acknowledgement", func() bool { return !mover.Awaiting() })
		}
		mover.look()
		acknowledged, log := mover.told.Company.OwnMoves, strings.Join(mover.log, "\n")
		if round%2 == 1 {
			// This one may or may not be stored.
			move()
		}
		if logged := kill(); strings.Contains(logged, string(room.Token)) {
			t.Error("a token was logged")
		}
		eventually(t, "the loss", func() bool { return !maker.Status().Connected && !guest.Status().Connected })
		maker.look()
		guest.look()
		_, kill = startHost(t, "--games", games, "--listen", strings.Trim(strings.TrimPrefix(string(address), "http:"), "/"))
		eventually(t, "the return", func() bool { return maker.Behind() && guest.Behind() })
		if mover.look(); mover.told.Company.OwnMoves < acknowledged || !strings.HasPrefix(strings.Join(mover.log, "\n"), log) {
			t.Fatalf("of %d moves %d are left, or the log has changed", acknowledged, mover.told.Company.OwnMoves)
		}
	}
}

func TestAHostServesTheSiteWithACertificateAndKeepsSecretsOutOfIt(t *testing.T) {
	site, private := t.TempDir(), t.TempDir()
	must(t, os.WriteFile(filepath.Join(site, "index.html"), []byte("the site"), 0o644))
	refused(t, "anyone could download it", "host --listen 127.0.0.1:0 --games", filepath.Join(site, "games.db"), site)
	refused(t, "or neither", "host --listen 127.0.0.1:0 --tls-cert c", site)
	refused(t, "no creation key", "host --listen 127.0.0.1:0 --creation-key absent", site)

	// Its certificate is for loopback, and its client trusts that.
	lender := httptest.NewTLSServer(http.NotFoundHandler())
	defer lender.Close()
	key, err := x509.MarshalPKCS8PrivateKey(lender.TLS.Certificates[0].PrivateKey)
	must(t, err)
	write := func(kind string, data []byte) string {
		path := filepath.Join(private, kind)
		must(t, os.WriteFile(path, pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: data}), 0o600))
		return path
	}
	address, _ := startHost(t, "--listen", "127.0.0.1:0", "--games", filepath.Join(private, "games.db"),
		"--tls-cert", write("CERTIFICATE", lender.Certificate().Raw), "--tls-key", write("PRIVATE KEY", key), site)
	response, err := lender.Client().Get(string(address))
	must(t, err)
	defer response.Body.Close()
	if body, _ := io.ReadAll(response.Body); string(body) != "the site" || response.TLS == nil {
		t.Errorf("%s served %q", address, body)
	}
}
