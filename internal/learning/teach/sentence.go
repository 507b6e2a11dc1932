package teach

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/lore/lore/analyzers/source"
	"github.com/lore/lore/internal/platform/english"
	"github.com/lore/lore/rules"
)

// convention returns the project's convention that says a sentence, or a new one.
func convention(sentence string, book *rules.Book) rules.Convention {
	for _, c := range book.Conventions {
		if c.Origin.Pack == "" && strings.EqualFold(strings.TrimSuffix(c.Summary, "."), strings.TrimSuffix(sentence, ".")) {
			return c
		}
	}
	c := rules.Convention{ID: freeID(sentence, book), Summary: sentence}
	if c.Rule = bannedName(sentence); c.Rule != nil {
		c.Severity, c.Paths = rules.Warning, []string{"**/*.go"}
	} else {
		c.Judge = &rules.Judge{Question: "Does the change keep this convention? " + sentence, Sees: sights(sentence)}
	}
	return c
}

// turning are the common words without which an id could say the opposite of its sentence.
const turning = " not no never use instead over before after only "

func freeID(sentence string, book *rules.Book) string {
	plain := strings.NewReplacer("don't", "not", "don’t", "not").Replace(strings.ToLower(sentence))
	words := slices.DeleteFunc(english.Words(plain), func(w string) bool {
		return english.IsFiller(w) && !strings.Contains(turning, " "+w+" ") || len(w) > 15
	})
	id := english.ID(words[:min(len(words), 5)]...)
	if _, err := book.Find(id); err != nil && id != "" {
		return id
	}
	return fmt.Sprintf("%s-%.3x", cmp.Or(id, "taught"), sha256.Sum256([]byte(sentence)))
}

const goName = "`?([a-z]\\w*)\\.([A-Z]\\w*)(?:\\(\\))?`?"

// bans matches a whole sentence that rules out one name. With any qualification, such as "in tests", it is a judgment.
var bans = regexp.MustCompile(`^(?:(?i:never|do not|don't) (?i:use|call) |(?i:use|call|prefer) \S+?,? (?i:not|never|instead of|rather than|over) )` + goName + `\.?$`)

// bannedName returns the rule for a sentence that only bans a name of Go's standard library, or nil.
func bannedName(sentence string) *rules.Rule {
	m := bans.FindStringSubmatch(sentence)
	if m == nil || !slices.ContainsFunc(source.StandardPaths(m[1]), func(path string) bool { return source.StandardExports(path, m[2]) }) {
		return nil
	}
	return &rules.Rule{Pattern: rules.Strings{m[1] + "." + m[2]}}
}

var speaksOf = []struct {
	words *regexp.Regexp
	sight rules.Sight
}{
	{regexp.MustCompile(`(?i)\b(merge|pull) request('s)? titles?\b|\b(MR|PR) titles?\b|^(the |every )?titles?\b|\bin (the )?titles?\b`), rules.SeesTitle},
	{regexp.MustCompile(`(?i)\b((merge|pull) request('s)?|MR|PR) descriptions?\b|^(the )?descriptions?\b|\bin the description\b`), rules.SeesDescription},
	{regexp.MustCompile(`(?i)\bcommit('s)? (message|subject|bod|title)|\bsign(ed)?[ -]off\b`), rules.SeesCommits},
}

// mayBeCommits matches a commit that could be git's, or a transaction's.
var mayBeCommits = regexp.MustCompile(`(?i)\bcommits\b|\b(a|an|any|each|every|the|one|per|single|separate|fixup|merge) commit\b`)

// unseen matches a sentence on what no judge is shown. Labels may also be a metric's, so it must name the request.
var unseen = regexp.MustCompile(`(?i)^(\w+ )?branch names?\b|^name \w+ branch|^(feature|topic|release) branches\b|^label (each|every|all|your) change|` + request + `.*\blabel|\blabel.*` + request)

const request = `\b((merge|pull) requests?|(MR|PR)s?)\b`

// sights returns the parts of a change that a sentence speaks of; none stands for the diff.
func sights(sentence string) (sees []rules.Sight) {
	for _, part := range speaksOf {
		if part.words.MatchString(sentence) {
			sees = append(sees, part.sight)
		}
	}
	if len(sees) == 0 && mayBeCommits.MatchString(sentence) {
		return []rules.Sight{rules.SeesCommits, rules.SeesDiff}
	}
	return sees
}
