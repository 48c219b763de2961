package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"strings"

	"brinkmanship/engine/content"
	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/textfile"
)

// The limits of a request. The longest has room for the largest save.
const (
	longestRequest = match.Largest + 1<<20
	mostThink      = 10_000_000
)

// request is one line of input. Its op decides which other fields count.
type request struct {
	Op       word            `json:"op"`
	Game     word            `json:"game"`
	Pack     string          `json:"pack"`
	Scenario word            `json:"scenario"`
	Options  settings        `json:"options"`
	Seed     word            `json:"seed"`
	Chance   word            `json:"chance"`
	Move     string          `json:"move"`
	Save     json.RawMessage `json:"save"`
	Seat     word            `json:"seat"`
	Bot      word            `json:"bot"`
	Think    uint32          `json:"think"`
}

// word is a name, however it is capitalised or spaced. A number may be written bare: 1946 or "1946".
type word string

func (w *word) UnmarshalJSON(data []byte) error {
	const longest = 200
	text := string(data)
	if data[0] != '-' && (data[0] < '0' || data[0] > '9') {
		if text = ""; len(data) > longest && data[0] == '"' {
			return fmt.Errorf("a name is longer than the limit of %d bytes", longest)
		}
		if err := json.Unmarshal(data, &text); err != nil {
			return err
		}
	}
	*w = word(content.Fold(text[:min(len(text), longest)]))
	return nil
}

// settings are a scenario's options.
type settings map[string]word

func (s *settings) UnmarshalJSON(data []byte) error {
	const longest = 1 << 16
	if len(data) > longest {
		return fmt.Errorf(`"options" is longer than the limit of %d bytes`, longest)
	}
	return json.Unmarshal(data, (*map[string]word)(s))
}

// eachLine calls back for each line that is not blank, as soon as it has come. A
// line that is too long, or is not text, comes as an error.
func eachLine(input io.Reader, answer func(line []byte, refusal error) error) error {
	in := bufio.NewReader(textfile.Reader(input))
	for {
		line, err := readLine(in)
		var refusal error
		if len(line) > longestRequest {
			refusal = fmt.Errorf("a request is longer than the limit of %d MB", longestRequest>>20)
		} else if line, refusal = textfile.Decode(line); refusal != nil {
			refusal = fmt.Errorf("the request cannot be read: %w", refusal)
		}
		if refusal != nil || len(bytes.TrimSpace(line)) > 0 {
			if err := answer(line, refusal); err != nil {
				return err
			}
		}
		if err == io.EOF {
			return nil
		} else if err != nil {
			return err
		}
	}
}

// readLine keeps no more of a line than shows it to be too long.
func readLine(in *bufio.Reader) (line []byte, err error) {
	for {
		b, err := in.ReadByte()
		if err != nil || b == '\n' || b == '\r' {
			return line, err
		}
		if len(line) <= longestRequest {
			line = append(line, b)
		}
	}
}

func parseRequest(line []byte) (request, error) {
	var r request
	if !json.Valid(line) {
		err := json.Unmarshal(line, &r)
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			err = fmt.Errorf("%w (byte %d)", err, syntax.Offset)
		}
		return r, fmt.Errorf("a request is one JSON object on one line: %w", err)
	}
	in := json.NewDecoder(bytes.NewReader(line))
	in.DisallowUnknownFields()
	err := in.Decode(&r)
	wrong, mistyped := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case mistyped && wrong.Field == "":
		return r, fmt.Errorf("a request is a JSON object, not a JSON %s", wrong.Value)
	case mistyped:
		return r, fmt.Errorf("%q cannot be a JSON %.40s", wrong.Field, wrong.Value)
	case err != nil:
		return r, explainField(err)
	case r.Think > mostThink:
		return r, fmt.Errorf(`"think" is more than the limit of %d`, mostThink)
	}
	return r, nil
}

func explainField(err error) error {
	key, unknown := strings.CutPrefix(err.Error(), "json: unknown field ")
	if !unknown {
		return err
	}
	key = fmt.Sprintf("%.80s", strings.Trim(key, `"`))
	known := each(reflect.VisibleFields(reflect.TypeFor[request]()), func(f reflect.StructField) string { return f.Tag.Get("json") })
	return fmt.Errorf(`unknown field "%s"%s`, key, rules.Advice(key, known))
}
