// Package files carries files in and out of the program: by the browser's picker
// and downloads, by the desktop's folders, and by dropping them on the window.
package files

import (
	"fmt"
	"path"
	"strings"
	"unicode"

	"brinkmanship/engine/shelf"
	"brinkmanship/engine/words"
)

// Largest is the size in bytes past which any file but an archive is refused unread.
const Largest = 16 << 20

// mostDropped bounds the files of one drop, and so the memory that they take.
const mostDropped = 20

var errTooMany = fmt.Errorf("drop at most %d files at a time", mostDropped)

// File is a file's name, as plain text and without its folder, and its bytes as they are.
type File struct {
	Name string
	Data []byte
}

// Arrival is a file that was dropped or picked, or why it could not be read.
type Arrival struct {
	File
	Err error
}

func checkSize(name string, size int64) error {
	switch isArchive := strings.EqualFold(path.Ext(name), ".zip"); {
	case isArchive && size > shelf.LargestArchive:
		return fmt.Errorf("it is larger than %d MB, the most that an archive of games may be", shelf.LargestArchive>>20)
	case !isArchive && size > Largest:
		return fmt.Errorf("it is larger than %d MB, which no save or pack is", Largest>>20)
	}
	return nil
}

func arrival(name string, data []byte, err error) Arrival {
	return Arrival{File: File{words.Plain(name), data}, Err: err}
}

// Name makes a file's name that every system accepts from any title, such as
// "brinkmanship-cuba-turn-4.json".
func Name(title, extension string) string {
	const longest = 50
	parts := strings.FieldsFunc(strings.ToLower(title), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	letters := []rune(strings.Join(parts, "-"))
	return strings.TrimRight("brinkmanship-"+string(letters[:min(len(letters), longest)]), "-") + extension
}

// SaveName is the name of the file for a saved game.
func SaveName(save shelf.Label) string {
	title := save.Name
	if title == "" {
		title = save.Game + " " + save.Scenario
	}
	if save.Turn > 0 {
		title = fmt.Sprintf("%.40s turn %d", title, save.Turn)
	}
	return Name(title, ".json")
}
