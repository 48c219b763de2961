package shelf

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"time"
)

// An archive is a zip file with the save and the label of each game, and each result of the service record, under the names that they have in the store.

// Limits on an archive, each far above what a thousand long games need.
const (
	// LargestArchive is the size in bytes past which one is refused.
	LargestArchive = 512 << 20
	mostArchived   = 20_000
	largestFile    = 16 << 20
)

// IsArchive reports whether a file is a zip file.
func IsArchive(data []byte) bool { return bytes.HasPrefix(data, []byte("PK\x03\x04")) }

// Transfer is the export or the import of many games. It does one at each step, so that a screen can show how far it is.
type Transfer struct {
	// Done counts the games that have been dealt with, of Total. Present of them were on the shelf already.
	Done, Total, Present int
	// Faults has an error for each game that failed.
	Faults []error
	// Archive is the file that an export has made, once it is finished.
	Archive []byte

	step   func() error
	finish func()
}

// Step deals with the next game, and reports whether more remain.
func (t *Transfer) Step() bool {
	if t.Done < t.Total {
		if err := t.step(); err != nil {
			t.Faults = append(t.Faults, err)
		}
		t.Done++
	}
	if t.Done == t.Total && t.finish != nil {
		t.finish()
		t.finish = nil
	}
	return t.Done < t.Total
}

// ExportAll starts to put every game that is not deleted into an archive.
func (s *Shelf) ExportAll() (*Transfer, error) {
	labels, err := s.Labels()
	if err != nil {
		return nil, err
	}
	labels = slices.DeleteFunc(labels, func(l Label) bool { return l.Stage() == Deleted })
	results, err := s.storedResults()
	if err != nil {
		return nil, err
	}
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	// One compressor serves all the files, since each takes a megabyte to make.
	compressor, _ := flate.NewWriter(nil, flate.BestSpeed)
	archive.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) {
		compressor.Reset(w)
		return compressor, nil
	})
	add := func(name string, data []byte, label Label) error {
		w, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: label.Saved})
		if err == nil {
			_, err = w.Write(data)
		}
		return err
	}
	t := &Transfer{Total: len(labels)}
	t.step = func() error {
		label := labels[t.Done]
		save, err := s.Read(label.ID)
		if err != nil {
			return fmt.Errorf("%s: %w", label.Title(), err)
		}
		// A label holds nothing that JSON cannot.
		text, _ := json.Marshal(label)
		return errors.Join(add(label.ID.key(), save, label), add(label.ID.labelKey(), text, label))
	}
	t.finish = func() {
		// Writing to memory cannot fail.
		for _, key := range slices.Sorted(maps.Keys(results)) {
			_ = add(key, results[key], Label{})
		}
		_ = archive.Close()
		t.Archive = file.Bytes()
	}
	return t, nil
}

// ImportAll starts to add the games of an archive. It replaces none: where the shelf has another
// game under the same id, the archive's goes through asCopy and gets a new one.
func (s *Shelf) ImportAll(data []byte, asCopy func(save []byte) ([]byte, Label, error)) (*Transfer, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, fmt.Errorf("the archive is cut off or damaged: %w", err)
	}
	// People unpack archives and pack them again inside a folder.
	files := map[string]*zip.File{}
	var ids, results []ID
	for _, file := range archive.File {
		name := path.Base(strings.ReplaceAll(file.Name, `\`, "/"))
		if id, isSave := idIn(name, savePrefix); isSave && files[name] == nil {
			ids = append(ids, id)
		}
		if id, isResult := idIn(name, resultPrefix); isResult {
			results = append(results, id)
		}
		files[name] = file
	}
	switch {
	case len(ids)+len(results) == 0:
		return nil, errors.New("it holds no saved games; Export all makes an archive that does")
	case max(len(ids), len(results)) > mostArchived:
		return nil, fmt.Errorf("it holds more than %d games", mostArchived)
	}
	t := &Transfer{Total: len(ids)}
	t.step = func() error {
		id := ids[t.Done]
		save, err := unpack(files[id.key()])
		if err == nil {
			text, _ := unpack(files[id.labelKey()])
			err = s.adopt(t, id, save, text, asCopy)
		}
		if err != nil {
			return fmt.Errorf("%.60s: %w", id.key(), err)
		}
		return nil
	}
	t.finish = func() {
		for _, id := range results {
			text, err := unpack(files[id.resultKey()])
			if result, sound := readResult(text); err == nil && sound {
				err = s.PutResult(id, result)
			} else if err == nil {
				err = errors.New("it is not a result")
			}
			if err != nil {
				t.Faults = append(t.Faults, fmt.Errorf("%.60s: %w", id.resultKey(), err))
			}
		}
	}
	return t, nil
}

func unpack(file *zip.File) ([]byte, error) {
	if file == nil {
		return nil, fs.ErrNotExist
	}
	if file.UncompressedSize64 > largestFile {
		return nil, fmt.Errorf("it is larger than %d MB", largestFile>>20)
	}
	// The reader refuses a file that is longer than it claims.
	r, err := file.Open()
	if err != nil {
		return nil, err
	}
	defer r.Close()
	return io.ReadAll(r)
}

// adopt puts one game of an archive on the shelf.
func (s *Shelf) adopt(t *Transfer, id ID, save, labelText []byte, asCopy func([]byte) ([]byte, Label, error)) (err error) {
	label, labelled := readLabel(labelText)
	switch present, absent := s.Read(id); {
	case absent == nil && bytes.Equal(present, save) && s.Label(id).Stage() == Deleted:
		return s.Restore(id)
	case absent == nil && bytes.Equal(present, save):
		t.Present++
		return nil
	case absent == nil:
		saved := label.Saved
		if save, label, err = asCopy(save); err != nil {
			return err
		}
		// The copy's id comes from its contents, so that importing the archive again adds nothing.
		id, label.Saved = ID(fmt.Sprintf("%x", sha256.Sum256(save))[:12]), saved
		if _, absent := s.Read(id); absent == nil {
			t.Present++
			return nil
		}
	case !errors.Is(absent, ErrAbsent):
		return absent
	case !labelled:
		if label, err = s.describe(save); err != nil {
			return err
		}
	}
	if err := s.put(id.key(), save); err != nil {
		return err
	}
	label.Deleted = time.Time{}
	// A list can do without a label.
	_ = s.putLabel(id, label)
	return nil
}
