package newcoldwar

import "brinkmanship/engine/script"

func entry(name, title, sentence, help string) script.Entry {
	return script.Entry{Name: name, Title: title, Sentence: sentence, Help: help}
}

// effectMenu tells of each effect that a card may have, for the editor and the manual. A sentence that starts with % starts with the performer.
var effectMenu = []script.Group{
	{Title: "Choices and conditions", Entries: []script.Entry{
		entry("pick", "Pick countries", "% picks % % of %", "The lines beneath run for each, which they call `it`; its region is `there`. A country is offered only if they would do something there."),
		entry("each", "For each country", "For % of %", "With a number, it is only the first so many."),
		entry("pick-region", "Pick a region", "% picks one of %", "The lines beneath call it `there`."),
		entry("pick-power", "Pick powers", "% picks % of %", "Each acts in the lines beneath. They are picked from `rivals`, `other-bloc`, `all` or the like."),
		entry("choose", "A choice", "% chooses one of the options", "An empty option does nothing."),
		entry("option", "Option", "Option", ""),
		entry("if", "If…", "If %", ""),
		entry("unless", "Unless…", "Unless %", ""),
		entry("else", "Otherwise", "Otherwise", "Its lines run if those of the condition just before it did not."),
		entry("headline", "Headline", "Headline %", "It is only news, and changes nothing."),
		entry("late-headline", "Late headline", "In a later decade, headline %", "If the card is played after its own decade, this takes the place of the headline on the line before."),
	}},
	{Title: "Countries", Entries: []script.Entry{
		entry("take", "Take control", "% takes control of %", "It does not matter who holds them."),
		entry("advance", "Gain a position", "% gains one position in %", "It takes an empty country, or empties a rival's."),
		entry("oust", "Remove a rival", "% removes any rival from %", ""),
		entry("lose", "Lose control", "% loses control of %", ""),
		entry("clear", "Make uncontrolled", "Whoever holds % loses it", ""),
		entry("stabilise", "Stabilise", "% stabilises %", "The other bloc's token is removed or, if there is none, its own is placed."),
		entry("destabilise", "Destabilise", "% destabilises %", "The tokens change in the same way."),
		entry("undermine", "Other bloc destabilises", "The other bloc destabilises %", "That is the bloc opposed to the acting power."),
		entry("remove-token", "Remove a token", "Any token is removed from %", ""),
		entry("penalty", "VP penalty", "A penalty of % VP falls on the holder of each of %", "If nobody holds one, its next holder pays."),
		entry("ops", "Spend OPs", "% spends % OPs in %", "If countries are given, the OPs buy only control, coups and tokens there."),
		entry("open", "Gain access", "% gains access to %", ""),
	}},
	{Title: "Tracks and markers", Entries: []script.Entry{
		entry("vp", "VP", "% gains % VP", "A negative number is a loss."),
		entry("prestige", "Prestige", "% gains % prestige", ""),
		entry("media", "Media", "% moves the media marker % towards its bloc", ""),
		entry("modifier", "Regional modifier", "% counts % more VP in % until the decade ends", ""),
		entry("op-reserve", "OP reserve", "% gains an OP reserve", ""),
		entry("negative-reserve", "Negative OP reserve", "% takes a negative OP reserve", ""),
		entry("media-reserve", "Media reserve", "% gains a media reserve", ""),
		entry("negative-media", "Negative media", "% takes a negative media marker", ""),
		entry("free-veto", "Free veto", "% gains a free veto", "It costs no VP and does not count as the turn's veto."),
	}},
	{Title: "Cards", Entries: []script.Entry{
		entry("draw", "Draw cards", "% draws % cards", ""),
		entry("discard", "Discard cards", "% chooses % cards and discards them face up", "A crisis cannot be discarded. A power with no card left sits a round out."),
		entry("discard-random", "Discard at random", "% discards % cards at random, face up", "A crisis stays in the hand here too."),
		entry("reveal-hand", "Reveal the hand", "% shows its hand to everyone", ""),
		entry("escape-crisis", "Escape a crisis", "% may discard a crisis and draw another card", ""),
		entry("cancel", "Cancel an event", "The lasting effects of % end", ""),
	}},
	{Title: "Lasting effects", Entries: []script.Entry{
		entry("bar", "Cannot act", "% cannot act at all in %", ""),
		entry("bar-ops", "Cannot spend OPs", "% cannot spend any OPs in %", ""),
		entry("bar-cards", "Cannot use cards", "% cannot use a card played for OPs in %", ""),
		entry("no-coups", "No coups", "% cannot stage coups in %", ""),
		entry("no-prestige", "No prestige", "% cannot gain prestige", ""),
		entry("no-media", "No media", "% cannot advance the media marker or gain a media reserve", ""),
		entry("no-veto", "No veto", "% cannot veto", ""),
		entry("ops-bonus", "OP bonus", "% gets % more from each card played for OPs", "A card never gives fewer than 1 or more than 4."),
		entry("lasting-modifier", "Lasting modifier", "% counts % more VP in %", ""),
		entry("dividend", "Dividend", "% gains % VP at the end of each turn in which it holds all of %", ""),
		entry("unstable", "Lasting instability", "The other bloc has a lasting instability in its favour in %", "They take no token."),
		entry("join-orbit", "Join an orbit", "% has % in its orbit", ""),
		entry("leave-orbit", "Leave an orbit", "No orbit holds %", ""),
		entry("block", "Block an event", "The event of % is blocked", "That card has no event, whoever plays it."),
		entry("spin-prestige", "Next prestige check", "% counts % boxes higher at the next prestige check", "That ends the effect."),
		entry("spin-media", "Next media scoring", "% counts the media marker % nearer at the next global scoring", "That ends the effect."),
		entry("remember", "Stay in force", "This card stays in force", "Nothing changes, but the card counts as `active` in conditions."),
	}},
}

var conditionMenu = []script.Group{
	{Title: "The map", Entries: []script.Entry{
		entry("holds", "Holds countries", "% holds % of %", "With a number, at least so many will do."),
		entry("controls", "Controls a region", "% controls any of %", ""),
		entry("regions", "Controls several regions", "% controls at least % regions", ""),
		entry("spread", "Holds across regions", "% holds, in each of % regions, one of %", ""),
		entry("count", "Such countries exist", "there are at least % of %", "It does not matter who holds them."),
		entry("access", "Has access", "% may enter all of %", ""),
	}},
	{Title: "Powers and tracks", Entries: []script.Entry{
		entry("prestige-above", "Prestige", "% has prestige above %", ""),
		entry("leads-prestige", "Leads in prestige", "% has more prestige than any other", ""),
		entry("media-above", "Media", "% is in a bloc that leads the media by more than %", ""),
		entry("first", "First place", "% is first in VP", ""),
		entry("trailing", "Third or last", "% is third or last in VP", ""),
		entry("is", "Is a power", "% is %", ""),
		entry("in-bloc-of", "Is in a bloc", "% is in the bloc of %", ""),
		entry("decade", "The decade", "decade % has begun", ""),
		entry("active", "A card is in force", "the event % is in force", ""),
	}},
}
