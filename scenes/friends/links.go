package friends

import (
	"errors"
	"strings"

	"brinkmanship/engine/direct"
	"brinkmanship/engine/remote"
	"brinkmanship/scenes/typing"
)

// AskForLink follows a link that the player pastes.
func AskForLink(app App) {
	typing.Ask(app, typing.Field{
		Name: "link", Element: "link", Title: "Join by a link", Help: "Paste the link that a friend sent you.", Longest: direct.LongestLink, Accept: "Join",
		Done: func(text string) { app.Report(OpenLink(app, text)) },
	})
}

// OpenLink follows a link to a game at a host, an invitation to a direct game, or the reply to one.
func OpenLink(app App, text string) error {
	invitation, reply := strings.Contains(text, direct.InvitationMark), strings.Contains(text, direct.ReplyMark)
	switch {
	case (invitation || reply) && app.Direct().Network == nil:
		return errors.New("that link is for a direct game, which only a browser can play; open it in one")
	case invitation:
		return openReplying(app, text)
	case reply:
		return openPassing(app, text)
	}
	link, err := remote.ParseLink(text)
	if err == nil {
		app.Visit(app.Friends().Follow(link, remote.Hosted))
	}
	return err
}
