// Package build makes what is shipped: the site, and archives of it and of the desktop programs.
package build

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"maps"
	"path"
	"slices"
	"time"
)

// File is the contents of a file, and whether it is a program to run.
type File struct {
	Data       []byte
	Executable bool
}

func (f File) mode() fs.FileMode {
	if f.Executable {
		return 0o755
	}
	return 0o644
}

// Files is a folder in memory, by paths with forward slashes.
type Files map[string]File

func (f Files) paths() []string { return slices.Sorted(maps.Keys(f)) }

// zip packs the files under one folder.
func (f Files) zip(folder string, made time.Time) ([]byte, error) {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for _, name := range f.paths() {
		header := &zip.FileHeader{Name: path.Join(folder, name), Method: zip.Deflate, Modified: made}
		header.SetMode(f[name].mode())
		entry, err := w.CreateHeader(header)
		if err == nil {
			_, err = entry.Write(f[name].Data)
		}
		if err != nil {
			return nil, err
		}
	}
	err := w.Close()
	return out.Bytes(), err
}

// tarball packs the files under one folder.
func (f Files) tarball(folder string, made time.Time) ([]byte, error) {
	var out bytes.Buffer
	w := tar.NewWriter(&out)
	var err error
	for _, name := range f.paths() {
		file := f[name]
		refused := w.WriteHeader(&tar.Header{Name: path.Join(folder, name), Size: int64(len(file.Data)), Mode: int64(file.mode()), ModTime: made})
		_, short := w.Write(file.Data)
		err = errors.Join(err, refused, short)
	}
	err = errors.Join(err, w.Close())
	return Gzip(out.Bytes()), err
}

// Gzip compresses as a web server would.
func Gzip(data []byte) []byte {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	w.Write(data)
	w.Close()
	return out.Bytes()
}
