package derive

import (
	"slices"
	"strconv"
	"strings"

	"github.com/kljensen/snowball/english"

	"github.com/lore/lore/internal/platform/lazy"
	"github.com/lore/lore/rules"
)

// Words are a convention's summary and its reviewers' comments. The names in them say which part of an edit matters.
type Words struct {
	text     string // of the summary
	summary  []word
	comments []map[string]bool // the names in each, in lower case
}

// A word is one word, name or mark of the summary.
type word struct {
	text   string // as written
	lower  string
	stem   string
	quoted bool // it stands between backquotes
	banned bool // it stands in what the summary forbids, as the x of "use y, not x"
	joined bool // it is a part of a longer name, such as os.path
}

var wordOrMark = lazy.Regexp(`[\pL_][\pL\d_]*(?:['’]t\b)?|\d+|[=!<>&|]{2,3}|\.\.\.|\S`)

// ReadWords prepares a summary, and the comments that asked for the same.
func ReadWords(summary string, comments ...string) *Words {
	w := &Words{text: summary}
	quoted := false
	for _, at := range wordOrMark().FindAllStringIndex(summary, -1) {
		text := summary[at[0]:at[1]]
		if text == "`" {
			quoted = !quoted
			continue
		}
		lower := strings.ReplaceAll(strings.ToLower(text), "’", "'")
		w.summary = append(w.summary, word{text: text, lower: lower, stem: stem(lower), quoted: quoted, joined: isJoined(summary, at[0], at[1])})
	}
	w.markBans()
	for _, comment := range comments {
		names := map[string]bool{}
		for _, name := range wordOrMark().FindAllString(comment, maxCommentWords) {
			names[strings.ToLower(name)] = true
		}
		w.comments = append(w.comments, names)
	}
	return w
}

const maxCommentWords = 200

func stem(lower string) string { return english.Stem(lower, false) }

// isJoined reports whether the text from start to end is tied to its neighbours as code is, by a dot or a parenthesis.
func isJoined(text string, start, end int) bool {
	letter := func(i int) bool { return i >= 0 && i < len(text) && isWordByte(text[i]) }
	tie := func(i int) bool { return i >= 0 && i < len(text) && strings.IndexByte(".:/", text[i]) >= 0 }
	if !letter(start) {
		if has("& ! * < .", text[start:end]) && letter(end) { // as in &str and Array<T>
			return true
		}
		return letter(end) && (letter(start-1) || tie(start-1) || start > 0 && text[start-1] == ')')
	}
	return tie(start-1) || start > 0 && strings.IndexByte("@&", text[start-1]) >= 0 || start > 1 && text[start-1] == '(' && letter(start-2) ||
		tie(end) && (letter(end+1) || tie(end+1)) ||
		end < len(text) && strings.IndexByte("(=![<", text[end]) >= 0
}

func isWordByte(b byte) bool {
	return b == '_' || b >= 0x80 || '0' <= b && b <= '9' || 'a' <= b && b <= 'z' || 'A' <= b && b <= 'Z'
}

// markBans finds the stretches of the summary that say what must not be done.
func (w *Words) markBans() {
	banned, opener := false, ""
	for i := range w.summary {
		now := &w.summary[i]
		before, next := w.at(i-1).lower, w.at(i+1).lower
		switch {
		case now.quoted || now.joined:
		case banned && has("remove drop replace delete", now.lower) && has("the use call", before): // as in "do not use the delete operator"
		case has(negations, now.lower), now.lower == "of" && before == "instead", now.lower == "than" && before == "rather",
			opener == "prefer" && (now.lower == "to" || now.lower == "over"):
			banned, opener = true, now.lower
			continue
		case now.lower == "prefer":
			banned, opener = false, now.lower
		case has("; . —", now.lower), now.text == "“" && before == "say" && w.at(i-2).lower == "to", // What reviewers say is not banned.
			now.lower == "but", now.lower == ":" && !w.at(i+1).joined, now.lower == "with" && opener == "replace",
			(now.lower == "," || now.lower == "and") && has(instructions, next):
			banned = false
		}
		now.banned = banned
	}
}

func (w *Words) at(i int) word {
	if i < 0 || i >= len(w.summary) {
		return word{}
	}
	return w.summary[i]
}

