package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/game"
)

// request is one line of input. Its op decides which other fields count.
type request struct {
	Op       string          `json:"op"`
	Game     string          `json:"game"`
	Scenario word            `json:"scenario"`
	Options  map[string]word `json:"options"`
	Seed     word            `json:"seed"`
	Chance   string          `json:"chance"`
	Move     string          `json:"move"`
	Save     json.RawMessage `json:"save"`
	Seat     string          `json:"seat"`
	Bot      string          `json:"bot"`
	Think    uint32          `json:"think"`
}

// word is a string that may be written bare when it is a number: 1946 or "1946".
type word string

func (w *word) UnmarshalJSON(data []byte) error {
	if data[0] == '-' || data[0] >= '0' && data[0] <= '9' {
		*w = word(data)
		return nil
	}
	return json.Unmarshal(data, (*string)(w))
}

type status struct {
	Over    bool        `json:"over"`
	Seat    string      `json:"seat"`
	Prompt  string      `json:"prompt"`
	Moves   []legalMove `json:"moves"`
	Winners []string    `json:"winners"`
}

type legalMove struct {
	Move  string `json:"move"`
	Label string `json:"label"`
}

// engine holds the match that requests act on, or nil before the first.
type engine struct{ match *match.Match }

type operation struct {
	name       string
	needsMatch bool
	do         func(*engine, request) (any, error)
}

var operations = []operation{
	{"new", false, (*engine).start},
	{"load", false, (*engine).load},
	{"move", true, (*engine).move},
	{"undo", true, (*engine).undo},
	{"view", true, (*engine).view},
	{"save", true, (*engine).save},
	{"hint", true, (*engine).hint},
}

func defineEngine(*flag.FlagSet) func(string) error {
	return func(string) error {
		var e engine
		for in := bufio.NewReader(os.Stdin); ; {
			line, err := in.ReadBytes('\n')
			if len(line) > 0 {
				reply, refusal := e.answer(line)
				if refusal != nil {
					reply = map[string]string{"error": refusal.Error()}
				}
				if err := printJSON(reply); err != nil {
					return err
				}
			}
			if err == io.EOF {
				return nil
			}
			if err != nil {
				return err
			}
		}
	}
}

func (e *engine) answer(line []byte) (reply any, err error) {
	r, err := parseRequest(line)
	if err != nil {
		return nil, err
	}
	i, err := rules.Lookup("op", r.Op, operations, func(o operation) string { return o.name })
	if err != nil {
		return nil, err
	}
	if operations[i].needsMatch && e.match == nil {
		return nil, errors.New(`no game yet: send "new" or "load" first`)
	}
	defer blamePosition(&err)
	return operations[i].do(e, r)
}

func parseRequest(line []byte) (request, error) {
	var r request
	if !json.Valid(line) {
		return r, fmt.Errorf("a request is one JSON object on one line: %w", json.Unmarshal(line, &r))
	}
	in := json.NewDecoder(bytes.NewReader(line))
	in.DisallowUnknownFields()
	err := in.Decode(&r)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if wrong.Field == "" {
			return r, fmt.Errorf("a request is a JSON object, not a JSON %s", wrong.Value)
		}
		return r, fmt.Errorf("%q cannot be a JSON %s", wrong.Field, wrong.Value)
	}
	if err != nil {
		return r, errors.New(strings.TrimPrefix(err.Error(), "json: "))
	}
	return r, nil
}

func (e *engine) start(r request) (any, error) {
	entry, err := game.Find(r.Game)
	if err != nil {
		return nil, err
	}
	config := match.Config{Setup: rules.Setup{Scenario: string(r.Scenario), Options: map[string]string{}}}
	for id, value := range r.Options {
		config.Options[id] = string(value)
	}
	if r.Seed != "" {
		if config.Seed, err = strconv.ParseUint(string(r.Seed), 10, 64); err != nil {
			return nil, fmt.Errorf(`"seed" must be a whole number from 0 to 2^64-1, not %s`, r.Seed)
		}
	}
	if config.ManualChance = r.Chance == "manual"; !config.ManualChance && r.Chance != "" && r.Chance != "auto" {
		return nil, rules.Unknown("chance setting", r.Chance, []string{"auto", "manual"})
	}
	m, err := match.New(entry.Game, config)
	if err != nil {
		return nil, err
	}
	return e.adopt(m), nil
}

func (e *engine) load(r request) (any, error) {
	m, err := match.Open(r.Save, game.Rules)
	if err != nil {
		return nil, err
	}
	return e.adopt(m), nil
}

// adopt makes a match the current one, once it has shown that it can be played.
func (e *engine) adopt(m *match.Match) status {
	m.Settle()
	s := m.State()
	reply := status{Over: m.Over(), Seat: m.Scenario().SeatID(s.Actor()), Moves: []legalMove{}, Winners: []string{}}
	if m.Over() {
		result := s.Result()
		reply.Prompt, reply.Winners = result.Headline+" "+result.Reason, each(result.Winners, m.Scenario().SeatID)
	} else {
		reply.Prompt = s.Prompt().Text
		reply.Moves = each(s.Moves(nil), func(move rules.Move) legalMove { return legalMove{s.Name(move), s.Describe(move).Label} })
	}
	e.match = m
	return reply
}

func (e *engine) move(r request) (any, error) {
	before := e.match.Save()
	defer func() {
		if cause := recover(); cause != nil {
			e.match, _ = match.Open(before, game.Rules)
			panic(cause)
		}
	}()
	if err := e.match.Play(r.Move); err != nil {
		return nil, err
	}
	return e.adopt(e.match), nil
}

func (e *engine) undo(request) (any, error) {
	if err := e.match.Undo(); err != nil {
		return nil, err
	}
	return e.adopt(e.match), nil
}

func (e *engine) view(r request) (any, error) {
	seat := rules.Nobody
	if r.Seat != "" {
		var err error
		if seat, err = e.match.Scenario().Seat(r.Seat); err != nil {
			return nil, err
		}
	}
	log := each(e.match.Log(seat), func(entry rules.Entry) string { return entry.Text.Plain() })
	return map[string]any{"view": e.match.State().View(seat), "log": log}, nil
}

func (e *engine) save(request) (any, error) {
	return map[string]json.RawMessage{"save": e.match.Save()}, nil
}

func (e *engine) hint(r request) (any, error) {
	entry, err := game.Find(e.match.Game().Info().ID)
	if err != nil {
		return nil, err
	}
	profile, err := entry.Bot(r.Bot)
	if err != nil {
		return nil, err
	}
	s, rng := e.match.State(), e.match.BotRand()
	if s.Actor() < 0 {
		return nil, errors.New("no player is to move")
	}
	return map[string]string{"move": s.Name(bot.Decide(profile.Play, s, &rng, bot.Think(r.Think)))}, nil
}
