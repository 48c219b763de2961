package match

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/textfile"
)

// NewerError refuses a save that a later version wrote. Nothing is wrong with the save.
type NewerError struct{ Format int }

func (e *NewerError) Error() string {
	return fmt.Sprintf("this save is in format %d, and this version of Brinkmanship reads up to format %d; open it with a newer one", e.Format, format)
}

// parse reads a save's text, and checks all that needs no knowledge of its game.
func parse(data []byte) (*saveFile, error) {
	if len(data) > Largest {
		return nil, errTooLarge
	}
	text, err := textfile.Decode(data)
	if err != nil {
		return nil, err
	}
	if len(bytes.TrimSpace(text)) == 0 {
		return nil, errors.New("not a save: it is empty")
	}
	if err := checkShape(text); err != nil {
		return nil, err
	}
	var file saveFile
	strict := json.NewDecoder(bytes.NewReader(text))
	strict.DisallowUnknownFields()
	if err := strict.Decode(&file); err != nil || len(bytes.TrimSpace(text[strict.InputOffset():])) > 0 || file.Format < 1 || file.Format > format {
		return nil, diagnose(text, err)
	}
	file.fold()
	return &file, file.check()
}

// diagnose says what is wrong with a text that strict reading has refused.
func diagnose(text []byte, strict error) error {
	place := func(offset int64) string {
		return fmt.Sprintf("line %d, byte %d", 1+bytes.Count(text[:min(int(offset), len(text))], []byte("\n")), offset)
	}
	var file saveFile
	err := json.Unmarshal(text, &file)
	syntax, broken := errors.AsType[*json.SyntaxError](err)
	wrong, mistyped := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case broken && errors.Is(strict, io.ErrUnexpectedEOF) && bytes.Contains(text, []byte(`"format"`)):
		return fmt.Errorf("the save is cut off: unexpected end at %s", place(int64(len(text))))
	case broken:
		return fmt.Errorf("not a save: bad JSON at %s: %w", place(syntax.Offset), err)
	// A newer format may have other keys and types, so the version is judged first.
	case file.Format > format:
		return &NewerError{file.Format}
	case mistyped && wrong.Field == "":
		return fmt.Errorf("not a save: it is a JSON %s, not an object", wrong.Value)
	case file.Format < 1 && !(mistyped && strings.HasSuffix(wrong.Field, "format")):
		return errors.New(`not a save: it has no "format"`)
	case mistyped:
		return fmt.Errorf("%q cannot hold a JSON %.40s (%s)", strings.TrimPrefix(strings.TrimPrefix(wrong.Field, "header."), "savedContent."), wrong.Value, place(wrong.Offset))
	}
	var key string
	if _, err := fmt.Sscanf(strict.Error(), "json: unknown field %q", &key); err != nil {
		return strict
	}
	err = rules.Unknown("key", key, keysOf(reflect.TypeFor[saveFile]()))
	if at := bytes.Index(text, []byte(`"`+key+`"`)); at >= 0 {
		err = fmt.Errorf("%s: %w", place(int64(at+1)), err)
	}
	return err
}

// keysOf lists the JSON keys of a struct and of those in its lists.
func keysOf(t reflect.Type) (keys []string) {
	for _, field := range reflect.VisibleFields(t) {
		if key, _, _ := strings.Cut(field.Tag.Get("json"), ","); key != "" {
			keys = append(keys, key)
		}
		if field.Type.Kind() == reflect.Slice && field.Type.Elem().Kind() == reflect.Struct {
			keys = append(keys, keysOf(field.Type.Elem())...)
		}
	}
	return keys
}

func (f *saveFile) fold() {
	for _, name := range []*string{&f.Game, &f.Scenario, &f.Chance, &f.Resigned, &f.Seed, &f.Random} {
		*name = rules.Fold(*name)
	}
	f.Options, f.Players = rules.FoldAll(f.Options), rules.FoldAll(f.Players)
}

func (f *saveFile) check() error {
	switch {
	case f.Game == "":
		return errors.New(`the save has no "game"`)
	case len(f.Snapshot) == 0 || string(f.Snapshot) == "null":
		return errors.New(`the save has no "snapshot"`)
	case len(f.Checkpoints) > mostCheckpoints:
		return fmt.Errorf("it has more than %d checkpoints, the most that a save may", mostCheckpoints)
	case len(f.Snapshot) > largestSnapshot || slices.ContainsFunc(f.Checkpoints, func(c checkpoint) bool { return len(c.Snapshot) > largestSnapshot }):
		return fmt.Errorf("a snapshot is larger than %d MB, the most that one may be", largestSnapshot>>20)
	}
	return nil
}
