package derive

import (
	"slices"
	"strings"
)

// A role is what a word does in a summary.
type role int

const (
	// about is the default: the word says what the convention applies to, so the rule must test it.
	about role = iota
	// subject is the object of a verb such as "compare" or "parse", which the rule must test unless it is a mere material.
	subject
	// deed is the verb of what is forbidden, as in "do not ignore". It describes a rule that finds more than a name.
	deed
	// free words narrow nothing: the verb of an instruction, what to write instead, or why.
	free
)

// leftOver returns the first words of the summary that a rule does not account for, or "".
// In "Hash passwords with bcrypt, not sha256", a ban on sha256 leaves "passwords".
func (w *Words) leftOver(k knowledge) string {
	roles := w.roles()
	unaccounted := func(i int) bool {
		x := w.at(i)
		switch {
		case i >= len(roles) || roles[i] == free || w.isIdle(i) || k.seeks(x) || w.describesSought(i, k):
			return false
		case roles[i] == deed:
			return k.onlyName
		case roles[i] == subject && hasStem(materials, x):
			return k.servesAnything()
		}
		return true
	}
	for start := range w.summary {
		if unaccounted(start) {
			end := start + 1
			for unaccounted(end) {
				end++
			}
			return join(w.summary[start:end])
		}
	}
	return ""
}

// isIdle reports whether the word at an index is grammar, a verb of use, or the name of a piece of syntax.
func (w *Words) isIdle(i int) bool {
	x, next := w.at(i), w.at(i+1)
	if x.quoted || x.joined {
		// A qualifier or an argument may be anybody's variable, as in rows.apply(null, args).
		return isPlain(x) || !isWord(x.text) || has(". : #", next.text) && w.at(i+2).text != "" || w.isInCall(i)
	}
	if has("is are", w.at(i-1).lower) && (next.text == "" || has(", ; .", next.text)) {
		return true // a verdict, as in "gets is forbidden"
	}
	if w.at(i-1).lower == "for" && hasStem(instructions, x) && !hasStem(syntaxWords, x) {
		return false // "For tests" and "for logging" are purposes.
	}
	return isPlain(x) || hasStem(banWords, x) || has(prepositions, x.lower) || has(conditionOpeners, x.lower) || has("followed one side sides carry carries", x.lower) || w.isInCall(i)
}

// isInCall reports whether the word at an index stands between the parentheses of a call.
func (w *Words) isInCall(i int) bool {
	for ; i > 0 && w.at(i).text != ")"; i-- {
		if w.at(i).text == "(" {
			return strings.Contains(w.text, w.at(i-1).text+"(")
		}
	}
	return false
}

// describesSought reports whether the word at an index says whose a name of the rule
// is ("JUnit assertEquals"), or which part of it is meant ("the key of context.WithValue").
func (w *Words) describesSought(i int, k knowledge) bool {
	x, next := w.at(i), w.at(i+1)
	for of := i + 1; of <= i+2; of++ {
		if w.at(of).lower == "of" && !has("instead", w.at(of-1).lower) {
			return k.seeks(w.at(of + 1))
		}
	}
	if x.text != x.lower && isTestWord(x.text) && x.stem != "test" { // the name of a test framework
		return slices.ContainsFunc(k.names, isTestWord)
	}
	return x.text != x.lower && !k.servesAnything() && slices.Contains(k.names, next.text)
}

// roles reads each clause of the summary as an instruction: a verb, its object, and phrases that open with a preposition.
func (w *Words) roles() []role {
	roles := make([]role, len(w.summary))
	now, verb, opening, inReason := about, -1, true, false
	for i, x := range w.summary {
		before := w.at(i - 1)
		switch {
		case x.quoted || x.joined || x.text == ":" && (w.at(i+1).text == ":" || before.text == ":"):
			opening = false
		case w.opensReason(i):
			inReason = true
		case has("; . : — –", x.text), has("must should shall", x.lower):
			now, opening, inReason = about, true, false
		case inReason:
		case x.banned && w.isDeed(i):
			roles[i] = deed
			continue
		case x.banned || has(negations, x.lower):
			now, opening = about, false
		case opening && has("always please only we you", x.lower):
		case opening && w.isVerb(i), has(", and", before.lower) && has(instructions, x.lower):
			roles[i], now = free, w.roleOfObject(i)
			verb, opening = i, false
			continue
		case w.opensRemedy(i, verb, now):
			now = free
		case has(prepositions, x.lower), has(conditionOpeners, x.lower):
			now, opening = about, false
		default:
			opening = false
		}
		roles[i] = now
		if inReason {
			roles[i] = free
		}
	}
	return roles
}

