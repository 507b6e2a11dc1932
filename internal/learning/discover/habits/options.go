package habits

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/platform/lazy"
	"github.com/lore/lore/rules"
	"github.com/lore/lore/rules/catalog"
)

// variants returns a convention under each value of its option, strictest first.
func (s shape) variants(c rules.Convention, changes []*change.Change) []rules.Convention {
	var variants []rules.Convention
	switch s.option {
	case "":
		return []rules.Convention{c}
	case "types":
		return []rules.Convention{withOption(c, s.option, commitTypes(c, changes))}
	case "trailer":
		for _, name := range Trailers(changes) {
			v := withOption(c, s.option, name)
			v.Summary = catalog.Summary(v)
			variants = append(variants, v)
		}
		return variants
	}
	for _, value := range catalog.Hints(c.ID).Options[s.option] {
		v := withRaw(c, s.option, value)
		v.Summary = catalog.Summary(v)
		if s.proof == cliff {
			// The catalogue's bad examples may fit a wider limit.
			long := strings.Repeat("word ", 22) + "word"
			v.Examples = append(slices.Clone(c.Examples), rules.Example{Bad: &rules.Sample{Snippet: long + "\n\n" + long}})
		}
		variants = append(variants, v)
	}
	return variants
}

func withOption[T rules.OptionValue](c rules.Convention, name string, value T) rules.Convention {
	return withRaw(c, name, rules.SetOption(nil, name, value)[name])
}

func withRaw(c rules.Convention, name string, value json.RawMessage) rules.Convention {
	rule := *c.Rule
	rule.Options = maps.Clone(rule.Options)
	rule.Options[name], c.Rule = value, &rule
	return c
}

var typePrefix = lazy.Regexp(`^([a-z]+)(\([^()]+\))?!?: `)

// commitTypes returns the standard types and up to three of the project's own. With more, its prefixes are areas and not types.
func commitTypes(c rules.Convention, changes []*change.Change) []string {
	var types []string
	_ = json.Unmarshal(c.Rule.Options["types"], &types) // The catalogue is tested.
	own, standard := map[string]int{}, 0
	for _, ch := range changes {
		subject := ch.Title
		if c.Rule.Each == rules.EachCommit && len(ch.Commits) > 0 {
			subject = ch.Commits[0].Subject
		}
		if m := typePrefix().FindStringSubmatch(subject); m != nil && slices.Contains(types, m[1]) {
			standard++
		} else if m != nil {
			own[m[1]]++
		}
	}
	if 3*standard < 2*len(changes) {
		return types
	}
	common := commonest(own, 3)
	return append(types, common[:min(len(common), 3)]...)
}

var (
	trailerLine = lazy.Regexp(`(?m)^([A-Z][A-Za-z]*(?:-[A-Za-z]+)*):(?: [^ ]|$)`)
	// notAuthors matches the trailers that a forge or a merge queue adds, which no
	// merge request can have yet. Gerrit refuses a commit without a Change-Id itself.
	notAuthors = lazy.Regexp(`(?i)-by$|review|approve|result$|^(auto|run|cr|merge|merged|pr|pull|github|gitlab|gerrit|commit|part)-|` +
		`queue|submit|revid$|revision$|source-id$|^(change-id|link|message-id|closes|pr|mr|r|git-svn-id)$`)
	address = lazy.Regexp(`(?m)^([\w-]+: )[^<\n]*<[^>\n]*@[^>\n]*>`)
)

// Trailers returns the trailers that authors put on at least half of the newest changes.
func Trailers(changes []*change.Change) []string {
	changes = changes[:min(len(changes), 100)]
	counts := map[string]int{}
	for _, c := range changes {
		if len(c.Commits) == 0 {
			continue
		}
		seen := map[string]bool{}
		for _, m := range trailerLine().FindAllStringSubmatch(c.Commits[0].Body, -1) {
			if !seen[m[1]] && !notAuthors().MatchString(m[1]) {
				seen[m[1]] = true
				counts[m[1]]++
			}
		}
	}
	return commonest(counts, len(changes)/2)
}

// withoutPeople keeps names and addresses out of an example, and what a forge added to it.
func withoutPeople(message string) string {
	var own strings.Builder
	for line := range strings.Lines(address().ReplaceAllString(message, "${1}author-1 <author-1@example.com>")) {
		if m := trailerLine().FindStringSubmatch(line); m == nil || m[1] == "Signed-off-by" || !notAuthors().MatchString(m[1]) {
			own.WriteString(line)
		}
	}
	return strings.TrimSpace(own.String())
}

// commonest returns the keys that were counted at least so often, the most frequent first.
func commonest(counts map[string]int, least int) []string {
	keys := slices.DeleteFunc(slices.Collect(maps.Keys(counts)), func(key string) bool { return counts[key] < least })
	slices.SortFunc(keys, func(a, b string) int { return cmp.Or(cmp.Compare(counts[b], counts[a]), cmp.Compare(a, b)) })
	return keys
}
