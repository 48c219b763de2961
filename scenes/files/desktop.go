//go:build !js

package files

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// Inbox collects the files that are dropped on the window.
type Inbox struct {
	listening bool
	picked    []Arrival
}

// Listen starts to take files.
func (in *Inbox) Listen() { in.listening = true }

// Take returns the files that were picked since the last call, or dropped in this frame.
func (in *Inbox) Take() []Arrival {
	arrived := in.picked
	if in.picked = nil; in.listening {
		arrived = append(arrived, readAll(ebiten.DroppedFiles())...)
	}
	return arrived
}

func readAll(dropped fs.FS) (arrived []Arrival) {
	if dropped == nil {
		return nil
	}
	entries, err := fs.ReadDir(dropped, ".")
	if len(entries) > mostDropped {
		err = errTooMany
	}
	if err != nil {
		return []Arrival{{Err: err}}
	}
	for _, entry := range entries {
		data, err := read(dropped, entry.Name())
		arrived = append(arrived, arrival(entry.Name(), data, err))
	}
	return arrived
}

func read(folder fs.FS, name string) ([]byte, error) {
	info, err := fs.Stat(folder, name)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, errors.New("it is a folder or a device, not a file")
	}
	if err := checkSize(name, info.Size()); err != nil {
		return nil, err
	}
	file, err := folder.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, info.Size()))
}

// Folder is a path on this computer.
type Folder string

// Default is the Downloads folder, where a browser would have put a file, or else the home folder.
func Default() Folder {
	home, err := os.UserHomeDir()
	if err != nil {
		home, _ = os.Getwd()
	}
	if info, err := os.Stat(filepath.Join(home, "Downloads")); err == nil && info.IsDir() {
		return Folder(home).Into("Downloads")
	}
	return Folder(home)
}

// Into is the folder of this name inside f; ".." is the one above.
func (f Folder) Into(name string) Folder { return Folder(filepath.Join(string(f), name)) }

// List returns the names of the folders in f, and of its files with one of some extensions. Hidden ones are left out.
func (f Folder) List(extensions []string) (folders, files []string, err error) {
	entries, err := os.ReadDir(string(f))
	for _, entry := range entries {
		name, isFolder := entry.Name(), entry.IsDir()
		if entry.Type()&fs.ModeSymlink != 0 {
			info, err := os.Stat(string(f.Into(name)))
			isFolder = err == nil && info.IsDir()
		}
		switch {
		case strings.HasPrefix(name, "."):
		case isFolder:
			folders = append(folders, name)
		case slices.Contains(extensions, strings.ToLower(filepath.Ext(name))):
			files = append(files, name)
		}
	}
	for _, names := range [][]string{folders, files} {
		slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(strings.ToLower(a), strings.ToLower(b)) })
	}
	return folders, files, err
}

// Read returns one of the folder's files.
func (f Folder) Read(name string) Arrival {
	data, err := read(os.DirFS(string(f)), name)
	return arrival(name, data, err)
}

// Write adds a file to the folder, and returns its path. If the name is taken, the file gets a number.
func (f Folder) Write(file File) (string, error) {
	extension := filepath.Ext(file.Name)
	stem := string(f.Into(strings.TrimSuffix(filepath.Base(file.Name), extension)))
	for n, path := 2, stem+extension; ; n, path = n+1, fmt.Sprint(stem, "-", n, extension) {
		out, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if errors.Is(err, fs.ErrExist) {
			continue
		} else if err != nil {
			return "", err
		}
		_, err = out.Write(file.Data)
		if err = errors.Join(err, out.Sync(), out.Close()); err != nil {
			os.Remove(path)
		}
		return path, err
	}
}
