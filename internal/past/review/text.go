package review

import (
	"strings"
	"unicode/utf8"

	"github.com/lore/lore/internal/platform/lazy"
)

// maxBody bounds what is read of a comment; a request is made near its start.
const maxBody = 4000

var link = lazy.Regexp(`https?://[^\s)>\]]+`)

// prose returns what the reviewer wrote in their own words.
func prose(body string) string {
	var own []string
	fenced := false
	for line := range strings.Lines(body[:min(len(body), maxBody)]) {
		trimmed := strings.TrimSpace(line)
		switch fences := strings.Count(trimmed, "```"); {
		case fences%2 == 1:
			if !fenced {
				own = append(own, trimmed[:strings.Index(trimmed, "```")])
			}
			fenced = !fenced
		case !fenced && !strings.HasPrefix(trimmed, ">"):
			own = append(own, trimmed)
		}
	}
	text := strings.ReplaceAll(strings.Join(own, " "), "’", "'")
	if strings.Contains(text, "://") {
		text = link().ReplaceAllStringFunc(text, linkWord)
	}
	return strings.ToLower(squeeze(text))
}

var (
	issueLink  = lazy.Regexp(`/(?:issues?|pull|merge_requests|browse)/\D*(\d+)\W*$`)
	symbolLink = lazy.Regexp(`/(\w+)(?:@[\w.]+)?#([A-Z][\w.]*)\W*$`)
)

// linkWord returns what an address stands for in a sentence: an issue, a documented name, or nothing.
func linkWord(address string) string {
	end := address[len(strings.TrimRight(address, ".,;?!")):]
	if m := issueLink().FindStringSubmatch(address); m != nil {
		return "#" + m[1] + end
	}
	if m := symbolLink().FindStringSubmatch(address); m != nil {
		return m[1] + "." + m[2] + end
	}
	return "…" + end
}

func squeeze(text string) string { return strings.Join(strings.Fields(text), " ") }

// Links returns the addresses that the reviewer gave.
func (r *Comment) Links() []string { return link().FindAllString(r.Said(), -1) }

// A name looks like code if it is qualified, called or annotated, or has a hump or an underscore.
var codeName = lazy.Regexp(`[A-Za-z_]\w+(?:(?:\.|::|#)[A-Za-z_]\w+)+|[A-Za-z]\w*(?:[a-z][A-Z]|_[A-Za-z0-9])\w*|\w\w+\(|@\w+`)

// Names returns the names of code that the reviewer wrote. Of a.b.c it gives b.c.
func (r *Comment) Names() []string {
	names := codeName().FindAllString(link().ReplaceAllString(r.Said(), ""), 20)
	for i, name := range names {
		parts := strings.Split(strings.Trim(name, "(@"), ".")
		names[i] = strings.Join(parts[max(len(parts)-2, 0):], ".")
	}
	return names
}

// Said returns the comment without the text that it quotes from others.
func (r *Comment) Said() string {
	var own strings.Builder
	for line := range strings.Lines(r.Body[:min(len(r.Body), maxBody)]) {
		if !strings.HasPrefix(line, ">") {
			own.WriteString(line)
		}
	}
	return own.String()
}

var (
	verdict = lazy.Regexp(`^\W*((re|ut|cr|concept|approach|tested|code review|light|weak)[ -]?)*(n?ack|acknowledged|still lgtm|lgtm|sgtm|looks (good|great|fine)|approved?|done|fixed|thanks?( you)?|nice|great|cool|good (catch|point|idea)|\+1|ping|bump|recheck|retest|reverify|rebased?|needs (a )?rebase|please rebase|merged|closing|agreed?|ok|okay|yes|yep)\b`)
	slip    = lazy.Regexp(`^\W*((tiny|small|minor) )?(nit\W*)?(a |another )?(typos?|spelling|grammar|sp)\b`)
	garbled = lazy.Regexp(`\b(typos?|(word|verb)s? (is |are )?missing|missing (a )?(word|verb)|(parse|incomplete|unfinished) (this |the |that )?sentence|address(ed)? (the |my |all |review )?comments)\b`)
	wanting = lazy.Regexp(`\b(please|could|should|would|can you|needs?|but|nit|missing)\b`)
)

