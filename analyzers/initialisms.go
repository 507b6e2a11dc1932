package analyzers

import (
	"slices"
	"strings"
	"unicode"
)

type initialismsOptions struct {
	Words []string `json:"words" doc:"The initialisms, as they should be spelled."`
	Extra []string `json:"extra" doc:"The project's own, added to words."`
	Allow regex    `json:"allow" doc:"Names that are let off, such as those that an interface dictates."`
}

func initialisms() kind {
	const doc = `Reports declared names that spell an initialism in mixed case, such as userId or ParseUrl.`
	return define("initialisms", doc, initialismsOptions{
		Words: strings.Fields("ACL API ASCII CPU CSS DNS EOF GUID HTML HTTP HTTPS ID IP JSON RPC SQL SSH TCP TLS TTL UDP UI UID URI URL UTF8 UUID XML YAML"),
		Allow: newRegex(`^LastInsertId$|_`),
	}, initialismsOptions.check)
}

func (o initialismsOptions) check(f *file) {
	spellings := map[string]string{}
	for _, word := range slices.Concat(o.Words, o.Extra) {
		spellings[strings.ToLower(word)] = word
		spellings[strings.ToLower(word)+"s"] = word + "s"
	}
	for _, word := range o.Words {
		spellings[strings.ToLower(word)] = word // HTTPS is not the plural of HTTP.
	}
	for _, d := range f.declarations() {
		words := splitWords(d.Name)
		for i, word := range words {
			if spelled, ok := spellings[strings.ToLower(word)]; ok && word != strings.ToLower(word) && word != strings.ToUpper(word) {
				words[i] = spelled
			}
		}
		if want := strings.Join(words, ""); want != d.Name && d.kind != "package" && !o.Allow.Matches(d.Name) && !f.repeats(d) {
			f.report(d, "%s %s should be spelled %s", d.noun(), d.Name, want)
		}
	}
}

// splitWords cuts a name before each capital that follows a small letter or a digit.
func splitWords(name string) []string {
	var words []string
	start, afterSmall := 0, false
	for i, r := range name {
		if unicode.IsUpper(r) && afterSmall {
			words, start = append(words, name[start:i]), i
		}
		afterSmall = !unicode.IsUpper(r)
	}
	return append(words, name[start:])
}