// is reports whether a word of the summary stands for a token of code. A word
// that is written as code must be the same; one of prose may be inflected.
func (x word) is(token string) bool {
	lower := strings.ToLower(token)
	switch {
	case !isWordByte(token[0]):
		return x.text == token && (len(token) > 1 || x.quoted || strings.Contains(`[{%\$*<>`, token) || x.joined && has("& !", token)) || slices.Contains(spellings(x.stem), token)
	case x.quoted || x.joined || isNumber(x.text):
		return x.lower == strings.TrimSuffix(lower, "!") // Ruby's permit! is one token.
	case isFunctionWord(x.lower) && !has(keywordsInProse, x.lower):
		return false
	}
	return x.lower == lower || len(lower) > 3 && x.stem == stem(lower) || slices.Contains(spellings(x.stem), token)
}

// Names reports whether the summary names a token, or at least two comments do.
func (w *Words) Names(token string) bool {
	if w.says(token) {
		return true
	}
	lower := strings.ToLower(token)
	if len(lower) < 3 || isFunctionWord(lower) {
		return false
	}
	mentions := count(w.comments, func(names map[string]bool) bool { return names[lower] })
	return mentions >= 2 && 4*mentions >= len(w.comments)
}

// says reports whether the summary names a token.
func (w *Words) says(token string) bool {
	return token != "" && slices.ContainsFunc(w.summary, func(x word) bool { return x.is(token) })
}

// saysAny reports whether the summary has one of some words of prose, in any inflection.
func (w *Words) saysAny(list string) bool {
	return slices.ContainsFunc(w.summary, func(x word) bool { return !x.quoted && hasStem(list, x) })
}

// passes reports whether the summary shows a string as the argument of a call, as in split("\n").
func (w *Words) passes(inside string) bool {
	text := strings.NewReplacer("'", `"`, `", `, `")`, `', `, `")`, `, "`, `("`, `, '`, `("`).Replace(w.text)
	return strings.Contains(text, `("`+inside+`")`)
}

// bans reports whether the summary names a token in what it forbids.
func (w *Words) bans(token string) bool {
	return token != "" && slices.ContainsFunc(w.summary, func(x word) bool { return x.banned && x.is(token) })
}

// onlyBans reports whether the summary names a token in what it forbids and nowhere else: not the mock of "mock.Mock, not mock.MagicMock".
func (w *Words) onlyBans(token string) bool {
	return w.bans(token) && (!isWord(token) || !slices.ContainsFunc(w.summary, func(x word) bool { return !x.banned && x.text == token }))
}

// Numbers returns the numbers of the summary.
func (w *Words) Numbers() []int {
	var numbers []int
	for _, x := range w.summary {
		if n, err := strconv.Atoi(x.text); err == nil && !x.quoted && !x.joined {
			numbers = append(numbers, n)
		}
	}
	return numbers
}

// IsRough reports whether the summary gives a limit loosely, as in "about 50".
func (w *Words) IsRough(limit int) bool {
	for i, x := range w.summary {
		if x.text == strconv.Itoa(limit) && has("about around roughly approximately ~", w.at(i-1).lower) {
			return true
		}
	}
	return false
}

// Excepts reports whether the summary names something only to let it off, as in "except in comments".
func (w *Words) Excepts(token string) bool {
	for i, x := range w.summary {
		if has("except unless but", x.lower) && slices.ContainsFunc(w.summary[i:], func(y word) bool { return y.is(token) }) {
			return true
		}
	}
	return false
}

// Quoted returns the numbers that at least two comments give, in order.
func (w *Words) Quoted() []int {
	var numbers []int
	for _, names := range w.comments {
		for name := range names {
			n, err := strconv.Atoi(name)
			if err == nil && count(w.comments, func(other map[string]bool) bool { return other[name] }) >= 2 {
				numbers = appendNew(numbers, n)
			}
		}
	}
	slices.Sort(numbers)
	return numbers
}

// Capitals returns the words that the summary writes in capitals, such as URL.
func (w *Words) Capitals() []string {
	var words []string
	for _, x := range w.summary {
		if len(x.text) > 1 && x.text == strings.ToUpper(x.text) && x.text != x.lower {
			words = appendNew(words, x.text)
		}
	}
	return words
}

// Forbids reports whether the summary names, in what it forbids, one of the words that a rule looks for.
func (w *Words) Forbids(r rules.Rule) bool {
	return slices.ContainsFunc(tokensOf(append(slices.Clone(r.Pattern), r.Forbid)...), func(token string) bool {
		return isWord(token) && !has("line text code comment matches", token) && w.bans(token)
	})
}

// BannedNames returns the dotted names that the summary forbids, such as sort.Slice.
func (w *Words) BannedNames() []string {
	return slices.DeleteFunc(dottedName().FindAllString(w.text, -1), func(name string) bool {
		return !w.onlyBans(name[strings.LastIndexByte(name, '.')+1:])
	})
}

var dottedName = lazy.Regexp(`\b\w\w+(\.\w\w+)+`)