// Ditto is the prose of every comment that only points at another, as "here too" and "same comment as line 12" do.
const Ditto = "ditto"

var pointer = lazy.Regexp(`^\W*((and|nit|also|please|pls)\W+)?(ditto|idem|likewise|again|same|here( too| as well)?|` +
	`(same|similar|see|ditto|idem|as|refer)(\W+(as|at|in|on|to|for|of|my|the|than|here|above|below|before|previous|earlier|other|` +
	`comments?|remarks?|questions?|things?|applies|lines? ?\d*|l?\d+))+)\W*$`)

// isChatter reports whether a comment asks for nothing that could recur: a verdict, thanks or a typo.
func (r *Comment) isChatter() bool {
	switch {
	case r.Words == 0:
		return !r.Edit.Suggested && !strings.Contains(r.Body, "```")
	case r.Place == OnChange && r.Words == 1 && strings.ContainsAny(r.Prose, "-_"):
		return true // a command to a bot, such as run-sonar
	case slip().MatchString(r.Prose):
		return r.Words <= 8
	case r.Words <= 12 && garbled().MatchString(r.Prose):
		return true
	case verdict().MatchString(r.Prose):
		return r.Words <= 5 || r.Words <= 25 && !wanting().MatchString(r.Prose)
	}
	return false
}

// maxQuote is about three lines of a terminal.
const maxQuote = 240

// Quote returns the comment verbatim if it is short, and otherwise the stretch
// of it that starts at the sentence holding phrase, with … where it is cut.
func (r *Comment) Quote(phrase string) string {
	text := strings.TrimSpace(r.Body)
	if utf8.RuneCountInString(text) <= maxQuote {
		return text
	}
	// An offset in the lower-case text is valid in the original only if both have the same length.
	if lower := strings.ToLower(text); phrase != "" && len(lower) == len(text) {
		if at := strings.Index(lower, phrase); at > maxQuote/2 {
			start := max(strings.LastIndex(text[:at], ". ")+1, strings.LastIndexByte(text[:at], '\n'), 0)
			if rest := strings.TrimSpace(text[start:]); len(strings.Fields(rest)) >= 12 {
				text = rest
			}
		}
	}
	runes := []rune(text[:min(len(text), 4*(maxQuote+1))])
	if len(runes) <= maxQuote {
		return text
	}
	cut := string(runes[:maxQuote])
	if space := strings.LastIndexAny(cut, " \n"); space > maxQuote/2 {
		cut = cut[:space]
	}
	return strings.TrimSpace(cut) + "…"
}

var deletion = lazy.Regexp(`\b(remov\w+|delet\w+|drop|get rid of|not (needed|necessary|required)|no need|unnecessary|unneeded|useless)\b`)

// keeping matches a comment that objects to a deletion.
var keeping = lazy.Regexp(`\b(don't|do not|never|not|why)\b.{0,20}\b(remov|delet|drop)`)

// AsksToDelete reports whether a short comment wants its lines gone, as "to be removed" does.
func (r *Comment) AsksToDelete() bool {
	const short = 16 // words
	return r.Words <= short && deletion().MatchString(r.Prose) && !keeping().MatchString(r.Prose)
}

var (
	// The words that stand before, and after, a name that a reviewer wants gone.
	against = lazy.Regexp(`(?:\b(?:instead of|rather than|not|never|avoid|no more|drop|remove|replace|no need (?:for|to)|don't|get rid of)|\bs/)` +
		`(?: (?:use|using|need|call|calling|the|an?|to|write|any))*\W{0,3}(?:\w+[.:]+)*$`)
	inFavour = lazy.Regexp(`\b(why not|(don't|not|never) (remove|drop|replace))\b`)
	unwanted = lazy.Regexp(`^\W{0,4}(?:\w+ )?(?:is|are|was|has been) (?:\w+ )?` +
		`(?:deprecated|obsolete|redundant|superfluous|unnecessary|unneeded|(?:not|never) (?:needed|required|necessary))`)
)

// SpeaksAgainst reports whether the comment says in so many words that a name, in lower case, should go.
func (r *Comment) SpeaksAgainst(name string) bool {
	before, after, said := strings.Cut(r.Prose, name)
	return said && (against().MatchString(before) && !inFavour().MatchString(before) || unwanted().MatchString(after))
}
