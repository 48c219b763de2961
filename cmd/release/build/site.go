package build

import (
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"brinkmanship/assets/emblem"
)

const (
	pagePath   = "index.html"
	workerPath = "sw.js"
)

var (
	//go:embed sw.js
	serviceWorker []byte
	//go:embed manifest.json
	manifest []byte

	buildFolder = regexp.MustCompile(`^build-[0-9a-f]{12}$`)
)

// Sources is what a site is made from.
type Sources struct {
	Page []byte
	// Parts is wasm/ and Go's runtime.
	Parts    Files
	Programs Programs
}

// Sources compiles the site's programs and reads the rest.
func (c Checkout) Sources() (Sources, error) {
	page, err := os.ReadFile(filepath.Join(string(c), pagePath))
	if err != nil {
		return Sources{}, fmt.Errorf("run this at the top of the checkout: %w", err)
	}
	programs, err := c.programs()
	s := Sources{page, Files{}, programs}
	add := func(name string) func([]byte, error) {
		return func(data []byte, fault error) { s.Parts[name], err = File{Data: data}, errors.Join(err, fault) }
	}
	add("wasm_exec.js")(c.goRuntime())
	scripts := os.DirFS(filepath.Join(string(c), "wasm"))
	unread := fs.WalkDir(scripts, ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !strings.HasPrefix(entry.Name(), ".") {
			add(path)(fs.ReadFile(scripts, path))
		}
		return err
	})
	return s, errors.Join(err, unread)
}

// Site lays the site out. The parts go in a folder named by a hash of everything,
// so that no cache can hand a page a file of another build.
func (s Sources) Site() (Files, error) {
	site := licences()
	site["manifest.json"] = File{Data: manifest}
	site["icons/round-192.png"], site["icons/round-512.png"] = picture(emblem.Round(192)), picture(emblem.Round(512))
	site["icons/tile-180.png"], site["icons/tile-512.png"] = picture(emblem.Tile(180)), picture(emblem.Tile(512))
	folder := folderFor(site, s.Parts, Files{programsPath: {Data: s.Programs.Packed}, pagePath: {Data: s.Page}, workerPath: {Data: serviceWorker}})
	page, parts, err := s.pageIn(folder)
	for name, file := range parts {
		site[folder+name] = file
	}
	site[pagePath] = File{Data: page}
	hashes := map[string]string{}
	for path, file := range site {
		hashes[path] = integrity(file.Data)
	}
	build, _ := json.MarshalIndent(map[string]any{"folder": folder, "files": hashes}, "", "  ")
	site[workerPath] = File{Data: fmt.Appendf(nil, "\"use strict\";\n/** @type {Build} */\nconst build = %s;\n\n%s", build, serviceWorker)}
	return site, err
}

func folderFor(contents ...Files) string {
	hash := sha256.New()
	for _, files := range contents {
		for _, path := range files.paths() {
			fmt.Fprintln(hash, path, integrity(files[path].Data))
		}
	}
	return fmt.Sprintf("build-%x/", hash.Sum(nil)[:6])
}

func integrity(data []byte) string {
	sum := sha256.Sum256(data)
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}

// Publish writes a site into a folder, which may be being served: first the files, then
// the page and the service worker that name them. Of what was there, it removes only earlier builds.
func Publish(site Files, dir string) error {
	current := map[string]bool{}
	// The paths' order is the right one: build-…/ and icons/ come before index.html, and sw.js is last.
	for _, path := range site.paths() {
		top, _, _ := strings.Cut(path, "/")
		current[top] = true
		file := filepath.Join(dir, filepath.FromSlash(path))
		if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(file, site[path].Data, site[path].mode()); err != nil {
			return err
		}
	}
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if buildFolder.MatchString(entry.Name()) && !current[entry.Name()] {
			err = errors.Join(err, os.RemoveAll(filepath.Join(dir, entry.Name())))
		}
	}
	return err
}
