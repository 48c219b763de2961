//go:build !js

package host

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"hash/maphash"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"
	_ "modernc.org/sqlite"

	"brinkmanship/engine/remote"
	"brinkmanship/game/rooms"
)

// schemaVersion is the newest that opens.
const schemaVersion = 1

const schema = `
CREATE TABLE IF NOT EXISTS games (id TEXT PRIMARY KEY, record TEXT NOT NULL, changed TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS pages (
	game TEXT NOT NULL REFERENCES games ON DELETE CASCADE, place INTEGER NOT NULL, text BLOB NOT NULL, PRIMARY KEY (game, place));
CREATE TABLE IF NOT EXISTS chat (
	game TEXT NOT NULL REFERENCES games ON DELETE CASCADE, at INTEGER NOT NULL, line TEXT NOT NULL, PRIMARY KEY (game, at));
PRAGMA user_version = 1;`

// database keeps the games in one SQLite file. A write that has returned is on the disk.
type database struct {
	sql  *sql.DB
	lock *flock.Flock
}

func connect(path string) (*sql.DB, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	address := url.URL{
		Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/"),
		RawQuery: "_pragma=busy_timeout(10000)&_pragma=journal_mode(wal)&_pragma=synchronous(full)&_pragma=foreign_keys(on)",
	}
	return sql.Open("sqlite", address.String())
}

// createPrivate makes sure that a file exists. A new one can be read by its owner alone, since it holds every secret.
func createPrivate(path string, flags int) error {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|flags, 0o600)
	if err != nil {
		return err
	}
	return file.Close()
}

func openDatabase(path string) (*database, error) {
	d := &database{lock: flock.New(path + ".lock")}
	if free, err := d.lock.TryLock(); err != nil {
		return nil, err
	} else if !free {
		return nil, errors.New("another host is using it")
	}
	if err := d.prepare(path); err != nil {
		d.close()
		return nil, err
	}
	return d, nil
}

func (d *database) prepare(path string) (err error) {
	if err := createPrivate(path, 0); err != nil {
		return err
	}
	if d.sql, err = connect(path); err != nil {
		return err
	}
	// SQLite has one writer at a time. Those who wait here are served sooner than those who wait on its lock.
	d.sql.SetMaxOpenConns(1)
	var version, tables int
	if err := d.sql.QueryRow(`SELECT user_version, (SELECT count(*) FROM sqlite_schema) FROM pragma_user_version`).Scan(&version, &tables); err != nil {
		return err
	}
	switch {
	case version > schemaVersion:
		return errors.New("a newer version of Brinkmanship wrote it")
	case version == 0 && tables > 0:
		return errors.New("it is another program's database")
	}
	_, err = d.sql.Exec("BEGIN;" + schema + "COMMIT;")
	return err
}

func (d *database) close() (err error) {
	if d.sql != nil {
		err = d.sql.Close()
	}
	return errors.Join(err, d.lock.Unlock())
}

// Backup copies a database to a new file. A host may be using it meanwhile.
func Backup(path, copyPath string) error {
	if _, err := os.Stat(path); err != nil {
		return err
	}
	source, err := connect(path)
	if err != nil {
		return err
	}
	defer source.Close()
	if err := createPrivate(copyPath, os.O_EXCL); err != nil {
		return err
	}
	if _, err = source.Exec(`VACUUM INTO ?`, copyPath); err != nil {
		os.Remove(copyPath)
	}
	return err
}

func (d *database) countGames() (n int, err error) {
	err = d.sql.QueryRow(`SELECT count(*) FROM games`).Scan(&n)
	return n, err
}

const errNoGame rooms.Refusal = "this host has no such game"

func (d *database) readRecord(id remote.GameID) (text []byte, err error) {
	if err = d.sql.QueryRow(`SELECT record FROM games WHERE id = ?`, id).Scan(&text); errors.Is(err, sql.ErrNoRows) {
		return nil, errNoGame
	}
	return text, err
}

