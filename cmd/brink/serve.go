package main

import (
	"cmp"
	"flag"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"time"
)

// usualPort is tried first because a browser keeps saves apart by port. It is one that
// other programs seldom use, since the site stores itself for the address at which it was served.
const usualPort = 19620

func defineServe(flags *flag.FlagSet) func(string) error {
	port := flags.Int("port", usualPort, "listen on port `N`; 0 picks any free one")
	return func(folder string) error {
		folder = cmp.Or(folder, filepath.Join("dist", "site"))
		if _, err := os.Stat(filepath.Join(folder, "index.html")); err != nil {
			return fmt.Errorf("no site in %s; make site builds one: %w", folder, err)
		}
		// With no --port, a taken port is no reason to stop.
		listener, err := listen(*port)
		for next := usualPort + 1; err != nil && flags.NFlag() == 0 && next < usualPort+20; next++ {
			if listener, err = listen(next); err == nil {
				fmt.Fprintf(os.Stderr, "Port %d is taken. Games saved there will not show on port %d.\n", usualPort, next)
			}
		}
		if err != nil {
			return fmt.Errorf("%w; choose another port with --port", err)
		}
		fmt.Printf("Play at http://%s/ (Ctrl+C stops the server)\n", listener.Addr())
		files := http.FileServer(http.Dir(folder))
		server := http.Server{ReadHeaderTimeout: time.Minute, Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Cache-Control", "no-cache") // A reload must find a rebuilt site.
			files.ServeHTTP(w, r)
		})}
		return server.Serve(listener)
	}
}

func listen(port int) (net.Listener, error) { return net.Listen("tcp", fmt.Sprint("127.0.0.1:", port)) }
