package build

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"brinkmanship/engine/version"
)

// Archive is one download.
type Archive struct {
	Name   string
	target Target
}

// Archives lists them all.
var Archives = []Archive{
	{"site", Browser},
	{"linux-amd64", Target{"linux", "amd64"}},
	{"linux-arm64", Target{"linux", "arm64"}},
	{"windows-amd64", Target{"windows", "amd64"}},
	{"macos-arm64", Target{"darwin", "arm64"}},
	{"macos-amd64", Target{"darwin", "amd64"}},
}

// Site compiles and lays out the site.
func (c Checkout) Site() (Files, error) {
	sources, err := c.Sources()
	if err != nil {
		return nil, err
	}
	return sources.Site()
}

// Pack builds an archive into a folder, and returns the path of its file.
func (c Checkout) Pack(a Archive, dir string) (string, error) {
	build := c.Site
	if a.target != Browser {
		build = func() (Files, error) { return c.desktop(a.target) }
	}
	files, err := build()
	if err != nil {
		return "", err
	}
	_, made := c.commit()
	return a.write(files, made, dir)
}

func (a Archive) write(files Files, made time.Time, dir string) (string, error) {
	folder, pack, ending := "brinkmanship-"+version.Number+"-"+a.Name, files.zip, ".zip"
	if a.target.System == "linux" {
		pack, ending = files.tarball, ".tar.gz"
	}
	data, err := pack(folder, made)
	if err == nil {
		err = os.MkdirAll(dir, 0o755)
	}
	if err != nil {
		return "", err
	}
	path := filepath.Join(dir, folder+ending)
	return path, os.WriteFile(path, data, 0o644)
}

// WriteChecksums lists every archive of this release that a folder holds in SHA256SUMS, as sha256sum does.
func WriteChecksums(dir string) error {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	var sums []byte
	for _, entry := range entries {
		if ours, _ := filepath.Match("brinkmanship-"+version.Number+"-*", entry.Name()); !ours || entry.IsDir() {
			continue
		}
		data, err := os.ReadFile(filepath.Join(dir, entry.Name()))
		if err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(data), entry.Name())
	}
	return os.WriteFile(filepath.Join(dir, "SHA256SUMS"), sums, 0o644)
}