// Spells reports whether the summary writes as code a name that a rule looks for: one that it forbids, or one that the rule demands.
func (w *Words) Spells(r rules.Rule) bool {
	forbidden := slices.DeleteFunc(tokensOf(append(slices.Clone(r.Pattern), r.Forbid)...), func(token string) bool { return !w.bans(token) })
	return slices.ContainsFunc(slices.Concat(forbidden, tokensOf(slices.Concat(r.Lacks, r.NotFollowedBy)...)), func(token string) bool {
		return len(token) > 1 && isWord(token) && w.spells(token)
	})
}

// places reports whether the summary names a token in saying where the convention holds, as in "inside a loop".
func (w *Words) places(token string) bool {
	for i, x := range w.summary {
		opens := !x.quoted && (has(placeOpeners, x.lower) || x.lower == "from") && x.lower != "outside"
		if opens && token != "" && slices.ContainsFunc(w.clauseAt(i)[1:], func(y word) bool { return y.is(token) }) {
			return true
		}
	}
	return false
}

// spells reports whether the summary writes a token as code, and not as a word that could be prose.
func (w *Words) spells(token string) bool {
	return slices.ContainsFunc(w.summary, func(x word) bool {
		return x.text == token && (x.quoted || x.joined || len(subwords(token)) > 1 || strings.Contains(token, "_") || token == strings.ToUpper(token))
	})
}

// qualifies reports whether the summary forbids a name only as the qualifier of another.
func (w *Words) qualifies(token string) bool {
	for i, x := range w.summary {
		if x.banned && x.is(token) && (!has(". :", w.at(i+1).text) || !w.at(i+1).joined && !w.at(i+2).joined) {
			return false
		}
	}
	return true
}

// bansPlainly reports whether what the summary forbids is just some tokens, as
// in "do not call eval", and not something about them, as in "do not compare len with zero".
func (w *Words) bansPlainly(tokens []string) bool {
	banned := w.bannedWords()
	listed := tokensOf(w.listedWith(tokens)...)
	return len(banned) > 0 && all(banned, func(x word) bool {
		prose := !x.quoted && !x.joined
		idle := isPlain(x) && (isFunctionWord(x.lower) && !has("with as on to into", x.lower) || !isWord(x.text) || has(languageNames, x.lower)) || prose && hasStem(banWords, x)
		return idle || slices.ContainsFunc(tokens, x.is) || slices.Contains(listed, x.text)
	})
}

// bannedWords returns the words of what the summary forbids, up to where it says in what place.
func (w *Words) bannedWords() []word {
	var banned []word
	placed := false
	for _, x := range w.summary {
		placed = x.banned && (placed || !x.quoted && !x.joined && has(placeOpeners+" "+conditionOpeners+" for", x.lower) && len(banned) > 1)
		if x.banned && !placed && (isWordByte(x.text[0]) || len(x.text) > 1) {
			banned = append(banned, x)
		}
	}
	return banned
}

// listedWith returns the names that the summary forbids in one list with any of the given, as in "strcpy, strcat or sprintf".
func (w *Words) listedWith(names []string) []string {
	var list []string
	found := func() bool {
		return len(list) > 1 && slices.ContainsFunc(list, func(name string) bool {
			return all(wordOrMark().FindAllString(name, -1), func(token string) bool { return !isWord(token) || slices.Contains(names, token) })
		})
	}
	separated := false
	for i, x := range w.summary {
		switch before := w.at(i - 1); {
		case has(", or and nor", x.lower):
			separated = true
		case len(list) > 0 && !separated && (has(". :", x.text) && w.at(i+1).joined || x.text == ":" || has(". :", before.text) && x.joined):
			list[len(list)-1] += x.text
		case !isWordByte(x.text[0]):
		case separated && x.banned && !isPlain(x):
			list, separated = append(list, x.text), false
		case found():
			return list
		default:
			list, separated = nil, false
			if x.banned {
				list = []string{x.text}
			}
		}
	}
	if found() {
		return list
	}
	return nil
}

var subword = lazy.Regexp(`[A-Z]?[a-z]+|[A-Z]+|\d+`)

// subwords splits a name: getUserID gives get, User, ID, and IOError gives IO, Error.
func subwords(name string) []string {
	parts := subword().FindAllString(name, -1)
	for i := 0; i+1 < len(parts); i++ {
		upper, lower := parts[i], parts[i+1]
		if len(upper) > 1 && upper == strings.ToUpper(upper) && upper[0] > '9' && lower[0] >= 'a' && strings.Contains(name, upper+lower) {
			parts[i], parts[i+1] = upper[:len(upper)-1], upper[len(upper)-1:]+lower
		}
	}
	return parts
}