// isDeed reports whether the word at an index is the verb of "do not swallow" or "instead of negating".
func (w *Words) isDeed(i int) bool {
	before := w.at(i - 1).lower
	return has("don't never", before) || before == "not" && has("do must should", w.at(i-2).lower) ||
		has("of than by avoid", before) && strings.HasSuffix(w.at(i).lower, "ing")
}

// opensRemedy reports whether the word at an index leads to what is asked for, given the index of its verb and the role so far.
func (w *Words) opensRemedy(i, verb int, now role) bool {
	x := w.at(i).lower
	switch {
	case has(means, x), x == "from":
		return true
	case has("a an its their", x): // Give sort a comparator.
		return w.at(verb).lower == "give" && i > verb+1
	case x == "in": // Name functions in snake_case.
		return now == subject && i > verb+1
	case has("on to", x): // Wait on a channel. Send output to the logger.
		return i == verb+1 || x == "to" && now == subject
	}
	return false
}

// isContrasted reports whether the phrase after an index is set against what is forbidden, as in "rescue StandardError, not Exception".
func (w *Words) isContrasted(i int) bool {
	for _, x := range w.summary[i+1:] {
		switch {
		case x.quoted || x.joined:
		case has("not never instead rather", x.lower):
			return true
		case has(means, x.lower) || has(prepositions, x.lower) || has("; .", x.text):
			return false
		}
	}
	return false
}

// isVerb reports whether the first word of a clause is an imperative, and not the subject of "Passwords must be hashed".
func (w *Words) isVerb(i int) bool {
	x := w.at(i)
	return isWord(x.text) && !isFunctionWord(x.lower) && !isPlural(x) && w.at(i+1).text != ":" &&
		!slices.ContainsFunc(w.clauseAt(i)[1:], func(x word) bool { return has("must should shall need needs", x.lower) })
}

func isPlural(x word) bool {
	return !x.quoted && !x.joined && strings.HasSuffix(x.lower, "s") && !strings.HasSuffix(x.lower, "ss")
}

// roleOfObject tells "Use a comprehension", whose object is the remedy, from "Sort numbers" and "Pass strings by reference".
func (w *Words) roleOfObject(verb int) role {
	if has("use prefer favour favor", w.at(verb).lower) || w.at(verb).lower != "give" && w.isContrasted(verb) {
		return free
	}
	if !has(supplying, w.at(verb).lower) {
		return subject
	}
	for i := verb + 1; i < len(w.summary); i++ {
		switch x := w.at(i); {
		case x.quoted || x.joined:
		case has(means, x.lower), x.lower == "to" && isPlural(w.at(i-1)):
			return subject
		case x.banned || has(prepositions, x.lower) || has(", ; .", x.text):
			return free
		}
	}
	return free
}

// opensReason reports whether the word at an index begins to say why ("because…", "to avoid…", "; it is slow"), or gives advice after a ban.
func (w *Words) opensReason(i int) bool {
	x, next, rest := w.at(i), w.at(i+1), w.summary[i+1:]
	if len(rest) == 0 || slices.ContainsFunc(rest, func(y word) bool { return has(permissions, y.lower) }) {
		return false
	}
	if has("; . : — –", x.text) {
		states := slices.ContainsFunc(rest, func(y word) bool { return has("is are has can cannot does will", y.lower) })
		return states || has("it they", next.lower) || w.at(i-1).banned && !slices.ContainsFunc(rest, func(y word) bool { return y.banned })
	}
	return has("because since so", x.lower) || x.text == "," && has("which as", next.lower) || x.lower == "to" && has("avoid prevent", next.lower)
}

// seeks reports whether a word stands for something that a rule looks at. What its fix
// writes does not count: url.JoinPath in the fix does not limit a ban on Sprintf to URLs.
func (k knowledge) seeks(x word) bool {
	k.rule, k.written = k.tested, nil
	return x.text != "" && !isPlain(x) && k.accounts(x) || x.lower == "empty" && k.findsEmpty
}

// servesAnything reports whether a rule looks only for operators, or for names that are used on every kind of data, such as equals or Sprintf.
func (k knowledge) servesAnything() bool {
	return all(k.names, func(name string) bool {
		lower := strings.ToLower(name)
		return isNumber(name) || has(overloaded, lower) || has(allPurpose, lower)
	})
}
