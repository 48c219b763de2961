// Package script reads the scripts that cards are written in: one step to a line, with the steps
// of a block indented beneath it. A game supplies the meaning of a line.
package script

import (
	"errors"
	"strings"

	"brinkmanship/engine/content"
)

// Line is a line of a script without its indent.
type Line struct {
	Text string
	// Depth is the number of blocks that it stands in.
	Depth int
	// Earlier counts the lines before it that read the same.
	Earlier int
}

// wideTab is the widest that editors draw a tab.
const wideTab = 8

// Tabs says how a script is read in which the width of a tab decides which block a line stands in.
type Tabs uint8

const (
	// RefuseUnclearTabs makes such a script a fault.
	RefuseUnclearTabs Tabs = iota
	// TabIsOneSpace reads it with the narrowest tab.
	TabIsOneSpace
)

// Lines returns the lines that are not blank. Tabs and spaces may be mixed.
func Lines(text string, tabs Tabs) ([]Line, error) {
	var lines []Line
	var narrow, wide nesting
	spaced, seen := false, map[string]int{}
	for raw := range strings.SplitSeq(text, "\n") {
		trimmed := strings.TrimSpace(raw)
		if trimmed == "" {
			continue
		}
		indent := raw[:strings.Index(raw, trimmed)]
		depth := narrow.enter(len(indent))
		spaced = spaced || strings.Contains(indent, " ")
		unclear := depth != wide.enter(len(indent)+(wideTab-1)*strings.Count(indent, "\t"))
		if unclear && spaced && tabs == RefuseUnclearTabs {
			return nil, &content.LineError{Line: trimmed, Err: errors.New("its block depends on the width of a tab; indent with spaces or with tabs, not both")}
		}
		lines = append(lines, Line{trimmed, depth, seen[trimmed]})
		seen[trimmed]++
	}
	return lines, nil
}

// nesting holds the indents of the latest line and of the lines that it stands under.
type nesting []int

// enter takes the next line's indent, and returns its depth.
func (n *nesting) enter(indent int) int {
	open := *n
	for len(open) > 0 && open[len(open)-1] >= indent {
		open = open[:len(open)-1]
	}
	*n = append(open, indent)
	return len(open)
}
