package build

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
)

// Each request delays the start, so the scripts and styles are put together into as few files as can be.

// buildSlot is where the page is told about its build.
const buildSlot = `<script id="build" type="application/json">%s</script>`

var (
	// pageLink matches the page's references to its files.
	pageLink = regexp.MustCompile(`(src|href)="wasm/([^"]*)"`)
	// inlinedLinks matches those that are replaced by the file's text, by the element that then holds it.
	inlinedLinks = map[string]*regexp.Regexp{
		"script": regexp.MustCompile(`<script src="wasm/([^"]*)"></script>`),
		"style":  regexp.MustCompile(`<link rel="stylesheet" href="wasm/([^"]*)">`),
	}
	// workerLibraries names what is put in front of each worker's script.
	workerLibraries = map[string]string{"worker.js": "wasm_exec.js", "unpack.js": "zstddec.js"}
)

// pageIn returns the page of a build, and the files that go in that build's folder.
func (s Sources) pageIn(folder string) (page []byte, files Files, err error) {
	for _, link := range pageLink.FindAllSubmatch(s.Page, -1) {
		if _, ok := s.Parts[string(link[2])]; !ok {
			return nil, nil, fmt.Errorf("%s loads wasm/%s, but there is no such file", pagePath, link[2])
		}
	}
	empty := fmt.Appendf(nil, buildSlot, "null")
	if !bytes.Contains(s.Page, empty) {
		return nil, nil, fmt.Errorf("%s lacks %s", pagePath, empty)
	}
	build, err := json.Marshal(map[string]any{"folder": folder, "packedSize": len(s.Programs.Packed), "game": s.Programs.Game, "bots": s.Programs.Bots})
	page, files = bytes.Replace(s.Page, empty, fmt.Appendf(nil, buildSlot, build), 1), maps.Clone(s.Parts)
	files[programsPath] = File{Data: s.Programs.Packed}
	for worker, library := range workerLibraries {
		files[worker] = File{Data: slices.Concat(s.Parts[library].Data, []byte("\n"), s.Parts[worker].Data)}
		delete(files, library)
	}
	for element, link := range inlinedLinks {
		page = link.ReplaceAllFunc(page, func(tag []byte) []byte {
			name := string(link.FindSubmatch(tag)[1])
			text := s.Parts[name].Data
			if bytes.Contains(bytes.ToLower(text), []byte("</"+element)) {
				err = errors.Join(err, fmt.Errorf("wasm/%s cannot go into the page, because it contains </%s", name, element))
			}
			delete(files, name)
			return fmt.Appendf(nil, "<%s>\n%s</%[1]s>", element, text)
		})
	}
	return pageLink.ReplaceAll(page, []byte(`$1="`+folder+`$2"`)), files, err
}
