package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/content"
	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/words"
	"brinkmanship/game"
)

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

type engine struct {
	// match is the one that requests act on, or nil before the first.
	match *match.Match
	// packed is the game of --pack, if that was given.
	packed game.Entry
}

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

func defineEngine(flags *flag.FlagSet) func(string) error {
	pack := packFlag(flags)
	return func(string) (err error) {
		var e engine
		if *pack != "" {
			if e.packed, err = openPack(*pack); err != nil {
				return err
			}
		}
		return e.serve(os.Stdin, printJSON)
	}
}

func (e *engine) serve(in io.Reader, send func(reply any) error) error {
	return eachLine(in, func(line []byte, refusal error) error {
		var reply any
		if refusal == nil {
			reply, refusal = e.answer(line)
		}
		if refusal != nil {
			reply = map[string]string{"error": words.Plain(refusal.Error())}
		}
		return send(reply)
	})
}

func (e *engine) answer(line []byte) (reply any, err error) {
	r, err := parseRequest(line)
	if err != nil {
		return nil, err
	}
	i, err := rules.Lookup("op", string(r.Op), operations, func(o operation) string { return o.name })
	if err != nil {
		return nil, err
	}
	if operations[i].needsMatch && e.match == nil {
		return nil, errors.New(`no game yet: send "new" or "load" first`)
	}
	defer blamePosition(&err)
	return operations[i].do(e, r)
}

// gameFor returns the game that a request names, with the request's pack or else that of --pack.
func (e *engine) gameFor(r request) (game.Entry, error) {
	packed := e.packed
	if r.Pack != "" {
		var err error
		if packed, err = game.OpenPack("pack", []byte(r.Pack)); err != nil {
			return packed, err
		}
	}
	if packed.Pack != nil && (r.Game == "" || string(r.Game) == packed.Pack.Game) {
		return packed, nil
	}
	entry, err := game.Find(string(r.Game))
	if err == nil && packed.Pack != nil {
		err = fmt.Errorf("the pack is for %s, not %s", packed.Pack.Game, r.Game)
	}
	return entry, err
}

func (e *engine) start(r request) (any, error) {
	entry, err := e.gameFor(r)
	if err != nil {
		return nil, err
	}
	config := rules.Config{Setup: rules.Setup{Scenario: string(r.Scenario), Options: map[string]string{}}}
	for id, value := range r.Options {
		config.Options[content.Fold(id)] = string(value)
	}
	if r.Seed != "" {
		if config.Seed, err = strconv.ParseUint(string(r.Seed), 10, 64); err != nil {
			return nil, fmt.Errorf(`"seed" must be a whole number from 0 to 2^64-1, not %s`, r.Seed)
		}
	}
	if config.ManualChance = r.Chance == "manual"; !config.ManualChance && r.Chance != "" && r.Chance != "auto" {
		return nil, rules.Unknown("chance setting", string(r.Chance), []string{"auto", "manual"})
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
	const longest = 1000
	name := r.Move[:min(len(r.Move), longest)]
	if _, legal := rules.Find(e.match.State(), name); !legal {
		name = strings.Join(each(strings.Fields(name), content.Fold), " ")
	}
	if err := e.match.Play(name); err != nil {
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
		if seat, err = e.match.Scenario().Seat(string(r.Seat)); err != nil {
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
	entry, err := game.Of(e.match.Game())
	if err != nil {
		return nil, err
	}
	profile, err := entry.Bot(string(r.Bot))
	if err != nil {
		return nil, err
	}
	s, rng := e.match.State(), e.match.BotRand()
	if s.Actor() < 0 {
		return nil, errors.New("no player is to move")
	}
	return map[string]string{"move": s.Name(bot.Decide(profile.Play, s, &rng, bot.Think(r.Think)))}, nil
}
