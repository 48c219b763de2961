//go:build !js

package build

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"debug/pe"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tc-hib/winres"

	"brinkmanship/engine/version"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func smallSources() Sources {
	return Sources{
		Page:     []byte(`<script id="build" type="application/json">null</script><script src="wasm/page.js"></script>`),
		Parts:    Files{"page.js": {Data: []byte("1")}, "sounds/new.bin": {Data: []byte("2")}},
		Programs: must(pack(program{code: []byte("game")}, program{code: []byte("bots")})),
	}
}

func folderOf(site Files) string {
	paths := site.paths()
	folder, _, _ := strings.Cut(paths[slices.IndexFunc(paths, func(p string) bool { return strings.HasPrefix(p, "build-") })], "/")
	return folder
}

func TestTheServiceWorkerListsEveryFile(t *testing.T) {
	site := must(smallSources().Site())
	if _, ok := site[folderOf(site)+"/sounds/new.bin"]; !ok {
		t.Errorf("a file in a folder of wasm/ is not among %q", site.paths())
	}
	for path := range site {
		if path != workerPath && !bytes.Contains(site[workerPath].Data, []byte(`"`+path+`": "sha256-`)) {
			t.Errorf("%s would be missing offline", path)
		}
	}
}

func TestAnyChangeMakesANewBuild(t *testing.T) {
	folder := folderOf(must(smallSources().Site()))
	if again := folderOf(must(smallSources().Site())); again != folder {
		t.Errorf("the same sources gave %s and %s", folder, again)
	}
	for _, name := range append(smallSources().Parts.paths(), pagePath, programsPath) {
		s := smallSources()
		switch name {
		case pagePath:
			s.Page = append(s.Page, ' ')
		case programsPath:
			s.Programs = must(pack(program{code: []byte("game")}, program{code: []byte("other bots")}))
		default:
			s.Parts[name] = File{Data: []byte("changed")}
		}
		if folderOf(must(s.Site())) == folder {
			t.Errorf("a change to %s would not reach a visitor", name)
		}
	}
}

func TestAPageThatLoadsAMissingFileIsRefused(t *testing.T) {
	s := smallSources()
	delete(s.Parts, "page.js")
	if _, err := s.Site(); err == nil || !strings.Contains(err.Error(), "wasm/page.js") {
		t.Errorf("got %v", err)
	}
}

func TestThePageHoldsItsScriptsUnlessOneWouldEndItsElement(t *testing.T) {
	s := smallSources()
	site := must(s.Site())
	if _, apart := site[folderOf(site)+"/page.js"]; apart || !bytes.HasSuffix(site[pagePath].Data, []byte("<script>\n1</script>")) {
		t.Errorf("the page is %s, among %q", site[pagePath].Data, site.paths())
	}
	s.Parts["page.js"] = File{Data: []byte(`"</SCRIPT>"`)}
	if _, err := s.Site(); err == nil || !strings.Contains(err.Error(), "wasm/page.js") {
		t.Errorf("got %v", err)
	}
}

func TestPublishRemovesOnlyEarlierBuilds(t *testing.T) {
	dir, site := t.TempDir(), must(smallSources().Site())
	for _, files := range []Files{{"CNAME": {}, "build-notes/mine": {}, "build-0123456789ab/old.js": {}}, site} {
		if err := Publish(files, dir); err != nil {
			t.Fatal(err)
		}
	}
	for path, want := range map[string]bool{"CNAME": true, "build-notes/mine": true, folderOf(site): true, "build-0123456789ab": false} {
		if _, err := os.Stat(filepath.Join(dir, path)); (err == nil) != want {
			t.Errorf("%s exists: %t", path, !want)
		}
	}
}

// modes lists an archive's files.
func modes(path string) map[string]fs.FileMode {
	found, data := map[string]fs.FileMode{}, must(os.ReadFile(path))
	if strings.HasSuffix(path, ".zip") {
		for _, file := range must(zip.NewReader(bytes.NewReader(data), int64(len(data)))).File {
			found[file.Name] = file.Mode()
		}
		return found
	}
	r := tar.NewReader(must(gzip.NewReader(bytes.NewReader(data))))
	for header, err := r.Next(); err == nil; header, err = r.Next() {
		found[header.Name] = header.FileInfo().Mode()
	}
	return found
}

func TestArchivesHoldBothProgramsAndTheLicences(t *testing.T) {
	programs := map[string]string{"linux": "brinkmanship", "darwin": "Brinkmanship.app/Contents/MacOS/brinkmanship"}
	for _, a := range Archives {
		game, ok := programs[a.target.System]
		if !ok {
			continue
		}
		got := modes(must(a.write(must(desktopFiles(a.target, []byte("game"), []byte("brink"))), time.Now(), t.TempDir())))
		for name, want := range map[string]fs.FileMode{game: 0o755, "brink": 0o755, "LICENSE.txt": 0o644, "NOTICES.txt": 0o644} {
			if got["brinkmanship-"+version.Number+"-"+a.Name+"/"+name] != want {
				t.Errorf("%s lacks %s with mode %v; it has %q", a.Name, name, want, slices.Sorted(maps.Keys(got)))
			}
		}
	}
}

func TestTheWindowsProgramGetsItsIcon(t *testing.T) {
	program := must(Checkout(".").Compile(Target{"windows", "amd64"}, "testdata/nothing"))
	exe := bytes.NewReader(must(desktopFiles(Target{"windows", "amd64"}, program, nil))["brinkmanship.exe"].Data)
	if must(pe.NewFile(exe)).Section(".rsrc") == nil {
		t.Fatal("it has no resources")
	}
	if _, err := must(winres.LoadFromEXE(exe)).GetIcon(winres.ID(1)); err != nil {
		t.Error(err)
	}
}

func TestChecksumsAreThoseOfSha256sum(t *testing.T) {
	dir, name := t.TempDir(), "brinkmanship-"+version.Number+"-site.zip"
	if err := Publish(Files{name: {Data: []byte("abc")}, "other": {}}, dir); err != nil || WriteChecksums(dir) != nil {
		t.Fatal("cannot write the files: ", err)
	}
	// FIPS 180-2, appendix B.1.
	want := "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad  " + name + "\n"
	if got := string(must(os.ReadFile(filepath.Join(dir, "SHA256SUMS")))); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
