//go:build !js

package main

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"flag"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"brinkmanship/engine/remote"
	"brinkmanship/game/host"
)

// hosting is the flags of brink host.
type hosting struct {
	host.Options
	listen, certificate, certificateKey, keyFile, backup string
}

func defineHost(flags *flag.FlagSet) func(string) error {
	h := &hosting{Options: host.Options{Limits: host.UsualLimits}}
	flags.StringVar(&h.listen, "listen", fmt.Sprint("127.0.0.1:", usualPort), "listen at `ADDRESS`; :443 is every network, and port 0 any free one")
	flags.StringVar(&h.Database, "games", "brinkmanship-games.db", "keep the games in `FILE`")
	flags.StringVar(&h.certificate, "tls-cert", "", "serve HTTPS with the certificate chain in `FILE`")
	flags.StringVar(&h.certificateKey, "tls-key", "", "the certificate's private key is in `FILE`")
	flags.BoolVar(&h.BehindProxy, "proxy", false, "take callers' addresses from a proxy's X-Forwarded-For")
	flags.StringVar(&h.keyFile, "creation-key", "", "make games only for those who give the key in `FILE`")
	flags.IntVar(&h.Limits.Games, "most-games", h.Limits.Games, "make no more games once `N` are stored")
	flags.StringVar(&h.backup, "backup", "", "copy the games to a new `FILE` and stop; a host may be running")
	return h.run
}

func (h *hosting) run(folder string) error {
	if h.backup != "" {
		if err := host.Backup(h.Database, h.backup); err != nil {
			return fmt.Errorf("no backup was made: %w", err)
		}
		return nil
	}
	site, err := hostedSite(folder, h.Database, h.keyFile, h.certificateKey)
	if err != nil {
		return err
	}
	if err := h.readKey(); err != nil {
		return err
	}
	listener, scheme, err := h.openListener()
	if err != nil {
		return err
	}
	defer listener.Close()
	referee, err := host.Open(h.Options)
	if err != nil {
		return err
	}
	routes := http.NewServeMux()
	routes.Handle("/", site)
	routes.Handle("/"+remote.SocketPath, referee)
	server := &http.Server{Handler: routes, ReadHeaderTimeout: 30 * time.Second, IdleTimeout: 2 * time.Minute}
	stopped, release := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer release()
	context.AfterFunc(stopped, func() { server.Close() })

	fmt.Printf("Play at %s://%s/ (games are kept in %s; Ctrl+C stops the host)\n", scheme, listener.Addr(), h.Database)
	if at, ok := listener.Addr().(*net.TCPAddr); ok && !at.IP.IsLoopback() && scheme == "http" && !h.BehindProxy {
		fmt.Fprintln(os.Stderr, "Without --tls-cert, anyone on the way can read the players' links and hands.")
	}
	if err = server.Serve(listener); errors.Is(err, http.ErrServerClosed) {
		err = nil
	}
	return errors.Join(err, referee.Close())
}

func (h *hosting) readKey() error {
	if h.keyFile == "" {
		return nil
	}
	text, err := os.ReadFile(h.keyFile)
	if h.Key = strings.TrimSpace(strings.TrimPrefix(string(text), "\ufeff")); err == nil && h.Key == "" {
		err = fmt.Errorf("%s is empty", h.keyFile)
	}
	if err != nil {
		return fmt.Errorf("no creation key: %w", err)
	}
	return nil
}

func (h *hosting) openListener() (_ net.Listener, scheme string, _ error) {
	if (h.certificate == "") != (h.certificateKey == "") {
		return nil, "", usageError{errors.New("give both --tls-cert and --tls-key, or neither")}
	}
	listener, err := net.Listen("tcp", h.listen)
	if err != nil {
		return nil, "", fmt.Errorf("%w; choose another address with --listen", err)
	}
	if h.certificate == "" {
		return listener, "http", nil
	}
	certificate, err := tls.LoadX509KeyPair(h.certificate, h.certificateKey)
	if err != nil {
		listener.Close()
		return nil, "", fmt.Errorf("cannot use the certificate: %w", err)
	}
	return tls.NewListener(listener, &tls.Config{Certificates: []tls.Certificate{certificate}}), "https", nil
}

const withoutSite = "This is a Brinkmanship host without the site. To join a game here, copy this page's whole address, " +
	"open Brinkmanship, choose \"Join by a link\" and paste it.\n"

// hostedSite serves the built site. With no folder named and none built, the host only referees.
func hostedSite(named string, secrets ...string) (http.Handler, error) {
	folder := cmp.Or(named, filepath.Join("dist", "site"))
	if _, err := os.Stat(filepath.Join(folder, "index.html")); err != nil && named != "" {
		return nil, fmt.Errorf("no site in %s; make site builds one: %w", folder, err)
	} else if err != nil {
		fmt.Fprintf(os.Stderr, "There is no site in %s, so players must paste their links into a copy of the game.\n", folder)
		return http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { io.WriteString(w, withoutSite) }), nil
	}
	for _, secret := range secrets {
		if secret != "" && within(folder, secret) {
			return nil, fmt.Errorf("%s lies within the site, where anyone could download it; keep it in another folder", secret)
		}
	}
	files := http.FileServer(http.Dir(folder))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-cache") // A reload must find a rebuilt site.
		// A page can read this header of its own, and so knows without asking that it came from a host.
		w.Header().Set("Server-Timing", remote.HostSign)
		files.ServeHTTP(w, r)
	}), nil
}

// within reports whether a file, which need not exist yet, lies beneath a folder.
func within(folder, file string) bool {
	top, err := os.Stat(folder)
	if err != nil {
		return false
	}
	place, _ := filepath.Abs(filepath.Dir(file))
	if resolved, err := filepath.EvalSymlinks(place); err == nil {
		place = resolved
	}
	for below := ""; place != below; below, place = place, filepath.Dir(place) {
		if info, err := os.Stat(place); err == nil && os.SameFile(top, info) {
			return true
		}
	}
	return false
}
