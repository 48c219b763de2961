//go:build !js

package friends_test

import (
	"slices"
	"strings"
	"testing"

	"brinkmanship/engine/seat"
	"brinkmanship/scenes/page"
)

func TestAnOfferIsStartedReadAndAcceptedInTheChat(t *testing.T) {
	annsBrowser, bosBrowser := browsers(t)
	ann, bo := annsBrowser.newTab(), bosBrowser.newTab()
	joinDirectly(ann, bo, "coldwar", "")
	var from, to program
	var offer string
	for {
		if from, to, offer = toMove(ann, bo), bo, "offer soviet-union"; from == bo {
			to, offer = ann, "offer north-america"
		}
		if _, open := from.Table().Told().Question.Option(offer); open {
			break
		}
		from.moveLast()
	}
	from.press("chat")
	from.press("chat " + offer)
	for _, kind := range []string{"want", "pledge"} {
		from.until(kind, func() bool {
			q := from.Table().Told().Question
			return q != nil && q.Kind == kind && !from.State().Running
		})
		entry := slices.IndexFunc(from.Table().Told().Question.Options, func(o seat.Option) bool { return strings.HasPrefix(o.Name, "term entry") })
		from.Command(page.Play, moveCommand(from.State(), entry))
	}
	to.press("chat")
	to.read(" offers to ")
	to.press("chat accept")
	from.press("chat")
	from.read("have a deal")
}
