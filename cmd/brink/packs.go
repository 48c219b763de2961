package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"

	"brinkmanship/engine/content"
	"brinkmanship/engine/textfile"
	"brinkmanship/game"
)

func packFlag(flags *flag.FlagSet) *string {
	return flags.String("pack", "", "use the content pack in `FILE`")
}

func openPack(path string) (game.Entry, error) {
	data, err := textfile.Read(path, content.MaxPack)
	if err != nil {
		return game.Entry{}, err
	}
	return game.OpenPack(path, data)
}

// findGame returns the game that --game and --pack select. With neither it is the first.
func findGame(id, packPath string) (game.Entry, error) {
	named, err := game.Find(cmp.Or(id, game.All()[0].Info().ID))
	if err != nil || packPath == "" {
		return named, err
	}
	packed, err := openPack(packPath)
	if err == nil && id != "" && packed.Info().ID != named.Info().ID {
		err = fmt.Errorf("%s is a pack for %s, not %s", packPath, packed.Info().ID, named.Info().ID)
	}
	return packed, err
}

func defineExport(flags *flag.FlagSet) func(string) error {
	id := flags.String("game", "", "the game's `ID`, in place of GAME (default: the first listed)")
	path := flags.String("output", "", "write to a new `FILE`, not to standard output")
	return func(operand string) error {
		if operand != "" && *id != "" {
			return usageError{errors.New("name the game once")}
		}
		entry, err := findGame(cmp.Or(operand, *id), "")
		if err != nil {
			return err
		}
		text, err := entry.Export()
		if err != nil {
			return err
		}
		if *path == "" {
			_, err = fmt.Print(text)
			return err
		}
		file, err := os.OpenFile(*path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if errors.Is(err, fs.ErrExist) {
			return fmt.Errorf("%s exists, and may hold your work; choose another name", *path)
		} else if err != nil {
			return err
		}
		_, err = file.WriteString(text)
		return errors.Join(err, file.Close())
	}
}

func checkPack(path string, data []byte) error {
	entry, err := game.OpenPack(path, data)
	if err != nil {
		return err
	}
	info := entry.Info()
	say("%s is a sound pack.", path)
	say("%s, for %s: %s.", entry.Pack.Title, info.Title, entry.Pack.Summary())
	say("A random game of each scenario reached its end. Content hash: %s.", entry.ContentHash())
	return nil
}
