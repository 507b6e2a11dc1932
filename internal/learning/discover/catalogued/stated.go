package catalogued

import (
	"context"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/internal/platform/lazy"
	"github.com/lore/lore/rules"
)

// trailerRule has no option that suits every project, so it is tried only with a trailer that reviewers name.
const trailerRule = "commit-trailer"

// tryStated is [Fitter.try] with the options that reviewers spell out. What they say outranks
// what happens to fit their lines best: "wrap at 72" must not become 76.
func (f Fitter) tryStated(ctx context.Context, c rules.Convention, comments []*review.Comment) (trial, error) {
	candidates := f.candidates(c)
	if c.ID == trailerRule {
		trailer, _ := f.statedTrailer(comments)
		one, err := f.try(ctx, withOption(c, "trailer", rules.SetOption(nil, "trailer", trailer)["trailer"]), candidates, comments)
		// "Bug" is an ordinary word too, and is then said of commits that have the trailer.
		if 3*one.caught < 2*one.tried {
			one.caught = 0
		}
		return one, err
	}
	if width, ok := statedWidth(comments, candidates["width"]); ok {
		others := maps.Clone(candidates)
		delete(others, "width")
		// A number that most of the commented lines keep to was not meant as the limit.
		if one, err := f.try(ctx, withOption(c, "width", json.RawMessage(width)), others, comments); err != nil || 2*one.caught > one.tried {
			return one, err
		}
	}
	return f.try(ctx, c, candidates, comments)
}

// numberSaid matches a number of two digits or three, with what would make it a place or a share, and with its unit.
var numberSaid = lazy.Regexp(`(\blines? |#)?\b(\d{2,3})(%| ?(?:char|col)|\b)`)

// statedWidth returns the limit that is named on the most changes. One that is not usual must be named twice.
func statedWidth(comments []*review.Comment, usual []json.RawMessage) (string, bool) {
	const widest = 200
	if len(usual) == 0 {
		return "", false
	}
	// The catalogue's widths are numbers, the strictest first. Where that is the largest, the rule sets no limit.
	narrowest, _ := strconv.Atoi(string(usual[0]))
	loosest, _ := strconv.Atoi(string(usual[len(usual)-1]))
	// An indentation is a width too, and has one digit.
	if narrowest < 10 || loosest < narrowest {
		return "", false
	}
	width, changes := mostSaid(comments, func(r *review.Comment) (said []string) {
		for _, m := range numberSaid().FindAllStringSubmatch(r.Prose, -1) {
			n, _ := strconv.Atoi(m[2])
			if isWidth := m[3] != "%" && (m[1] == "" || m[3] != ""); isWidth && n >= narrowest && n <= widest {
				said = append(said, strconv.Itoa(n))
			}
		}
		return said
	})
	isUsual := slices.ContainsFunc(usual, func(value json.RawMessage) bool { return string(value) == width })
	return width, changes > 1 || isUsual
}

// statedTrailer returns the trailer, such as "Tested:", that reviewers name on half of some comments' changes. It is one that authors usually write.
func (f Fitter) statedTrailer(comments []*review.Comment) (string, bool) {
	trailer, changes := mostSaid(comments, func(r *review.Comment) []string {
		words := strings.FieldsFunc(r.Prose, func(c rune) bool { return c != '-' && !unicode.IsLetter(c) })
		return only(f.Trailers, func(key string) bool { return r.Path == "" && slices.Contains(words, strings.ToLower(key)) })
	})
	return trailer, changes > 1 && 2*changes >= review.Changes(comments)
}

// TrailerGuess returns the guess that a group of comments asks for a trailer, if they name one.
func (f Fitter) TrailerGuess(comments []*review.Comment) []Guess {
	if _, ok := f.statedTrailer(comments); !ok {
		return nil
	}
	return []Guess{{Rules: []string{trailerRule}}}
}

// mostSaid returns the text that is said on the most changes, and on how many. Of two, it takes the first in order.
func mostSaid(comments []*review.Comment, said func(*review.Comment) []string) (text string, changes int) {
	saying := map[string][]*review.Comment{}
	for _, r := range comments {
		for _, one := range said(r) {
			saying[one] = append(saying[one], r)
		}
	}
	for _, one := range slices.Sorted(maps.Keys(saying)) {
		if n := review.Changes(saying[one]); n > changes {
			text, changes = one, n
		}
	}
	return text, changes
}