// eachRow passes a number and a text from each row of a query to take.
func (d *database) eachRow(query string, id remote.GameID, take func(number int64, text []byte) error) error {
	rows, err := d.sql.Query(query, id)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		var number int64
		var text sql.RawBytes
		if err := rows.Scan(&number, &text); err != nil {
			return err
		}
		if err := take(number, text); err != nil {
			return err
		}
	}
	return rows.Err()
}

func (d *database) readChat(id remote.GameID) (chat []remote.Line, err error) {
	err = d.eachRow(`SELECT at, line FROM chat WHERE game = ? ORDER BY at`, id, func(_ int64, text []byte) error {
		chat = append(chat, remote.Line{})
		return json.Unmarshal(text, &chat[len(chat)-1])
	})
	return chat, err
}

// A save runs to a megabyte, and is stored after every move. So it is cut before each of the lists that
// grow only at their ends, and then into pages, of which only those that have changed are written.
const (
	pageSize       = 8 << 10
	pagesInSection = 1 << 20
)

var sectionMarks = []string{`,"snapshot":`, `,"moves":[`, `],"log":[`, `],"logged":[`, `],"checkpoints":[`, `],"files":`}

// pageHashes describes the stored pages of a save, by their places.
type pageHashes map[int64]uint64

var pageSeed = maphash.MakeSeed()

// paginate cuts a save into pages that make it whole again in the order of their places, wherever the marks fall.
func paginate(save []byte) map[int64][]byte {
	pages := map[int64][]byte{}
	for section := 0; len(save) > 0; section++ {
		end := len(save)
		if section < len(sectionMarks) {
			end = max(0, bytes.Index(save, []byte(sectionMarks[section])))
		}
		place := int64(section) * pagesInSection
		for page := range slices.Chunk(save[:end], pageSize) {
			pages[place] = page
			place++
		}
		save = save[end:]
	}
	return pages
}

func (d *database) readSave(id remote.GameID) (save []byte, stored pageHashes, err error) {
	stored = pageHashes{}
	err = d.eachRow(`SELECT place, text FROM pages WHERE game = ? ORDER BY place`, id, func(place int64, text []byte) error {
		save, stored[place] = append(save, text...), maphash.Bytes(pageSeed, text)
		return nil
	})
	return save, stored, err
}

// write stores a change to a game. stored describes the pages that it replaces, and is brought up to date. After an error it is no longer true.
func (d *database) write(id remote.GameID, c rooms.Change, stored pageHashes) error {
	type statement struct {
		text      string
		arguments []any
	}
	var statements []statement
	add := func(text string, arguments ...any) { statements = append(statements, statement{text, arguments}) }
	add(`INSERT INTO games VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET record = excluded.record, changed = excluded.changed`,
		id, string(c.Record), time.Now().UTC().Format(time.DateTime))
	if c.Save != nil {
		pages := paginate(c.Save)
		for place := range stored {
			if pages[place] == nil {
				delete(stored, place)
				add(`DELETE FROM pages WHERE game = ? AND place = ?`, id, place)
			}
		}
		for place, page := range pages {
			if hash := maphash.Bytes(pageSeed, page); stored[place] != hash {
				stored[place] = hash
				add(`INSERT INTO pages VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET text = excluded.text`, id, place, page)
			}
		}
	}
	for _, line := range c.Chat[len(c.Chat)-c.NewLines:] {
		add(`INSERT INTO chat VALUES (?, ?, ?)`, id, line.At, string(encode(line)))
		add(`DELETE FROM chat WHERE game = ? AND at < ?`, id, c.Chat[0].At)
	}
	transaction, err := d.sql.Begin()
	if err != nil {
		return err
	}
	defer transaction.Rollback()
	for _, s := range statements {
		if _, err := transaction.Exec(s.text, s.arguments...); err != nil {
			return err
		}
	}
	return transaction.Commit()
}

// encode is for plain data, which always encodes.
func encode(value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(fmt.Sprintf("host: %T is not plain data: %v", value, err))
	}
	return data
}
