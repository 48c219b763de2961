package ui

import (
	"cmp"
	"slices"
	"strings"
)

// Part names a region of the screen that is read by itself. The zero value is its parent's.
type Part string

// Unread is the part that is left out, because the page says it some other way.
const Unread Part = "unread"

// Role is what a passage is to a screen reader.
type Role string

// Roles.
const (
	Prose   Role = "text"
	Heading Role = "heading"
	Action  Role = "button"
)

// Passage is one element of a screen as it is read aloud.
type Passage struct {
	Role Role `json:"role"`
	// Key is that of its node, if it is a control or explains itself.
	Key   string `json:"key,omitempty"`
	Words string `json:"words"`
	// Means is its node's.
	Means string `json:"means,omitempty"`
	// Note is what the tip of a control adds.
	Note     string `json:"note,omitempty"`
	Selected bool   `json:"selected,omitempty"`
	Disabled bool   `json:"disabled,omitempty"`
}

// saying is words that a node drew when it had a number of children.
type saying struct {
	words   string
	after   int
	heading bool
}

func (n *Node) say(words string, style Style) {
	if words != "" {
		capitals := style.Font == Bold && len(words) > 4 && words == strings.ToUpper(words) && words != strings.ToLower(words)
		n.said = append(n.said, saying{words, len(n.children), style.Font == Title || capitals})
	}
}

// Say adds words that are read aloud and not drawn, for what is only shown as a shape.
func (n *Node) Say(words string) { n.say(words, Style{}) }

// Read puts one part of the screen into words. Part "" is all that is in no other
// part, or only the dialog if one is open.
func (s *Stage) Read(part Part) []Passage {
	var scope *Node
	if part == "" {
		scope = s.Tree()
	}
	s.Tree().Walk(func(n *Shown) bool {
		if part == "" && n.Modal || part != "" && n.Part == part {
			scope = n.Node
		}
		return true
	})
	if scope == nil {
		return nil
	}
	return scope.Passages()
}

// Passages puts the node and its contents into words, apart from any other [Part] among them.
func (n *Node) Passages() []Passage {
	if n.button || n.Control() && !n.Minor || n.Key != "" && n.Tip != nil || n.Name != "" {
		if !slices.ContainsFunc(n.children, (*Node).holdsControl) {
			return []Passage{n.passage()}
		}
	}
	var all []Passage
	if n.Control() && !n.Minor {
		all = append(all, n.passage())
	}
	n.inOrder(func(s saying) {
		p := Passage{Role: Prose, Words: s.words}
		if s.heading {
			p.Role = Heading
		}
		all = append(all, p)
	}, func(child *Node) {
		if child.Part == "" && !child.Minor {
			all = append(all, child.Passages()...)
		}
	})
	return all
}

func (n *Node) holdsControl() bool {
	return n.Control() && !n.Minor || slices.ContainsFunc(n.children, (*Node).holdsControl)
}

func (n *Node) inOrder(words func(saying), child func(*Node)) {
	said := n.said
	for i := 0; i <= len(n.children); i++ {
		for ; len(said) > 0 && said[0].after == i; said = said[1:] {
			words(said[0])
		}
		if i < len(n.children) {
			child(n.children[i])
		}
	}
}

func (n *Node) passage() Passage {
	p := Passage{Role: Prose, Key: n.Key, Means: n.Means, Words: n.Aloud(), Selected: n.Selected}
	if n.Tip != nil {
		if tip := n.Tip(); tip != nil {
			p.Note = tip.Aloud()
		}
	}
	if n.button || n.Control() {
		p.Role, p.Disabled, p.Words = Action, n.OnClick == nil, cmp.Or(p.Words, n.Key)
		p.Note = strings.TrimSpace(strings.TrimPrefix(p.Note, strings.TrimSuffix(p.Words, ".")+"."))
	} else if strings.HasPrefix(p.Note, p.Words) {
		p.Words, p.Note = p.Note, ""
	} else {
		p.Words, p.Note = sentences([]string{p.Words, p.Note}), ""
	}
	return p
}

// Aloud is the node's name, or else all its words as sentences.
func (n *Node) Aloud() string {
	if n.Name != "" {
		return n.Name
	}
	var parts []string
	n.inOrder(func(s saying) { parts = append(parts, s.words) }, func(child *Node) { parts = append(parts, child.Aloud()) })
	return sentences(parts)
}

// sentences joins the parts that are not blank, ending each with a stop.
func sentences(parts []string) string {
	var all []string
	for _, part := range parts {
		if part = strings.Join(strings.Fields(part), " "); part != "" {
			if !strings.ContainsAny(part[len(part)-1:], ".:?!") {
				part += "."
			}
			all = append(all, part)
		}
	}
	return strings.Join(all, " ")
}

// ReadFocus says what has the keyboard's focus.
func (s *Stage) ReadFocus() string {
	n := s.focused()
	if n == nil {
		return ""
	}
	p := n.passage()
	if p.Selected {
		p.Words += ", selected"
	}
	return sentences([]string{p.Words, p.Note})
}

// Click acts as a click on the node with this key does, if it is within reach.
func (s *Stage) Click(key string) bool {
	s.refresh()
	all, _ := s.reachable()
	i := withKey(all, key)
	if i < 0 || all[i].OnClick == nil {
		return false
	}
	all[i].OnClick()
	s.Invalidate()
	return true
}
